#include "answer.h"

#include "../outbound/queue.h"
#include "base/text.h"
#include "filing.h"

enum {
    MOST_CHAT_SHOWN = 12,
    MOST_UNHEEDED_SHOWN = 500,
    LONGEST_QUOTE = 200,
    LIKENESS_DIGITS = 12,

    // House rules, against a robot that answers every answer.
    MOST_IDLE_ANSWERS = 5, // a turn, to mail that asks for nothing
    MOST_ALIKE = 3,        // in a row, so that some of those are left for the player
};

const char *answer_quote(const Answer *answer, const char *line)
{
    Arena *arena = answer->hosted->arena;
    const char *text = hide_passwords(arena, answer->hosted->game, text_one_line(arena, line));
    TextList pieces = text_wrap(arena, text, LONGEST_QUOTE);

    return pieces.count > 1 ? str_format(arena, "%s...", pieces.items[0]) : text;
}

void answer_list(const Answer *answer, const char *key, const TextList *lines, int most)
{
    Arena *arena = answer->hosted->arena;
    Value *list = value_set_list(answer->data, key);

    for (int i = 0; i < lines->count && i <= most; i++) {
        value_push_text(list, i < most ? answer_quote(answer, lines->items[i]) : "...");
    }
    value_set_bool(answer->data, str_format(arena, "has_%s", key), lines->count > 0);
}

bool answer_begin_decision(const Answer *answer, AnswerStep step)
{
    HostedGame *hosted = answer->hosted;

    hosted->session.cause = host_cause(hosted->arena, answer->evidence->fingerprint, (int)step);
    if (hosted->status != STATUS_DONE || host_has_obeyed(&hosted->session, hosted->session.cause)) {
        return false;
    }
    hosted_begin_decision(hosted);
    return true;
}

bool answer_was_final(const HostedGame *hosted, const Evidence *evidence)
{
    return host_has_obeyed(&hosted->session,
                           host_cause(hosted->arena, evidence->fingerprint, STEP_FINAL));
}

void answer_send(HostedGame *hosted, const Player *player, const char *kind,
                 const Evidence *evidence, const Value *data)
{
    Letter letter;

    if (hosted_write(hosted, player, kind, evidence->fingerprint, data, &letter)) {
        letter.is_answer = true;
        text_list_add_once(hosted->arena, &letter.references, evidence->mail->id);
        hosted_queue(hosted, &letter);
    }
}

Request answer_request(HostedGame *hosted, const Claim *claim, const Evidence *evidence)
{
    Arena *arena = hosted->arena;
    const Player *player = claim->player;
    int turn = claim->reply_turn == NO_TURN ? hosted->game->turn : claim->reply_turn;
    SentLetters sent = sent_letters(hosted, player, &evidence->mail->parents, turn);

    return request_read(arena, referee_view(hosted->referee, arena, player->id, NULL),
                        player_password(arena, hosted->game, player), &sent,
                        hosted_orders(hosted, player).file.text, evidence->mail);
}

// A mail that names no turn is for the one that was open when it arrived.
static int turn_meant(const HostedGame *hosted, const Claim *claim, const Evidence *evidence,
                      const Request *request)
{
    Heading quoted = heading_find(hosted->arena, &request->quoted);
    const int named[] = {
        request->heading.turn,
        claim->reply_turn,
        quoted.has_password ? quoted.turn : NO_TURN,
        heading_subject_turn(hosted->arena, evidence->mail->subject),
    };

    for (int i = 0; i < COUNT_OF(named); i++) {
        if (named[i] != NO_TURN) {
            return named[i];
        }
    }
    if (filing_has(hosted, evidence->fingerprint, FILED_WAITING) &&
        host_undo_of_turn(&hosted->session) > 0) {
        return hosted->game->turn + 1;
    }

    // The server's clock is as good a witness to the present as ours.
    HostedGame latest = *hosted;
    latest.now = evidence->mail->received > hosted->now ? evidence->mail->received : hosted->now;
    bool came_before = evidence_predates(hosted, evidence, hosted_opened_at(&latest));
    return hosted->game->turn - (came_before && hosted->game->turn > 1);
}

// Returns whether his orders may count, and if not, says why.
static bool check_heading(const Answer *answer, int turn)
{
    const Game *game = answer->hosted->game;
    const Heading *heading = &answer->request.heading;
    bool has_orders = answer->request.has_figure_orders;
    bool other_game = heading->game && !str_equal(heading->game, game->name);
    bool is_open = !other_game && !game->result;

    value_set_text(answer->data, "other_game",
                   other_game && answer->request.orders.count > 0
                       ? answer_quote(answer, heading->game)
                       : NULL);
    value_set_bool(answer->data, "late", has_orders && is_open && turn < game->turn);
    value_set_bool(answer->data, "premature", has_orders && is_open && turn > game->turn);
    value_set_number(answer->data, "their_turn", turn);
    value_set_bool(answer->data, "refused", has_orders && !(is_open && turn == game->turn));
    return is_open && (turn == game->turn || !has_orders);
}

static bool asks_anything(const Request *request)
{
    return request->orders.count > 0 || request->commands.any || request_has_unheeded(request);
}

static void list_unheeded(const Answer *answer)
{
    const Request *request = &answer->request;
    TextList none = {0};
    TextList in_quote = answer->in_turn ? request->in_quote : none;
    bool has_any = in_quote.count + request->doubtful.count + request->after_end.count > 0;

    answer_list(answer, "in_quote", &in_quote, MOST_UNHEEDED_SHOWN);
    answer_list(answer, "after_end", &request->after_end, MOST_UNHEEDED_SHOWN);
    answer_list(answer, "doubtful", &request->doubtful, MOST_UNHEEDED_SHOWN);
    answer_list(answer, "chat", &request->chat, MOST_CHAT_SHOWN);
    answer_list(answer, "unread",
                request->has_figure_orders ? &none : &answer->evidence->mail->unread,
                MOST_CHAT_SHOWN);
    value_set_bool(answer->data, "has_strays", has_any && !answer->hosted->game->result);
    value_set_bool(answer->data, "nothing",
                   request->orders.count == 0 && !request->commands.any && !has_any);
}

// The same for mails that differ only in their case numbers and dates. He may ask the same thing
// again another day.
static const char *likeness(const HostedGame *hosted, const Request *request)
{
    Arena *arena = hosted->arena;
    const TextList *prose[] = {&request->chat, &request->doubtful, &request->in_quote};
    const Commands *commands = &request->commands;
    Buffer out = {.arena = arena};

    buffer_format(&out, "%d %lld %d%d%d %d %s", hosted->game->turn,
                  asks_anything(request) ? (long long)(hosted->now / DAY) : 0, commands->help,
                  commands->status, commands->more_time > 0,
                  commands->resend * commands->resend_turn,
                  str_join(arena, &request->orders, "\n", "\n"));
    buffer_format(&out, "%d%d%d%d %s", commands->advice, commands->offer_draw != NULL,
                  commands->withdraw_draw, commands->back != NULL,
                  commands->away ? commands->away : "");
    // A robot's prose may change at will around a word such as "Status".
    bool only_commands = request->orders.count == 0 && request->commands.any;
    for (int i = 0; i < COUNT_OF(prose) && !only_commands; i++) {
        TextList words = str_split(arena, str_join(arena, prose[i], " ", " "), ' ');
        FOR_EACH (const char *const, word, words) {
            buffer_add(&out, strpbrk(*word, "0123456789") ? "" : *word);
        }
    }
    return secret_digest(arena, buffer_bytes(&out), LIKENESS_DIGITS);
}

// A robot's mail asks for nothing, or is prose that comes again and again. It has limits of its
// own, so it never uses up his.
static void check_limits(Answer *answer, int daily_limit)
{
    HostedGame *hosted = answer->hosted;
    const Request *request = &answer->request;
    int turn = hosted->game->turn;
    Account *account = hosted_account(hosted, answer->player->id);
    const char *words = likeness(hosted, request);
    bool is_idle = !asks_anything(request);
    bool may_be_robot = is_idle || request->chat.count + request->doubtful.count > 0 ||
                        answer->evidence->mail->author == AUTHOR_ROBOT;

    account->repeats =
        may_be_robot && str_equal(words, account->last_mail) ? account->repeats + 1 : 0;
    account->last_mail = words;
    account->idle_answers = account->idle_turn == turn ? account->idle_answers : 0;
    account->idle_turn = turn;

    bool is_his_own = !is_idle && account->repeats == 0;
    account->answers += is_his_own;
    answer->may_send = account->answers + !is_his_own <= daily_limit &&
                       account->repeats < MOST_ALIKE &&
                       (!is_idle || account->idle_answers < MOST_IDLE_ANSWERS);
    account->idle_answers += is_idle && answer->may_send;
    value_set_bool(answer->data, "last_answer", is_his_own && account->answers == daily_limit);
}

void answer_mail(HostedGame *hosted, const Claim *claim, const Evidence *evidence,
                 const Request *request, const HostConfig *config)
{
    int turn = turn_meant(hosted, claim, evidence, request);
    Answer answer = {hosted,
                     claim->player,
                     evidence,
                     request->view,
                     *request,
                     .in_turn = turn == hosted->game->turn,
                     .data = letter_data(&hosted->scribe, claim->player)};

    check_limits(&answer, config->answers_per_day);
    list_unheeded(&answer);
    answer_pass_on(&answer, config);
    answer_orders(&answer, check_heading(&answer, turn));
    answer_commands(&answer);
    bool is_drawn = answer_seat(&answer);
    if (answer_resignation(&answer)) {
        return;
    }

    if (answer.may_send) {
        answer_send(hosted, claim->player, "answer", evidence, answer.data);
    }
    hosted_save_ledger(hosted);
    if (is_drawn) {
        answer_end_in_draw(&answer);
    }
}
