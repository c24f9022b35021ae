#include "continuity.h"

#include "base/limits.h"
#include "host/secrets.h"
#include "store/run.h"
#include "world/hosting.h"

static Game *game_of(const Session *session, const char *path, Bytes bytes)
{
    if (session->game && bytes_equal(bytes, session->file)) {
        return session->game;
    }
    Bytes lasting = {arena_copy(session->arena, bytes.data, bytes.size + 1, 1), bytes.size};
    return game_parse(session->arena, path, lasting, LOAD_GAME, diag_ignored(session->arena));
}

// NULL if it is missing or damaged. A disk that fails must not pass for that.
static Game *game_left(const Session *session, const char *record, Status *status)
{
    const char *path = path_join(session->arena, record, AFTER_FILE);
    if (*status != STATUS_DONE || !file_exists(path)) {
        return NULL;
    }

    Arena *scratch = arena_new();
    Bytes bytes = {0};
    *status = file_read(scratch, path, LIMIT_GAME_FILE, &bytes, session->diags);
    Game *game = *status == STATUS_DONE ? game_of(session, path, bytes) : NULL;
    arena_free(scratch);
    return game;
}

bool session_has_revealed(const Session *session, const char *seed)
{
    return session->revealed.count > 0 &&
           text_list_has(&session->revealed, seed_seal(session->arena, seed));
}

// An undo by release 1.0.0 names no retired key, but its record shows that the game had ended.
static const char *retired_by(const Session *session, const char *record, const Run *run)
{
    const char *path = path_join(session->arena, record, UNDONE_TURN "/" AFTER_FILE);
    Arena *scratch = arena_new();
    const char *seal = run->retired;
    Bytes bytes = seal ? bytes_of("") : file_or_empty(scratch, path, LIMIT_GAME_FILE);

    if (strstr(bytes.data, "\nresult:")) {
        const Game *game = game_parse(scratch, path, bytes, LOAD_GAME, diag_ignored(scratch));
        seal = game && game->result ? seed_seal(session->arena, game->seed) : NULL;
    }
    arena_free(scratch);
    return seal;
}

// Returns the last undo's record, if no turn has been played since.
static const char *recall_undos(Session *session)
{
    const char *record = NULL;
    Run run = {0};

    FOR_EACH (const int, serial, session->archive.undos) {
        record = undo_path(session->arena, session->folder, *serial, NULL);
        run_load(session->arena, record, &run, diag_ignored(session->arena));
        text_list_add_once(session->arena, &session->revealed, retired_by(session, record, &run));
    }
    return run.turn > archive_last_turn(&session->archive) ? record : NULL;
}

static const char *last_turn_record(const Session *session)
{
    return turn_path(session->arena, session->folder, archive_last_turn(&session->archive), NULL);
}

static bool needs_witness(const Game *game)
{
    return game->hosting->mail_key || game->hosting->schedule || game->hosting->archive;
}

static Status recall_witness(Session *session)
{
    const Game *known = session->recorded ? session->recorded : session->game;
    if (!known || !needs_witness(known)) {
        return STATUS_DONE;
    }

    Witness *witness = &session->witness;
    Status status =
        witness_read(session->arena, session->folder,
                     witness_identity(session->arena, known->name, known->hosting->mail_key),
                     witness, session->diags);
    Game *seen = witness->file.data ? game_of(session, witness->path, witness->file) : NULL;

    if (!seen) {
        *witness = (Witness){0};
    } else if (session->recorded &&
               seen->hosting->decisions > session->recorded->hosting->decisions) {
        session->recorded = seen;
        session->is_unrecorded = true;
    }
    session->witnessed = seen;
    return status;
}

Status continuity_recall(Session *session)
{
    int decision = archive_last_decision(&session->archive);
    const char *undo = recall_undos(session);
    Status status = STATUS_DONE;

    Game *latest = undo ? game_left(session, undo, &status) : NULL;
    latest = latest ? latest : game_left(session, last_turn_record(session), &status);
    if (decision > (latest ? latest->hosting->decisions : 0)) {
        Game *decided = game_left(
            session, decision_path(session->arena, session->folder, decision, NULL), &status);
        latest = decided ? decided : latest;
    }

    session->recorded = latest;
    return status == STATUS_DONE ? recall_witness(session) : status;
}

const char *continuity_secret_seed(const Session *session, const char *seed)
{
    const char *candidates[] = {seed, session->recorded ? session->recorded->seed : NULL};

    for (int i = 0; i < COUNT_OF(candidates); i++) {
        if (candidates[i] && !session_has_revealed(session, candidates[i])) {
            return candidates[i];
        }
    }
    return random_secret(session->arena);
}

// Passwords and the proof in a reply are made from these two keys.
static Status check_identity(const Session *session)
{
    const Game *game = session->game;
    const Game *recorded = session->recorded;
    if (!recorded->hosting->mail_key || session->archive.turns.count == 0) {
        return STATUS_DONE;
    }

    int errors = session->diags->errors;
    if (!str_equal(game->name, recorded->name)) {
        diag_error(session->diags, origin_mark(&game->origin, "name"),
                   "a new name would void every password and every reply; write 'name: %s' again, "
                   "and change `title` instead",
                   recorded->name);
    }
    if (!str_equal(game->hosting->mail_key, recorded->hosting->mail_key)) {
        diag_error(session->diags, origin_mark(&game->origin, "mail_key"),
                   "`mail_key` has been %s, so no player's mail would count; copy that line back "
                   "from %s, and use `sixgun password` to void a password",
                   game->hosting->mail_key ? "changed" : "deleted",
                   recorded->origin.node->mark.source->name);
    }
    return session->diags->errors == errors ? STATUS_DONE : STATUS_BAD_INPUT;
}

// What the file held before any edit by hand, or NULL if that is not on record.
static const Game *ancestor(const Session *session, Status *status)
{
    const Game *game = session->game;
    const char *records[] = {
        last_turn_record(session),
        decision_path(session->arena, session->folder, game->hosting->decisions, NULL),
    };

    for (int i = 0; i < COUNT_OF(records); i++) {
        const Game *left = game_left(session, records[i], status);
        if (left && left->hosting->decisions == game->hosting->decisions &&
            left->turn == game->turn) {
            return left;
        }
    }
    return NULL;
}

// A seat comes with figures, which are no part of the hosting and so cannot be merged.
static Status check_seats(const Session *session, const Game *base)
{
    const Game *recorded = session->recorded;

    FOR_EACH (const Player, player, recorded->players) {
        if (session->game->turn == recorded->turn && !game_player(session->game, player->id) &&
            !(base && game_player(base, player->id))) {
            diag_error(session->diags, origin_mark(&session->game->origin, "players"),
                       "this is an old copy, from before %s joined; copy %s over it", player->id,
                       recorded->origin.node->mark.source->name);
            return STATUS_BAD_INPUT;
        }
    }
    return STATUS_DONE;
}

static Status catch_up(Session *session)
{
    Game *game = session->game;
    const char *deadline = game->hosting->deadline;
    Status status = STATUS_DONE;
    const Game *base = ancestor(session, &status);
    if (status != STATUS_DONE || check_seats(session, base) != STATUS_DONE) {
        return first_failure(status, STATUS_BAD_INPUT);
    }

    diag_warning(
        session->diags, origin_mark(&game->origin, "turn"),
        "this copy of the file is older than your last decision about the game's hosting, "
        "which stands all the same; the next command that writes will bring it up to date");
    hosting_merge(game, base, session->recorded);
    game->hosting->decisions = session->recorded->hosting->decisions;
    game->hosting->deadline =
        game->turn == session->recorded->turn ? game->hosting->deadline : deadline;
    session->is_unrecorded = true;
    return status;
}

// A credential is raised once a decision at most, so one who joins starts above any that his id
// has had.
static void keep_passwords_void(Session *session)
{
    FOR_EACH (Player, player, session->game->players) {
        const Player *known = game_player(session->recorded, player->id);
        int least = known ? known->contact->credential : session->game->hosting->decisions;

        session->is_unrecorded |= player->contact->credential < least;
        player->contact->credential = max_int(player->contact->credential, least);
    }
}

Status continuity_apply(Session *session)
{
    Game *game = session->game;
    if (!game->result && game->seed && session_has_revealed(session, game->seed)) {
        game->seed = continuity_secret_seed(session, game->seed);
        session->is_unrecorded = true;
    }
    if (!session->recorded || session->recorded == game) {
        return STATUS_DONE;
    }

    Status status = game->hosting->decisions < session->recorded->hosting->decisions
                        ? catch_up(session)
                        : STATUS_DONE;
    keep_passwords_void(session);
    session->is_unrecorded |= hosting_differs(game, session->recorded);
    return status == STATUS_DONE ? check_identity(session) : status;
}

int session_turns_lost(const Session *session)
{
    const Witness *witness = &session->witness;
    int ahead = witness->turns - max_int(archive_last_turn(&session->archive), 0);

    return ahead > 0 && witness->undos >= archive_last_undo(&session->archive) ? ahead : 0;
}

bool session_is_rolled_back(const Session *session)
{
    return session_turns_lost(session) > 0 ||
           session->witness.undos > archive_last_undo(&session->archive);
}

Status session_check_current(const Session *session)
{
    Arena *arena = session->arena;
    int last = archive_last_turn(&session->archive);

    if (session->game->turn <= last) {
        diag_error(session->diags, origin_mark(&session->game->origin, "turn"),
                   "turn %d is in the archive already, so this is an old copy; to go on, copy %s "
                   "over it, and to go back a turn use `sixgun undo`",
                   session->game->turn, turn_path(arena, session->folder, last, AFTER_FILE));
        return STATUS_BAD_INPUT;
    }
    if (session_is_rolled_back(session)) {
        return path_refuse(
            session->diags, session->folder,
            "this game has been rolled back, for it lacks %s; bring back the newer copy, or go "
            "back openly with `sixgun undo %s`, which tells the players",
            session_turns_lost(session) > 0
                ? str_format(arena, "turn %d, which has been played", session->witness.turns)
                : "an undo that has been made",
            session->folder);
    }
    return STATUS_DONE;
}

Bytes continuity_witness(const Session *session, Bytes file, int turns, int undos)
{
    const Game *game = session->game;
    Witness witness = {witness_identity(session->arena, game->name, game->hosting->mail_key), turns,
                       undos, file};

    return needs_witness(game) ? witness_save(session->arena, &witness) : (Bytes){0};
}
