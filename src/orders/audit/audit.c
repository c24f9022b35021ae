// Going through the words as they were typed.
#include "audit.h"

static bool was_passed_over(const Token *token, const Parser *read)
{
    FOR_EACH (const Token, kept, read->tokens) {
        if (kept->offset <= token->offset && token->offset < kept->end) {
            return false;
        }
    }
    return true;
}

static bool is_prose(const Parser *typed, const Parser *read)
{
    return read->seams.is_prose || read->rewordings > 0 || read->has_asides || !typed->is_formal ||
           read->tokens.count != typed->tokens.count;
}

// Steps are taken as they come, so "but first he reloads" would be done last.
static bool check_sequence(Parser *typed, int start)
{
    bool is_first = phrase_length(typed, 0, "first") > 0 &&
                    longest_phrase(typed, -1, WORDS("but", ".", "though"), NULL) > 0;
    bool is_now = phrase_length(typed, 0, "this turn") > 0;
    for (int back = start - typed->at; (is_first || is_now) && back < 0; back++) {
        if (is_now ? phrase_length(typed, back, "next turn") > 0
                   : verb_ahead(typed, back, NULL) && verb_ahead(typed, 1, NULL)) {
            return refuse(typed, "sequence", 1 + is_now, NULL);
        }
    }
    return true;
}

static bool ends_in_verb(Parser typed)
{
    typed.at--;
    return verb_ahead(&typed, 0, NULL);
}

// In "don't stop to shoot unless he is close", the condition would pass to the step before.
static bool check_condition_has_its_step(Parser *typed, const Parser *read)
{
    const Token *last = peek(typed, -1);
    return longest_phrase(typed, 0, WORDS("if", "unless", "when", "until"), NULL) == 0 ||
           typed->at == 0 || last->kind != TOKEN_WORD || !was_passed_over(last, read) ||
           !ends_in_verb(*typed) || refuse(typed, "lost", 1, NULL);
}

// In "Ned takes Pete and Tom takes Red, two shots apiece", the count is for both.
static bool check_shares(Parser *typed, const OrderLines *parts)
{
    if (slot_length(typed, 0, "apiece") == 0) {
        return true;
    }
    int count = -1;
    FOR_EACH (OrderLine *const, part, *parts) {
        const Step *step = last_step(&(*part)->order.steps);
        if (step && (step->verb->flags & VERB_FIRES)) {
            if (count >= 0 && count != step->number_count) {
                return refuse(typed, "lost", 1, NULL);
            }
            count = step->number_count;
        }
    }
    return true;
}

// In "shoot the nearest, but leave Ike alone", the nearest may be Ike.
static bool check_spared(Parser *typed, const OrderLines *parts)
{
    int length = slot_length(typed, 0, "sparing");
    for (int i = 0; length > 0 && i < parts->count; i++) {
        FOR_EACH (const Step, step, parts->items[i]->order.steps) {
            if (step->verb->action == ACTION_WATCH ||
                ((step->verb->flags & VERB_HOSTILE) && !step->target.id)) {
                return refuse(typed, "negative", length, NULL);
            }
        }
    }
    return true;
}

bool audit_orders(Parser *typed, const Parser *read, const OrderLines *parts)
{
    if (!read->figure || !is_prose(typed, read) || !may_hold_colour(typed)) {
        return true;
    }
    typed->figure = read->figure;
    typed->lexicon->work_limit += spend(typed, 0) ? ORDER_WORK : 0;
    for (int start = typed->at; !at_end(typed); typed->at++) {
        if (!check_shares(typed, parts) || !check_spared(typed, parts)) {
            return false;
        }
        if (!was_passed_over(peek(typed, 0), read) &&
            !(check_sequence(typed, start) && check_condition_has_its_step(typed, read) &&
              check_denial(typed, parts) && check_telltale(typed, parts) &&
              check_name_is_used(typed, parts))) {
            return false;
        }
    }
    return true;
}
