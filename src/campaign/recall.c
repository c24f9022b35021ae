// Working out what a fold did, from its news and the endings that the game has had.
#include "parts.h"

typedef struct {
    const Campaign *campaign;
    const Engagement *entry;
    ServiceList services;
    bool contradicts; // the winner, or who fell
    int doubts;       // what an edit of the roster could explain
} Recall;

// The rest of the line that starts with either of his names and then these words, or NULL.
static const char *news_of(const Recall *recall, const Figure *figure, const char *words)
{
    const Character *character = campaign_find(recall->campaign, figure->character);
    const char *names[] = {figure->name, character ? character->name : figure->name};
    FOR_EACH (const char *const, line, recall->entry->news) {
        for (int i = 0; i < COUNT_OF(names); i++) {
            if (str_starts(*line, names[i]) && str_starts(*line + strlen(names[i]), words)) {
                return *line + strlen(names[i]) + strlen(words);
            }
        }
    }
    return NULL;
}

static unsigned wounds_in_news(const Recall *recall, const Figure *figure)
{
    Arena *arena = recall->campaign->arena;
    const Careers *careers = recall->campaign->system->careers;
    const char *rest = careers ? news_of(recall, figure, NEWS_OF_WOUNDS) : NULL;
    const char *listed =
        rest ? str_format(arena, ", %s", str_replace(arena, rest, ".", ",")) : NULL;
    unsigned wounds = 0;
    for (int i = 0; listed && careers->wounds[i]; i++) {
        const char *words = campaign_words(arena, careers->wounds, 1U << i);
        wounds |= strstr(listed, str_format(arena, ", %s,", words)) ? 1U << i : 0;
    }
    return wounds;
}

// Where he stood among the recruits is not known, so he would go back at their head.
static void recall_heir(const Recall *recall, const Character *fallen, const char *news,
                        Service *service)
{
    const Campaign *campaign = recall->campaign;
    const CharacterList *lists[] = {&campaign->characters, &campaign->honour};
    TextList stock = campaign_stock_names(campaign->arena);
    for (int i = 0; i < COUNT_OF(lists); i++) {
        FOR_EACH (const Character, heir, *lists[i]) {
            if (str_equal(heir->card, character_card(fallen)) &&
                ((i == 0 && heir != fallen) ||
                 str_equal(news, str_format(campaign->arena, NEWS_OF_HEIR, heir->name)))) {
                service->heir = heir->id;
                service->recruit = !text_list_has(&stock, heir->name);
                service->recruit_side = heir->side;
            }
        }
    }
}

static void recall_service(Recall *recall, const Figure *figure, Service *service)
{
    const Careers *careers = recall->campaign->system->careers;
    const Character *character = campaign_find(recall->campaign, service->id);
    const char *death = news_of(recall, figure, NEWS_OF_DEATH);
    const char *retirement = death ? death : news_of(recall, figure, NEWS_OF_INVALID);
    service->passed_over = !character || news_of(recall, figure, NEWS_OF_ABSENCE);
    if (service->passed_over) {
        return;
    }

    unsigned fresh = wounds_in_news(recall, figure);
    service->old_wounds = careers ? character->career.wounds & careers->permanent & ~fresh : 0;
    recall->contradicts |= service->fate != (death        ? FATE_KILLED
                                             : retirement ? FATE_INVALIDED
                                                          : FATE_SERVING);
    recall->doubts += fresh != (service->wounds & ~service->old_wounds);
    recall->doubts += character->kills < service->kills ||
                      (character->battles == 1 && character->kills != service->kills);
    if (retirement) {
        recall_heir(recall, character, retirement, service);
    }
}

static Recall recall_ending(const Campaign *campaign, const Engagement *entry, const Game *game)
{
    Recall recall = {campaign, entry, campaign_services(campaign, game),
                     .contradicts =
                         !str_equal(entry->winner, game_winners_text(game->arena, game))};
    int next = 0;
    FOR_EACH (const Figure, figure, game->figures) {
        if (next < recall.services.count &&
            str_equal(figure->character, recall.services.items[next].id)) {
            recall_service(&recall, figure, &recall.services.items[next++]);
        }
    }
    return recall;
}

bool unfold_recall(const Campaign *campaign, Engagement *entry, const Ending *ending)
{
    Recall best = {.contradicts = true};
    FOR_EACH (const Game *const, game, ending->had) {
        Recall other = recall_ending(campaign, entry, *game);
        if (!other.contradicts && (best.contradicts || other.doubts < best.doubts)) {
            best = other;
        }
    }
    entry->services = best.services;
    return !best.contradicts;
}
