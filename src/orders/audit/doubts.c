// A step that has been read, but whose words may have meant something else.
#include "../grammar/parser.h"

// The parser is at the first of the step's `length` tokens.
typedef struct {
    const Parser *parser;
    const Step *step;
    const Step *last; // the one before it, or NULL
    int length;
} Reading;

static bool ends_line(Reading reading)
{
    return peek(reading.parser, reading.length)->kind == TOKEN_END;
}

static bool ends_order(Reading reading)
{
    Parser rest = *reading.parser;
    rest.at += reading.length;
    return ends_own_steps(&rest) || condition_word_ahead(&rest, 0, &(bool){0}) > 0;
}

// "Cover" alone may be to take it or to give it.
static bool is_bare_cover(Reading reading)
{
    return reading.step->verb->action == ACTION_WATCH && !reading.step->target.kind &&
           !reading.parser->is_group && str_equal(typed_word(reading.parser), "cover") &&
           peek(reading.parser, reading.length - 1)->end - peek(reading.parser, 0)->offset ==
               (int)strlen("cover");
}

// To leave the board is for good: "ride away" may be less, and "get out" with a prize may be that.
static bool may_leave_or_not(Reading reading)
{
    const Parser *parser = reading.parser;
    if (reading.step->target.kind) {
        return false;
    }
    if (reading.step->verb->action == ACTION_LEAVE) {
        return !is_escaping(parser) && !parser->is_formal && says(parser, reading.length, "away");
    }
    return reading.step->relation == RELATION_OUTSIDE && str_starts(typed_word(parser), "get") &&
           (is_escaping(parser) || parser->has_mounted ||
            (!parser->has_moved && !stands_indoors(parser))) &&
           ends_line(reading);
}

// In "rush Pete and get at him", the second verb must have meant something else.
static bool repeats_journey(Reading reading)
{
    const Step *step = reading.step;
    const Step *last = reading.last;
    return last && step->target.kind == TARGET_FIGURE &&
           str_equal(step->target.id, last->target.id) && is_journey(step->verb) &&
           is_journey(last->verb) && last->verb->action != ACTION_TOWARD &&
           step->verb->action != ACTION_TOWARD && step->relation == RELATION_AT &&
           last->relation == RELATION_AT && !pause_behind(reading.parser).is_stroke;
}

// What `skirt` takes is where he ends, and not what he keeps clear of.
static bool skirts_target(Reading reading)
{
    const Parser *parser = reading.parser;
    if (!str_equal(reading.step->verb->spellings[0], "skirt") || parser->is_formal) {
        return false;
    }
    return reading.step->target.kind == TARGET_DIRECTION
               ? says(parser, reading.length, "by-way")
               : target_is_ground(reading.step->target) &&
                     says(parser, reading.length, "skirting") &&
                     !says(parser, reading.length, "bound-for");
}

// "Dutch, keep their heads down"
static bool ducks_for_others(Reading reading)
{
    return reading.step->verb->action == ACTION_DUCK && !reading.parser->is_group &&
           says(reading.parser, reading.length, "their-heads");
}

// "wait for the signal, then run" would wait one turn.
static bool awaits_something(Reading reading)
{
    return reading.step->verb->action == ACTION_HOLD && reading.step->until.count == 0 &&
           !ends_line(reading) && says(reading.parser, reading.length, "awaiting") &&
           !says(reading.parser, reading.length, "briefly");
}

// "Cole goes to Wade, and he covers him"
static bool may_be_friends_deed(Reading reading)
{
    return reading.last && target_is_friend(reading.parser, reading.step->target) &&
           phrase_length(reading.parser, 0, "he") > 0 &&
           phrase_length(reading.parser, reading.length - 1, "him") > 0;
}

// In "hold fire until he reaches the bank", he would never set out.
static bool waits_for_himself(Reading reading)
{
    const Condition *until = reading.step->until.items;
    const Parser *parser = reading.parser;
    if (reading.step->verb->action != ACTION_HOLD || reading.step->until.count != 1 ||
        until->negated || parser->figure->mount || parser->is_formal) {
        return false;
    }
    return until->kind == CONDITION_WITHIN
               ? !parser->has_moved &&
                     (!until->subject.kind || says(parser, reading.length, "we-are"))
               : until->kind == CONDITION_AT && !until->subject.kind;
}

// To a man with a gun, "attack Pete" and "hit Pete" may be to shoot him.
static bool may_shoot_instead(Reading reading)
{
    const Parser *parser = reading.parser;
    const Weapon *held = figure_weapon_in_hand(parser->figure);
    return reading.step->verb->action == ACTION_FIGHT && held && weapon_is_gun(held) &&
           !reading.step->weapon && !parser->is_formal &&
           says(parser, reading.length, "attacking") && !says(parser, reading.length, "by-hand");
}

// With nothing more said, to "go after Pete" may be to attack him.
static bool may_hunt(Reading reading)
{
    const Parser *parser = reading.parser;
    return reading.step->verb->action == ACTION_FOLLOW && !parser->is_formal &&
           reading.step->until.count == 0 && target_is_foe(parser, reading.step->target) &&
           ends_order(reading) && says(parser, reading.length, "going-after");
}

// Far from any fence, he may mean one on his way and not the nearest.
static bool jumps_some_fence(Reading reading)
{
    const Parser *parser = reading.parser;
    return str_equal(reading.step->verb->spellings[0], "jump") && !reading.step->target.kind &&
           !parser->is_formal && !parser->has_moved && !parser->in_reaction &&
           !parser->has_mounted && says(parser, reading.length, "fence") && !is_near_fence(parser);
}

// A man with no weapon who "goes for his gun" must have it somewhere else.
static bool draws_nothing(Reading reading)
{
    const Parser *parser = reading.parser;
    return reading.step->verb->action == ACTION_DRAW && parser->figure->weapons.count == 0 &&
           !parser->is_formal && !parser->is_group && !reading.last && !parser->in_reaction;
}

// In "run to the store and crash through the window", he would be inside before he crashed.
static bool crashes_too_late(Reading reading)
{
    const Step *last = reading.last;
    return str_equal(reading.step->verb->spellings[0], "crash") && !reading.step->target.kind &&
           last && is_journey(last->verb) && last->relation == RELATION_AT &&
           last->verb->action != ACTION_TOWARD && is_building(reading.parser, last->target) &&
           !reading.parser->is_formal;
}

// "load the gold on the bay and lead it": he can load it only by mounting.
static bool leads_own_mount(Reading reading)
{
    return reading.step->verb->action == ACTION_LEAD && !reading.parser->is_formal &&
           reading.last && reading.last->verb->action == ACTION_MOUNT &&
           str_equal(reading.last->target.id, reading.step->load);
}

// "ride away east" may be one move, or off the board.
static bool may_ride_off(Reading reading)
{
    const Parser *parser = reading.parser;
    const Step *step = reading.step;
    return step->verb->action == ACTION_TOWARD && step->target.kind == TARGET_DIRECTION &&
           step->distance + step->until.count == 0 && !parser->is_formal &&
           (parser->figure->mount || parser->has_mounted) && ends_order(reading) &&
           says(parser, reading.length, "riding-away");
}

// "shoot Pete first, then Red" may be a shot at each. "Pick off Pete first" is not.
static bool may_shoot_once(Reading reading)
{
    return (reading.step->verb->flags & VERB_FIRES) && reading.step->until.count > 0 &&
           phrase_length(reading.parser, reading.length - 1, "first") > 0 &&
           says(reading.parser, reading.length, "plain-shot") && !line_says(reading.parser, "if");
}

// "force the door, and once inside shoot Pete" has no step that takes him there.
static bool is_never_inside(Reading reading)
{
    Parser join = *reading.parser;
    join.at -= 2 + (phrase_length(reading.parser, -1, ",") > 0);
    return reading.last &&
           (!reading.parser->has_moved || reading.last->verb->action == ACTION_FORCE) &&
           join.at >= 0 && !(reading.last->verb->flags & VERB_MOVES) &&
           says(&join, 1, "once-inside");
}

// "Morel fires, then Kessler"; and "their sergeant", when only his own is known.
static bool attacks_friend(Reading reading)
{
    const Parser *parser = reading.parser;
    const Step *step = reading.step;
    return (step->verb->flags & VERB_HOSTILE) && target_is_friend(parser, step->target) &&
           !step->load &&
           (!verb_ahead(parser, 0, NULL) || !parser->is_formal ||
            has_word(parser, reading.length, WORDS("their")));
}

// "take the gold, but shoot Pete first". In "duck and shoot Pete first" he is the first of many.
static bool may_come_first(Reading reading)
{
    const Verb *verb = reading.step->verb;
    bool is_late = phrase_length(reading.parser, -1, "but") > 0 ||
                   (reading.last && (verb->action == ACTION_AIM ||
                                     (!(verb->flags & VERB_HOSTILE) && ends_line(reading))));
    return is_late && says(reading.parser, reading.length, "first");
}

// "go north, staying clear of the fire" says how the step before is done, not what comes next.
static bool is_manner_of_last(Reading reading)
{
    const Parser *parser = reading.parser;
    const Verb *verb = reading.step->verb;
    if (!reading.last || !is_participle(parser)) {
        return false;
    }
    const Verb *last = reading.last->verb;
    bool is_still_firing = reading.last->until.count > 0 && (last->flags & VERB_FIRES) &&
                           !(verb->flags & VERB_FIRES) &&
                           !condition_word_ahead(parser, reading.length, &(bool){0});
    if (!phrase_length(parser, -1, ",") && !(is_still_firing && phrase_length(parser, -1, "and"))) {
        return false;
    }
    bool stays = str_index(WORDS("staying", "keeping"), typed_word(parser)) >= 0;
    bool may_end_move = (verb->flags & VERB_HOSTILE) || verb->action == ACTION_WATCH ||
                        verb->action == ACTION_FACE || verb->action == ACTION_KNEEL ||
                        verb->action == ACTION_RELOAD ||
                        (verb->action == ACTION_TAKE_COVER && !stays);
    bool steadies =
        verb->action == ACTION_KNEEL || verb->action == ACTION_LIE || verb->action == ACTION_AIM;
    return is_still_firing || ((last->flags & VERB_MOVES) && !may_end_move) ||
           last->action == ACTION_FIGHT || ((last->flags & VERB_FIRES) && steadies);
}

// "back away, he's too close"
static bool is_adjective(Reading reading)
{
    return reading.step->verb->action == ACTION_CLOSE &&
           says(reading.parser, reading.length, "too-close");
}

// To one who is in a wood, "the edge" of it may be on any side.
static bool seeks_some_edge(Reading reading)
{
    const Parser *parser = reading.parser;
    return is_journey(reading.step->verb) && reading.step->relation == RELATION_AT &&
           !parser->is_formal && !parser->has_moved && stands_in(parser, reading.step->target) &&
           line_says(parser, "edge-of");
}

// To "bar the doors" is not to bar one.
static bool handles_several_doors(Reading reading)
{
    const Parser *parser = reading.parser;
    const Step *step = reading.step;
    if ((step->verb->action != ACTION_BAR && step->verb->action != ACTION_CLOSE) ||
        step->target.kind == TARGET_POINT || parser->is_formal ||
        !says(parser, reading.length, "doors")) {
        return false;
    }
    Target building =
        step->target.id ? (Target){TARGET_PLACE, step->target.id} : building_meant(parser);
    return is_building(parser, building) &&
           setting_place(parser->view->setting, building.id)->terrain->doors.count > 1;
}

// "go to the wood, going round the wall"
static bool tells_the_way(Reading reading)
{
    return reading.last && is_journey(reading.last->verb) && is_journey(reading.step->verb) &&
           phrase_length(reading.parser, -1, ",") > 0 &&
           str_equal(typed_word(reading.parser), "going");
}

// "All rifles on Pete" is not for those who have none.
static bool names_their_guns(Reading reading)
{
    const Parser *parser = reading.parser;
    return parser->is_group && longest_phrase(parser, -1, WORDS("all", "both"), NULL) > 0 &&
           slot_length(parser, 0, "gun") + says(parser, 1, "gun") > 0 &&
           !str_starts(typed_word(parser), "gun");
}

// "keep the gun on Pete and back away"
static bool aims_on_the_move(Reading reading)
{
    const Step *last = reading.last;
    return last && last->verb->action == ACTION_HOLD && (reading.step->verb->flags & VERB_MOVES) &&
           phrase_length(reading.parser, -1, "and") > 0 && peek(reading.parser, -2)->is_reworded &&
           line_says(reading.parser, "gun-on");
}

static const struct {
    bool (*arises)(Reading reading);
    const char *refusal;
} doubts[] = {
    {is_bare_cover, "bare-cover"},
    {may_leave_or_not, "how-far"},
    {repeats_journey, "two-senses"},
    {skirts_target, "two-senses"},
    {ducks_for_others, "two-senses"},
    {waits_for_himself, "stays-put"},
    {may_shoot_instead, "stand-and-fight"},
    {jumps_some_fence, "which-way"},
    {leads_own_mount, "two-senses"},
    {may_ride_off, "how-far"},
    {is_never_inside, "which-way"},
    {may_hunt, "go-for"},
    {is_adjective, "two-senses"},
    {aims_on_the_move, "at-the-same-time"},
    {tells_the_way, "at-the-same-time"},
    {names_their_guns, "who"},
    {handles_several_doors, "no-such-door"},
    {seeks_some_edge, "which-way"},
    {crashes_too_late, "crash-where"},
    {draws_nothing, "which-gun"},
    {may_come_first, "sequence"},
    {is_manner_of_last, "at-the-same-time"},
};

// "The gate" may be the one that the enemy will come by. NULL unless that is nearly as near.
static const char *other_gate(Reading reading)
{
    const Parser *parser = reading.parser;
    Target gate = reading.step->target;
    if (!is_some_gate(parser, gate) || parser->has_moved || line_says(parser, "nearest")) {
        return NULL;
    }
    Target nearest = gate;
    Point own = own_point(parser);
    bool is_doubtful = settle_enemy_gate(parser, &gate) && settle_near(parser, &nearest, own) &&
                       within(own, gate.point, 3 * distance(own, nearest.point));
    return is_doubtful
               ? str_format(parser->arena, "%s or %s", str_point(parser->scratch, nearest.point),
                            str_point(parser->scratch, gate.point))
               : NULL;
}

bool check_wording(Parser *parser, const Step *step, const Plan *plan, int length)
{
    Reading reading = {parser, step, last_step(plan), length};
    const char *gates = other_gate(reading);
    if (gates) {
        return refuse_with(parser, "which-piece", length, gates);
    }
    if (awaits_something(reading)) {
        return refuse_with(parser, "wait-for", length, "NAME");
    }
    if (may_be_friends_deed(reading)) {
        return refuse(parser, "doer", 1, NULL);
    }
    if (may_shoot_once(reading)) {
        return refuse_with(parser, "how-long", length, step->target.id);
    }
    if (attacks_friend(reading)) {
        return refuse_with(parser, "at-friend", length, step->target.id);
    }
    for (int i = 0; i < COUNT_OF(doubts); i++) {
        if (doubts[i].arises(reading)) {
            return refuse(parser, doubts[i].refusal, length, NULL);
        }
    }
    return true;
}
