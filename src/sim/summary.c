// From totals to rates, intervals and lengths.
#include <math.h>
#include <stdlib.h>

#include "sim/totals.h"

enum {
    WHOLE = 100 * 100
};

Estimate estimate_share(int64_t count, int64_t out_of)
{
    const double z = 1.959964;
    double n = (double)out_of;
    double share = (double)count / n;
    double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
    double reach = z * sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);

    return (Estimate){
        .rate = (int)divide_rounded(count * WHOLE, out_of),
        .low = (int)lround((centre - reach) * WHOLE),
        .high = (int)lround((centre + reach) * WHOLE),
    };
}

static void set_mean(Value *map, const char *key, int64_t sum, int64_t count)
{
    value_set(map, key,
              count > 0 ? value_hundredths(map->arena, divide_rounded(sum * 100, count)) : NULL);
}

static void set_percent(Value *map, const char *key, int64_t count, int64_t out_of)
{
    set_mean(map, key, count * 100, out_of);
}

static void set_unless_zero(Value *map, const char *key, int number)
{
    value_set(map, key, number != 0 ? value_number(map->arena, number) : NULL);
}

static void set_share(Value *map, Share share, int games)
{
    Estimate estimate = estimate_share(share.games, games);

    value_set_number(map, "games", share.games);
    value_set_hundredths(map, "percent", estimate.rate);
    value_set_hundredths(map, "low", estimate.low);
    value_set_hundredths(map, "high", estimate.high);
    set_unless_zero(map, "example", share.first);
}

static const Side *side_of(const Totals *totals, int outcome)
{
    return outcome < totals_drawn(totals) ? &totals->start->sides.items[outcome] : NULL;
}

// With its allies, since their wins are counted as its own.
static const char *party_name(const Totals *totals, Arena *arena, const Side *side)
{
    TextList names = {0};
    VEC_PUSH(arena, names, side->name);
    for (int i = (int)(side - totals->start->sides.items); i < totals->start->sides.count; i++) {
        if (side->allied >> i & 1U) {
            VEC_PUSH(arena, names, totals->start->sides.items[i].name);
        }
    }
    return str_join(arena, &names, ", ", " and ");
}

// A neutral side, or the ally of an earlier one, is listed only if it ever wins.
static void add_outcomes(Value *summary, const Totals *totals)
{
    Value *wins = value_set_map(summary, "wins");
    value_set_number(summary, "draws", totals->outcomes.items[totals_drawn(totals)].share.games);
    value_set_number(summary, "unfinished",
                     totals->outcomes.items[totals_unfinished(totals)].share.games);

    Value *outcomes = value_set_list(summary, "outcomes");
    for (int i = 0; i < totals->outcomes.count; i++) {
        const Side *side = side_of(totals, i);
        Share share = totals->outcomes.items[i].share;
        bool drawn = i == totals_drawn(totals);
        if (side && (side->neutral || (side->allied & ((1U << i) - 1))) && share.games == 0) {
            continue;
        }

        Value *map = value_push_map(outcomes);
        value_set_text(map, "kind", side ? "win" : drawn ? "draw" : "unfinished");
        value_set_text(map, "side", side ? side->id : NULL);
        value_set_text(map, "name",
                       side    ? party_name(totals, summary->arena, side)
                       : drawn ? "Nobody"
                               : "Unfinished");
        set_share(map, share, totals->games);
        if (side) {
            value_set_number(wins, side->id, share.games);
        }
    }
}

static int compare_endings(const void *left, const void *right)
{
    const Share *a = &((const Ending *)left)->share;
    const Share *b = &((const Ending *)right)->share;

    return a->games != b->games ? b->games - a->games : a->first - b->first;
}

static void add_endings(Value *summary, const Totals *totals)
{
    Value *list = value_set_list(summary, "endings");
    Totals sorted = *totals;
    if (sorted.endings.count == 0) {
        return;
    }

    VEC_DETACH(summary->arena, sorted.endings);
    qsort(sorted.endings.items, (size_t)sorted.endings.count, sizeof(Ending), compare_endings);
    FOR_EACH (const Ending, ending, sorted.endings) {
        const Side *side = side_of(totals, ending->outcome);
        Value *map = value_push_map(list);
        value_set_text(map, "side", side ? side->id : NULL);
        value_set_text(map, "name", side ? party_name(totals, summary->arena, side) : "Nobody");
        value_set_text(map, "reason", ending->reason);
        value_set_text(map, "text", ending->text);
        set_share(map, ending->share, totals->games);
    }
}

// The least number that this share of the games do not exceed; 0 if there are none.
static int percentile(const Counts *counts, int64_t games, int percent)
{
    int64_t so_far = 0;
    int number = 0;

    while (so_far * 100 < games * percent) {
        so_far += counts->items[++number];
    }
    return number;
}

// Returns how many games were counted.
static int64_t set_spread(Value *map, const Counts *counts)
{
    Value *list = value_list(map->arena);
    int64_t games = 0;
    int64_t sum = 0;
    for (int number = 1; number < counts->count; number++) {
        games += counts->items[number];
        sum += counts->items[number] * number;
        value_push(list, value_number(map->arena, counts->items[number]));
    }

    set_mean(map, "mean", sum, games);
    set_unless_zero(map, "median", percentile(counts, games, 50));
    set_unless_zero(map, "p90", percentile(counts, games, 90));
    value_set(map, "counts", list);
    return games;
}

static void add_length(Value *summary, const Totals *totals)
{
    Counts lengths = {0};
    for (int turns = 0; turns <= totals->longest.turns; turns++) {
        int64_t *games = VEC_ADD(summary->arena, lengths);
        for (int i = 0; i < totals_unfinished(totals); i++) {
            const Counts *own = &totals->outcomes.items[i].lengths;
            *games += turns < own->count ? own->items[turns] : 0;
        }
    }

    Value *map = value_set_map(summary, "length");
    set_spread(map, &lengths);
    set_unless_zero(map, "shortest", totals->shortest.turns);
    set_unless_zero(map, "shortest_game", totals->shortest.game);
    set_unless_zero(map, "longest", totals->longest.turns);
    set_unless_zero(map, "longest_game", totals->longest.game);

    Value *mails = value_set_map(summary, "mails");
    value_set_number(mails, "games", set_spread(mails, &totals->mails));
}

// The keys that say what a condition asks, as its file has them.
static const char *condition_text(Arena *arena, const Victory *victory)
{
    TextList parts = {0};
    const char *const *untold = WORDS("side", "text", "public", "met", "held");
    const Value *keys = schema_to_value(arena, &victory_schema, victory);
    FOR_EACH (const Member, member, keys->members) {
        const Value *value = member->value;
        bool is_given =
            value->type == VALUE_LIST
                ? value->members.count > 0
                : value->type == VALUE_TEXT || (value->type != VALUE_NULL && value->number != 0);
        if (is_given && str_index(untold, member->key) < 0) {
            VEC_PUSH(arena, parts,
                     str_format(arena, "%s: %s", member->key,
                                str_replace(arena, json_line(arena, value), "\"", "")));
        }
    }
    return str_join(arena, &parts, ", ", ", ");
}

static void add_happening(Value *list, const char *side, const char *text, int count, int games)
{
    Value *map = value_push_map(list);
    value_set_text(map, "side", side);
    value_set_text(map, "text", text);
    value_set_number(map, "games", count);
    set_percent(map, "percent", count, games);
}

static void add_plot(Value *summary, const Totals *totals)
{
    const Game *start = totals->start;
    Value *conditions = value_set_list(summary, "conditions");
    Value *events = value_set_list(summary, "events");
    Value *points = value_set_list(summary, "points");
    bool has_points = false;

    for (int i = 0; i < start->victory.count; i++) {
        const Victory *victory = &start->victory.items[i];
        add_happening(conditions, victory->side, condition_text(summary->arena, victory),
                      totals->met[i], totals->games);
        has_points |= victory->points != 0;
    }
    for (int i = 0; i < start->cues.count; i++) {
        const Cue *cue = &start->cues.items[i];
        add_happening(events, cue->side, cue->when, totals->fired[i], totals->games);
    }

    int finished = totals->games - totals->outcomes.items[totals_unfinished(totals)].share.games;
    for (int i = 0; has_points && i < start->sides.count; i++) {
        if (!start->sides.items[i].neutral || totals->points[i] != 0) {
            Value *map = value_push_map(points);
            value_set_text(map, "side", start->sides.items[i].id);
            set_mean(map, "mean", totals->points[i], finished);
            value_set_number(map, "shared_wins", totals->shared[i]);
        }
    }
}

static void add_pilots(Value *summary, const Game *start, const Trial *trial)
{
    Value *computer = value_set_list(summary, "computer");
    Value *form = value_set_list(summary, "form");
    for (int i = 0; i < start->sides.count; i++) {
        if (trial->pilots[i] != PILOT_STANDING) {
            value_push(trial->pilots[i] == PILOT_FORM ? form : computer,
                       value_text(summary->arena, start->sides.items[i].id));
        }
    }
    set_unless_zero(summary, "playouts", computer->members.count > 0 ? trial->playouts : 0);
}

static void add_figure(Value *list, const Figure *figure, const Fate *fate, int games)
{
    Value *map = value_push_map(list);
    int64_t standing = fate->ended[FIGURE_ACTIVE] + fate->ended[FIGURE_DOWN];

    value_set_text(map, "id", figure->id);
    value_set_text(map, "name", figure->name);
    value_set_text(map, "side", figure->side);
    set_percent(map, "survival", games - fate->ended[FIGURE_KILLED], games);
    set_percent(map, "in_fight", standing, games);
    value_set_number(map, "kills", fate->kills);
    set_mean(map, "kills_a_game", fate->kills, games);
    value_set_number(map, "shots", fate->shots);
    set_mean(map, "shots_a_game", fate->shots, games);
    value_set_number(map, "hits", fate->hits);
    set_percent(map, "hit_rate", fate->hits, fate->shots);

    Value *ended = value_set_map(map, "ended");
    for (int status = 0; status < STATUSES; status++) {
        value_set_number(ended, figure_status_words[status], fate->ended[status]);
    }
}

Value *totals_to_value(Arena *arena, const Totals *totals, const Trial *trial)
{
    const Game *start = totals->start;
    Value *summary = value_map(arena);

    value_set_text(summary, "scenario", start->name);
    value_set_text(summary, "title", start->title ? start->title : start->name);
    value_set_text(summary, "rules", start->setting.system->name);
    value_set_text(summary, "seed", trial->seed);
    value_set_number(summary, "max_turns", trial->most_turns);
    add_pilots(summary, start, trial);
    value_set_number(summary, "games", totals->games);
    value_set_number(summary, "turns", totals->turns);
    add_outcomes(summary, totals);
    add_endings(summary, totals);
    add_length(summary, totals);
    add_plot(summary, totals);

    Value *figures = value_set_list(summary, "figures");
    for (int i = 0; i < start->figures.count; i++) {
        add_figure(figures, &start->figures.items[i], &totals->fates[i], totals->games);
    }
    return summary;
}
