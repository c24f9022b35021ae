// The enemies nearest to a figure, and his chances against each.
#include "roster.h"
#include "view/senses.h"

enum {
    MOST_TARGETS = 8,
    KEYS_OF_A_TARGET = 11,
    MOST_WORDS_KEPT = 32,
};

// His nearest enemies' places in the view. Returns how many there are.
static int nearest_enemies(Roster *roster, const Figure *figure, int found[MOST_TARGETS])
{
    const View *view = roster->teller->view;
    Grid **grid = &roster->enemies[figure->side_index];
    if (!*grid) {
        *grid = grid_new(roster->teller->arena, view->setting->board.size, view->figures.count);
        for (int i = 0; i < view->figures.count; i++) {
            const Figure *other = &view->figures.items[i];
            if (figure_in_fight(other) && view_are_enemies(view, figure, other)) {
                grid_put(*grid, i, other->spot.at);
            }
        }
    }
    return grid_nearest_few(*grid, figure->spot.at, MOST_TARGETS, found);
}

// The same few tokens come again and again. They do not outlast the scratch arena.
static void set_word(Roster *roster, Value *target, const char *group, const char *token)
{
    const Teller *teller = roster->teller;
    const WordedToken *known = NULL;
    for (int i = 0; token && !known && i < min_int(roster->words.count, MOST_WORDS_KEPT); i++) {
        const WordedToken *each = &roster->words.items[i];
        known = each->group == group && str_equal(each->token, token) ? each : NULL;
    }
    if (token && !known) {
        token = str_copy(teller->arena, token);
        VEC_PUSH(
            teller->arena, roster->words,
            (WordedToken){group, token,
                          value_text(teller->arena, teller_word_if_any(teller, group, token))});
        known = &roster->words.items[roster->words.count - 1];
    }
    value_set(target, group, known ? known->word : NULL);
}

// Returns his best chance, or -1 if he has no shot.
static int add_odds(Roster *roster, Shot shot, Value *target)
{
    const Teller *teller = roster->teller;
    const View *view = teller->view;
    const RuleSystem *system = view->setting->system;
    Odds odds = {.bar = WHY_OUT_OF_SIGHT};
    if (!shot.target->ghost) {
        odds = system->odds(roster->scratch, view->setting, &view->ground, &shot);
    }

    // No aim helps a man who has no gun or no line.
    Odds aimed = odds;
    if (str_index(WORDS(WHY_OUT_OF_SIGHT, WHY_UNARMED), odds.bar ? odds.bar : "") < 0) {
        shot.aimed = true;
        aimed = system->odds(roster->scratch, view->setting, &view->ground, &shot);
    }

    bool has_shot = !odds.bar || !aimed.bar;
    int hit = !odds.bar ? odds.hit : 0;
    bool aim_helps = !aimed.bar && aimed.hit != hit;
    set_word(roster, target, "bar", has_shot ? NULL : odds.bar);
    value_set_text(target, "hit", has_shot ? chance_text(teller->arena, hit) : NULL);
    value_set_text(target, "aimed", aim_helps ? chance_text(teller->arena, aimed.hit) : NULL);
    set_word(roster, target, "band", has_shot ? aimed.band : NULL);
    set_word(roster, target, "cover", has_shot ? aimed.cover : NULL);
    return has_shot ? max_int(hit, aim_helps ? aimed.hit : 0) : -1;
}

// The rules' odds take the gun as loaded.
static void allow_for_rounds(const Weapon *gun, Value *target)
{
    const char *hit = value_get_text(target, "hit");
    bool is_empty = hit && gun && gun->rounds == 0;

    value_set_text(target, "once_loaded", is_empty ? hit : NULL);
    if (is_empty) {
        value_set_text(target, "hit", "0%");
        value_set(target, "aimed", NULL);
    }
}

Prospects roster_add_targets(Roster *roster, const Figure *figure, Value *entry)
{
    const View *view = roster->teller->view;
    Value *targets = value_set_list(entry, "targets");
    int found[MOST_TARGETS];
    int count = nearest_enemies(roster, figure, found);
    Prospects prospects = {0};
    Senses senses = view_senses(roster->scratch, view, figure);
    const Weapon *gun = step_weapon(figure, &(Step){common_verb(ACTION_SHOOT)});

    for (int i = 0; i < count; i++) {
        fetch_span(&view->figures.items[found[i]], offsetof(Figure, links));
    }
    for (int i = 0; i < count; i++) {
        const Figure *enemy = &view->figures.items[found[i]];
        Value *target = value_push_map(targets);
        VEC_RESERVE(target->arena, target->members, KEYS_OF_A_TARGET);
        value_set_text(target, "id", enemy->id);
        value_set_text(target, "name", enemy->name);
        value_set_bool(target, "ghost", enemy->ghost);
        // Rounded up to a tenth, so that a man shown at the edge of a band is within it.
        value_set_hundredths(target, "range",
                             (distance(figure->spot.at, enemy->spot.at) + 9) / 10 * 10);
        value_set_text(target, "direction", compass_word(bearing(figure->spot.at, enemy->spot.at)));

        Shot shot = {figure, enemy, .nearby = senses_things_by(&senses, enemy),
                     .memo = &roster->odds, .line = &(LineMemo){0}};
        int chance = add_odds(roster, shot, target);
        prospects.nearest = i == 0 ? enemy : prospects.nearest;
        if (chance > prospects.chance) {
            prospects.best = enemy;
            prospects.chance = chance;
            prospects.aim_helps = value_get_text(target, "aimed") != NULL;
        }
        allow_for_rounds(gun, target);
    }
    arena_reset(roster->scratch);
    return prospects;
}
