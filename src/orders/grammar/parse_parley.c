// The lines that offer, accept and break a truce.
#include "../review.h"
#include "parser.h"

static const char *const parley_words[] = {"", "offer", "accept", "break", NULL};

const char *parley_word(Parley parley)
{
    return parley_words[parley];
}

// By its own name, or by that of a player or a known figure.
static const Side *side_named(Parser *parser)
{
    const View *view = parser->view;
    Buffer key = {.arena = parser->scratch};
    for (int ahead = 0; peek(parser, ahead)->kind != TOKEN_END; ahead++) {
        buffer_format(&key, "%s ", peek(parser, ahead)->key);
    }
    for (int skipped = 0; skipped < 2; skipped++) {
        const char *words = name_key(parser->scratch, buffer_text(&key));
        words += skipped && str_starts(words, "the ") ? strlen("the ") : 0;
        Speech speech;
        if (find_listener(parser, words, &speech) && speech.audience != SAY_TO_ALL) {
            const SeenPlayer *player = view_player(view, speech.to);
            return view_side(view, speech.audience == SAY_TO_SIDE ? speech.to
                                   : player                       ? player->side
                                                                  : NULL);
        }
    }
    Name name = name_ahead(parser, KIND(NAME_FIGURE));
    bool is_figure = name.bearers.count == 1 && peek(parser, name.length)->kind == TOKEN_END;
    return is_figure ? view_side(view, view_figure(view, name.bearers.ids[0])->side) : NULL;
}

static bool may_treat_with(const View *view, const Side *own, const Side *other)
{
    return own && other && own != other && !other->neutral &&
           !(own->allied >> (other - view->sides.items) & 1U);
}

// The sides that the line could be for, with none named.
static TextList likely_sides(const Parser *parser, const Side *own, Parley parley)
{
    if (own && parley != PARLEY_OFFER) {
        return parley == PARLEY_ACCEPT ? own->offers_from : own->truces;
    }
    TextList ids = {0};
    FOR_EACH (const Side, side, parser->view->sides) {
        if (may_treat_with(parser->view, own, side)) {
            VEC_PUSH(parser->scratch, ids, side->id);
        }
    }
    return ids;
}

bool parse_parley(Parser *parser, Wording opening, Speech *speech)
{
    const View *view = parser->view;
    const Side *own = view->side ? view_side(view, view->side) : NULL;
    rephrase(parser, opening);
    Parley parley = (Parley)str_index(parley_words, peek(parser, 0)->key);
    parser->at++;
    accept_any(parser, WORDS("to", "with", "from", ":"));

    TextList likely = likely_sides(parser, own, parley);
    const Side *other = !at_end(parser)     ? side_named(parser)
                        : likely.count == 1 ? view_side(view, likely.items[0])
                                            : NULL;
    if (!may_treat_with(view, own, other)) {
        likely = likely_sides(parser, own, PARLEY_OFFER);
        return refuse_with(parser, likely.count > 0 ? "truce-with" : "no-truce", 1,
                           str_join(parser->scratch, &likely, ", ", " or "));
    }
    *speech = (Speech){SAY_TO_SIDE, other->id, "", .parley = parley};
    return true;
}

void parley_review(Arena *arena, const View *view, const Speech *speech, Diagnostics *diags)
{
    const Side *own = view_side(view, view->side);
    bool is_offered = text_list_has(&own->offers_from, speech->to);
    bool can_break = is_offered || text_list_has(&own->truces, speech->to) ||
                     text_list_has(&own->offers_to, speech->to);
    if (speech->parley == PARLEY_ACCEPT ? !is_offered
                                        : speech->parley == PARLEY_BREAK && !can_break) {
        Caution caution =
            (Caution){"idle-parley", parley_word(speech->parley), {{"meant", speech->to}}};
        diag_warning(diags, speech->mark, "%s",
                     caution_text(arena, view, &(Figure){.id = "", .name = ""}, NULL, caution));
    }
}
