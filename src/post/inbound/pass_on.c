// A player's words for the moderator: `say moderator:`, or prose in a mail with no orders.
#include "../moderator/trouble.h"
#include "../outbound/queue.h"
#include "answer.h"
#include "base/text.h"

enum {
    MOST_PASSED = 3, // house rule: of one player's mails in a day, so that no loop can form
    MOST_LINES = 200,
    FEWEST_WORDS = 6, // beside a command, less is only a greeting
    WIDTH = 68,
};

// What follows "say moderator:", or NULL.
static const char *speech_for_moderator(Arena *arena, const char *line)
{
    const char *colon = strchr(line, ':');
    TextList words = line_keywords(arena, str_slice(arena, line, strcspn(line, ":")));
    const char *head = str_join(arena, &words, " ", " ");

    if (colon &&
        str_index(WORDS("say moderator", "say to moderator", "say to the moderator"), head) >= 0) {
        return str_trim(arena, colon + 1);
    }

    const char *start = "say moderator";
    return str_starts(text_fold(arena, str_slice(arena, line, strnlen(line, strlen(start)))), start)
               ? line + strlen(start) + strspn(line + strlen(start), " ,-")
               : NULL;
}

// They are no orders, so they reach neither his order file nor anybody's report.
static TextList take_speeches(Arena *arena, Request *request)
{
    TextList orders = {0};
    TextList speeches = {0};

    FOR_EACH (const char *const, line, request->orders) {
        const char *speech = speech_for_moderator(arena, *line);
        VEC_PUSH(arena, *(speech ? &speeches : &orders), speech ? speech : *line);
    }
    request->orders = orders;
    return speeches;
}

// In the order that he wrote it. What reads as an order is kept from a moderator who plays.
static void add_prose(const Answer *answer, bool is_playing, TextList *lines)
{
    Arena *arena = answer->hosted->arena;
    const Request *request = &answer->request;
    const char *body = answer->evidence->mail->body;
    TextList lists[] = {request->chat, is_playing ? (TextList){0} : request->doubtful};

    while (lists[0].count + lists[1].count > 0 && lines->count < MOST_LINES) {
        const char *chat = lists[0].count > 0 ? strstr(body, lists[0].items[0]) : NULL;
        const char *other = lists[1].count > 0 ? strstr(body, lists[1].items[0]) : NULL;
        TextList *next = &lists[lists[0].count == 0 || (chat && other && other < chat)];
        if (!line_is_footer(next->items[0])) {
            VEC_PUSH(arena, *lines, next->items[0]);
        }
        *next = (TextList){next->items + 1, next->count - 1};
    }
}

static bool is_pleasantry(Arena *arena, const Player *player, const TextList *lines)
{
    const char *const *usual = WORDS("thanks", "thank", "you", "many", "cheers", "great", "got",
                                     "it", "hi", "hello", "regards", "best", "game", "on", "-");

    FOR_EACH (const char *const, line, *lines) {
        TextList words = str_split(arena, text_fold(arena, *line), ' ');
        FOR_EACH (const char *const, word, words) {
            const char *bare = str_slice(arena, *word, strcspn(*word, ",.!"));
            if (str_index(usual, bare) < 0 && !str_equal(bare, player->id) &&
                !str_equal(bare, text_fold(arena, player_name(player)))) {
                return false;
            }
        }
    }
    return true;
}

// Then his prose was meant for that player, and may hold their plans.
static bool answers_a_player(const Answer *answer)
{
    LetterId parent = letter_id_among(answer->hosted->arena, &answer->evidence->mail->parents);
    return str_equal(parent.kind, "said") || str_equal(parent.kind, "copy");
}

// Reading a mail again after a crash uses up no more.
static bool is_within_limit(const Answer *answer)
{
    HostedGame *hosted = answer->hosted;
    Account *account = hosted_account(hosted, answer->player->id);

    if (account->passed_day != hosted->now / DAY) {
        account->passed_day = (int)(hosted->now / DAY);
        account->passed = (TextList){0};
    }
    if (account->passed.count < MOST_PASSED) {
        text_list_add_once(hosted->arena, &account->passed, answer->evidence->fingerprint);
    }
    return text_list_has(&account->passed, answer->evidence->fingerprint);
}

static void send_word(const Answer *answer, const TextList *lines, bool is_cut)
{
    HostedGame *hosted = answer->hosted;
    Arena *arena = hosted->arena;
    const Player *player = answer->player;
    Value *data = letter_data(&hosted->scribe, player);
    Value *said = value_set_list(data, "said");
    TextList hidden = str_split(
        arena, hide_passwords(arena, hosted->game, str_join(arena, lines, "\n", "\n")), '\n');

    FOR_EACH (const char *const, line, hidden) {
        TextList pieces = text_wrap(arena, text_one_line(arena, *line), WIDTH);
        for (int i = 0; i < pieces.count && said->members.count < MOST_LINES; i++) {
            value_push_text(said, pieces.items[i]);
        }
    }
    value_set_text(data, "player", player->id);
    value_set_text(data, "address", player->contact->email);
    value_set_bool(data, "cut", is_cut);
    hosted_tell_moderator(
        hosted,
        str_format(arena, "word+" ABOUT_PLAYER "%d-%s", player->contact->credential, player->id),
        answer->evidence->fingerprint, data);
}

void answer_pass_on(Answer *answer, const HostConfig *config)
{
    Arena *arena = answer->hosted->arena;
    const Game *game = answer->hosted->game;
    Request *request = &answer->request;
    const char *moderator = game->hosting->moderator ? game->hosting->moderator : config->moderator;
    bool is_playing = !game->result && address_has_seat(arena, game, moderator);
    TextList lines = take_speeches(arena, request);
    bool is_meant = lines.count > 0;
    bool has_prose = request->orders.count == 0 && (is_meant || request->chat.count > 0) &&
                     !(is_playing && answers_a_player(answer));

    if (has_prose) {
        add_prose(answer, is_playing, &lines);
    }
    int words = str_split(arena, str_join(arena, &lines, " ", " "), ' ').count;
    bool is_greeting = !is_meant && ((request->commands.any && words < FEWEST_WORDS) ||
                                     is_pleasantry(arena, answer->player, &lines));
    bool is_word =
        lines.count > 0 && !is_greeting && answer->evidence->mail->author == AUTHOR_PERSON;
    bool is_passed = is_word && moderator && is_within_limit(answer);

    value_set_bool(answer->data, "passed", is_passed);
    value_set_bool(answer->data, "not_passed", !is_passed && (is_meant || (is_word && moderator)));
    if (is_passed) {
        send_word(answer, &lines, has_prose && is_playing && request->doubtful.count > 0);
    }
    if (is_passed && has_prose) {
        answer_list(answer, "chat", &(TextList){0}, 0);
        value_set_bool(answer->data, "nothing", false);
    }
}
