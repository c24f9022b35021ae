// A copy of a finished game that anybody can verify.
#include "../audit.h"
#include "../resolve.h"
#include "base/limits.h"
#include "parts.h"

enum {
    LONGEST_FILE = 16 * LIMIT_GAME_FILE
};

typedef struct {
    Arena *arena;
    Diagnostics *diags;
    Censor *censor;
    const char *from;
    const char *to;
} Copy;

static Status copy_game(const Copy *copy, const char *name)
{
    Game *game = NULL;
    Status status = game_read(copy->arena, path_join(copy->arena, copy->from, name), LOAD_GAME,
                              &game, NULL, copy->diags);
    if (status != STATUS_DONE) {
        return status;
    }
    censor_learn(copy->censor, game);
    return publish_file(copy->diags, copy->to, name,
                        censor_game(copy->censor, copy->arena, game, copy->diags));
}

static Status copy_text(const Copy *copy, const char *name)
{
    Bytes bytes = {0};
    Status status = file_read(copy->arena, path_join(copy->arena, copy->from, name), LONGEST_FILE,
                              &bytes, copy->diags);

    if (status != STATUS_DONE) {
        return status;
    }
    return publish_file(copy->diags, copy->to, name,
                        str_equal(name, EVENTS_FILE)
                            ? censor_events(copy->censor, copy->arena, bytes.data)
                            : censor_text(copy->censor, copy->arena, bytes.data));
}

// A file that gave no orders still shows that its author wrote, unless it was for another turn.
static Status copy_orders(const Copy *copy)
{
    Arena *arena = copy->arena;
    const char *folder = path_join(arena, copy->from, ORDERS_FOLDER);
    if (!folder_exists(folder)) {
        return STATUS_DONE;
    }

    Game *game = NULL;
    Status status = game_read(arena, path_join(arena, copy->from, GAME_FILE), LOAD_GAME, &game,
                              NULL, copy->diags);
    Referee *referee = status == STATUS_DONE ? referee_open(game, copy->diags) : NULL;
    if (!referee) {
        return first_failure(status, STATUS_BAD_INPUT);
    }

    OrderFiles files = {0};
    status = order_files_read(arena, game, referee, folder, ORDERS_TO_PLAY, &files,
                              diag_ignored(arena), copy->diags);
    FOR_EACH (const OrderFile, file, files) {
        if (status == STATUS_DONE && !file->refusal && !file->orders->misdirected) {
            status = publish_file(copy->diags, copy->to,
                                  str_format(arena, ORDERS_FOLDER "/%s.txt", file->author),
                                  censor_orders(copy->censor, arena, file->orders));
        }
    }
    return status;
}

Status publish_record(Arena *arena, Censor *censor, const char *from, const char *to,
                      Diagnostics *diags)
{
    // Only the files that are named here are copied, so nothing that was left lying about gets out.
    static const struct {
        const char *name;
        Status (*copy)(const Copy *copy, const char *name);
    } files[] = {
        {GAME_FILE, copy_game},  {AFTER_FILE, copy_game},  {RUN_FILE, copy_text},
        {DRAWS_FILE, copy_text}, {EVENTS_FILE, copy_text}, {AUDIT_FILE, copy_text},
    };
    Copy copy = {arena, diags, censor, from, to};
    Status status = STATUS_DONE;

    for (int i = 0; i < COUNT_OF(files) && status == STATUS_DONE; i++) {
        if (file_exists(path_join(arena, from, files[i].name))) {
            status = files[i].copy(&copy, files[i].name);
        }
    }
    return status == STATUS_DONE && file_exists(path_join(arena, from, RUN_FILE))
               ? copy_orders(&copy)
               : status;
}
