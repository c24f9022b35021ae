#include "store/run.h"

#include "base/limits.h"

#define AT(member) offsetof(Run, member)

enum {
    MOST = 1000000000
};

static const Field fields[] = {
    {"version", FIELD_TEXT, AT(version), "The version of Sixgun", FIELD_REQUIRED},
    {"turn", FIELD_INT, AT(turn), "The turn that was played or undone",
     FIELD_REQUIRED | FIELD_ALWAYS, .max = MOST},
    {"clock", FIELD_TEXT, AT(clock), "The time, for a game with a schedule"},
    {"opening", FIELD_BOOL, AT(opening), "The game was started, and no turn was played"},
    {"revision", FIELD_INT, AT(revision), "The revision of the rule system", .max = MOST},
    {"scheduled", FIELD_BOOL, AT(scheduled), "The schedule had the turn played"},
    {"force", FIELD_BOOL, AT(force), "Whether --force was given"},
    {"first", FIELD_INT, AT(first), "The first of the turns that were played at once", .max = MOST},
    {"computer", FIELD_TEXT, AT(computer), "Whose orders the computer wrote", FIELD_LIST},
    {"draws", FIELD_TEXT, AT(draws), "What --draws gave"},
    {"reruns", FIELD_INT, AT(reruns), "How often this turn had been undone", .max = MOST},
    {"redeals", FIELD_INT, AT(redeals), "How many of those undos dealt afresh", .max = MOST},
    {"hand_edit", FIELD_BOOL, AT(hand_edit), "The game file had been edited by hand"},
    {"new_key", FIELD_BOOL, AT(new_key), "The deal key took the place of a revealed one"},
    {"draw", FIELD_BOOL, AT(draw), "The players agreed to a draw, and nothing was played"},
    {"amended", FIELD_TEXT, AT(amended), "Whose orders were edited after an undo", FIELD_LIST},
    {"reason", FIELD_TEXT, AT(reason), "Why the turn was undone"},
    {"redeal", FIELD_BOOL, AT(redeal), "Whether the undo was given --redeal"},
    {"through", FIELD_INT, AT(through), "The last turn that a rollback lost", .max = MOST},
    {"retired", FIELD_TEXT, AT(retired), "The seal of a deal key that was revealed"},
    {"decision", FIELD_TEXT, AT(decision), "What was decided"},
    {"ruling", FIELD_TEXT, AT(ruling), "What the moderator ruled"},
    {"granted", FIELD_INT, AT(granted), "Seconds that a player added to the turn", .max = MOST},
    {"mail", FIELD_TEXT, AT(mail), "The mail that asked for it"},
    {0},
};

static const Schema schema = {"run file", sizeof(Run), fields, LAYOUT_BLOCK};

int run_revision(const Run *run)
{
    return max_int(run->revision, 1);
}

Bytes run_save(Arena *arena, const Run *run)
{
    Run stamped = *run;

    stamped.version = SIXGUN_VERSION;
    return schema_write(arena, &schema, &stamped);
}

Status run_load(Arena *arena, const char *record, Run *run, Diagnostics *diags)
{
    *run = (Run){0};
    return file_read_record(arena, path_join(arena, record, RUN_FILE), LIMIT_GAME_FILE, &schema,
                            run, diags);
}

Run run_or_empty(Arena *arena, const char *record)
{
    Run run;
    return run_load(arena, record, &run, diag_ignored(arena)) == STATUS_DONE ? run : (Run){0};
}
