#include "reply.h"

#include "../club/club.h"
#include "../inbound/filing.h"
#include "../outbound/queue.h"
#include "../outbound/setbacks.h"
#include "base/text.h"
#include "mail/outbox.h"
#include "trouble.h"

#define ABOUT_IDLE "idle-"

enum {
    MOST_INSTRUCTIONS = 50,
    MOST_IDLE_ANSWERS = 3, // in a row, against a robot that answers every answer
    LONGEST_ECHO = 68,
};

typedef struct {
    Sweep *sweep;
    Arena *arena;
    const Warrant *warrant;
    const Evidence *evidence;
    Value *data;    // of mail/done.txt
    Value *results; // in it
} Reply;

static const char *word_at(const Instruction *instruction, int index)
{
    return index < instruction->words.count ? instruction->words.items[index] : NULL;
}

// NULL if there are none.
static const char *words_from(Arena *arena, const Instruction *instruction, int first)
{
    TextList words = {instruction->words.items + first, instruction->words.count - first};

    return words.count > 0 ? str_join(arena, &words, " ", " ") : NULL;
}

static Status retry(const Reply *reply, Desk *desk)
{
    const Sweep *sweep = reply->sweep;

    setbacks_save(desk->arena, sweep->home, "", &(Setbacks){0});
    FOR_EACH (const Listing, listing, sweep->games) {
        setbacks_save(desk->arena, listing->folder, "", &(Setbacks){0});
    }
    buffer_add(desk->out, "Every letter that waits is tried again now.\n");
    return STATUS_DONE;
}

static bool is_for_many(const Reply *reply, const Instruction *instruction)
{
    return instruction->deed < DO_EXTEND && (instruction->for_all || !reply->warrant->game);
}

static Status do_for_any(const Reply *reply, Desk *desk, const Instruction *instruction)
{
    DeskJob *jobs[] = {[DO_STATUS] = desk_status,
                       [DO_PAUSE] = desk_pause_game,
                       [DO_RESUME] = desk_resume_game,
                       [DO_BROADCAST] = desk_broadcast_game};
    DeskJob *job = jobs[instruction->deed];
    const char *text =
        job == desk_pause_game ? words_from(desk->arena, instruction, 0) : instruction->text;

    return is_for_many(reply, instruction)
               ? desk_each_game(desk, reply->sweep, reply->warrant->address, job, text)
               : job(desk, text);
}

static Status resend(Desk *desk, const Instruction *instruction)
{
    int count = instruction->words.count;
    int turn = count > 0 ? word_number(word_at(instruction, count - 1)) : -1;

    return desk_resend(desk, count > (turn >= 0) ? word_at(instruction, 0) : NULL, turn);
}

static Status do_for_game(const Reply *reply, Desk *desk, const Instruction *instruction)
{
    const char *first = word_at(instruction, 0);
    const TextList *words = &instruction->words;
    Moment moment = reply->warrant->moment;

    switch (instruction->deed) {
    case DO_EXTEND:
        return desk_extend(desk, first ? words_from(desk->arena, instruction, 0) : "24h");
    case DO_REPORT:
        return desk_full_report(desk, reply->warrant->address, first ? word_number(first) : -1);
    case DO_RESEND:
        return resend(desk, instruction);
    case DO_PASSWORD:
        return desk_password(desk, first);
    case DO_ADDRESS:
        return desk_address(desk, first, &(TextList){words->items + 1, words->count - 1});
    case DO_REPLACE:
        return desk_replace(desk, first, words->items[1], words_from(desk->arena, instruction, 2));
    case DO_RULING:
        return desk_ruling(desk, instruction->text);
    case DO_SAY:
        return desk_say(desk, first, words->count > 1 ? word_number(words->items[1]) : -1,
                        instruction->text);
    case DO_START:
        return club_start_game(desk);
    case DO_NEXT:
        return club_set_next(desk, instruction->text);
    case DO_TURN:
        return first && moment.turn > 0 && word_number(first) != moment.turn
                   ? desk_refuse(desk, "the letter that you replied to is about turn %d",
                                 moment.turn)
                   : desk_turn(desk, moment);
    default:
        return desk_undo(desk, moment, instruction->text, first != NULL);
    }
}

static Status do_instruction(const Reply *reply, Desk *desk, const Instruction *instruction)
{
    if (instruction->deed == DO_RETRY) {
        return retry(reply, desk);
    }
    if (instruction->deed < DO_EXTEND) {
        return do_for_any(reply, desk, instruction);
    }
    return reply->warrant->game
               ? do_for_game(reply, desk, instruction)
               : desk_refuse(desk, "this letter is about no one game; reply to that game's digest");
}

static const char *echo(Arena *arena, const char *text)
{
    TextList pieces = text_wrap(arena, text_one_line(arena, text), LONGEST_ECHO);

    return str_format(arena, "%s%s", pieces.count > 0 ? pieces.items[0] : "",
                      pieces.count > 1 ? "..." : "");
}

static void add_result(const Reply *reply, const Instruction *instruction, const Desk *desk)
{
    Arena *arena = reply->arena;
    Value *result = value_push_map(reply->results);
    Value *lines = value_set_list(result, "lines");
    Value *errors = value_set_list(result, "errors");
    TextList said = str_split(arena, str_trim(arena, buffer_text(desk->out)), '\n');

    value_set_text(result, "line", echo(arena, instruction->line));
    for (int i = 0; i < said.count && desk->out->size > 0; i++) {
        bool is_laid_out = instruction->deed == DO_REPORT || *said.items[i] == ' ';
        value_push_text(lines,
                        is_laid_out ? said.items[i] : wrap_for_mail(arena, said.items[i], 0));
    }
    FOR_EACH (const Diagnostic, item, desk->diags->list) {
        const char *text = text_one_line(arena, item->message);
        if (is_for_many(reply, instruction) && item->mark.source) {
            text = str_format(arena, "%s: %s", path_name(arena, item->mark.source->name), text);
        }
        if (item->severity == SEVERITY_ERROR) {
            value_push_text(errors, wrap_for_mail(arena, text, 2));
            value_set_bool(reply->data, "failed", true);
        }
    }
}

// Each takes the game's lock for itself. A refusal is for the answer, and is no failure.
static Status obey(const Reply *reply, const Instruction *instruction, int place,
                   Diagnostics *diags)
{
    if (instruction->deed == DO_HELP) {
        value_set_bool(reply->data, "help", true);
        return STATUS_DONE;
    }

    Listing *game = reply->warrant->game;
    Arena *arena = arena_new();
    Diagnostics found = {.arena = arena};
    Buffer out = {.arena = arena};
    Desk desk = {arena,
                 &found,
                 game ? game->folder : reply->sweep->home,
                 reply->sweep->now,
                 &out,
                 host_cause(arena, reply->evidence->fingerprint, place),
                 game && !game->has_twin};

    Status status = do_instruction(reply, &desk, instruction);
    if (status == STATUS_DONE || status == STATUS_BAD_INPUT) {
        add_result(reply, instruction, &desk);
        status = STATUS_DONE;
    } else {
        step_report(diags, reply->sweep->home, status, &found);
    }
    arena_free(arena);
    if (game) {
        game->peeked = false;
    }
    return status;
}

// Prose in a reply to a player's word is the answer to it. It goes first, while he has his seat.
static Instructions read_instructions(const Reply *reply)
{
    Arena *arena = reply->arena;
    Instructions read = instructions_read(arena, reply->evidence->mail->body);
    const char *about = reply->warrant->about;
    if (!*read.prose || !str_starts(about, ABOUT_PLAYER)) {
        return read;
    }

    const char *credential = about + strlen(ABOUT_PLAYER);
    size_t digits = strcspn(credential, "-");
    Instruction answer = {read.prose, DO_SAY, .text = read.prose};
    Instructions all = {.prose = ""};
    VEC_PUSH(arena, answer.words, credential + digits + 1);
    VEC_PUSH(arena, answer.words, str_slice(arena, credential, digits));
    VEC_PUSH(arena, all.list, answer);
    VEC_APPEND(arena, all.list, read.list);
    return all;
}

// Looks at the game, if the letter was a game's, since that is how a clone is noticed.
static Status check_fresh(const Reply *reply, const char *folder, bool *is_fresh,
                          Diagnostics *diags)
{
    Arena *arena = arena_new();
    Diagnostics found = {.arena = arena};
    Status status = STATUS_DONE;

    *is_fresh = true;
    if (reply->warrant->moment.turn > 0) {
        HostedGame *hosted = hosted_open(arena, folder, reply->sweep->now, &found);
        status = step_report(diags, folder, hosted->status, &found);
        *is_fresh =
            status == STATUS_DONE && !evidence_predates_restoration(hosted, reply->evidence);
    }
    *is_fresh &= !filing_folder_has(arena, folder, reply->evidence->fingerprint, FILED_ACCEPTED);
    arena_free(arena);
    return status;
}

// `kind` is as for letter_to_moderator.
static Status send_answer(const Reply *reply, const char *kind, Diagnostics *diags)
{
    Arena *arena = reply->arena;
    const Evidence *evidence = reply->evidence;
    const Warrant *warrant = reply->warrant;
    HostedGame *hosted = warrant->moment.turn > 0
                             ? hosted_open(arena, warrant->game->folder, reply->sweep->now, diags)
                             : NULL;
    Letter letter = {.to = warrant->address};
    if (hosted && hosted->status != STATUS_DONE) {
        return hosted->status;
    }

    if (hosted) {
        value_set_all(reply->data, letter_data(&hosted->scribe, NULL));
    }
    if (hosted ? !letter_to_moderator(&hosted->scribe, kind, evidence->fingerprint, reply->data,
                                      &letter)
               : !sweep_write_letter(reply->sweep, arena, kind, evidence->fingerprint, reply->data,
                                     &letter, diags)) {
        return STATUS_BAD_INPUT;
    }

    letter.is_answer = true;
    text_list_add_once(arena, &letter.references, evidence->mail->id);
    if (!hosted) {
        return outbox_put(arena, sweep_outbox(reply->sweep), evidence->fingerprint, &letter, diags);
    }
    hosted_queue(hosted, &letter);
    hosted_save_ledger(hosted);
    return hosted->status;
}

// NULL for no answer. The count of mails that asked for nothing rides in the Message-ID.
static const char *answer_kind(const Reply *reply, bool is_idle)
{
    const char *about = reply->warrant->about;
    int idle = str_starts(about, ABOUT_IDLE) ? word_number(about + strlen(ABOUT_IDLE)) : 0;

    if (is_idle) {
        return idle < MOST_IDLE_ANSWERS
                   ? str_format(reply->arena, "done+" ABOUT_IDLE "%d", idle + 1)
                   : NULL;
    }
    return str_starts(about, ABOUT_GAME) ? str_format(reply->arena, "done+%s", about) : "done";
}

Status reply_obey(Sweep *sweep, Arena *arena, const Warrant *warrant, const Evidence *evidence,
                  Diagnostics *diags)
{
    Reply reply = {sweep, arena, warrant, evidence, value_map(arena)};
    const char *folder = warrant->moment.turn > 0 ? warrant->game->folder : sweep->home;
    bool is_fresh = false;
    Status status = check_fresh(&reply, folder, &is_fresh, diags);
    if (!is_fresh) {
        return status;
    }

    Instructions read = read_instructions(&reply);
    int count = min_int(read.list.count, MOST_INSTRUCTIONS);
    reply.results = value_set_list(reply.data, "results");
    value_set_text(reply.data, "game", NULL);
    value_set_bool(reply.data, "failed", count < read.list.count);
    value_set_bool(reply.data, "too_many", count < read.list.count);
    value_set_bool(reply.data, "nothing", count == 0);
    value_set_bool(reply.data, "help", count == 0);
    value_set_text(reply.data, "prose", *read.prose ? echo(arena, read.prose) : NULL);
    for (int i = 0; i < count && status == STATUS_DONE; i++) {
        status = obey(&reply, &read.list.items[i], i, diags);
    }

    const char *kind = answer_kind(&reply, count == 0);
    if (status == STATUS_DONE && kind) {
        status = send_answer(&reply, kind, diags);
    }
    return status == STATUS_DONE ? filing_folder_add(arena, folder, evidence->fingerprint,
                                                     FILED_ACCEPTED, evidence->bytes, diags)
                                 : status;
}
