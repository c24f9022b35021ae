#include "peek.h"

#include <glib.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "base/files.h"
#include "base/limits.h"
#include "host/session.h"
#include "system/loading.h"

enum {
    MOUTHFUL = 256
};

typedef struct {
    Arena *arena;
    const char *home;
    Peek peek;
    int depth;
    const char *section; // the top-level key whose value is being read
    const char *setting; // likewise, within the schedule
    const char *mail_key;
    int players;
    int unawaited; // of those
    int required_keys;
} Peeker;

static const char *const required[] = {"format", "name", "rules", "seed", "board", "figures", NULL};

static void take_top_level(Peeker *peeker, const char *text)
{
    Peek *peek = &peeker->peek;
    const char *key = peeker->section;

    text = str_copy(peeker->arena, text);
    peeker->section = key ? NULL : text;
    if (!key) {
        peeker->required_keys += str_index(required, text) >= 0;
        peek->finished |= str_equal(text, "result");
        peek->scheduled |= str_equal(text, "schedule");
        peek->has_roster |= str_equal(text, "roster");
        peek->folded |= str_equal(text, "folded");
        peek->has_next |= str_equal(text, "next");
    } else if (str_equal(key, "open")) {
        peek->open = !str_equal(text, "false");
    } else if (str_equal(key, "name")) {
        peek->name = text;
    } else if (str_equal(key, "turn")) {
        peek->turn = (int)(strtoul(text, NULL, 10) % (LAST_TURN + 1));
    } else if (str_equal(key, "decisions")) {
        peek->decisions = (int)(strtoul(text, NULL, 10) % INT_MAX);
    } else if (str_equal(key, "mail_key")) {
        peeker->mail_key = text;
    } else if (str_equal(key, "paused")) {
        peek->paused = text;
    } else if (str_equal(key, "paused_until")) {
        peek->paused_until = text;
    } else if (str_equal(key, "deadline")) {
        peek->deadline = text;
    }
}

static void take_setting(Peeker *peeker, const char *text)
{
    const char *key = peeker->setting;

    text = str_copy(peeker->arena, text);
    peeker->setting = key ? NULL : text;
    if (str_equal(key, "remind")) {
        peeker->peek.remind = text;
    } else if (str_equal(key, "every")) {
        peeker->peek.every = text;
    } else if (str_equal(key, "early")) {
        peeker->peek.early = text;
    }
}

static void take_scalar(Peeker *peeker, const char *text)
{
    if (peeker->depth == 1) {
        take_top_level(peeker, text);
    } else if (peeker->depth == 2 && str_equal(peeker->section, "schedule")) {
        take_setting(peeker, text);
    } else if (str_equal(peeker->section, "players") && strchr(text, '@')) {
        VEC_PUSH(peeker->arena, peeker->peek.addresses, str_trim(peeker->arena, text));
    } else if (str_equal(peeker->section, "players")) {
        peeker->players += str_equal(text, "id");
        peeker->unawaited += str_equal(text, "playing_on") || str_equal(text, "automatic");
        peeker->peek.vacancies += str_equal(text, "automatic") + str_equal(text, "offered_to") -
                                  str_equal(text, "computer");
        peeker->peek.may_play_on = peeker->unawaited >= peeker->players;
    }
}

static void note_event(Peeker *peeker, const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_MAPPING_START_EVENT:
    case YAML_SEQUENCE_START_EVENT:
        peeker->depth++;
        peeker->peek.unsure |= peeker->depth > LIMIT_NESTING;
        break;
    case YAML_MAPPING_END_EVENT:
    case YAML_SEQUENCE_END_EVENT:
        peeker->depth--;
        peeker->setting = peeker->depth <= 2 ? NULL : peeker->setting;
        peeker->section = peeker->depth <= 1 ? NULL : peeker->section;
        break;
    case YAML_SCALAR_EVENT:
        take_scalar(peeker, (const char *)event->data.scalar.value);
        break;
    case YAML_ALIAS_EVENT:
        peeker->peek.unsure = true;
        break;
    default:
        break;
    }
}

static bool is_edited(const Peeker *peeker, Arena *scratch, const char *folder, Bytes file)
{
    const Peek *peek = &peeker->peek;
    const char *identity = witness_identity(scratch, peek->name, peeker->mail_key);
    Witness witness = witness_glance(scratch, peeker->home, identity);

    if (!witness.file.data) {
        witness_read(scratch, folder, identity, &witness, diag_ignored(scratch));
    }
    return !witness.file.data || witness.turns >= peek->turn || !bytes_equal(witness.file, file);
}

// In a file that a command wrote, the hosting keys come before the board.
static bool has_hosting(const Peeker *peeker)
{
    const Peek *peek = &peeker->peek;

    return peek->name && peeker->mail_key && peek->scheduled &&
           (peek->deadline || peek->finished) && peek->addresses.count > 0;
}

// libyaml decodes all that it is given, and a glance seldom gets far.
static int feed_a_little(void *rest, unsigned char *buffer, size_t room, size_t *given)
{
    Bytes *bytes = rest;

    *given = MIN(MIN(room, MOUTHFUL), bytes->size);
    memcpy(buffer, bytes->data, *given);
    *bytes = (Bytes){bytes->data + *given, bytes->size - *given};
    return 1;
}

static Peek peek_file(Arena *arena, Arena *scratch, const char *home, const char *folder,
                      Bytes bytes)
{
    yaml_parser_t parser;
    if (bytes.size == 0 || !yaml_parser_initialize(&parser)) {
        return (Peek){.unsure = true};
    }

    Peeker peeker = {.arena = arena, .home = home, .peek.turn = 1};
    bool stopped_short = false;
    Bytes rest = bytes;
    yaml_parser_set_input(&parser, feed_a_little, &rest);
    for (bool ended = false; !ended && !peeker.peek.unsure;) {
        yaml_event_t event;
        peeker.peek.unsure = !yaml_parser_parse(&parser, &event);
        note_event(&peeker, &event);
        stopped_short = event.type == YAML_SCALAR_EVENT && peeker.depth == 1 &&
                        str_equal(peeker.section, "board") && has_hosting(&peeker) &&
                        !is_edited(&peeker, scratch, folder, bytes);
        ended = stopped_short || event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);

    Peek *peek = &peeker.peek;
    peek->identity = witness_identity(arena, peek->name, peeker.mail_key);
    if (!stopped_short) {
        peek->unsure |= peeker.required_keys != COUNT_OF(required) - 1;
        peek->edited = (peek->scheduled || peeker.mail_key || peek->addresses.count > 0) &&
                       is_edited(&peeker, scratch, folder, bytes);
    }
    return peeker.peek;
}

Peek peek_game(Arena *arena, const char *home, const char *folder)
{
    Arena *scratch = arena_new();
    Bytes file = file_or_empty(scratch, path_join(scratch, folder, GAME_FILE), LIMIT_GAME_FILE);
    Peek peek = peek_file(arena, scratch, home, folder, file);
    Session session;

    // A file that is written in some other way is looked at as we would write it.
    if (peek.unsure &&
        session_read(&session, scratch, folder, diag_ignored(scratch)) == STATUS_DONE) {
        peek = peek_file(arena, scratch, home, folder, game_save(scratch, session.game));
        peek.unsure = false;
        peek.edited = true;
    }
    arena_free(scratch);
    return peek;
}
