#include "audit.h"

#include <stdlib.h>

#include "store/disk.h"

enum {
    MOST_SIDES = 1000000
};

typedef struct {
    Arena *arena;
    Chance *chance;
    Diagnostics *diags;
    VEC(Deck) decks;
    Index drawn; // by draw_key
    TextList event_kinds;
} Retracing;

static bool object(const Retracing *retracing, Mark mark, const char *what)
{
    diag_error(retracing->diags, mark, "%s; restore this turn's folder from a copy", what);
    return false;
}

// 0 unless it is from 1 to `most`.
static int number_in(const Node *node, int most)
{
    long number = node && node->text ? strtol(node->text, NULL, 10) : 0;

    return number <= most && number > 0 ? (int)number : 0;
}

static int list_length(const Node *list)
{
    return list && list->type == NODE_LIST ? list->count : 0;
}

static Deck *deck_named(const Retracing *retracing, const char *name)
{
    FOR_EACH (Deck, deck, retracing->decks) {
        if (str_equal(deck->name, name)) {
            return deck;
        }
    }
    return NULL;
}

static void shuffle(Retracing *retracing, const char *name, const Node *listed)
{
    int count = list_length(listed);
    Card *cards = NEW_ARRAY(retracing->arena, Card, count + 1);
    Deck *deck = deck_named(retracing, name);

    for (int i = 0; i < count; i++) {
        cards[i].spelling = listed->items[i]->text ? listed->items[i]->text : "";
    }
    deck = deck ? deck : VEC_ADD(retracing->arena, retracing->decks);
    *deck = chance_shuffle(retracing->chance, name, cards, count);
}

static const char *draw_key(Arena *arena, const Node *entry)
{
    const char *draw = node_get_text(entry, "draw");
    const char *purpose = node_get_text(entry, "purpose");

    return str_format(arena, "%s %s", draw ? draw : "", purpose ? purpose : "");
}

static bool draw(Retracing *retracing, const Node *entry)
{
    Chance *chance = retracing->chance;
    Reason reason = {node_get_text(entry, "figure"), node_get_text(entry, "purpose")};
    Deck *deck = deck_named(retracing, node_get_text(entry, "deck"));
    int sides = number_in(node_get(entry, "sides"), MOST_SIDES);

    if (reason.purpose && deck && deck->cards.count > 0) {
        chance_deal(chance, deck, reason);
    } else if (reason.purpose && sides > 0) {
        chance_roll(chance, sides, reason);
    } else {
        return object(retracing, entry->mark, "this is no card or die that could be drawn");
    }

    chance_result(chance, node_get_text(entry, "result"));
    index_add(retracing->arena, &retracing->drawn, draw_key(retracing->arena, entry), 0);

    int count = chance->draws.count;
    return (number_in(node_get(entry, "n"), count) == count &&
            str_equal(chance->draws.items[count - 1].spelling, node_get_text(entry, "draw"))) ||
           object(retracing, entry->mark, "this is not the draw that the key gives");
}

static bool deal(Retracing *retracing, const Node *entries)
{
    for (int i = 0; i < list_length(entries); i++) {
        const Node *entry = entries->items[i];
        const char *deck = node_get_text(entry, "shuffle");
        if (deck) {
            shuffle(retracing, deck, node_get(entry, "cards"));
        } else if (!draw(retracing, entry)) {
            return false;
        }
    }
    return true;
}

static bool check_event(Retracing *retracing, const Node *event, Mark mark)
{
    const Node *draws = node_get(event, "draws");
    const char *kind = node_get_text(event, "kind");
    if (!kind || number_in(node_get(event, "number"), mark.line) != mark.line) {
        return object(retracing, mark, "an event is missing or damaged here");
    }

    VEC_PUSH(retracing->arena, retracing->event_kinds, str_copy(retracing->arena, kind));
    for (int i = 0; i < list_length(draws); i++) {
        if (number_in(draws->items[i], retracing->chance->draws.count) == 0) {
            return object(retracing, mark, "this event used a draw that the log of draws lacks");
        }
    }
    return true;
}

static bool check_events(Retracing *retracing, const Source *log)
{
    TextList lines = str_split(retracing->arena, log->text, '\n');
    Arena *scratch = arena_new();
    bool sound = true;

    lines.count -= *lines.items[lines.count - 1] == '\0';
    for (int i = 0; i < lines.count && sound; i++) {
        Source line = {log->name, lines.items[i]};
        sound = check_event(retracing, node_parse(scratch, &line, diag_ignored(scratch)),
                            (Mark){log, i + 1});
        arena_reset(scratch);
    }
    arena_free(scratch);
    return sound;
}

// The audit file repeats the events that drew blood, with their draws, under numbers of its own.
static void check_history(const Retracing *retracing, const Node *history)
{
    const TextList *kinds = &retracing->event_kinds;
    int next = 0;

    for (int i = 0; i < list_length(history); i++) {
        const Node *event = node_get(history->items[i], "event");
        const Node *draws = node_get(event, "draws");
        while (next < kinds->count &&
               !str_equal(kinds->items[next], node_get_text(event, "kind"))) {
            next++;
        }

        bool agrees = next++ < kinds->count;
        for (int d = 0; d < list_length(draws); d++) {
            agrees &=
                index_find(&retracing->drawn, draw_key(retracing->arena, draws->items[d])) >= 0;
        }
        if (!agrees) {
            object(retracing, history->items[i]->mark,
                   "the logs do not hold this event as it is here");
            return;
        }
    }
}

void retrace_draws(Chance *chance, const TurnLogs *logs, Diagnostics *diags)
{
    Retracing retracing = {chance->arena, chance, diags};
    const Node *audit = node_parse(chance->arena, &logs->audit, diags);
    const Node *entries = node_get(node_get(audit, "deal"), "chance");

    if (audit && !entries) {
        object(&retracing, audit->mark, "this lists no draws");
    } else if (audit && deal(&retracing, entries) && check_events(&retracing, &logs->events)) {
        check_history(&retracing, node_get(audit, "history"));
    }
}
