// What a finished game does to the characters who were in it.
#include <glib.h>

#include "base/text.h"
#include "parts.h"

typedef struct {
    Campaign *campaign;
    const Game *game;
    const Careers *careers; // NULL if only names, kills and deaths carry over
    Engagement *entry;
    Chance *chance;
    Index ids;           // of the living and the fallen
    bool is_latest;      // no game has been folded since this one first was
    ServiceList revived; // those whom its former ending retired, if their heirs have served since
} Folding;

static void add_news(Folding *fold, const char *format, ...) PRINTF_LIKE(2, 3);

static void add_news(Folding *fold, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = str_vformat(fold->campaign->arena, format, arguments);
    va_end(arguments);
    VEC_PUSH(fold->campaign->arena, fold->entry->news, text);
}

static int tally(int count, int more)
{
    return min_int(count + min_int(more, MOST_TALLIED), MOST_TALLIED);
}

// NULL if he has them all.
static const char *learn_skill(Folding *fold, Character *character)
{
    Arena *arena = fold->campaign->arena;
    CardList skills = {0};
    for (int i = 0; fold->careers->skills[i]; i++) {
        if (!(character->career.skills >> i & 1U)) {
            VEC_PUSH(arena, skills, (Card){fold->careers->skills[i], i});
        }
    }
    if (skills.count == 0) {
        return NULL;
    }

    Deck deck = chance_shuffle(fold->chance, "skills", skills.items, skills.count);
    Card skill = campaign_draw(fold->chance, fold->entry, &deck, (Reason){character->id, "skill"});
    character->career.skills |= 1U << skill.value;
    return skill.spelling;
}

static void award_points(Folding *fold, Character *character, int points)
{
    const Careers *careers = fold->careers;
    int before = character->points;
    character->points = tally(before, points);
    for (const int *needed = careers->promotions; *needed != 0; needed++) {
        if (before >= *needed || character->points < *needed ||
            !careers->ranks[character->career.rank + 1]) {
            continue;
        }
        const char *rank = careers->ranks[++character->career.rank];
        const char *skill = learn_skill(fold, character);
        add_news(fold, "%s is promoted to %s%s%s.", character->name, rank,
                 skill ? ", with the skill " : "", skill ? skill : "");
    }
}

// Once a later game has been folded, only what never heals is left of this one's wounds.
static void dress_wounds(Folding *fold, Character *character, unsigned wounds)
{
    Arena *arena = fold->campaign->arena;
    unsigned permanent = fold->careers->permanent;
    unsigned lasting = character->career.wounds & permanent;
    unsigned fresh = wounds & ~lasting;
    character->career.wounds =
        fold->is_latest ? lasting | fresh : character->career.wounds | (fresh & permanent);
    if (fresh != 0) {
        add_news(fold, "%s" NEWS_OF_WOUNDS "%s.", character->name,
                 campaign_words(arena, fold->careers->wounds, fresh));
    }
}

// The last word of a name, as far as it is fit for an id.
static const char *id_for(Arena *arena, const char *name)
{
    const char *folded = text_fold(arena, name);
    const char *last = strrchr(folded, ' ');
    Buffer id = {.arena = arena};
    for (const char *next = last ? last : folded; *next != '\0'; next++) {
        if (g_ascii_islower(*next)) {
            buffer_add_char(&id, *next);
        }
    }
    return id.size > 0 ? buffer_text(&id) : "recruit";
}

// For when the roster's own recruits have run out. It has no name if these have too.
static Recruit stock_recruit(const Folding *fold)
{
    Arena *arena = fold->campaign->arena;
    TextList names = campaign_stock_names(arena);
    FOR_EACH (const char *const, name, names) {
        if (**name != '\0' && index_find(&fold->ids, id_for(arena, *name)) < 0) {
            return (Recruit){.name = *name};
        }
    }
    return (Recruit){0};
}

static Recruit next_recruit(const Folding *fold, const char *side, Service *service)
{
    Campaign *campaign = fold->campaign;
    for (int i = 0; i < campaign->recruits.count; i++) {
        Recruit recruit = campaign->recruits.items[i];
        if (!recruit.side || !side || str_equal(recruit.side, side)) {
            VEC_REMOVE(campaign->recruits, i);
            service->recruit = i + 1;
            service->recruit_side = recruit.side;
            return recruit;
        }
    }
    return stock_recruit(fold);
}

// The card keeps its side and its picture.
static Character new_man(Folding *fold, const Character *fallen, Service *service)
{
    Arena *arena = fold->campaign->arena;
    Recruit recruit = next_recruit(fold, fallen->side, service);
    const char *id = id_for(arena, recruit.name ? recruit.name : "");
    service->heir = id = unused_id(arena, id, &fold->ids, &(Index){0});
    index_add(arena, &fold->ids, id, 0);
    return (Character){
        .origin = {.notes = recruit.origin.notes},
        .id = id,
        .name = recruit.name ? recruit.name : name_from_id(arena, id),
        .nickname = recruit.nickname,
        .pronoun = recruit.pronoun,
        .side = fallen->side,
        .portrait = fallen->portrait,
        .card = character_card(fallen),
    };
}

// If his card has an heir already, he is left with his fate set, for review_all to clear away.
static void retire(Folding *fold, Character *character, Service *service)
{
    Campaign *campaign = fold->campaign;
    bool was_serving = character->fate == FATE_SERVING;
    character->fate = service->fate;
    character->last_game = fold->game->title ? fold->game->title : fold->game->name;
    Character fallen = *character;
    FOR_EACH (const Service, former, fold->revived) {
        service->heir = str_equal(former->id, fallen.id) ? former->heir : service->heir;
    }

    if (was_serving) {
        VEC_PUSH(campaign->arena, campaign->honour, fallen);
    }
    const char *succession = "";
    if (was_serving && !service->heir) {
        *character = new_man(fold, &fallen, service);
        succession = str_format(campaign->arena, NEWS_OF_HEIR, character->name);
    }
    add_news(fold, "%s%s%s", fallen.name,
             service->fate == FATE_KILLED ? NEWS_OF_DEATH : NEWS_OF_INVALID, succession);
}

static void review(Folding *fold, Character *character, Service *service)
{
    character->battles = tally(character->battles, 1);
    character->kills = tally(character->kills, service->kills);
    service->old_wounds = character->career.wounds;
    if (fold->careers && service->fate != FATE_KILLED) {
        dress_wounds(fold, character, service->wounds);
        award_points(fold, character, service->points);
    }
    if (service->fate != FATE_SERVING) {
        retire(fold, character, service);
    }
}

static const char *name_in_game(const Game *game, const char *character)
{
    FOR_EACH (const Figure, figure, game->figures) {
        if (str_equal(figure->character, character)) {
            return figure->name;
        }
    }
    return character;
}

// An ending that is corrected counts even for a man who has fallen in a later game.
static void review_all(Folding *fold, bool corrects)
{
    Campaign *campaign = fold->campaign;
    Index serving = campaign_index(campaign);
    bool *fought = NEW_ARRAY(campaign->arena, bool, campaign->characters.count);
    FOR_EACH (Service, service, fold->entry->services) {
        int place = index_find(&serving, service->id);
        Character *fallen = place < 0 && corrects ? campaign_find(campaign, service->id) : NULL;
        if (place >= 0) {
            fought[place] = true;
            review(fold, &campaign->characters.items[place], service);
        } else if (fallen && !service->passed_over) {
            review(fold, fallen, service);
        } else {
            service->passed_over = true;
            add_news(fold, "%s" NEWS_OF_ABSENCE, name_in_game(fold->game, service->id));
        }
    }

    int count = 0;
    for (int i = 0; i < campaign->characters.count; i++) {
        Character *character = &campaign->characters.items[i];
        // Those who stayed behind have had their rest.
        if (fold->careers && !fought[i] && !corrects) {
            character->career.wounds &= fold->careers->permanent;
        }
        if (character->fate == FATE_SERVING) {
            campaign->characters.items[count++] = *character;
        }
    }
    campaign->characters.count = count;
}

static Engagement *find_entry(const Campaign *campaign, const Game *game, Diagnostics *diags)
{
    Mark mark = origin_mark(&game->origin, "campaign");
    FOR_EACH (Engagement, entry, campaign->games) {
        if (!str_equal(entry->id, game->campaign)) {
            continue;
        }
        if (entry->state == ENGAGEMENT_DROPPED) {
            diag_error(diags, mark,
                       "this game was dropped from the campaign, so it cannot count; if that was a "
                       "slip, change its 'state' in the roster to 'open'");
            return NULL;
        }
        return entry;
    }
    diag_error(diags, mark,
               "this game was not started from this roster; name the roster that `sixgun roster "
               "start` was given");
    return NULL;
}

// The reason why this folder's ending cannot be the one that counts, or NULL.
static const char *why_not(const Engagement *entry, const Ending *ending)
{
    bool is_folded = entry->state == ENGAGEMENT_FOLDED;
    if (is_folded && ending->undos < entry->undos) {
        return "the roster has a later ending of this game, so this is an old copy; name the "
               "folder that was played on";
    }
    if (!ending->game->result) {
        return is_folded ? "this game is not over; play it out, and fold it again to replace the "
                           "ending that the roster has"
                         : "this game is not over; play it out, or give it up with `sixgun roster "
                           "drop`";
    }
    return NULL;
}

static bool is_same_ending(const Engagement *entry, const ServiceList *services, const Game *game)
{
    bool same = entry->services.count == services->count &&
                str_equal(entry->winner, game_winners_text(game->arena, game));
    for (int i = 0; same && i < services->count; i++) {
        const Service *old = &entry->services.items[i];
        const Service *new = &services->items[i];
        same = str_equal(old->id, new->id) && old->kills == new->kills &&
               old->points == new->points && old->wounds == new->wounds && old->fate == new->fate;
    }
    return same;
}

// Games with no place in the order were folded before all others, and count in the roster's order.
static int folds_since(const Campaign *campaign, const Engagement *entry)
{
    int count = 0;
    FOR_EACH (const Engagement, other, campaign->games) {
        count += other->state == ENGAGEMENT_FOLDED &&
                 (other->fold > entry->fold || (other->fold == entry->fold && other > entry));
    }
    return count;
}

static void carry_over(Folding *fold, bool corrects)
{
    Campaign *campaign = fold->campaign;
    DealKey key = deal_key_from_seed(fold->game->seed);

    // Skills come from the stream of the turn that was never played.
    fold->chance = chance_open(campaign->arena, &key, fold->game->turn, 0);
    fold->ids = campaign_index(campaign);
    FOR_EACH (const Character, fallen, campaign->honour) {
        index_add(campaign->arena, &fold->ids, fallen->id, 0);
    }
    review_all(fold, corrects);
    fold->entry->winner = game_winners_text(fold->game->arena, fold->game);
    fold->entry->state = ENGAGEMENT_FOLDED;
}

FoldOutcome campaign_fold(Campaign *campaign, const Ending *ending, const Engagement **engagement,
                          Diagnostics *diags)
{
    const Game *game = ending->game;
    Engagement *entry = find_entry(campaign, game, diags);
    const char *problem = entry ? why_not(entry, ending) : NULL;
    bool corrects = entry && entry->state == ENGAGEMENT_FOLDED;
    if (corrects && !problem && entry->services.count == 0 &&
        !unfold_recall(campaign, entry, ending)) {
        problem = "the roster has another ending of this game, of which undone/ has no record; "
                  "restore that folder from a copy, or correct the roster by hand";
    }
    if (problem) {
        diag_error(diags, origin_mark(&game->origin, "turn"), "%s", problem);
    }
    *engagement = entry;
    if (!entry || problem) {
        return FOLD_REFUSED;
    }

    ServiceList services = campaign_services(campaign, game);
    Folding fold = {campaign, game, campaign_careers(campaign, game), entry, .is_latest = true};
    if (corrects && is_same_ending(entry, &services, game)) {
        return FOLD_DONE_BEFORE;
    }
    if (corrects) {
        fold.is_latest = folds_since(campaign, entry) == 0;
        fold.revived = unfold(campaign, entry, fold.is_latest, &services);
    } else {
        entry->fold = 1 + folds_since(campaign, &(Engagement){.fold = -1});
    }

    entry->services = services;
    entry->undos = ending->undos;
    carry_over(&fold, corrects);
    unfold_return_cards(campaign, &fold.revived);
    return corrects ? FOLD_CORRECTED : FOLD_DONE;
}
