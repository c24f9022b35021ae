// Pontoon's rule numbers.
#include "tables.h"

enum {
    LEAST_GOING = UNIT / 10
};

#define COST(key, published, help) RULE_NUMBER(Costs, key, help, 0, MOST_POINTS, published)
#define GOING(key, published, help)                                                                \
    RULE_LENGTH(Going, key, help, LEAST_GOING, MOST_POINTS *UNIT, published)

static const Field cost_fields[] = {
    COST(aim, 4, "To aim"),
    COST(door, 2, "To open or close a door"),
    COST(stairs, 4, "To go up or down one floor"),
    COST(kneel, 2, "To kneel, or to stand from kneeling"),
    COST(lie, 3, "To lie down, or to rise from lying"),
    COST(jump, 3, "To cross a fence or low wall"),
    COST(climb, 3, "To climb, as through a window"),
    COST(fight, 6, "To fight hand to hand"),
    COST(first_round, 2, "To load the first round"),
    COST(next_round, 1, "To load each further round"),
    COST(duck, 2, "To duck behind cover, or to look out again"),
    COST(mount, 3, "To mount or dismount"),
    COST(take, 2, "To pick a thing up, or to tie a horse"),
    COST(draw, 0, "To draw or put away a weapon"),
    {0},
};
static const Schema costs_schema = {"table of costs", sizeof(Costs), cost_fields, LAYOUT_LINE};

static const Field going_fields[] = {
    GOING(open, 1 * UNIT, "In the open"),
    GOING(indoors, 2 * UNIT, "Inside a building"),
    GOING(rough, 2 * UNIT, "Over rough ground"),
    GOING(woods, 4 * UNIT, "Through woods"),
    GOING(riding, UNIT / 2, "On a horse or wagon in the open"),
    {0},
};
static const Schema going_schema = {"table of movement", sizeof(Going), going_fields, LAYOUT_LINE};

static const Field table_fields[] = {
    {"points", FIELD_INT, offsetof(Tables, points),
     "The action points of a gunfighter, hired gun, cowpoke and townsman", .min = 1,
     .max = MOST_POINTS, .count = CLASSES, .fallbacks = (const int[]){12, 10, 8, 6}},
    {"costs", FIELD_RECORD, offsetof(Tables, costs), "What each deed costs, in action points",
     .schema = &costs_schema},
    {"move", FIELD_RECORD, offsetof(Tables, going), "What a centimetre costs, in action points",
     .schema = &going_schema},
    RULE_LENGTH(Tables, point_blank, "Any range under this is point blank", 0, MAX_COORDINATE,
                6 * UNIT),
    {"aimed_suits", FIELD_INT, offsetof(Tables, aimed_suits),
     "How many suits count for aimed fire at point blank, close, medium and long range",
     .max = ALL_SUITS, .count = BANDS, .fallbacks = (const int[]){4, 3, 2, 1}},
    {"snap_suits", FIELD_INT, offsetof(Tables, snap_suits), "The same for a snap shot",
     .max = ALL_SUITS, .count = BANDS, .fallbacks = (const int[]){4, 2, 1, 0}},
    RULE_NUMBER(Tables, light_wound, "The points that a light wound takes", 0, MOST_POINTS, 3),
    RULE_NUMBER(Tables, severe_wound, "The points that a severe wound takes", 0, MOST_POINTS, 6),
    RULE_NUMBER(Tables, flinch, "The points that a man loses when near misses make him duck", 0,
                MOST_POINTS, 4),
    RULE_NUMBER(Tables, panic, "The points of a gunfighter who panics", 0, MOST_POINTS, 3),
    {0},
};
const Schema pontoon_tables_schema = {"set of tables", sizeof(Tables), table_fields};
