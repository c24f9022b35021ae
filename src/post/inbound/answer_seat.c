// A player's say over his own seat: going away, resigning, and agreeing to a draw.
#include <glib.h>

#include "../outbound/queue.h"
#include "answer.h"
#include "mail/reply.h"

// House rule: for longer, the moderator should find the seat a player.
enum {
    LONGEST_ABSENCE = 60 * DAY
};

// The line with these keywords, or NULL if it is a question or only the end of a sentence.
static const char *typed_line(const Answer *answer, const char *keywords)
{
    Arena *arena = answer->hosted->arena;
    const Incoming *mail = answer->evidence->mail;
    ReplyLines lines =
        reply_lines(arena, str_format(arena, "%s\n\n%s\n\n%s", mail->subject, mail->body,
                                      mail->rich_body ? mail->rich_body : ""));

    for (int i = 0; i < lines.count; i++) {
        const ReplyLine *line = &lines.items[i];
        TextList words = line_keywords(arena, line->text);
        if (!line->is_marked && str_equal(str_join(arena, &words, " ", " "), keywords)) {
            bool runs_on = i > 0 && !line[-1].is_marked && line_runs_on(line[-1].text, line->text);
            return runs_on || strchr(line->text, '?') ? NULL : line->text;
        }
    }
    return NULL;
}

static void tell_of_seat(const Answer *answer, const char *kind)
{
    HostedGame *hosted = answer->hosted;
    Value *data = letter_data(&hosted->scribe, NULL);

    value_set_all(data, letter_seat_data(hosted->arena, hosted->game, answer->player));
    hosted_tell_moderator(hosted, kind, answer->evidence->fingerprint, data);
}

// 0 if it is no date within the limit.
static int64_t time_of_return(const Answer *answer)
{
    HostedGame *hosted = answer->hosted;
    Arena *arena = hosted->arena;
    const char *line = typed_line(answer, answer->request.commands.away);
    TextList words = str_split(arena, line ? line : "", ' ');
    int64_t time = 0;

    for (int i = 0; i < words.count; i++) {
        if (g_ascii_strncasecmp(words.items[i], "until", strlen("until")) == 0 ||
            g_ascii_strcasecmp(words.items[i], "till") == 0) {
            char *date =
                str_join(arena, &(TextList){words.items + i + 1, words.count - i - 1}, " ", " ");
            date[strlen(date) - (str_ends(date, ".") || str_ends(date, "!"))] = '\0';
            return date_parse(arena, date, schedule_zone(hosted->game), hosted->now, &time) &&
                           time > hosted->now && time <= hosted->now + LONGEST_ABSENCE
                       ? time
                       : 0;
        }
    }
    return 0;
}

static void go_away(const Answer *answer)
{
    HostedGame *hosted = answer->hosted;
    const Commands *commands = &answer->request.commands;
    Contact *contact = answer->player->contact;
    int64_t time = commands->away ? time_of_return(answer) : 0;
    const char *until = time ? time_format(hosted->arena, time) : NULL;
    if (commands->away && !until) {
        value_set_bool(answer->data, "away_unclear", true);
        return;
    }

    if (!str_equal(contact->away, until) && answer_begin_decision(answer, STEP_AWAY)) {
        contact->away = until;
        if (until && answer->may_send) {
            tell_of_seat(answer, "away");
        }
        hosted_decide(hosted, str_format(hosted->arena, "%s is %s", answer->player->id,
                                         until ? "away" : "back"));
    }
    value_set_bool(answer->data, "back", !until);
    value_set_text(answer->data, "away", schedule_time_text(hosted->arena, hosted->game, until));
}

// House rule: those with nothing left to play for have no vote.
static bool has_vote(const Game *game, const Player *player)
{
    bool has_figure = false;

    FOR_EACH (const Figure, figure, game->figures) {
        has_figure |=
            str_equal(figure->player, player->id) && figure_may_fight(&game->setting, figure);
    }
    return has_figure && !player->contact->resigned && !player->contact->computer;
}

static bool all_have_offered(const Game *game)
{
    int votes = 0;

    FOR_EACH (const Player, player, game->players) {
        if (has_vote(game, player) && player->contact->draw != game->turn) {
            return false;
        }
        votes += has_vote(game, player);
    }
    return votes > 0;
}

// The others hear only of the first offer, and not whose it is, so nobody can tell who holds out.
static void offer_draw(const Answer *answer, bool offers)
{
    HostedGame *hosted = answer->hosted;
    const Game *game = hosted->game;
    Contact *contact = answer->player->contact;
    bool is_first = offers && answer->may_send;

    FOR_EACH (const Player, player, game->players) {
        is_first &= player->contact->draw != game->turn;
    }
    if ((contact->draw == game->turn) != offers && answer_begin_decision(answer, STEP_OFFER)) {
        contact->draw = offers ? game->turn : 0;
        if (is_first) {
            hosted_tell_all(hosted, answer->player, "draw", hosted_occasion(hosted),
                            value_map(hosted->arena));
        }
        hosted_decide(hosted, "note a player's word on a draw");
    }
    value_set_bool(answer->data, offers ? "draw_offered" : "draw_withdrawn", true);
}

bool answer_seat(Answer *answer)
{
    const Game *game = answer->hosted->game;
    const Commands *commands = &answer->request.commands;
    bool may_be_offer = commands->offer_draw && !commands->withdraw_draw && !game->result;
    bool is_offer = may_be_offer && typed_line(answer, commands->offer_draw);

    letter_set_flags(answer->data,
                     WORDS("away", "away_unclear", "back", "draw_offered", "draw_withdrawn"), NULL);
    if ((commands->away || (commands->back && typed_line(answer, commands->back))) &&
        !game->result) {
        go_away(answer);
    }
    if ((is_offer && answer->in_turn) || (commands->withdraw_draw && !game->result)) {
        offer_draw(answer, is_offer);
    }

    bool is_drawn = is_offer && answer->in_turn && all_have_offered(game);
    value_set_bool(answer->data, "draw_unclear", may_be_offer && !is_offer);
    value_set_bool(answer->data, "draw_misplaced", is_offer && !answer->in_turn);
    answer->may_send &= !is_drawn; // his final report is the answer
    return is_drawn;
}

bool answer_resignation(Answer *answer)
{
    HostedGame *hosted = answer->hosted;
    Player *player = game_player(hosted->game, answer->player->id);
    const char *keywords = hosted->game->result ? NULL : answer->request.commands.resign;
    bool resigns = keywords && typed_line(answer, keywords);

    value_set_bool(answer->data, "resign_unclear", keywords && !resigns);
    if (resigns && answer_begin_decision(answer, STEP_FINAL)) {
        player->contact->resigned = true;
        player->contact->away = NULL;
        player->contact->draw = 0;
        seating_tell_former(hosted, player, player->contact->email, answer->evidence->fingerprint);
        seating_vacate(hosted, player);
        player->contact->credential++;
        player->missed = 0;
        player->automatic = true;
        player->playing_on = 0;
        Value *news = value_map(hosted->arena);
        value_set_text(news, "leaver", player_name(player));
        tell_of_seat(answer, "resigned");
        hosted_tell_all(hosted, player, "left", answer->evidence->fingerprint, news);
        hosted_decide(hosted, str_format(hosted->arena, "%s resigns", player->id));
    }
    return resigns;
}

void answer_end_in_draw(Answer *answer)
{
    HostedGame *hosted = answer->hosted;
    TurnRequest request = {.scheduled = true, .draw = true, .now = hosted->now};

    hosted->session.cause = host_cause(hosted->arena, answer->evidence->fingerprint, STEP_FINAL);
    if (hosted->status == STATUS_DONE) {
        hosted->status = host_turn(&hosted->session, &request, NULL);
    }
}
