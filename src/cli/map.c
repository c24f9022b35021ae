// `sixgun map`: a scenario or a game as it stands, drawn for any viewer.
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/command.h"
#include "game_summary.h"
#include "host/order_files.h"
#include "host/session.h"
#include "report/map.h"

enum {
    TEXT_WIDTH = 72,
    WATCH_NANOSECONDS = 200000000,
};

typedef enum {
    FORMAT_TEXT,
    FORMAT_SVG,
    FORMAT_PNG,
} Format;

static const char *const format_words[] = {"text", "svg", "png", NULL};

static Status choose_format(Call *call, Format *format)
{
    const char *output = call_text(call, "output");
    const char *ending = output ? strrchr(path_name(call->arena, output), '.') : NULL;
    const char *word = call_text(call, "format");

    word = text_fold(call->arena, word ? word : ending ? ending + 1 : "text");
    int choice = str_equal(word, "txt") ? FORMAT_TEXT : str_index(format_words, word);
    if (choice < 0) {
        return call_refuse(call, "a map cannot be drawn as `%s`; use text, svg or png", word);
    }
    if (choice == FORMAT_PNG && !output && isatty(STDOUT_FILENO)) {
        return call_refuse(call, "a terminal cannot show a PNG; add --output map.png");
    }
    *format = (Format)choice;
    return STATUS_DONE;
}

// Keeps the part of the area that is on the board.
static bool choose_window(Arena *arena, const char *area, Rect *window, Diagnostics *diags)
{
    TextList words = str_split(arena, area, ',');
    Length numbers[4] = {0};
    bool readable = words.count == COUNT_OF(numbers);

    for (int i = 0; readable && i < words.count; i++) {
        readable = length_parse(str_trim(arena, words.items[i]), &numbers[i]);
    }
    Point low = rect_nearest(*window, (Point){numbers[0], numbers[1]});
    Point high = rect_nearest(*window, (Point){numbers[0] + numbers[2], numbers[1] + numbers[3]});

    if (!readable || min_int(high.x - low.x, high.y - low.y) < UNIT) {
        diag_error(diags, (Mark){0},
                   "`%s` is not an area of this %s by %s board; give x,y,width,depth, at least 1 "
                   "each way",
                   area, str_hundredths(arena, window->width),
                   str_hundredths(arena, window->depth));
        return false;
    }
    *window = (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
    return true;
}

static Bytes draw(Arena *arena, const View *view, Rect window, Format format)
{
    if (format == FORMAT_PNG) {
        return map_png_of(arena, view, window);
    }
    return bytes_of(format == FORMAT_SVG ? map_svg_of(arena, view, window)
                                         : map_text_of(arena, view, window, TEXT_WIDTH));
}

static Status deliver(Bytes picture, const char *output, FileAccess access, Diagnostics *diags)
{
    if (picture.size == 0) {
        diag_error(diags, (Mark){0}, "the PNG could not be drawn; try --format svg");
        return STATUS_IO_FAILURE;
    }
    if (output) {
        return file_replace(output, picture, access, diags);
    }
    if (fwrite(picture.data, 1, picture.size, stdout) < picture.size || fflush(stdout) != 0) {
        diag_error(diags, (Mark){0}, "standard output could not be written; try --output FILE");
        return STATUS_IO_FAILURE;
    }
    return STATUS_DONE;
}

// As ghosts, where they will come on.
static void show_the_expected(Arena *arena, View *view)
{
    FOR_EACH (const Expected, expected, view->expected) {
        int turn = expected->arrives->turn;
        const char *name = turn > 0 ? str_format(arena, "%s (turn %d)", expected->name, turn)
                                    : str_format(arena, "%s (event)", expected->name);
        VEC_PUSH(arena, view->figures,
                 (Figure){.id = expected->id,
                          .name = name,
                          .nickname = name,
                          .side = expected->side,
                          .side_index = (int)(view_side(view, expected->side) - view->sides.items),
                          .spot = {expected->at},
                          .arrives = expected->arrives,
                          .ghost = true});
    }
    view_index(arena, view);
}

static Status view_scenario(Call *call, const char *viewer, const View **view)
{
    Arena *arena = call->arena;
    Game *game = NULL;
    // A game that is called after its scenario must not be drawn as it stood at the start.
    const char *subject = call->operands.items[0];
    subject =
        folder_is_game(arena, subject) && *subject ? path_join(arena, subject, GAME_FILE) : subject;
    Status status = scenario_read(arena, subject, &game, call->diags);
    Referee *referee = game ? referee_open(game, call->diags) : NULL;
    if (!referee) {
        return first_failure(status, STATUS_BAD_INPUT);
    }

    viewer = viewer ? viewer : "moderator";
    TextList viewers = player_ids(arena, game);
    text_list_add_words(arena, &viewers, WORDS("public", "moderator"));
    if (!text_list_has(&viewers, viewer)) {
        return call_refuse(call, "there is no viewer `%s`; choose %s", viewer,
                           str_join(arena, &viewers, ", ", " or "));
    }
    View *known = referee_view(referee, arena, viewer, NULL);
    show_the_expected(arena, known);
    *view = known;
    return STATUS_DONE;
}

static Status choose_view(Call *call, const char *viewer, const View **view)
{
    const char *path = call->operands.items[0];

    if (!subject_is_report(call->arena, path)) {
        return view_scenario(call, viewer, view);
    }
    return viewer ? call_refuse(call, "a report shows only what its reader knows; drop --viewer")
                  : subject_read_report(call, path, view);
}

static Status draw_once(Call *call)
{
    Arena *arena = call->arena;
    const char *area = call_text(call, "area");
    Format format = FORMAT_TEXT;
    if (choose_format(call, &format) != STATUS_DONE) {
        return STATUS_BAD_USAGE;
    }

    const View *view = NULL;
    Status status = choose_view(call, call_name(call, "viewer"), &view);
    if (!view) {
        return status;
    }

    Point size = view->setting->board.size;
    Rect window = {0, 0, size.x, size.y};
    if (area && !choose_window(arena, area, &window, call->diags)) {
        return STATUS_BAD_USAGE;
    }
    if (view->kind == VIEWER_PLAYER && !area) {
        window = map_window(view);
    }
    FileAccess access = view->kind == VIEWER_PUBLIC ? FILE_SHARED : FILE_SECRET;
    return deliver(draw(arena, view, window, format), call_text(call, "output"), access,
                   call->diags);
}

// An editor may write the file in place, or put another in its stead.
static bool is_same_version(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

// A mistake in the file leaves the last good picture as it is.
static Status redraw(const Call *watching)
{
    const char *output = call_text(watching, "output");
    Diagnostics diags = {.arena = arena_new()};
    Call call = *watching;
    call.arena = diags.arena;
    call.diags = &diags;
    call.out = (Buffer){.arena = call.arena};

    if (!output && isatty(STDOUT_FILENO)) {
        fputs("\033[H\033[2J", stdout);
    }
    Status status = draw_once(&call);
    if (status == STATUS_DONE && output) {
        buffer_format(&call.out, "Drew %s.\n", shown_path(call.arena, output));
    }
    status = call_flush(&call) ? status : STATUS_IO_FAILURE;
    arena_free(call.arena);
    return status;
}

// Until it is interrupted, or cannot write.
static Status watch(Call *call)
{
    const char *path = call->operands.items[0];
    struct stat drawn = {0};
    struct stat now;
    path = folder_exists(path) ? path_join(call->arena, path, GAME_FILE) : path;
    if (stat(path, &now) != 0) {
        return call_refuse(call, "--watch needs a file; save a bundled scenario with `sixgun "
                                 "scenarios NAME > FILE`");
    }

    for (;; nanosleep(&(struct timespec){.tv_nsec = WATCH_NANOSECONDS}, NULL)) {
        if (stat(path, &now) == 0 && !is_same_version(&now, &drawn)) {
            drawn = now;
            Status status = redraw(call);
            if (status != STATUS_DONE && status != STATUS_BAD_INPUT) {
                return status;
            }
        }
    }
}

static Status run_map(Call *call)
{
    return call_has(call, "watch") ? watch(call) : draw_once(call);
}

const Command map_command = {
    .name = "map",
    .group = GROUP_DESIGN,
    .operands = "SCENARIO",
    .summary = "Draw the map of a scenario, or of a game as it stands",
    .description = "SCENARIO is a bundled scenario's name, a YAML file or a game folder. A "
                   "player can name his JSON report.",
    .options = OPTIONS(
        {"viewer", "ID", "Show what a player or `public` knows; by default, everything"},
        {"area", "X,Y,WIDTH,DEPTH", "Show only this part of the board"},
        {"format", "FORMAT", "text, svg or png; by default, what FILE ends in, or else text",
         .choices = format_words},
        {"output", "FILE", "Write to this file, in place of standard output"},
        {"watch", NULL, "Draw it again whenever the file is saved, until Ctrl-C"}),
    .run = run_map,
};
