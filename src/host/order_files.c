#include "host/order_files.h"

#include <sys/stat.h>

#include "base/limits.h"
#include "base/text.h"
#include "host/letters.h"

static const char *file_name(Arena *arena, const char *author)
{
    return str_format(arena, "%s.txt", author);
}

TextList player_ids(Arena *arena, const Game *game)
{
    TextList ids = {0};

    FOR_EACH (const Player, player, game->players) {
        VEC_PUSH(arena, ids, player->id);
    }
    return ids;
}

TextList order_authors(Arena *arena, const Game *game)
{
    TextList authors = player_ids(arena, game);
    VEC_PUSH(arena, authors, "moderator");
    return authors;
}

// An editor that hides endings may add a second one.
const char *order_file_author(Arena *arena, const Game *game, const char *name)
{
    TextList authors = order_authors(arena, game);
    const char *folded = text_fold(arena, name);

    FOR_EACH (const char *const, author, authors) {
        const char *proper = file_name(arena, *author);
        if (str_equal(folded, proper) || str_equal(folded, file_name(arena, proper))) {
            return *author;
        }
    }
    return NULL;
}

const char *order_file_among(Arena *arena, const Game *game, const TextList *names,
                             const char *author)
{
    FOR_EACH (const char *const, name, *names) {
        if (str_equal(order_file_author(arena, game, *name), author)) {
            return *name;
        }
    }
    return NULL;
}

static const Orders *only_a_fault(Arena *arena, const char *author, const char *problem)
{
    Orders *orders = NEW(arena, Orders);

    orders->author = author;
    VEC_PUSH(arena, orders->faults, (FaultyLine){.mark.line = 1, .text = "", .problem = problem});
    return orders;
}

// The text goes in `keep`, since diagnostics point into it.
static const Orders *read_bytes(Arena *keep, Arena *arena, const View *view, Bytes bytes,
                                const char *path, Diagnostics *diags)
{
    Diagnostics decoding = {.arena = diags->arena};
    const Source *source = text_decode(keep, path, bytes, &decoding);

    diag_append(diags, &decoding);
    return source ? orders_read(arena, view, source, diags)
                  : only_a_fault(arena, view->viewer, decoding.list.items[0].message);
}

Status order_file_load(Arena *arena, const char *path, OrderFile *file, Diagnostics *diags)
{
    struct stat facts;
    bool is_there = stat(path, &facts) == 0;

    if (is_there && !S_ISREG(facts.st_mode)) {
        file->refusal = "this is not an ordinary file; put a text file in its place";
    } else if (is_there && facts.st_size > LIMIT_ORDER_FILE) {
        file->refusal =
            str_format(arena, "this is larger than the limit of %d MiB; make it smaller",
                       LIMIT_ORDER_FILE / MEBIBYTE);
    }

    file->bytes = bytes_of("");
    return file->refusal ? STATUS_DONE
                         : file_read(arena, path, LIMIT_ORDER_FILE, &file->bytes, diags);
}

const Orders *order_bytes_check(Arena *arena, const View *view, Bytes bytes, const char *path,
                                Diagnostics *diags)
{
    return read_bytes(arena, arena, view, bytes, path, diags);
}

static View *authors_view(Arena *arena, const Game *game, Referee *referee, const char *author)
{
    View *view = referee_view(referee, arena, author, NULL);
    const Player *player = game_player(game, author);

    view->password = player ? player_password(arena, game, player) : NULL;
    return view;
}

void order_file_check(Arena *arena, const Game *game, Referee *referee, OrderFile *file,
                      const char *path, Diagnostics *diags)
{
    file->view = authors_view(arena, game, referee, file->author);
    if (file->refusal) {
        diag_error(diags, mark_file(diags->arena, path), "%s", file->refusal);
        file->orders = only_a_fault(arena, file->view->viewer, file->refusal);
    } else {
        file->orders = order_bytes_check(arena, file->view, file->bytes, path, diags);
    }
}

// In a great fight, each author's view is far larger than his orders.
static void check_to_play(Arena *arena, const Game *game, Referee *referee, OrderFile *file,
                          const char *path, Diagnostics *diags)
{
    Arena *scratch = arena_new();
    View *view = authors_view(scratch, game, referee, file->author);

    view->needs_no_reading = true;
    file->orders = orders_copy(arena, read_bytes(arena, scratch, view, file->bytes, path, diags));
    arena_free(scratch);
}

static void warn_of_stray(Arena *arena, const Game *game, const char *path, Diagnostics *diags)
{
    const char *name = path_name(arena, path);
    if (name[0] == '.' || name[0] == '#' || str_ends(name, "~")) {
        return;
    }

    TextList names = order_authors(arena, game);
    FOR_EACH (const char *, author, names) {
        *author = file_name(arena, *author);
    }
    diag_warning(diags, mark_file(diags->arena, path),
                 "this is not read, since it is not named after a player; %s",
                 schema_advice(arena, name, &names));
}

Status order_files_read(Arena *arena, const Game *game, Referee *referee, const char *folder,
                        OrdersUse use, OrderFiles *files, Diagnostics *order_diags,
                        Diagnostics *diags)
{
    TextList names = {0};
    Status status = folder ? folder_list(arena, folder, &names, diags) : STATUS_DONE;

    for (int i = 0; i < names.count && status == STATUS_DONE; i++) {
        const char *path = path_join(arena, folder, names.items[i]);
        OrderFile file = {order_file_author(arena, game, names.items[i]), names.items[i]};
        const OrderFile *rival = order_files_find(files, file.author);
        if (!file.author) {
            warn_of_stray(arena, game, path, order_diags);
            continue;
        }
        if (rival) {
            return path_refuse(diags, path, "this and %s are both orders from %s; keep one",
                               rival->name, file.author);
        }

        status = order_file_load(arena, path, &file, diags);
        if (status != STATUS_DONE) {
            return status;
        }
        if (use == ORDERS_TO_PLAY && !file.refusal) {
            check_to_play(arena, game, referee, &file, path, order_diags);
        } else {
            order_file_check(arena, game, referee, &file, path, order_diags);
        }
        VEC_PUSH(arena, *files, file);
    }
    return status;
}

const OrderFile *order_files_find(const OrderFiles *files, const char *author)
{
    FOR_EACH (const OrderFile, file, *files) {
        if (str_equal(file->author, author)) {
            return file;
        }
    }
    return NULL;
}

bool order_file_is_faulty(const OrderFile *file)
{
    return file->orders->faults.count > 0 || file->orders->misdirected;
}

// A player who only speaks has chosen to do nothing else. An empty file may be an accident.
static bool has_answered(const OrderFiles *files, const char *author)
{
    const OrderFile *file = order_files_find(files, author);

    return file && !file->orders->misdirected &&
           file->orders->figures.count + file->orders->speeches.count > 0;
}

TextList order_files_awaited(Arena *arena, const Game *game, const Referee *referee,
                             const OrderFiles *files)
{
    TextList awaited = {0};

    FOR_EACH (const Player, player, game->players) {
        if (!game->result && !player->automatic && !has_answered(files, player->id) &&
            referee_needs_orders(referee, player)) {
            VEC_PUSH(arena, awaited, player->id);
        }
    }
    return awaited;
}
