// The moderator's commands for a hosted game.
#include <unistd.h>

#include "base/limits.h"
#include "base/text.h"
#include "cli/command.h"
#include "post/desk.h"
#include "system/loading.h"

#define ROOT_HELP "ROOT is a game folder, or a folder of them. "

static Desk *desk_of(Call *call)
{
    Desk desk = {call->arena, call->diags, call->operands.items[0], call->now, &call->out};
    return arena_copy(call->arena, &desk, 1, sizeof desk);
}

// NULL if it was not given.
static const char *operand(const Call *call, int index)
{
    return index < call->operands.count ? text_repair(call->arena, call->operands.items[index])
                                        : NULL;
}

// For a text that was typed without quotes.
static const char *operands_from(const Call *call, int first)
{
    TextList words = {call->operands.items + first, call->operands.count - first};
    return text_repair(call->arena, str_join(call->arena, &words, " ", " "));
}

static Status run_extend(Call *call)
{
    return desk_extend(desk_of(call), call->operands.count > 1 ? operands_from(call, 1) : "24h");
}

const Command extend_command = {
    .name = "extend",
    .group = GROUP_DESK,
    .operands = "DIR [LENGTH | TIME]",
    .most = ANY_NUMBER,
    .summary = "Put a deadline back, or set it",
    .description = "LENGTH is one such as 36h or 2d, and is 24h if left out. A TIME with no "
                   "offset, such as 2027-03-05T20:00, is in the game's zone. The players are told.",
    .options = OPTIONS(NOW_OPTION),
    .run = run_extend,
};

static Status run_pause(Call *call)
{
    return desk_pause(desk_of(call), call_text(call, "until"));
}

const Command pause_command = {
    .name = "pause",
    .group = GROUP_DESK,
    .operands = "ROOT",
    .summary = "Stop the clock of a game, or of all",
    .description = ROOT_HELP
    "Orders are still taken, but no turn runs and nobody is reminded. The players are told.",
    .options =
        OPTIONS({"until", "TIME", "Resume then: 2027-03-20T20:00, 20 March or 2w"}, NOW_OPTION),
    .run = run_pause,
};

static Status run_resume(Call *call)
{
    return desk_resume(desk_of(call));
}

const Command resume_command = {
    .name = "resume",
    .group = GROUP_DESK,
    .operands = "ROOT",
    .summary = "Restart the clock of a paused game, or of all",
    .description = ROOT_HELP "The players are told, and get at least a day.",
    .options = OPTIONS(NOW_OPTION),
    .run = run_resume,
};

static Status run_address(Call *call)
{
    TextList addresses = {call->operands.items + 2, call->operands.count - 2};
    return desk_address(desk_of(call), operand(call, 1), &addresses);
}

const Command address_command = {
    .name = "address",
    .group = GROUP_DESK,
    .operands = "DIR PLAYER ADDRESS...",
    .summary = "Change a player's mail addresses",
    .description =
        "His mail, with any that is waiting, goes to the first. Orders are accepted from them all.",
    .options = OPTIONS(NOW_OPTION),
    .run = run_address,
};

static Status run_password(Call *call)
{
    return desk_password(desk_of(call), operand(call, 1));
}

const Command password_command = {
    .name = "password",
    .group = GROUP_DESK,
    .operands = "DIR PLAYER",
    .summary = "Mail a player a new password",
    .description = "The old one stops working, and so does a reply to any earlier mail.",
    .options = OPTIONS(NOW_OPTION),
    .run = run_password,
};

static Status run_replace(Call *call)
{
    return desk_replace(desk_of(call), operand(call, 1), operand(call, 2),
                        call_words(call, "name"));
}

const Command replace_command = {
    .name = "replace",
    .group = GROUP_DESK,
    .operands = "DIR PLAYER ADDRESS",
    .summary = "Give a player's seat to someone else",
    .description = "The newcomer gets a new password, the briefing and the last report. Nothing "
                   "that the old player holds works any more.",
    .options = OPTIONS({"name", "NAME", "What the reports call the newcomer"}, NOW_OPTION),
    .run = run_replace,
};

static Status run_broadcast(Call *call)
{
    if (call->operands.count > 1) {
        return desk_broadcast(desk_of(call), operands_from(call, 1));
    }

    const char *name = "standard input";
    Bytes bytes = {0};
    Status status = descriptor_read(call->arena, STDIN_FILENO, name, MEBIBYTE, &bytes, call->diags);
    if (status != STATUS_DONE) {
        return status;
    }
    const Source *message = text_decode(call->arena, name, bytes, call->diags);
    return message ? desk_broadcast(desk_of(call), message->text) : STATUS_BAD_INPUT;
}

const Command broadcast_command = {
    .name = "broadcast",
    .group = GROUP_DESK,
    .operands = "ROOT [TEXT...]",
    .summary = "Write to all the players of a game, or of all",
    .description = ROOT_HELP "With no TEXT, the message is read from standard input.",
    .options = OPTIONS(NOW_OPTION),
    .run = run_broadcast,
};

static Status run_ruling(Call *call)
{
    return desk_ruling(desk_of(call), operands_from(call, 1));
}

const Command ruling_command = {
    .name = "ruling",
    .group = GROUP_DESK,
    .operands = "DIR TEXT...",
    .summary = "Put a ruling on record",
    .description = "It is mailed to the players, and is in their next reports, in the commit and "
                   "in what `sixgun verify` prints. It changes nothing in the position.",
    .options = OPTIONS(NOW_OPTION),
    .run = run_ruling,
};

static Status run_resend(Call *call)
{
    int turn = -1;
    return call_number(call, "turn", 0, LAST_TURN, &turn)
               ? desk_resend(desk_of(call), operand(call, 1), turn)
               : STATUS_BAD_USAGE;
}

const Command resend_command = {
    .name = "resend",
    .group = GROUP_DESK,
    .operands = "DIR [PLAYER]",
    .summary = "Send a report again",
    .description = "With no PLAYER, each gets his own.",
    .options =
        OPTIONS({"turn", "N", "The report of this turn, in place of the last; 0 is the briefing"},
                NOW_OPTION),
    .run = run_resend,
};
