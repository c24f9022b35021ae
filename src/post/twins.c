// Two folders that hold one game. Neither is played, since nothing shows which is meant.
#include <sys/stat.h>

#include "post/run.h"
#include "sweep.h"

static bool is_same_folder(const char *path, const char *other)
{
    struct stat a;
    struct stat b;

    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static void hold(Sweep *sweep, Listing *listing, const Listing *twin)
{
    if (listing->in_scope && !listing->has_twin) {
        sweep_note(sweep, path_refuse(sweep->diags, listing->folder,
                                      "%s holds this same game, so neither is played and its mail "
                                      "waits; move the copy out of %s",
                                      twin->folder, sweep->home));
        sweep->is_urgent = true;
    }
    listing->has_twin = true;
    listing->held = true;
}

void sweep_find_twins(Sweep *sweep)
{
    Index seen = {0};

    for (int i = 0; i < sweep->games.count && sweep->games.count > 1; i++) {
        Listing *listing = &sweep->games.items[i];
        const char *identity = sweep_peek(sweep, listing)->identity;
        if (!identity || index_add(sweep->arena, &seen, identity, i)) {
            continue;
        }

        Listing *first = &sweep->games.items[index_find(&seen, identity)];
        if (is_same_folder(first->folder, listing->folder)) {
            // A link is a second name, and no copy.
            first->in_scope |= listing->in_scope;
            VEC_REMOVE(sweep->games, i--);
        } else if (!first->peek.finished || !listing->peek.finished) {
            hold(sweep, first, listing);
            hold(sweep, listing, first);
        }
    }
}

Status post_check_twins(Arena *arena, const char *folder, Diagnostics *diags)
{
    Sweep sweep = {arena, diags, folder_host(arena, folder)};

    if (file_exists(path_join(arena, sweep.home, HOST_FILE))) {
        sweep_list_games(&sweep, folder);
    }
    return sweep.status;
}
