// Finding what a run of words names.
#include <string.h>

#include "base/text.h"
#include "parser.h"

enum {
    LONG_NAME = 6, // from this length, two slips are still near enough
    MOST_TOKENS = 2 * LONGEST_NAME,
};

const char *name_kind_noun(NameKind kind)
{
    static const char *const nouns[] = {"figure", "figure", "weapon", "thing", "place"};
    return nouns[kind];
}

// A name may run on over the full stop of "Dr." or the comma before "Jr".
static bool may_be_in_name(const Token *token)
{
    if (token->kind != TOKEN_SIGN) {
        return token->kind != TOKEN_END;
    }
    return token->key[0] != '\0' || strchr(".,&-", token->text[0]);
}

// keys[n] is the key of the next n + 1 tokens, or NULL if the last of them adds nothing.
static int keys_ahead(const Parser *parser, int most_words, const char **keys)
{
    const char *key = NULL;
    int count = 0;
    for (; count < MOST_TOKENS && most_words > 0 && may_be_in_name(peek(parser, count)); count++) {
        const char *word = peek(parser, count)->key;
        if (*word == '\0' && count == 0) {
            break;
        }
        if (*word != '\0' && key) {
            Buffer longer = {.arena = parser->scratch};
            buffer_add(&longer, key);
            buffer_add_char(&longer, ' ');
            buffer_add(&longer, word);
            word = buffer_text(&longer);
        }
        most_words -= *word != '\0';
        key = *word != '\0' ? word : key;
        keys[count] = *word != '\0' ? key : NULL;
    }
    return count;
}

// An id with no word after it needs no table.
static int most_words_in(const Parser *parser, unsigned kinds, Name by_id)
{
    int most = 0;
    for (NameKind kind = 0;
         kind < NAME_KINDS && (by_id.length == 0 || may_be_in_name(peek(parser, 1))); kind++) {
        most = kinds & KIND(kind) ? max_int(most, lexicon_most_words(parser->lexicon, kind)) : most;
    }
    return most;
}

Name id_ahead(const Parser *parser, unsigned kinds)
{
    for (NameKind kind = 0; kind < NAME_KINDS; kind++) {
        const char *id =
            kinds & KIND(kind) ? lexicon_id(parser->lexicon, kind, peek(parser, 0)->text) : NULL;
        if (id) {
            return (Name){1, kind, {id, RANK_ID, 1, {id}}};
        }
    }
    return (Name){0};
}

static Name best_claim(const Parser *parser, unsigned kinds, const char *key, int length)
{
    Name best = {0};
    for (NameKind kind = 0; kind < NAME_KINDS; kind++) {
        const Bearers *found = kinds & KIND(kind) ? lexicon_find(parser->lexicon, kind, key) : NULL;
        if (!found) {
            continue;
        }

        Bearers *held = &best.bearers;
        if (best.length == 0 || found->rank < held->rank) {
            best = (Name){length, kind, *found};
        } else if (found->rank == held->rank && best.kind != NAME_WEAPON) {
            for (int i = 0; i < found->count && held->count + i < BEARERS_KEPT; i++) {
                held->ids[held->count + i] = found->ids[i];
            }
            held->count += found->count;
        }
    }
    return best;
}

// "Marshal Cole" is two parts of "Marshal Harlan Cole".
static Name with_further_part(const Parser *parser, Name name)
{
    const Token *next = peek(parser, name.length);
    const Bearers *found = name.bearers.rank == RANK_PART && next->kind == TOKEN_WORD
                               ? lexicon_find(parser->lexicon, name.kind, next->key)
                               : NULL;
    for (int i = 0; found && found->count == 1 && i < min_int(name.bearers.count, BEARERS_KEPT);
         i++) {
        if (str_equal(name.bearers.ids[i], found->ids[0])) {
            return (Name){name.length + 1, name.kind, *found};
        }
    }
    return name;
}

static bool is_body_part(const Token *token)
{
    const Phrase *phrase = vocabulary_phrases(WORDS_REFUSED, token->key);
    return (phrase && str_equal(phrase->meaning, "no-aim-point")) ||
           (token->is_reworded && str_equal(token->key, "at"));
}

Name name_ahead(const Parser *parser, unsigned kinds)
{
    if (!spend(parser, NAME_WORK)) {
        return (Name){0};
    }
    Name by_id = id_ahead(parser, kinds);
    const char *keys[MOST_TOKENS];
    for (int length = keys_ahead(parser, most_words_in(parser, kinds, by_id), keys);
         length > by_id.length; length--) {
        if (keys[length - 1]) {
            const char *key = keys[length - 1];
            Name name = best_claim(parser, kinds, key, length);
            // "Dell Rudd's"
            if (name.length == 0 && length > 1 && str_ends(peek(parser, length - 1)->text, "'s")) {
                name = best_claim(parser, kinds, str_slice(parser->scratch, key, strlen(key) - 1),
                                  length);
            }
            if (name.length > 0) {
                return with_further_part(parser, name);
            }
        }
    }

    // "Pete's", "petes head"
    const Token *word = peek(parser, 0);
    if (by_id.length == 0 && kinds != 0 &&
        (str_ends(word->text, "'s") ||
         (str_ends(word->key, "s") && is_body_part(peek(parser, 1))))) {
        const char *owner = str_slice(parser->scratch, word->key, strlen(word->key) - 1);
        return best_claim(parser, kinds, owner, 1);
    }
    return by_id;
}

// "colt" is plain enough from a man who has only one kind.
static void narrow_to_own_weapons(const Parser *parser, Bearers *bearers)
{
    Bearers own = {0};
    for (int i = 0; i < min_int(bearers->count, BEARERS_KEPT); i++) {
        if (parser->figure && figure_find_weapon(parser->figure, bearers->ids[i]) >= 0) {
            own.ids[own.count++] = bearers->ids[i];
        }
    }
    if (own.count > 0) {
        *bearers = own;
    }
}

// "the cart" is the one just named, or else the one that bears the name of his side.
static void narrow_to_own_side(const Parser *parser, Bearers *bearers)
{
    const char *side = parser->view->side;
    bool is_his =
        longest_phrase(parser, -1, WORDS("their", "enemy", "enemys", "other", "far"), NULL) == 0;
    for (int i = 0; side && is_his && bearers->count == 2 && i < 2; i++) {
        bool was_named = str_equal(bearers->ids[i], parser->ground.id);
        bool is_fresh =
            !str_equal(bearers->ids[!i], parser->ground.id) || phrase_length(parser, -1, "our") > 0;
        if ((was_named && phrase_length(parser, -1, "the") > 0) ||
            (is_fresh && str_starts(bearers->ids[i], side) &&
             !str_starts(bearers->ids[!i], side))) {
            *bearers = (Bearers){.count = 1, .ids = {bearers->ids[i]}};
        }
    }
}

bool take_name(Parser *parser, Name name, const char **id)
{
    Bearers *bearers = &name.bearers;
    if (name.kind == NAME_WEAPON) {
        narrow_to_own_weapons(parser, bearers);
    } else if (name.kind == NAME_PLACE) {
        narrow_to_own_side(parser, bearers);
    }
    if (bearers->count == 1) {
        *id = bearers->ids[0];
        parser->at += name.length;
        return true;
    }

    TextList ids = {0};
    for (int i = 0; i < min_int(bearers->count, BEARERS_KEPT); i++) {
        VEC_PUSH(parser->scratch, ids, bearers->ids[i]);
    }
    if (bearers->count > BEARERS_KEPT) {
        VEC_PUSH(parser->scratch, ids, "others");
    }
    return fail(parser, "%s could mean %s; write the id of the one that you mean",
                quote_ahead(parser, name.length), str_join(parser->scratch, &ids, ", ", " or "));
}

bool take_target(Parser *parser, Name name, Target *target)
{
    static const TargetKind kinds[] = {
        TARGET_FIGURE, TARGET_FIGURE, TARGET_NONE, TARGET_THING, TARGET_PLACE,
    };
    target->kind = kinds[name.kind];
    if (!take_name(parser, name, &target->id)) {
        return false;
    }

    const Figure *named =
        target->kind == TARGET_FIGURE ? view_figure(parser->view, target->id) : NULL;
    if (named && (parser->figure && parser->figure->id
                      ? view_are_enemies(parser->view, parser->figure, named)
                      : !str_equal(named->side, parser->view->side))) {
        parser->quarry = *target;
    }
    return true;
}

const char *suggest_name(const Parser *parser, unsigned kinds)
{
    const char *keys[MOST_TOKENS];
    int count = may_be_slip(parser) ? min_int(keys_ahead(parser, 3, keys), 3) : 0;

    for (int i = 0; i < count && keys[i]; i++) {
        const Bearers *closest = NULL;
        int slips = text_width(keys[i]) >= LONG_NAME ? 3 : 2;
        for (NameKind kind = 0; kind < NAME_KINDS; kind++) {
            const Bearers *found =
                kinds & KIND(kind) ? lexicon_closest(parser->lexicon, kind, keys[i], &slips) : NULL;
            closest = found ? found : closest;
        }
        if (closest) {
            return closest->count == 1 ? closest->ids[0] : closest->key;
        }
    }
    return NULL;
}

const char *suggest_whole_name(const Parser *parser)
{
    const char *key =
        str_format(parser->scratch, "%s %s", peek(parser, -1)->key, peek(parser, 0)->key);
    const Bearers *closest = NULL;
    int slips = 2;
    for (NameKind kind = NAME_FIGURE; parser->suggests && kind < NAME_KINDS; kind++) {
        const Bearers *found = lexicon_closest(parser->lexicon, kind, key, &slips);
        closest = found ? found : closest;
    }
    return closest && closest->count == 1 && strchr(closest->key, ' ') ? closest->ids[0] : NULL;
}
