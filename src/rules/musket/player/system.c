#include "system.h"

#include "odds.h"

static Health health(const Setting *setting, const Figure *figure)
{
    (void)setting;
    const int *stats = figure->stats;
    Health state = stats[STAT_SEVERED] != 0  ? (Health){"maimed", 3}
                   : stats[STAT_SERIOUS] > 0 ? (Health){"severe", stats[STAT_SERIOUS] > 1 ? 3 : 2}
                   : stats[STAT_FLESH] > 0   ? (Health){"light", 1}
                                             : (Health){"unhurt", 0};
    state.comes_round = true;
    return state;
}

static int allowance(const Setting *setting, const Figure *figure)
{
    (void)setting;
    (void)figure;
    return USUAL_ACTIONS;
}

static Length stride(const Setting *setting, const Figure *figure)
{
    return USUAL_ACTIONS * musket_average_move(setting, figure);
}

const EventKind musket_events[] = {MUSKET_EVENTS(EVENT_KIND){0}};

const RuleSystem musket_system = {
    .name = "musket",
    .title = "Horse & Musket",
    .scale = {.unit = "in", .reach = UNIT, .sight = 60 * UNIT},
    .fields = {.figure = musket_figure_fields,
               .weapon_type = musket_weapon_type_fields,
               .side = musket_side_fields,
               .options = musket_option_fields,
               .tables = &musket_tables_schema,
               .prepare_figure = musket_prepare_figure},
    .weapons = musket_weapons,
    .orders = {.verbs = musket_verbs,
               .optional_actions = INDOOR_ACTIONS | ACTION_BIT(ACTION_LIE) |
                                   ACTION_BIT(ACTION_STAND) | ACTION_BIT(ACTION_TIE),
               .appraise = musket_appraise,
               .can_act = musket_can_act},
    .budget = {.unit = "action", .varies = true, .allowance = allowance, .stride = stride},
    .knacks = {.journey = ACTION_SKIRT,
               .rush = ACTION_FIGHT,
               .range = musket_range,
               .volley = musket_volley,
               .wile = musket_wile},
    .events = musket_events,
    .health = health,
    .odds = musket_odds,
    .careers = &musket_careers,
};
