// The solitaire table, with the cases that it does not cover.
#include "automatic.h"

#include "orders/targets.h"
#include "tactics/ladder.h"

enum {
    COVER_MOVES = 4, // cover that is more moves away than this is no use to him
};

// A figure whose script is being written.
typedef struct {
    const Senses *senses;
    const Figure *self;
    const Figure *enemy; // the nearest that he sees, or NULL
    Length range;
    const Weapon *gun;     // loaded
    const Weapon *missile; // one that he can spare, if he has no gun
    Band band;
    Script script;
} Outlook;

static const Weapon *first_missile(const Figure *figure)
{
    FOR_EACH (const Weapon, weapon, figure->weapons) {
        if (weapon->type->stats[WEAPON_THROWN]) {
            return weapon;
        }
    }
    return NULL;
}

static Outlook size_up(const Senses *senses)
{
    const Figure *self = senses->self;
    Outlook outlook = {senses, self, senses_nearest_enemy(senses), MAX_COORDINATE};
    if (outlook.enemy) {
        outlook.range = distance(self->spot.at, outlook.enemy->spot.at);
    }

    outlook.gun = best_gun(self, outlook.range);
    outlook.band = outlook.gun ? weapon_band(outlook.gun->type, outlook.range) : BAND_BEYOND;
    // A weapon that can only be thrown has two ranges: short, and too far.
    if (!outlook.gun && outlook.range <= phase_tables(senses->setting)->throw_range &&
        first_missile(self)) {
        outlook.missile = self->weapons.count > 1 ? first_missile(self) : NULL;
        outlook.band = BAND_SHORT;
    }
    outlook.script = (Script){.first = {CHOICE_AUTO}, .shoots_within = BAND_BEYOND};
    return outlook;
}

static Drill look_up_drill(const Outlook *outlook, Card card)
{
    const SolitaireTable *table = &phase_tables(outlook->senses->setting)->solitaire;
    int row = card_rank(card) - 2;
    if (outlook->band <= BAND_SHORT) {
        return (Drill)table->close[row];
    }
    return (Drill)(outlook->band == BAND_MEDIUM ? table->medium[row] : table->distant[row]);
}

// The table was published for figures that have no player. One who is only lent to it fires as he
// walks, and does not turn back to cover that is more than a move away.
static Drill players_drill(const Outlook *outlook, Drill drill)
{
    const Senses *senses = outlook->senses;
    if (!outlook->enemy) {
        return drill;
    }
    if (drill == DRILL_MOVE) {
        return DRILL_MOVE_SHOOT;
    }

    bool is_in_the_open =
        drill == DRILL_COVER &&
        ground_cover(&senses->ground, outlook->enemy->spot, outlook->self->spot).kind == COVER_NONE;
    return is_in_the_open && !instinct_take_cover(senses, senses_stride(senses)) ? DRILL_AIM_SHOOT
                                                                                 : drill;
}

static bool drill_shoots(Drill drill)
{
    return drill != DRILL_COVER && drill != DRILL_MOVE;
}

static Step *at_nearest(const Outlook *outlook, int action, const Weapon *weapon)
{
    Step *step = step_at_figure(outlook->senses, action, NULL);
    step->weapon = outlook->self->weapons.count > 1 && weapon ? weapon->kind : NULL;

    const SystemOrders *orders = &outlook->senses->setting->system->orders;
    if (orders->pick_spot && outlook->enemy && action != ACTION_THROW) {
        step->word = orders->pick_spot(outlook->senses, outlook->enemy);
    }
    return step;
}

// After a move or a look, he fires only if it has given him a mark.
static void add_snap_shot(Outlook *outlook)
{
    if (outlook->gun && !outlook->gun->type->stats[WEAPON_MUST_AIM]) {
        outlook->script.second = at_nearest(outlook, ACTION_SHOOT, NULL);
        outlook->script.shoots_within = BAND_LONG;
    }
}

static Cover cover_from_enemy(const Outlook *outlook)
{
    const Senses *senses = outlook->senses;
    const Figure *enemy = outlook->enemy ? outlook->enemy : senses_nearest_known_enemy(senses);
    if (!enemy) {
        return board_cover_at(senses->ground.board, outlook->self->spot);
    }
    return ground_cover(&senses->ground, enemy->spot, outlook->self->spot);
}

static const Step *seek_cover(const Outlook *outlook)
{
    Cover cover = cover_from_enemy(outlook);
    if (cover.kind == COVER_NONE) {
        return instinct_take_cover(outlook->senses, COVER_MOVES * senses_stride(outlook->senses));
    }
    bool ducks = cover.can_duck && !outlook->self->ducked && !outlook->self->mount;
    return ducks ? step_new(outlook->senses, ACTION_DUCK) : NULL;
}

static void take_cover(Outlook *outlook)
{
    outlook->script.first.step = seek_cover(outlook);
    outlook->script.lead = LEAD_COVER;
}

static const Step *on_foot_if_need_be(const Senses *senses, const Step *step)
{
    bool goes_there = step && step->verb->action != ACTION_LEAVE && step_walks(step);
    return goes_there ? instinct_on_foot(senses, step, phase_tables(senses->setting)->foot_move / 2)
                      : step;
}

static void advance(Outlook *outlook, bool shoots)
{
    const Senses *senses = outlook->senses;
    const Step *step = NULL;
    if (!outlook->enemy) {
        step = senses->side->neutral ? NULL : instinct_hunt(senses);
    } else if (!instinct_must_stay(senses, outlook->enemy->spot.at)) {
        step = step_at_figure(senses, ACTION_FIGHT, outlook->enemy);
    }

    outlook->script.lead = step ? LEAD_ADVANCE : LEAD_NONE;
    if (!step && outlook->self->ducked && shoots) {
        step = step_new(senses, ACTION_LOOK);
    }
    outlook->script.first.step = on_foot_if_need_be(senses, step);
    if (shoots) {
        add_snap_shot(outlook);
    }
}

static void open_fire(Outlook *outlook, Drill drill)
{
    Script *script = &outlook->script;
    if (outlook->band == BAND_BEYOND || (!outlook->gun && !outlook->missile)) {
        advance(outlook, false);
    } else if (outlook->self->ducked) {
        script->first.step = step_new(outlook->senses, ACTION_LOOK);
        add_snap_shot(outlook);
    } else if (!outlook->gun) {
        script->first.step = at_nearest(outlook, ACTION_THROW, outlook->missile);
    } else {
        bool aims = drill == DRILL_AIM_SHOOT || outlook->gun->type->stats[WEAPON_MUST_AIM];
        if (!figure_health(outlook->senses->setting, outlook->self).crippled) {
            script->first.step =
                at_nearest(outlook, aims ? ACTION_AIM : ACTION_SHOOT, outlook->gun);
        } else if (outlook->gun->type->stats[WEAPON_MUST_AIM]) {
            advance(outlook, false);
            return;
        }
        script->second = at_nearest(outlook, ACTION_SHOOT, outlook->gun);
    }
}

static const Weapon *gun_with_room(const Outlook *outlook)
{
    const Weapon *gun = outlook->gun ? outlook->gun : gun_for(outlook->self, NULL, true);
    return gun && gun->rounds < gun->type->rounds ? gun : NULL;
}

static void reload(Outlook *outlook)
{
    const Weapon *gun = gun_with_room(outlook);
    if (gun) {
        Step *step = step_new(outlook->senses, ACTION_RELOAD);
        step->weapon = gun->kind;
        outlook->script.first.step = step;
    }
}

static bool is_reloading(const Outlook *outlook)
{
    const Weapon *gun = gun_with_room(outlook);
    return gun && (gun->rounds == 0 || outlook->self->stats[STAT_RELOADING]);
}

static bool is_at_point_blank(const Outlook *outlook)
{
    return weapon_band(gun_with_room(outlook)->type, outlook->range) == BAND_POINT_BLANK;
}

static void reload_in_cover(Outlook *outlook)
{
    outlook->script.first.step = outlook->enemy ? seek_cover(outlook) : NULL;
    if (!outlook->script.first.step) {
        reload(outlook);
    }
}

static bool is_worth_picking_up(const Senses *senses, const Thing *thing)
{
    return thing->weapon && (weapon_is_gun(thing->weapon) || senses->self->weapons.count == 0) &&
           ground_adjacent(&senses->ground, senses->self->spot, thing->spot);
}

// With nothing to shoot, he picks up a gun that lies at his feet.
static const Step *rearm(const Senses *senses)
{
    if (gun_for(senses->self, NULL, true) || senses->side->neutral) {
        return NULL;
    }
    const Thing *weapon = instinct_nearest_thing(senses, UNIT, is_worth_picking_up);
    return weapon ? step_to_thing(senses, ACTION_TAKE, weapon) : NULL;
}

static Choice objective(const Senses *senses, Conduct *conduct)
{
    Mind mind = {senses, senses->self, conduct};
    Choice choice = ladder_choose(&mind, RUNGS(rung_goal, rung_objective));
    const Step *step = on_foot_if_need_be(senses, choice.step);
    return step == choice.step ? choice : (Choice){CHOICE_AUTO, step};
}

static bool has_prize(const Senses *senses)
{
    bool has = false;
    FOR_EACH (const Victory, victory, senses->victory) {
        has |= str_equal(victory->side, senses->self->side) && victory_thing(victory) &&
               figure_holds(senses->self, victory_thing(victory));
    }
    return has;
}

// A red card sends him about his business. So does any card if he rides and must keep going, or
// one that says to move when there is nobody to move toward or he has the prize. A player's figure
// needs no card for either of those.
static bool pursue_objective(Outlook *outlook, Conduct *conduct, Card card, Drill drill)
{
    bool may_move = drill == DRILL_MOVE || drill == DRILL_MOVE_SHOOT || outlook->self->player;
    bool is_needed =
        card_is_red(card) || (may_move && (!outlook->enemy || has_prize(outlook->senses)));
    if (!is_needed && !outlook->self->mount) {
        return false;
    }
    Choice choice = objective(outlook->senses, conduct);
    if (!choice.step || !(is_needed || step_walks(choice.step))) {
        return false;
    }

    int action = choice.step->verb->action;
    outlook->script.first = choice;
    outlook->script.lead = lead_of(outlook->senses, choice.step);
    if (drill_shoots(drill) && action != ACTION_AIM && action != ACTION_DUCK) {
        add_snap_shot(outlook);
    }
    return true;
}

static bool follow_leader(Outlook *outlook, Card card, Drill drill, const Figure *leader, Lead lead)
{
    const PhaseTables *tables = phase_tables(outlook->senses->setting);
    Point at = outlook->self->spot.at;
    if (!leader) {
        return false;
    }

    if (figure_has_trait(outlook->self, TRAIT_SIDEKICK)) {
        lead = within(at, leader->spot.at, tables->sidekick_range) ? lead : LEAD_ELSEWHERE;
    } else if (card_suit(card) != SUIT_CLUBS ||
               !within(at, leader->spot.at, tables->leader_range)) {
        return false;
    }

    if (lead == LEAD_COVER) {
        take_cover(outlook);
    } else if (lead == LEAD_ADVANCE) {
        advance(outlook, drill_shoots(drill));
    } else if (lead == LEAD_ELSEWHERE && !instinct_must_stay(outlook->senses, leader->spot.at)) {
        outlook->script.first.step = step_at_figure(outlook->senses, ACTION_TOWARD, leader);
        outlook->script.lead = LEAD_ELSEWHERE;
        if (drill_shoots(drill)) {
            add_snap_shot(outlook);
        }
    } else {
        return false;
    }
    return true;
}

static void follow_table(Outlook *outlook, Drill drill)
{
    if (drill == DRILL_MOVE || drill == DRILL_MOVE_SHOOT) {
        advance(outlook, drill == DRILL_MOVE_SHOOT);
    } else if (outlook->enemy && drill != DRILL_COVER) {
        open_fire(outlook, drill);
    } else if (outlook->enemy) {
        take_cover(outlook);
    }

    if (!outlook->script.first.step && !outlook->enemy) {
        outlook->script.result = "waits";
        reload(outlook);
    }
}

Script solitaire_script(const Senses *senses, Conduct *conduct, Card card, const Figure *leader,
                        Lead lead)
{
    Outlook outlook = size_up(senses);
    Script *script = &outlook.script;
    Drill drill = look_up_drill(&outlook, card);
    drill = senses->self->player ? players_drill(&outlook, drill) : drill;
    script->reloading = is_reloading(&outlook);

    if (senses->self->stats[STAT_LOCKED] && !senses->self->mount) {
        script->result = "locked";
    } else if (follow_leader(&outlook, card, drill, leader, lead)) {
        script->result = "follows";
    } else if (pursue_objective(&outlook, conduct, card, drill)) {
        script->result = "objective";
    } else if (script->reloading && !is_at_point_blank(&outlook)) {
        script->result = "reloads";
        reload_in_cover(&outlook);
    } else if (script->reloading && !outlook.gun) {
        script->result = "move";
        advance(&outlook, false);
    } else {
        script->first.step = !outlook.gun ? rearm(senses) : NULL;
        script->result = script->first.step ? "rearms" : drill_words[drill];
        if (!script->first.step) {
            follow_table(&outlook, drill);
        }
    }
    return outlook.script;
}
