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
    return read->seams.is_prose || read->rewordings > 0 || read->has_asides ||
           !strchr(typed->line, ':') || read->tokens.count != typed->tokens.count;
}

bool audit_orders(Parser *typed, const Parser *read, const OrderLines *parts)
{
    if (!read->figure || !is_prose(typed, read) || !may_hold_colour(typed)) {
        return true;
    }
    typed->figure = read->figure;
    typed->lexicon->work_limit += spend(typed, 0) ? ORDER_WORK : 0;
    for (; !at_end(typed); typed->at++) {
        if (!was_passed_over(peek(typed, 0), read) &&
            !(check_telltale(typed, parts) && check_name_is_used(typed, parts))) {
            return false;
        }
    }
    return true;
}
