// Spelling out figures, things, events and victory conditions.
#include "shorthand.h"

#include <glib.h>

#include "base/limits.h"
#include "base/text.h"
#include "world/game.h"

#define EDGE "{enum: [north, east, south, west]}"
#define EDGE_COUNTS                                                                                \
    "{type: object, propertyNames: " EDGE ", additionalProperties: {type: integer, minimum: 0}}"
#define POINT "{type: array, items: {type: number}, minItems: 2, maxItems: 2}"
#define NAME "{type: string, pattern: '^[^0-9(]'}"
#define ONE_OR_MORE(forms)                                                                         \
    "{anyOf: [" forms ", {type: array, items: {anyOf: [" POINT ", " forms "]}}]}"
#define COMPASS "{enum: [north, north-east, east, south-east, south, south-west, west, north-west]}"
#define NUMBER "{type: integer, minimum: 1}"

#define DOOR_STATES WORDS("open_doors", "closed_doors", "barred_doors", "broken_doors")

typedef struct {
    Origin origin;
    int count;
} Crowding;

static const Field crowding_fields[] = {
    {"count", FIELD_INT, offsetof(Crowding, count), "So many alike, numbered from 1", .min = 1,
     .max = LIMIT_FIGURES},
    {0},
};
static const Schema crowding_schema = {"figure", sizeof(Crowding), crowding_fields};

// `schema`, accepting the keys of `other` too.
static const Schema *with_foreign(Arena *arena, const Schema *schema, const Schema *other)
{
    schema = schema_extend(arena, schema, other->fields);
    for (const Field *field = other->fields; field->key; field++) {
        ((Field *)schema_field(schema, field->key))->flags |= FIELD_FOREIGN;
    }
    return schema;
}

static const Schema *with_form(Arena *arena, const Schema *schema, const char *const *keys,
                               const char *form)
{
    Schema *copy = arena_copy(arena, schema_extend(arena, schema, NULL), 1, sizeof *schema);
    for (Field *field = (Field *)copy->fields; field->key; field++) {
        field->also = str_index(keys, field->key) >= 0 ? form : field->also;
    }
    return copy;
}

static const Schema *child(const Schema *schema, const char *key)
{
    return schema_field(schema, key)->schema;
}

static const Schema *with_siting(Arena *arena, const Schema *schema)
{
    return with_form(arena, with_form(arena, schema, WORDS("at"), NAME), WORDS("facing"), COMPASS);
}

static const Schema *board_shorthand(Arena *arena, const Schema *board)
{
    const Schema *piece = with_foreign(arena, child(board, "terrain"), &siting_schema);
    piece = with_form(arena, piece, WORDS("doors", "windows", "upper_windows"),
                      ONE_OR_MORE(EDGE ", " EDGE_COUNTS));
    return schema_replace(arena, board, "terrain", piece);
}

const Schema *shorthand_schema(Arena *arena, const Schema *file)
{
    const Schema *figure = with_siting(arena, child(file, "figures"));
    Field at[2] = {*schema_field(figure, "at")};
    at[0].unless = "arrives";
    figure = with_foreign(arena, schema_extend(arena, figure, at), &crowding_schema);
    file =
        schema_replace(arena, file, "figures", with_form(arena, figure, WORDS("arrives"), NUMBER));

    for (const char *const *key = WORDS("horses", "wagons", "objects"); *key; key++) {
        file = schema_replace(arena, file, *key, with_siting(arena, child(file, *key)));
    }
    file = schema_replace(arena, file, "board", board_shorthand(arena, child(file, "board")));
    file =
        schema_replace(arena, file, "events",
                       with_form(arena, child(file, "events"), door_deed_words, ONE_OR_MORE(NAME)));
    file = schema_replace(arena, file, "sides",
                          with_form(arena, child(file, "sides"), WORDS("deploy"), NAME));
    file = with_form(arena, file, DOOR_STATES, ONE_OR_MORE(NAME));
    return schema_replace(arena, file, "victory",
                          with_form(arena, child(file, "victory"), WORDS("escapes"), NUMBER));
}

const Node *list_node(Arena *arena, NodeList items, const Node *where)
{
    Node *list = node_new(arena, NODE_LIST, where);
    list->items = items.items;
    list->count = items.count;
    return list;
}

NodeList items_of(Arena *arena, const Node *node)
{
    NodeList items = {0};
    if (node && node->type == NODE_LIST) {
        return (NodeList){node->items, node->count, node->count};
    }
    if (node) {
        VEC_PUSH(arena, items, node);
    }
    return items;
}

bool read_own_keys(const Speller *speller, const Schema *schema, const Node *map, void *record)
{
    const Node *own = node_new(speller->arena, NODE_MAP, map);
    for (const Field *field = schema->fields; field->key; field++) {
        const Node *value = node_get(map, field->key);
        own = value ? node_with(speller->arena, own, field->key, value) : own;
    }
    return own->count == 0 || schema_read(speller->arena, schema, own, record, speller->diags);
}

static bool is_word(const Node *node)
{
    return node && node->type == NODE_SCALAR && !strchr("0123456789+-.(", node->text[0]);
}

static bool is_number(const Node *node)
{
    return node && node->type == NODE_SCALAR && g_ascii_isdigit(node->text[0]);
}

// -1 if it is no point of the compass. Hyphens, spaces and letter case do not matter.
static int degrees_of(Arena *arena, const char *word)
{
    const char *plain =
        str_replace(arena, str_replace(arena, text_fold(arena, word), "-", ""), " ", "");
    for (int degrees = 0; degrees < 360; degrees += 45) {
        if (str_equal(plain, str_replace(arena, compass_word(degrees), "-", ""))) {
            return degrees;
        }
    }
    return -1;
}

static const Node *unsettled_spot(Arena *arena, const char *text, const Node *where)
{
    Node *spot = node_new(arena, NODE_LIST, where);
    const Node *zero = node_text(arena, "0", where);
    bool is_point = where->type == NODE_LIST;

    spot->text = text;
    spot->count = is_point ? where->count : 2;
    spot->items =
        is_point ? where->items : arena_copy(arena, (const Node *[]){zero, zero}, 2, sizeof zero);
    return spot;
}

static const Node *spell_out_spot(Speller *speller, const Node *record)
{
    Arena *arena = speller->arena;
    const Node *at = node_get(record, "at");
    const Node *facing = node_get(record, "facing");
    int degrees = is_word(facing) ? degrees_of(arena, facing->text) : -1;

    if (degrees >= 0) {
        record = node_with(arena, record, "facing",
                           node_text(arena, str_format(arena, "%d", degrees), facing));
    }
    return is_word(at) ? node_with(arena, record, "at", unsettled_spot(arena, at->text, at))
                       : record;
}

static const Node *spell_out_arrival(Arena *arena, const Node *figure)
{
    const Node *arrives = node_get(figure, "arrives");
    if (is_number(arrives)) {
        const Node *map = node_with(arena, node_new(arena, NODE_MAP, arrives), "turn", arrives);
        return node_with(arena, figure, "arrives", map);
    }

    const Node *edge = node_get(arrives, "edge");
    return edge && !node_get(figure, "at")
               ? node_with(arena, figure, "at", unsettled_spot(arena, SPOT_AT_EDGE, edge))
               : figure;
}

static const Node *numbered(Arena *arena, const Node *figure, const char *key, char gap, int number)
{
    const Node *word = node_get(figure, key);
    if (!word || word->type != NODE_SCALAR) {
        return figure;
    }
    return node_with(arena, figure, key,
                     node_text(arena, str_format(arena, "%s%c%d", word->text, gap, number), word));
}

// The figures that each `count` has made, by the id that it was given with.
typedef struct {
    Index ids;
    VEC(NodeList) members;
} Groups;

static void add_group(Speller *speller, const Node *figure, int count, NodeList *all,
                      Groups *groups)
{
    Arena *arena = speller->arena;
    const Node *at = node_get(figure, "at");
    NodeList ids = {0};
    if (at && at->type == NODE_LIST && !at->text && !node_get(figure, "mount")) {
        figure = node_with(arena, figure, "at", unsettled_spot(arena, SPOT_NEARBY, at));
    }

    // One too many is enough for the reader to refuse them.
    for (int i = 1; i <= count && all->count <= LIMIT_FIGURES; i++) {
        const Node *member = numbered(arena, figure, "id", '-', i);
        member = numbered(arena, numbered(arena, member, "name", ' ', i), "nickname", ' ', i);
        VEC_PUSH(arena, *all, member);
        VEC_PUSH(arena, ids, node_get(member, "id"));
    }
    const char *id = node_get_text(figure, "id");
    if (id && index_add(arena, &groups->ids, id, groups->members.count)) {
        VEC_PUSH(arena, groups->members, ids);
    }
}

static void spell_out_figure(Speller *speller, const Node *figure, NodeList *all, Groups *groups)
{
    Crowding crowding = {0};
    figure = spell_out_arrival(speller->arena, spell_out_spot(speller, figure));
    if (node_get(figure, "count") && read_own_keys(speller, &crowding_schema, figure, &crowding)) {
        add_group(speller, figure, crowding.count, all, groups);
    } else {
        VEC_PUSH(speller->arena, *all, figure);
    }
}

static void spell_out_thing(Speller *speller, const Node *thing, NodeList *all, Groups *groups)
{
    (void)groups;
    VEC_PUSH(speller->arena, *all, spell_out_spot(speller, thing));
}

static void add_nodes(Arena *arena, NodeList *list, NodeList more)
{
    for (int i = 0; i < more.count && list->count <= LIMIT_FIGURES; i++) {
        VEC_PUSH(arena, *list, more.items[i]);
    }
}

// The name of a building, wall or fence stands for all its doors.
static const Node *spell_out_doors(Speller *speller, const Node *given)
{
    Arena *arena = speller->arena;
    NodeList doors = {0};
    NodeList items = items_of(arena, given);
    FOR_EACH (const Node *const, item, items) {
        const Node *piece = is_word(*item) ? piece_named(speller, *item) : NULL;
        if (piece && !node_get(piece, "doors")) {
            diag_error(speller->diags, (*item)->mark, "%s has no doors; give it some",
                       schema_quote(arena, (*item)->text));
        } else if (piece) {
            add_nodes(arena, &doors, items_of(arena, node_get(piece, "doors")));
        } else if (!is_word(*item)) {
            VEC_PUSH(arena, doors, *item);
        }
    }
    return list_node(arena, doors, given);
}

static void spell_out_cue(Speller *speller, const Node *cue, NodeList *all, Groups *groups)
{
    Arena *arena = speller->arena;
    for (const char *const *key = door_deed_words; *key; key++) {
        const Node *doors = node_get(cue, *key);
        cue = doors ? node_with(arena, cue, *key, spell_out_doors(speller, doors)) : cue;
    }

    const Node *arrive = node_get(cue, "arrive");
    NodeList given = items_of(arena, arrive);
    NodeList ids = {0};
    FOR_EACH (const Node *const, id, given) {
        int group = index_find(&groups->ids, (*id)->text);
        add_nodes(arena, &ids,
                  group >= 0 ? groups->members.items[group] : (NodeList){(const Node **)id, 1});
    }
    VEC_PUSH(arena, *all,
             arrive ? node_with(arena, cue, "arrive", list_node(arena, ids, arrive)) : cue);
}

// `deploy: Brush`
static void spell_out_side(Speller *speller, const Node *side, NodeList *all, Groups *groups)
{
    (void)groups;
    const Node *zone = side->type == NODE_MAP ? node_get(side, "deploy") : NULL;
    const Node *area = NULL;
    NodeList places = items_of(speller->arena, is_word(zone) ? speller->places : NULL);
    FOR_EACH (const Node *const, place, places) {
        const char *name = (*place)->type == NODE_MAP ? node_get_text(*place, "name") : NULL;
        bool is_it = name && str_equal(text_fold(speller->arena, name),
                                       text_fold(speller->arena, zone->text));
        area = is_it ? *place : area;
    }
    area = is_word(zone) && !area ? piece_named(speller, zone) : area;
    if (area && !node_get(area, "rect")) {
        diag_error(speller->diags, zone->mark,
                   "%s is no rectangle; write the zone as [x, y, width, depth]",
                   schema_quote(speller->arena, zone->text));
    }
    const Node *rect = area ? node_get(area, "rect") : NULL;
    VEC_PUSH(speller->arena, *all, rect ? node_with(speller->arena, side, "deploy", rect) : side);
}

// `escapes: 3`
static void spell_out_victory(Speller *speller, const Node *victory, NodeList *all, Groups *groups)
{
    (void)groups;
    Arena *arena = speller->arena;
    const Node *escapes = node_get(victory, "escapes");
    if (is_number(escapes)) {
        victory = node_with(arena, victory, "at_least", escapes);
        victory = node_with(arena, victory, "escapes", node_text(arena, "true", escapes));
    }
    VEC_PUSH(arena, *all, victory);
}

const Node *shorthand_spell_out(Arena *arena, const Node *root, const RuleSystem *system,
                                Diagnostics *diags)
{
    static const struct {
        const char *key;
        void (*spell_out)(Speller *, const Node *, NodeList *, Groups *);
    } lists[] = {
        {"figures", spell_out_figure}, {"horses", spell_out_thing}, {"wagons", spell_out_thing},
        {"objects", spell_out_thing},  {"events", spell_out_cue},   {"victory", spell_out_victory},
        {"sides", spell_out_side},
    };

    Speller speller = {arena, diags, system->scale.reach, node_get(root, "places")};
    Groups groups = {0};
    const Node *board = node_get(root, "board");
    root = board ? node_with(arena, root, "board", spell_out_board(&speller, board)) : root;
    for (const char *const *key = DOOR_STATES; *key; key++) {
        const Node *doors = node_get(root, *key);
        root = doors ? node_with(arena, root, *key, spell_out_doors(&speller, doors)) : root;
    }

    for (int i = 0; i < COUNT_OF(lists); i++) {
        const Node *list = node_get(root, lists[i].key);
        if (!list || list->type != NODE_LIST) {
            continue;
        }
        NodeList all = {0};
        VEC_RESERVE(arena, all, list->count);
        for (int item = 0; item < list->count; item++) {
            lists[i].spell_out(&speller, list->items[item], &all, &groups);
        }
        root = node_with(arena, root, lists[i].key, list_node(arena, all, list));
    }
    return root;
}
