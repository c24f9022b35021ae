// Reads the lines of an order file, and checks them against each other.
#include <string.h>

#include "base/limits.h"
#include "board/budget.h"
#include "grammar/parser.h"
#include "review.h"

enum {
    SHORTEST_PASSWORD = 4,
    LONG_LINE_SHOWN = 60,
    MOST_LINES = 250000,  // more than the largest game can use; a flood would exhaust the memory
    FILE_WORK = 20000000, // for rehearsing all its plans
};

void order_line_refuse(OrderLine *line, Mark mark, const char *problem, Diagnostics *diags)
{
    line->problem = problem;
    diag_error(diags, mark, "%s", problem);
}

bool order_line_is_reaction(const OrderLine *line)
{
    return line->order.conditions.count > 0;
}

static char plain_letter(char character)
{
    if (character >= 'A' && character <= 'Z') {
        return (char)(character - 'A' + 'a');
    }
    return (char)(character == ' ' || character == '_' ? '-' : character);
}

static const char *without(Arena *arena, const char *text, const char *password)
{
    size_t length = password ? strlen(password) : 0;
    if (length < SHORTEST_PASSWORD) {
        return text;
    }

    Buffer out = {.arena = arena};
    while (*text != '\0') {
        size_t same = 0;
        while (same < length && plain_letter(text[same]) == plain_letter(password[same])) {
            same++;
        }
        if (same == length) {
            buffer_add(&out, "[password]");
            text += length;
        } else {
            buffer_add_char(&out, *text++);
        }
    }
    return buffer_text(&out);
}

const char *without_passwords(Arena *arena, const View *view, const OrderSheet *sheet,
                              const char *text)
{
    return without(arena, without(arena, text, view->password), sheet->password);
}

static const char *order_text(Arena *arena, const OrderLine *line)
{
    return str_format(arena, "%d %d %s | %s", line->clear, line->order.standing,
                      plan_text(arena, &line->at_once), reaction_text(arena, &line->order));
}

static bool say_the_same(Arena *arena, const OrderLine *a, const OrderLine *b)
{
    ArenaMark mark = arena_mark(arena);
    const char *text = order_text(arena, a);
    bool same = str_equal(text, order_text(arena, b));
    arena_rewind(arena, mark);
    return same;
}

static bool are_rival_plans(const OrderLine *a, const OrderLine *b)
{
    return !order_line_is_reaction(a) && !order_line_is_reaction(b) && a->order.steps.count > 0 &&
           b->order.steps.count > 0 && a->order.standing == b->order.standing;
}

// NULL if the line can join his others.
static const char *conflict(Arena *arena, const Dossier *dossier, OrderLine *line)
{
    const char *id = dossier->figure->id;
    int reactions = order_line_is_reaction(line);
    int at_once = line->at_once.count;

    FOR_EACH (OrderLine *const, other, dossier->lines) {
        if (say_the_same(arena, *other, line)) {
            line->is_repeat = true;
            return NULL;
        }
        if (are_rival_plans(*other, line)) {
            return str_format(arena,
                              "%s already has a %splan, on line %d; join the steps with '/' on "
                              "one line, or delete one of the two",
                              id, line->order.standing ? "standing " : "", (*other)->mark.line);
        }
        reactions += order_line_is_reaction(*other);
        at_once += (*other)->at_once.count;
    }

    if (reactions > LIMIT_REACTIONS) {
        return str_format(arena, "%s is past the limit of %d reactions a figure; delete one", id,
                          LIMIT_REACTIONS);
    }
    if (at_once > LIMIT_STEPS) {
        return str_format(arena, "%s is past the limit of %d steps; use fewer", id, LIMIT_STEPS);
    }
    return NULL;
}

static void file_order(Arena *arena, OrderSheet *sheet, OrderLine *line, Diagnostics *diags)
{
    if (index_add(arena, &sheet->dossier_index, line->figure->id, sheet->dossiers.count)) {
        VEC_PUSH(arena, sheet->dossiers, (Dossier){line->figure});
    }

    Dossier *dossier = &sheet->dossiers.items[index_find(&sheet->dossier_index, line->figure->id)];
    const char *problem = conflict(arena, dossier, line);
    if (problem) {
        order_line_refuse(line, line->mark, problem, diags);
    } else if (!line->is_repeat) {
        VEC_PUSH(arena, dossier->lines, line);
    }
}

static OrderLines read_line(Arena *arena, const View *view, const char *start, size_t length,
                            Mark mark, Diagnostics *diags)
{
    OrderLine *line = NEW(arena, OrderLine);
    *line = (OrderLine){.kind = LINE_ORDER, .mark = mark};
    if (length <= LIMIT_ORDER_LINE) {
        line->text = str_slice(arena, start, length);
        return order_line_parse(arena, view, line, diags);
    }

    size_t shown = LONG_LINE_SHOWN;
    while (shown > 0 && ((unsigned char)start[shown] & 0xC0) == 0x80) {
        shown--;
    }
    line->text = str_format(arena, "%.*s...", (int)shown, start);
    line->mark.column = 1;
    order_line_refuse(
        line, line->mark,
        str_format(arena, "this line is past the limit of %d bytes; shorten it", LIMIT_ORDER_LINE),
        diags);
    OrderLines only = {0};
    VEC_PUSH(arena, only, line);
    return only;
}

// A line counts toward the limits once for each order in it. False if no more is to be read.
static bool add_line(Arena *arena, OrderSheet *sheet, OrderLine *line, size_t *size,
                     Diagnostics *diags)
{
    if (line->kind == LINE_END || line->kind == LINE_BLANK) {
        return line->kind == LINE_BLANK;
    }
    VEC_PUSH(arena, sheet->lines, line);
    *size += strlen(line->text);
    if (sheet->lines.count > MOST_LINES || *size > LIMIT_ORDER_FILE) {
        order_line_refuse(line, line->mark,
                          str_format(arena,
                                     "this is past the limit of %d lines or %d MiB, so the rest is "
                                     "not read; send fewer",
                                     MOST_LINES, LIMIT_ORDER_FILE / MEBIBYTE),
                          diags);
        return false;
    }
    sheet->password = line->password ? line->password : sheet->password;
    sheet->misdirected |= line->kind == LINE_HEADING && line->problem;
    return true;
}

static void refuse_rest(Arena *arena, const View *view, OrderSheet *sheet, OrderLine *line,
                        Diagnostics *diags)
{
    const Figure nobody = {.id = "", .name = ""};
    order_line_refuse(line, line->mark,
                      caution_text(arena, view, &nobody, NULL, (Caution){"too-much-to-read"}),
                      diags);
    VEC_PUSH(arena, sheet->lines, line);
}

static void read_lines(Arena *arena, const View *view, const Source *source, OrderSheet *sheet,
                       Diagnostics *diags)
{
    const char *start = source->text ? source->text : "";
    size_t size = 0;
    const Lexicon *lexicon = lexicon_of(view);
    int64_t most_work = lexicon->work + READING_WORK;
    for (int number = 1; *start != '\0'; number++) {
        size_t length = strcspn(start, "\n");
        OrderLines parts = {0};
        if (length > strspn(start, " \t") || length > LIMIT_ORDER_LINE) {
            parts = read_line(arena, view, start, length, (Mark){source, number}, diags);
        }
        if (parts.count > 0 && lexicon->work > most_work) {
            refuse_rest(arena, view, sheet, parts.items[0], diags);
            return;
        }
        start += length + (start[length] != '\0');
        FOR_EACH (OrderLine *const, part, parts) {
            if (!add_line(arena, sheet, *part, &size, diags)) {
                return;
            }
        }
    }
}

static bool is_good_order(const OrderLine *line)
{
    return line->kind == LINE_ORDER && !line->problem;
}

// Lines with the same key are rivals.
static const char *rivalry(Arena *arena, const OrderLine *line)
{
    const char *id = line->figure->id;
    if (order_line_is_reaction(line)) {
        return str_format(arena, "%s when %s", id, conditions_text(arena, &line->order.conditions));
    }
    if (line->order.steps.count == 0 && line->at_once.count > 0) {
        return str_format(arena, "%s %s", id, line->at_once.items[0].verb->spellings[0]);
    }
    return line->order.standing ? str_format(arena, "%s standing", id) : id;
}

// For each of these breadths, what has been ordered so narrowly or more so.
typedef struct {
    Index given[BREADTH_ALL];
    Index has_plan;
} Claims;

static void add_claims(Arena *arena, Claims *claims, const OrderSheet *sheet, bool is_earlier)
{
    FOR_EACH (OrderLine *const, item, sheet->lines) {
        const OrderLine *line = *item;
        if (!is_good_order(line) || line->breadth >= BREADTH_ALL ||
            str_ends(line->text, GROUP_NOTE)) {
            continue;
        }
        const char *key = rivalry(arena, line);
        for (Breadth breadth = line->breadth; breadth < BREADTH_ALL && !is_earlier; breadth++) {
            index_add(arena, &claims->given[breadth], key, 0);
        }
        if (!order_line_is_reaction(line) && (line->order.steps.count > 0 || line->clear)) {
            index_add(arena, &claims->has_plan, line->figure->id, 0);
        }
    }
}

static bool is_overruled(Arena *arena, const Claims *claims, const OrderLine *line)
{
    if (line->breadth == BREADTH_ONE) {
        return false;
    }
    const Index *narrower = &claims->given[min_int((int)line->breadth, BREADTH_ALL) - 1];
    return index_find(narrower, rivalry(arena, line)) >= 0 ||
           (line->breadth == BREADTH_REST && index_find(&claims->has_plan, line->figure->id) >= 0);
}

static void file_orders(Arena *arena, OrderSheet *sheet, const OrderSheet *earlier,
                        Diagnostics *diags)
{
    Claims claims = {0};
    bool has_group = false;
    FOR_EACH (OrderLine *const, line, sheet->lines) {
        has_group |= (*line)->breadth > BREADTH_ONE;
    }
    if (has_group) {
        add_claims(arena, &claims, sheet, false);
        add_claims(arena, &claims, earlier ? earlier : &(OrderSheet){0}, true);
    }

    FOR_EACH (OrderLine *const, line, sheet->lines) {
        if (is_good_order(*line) && !is_overruled(arena, &claims, *line)) {
            file_order(arena, sheet, *line, diags);
        }
        if ((*line)->kind == LINE_PLAY_ON && !(*line)->problem) {
            sheet->play_on = *line;
        }
    }
}

static void refuse_file(Arena *arena, const Source *source, OrderSheet *sheet, Diagnostics *diags)
{
    OrderLine *line = NEW(arena, OrderLine);
    *line = (OrderLine){.kind = LINE_ORDER, .text = "", .mark = {source}};
    order_line_refuse(line, line->mark,
                      str_format(arena, "the orders are past the limit of %d MiB; send fewer",
                                 LIMIT_ORDER_FILE / MEBIBYTE),
                      diags);
    VEC_PUSH(arena, sheet->lines, line);
}

static void review_dossiers(Arena *arena, View view, const OrderSheet *sheet, Diagnostics *diags)
{
    view.ground.board = board_on_budget(arena, view.ground.board, FILE_WORK);
    FOR_EACH (Dossier, dossier, sheet->dossiers) {
        bool was_spent = board_is_spent(view.ground.board);
        Mark mark = dossier->lines.count > 0 ? dossier->lines.items[0]->mark : (Mark){0};
        dossier_review(arena, &view, dossier, diags);
        if (!was_spent && board_is_spent(view.ground.board)) {
            diag_warning(
                diags, mark, "%s",
                caution_text(arena, &view, dossier->figure, NULL, (Caution){"too-much-work"}));
        }
    }
}

OrderSheet order_sheet_read(Arena *arena, const View *view, const Source *source,
                            const OrderSheet *earlier, Diagnostics *diags)
{
    OrderSheet sheet = {0};
    if (source->text && strlen(source->text) > LIMIT_ORDER_FILE) {
        refuse_file(arena, source, &sheet, diags);
        return sheet;
    }

    read_lines(arena, view, source, &sheet, diags);
    if (!sheet.misdirected) {
        file_orders(arena, &sheet, earlier, diags);
    }
    review_dossiers(arena, *view, &sheet, diags);
    return sheet;
}
