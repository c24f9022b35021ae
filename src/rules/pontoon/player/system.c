#include "system.h"

#include "choice.h"

const EventKind pontoon_events[] = {PONTOON_EVENTS(EVENT_KIND){0}};

static const char *shot_bar(const Setting *setting, const Ground *ground, const Shot *shot)
{
    Shot armed = *shot;
    armed.weapon = pontoon_weapon(shot->firer, shot->step);
    armed.aimed = str_equal(shot->firer->links[LINK_AIM], shot->target->id);
    return armed.weapon ? pontoon_line_up(setting, ground, &armed).bar : WHY_UNARMED;
}

static int vigil(const Figure *figure, const Step *shot)
{
    (void)shot;
    return pontoon_may_reserve(figure) ? ACTION_RESERVE : ACTION_HOLD;
}

const RuleSystem pontoon_system = {
    .name = "pontoon",
    .title = "Pontoon",
    .scale = {.unit = "cm", .reach = 250, .sight = 250 * UNIT},
    .fields = {.figure = pontoon_figure_fields,
               .weapon_type = pontoon_weapon_type_fields,
               .options = pontoon_option_fields,
               .tables = &pontoon_tables_schema,
               .prepare_figure = pontoon_prepare_figure},
    .weapons = pontoon_weapons,
    .orders = {.verbs = pontoon_verbs,
               .optional_actions =
                   HOLSTER_ACTIONS | POSTURE_ACTIONS | INDOOR_ACTIONS | ACTION_BIT(ACTION_TIE),
               .appraise = pontoon_appraise,
               .shot_bar = shot_bar,
               .vigil = vigil},
    .budget = {.unit = "point", .allowance = pontoon_allowance, .stride = pontoon_stride},
    .knacks = {.rush = ACTION_FIGHT,
               .range = pontoon_range,
               .volley = pontoon_volley,
               .wile = pontoon_wile},
    .events = pontoon_events,
    .health = pontoon_health,
    .odds = pontoon_odds,
};
