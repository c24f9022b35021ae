// The club's site: a page of its games and standings, and each game's own site beneath that.
#include <glib.h>
#include <stdlib.h>

#include "../records.h"
#include "base/bundle.h"
#include "base/limits.h"
#include "base/text.h"
#include "club.h"
#include "host/host.h"
#include "mail/address.h"

#define INDEX_PAGE "index.html"
// What each game last showed, so that a change in one loads no other.
#define ENTRIES_FILE POST_FOLDER "/site.yaml"
// A digest of all their stamps, so that an idle tick need not read even that.
#define STAMP_FILE POST_FOLDER "/site-stamp"
#define OUR_PAGE "content=\"Sixgun club\""

enum {
    DIGEST_DIGITS = 24
};

typedef struct {
    Origin origin;
    const char *folder;
    const char *stamp;
    const Value *shown; // NULL for a draft
} Entry;

typedef struct {
    Origin origin;
    VEC(Entry) games;
} Entries;

static const Field entry_fields[] = {
    {"folder", FIELD_TEXT, offsetof(Entry, folder), "The game's", FIELD_REQUIRED},
    {"stamp", FIELD_TEXT, offsetof(Entry, stamp), "Of its game file, when it was published"},
    {"shown", FIELD_VALUE, offsetof(Entry, shown), "What the club's page says of it"},
    {NULL},
};
static const Schema entry_schema = {"entry", sizeof(Entry), entry_fields, LAYOUT_LINE};
static const Field entries_fields[] = {
    {"games", FIELD_RECORD, offsetof(Entries, games), "As last published", FIELD_LIST,
     .schema = &entry_schema},
    {NULL},
};
static const Schema entries_schema = {"site", sizeof(Entries), entries_fields, LAYOUT_BLOCK};

static const char *stamp_of(const Sweep *sweep, const Listing *listing)
{
    Arena *arena = sweep->arena;

    return str_format(arena, "%s %s %lld", sweep->config.site, path_name(arena, listing->folder),
                      (long long)file_written_at(path_join(arena, listing->folder, GAME_FILE)));
}

static const char *without_addresses(Arena *arena, const char *text)
{
    TextList words = str_split(arena, text, ' ');

    FOR_EACH (const char *, word, words) {
        *word = strchr(*word, '@') ? str_slice(arena, *word, strcspn(*word, "+@")) : *word;
    }
    return str_join(arena, &words, " ", " ");
}

// Two people may share a name, so `person` tells them apart. It is never shown.
static void describe_players(Arena *arena, const Game *game, Value *shown)
{
    Value *players = value_set_list(shown, "players");
    const Result *result = game->result;

    FOR_EACH (const Player, player, game->players) {
        const Contact *contact = player->contact;
        if (contact->computer || contact->resigned || (game->hosting->open && !contact->email)) {
            continue;
        }
        Value *entry = value_push_map(players);
        const char *name = without_addresses(arena, player_name(player));
        bool won = result && str_equal(result->winner, player->side);
        bool drew = result && !result->winner &&
                    (result->winners.count == 0 || text_list_has(&result->winners, player->side));
        value_set_text(entry, "name", name);
        value_set_text(
            entry, "person",
            text_fold(arena, contact->email ? address_mailbox(arena, contact->email) : name));
        value_set_text(entry, "outcome", !result ? NULL : won ? "won" : drew ? "drew" : "lost");
        value_set_bool(entry, "first", players->members.count == 1);
    }
}

static Value *describe(Arena *arena, const Session *session)
{
    const Game *game = session->game;
    bool is_recruiting = host_is_recruiting(session);
    Value *shown = lobby_describe(arena, game, is_recruiting);
    char *link = g_uri_escape_string(path_name(arena, session->folder), NULL, FALSE);

    arena_defer(arena, g_free, link);
    value_set_text(shown, "title", without_addresses(arena, value_get_text(shown, "title")));
    value_set_text(shown, "link", link);
    value_set_text(shown, "state", is_recruiting ? "open" : game->result ? "finished" : "running");
    value_set_text(shown, "winners", game->result ? game_winners_text(arena, game) : NULL);
    value_set_text(shown, "campaign", game->hosting->campaign_title);
    value_set_bool(shown, "paused", game->hosting->paused);
    describe_players(arena, game, shown);
    return shown;
}

// A copy that outlives the game, in the form that the file gives back.
static const Value *keep(Arena *arena, const Value *shown)
{
    Diagnostics ignored = {.arena = arena};
    Entry entry = {.folder = "game", .shown = shown};
    Source *text = NEW(arena, Source);

    *text = (Source){ENTRIES_FILE, schema_write(arena, &entry_schema, &entry).data};
    entry.shown = NULL;
    const Node *node = node_parse(arena, text, &ignored);
    return node && schema_read(arena, &entry_schema, node, &entry, &ignored) ? entry.shown : NULL;
}

static bool publish(Sweep *sweep, const Listing *listing, Entry *entry)
{
    Arena *arena = arena_new();
    Diagnostics diags = {.arena = arena};
    Session session;
    Status status = session_read_current(&session, arena, listing->folder, &diags);
    bool has_started = status == STATUS_DONE && session.archive.turns.count > 0;
    status = has_started ? session_prepare(&session) : status;
    if (has_started && status == STATUS_DONE) {
        status = host_publish(&session, path_join(arena, sweep->config.site, entry->folder));
    }
    if (status == STATUS_DONE) {
        entry->shown = has_started || host_is_recruiting(&session)
                           ? keep(sweep->arena, describe(arena, &session))
                           : NULL;
    }
    sweep_note_step(sweep, status, &diags);
    arena_free(arena);
    return status == STATUS_DONE;
}

typedef struct {
    const char *name;
    int counts[3]; // as in `outcomes`
} Standing;

static const char *const outcomes[] = {"won", "drew", "lost", NULL};

static int compare_standings(const void *left, const void *right)
{
    const Standing *a = left;
    const Standing *b = right;
    int points = 2 * (b->counts[0] - a->counts[0]) + b->counts[1] - a->counts[1];

    return points                         ? points
           : a->counts[2] != b->counts[2] ? a->counts[2] - b->counts[2]
                                          : strcmp(a->name, b->name);
}

static void add_standings(Arena *arena, const Value *finished, Value *list)
{
    VEC(Standing) table = {0};
    Index people = {0};

    FOR_EACH (const Member, game, finished->members) {
        FOR_EACH (const Member, player, value_get(game->value, "players")->members) {
            const char *person = value_get_text(player->value, "person");
            if (index_add(arena, &people, person, table.count)) {
                VEC_PUSH(arena, table, (Standing){value_get_text(player->value, "name")});
            }
            int outcome = str_index(outcomes, value_get_text(player->value, "outcome"));
            table.items[index_find(&people, person)].counts[outcome]++;
        }
    }
    if (table.count > 1) {
        qsort(table.items, (size_t)table.count, sizeof(Standing), compare_standings);
    }
    FOR_EACH (const Standing, standing, table) {
        Value *row = value_push_map(list);
        value_set_text(row, "name", standing->name);
        for (int i = 0; outcomes[i]; i++) {
            value_set_number(row, outcomes[i], standing->counts[i]);
        }
    }
}

static Status write_index(const Sweep *sweep, const Entries *entries, const char *path)
{
    Arena *arena = sweep->arena;
    const char *const *states = WORDS("open", "running", "finished");
    Value *data = value_map(arena);
    Value *lists[3];

    for (int i = 0; states[i]; i++) {
        lists[i] = value_set_list(data, states[i]);
    }
    FOR_EACH (const Entry, entry, entries->games) {
        const char *state = value_get_text(entry->shown, "state");
        if (state && str_index(states, state) >= 0) {
            value_push(lists[str_index(states, state)], entry->shown);
        }
    }
    add_standings(arena, lists[2], value_set_list(data, "standings"));
    value_set_text(data, "club",
                   sweep->config.name ? without_addresses(arena, sweep->config.name) : NULL);
    value_set_words(data, "styles", WORDS(bundle_source(arena, "templates/web/page.css")->text));

    Templates *templates = templates_load(arena, path_join(arena, sweep->home, "templates"),
                                          rule_systems()[0], sweep->diags);
    const char *page =
        templates ? templates_render(templates, arena, "club/index.html", data, sweep->diags)
                  : NULL;
    return page ? file_replace(path, bytes_of(page), FILE_SHARED, sweep->diags) : STATUS_BAD_INPUT;
}

static Status claim_folder(const Sweep *sweep, const char *index)
{
    Arena *arena = sweep->arena;
    const char *site = path_real(arena, sweep->config.site);
    const char *problem =
        path_is_within(arena, path_real(arena, sweep->home), site)
            ? "the games lie within this folder, and they are secret"
        : folder_is_game(arena, site) ? "this is a game's folder"
        : file_exists(index) && !strstr(file_or_empty(arena, index, LIMIT_REPORT).data, OUR_PAGE)
            ? "this folder has an " INDEX_PAGE " that is not the club's"
            : NULL;

    if (problem) {
        diag_error(sweep->diags, origin_mark(&sweep->config.origin, "site"),
                   "%s; name a new or empty folder elsewhere", problem);
        return STATUS_BAD_INPUT;
    }
    return folder_make(site, FILE_SHARED, sweep->diags);
}

// Returns whether every game is up to date. One that is broken keeps what it last showed.
static bool refresh(Sweep *sweep, const TextList *stamps, Entries *entries)
{
    Arena *arena = sweep->arena;
    Entries old = *entries;
    Index places = {0};
    bool is_whole = true;

    for (int i = 0; i < old.games.count; i++) {
        index_add(arena, &places, old.games.items[i].folder, i);
    }
    *entries = (Entries){0};
    for (int i = 0; i < sweep->games.count; i++) {
        const Listing *listing = &sweep->games.items[i];
        const char *folder = path_name(arena, listing->folder);
        int place = index_find(&places, folder);
        Entry entry = place >= 0 ? old.games.items[place] : (Entry){.folder = folder};
        if (!str_equal(entry.stamp, stamps->items[i])) {
            bool is_published = !listing->held && publish(sweep, listing, &entry);
            entry.stamp = is_published ? stamps->items[i] : NULL;
            is_whole &= is_published;
        }
        VEC_PUSH(arena, entries->games, entry);
    }
    return is_whole;
}

void club_keep_site(Sweep *sweep)
{
    Arena *arena = sweep->arena;
    if (!sweep->config.site) {
        return;
    }

    TextList stamps = {0};
    FOR_EACH (const Listing, listing, sweep->games) {
        VEC_PUSH(arena, stamps, stamp_of(sweep, listing));
    }
    const char *all = str_format(arena, "%s\n%s", sweep->config.name ? sweep->config.name : "",
                                 str_join(arena, &stamps, "\n", "\n"));
    const char *digest = secret_digest(arena, bytes_of(all), DIGEST_DIGITS);
    const char *index = path_join(arena, sweep->config.site, INDEX_PAGE);
    const char *stamp = path_join(arena, sweep->home, STAMP_FILE);
    bool is_there = file_exists(index);
    if ((is_there && str_equal(file_or_empty(arena, stamp, LIMIT_REPORT).data, digest)) ||
        !sweep_note(sweep, claim_folder(sweep, index))) {
        return;
    }

    const char *path = path_join(arena, sweep->home, ENTRIES_FILE);
    Entries *entries =
        is_there ? post_record_load(arena, path, &entries_schema) : NEW(arena, Entries);
    bool is_whole = refresh(sweep, &stamps, entries);
    if (post_record_save(arena, path, &entries_schema, entries) &&
        sweep_note(sweep, write_index(sweep, entries, index))) {
        sweep_note(sweep, file_replace(stamp, bytes_of(is_whole ? digest : ""), FILE_SECRET,
                                       sweep->diags));
    }
}
