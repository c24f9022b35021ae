// What must hold for a phrase of the vocabulary to have its meaning. vocabulary.txt lists them.
#include "pattern.h"

static bool is_on(const Parser *parser, ThingKind kind)
{
    const Thing *mount = parser->figure ? view_thing(parser->view, parser->figure->mount) : NULL;
    return mount && mount->kind == kind;
}

static bool is_riding(const Parser *parser)
{
    return is_on(parser, THING_HORSE);
}

static bool is_aboard(const Parser *parser)
{
    return is_on(parser, THING_WAGON);
}

static bool is_aloft(const Parser *parser)
{
    return parser->figure && parser->figure->spot.floor > 0;
}

static bool is_unladen(const Parser *parser)
{
    return !is_laden(parser);
}

static bool is_setting_up(const Parser *parser)
{
    return parser->view->deploying && !parser->is_stored && !parser->in_reaction &&
           !parser->has_moved;
}

static bool is_reloading(const Parser *parser)
{
    return parser->verb && parser->verb->action == ACTION_RELOAD;
}

static bool reloads_single_shot(const Parser *parser)
{
    const Weapon *gun = parser->figure ? figure_weapon_in_hand(parser->figure) : NULL;
    return is_reloading(parser) && gun && gun->type->rounds == 1;
}

static bool has_just_fired(const Parser *parser)
{
    return parser->has_fired;
}

static bool keeps_to_guns(const Parser *parser)
{
    return parser->has_fired && !line_says(parser, "blade");
}

static bool has_fired_once(const Parser *parser)
{
    return parser->has_fired && parser->latest.until.count == 0;
}

static bool has_named_enemy(const Parser *parser)
{
    return parser->quarry.id;
}

static bool is_attacking(const Parser *parser)
{
    return parser->verb && (parser->verb->flags & VERB_HOSTILE);
}

static bool is_peaceful(const Parser *parser)
{
    return !is_attacking(parser);
}

static bool has_named_no_friend(const Parser *parser)
{
    bool follows = parser->latest.verb && parser->latest.verb->action == ACTION_FOLLOW;
    Target other = follows ? parser->latest.target : parser->person;
    return !parser->figure || !target_is_friend(parser, other) ||
           str_equal(other.id, parser->figure->id);
}

static bool goes_alone(const Parser *parser)
{
    bool keeps_company =
        parser->verb && ((parser->verb->flags & VERB_MOVES) || parser->verb->action == ACTION_HOLD);
    return !keeps_company || has_named_no_friend(parser);
}

static bool is_unprovoked(const Parser *parser)
{
    Parser whole = *parser;
    whole.at = 0;
    return !parser->in_reaction && !has_word(&whole, whole.tokens.count,
                                             WORDS("if", "when", "whenever", "unless", "until",
                                                   "once", "who", "whoever", "should"));
}

static bool has_gone_unprovoked(const Parser *parser)
{
    return parser->has_moved && parser->latest.verb && !is_endless(&parser->latest) &&
           is_unprovoked(parser);
}

static bool means_one_building(const Parser *parser)
{
    const char *goal = parser->figure && !parser->building ? building_at_stake(parser).id : NULL;
    return !goal || str_equal(goal, building_meant(parser).id);
}

static bool has_one_foe(const Parser *parser)
{
    int sides = 0;
    FOR_EACH (const Side, side, parser->view->sides) {
        sides += !side->neutral;
    }
    return sides <= 2;
}

static bool has_many_foes(const Parser *parser)
{
    return !has_one_foe(parser);
}

static const struct {
    const char *name;
    bool (*holds)(const Parser *parser);
} guards[] = {
    {"riding", is_riding},
    {"aboard", is_aboard},
    {"aloft", is_aloft},
    {"unladen", is_unladen},
    {"escaping", is_escaping},
    {"set-up", is_setting_up},
    {"reloading", is_reloading},
    {"single-shot", reloads_single_shot},
    {"fired", has_just_fired},
    {"gunplay", keeps_to_guns},
    {"fired-once", has_fired_once},
    {"named", has_named_enemy},
    {"hostile", is_attacking},
    {"peaceful", is_peaceful},
    {"no-friend", has_named_no_friend},
    {"alone", goes_alone},
    {"unprovoked", is_unprovoked},
    {"moved", has_gone_unprovoked},
    {"one-building", means_one_building},
    {"two-sides", has_one_foe},
    {"many-sides", has_many_foes},
};

bool guard_holds(const Parser *parser, const char *guard)
{
    for (int i = 0; i < COUNT_OF(guards); i++) {
        if (str_equal(guard, guards[i].name)) {
            return guards[i].holds(parser);
        }
    }
    return has_verb(parser, guard);
}
