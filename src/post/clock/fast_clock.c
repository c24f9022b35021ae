#include "deadlines.h"

#include "../outbound/queue.h"
#include "store/run.h"

enum {
    // A weekly deadline, after a postponement.
    LONGEST_USUAL_WAIT = 9 * DAY
};

bool deadline_is_remote(int64_t deadline, const char *every, int64_t now)
{
    int64_t interval = 0;

    return deadline - now >
           (every && duration_parse(every, &interval) ? interval + 2 * DAY : LONGEST_USUAL_WAIT);
}

// The records that have set this turn's deadline, the latest first.
static TextList deadline_records(const HostedGame *hosted)
{
    Arena *arena = hosted->arena;
    const Archive *archive = &hosted->session.archive;
    TextList records = {0};

    for (int i = archive->decisions.count - 1; i >= 0; i--) {
        const char *record =
            decision_path(arena, hosted->folder, archive->decisions.items[i], NULL);
        if (run_or_empty(arena, record).turn != hosted->game->turn) {
            break;
        }
        VEC_PUSH(arena, records, record);
    }

    int undo = host_undo_of_turn(&hosted->session);
    VEC_PUSH(arena, records,
             undo > 0 ? undo_path(arena, hosted->folder, undo, NULL)
                      : turn_path(arena, hosted->folder, archive_last_turn(archive), NULL));
    return records;
}

static int64_t deadline_left_by(const HostedGame *hosted, const char *record)
{
    const Game *game = game_or_null(hosted->arena, path_join(hosted->arena, record, AFTER_FILE));
    return game ? schedule_deadline(game) : 0;
}

void fast_clock_mend(HostedGame *hosted)
{
    Game *game = hosted->game;
    int64_t deadline = schedule_deadline(game);
    int64_t sound = 0; // the last that a right clock set
    bool is_suspect = false;

    TextList records = deadline_records(hosted);
    for (int i = 0; i < records.count && sound == 0; i++) {
        if (time_recorded(run_or_empty(hosted->arena, records.items[i]).clock) >
            hosted->now + DAY) {
            is_suspect |= deadline_left_by(hosted, records.items[i]) == deadline;
        } else if (is_suspect) {
            sound = deadline_left_by(hosted, records.items[i]);
        }
    }
    if (!is_suspect || sound == deadline) {
        return;
    }

    hosted_begin_decision(hosted);
    game->hosting->deadline = sound > 0 ? time_format(game->arena, sound) : NULL;
    schedule_renew_deadline(game, hosted->now);
    hosted_tell_deadline(hosted, "clock", NULL);
    hosted_decide(hosted, "put right a deadline that a fast clock had set");
}
