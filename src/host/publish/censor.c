#include "censor.h"

#include <glib.h>

#include "base/text.h"
#include "host/letters.h"
#include "world/hosting.h"

#define WITHHELD "withheld"

enum {
    MOST_OLD_PASSWORDS = 50
};

static void remember(Arena *arena, TextList *list, const char *text)
{
    if (text && *text && !text_list_has(list, text)) {
        VEC_PUSH(arena, *list, str_copy(arena, text));
    }
}

static void learn_address(Censor *censor, const char *address)
{
    const char *at = address ? strrchr(address, '@') : NULL;

    if (at) {
        remember(censor->arena, &censor->hosts, text_fold(censor->arena, at + 1));
    }
}

void censor_learn(Censor *censor, const Game *game)
{
    Arena *arena = censor->arena;

    remember(arena, &censor->keys, game->hosting->mail_key);
    learn_address(censor, game->hosting->moderator);
    learn_address(censor, game->hosting->address);
    FOR_EACH (const Player, player, game->players) {
        TextList addresses = seat_addresses(arena, player);
        FOR_EACH (const char *const, address, addresses) {
            learn_address(censor, *address);
        }
        for (int age = 0; game->hosting->mail_key &&
                          age <= min_int(player->contact->credential, MOST_OLD_PASSWORDS);
             age++) {
            Credentials credentials = {game->hosting->mail_key, game->name, player->id,
                                       player->contact->credential - age};
            remember(arena, &censor->passwords, secret_password(arena, &credentials));
        }
    }
}

static bool is_word_byte(char byte)
{
    return g_ascii_isalnum(byte) || (unsigned char)byte >= 0x80;
}

// An escape of JSON's or YAML's, as in "\nann@" or "\u003cann@", is no part of the address.
static const char *local_start(const char *text, const char *at)
{
    const char *start = at;

    while (start > text && (is_word_byte(start[-1]) || strchr("._%+-'=", start[-1]))) {
        start--;
    }
    if (start > text && start[-1] == '\\') {
        size_t escape = strlen(*start == 'u' ? "u0000" : *start == 'x' ? "x00" : "n");
        start += MIN(escape, (size_t)(at - start));
    }
    while (start < at && !is_word_byte(*start)) {
        start++;
    }
    return start;
}

// NULL unless a host follows the @.
static const char *host_end(const Censor *censor, Arena *arena, const char *at)
{
    const char *end = at + 1;

    while (is_word_byte(*end) || *end == '.' || *end == '-') {
        end++;
    }
    while (end > at + 1 && !is_word_byte(end[-1])) {
        end--;
    }
    const char *host = text_fold(arena, str_slice(arena, at + 1, (size_t)(end - at - 1)));
    const char *dot = strrchr(host, '.');
    bool named = dot && !g_ascii_isdigit(dot[1]);
    return named || text_list_has(&censor->hosts, host) ? end : NULL;
}

static const char *without_addresses(const Censor *censor, Arena *arena, const char *text)
{
    Buffer out = {.arena = arena};
    const char *copied = text;

    for (const char *at = strchr(text, '@'); at; at = strchr(at + 1, '@')) {
        const char *start = local_start(copied, at);
        const char *end = start < at ? host_end(censor, arena, at) : NULL;
        if (end) {
            buffer_add_bytes(&out, copied, (size_t)(start - copied));
            buffer_add(&out, WITHHELD);
            copied = end;
        }
    }
    if (copied == text) {
        return text;
    }
    buffer_add(&out, copied);
    return buffer_text(&out);
}

static const char *censored(const Censor *censor, Arena *arena, const char *text,
                            const char *for_password)
{
    FOR_EACH (const char *const, key, censor->keys) {
        text = str_replace(arena, text, *key, WITHHELD);
    }
    FOR_EACH (const char *const, password, censor->passwords) {
        text = secret_hide(arena, text, *password, for_password);
    }
    return without_addresses(censor, arena, text);
}

// A turn puts the same word for a password in a speech, so the record still replays.
const char *censor_text(const Censor *censor, Arena *arena, const char *text)
{
    return censored(censor, arena, text, "[password]");
}

bool censor_hides_event(const char *kind, const char *outcome)
{
    return str_equal(kind, say_event.name) && !str_equal(outcome, "all");
}

static bool hides_line(Arena *arena, const char *line)
{
    Diagnostics ignored = {.arena = arena};
    const Node *event =
        strstr(line, say_event.name) ? node_parse(arena, &(Source){"", line}, &ignored) : NULL;
    return ignored.errors > 0 ||
           censor_hides_event(node_get_text(event, "kind"), node_get_text(event, "outcome"));
}

// Each line starts with the event's number.
const char *censor_events(const Censor *censor, Arena *arena, const char *log)
{
    TextList lines = str_split(arena, log, '\n');
    Buffer out = {.arena = arena};
    int number = 0;

    FOR_EACH (const char *const, line, lines) {
        const char *digits = strpbrk(*line, "0123456789");
        if (digits && !hides_line(arena, *line)) {
            buffer_format(&out, "%.*s%d%s\n", (int)(digits - *line), *line, ++number,
                          digits + strspn(digits, "0123456789"));
        }
    }
    return censor_text(censor, arena, buffer_text(&out));
}

static void add_plan(Buffer *out, const char *figure, const char *manner, const Plan *plan)
{
    if (plan->count > 0) {
        buffer_format(out, "%s: %s%s\n", figure, manner, plan_text(out->arena, plan));
    }
}

const char *censor_orders(const Censor *censor, Arena *arena, const Orders *orders)
{
    Buffer out = {.arena = arena};

    FOR_EACH (const FigureOrders, given, orders->figures) {
        if (given->clear) {
            buffer_format(&out, "%s: clear\n", given->figure);
        }
        add_plan(&out, given->figure, "", &given->at_once);
        add_plan(&out, given->figure, "", &given->plan);
        add_plan(&out, given->figure, "standing ", &given->standing);
        FOR_EACH (const Reaction, reaction, given->reactions) {
            buffer_format(&out, "%s: %s%s\n", given->figure, reaction->standing ? "standing " : "",
                          reaction_text(arena, reaction));
        }
    }
    FOR_EACH (const Speech, speech, orders->speeches) {
        if (speech->audience == SAY_TO_ALL) {
            buffer_format(&out, "say all: %s\n", censor_text(censor, arena, speech->text));
        }
    }
    return buffer_text(&out);
}

static const Node *without_notes(Arena *arena, const Node *node)
{
    Node *copy = arena_copy(arena, node, 1, sizeof *node);
    int width = node->type == NODE_MAP ? 2 : 1;
    copy->items = NEW_ARRAY(arena, const Node *, width * node->count);
    copy->count = 0;

    for (int i = 0; i < width * node->count; i += width) {
        if (width == 1 || !str_equal(node->items[i]->text, "notes")) {
            int place = width * copy->count++;
            copy->items[place] = node->items[i];
            copy->items[place + width - 1] = without_notes(arena, node->items[i + width - 1]);
        }
    }
    return copy;
}

// Of the hosting keys, a replay needs only the clock.
static void clear_hosting(Game *game)
{
    *game->hosting =
        (Hosting){.schedule = game->hosting->schedule, .deadline = game->hosting->deadline};
    FOR_EACH (Player, player, game->players) {
        *player->contact = (Contact){0};
    }
}

const char *censor_game(const Censor *censor, Arena *arena, Game *game, Diagnostics *diags)
{
    game->narration->told.count = 0;
    clear_hosting(game);

    // Any map may have notes, so they are sought in the file and not in the game.
    Source *saved = NEW(arena, Source);
    *saved = (Source){GAME_FILE, game_save(arena, game).data};
    if (strstr(saved->text, "notes:")) {
        const Node *root = node_parse(arena, saved, diags);
        const Value *bare = root ? node_to_value(arena, without_notes(arena, root)) : NULL;
        game =
            bare ? game_parse(arena, GAME_FILE, bytes_of(json_line(arena, bare)), LOAD_GAME, diags)
                 : NULL;
        saved->text = game ? game_save(arena, game).data : NULL;
    }

    // To YAML, brackets would make a list.
    return saved->text ? censored(censor, arena, saved->text, WITHHELD) : NULL;
}
