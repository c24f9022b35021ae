// The silhouettes and cover masks: the stock ones, and those that a game file puts in their place.
#include <assert.h>
#include <pthread.h>

#include "base/bundle.h"
#include "tables.h"

enum {
    MOST_PIECES = 40,
    MOST_CORNERS = 200,
    MOST_AIM_POINTS = 3,
};

const char *const part_words[] = {
    "head",     "chest", "belly", "right-arm", "left-arm", "right-leg",
    "left-leg", "gun",   "horse", "cover",     NULL,
};

static const char *const drawing_words[] = {
    "standing-front", "standing-side", "kneeling-front",
    "kneeling-side",  "prone-front",   "prone-side",
    "mounted-front",  "mounted-side",  "low-wall",
    "trough",         "barrel",        "rock",
    "bush",           "fence",         "post",
    "window",         "door",          "corner",
    "woods",          "horse",         NULL,
};

static const Field piece_fields[] = {
    {"part", FIELD_CHOICE, offsetof(Piece, part), "What a bullet here hits", .fallback = PART_COVER,
     .words = part_words},
    {"aim", FIELD_POINT, offsetof(Piece, aim),
     "Its aim point; a limb has two more, for the shoulder or knee and the hand or foot",
     FIELD_LIST, .max = MOST_AIM_POINTS},
    {"outline", FIELD_POINT, offsetof(Piece, outline), "Its corners, in body inches",
     FIELD_LIST | FIELD_REQUIRED, .max = MOST_CORNERS},
    {0},
};
static const Schema piece_schema = {"piece", sizeof(Piece), piece_fields, LAYOUT_LINE};

static const Field drawing_fields[] = {
    {"id", FIELD_CHOICE, offsetof(Drawing, id), "The stock drawing that it replaces",
     FIELD_REQUIRED | FIELD_ALWAYS, .words = drawing_words},
    {"sill", FIELD_LENGTH, offsetof(Drawing, sill),
     "Of cover: the height that a man behind it has to see over", .max = PICTURE_HEIGHT},
    {"pieces", FIELD_RECORD, offsetof(Drawing, pieces), "From the farthest to the nearest",
     FIELD_LIST, .max = MOST_PIECES, .schema = &piece_schema},
    {0},
};
const Schema drawing_schema = {"silhouette", sizeof(Drawing), drawing_fields};

// Read once, and never changed.
static struct {
    Arena *arena;
    Tables tables;
} stock;
static pthread_once_t stock_is_read = PTHREAD_ONCE_INIT;

static void read_stock(void)
{
    stock.arena = arena_new();
    Diagnostics diags = {.arena = stock.arena};
    const Source *source = bundle_source(stock.arena, "src/rules/shotclock/silhouettes.yaml");
    schema_read(stock.arena, &shotclock_tables_schema, node_parse(stock.arena, source, &diags),
                &stock.tables, &diags);
    assert(diags.errors == 0);

    FOR_EACH (Drawing, drawing, stock.tables.silhouettes) {
        FOR_EACH (Piece, piece, drawing->pieces) {
            piece->bounds = (Rect){piece->outline.items->x, piece->outline.items->y};
            FOR_EACH (const Point, corner, piece->outline) {
                piece->bounds = rect_including(piece->bounds, *corner);
            }
        }
    }
}

static const Drawing *find(const DrawingList *drawings, int id)
{
    FOR_EACH (const Drawing, drawing, *drawings) {
        if (drawing->id == id) {
            return drawing;
        }
    }
    return NULL;
}

const Drawing *drawing_named(const Setting *setting, const char *id)
{
    int place = str_index(drawing_words, id);
    const Drawing *own = find(&clock_tables(setting)->silhouettes, place);
    if (own) {
        return own;
    }
    pthread_once(&stock_is_read, read_stock);
    return find(&stock.tables.silhouettes, place);
}
