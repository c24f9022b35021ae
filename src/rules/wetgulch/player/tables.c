// Wetgulch's rule numbers.
#include "tables.h"

enum {
    MOST_PACE = 100 * UNIT,
    LEAST_PACE = UNIT / 4,
};

#define CHART_A(fired, ...)                                                                        \
    RULE_ROW("fired_" #fired, FIELD_INT, offsetof(Tables, chart_a[fired]),                         \
             "Chart A: the lowest throw for each number of hits, from two up", 1, PERCENT + 1,     \
             NULL, __VA_ARGS__)
#define MODIFIER(key, help, value) RULE_NUMBER(Tables, key, help, -PERCENT, PERCENT, value)
#define PACE(key, help, inches) RULE_LENGTH(Tables, key, help, LEAST_PACE, MOST_PACE, (inches)*UNIT)

static const Field table_fields[] = {
    CHART_A(2, 76),
    CHART_A(3, 66, 86),
    CHART_A(4, 56, 76, 91),
    CHART_A(5, 46, 66, 83, 94),
    CHART_A(6, 39, 59, 75, 88, 96),
    CHART_A(7, 33, 51, 68, 81, 91, 97),
    CHART_A(8, 29, 46, 61, 75, 86, 93, 98),
    CHART_A(9, 25, 41, 56, 69, 80, 89, 95, 99),
    CHART_A(10, 21, 36, 51, 64, 75, 84, 91, 96, 99),
    RULE_LENGTH(Tables, chart_b, "CE lost for each hit and point thrown", 1, FULL_CE *UNIT, 35),
    MODIFIER(aimed, "To hit, after a card spent aiming", 10),
    MODIFIER(target_kneeling, "To hit a kneeling man", -10),
    MODIFIER(target_prone, "To hit a man lying down", -20),
    MODIFIER(target_in_cover, "To hit a man in cover", -30),
    MODIFIER(target_riding, "To hit a man on a moving horse", -5),
    MODIFIER(firer_riding, "To hit from a moving horse", -10),
    RULE_NUMBER(Tables, bleeds_at, "At this CE or less a man bleeds", 0, FULL_CE - 1, 10),
    RULE_NUMBER(Tables, bleeds_by, "What he loses on each of his cards", 0, FULL_CE, 2),
    PACE(walk, "A card's walk", 4),
    PACE(carry, "A card's walk with a load", 2),
    PACE(crawl, "A card's crawl", 1),
    PACE(drag, "A card's dragging", 1),
    PACE(ride, "A horse card's ride", 3),
    PACE(push, "How far a push sends a man", 1),
    RULE_LENGTH(Tables, bad_going, "What an inch of woods or rough ground counts as", UNIT,
                4 * UNIT, 2 * UNIT),
    {0},
};
const Schema wetgulch_tables_schema = {"set of tables", sizeof(Tables), table_fields};
