#include "base/limits.h"
#include "base/text.h"
#include "checks.h"
#include "shorthand.h"

static void check_header(Checker *checker)
{
    const Game *game = checker->game;
    if (game->name && text_is_reserved_id(game->name)) {
        diag_error(checker->diags, origin_mark(&game->origin, "name"),
                   "'%s' is a reserved word; call the game something else", game->name);
    }
    if (game->hosting->archive && !str_equal(game->hosting->archive, "git")) {
        diag_error(checker->diags, origin_mark(&game->origin, "archive"),
                   "'archive' cannot be %s; write 'git', or remove the key",
                   schema_quote(checker->arena, game->hosting->archive));
    }
}

static bool is_watcher(const Game *game, const char *side)
{
    return game_side(game, side) || str_equal(side, "public");
}

// A moderator who removes a figure, a side or a door need not hunt for what others recall of it.
static void forget_the_removed(Game *game)
{
    int kept = 0;
    FOR_EACH (const Memory, memory, game->memories) {
        if (is_watcher(game, memory->side) &&
            (game_figure(game, memory->id) || game_thing(game, memory->id))) {
            game->memories.items[kept++] = *memory;
        }
    }
    game->memories.count = kept;

    kept = 0;
    FOR_EACH (const StaleDoor, door, game->stale_doors) {
        if (is_watcher(game, door->side) &&
            board_door_near(&game->setting.board, door->at, 0) >= 0) {
            game->stale_doors.items[kept++] = *door;
        }
    }
    game->stale_doors.count = kept;
}

static void check_game(Arena *arena, GameFile *file, Diagnostics *diags)
{
    Game *game = &file->game;
    Checker checker = {.arena = arena, .game = game, .diags = diags};
    checker.has_board = setting_prepare(arena, &game->setting, diags);
    if (checker.has_board) {
        game->ground =
            ground_with_changes(arena, &game->setting.board, &file->doors, &game->origin, diags);
    }

    check_header(&checker);
    check_sides_and_players(&checker);
    check_figure_ids(&checker);
    find_spots(&checker, file);
    check_things(&checker, file);
    check_figures(&checker);
    check_victory(&checker);
    check_plot(&checker);
}

static Game *read_game(Arena *arena, const Node *root, const RuleSystem *system, LoadMode mode,
                       Diagnostics *diags)
{
    GameFile *file = NEW(arena, GameFile);
    Game *game = &file->game;
    game->arena = arena;
    setting_begin(arena, &game->setting, system);

    const Schema *schema = shorthand_schema(arena, game_file_schema(arena, &game->setting, mode));
    schema_init(schema, file);
    schema_read(arena, schema, shorthand_spell_out(arena, root, system, diags), file, diags);
    game->rules = system->name;
    game->hosting = &file->hosting;
    game->narration = &file->narration;
    FOR_EACH (PlayerEntry, entry, file->players) {
        entry->player.contact = &entry->contact;
        entry->player.automatic |= entry->contact.computer;
        VEC_PUSH(arena, game->players, entry->player);
    }

    check_game(arena, file, diags);
    return game;
}

// So that a misspelt `rules` hides no other mistake, they are sought under the system that fits
// best.
static const RuleSystem *best_fit(const Node *root, SystemList systems, LoadMode mode)
{
    const RuleSystem *best = NULL;
    int fewest = 0;
    for (; *systems; systems++) {
        Diagnostics trial = {.arena = arena_new()};
        read_game(trial.arena, root, *systems, mode, &trial);
        if (!best || trial.errors < fewest) {
            best = *systems;
            fewest = trial.errors;
        }
        arena_free(trial.arena);
    }
    return best;
}

static Game *load(Arena *arena, const Node *root, SystemList systems, LoadMode mode,
                  Diagnostics *diags)
{
    if (!root || !loading_knows_format(root, diags)) {
        return NULL;
    }
    if (root->type != NODE_MAP) {
        diag_error(diags, root->mark,
                   "this is %s; a game file has lines of 'key: value', starting with 'format: 1'",
                   node_is_null(root) ? "empty" : "not a game file");
        return NULL;
    }

    const RuleSystem *system = loading_system(arena, root, systems, diags);
    if (!system) {
        system = best_fit(root, systems, mode);
    }
    return system ? read_game(arena, root, system, mode, diags) : NULL;
}

Game *game_load(Arena *arena, const Source *source, SystemList systems, LoadMode mode,
                Diagnostics *diags)
{
    Diagnostics own = {.arena = diags->arena};
    Game *game = load(arena, node_parse(arena, source, &own), systems, mode, &own);
    diag_append(diags, &own);
    if (!game || own.errors > 0) {
        return NULL;
    }

    forget_the_removed(game);
    return game;
}

static bool differs_from_file(const Game *game)
{
    FOR_EACH (const Figure, figure, game->figures) {
        if (figure->mounted_key != (figure->mount != NULL) || figure->arrives) {
            return true;
        }
    }
    return false;
}

static Written save(Arena *arena, const Game *game, Arena *for_tree)
{
    Arena *scratch = arena_new();
    GameFile file = {*game, *game->hosting, *game->narration,
                     .doors = door_changes(scratch, &game->ground)};

    FOR_EACH (const Player, player, game->players) {
        VEC_PUSH(scratch, file.players,
                 (PlayerEntry){*player, player->contact ? *player->contact : (Contact){0}});
    }

    if (differs_from_file(game)) {
        VEC_DETACH(scratch, file.game.figures);
        FOR_EACH (Figure, figure, file.game.figures) {
            figure->mounted_key = figure->mount != NULL;
            figure->status = figure->arrives ? FIGURE_ACTIVE : figure->status;
        }
    }

    FOR_EACH (const Thing, thing, game->things) {
        Thing saved = *thing;
        saved.gone &= !thing->awaited;
        saved.holders.count = thing->holders.count > 1 ? thing->holders.count : 0;
        VEC_PUSH(scratch, file.things[thing->kind], saved);
    }

    const Origin *tables = game->setting.tables;
    if (tables && !tables->node) {
        file.game.setting.tables = NULL;
    }

    Written written = schema_write_both(arena, game_file_schema(scratch, &game->setting, LOAD_GAME),
                                        &file, for_tree);
    arena_free(scratch);
    return written;
}

Bytes game_save(Arena *arena, const Game *game)
{
    return save(arena, game, NULL).text;
}

// libyaml reads what it has written, so only a text that we have changed since is parsed again.
Bytes game_save_proved(Arena *arena, const Game *game, Bytes earlier, SystemList systems,
                       Diagnostics *diags)
{
    Arena *scratch = arena_new();
    Written written = save(arena, game, scratch);
    Bytes bytes = yaml_keep_comments(arena, earlier, written.text);
    bool is_known =
        written.tree && bytes.data == written.text.data && bytes.size <= LIMIT_GAME_FILE;
    Diagnostics trial = {.arena = scratch};
    Source source = {"", bytes.data};

    load(scratch, is_known ? written.tree : node_parse(scratch, &source, &trial), systems,
         LOAD_GAME, &trial);
    FOR_EACH (const Diagnostic, item, trial.list) {
        if (item->severity == SEVERITY_ERROR) {
            diag_error(diags, (Mark){0}, "%s", item->message);
        }
    }
    arena_free(scratch);
    return bytes;
}
