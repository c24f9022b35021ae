// How things stand for one figure, as the phrasebook's `likely` orders are chosen and filled in.
#include "board/lines.h"
#include "roster.h"
#include "view/senses.h"

enum {
    FAIR_SHOT = CERTAIN / 6, // a worse one is not offered, unless he can get no nearer
    SPARE_HANDS = 1,         // how many go for a prize beyond those that it needs
};

// What the victory conditions ask of him.
typedef struct {
    const char *key; // NULL if nothing
    const Thing *prize;
    bool leaves;         // with the prize
    const Place *home;   // where the prize, or else he, must get to
    const Figure *thief; // an enemy who has the prize
} Errand;

static bool holds(const Figure *figure, const Thing *thing)
{
    return text_list_has(&thing->holders, figure->id);
}

static bool is_among_nearest(const View *view, const Figure *figure, const Thing *prize)
{
    int64_t own = distance_squared(figure->spot.at, prize->spot.at);
    int wanted = max_int(prize->carriers, 1) + SPARE_HANDS;
    for (int i = 0; i < view->figures.count && wanted > 0; i++) {
        const Figure *other = &view->figures.items[i];
        wanted -= other->side_index == figure->side_index && figure_in_fight(other) &&
                  !other->stays_in && distance_squared(other->spot.at, prize->spot.at) < own;
    }
    return wanted > 0;
}

static const char *prize_key(const View *view, const Figure *figure, const Errand *errand)
{
    const Thing *prize = errand->prize;
    if (holds(figure, prize)) {
        if (prize->kind == THING_WAGON && !str_equal(prize->holders.items[0], figure->id)) {
            return NULL;
        }
        return errand->home ? "laden" : errand->leaves ? "escaping" : NULL;
    }
    if (prize->holders.count >= max_int(prize->carriers, 1) || figure->stays_in) {
        return NULL;
    }
    if (prize->kind == THING_OBJECT && !figure->mount &&
        ground_adjacent(&view->ground, figure->spot, prize->spot)) {
        return "at-prize";
    }
    if (!is_among_nearest(view, figure, prize)) {
        return NULL;
    }
    return figure->mount ? "ride-to-prize" : prize->kind == THING_OBJECT ? "prize" : "steed";
}

static Errand errand_for(const View *view, const Senses *senses, const Victory *victory)
{
    const Figure *figure = senses->self;
    Errand errand = {
        .prize = senses_bearer(senses, view_thing(view, victory_thing(victory))),
        .home = setting_place(view->setting, victory_place(victory)),
        .leaves = victory->escapes_with != NULL,
    };
    bool is_ours = str_equal(victory->side, figure->side);
    if (errand.prize && !errand.prize->gone) {
        const TextList *holders = &errand.prize->holders;
        const Figure *holder = holders->count > 0 ? view_figure(view, holders->items[0]) : NULL;
        errand.thief = holder && view_are_enemies(view, figure, holder) ? holder : NULL;
        errand.key = errand.thief ? "thief" : is_ours ? prize_key(view, figure, &errand) : NULL;
    } else if (is_ours && !victory_thing(victory) && !figure->stays_in &&
               (!victory->figure || str_equal(victory->figure, figure->id))) {
        bool is_there = errand.home && place_contains(errand.home, figure->spot.at);
        errand.key = victory->escapes ? "escaping" : errand.home && !is_there ? "bound" : NULL;
    }
    return errand;
}

// With nothing to do, it still tells of a prize that is fought over.
static Errand errand_of(const View *view, const Senses *senses)
{
    Errand known = {0};
    FOR_EACH (const Victory, victory, view->victory) {
        Errand errand = errand_for(view, senses, victory);
        if (errand.key) {
            return errand;
        }
        known.prize =
            known.prize || !errand.prize || errand.prize->gone ? known.prize : errand.prize;
    }
    return known;
}

// Time is on his side if he wins by lasting out, and the enemy has something to come for.
static bool may_wait(const View *view, const Figure *figure)
{
    bool lasts_out = false;
    bool is_sought = false;
    FOR_EACH (const Victory, victory, view->victory) {
        bool is_ours = str_equal(victory->side, figure->side);
        bool has_errand = victory_place(victory) || victory_thing(victory) || victory->escapes;
        lasts_out |= is_ours && victory->after_turn > 0 && !has_errand;
        is_sought |= !is_ours && has_errand;
    }
    return figure->stays_in || (lasts_out && is_sought);
}

// Where a prize lies, or else the middle of things.
static const Place *place_to_make_for(const View *view, const Figure *figure, const Errand *errand)
{
    const Setting *setting = view->setting;
    Point middle = {setting->board.size.x / 2, setting->board.size.y / 2};
    const Place *place = setting_place_at(setting, errand->prize ? errand->prize->spot.at : middle);
    return place && !place_contains(place, figure->spot.at) ? place : NULL;
}

// A gun that holds one round is kept for a better chance.
static bool has_shot(const Figure *figure, const Prospects *prospects, Length close)
{
    const Weapon *gun = step_weapon(figure, &(Step){common_verb(ACTION_SHOOT)});
    int fair = gun && gun->type->rounds == 1 ? 2 * FAIR_SHOT : FAIR_SHOT;
    const Figure *mark = prospects->best;
    return mark && (prospects->chance >= fair || within(figure->spot.at, mark->spot.at, close));
}

static bool may(const View *view, const Figure *figure, int action)
{
    const RuleSystem *system = view->setting->system;
    Step step = {system_verb(system, action)};
    return !system->orders.can_act || system->orders.can_act(view->setting, figure, &step);
}

// A load for two is too slow to be taken up with an enemy in sight.
static bool must_fight_first(const Figure *figure, const Errand *errand, const Figure *enemy)
{
    const Thing *prize = errand->prize;
    return prize && prize->carriers > 1 && !holds(figure, prize) && !errand->thief && enemy &&
           !enemy->ghost;
}

static TextList keys_of(Arena *arena, const View *view, const Figure *figure,
                        const Prospects *prospects, const Errand *errand, Length close)
{
    const Weapon *gun = step_weapon(figure, &(Step){common_verb(ACTION_SHOOT)});
    const Figure *enemy = prospects->nearest;
    bool can_fire = gun && gun->rounds != 0;
    bool is_adjacent =
        enemy && !enemy->ghost && ground_adjacent(&view->ground, figure->spot, enemy->spot);
    bool fires = can_fire && has_shot(figure, prospects, close);
    bool is_pressing =
        errand->key && str_index(WORDS("laden", "escaping", "at-prize"), errand->key) >= 0;
    bool stops = fires && (!errand->key || errand->thief || prospects->chance >= 2 * FAIR_SHOT);
    bool waits = may_wait(view, figure) && (!errand->thief || figure->stays_in);
    bool is_away = errand->prize && !figure->stays_in && figure->spot.floor == 0 &&
                   !within(figure->spot.at, errand->prize->spot.at, close);
    const struct {
        const char *key;
        bool holds;
    } all[] = {
        {"grappled",
         is_adjacent && !may(view, figure, ACTION_RELOAD) && !may(view, figure, ACTION_MOVE)},
        {errand->key, is_pressing},
        {"goal", figure->goal && figure->shot_at_turn == 0},
        {"empty", gun && !can_fire},
        {"ducked", figure->ducked && can_fire && enemy},
        {"adjacent", is_adjacent && can_fire},
        {"aim-helps", stops && prospects->aim_helps},
        {"target", stops},
        {errand->key, errand->key && !is_pressing && !(errand->thief && waits)},
        {"target", fires && !stops},
        {"holstered", can_fire && !gun->drawn && enemy && !enemy->ghost},
        {"prone", figure->posture >= POSTURE_PRONE},
        {"guard", is_away && (waits || errand->prize->holders.count > 0)},
        {"defend", waits},
        {"far", enemy && !is_adjacent && !figure->stays_in},
        {"quiet", !enemy && !figure->stays_in},
        {"any", true},
    };

    TextList keys = {0};
    for (int i = 0; i < COUNT_OF(all); i++) {
        if (all[i].holds) {
            VEC_PUSH(arena, keys, all[i].key);
        }
    }
    return keys;
}

static void set_id(Value *texts, const char *key, const char *id)
{
    value_set_text(texts, key, id ? id_in_orders(texts->arena, id) : NULL);
}

static bool is_free_horse(const Thing *thing)
{
    return thing->kind == THING_HORSE && thing->holders.count == 0 && !thing->down && !thing->gone;
}

// One that is much nearer to the prize than the edge of the board is.
static const Thing *getaway_horse(const Senses *senses, const Errand *errand)
{
    if (!errand->key || !errand->prize || !errand->leaves || errand->thief ||
        (senses->self->mount && holds(senses->self, errand->prize))) {
        return NULL;
    }

    Point from = errand->prize->spot.at;
    Length least = distance(from, board_nearest_edge(&senses->setting->board, from)) / 2;
    ThingList near = senses_things_near(senses, from, least);
    const Thing *horse = NULL;
    FOR_EACH (const Thing *const, thing, near) {
        if (is_free_horse(*thing) && within(from, (*thing)->spot.at, least)) {
            horse = *thing;
            least = distance(from, horse->spot.at);
        }
    }
    return horse;
}

static void set_shooting(Value *texts, const Senses *senses, const Figure *enemy)
{
    const Knacks *knacks = senses->setting->system->knacks;
    Plan volley = enemy && !enemy->ghost ? knacks->volley(senses, enemy) : (Plan){0};
    Plan snap = knacks->volley(senses, NULL);
    bool snaps = snap.count > 0 && snap.items[0].verb->action != ACTION_AIM;

    value_set_text(texts, "volley", volley.count > 0 ? plan_text(texts->arena, &volley) : NULL);
    value_set_text(texts, "snaps", snaps ? "snaps" : NULL);
}

Situation situation_of(Arena *arena, const View *view, const Figure *figure,
                       const Prospects *prospects)
{
    const RuleSystem *system = view->setting->system;
    const Weapon *gun = step_weapon(figure, &(Step){common_verb(ACTION_SHOOT)});
    Length close = gun ? system->knacks->range(view->setting, gun) : system->scale.reach;
    Senses senses = view_senses(arena, view, figure);
    Errand errand = errand_of(view, &senses);
    errand.key = must_fight_first(figure, &errand, prospects->nearest) ? NULL : errand.key;
    const Figure *enemy = has_shot(figure, prospects, close) ? prospects->best
                          : errand.thief                     ? errand.thief
                                                             : prospects->nearest;
    const Place *place = place_to_make_for(view, figure, &errand);
    const Thing *horse = getaway_horse(&senses, &errand);
    Value *texts = value_map(arena);

    set_id(texts, "enemy", enemy ? enemy->id : NULL);
    set_id(texts, "thief", errand.thief ? errand.thief->id : NULL);
    set_id(texts, "place", place ? place->id : NULL);
    set_id(texts, "prize", errand.prize ? errand.prize->id : NULL);
    set_id(texts, "home", errand.home ? errand.home->id : NULL);
    set_id(texts, "horse", horse ? horse->id : NULL);
    value_set_text(texts, "leave", errand.leaves ? "leave" : NULL);
    value_set_text(texts, "range", str_hundredths(arena, max_int(close * 9 / 10 / UNIT, 1) * UNIT));
    set_shooting(texts, &senses, enemy);
    if (!view->deploying) {
        bool is_taken = errand.prize && !holds(figure, errand.prize) &&
                        errand.prize->holders.count >= max_int(errand.prize->carriers, 1);
        return (Situation){figure_in_fight(figure)
                               ? keys_of(arena, view, figure, prospects, &errand, close)
                               : one_id(arena, "any"),
                           texts, is_taken ? value_get_text(texts, "prize") : NULL};
    }

    if (rect_contains(view->sides.items[figure->side_index].deploy, figure->spot.at)) {
        value_set_text(texts, "point", str_point(arena, figure->spot.at));
    }
    return (Situation){one_id(arena, "deploy"), texts};
}
