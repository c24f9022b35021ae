// Reading back the plans, reactions and conditions that a game file holds.
#include "orders/orders.h"
#include "parser.h"

static Parser open_stored(Arena *arena, const View *view, const Figure *figure, const char *text,
                          Mark mark, const Diagnostics *diags)
{
    mark.column = mark.line > 0 ? max_int(mark.column, 1) : 0;
    Parser parser = parser_open(arena, view, text, mark, diags);
    parser.figure = figure;
    parser.is_stored = parser.is_formal = true;
    parser.lexicon->work_limit += READING_WORK; // what was once accepted must load
    return parser;
}

static bool report(Parser *parser, bool was_read, Diagnostics *diags)
{
    was_read = spend(parser, 0) ? was_read : refuse(parser, "too-involved", 1, NULL);
    was_read = was_read && (at_end(parser) || refuse(parser, "after-step", 1, NULL));
    if (!was_read) {
        diag_error(diags, parser->problem_mark, "%s", parser_problem(parser));
    }
    return was_read;
}

bool orders_read_plan(Arena *arena, const View *view, const Figure *figure, const char *text,
                      Mark mark, Plan *plan, Diagnostics *diags)
{
    Parser parser = open_stored(arena, view, figure, text, mark, diags);
    *plan = (Plan){0};
    return report(&parser, parse_plan(&parser, plan), diags);
}

bool orders_read_reaction(Arena *arena, const View *view, const Figure *figure, const char *text,
                          Mark mark, Reaction *reaction, Diagnostics *diags)
{
    Parser parser = open_stored(arena, view, figure, text, mark, diags);
    *reaction = (Reaction){.mark = mark};
    reaction->standing = accept_phrase(&parser, "standing");
    reaction->once = accept_phrase(&parser, "once");

    bool is_unless = false;
    bool was_read = condition_word_ahead(&parser, 0, &is_unless) > 0
                        ? parse_trigger(&parser, &reaction->conditions) &&
                              parse_response(&parser, &reaction->steps)
                        : refuse(&parser, "no-when", 1, NULL);
    return report(&parser, was_read, diags);
}

bool orders_read_conditions(Arena *arena, const View *view, const Figure *figure, const char *text,
                            Mark mark, ConditionList *conditions, Diagnostics *diags)
{
    Parser parser = open_stored(arena, view, figure, text, mark, diags);
    *conditions = (ConditionList){0};
    bool was_read = parse_conditions(&parser, conditions) &&
                    (at_end(&parser) || refuse(&parser, "after-conditions", 1, NULL));
    return report(&parser, was_read, diags);
}
