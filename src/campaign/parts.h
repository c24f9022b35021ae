// What the parts of a campaign share.
#pragma once

#include "campaign/campaign.h"

enum {
    MOST_TALLIED = 1000000
};

// From the id of each serving character to his place.
Index campaign_index(const Campaign *campaign);
// NULL if there is none. The second looks among the serving and the fallen.
Character *character_among(const CharacterList *list, const char *id);
Character *campaign_find(const Campaign *campaign, const char *id);
// The id of the first to hold his card.
const char *character_card(const Character *character);
// The roster's careers, if this game is played under the rules that they belong to, or NULL.
const Careers *campaign_careers(const Campaign *campaign, const Game *game);
// What the game did to each character in it, as far as the game alone tells.
ServiceList campaign_services(const Campaign *campaign, const Game *game);
// The open game that he is in, or NULL.
const Engagement *campaign_posting(const Campaign *campaign, const Character *character);
// Skills or wounds, for people to read: "cool, lame leg". `words` may be NULL.
const char *campaign_words(Arena *arena, const char *const *words, unsigned bits);
TextList campaign_stock_names(Arena *arena);
// Deals a card, and notes it in the game's entry as "PURPOSE for WHOM: CARD".
Card campaign_draw(Chance *chance, Engagement *engagement, Deck *deck, Reason reason);

// For each figure, whether the scenario's goals or victory conditions speak of it by name.
bool *casting_named_parts(Arena *arena, const Game *scenario);
// `cast` has a character, or NULL, for each figure. All but the named parts take their characters'
// ids.
void casting_apply(const Campaign *campaign, Game *scenario, const Character *const *cast,
                   const bool *named);

// How a game's news goes on from a name. unfold_recall reads these back.
#define NEWS_OF_DEATH " is dead."
#define NEWS_OF_INVALID " is invalided home."
#define NEWS_OF_WOUNDS " is wounded: "
#define NEWS_OF_ABSENCE " is no longer on the roster, and is passed over."
#define NEWS_OF_HEIR " The card goes to %s."

// Gives an entry that has only news its services, from the ending that fits the news and the
// roster best. False if none fits.
bool unfold_recall(const Campaign *campaign, Engagement *entry, const Ending *ending);

// Whoever was passed over is marked so in `next`, the services that will replace the entry's.
// Returns those of the men who are back on the roster beside their heirs.
ServiceList unfold(Campaign *campaign, Engagement *entry, bool is_latest, ServiceList *next);
// Those of them who still serve get their cards and their places back.
void unfold_return_cards(Campaign *campaign, const ServiceList *revived);
