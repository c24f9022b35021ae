#include "parts.h"

#include "base/bundle.h"

Index campaign_index(const Campaign *campaign)
{
    Index index = {0};
    for (int i = 0; i < campaign->characters.count; i++) {
        index_add(campaign->arena, &index, campaign->characters.items[i].id, i);
    }
    return index;
}

Character *character_among(const CharacterList *list, const char *id)
{
    FOR_EACH (Character, character, *list) {
        if (str_equal(character->id, id)) {
            return character;
        }
    }
    return NULL;
}

Character *campaign_find(const Campaign *campaign, const char *id)
{
    Character *serving = character_among(&campaign->characters, id);
    return serving ? serving : character_among(&campaign->honour, id);
}

const char *character_card(const Character *character)
{
    return character->card ? character->card : character->id;
}

const Careers *campaign_careers(const Campaign *campaign, const Game *game)
{
    return game->setting.system == campaign->system ? campaign->system->careers : NULL;
}

ServiceList campaign_services(const Campaign *campaign, const Game *game)
{
    const Careers *careers = campaign_careers(campaign, game);
    ServiceList services = {0};
    Index listed = {0};
    FOR_EACH (const Figure, figure, game->figures) {
        if (!figure->character || !index_add(campaign->arena, &listed, figure->character, 0)) {
            continue;
        }
        Service service = {.id = figure->character, .kills = min_int(figure->kills, MOST_TALLIED)};
        if (figure->status == FIGURE_KILLED) {
            service.fate = FATE_KILLED;
        } else if (careers) {
            service.points = min_int(1 + service.kills, MOST_TALLIED);
            service.wounds = careers->review(figure).wounds;
            service.fate = service.wounds & careers->disabling ? FATE_INVALIDED : FATE_SERVING;
        }
        VEC_PUSH(campaign->arena, services, service);
    }
    return services;
}

TextList campaign_stock_names(Arena *arena)
{
    return str_split(arena, bundle_source(arena, "templates/campaign/names.txt")->text, '\n');
}

Card campaign_draw(Chance *chance, Engagement *engagement, Deck *deck, Reason reason)
{
    Card card = chance_deal(chance, deck, reason);
    VEC_PUSH(
        chance->arena, engagement->draws,
        str_format(chance->arena, "%s for %s: %s", reason.purpose, reason.figure, card.spelling));
    return card;
}

const Engagement *campaign_posting(const Campaign *campaign, const Character *character)
{
    FOR_EACH (const Engagement, game, campaign->games) {
        if (game->state == ENGAGEMENT_OPEN && text_list_has(&game->cast, character->id)) {
            return game;
        }
    }
    return NULL;
}

const char *campaign_words(Arena *arena, const char *const *words, unsigned bits)
{
    TextList list = {0};
    for (int i = 0; words && words[i]; i++) {
        if (bits >> i & 1U) {
            VEC_PUSH(arena, list, str_replace(arena, words[i], "-", " "));
        }
    }
    return str_join(arena, &list, ", ", ", ");
}
