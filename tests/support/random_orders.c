// Orders made up from a rule system's table of verbs. Some are faulty, and so are dropped.
#include "table.h"

typedef struct {
    Buffer text;
    const View *view;
    const Figure *figure;
    VerbList verbs;
    uint32_t state;
} Scribe;

static int pick(Scribe *scribe, int choices)
{
    scribe->state = hash_mix(scribe->state, 1);
    return (int)((scribe->state >> 8) % (uint32_t)choices);
}

static const char *some_figure(Scribe *scribe)
{
    const View *view = scribe->view;
    if (view->things.count > 0 && pick(scribe, 10) == 0) {
        return str_format(scribe->text.arena, "whoever has %s",
                          view->things.items[pick(scribe, view->things.count)].id);
    }
    return pick(scribe, 3) == 0 ? "nearest"
                                : view->figures.items[pick(scribe, view->figures.count)].id;
}

static void add_point(Scribe *scribe, Rect area)
{
    Point size = scribe->view->setting->board.size;
    int x = clamp_int(area.x + pick(scribe, area.width + 1), 0, size.x) / UNIT;
    int y = clamp_int(area.y + pick(scribe, area.depth + 1), 0, size.y) / UNIT;
    buffer_format(&scribe->text, " %d,%d", x, y);
}

static void add_target(Scribe *scribe, const Verb *verb)
{
    const View *view = scribe->view;
    Length span = 16 * view->setting->system->scale.reach;
    Point at = scribe->figure->spot.at;
    int first = pick(scribe, 5);

    for (int i = 0; i < 5; i++) {
        unsigned kind = verb->takes & 1U << (first + i) % 5;
        if (kind == TAKES_FIGURE) {
            buffer_format(&scribe->text, " %s", some_figure(scribe));
            if ((verb->flags & VERB_HOSTILE) && pick(scribe, 4) == 0) {
                buffer_format(&scribe->text, " or %s", some_figure(scribe));
            }
        } else if (kind == TAKES_THING && view->things.count > 0) {
            buffer_format(&scribe->text, " %s",
                          view->things.items[pick(scribe, view->things.count)].id);
        } else if (kind == TAKES_PLACE && view->setting->places.count > 0) {
            int place = pick(scribe, view->setting->places.count);
            buffer_format(&scribe->text, " %s", view->setting->places.items[place].id);
        } else if (kind == TAKES_POINT && pick(scribe, 4) == 0) {
            buffer_format(
                &scribe->text, " nearest %s",
                scenery_word(SCENERY_GATE + pick(scribe, TERRAIN_ROUGH - SCENERY_GATE + 1)));
        } else if (kind == TAKES_POINT) {
            add_point(scribe, (Rect){at.x - span / 2, at.y - span / 2, span, span});
        } else if (kind == TAKES_DIRECTION) {
            buffer_format(&scribe->text, " %s", compass_word(45 * pick(scribe, 8)));
        } else {
            continue;
        }
        return;
    }
}

// What stands between a verb and its target: a load, and how a move is to end.
static void add_manner(Scribe *scribe, const Verb *verb)
{
    static const char *const manners[] = {"5", "away from", "to within 4 of", "behind", "outside"};
    const View *view = scribe->view;
    bool has_load = (verb->takes & TAKES_LOAD) && view->things.count > 0;
    if (has_load) {
        buffer_format(&scribe->text, " %s",
                      view->things.items[pick(scribe, view->things.count)].id);
    }
    if ((verb->flags & VERB_MOVES) && pick(scribe, 4) == 0) {
        buffer_format(&scribe->text, " %s", manners[pick(scribe, COUNT_OF(manners))]);
    } else if (has_load) {
        buffer_add(&scribe->text, " to");
    }
}

static void add_condition(Scribe *scribe)
{
    static const char *const conditions[] = {
        "sees enemy",    "not sees enemy", "enemy within 12", "wounded",           "empty",
        "loaded",        "under fire",     "enemy in range",  "enemy armed",       "enemy moves",
        "badly wounded", "turn 3",         "enemy fires",     "enemy fires at me",
    };
    buffer_add(&scribe->text, conditions[pick(scribe, COUNT_OF(conditions))]);
}

// Giving up ends a game before it has tested much, so it is picked less.
static const Verb *some_verb(Scribe *scribe)
{
    const Verb *verb = scribe->verbs.items[pick(scribe, scribe->verbs.count)];
    if (verb->action == ACTION_SURRENDER || verb->action == ACTION_LEAVE) {
        verb = scribe->verbs.items[pick(scribe, scribe->verbs.count)];
    }
    return verb;
}

static void add_steps(Scribe *scribe)
{
    int steps = 1 + pick(scribe, 4);
    for (int i = 0; i < steps; i++) {
        const Verb *verb = some_verb(scribe);
        buffer_format(&scribe->text, "%s %s", i == 0 ? ":" : " /", verb->spellings[0]);
        if ((verb->flags & VERB_NEEDS_TARGET) || pick(scribe, 2) == 0) {
            add_manner(scribe, verb);
            add_target(scribe, verb);
        }
        for (int number = 0; number < verb->min_numbers; number++) {
            buffer_format(&scribe->text, " %d", verb->lowest + pick(scribe, 3));
        }
        if (verb->words && pick(scribe, 4) == 0) {
            buffer_format(&scribe->text, " %s", verb->words[0]);
        }
        if (pick(scribe, 12) == 0) {
            buffer_add(&scribe->text, " until ");
            add_condition(scribe);
        }
    }
    buffer_add_char(&scribe->text, '\n');
}

static void add_orders(Scribe *scribe)
{
    const char *id = scribe->figure->id;
    if (scribe->view->deploying) {
        buffer_format(&scribe->text, "%s: deploy to", id);
        add_point(scribe, view_side(scribe->view, scribe->figure->side)->deploy);
        buffer_add_char(&scribe->text, '\n');
        return;
    }

    int style = pick(scribe, 8);
    if (style < 3) {
        buffer_format(&scribe->text, "%s: auto\n", id);
    } else if (style < 7) {
        buffer_format(&scribe->text, "%s%s", pick(scribe, 8) == 0 ? "standing " : "", id);
        add_steps(scribe);
    }
    if (pick(scribe, 3) == 0) {
        const char *standing = pick(scribe, 4) == 0 ? "standing " : "";
        buffer_format(&scribe->text, "%s%s %swhen ", standing, id, pick(scribe, 3) ? "" : "once ");
        add_condition(scribe);
        add_steps(scribe);
    }
}

TextList table_random_orders(const Table *table, uint32_t seed)
{
    Arena *arena = table->arena;
    TextList orders = {0};
    FOR_EACH (const Player, player, table->game->players) {
        Scribe scribe = {
            .text = {.arena = arena},
            .view = referee_view(table->referee, arena, player->id, NULL),
            .verbs = system_verbs(arena, table->game->setting.system),
            .state = hash_mix(hash_text(player->id), seed),
        };
        FOR_EACH (const Figure, figure, scribe.view->figures) {
            scribe.figure = figure;
            if (view_commands(scribe.view, figure) && figure_in_fight(figure)) {
                add_orders(&scribe);
            }
        }
        if (!scribe.view->deploying && pick(&scribe, 4) == 0) {
            buffer_add(&scribe.text, pick(&scribe, 2) ? "all" : "the rest");
            add_steps(&scribe);
        }
        VEC_PUSH(arena, orders, buffer_text(&scribe.text));
    }
    return orders;
}
