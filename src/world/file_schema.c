// The game file's top-level keys, and those of the records that only the moderator sees.
#include "file_schema.h"

#include "base/limits.h"
#include "shorthand.h"

enum {
    MOST_VICTORIES = 200,
    MOST_CUES = 200,
    MOST_EMAILS = 16,
    MOST_PLAYOUTS = 1000000,
    MOST_DECISIONS = 100000000,
};

#define IN_GAME(member) offsetof(GameFile, game.member)
#define IN_HOSTING(member) offsetof(GameFile, hosting.member)

static const Field player_fields[] = {
    {"id", FIELD_ID, offsetof(Player, id), "What his files are named", FIELD_REQUIRED},
    {"name", FIELD_TEXT, offsetof(Player, name), "What reports call him"},
    {"email", FIELD_TEXT, offsetof(PlayerEntry, contact.email), "Where his reports go"},
    {"other_emails", FIELD_TEXT, offsetof(PlayerEntry, contact.other_emails),
     "Where else he may write from", FIELD_LIST, .max = MOST_EMAILS},
    {"former_emails", FIELD_TEXT, offsetof(PlayerEntry, contact.former_emails),
     "Those who had the seat before", FIELD_LIST},
    {"side", FIELD_ID, offsetof(Player, side), "That of his first figure, if not given"},
    {"voice", FIELD_ID, offsetof(Player, voice), "The phrasebook for his reports"},
    {"credential", FIELD_INT, offsetof(PlayerEntry, contact.credential),
     "Raised to void his password", .max = LAST_TURN},
    {"computer", FIELD_BOOL, offsetof(PlayerEntry, contact.computer),
     "The computer plays this seat"},
    {"resigned", FIELD_BOOL, offsetof(PlayerEntry, contact.resigned), "The seat is vacant"},
    {"offered_to", FIELD_TEXT, offsetof(PlayerEntry, contact.offered_to),
     "The standbys who were offered his seat", FIELD_LIST},
    {"offer_ends", FIELD_TEXT, offsetof(PlayerEntry, contact.offer_ends),
     "When the last of those offers ends"},
    {"away", FIELD_TEXT, offsetof(PlayerEntry, contact.away), "When he will be back"},
    {"draw", FIELD_INT, offsetof(PlayerEntry, contact.draw), "The turn in which he offers a draw",
     .max = LAST_TURN},
    {"playouts", FIELD_INT, offsetof(PlayerEntry, contact.playouts),
     "How many games the computer imagines a turn", .max = MOST_PLAYOUTS},
    {"missed", FIELD_INT, offsetof(Player, missed), "Turns in a row without his orders",
     .max = LAST_TURN},
    {"playing_on", FIELD_INT, offsetof(Player, playing_on),
     "Turns that may yet be played without waiting for him", .max = LAST_TURN},
    {"automatic", FIELD_BOOL, offsetof(Player, automatic),
     "The rules play for him until he writes"},
    {0},
};
const Schema player_schema = {"player", sizeof(PlayerEntry), player_fields, LAYOUT_LINE, "id"};

static const Field schedule_fields[] = {
    {"days", FIELD_FLAGS, offsetof(Schedule, days), "The days on which a turn is due",
     .words = WORDS("mon", "tue", "wed", "thu", "fri", "sat", "sun")},
    {"at", FIELD_TEXT, offsetof(Schedule, at), "The time of day, such as 20:00"},
    {"every", FIELD_TEXT, offsetof(Schedule, every), "An interval, in place of `days` and `at`"},
    {"zone", FIELD_TEXT, offsetof(Schedule, zone), "A time zone, such as Europe/London"},
    {"remind", FIELD_TEXT, offsetof(Schedule, remind), "How long before a deadline to remind"},
    {"early", FIELD_BOOL, offsetof(Schedule, early), "Whether a turn runs once all orders are in"},
    {"more_time", FIELD_TEXT, offsetof(Schedule, more_time),
     "How much the players may add to one turn: 48h if left out, or `none`"},
    {"patience", FIELD_INT, offsetof(Schedule, patience),
     "Missed turns before a player goes to automatic play; 0 for never", .max = LAST_TURN,
     .fallback = 3},
    {0},
};
static const Schema schedule_schema = {"schedule", sizeof(Schedule), schedule_fields, LAYOUT_LINE};

static const Field memory_fields[] = {
    {"side", FIELD_ID, offsetof(Memory, side), "The side that remembers", FIELD_REQUIRED},
    {"id", FIELD_ID, offsetof(Memory, id), "The figure or thing", FIELD_REQUIRED},
    {"at", FIELD_POINT, offsetof(Memory, spot.at), "Where it was", FIELD_REQUIRED},
    {"floor", FIELD_INT, offsetof(Memory, spot.floor), "On which floor", .max = 8},
    {"facing", FIELD_INT, offsetof(Memory, facing), "How it faced", .max = 360},
    {"status", FIELD_CHOICE, offsetof(Memory, status), "How it was", .words = figure_status_words},
    {"turn", FIELD_INT, offsetof(Memory, turn), "When it was seen", .max = LAST_TURN},
    {0},
};
static const Schema memory_schema = {"sighting", sizeof(Memory), memory_fields, LAYOUT_LINE};

static const Field stale_door_fields[] = {
    {"side", FIELD_ID, offsetof(StaleDoor, side), "The side that is mistaken", FIELD_REQUIRED},
    {"at", FIELD_POINT, offsetof(StaleDoor, at), "The door", FIELD_REQUIRED},
    {"believed", FIELD_CHOICE, offsetof(StaleDoor, believed), "As it was last seen",
     .words = door_state_words, .fallback = -1},
    {0},
};
static const Schema stale_door_schema = {"stale door", sizeof(StaleDoor), stale_door_fields,
                                         LAYOUT_LINE};

static const Field telling_fields[] = {
    {"turn", FIELD_INT, offsetof(Telling, turn), "The turn that was told", .max = LAST_TURN},
    {"reader", FIELD_TEXT, offsetof(Telling, reader), "Whose report it was", FIELD_REQUIRED},
    {"marks", FIELD_TEXT, offsetof(Telling, marks), "Hashes of its sentences", FIELD_REQUIRED},
    {0},
};
static const Schema telling_schema = {"telling", sizeof(Telling), telling_fields, LAYOUT_LINE};

static const Field change_fields[] = {
    {"light", FIELD_CHOICE, offsetof(Changes, light), "The light from then on",
     .words = light_words, .fallback = -1},
    {0},
};
static const Schema change_schema = {"set of changes", sizeof(Changes), change_fields, LAYOUT_LINE};

const char *const door_deed_words[] = {"unbar", "open", "close", "bar", NULL};

#define DOORS(key, deed, help)                                                                     \
    {                                                                                              \
        key, FIELD_POINT, offsetof(Cue, doors[deed]), help, FIELD_LIST                             \
    }

static const Field cue_fields[] = {
    {"when", FIELD_TEXT, offsetof(Cue, when), "Conditions, as orders have them, such as turn 6",
     FIELD_REQUIRED},
    {"side", FIELD_ID, offsetof(Cue, side),
     "Whose figures a condition means where it names nobody"},
    {"say", FIELD_TEXT, offsetof(Cue, say), "What the reports say"},
    {"to", FIELD_ID, offsetof(Cue, to), "The sides that are told; everybody, if none is given",
     FIELD_LIST, .max = LIMIT_SIDES},
    {"set", FIELD_RECORD, offsetof(Cue, set), "What changes", .schema = &change_schema},
    {"arrive", FIELD_ID, offsetof(Cue, arrive), "The figures who come on", FIELD_LIST,
     .max = LIMIT_FIGURES},
    DOORS("unbar", DOORS_UNBAR, "The doors that are unbarred"),
    DOORS("open", DOORS_OPEN, "The doors that open"),
    DOORS("close", DOORS_CLOSE, "The doors that shut"),
    DOORS("bar", DOORS_BAR, "The doors that are shut and barred"),
    {"fired", FIELD_INT, offsetof(Cue, fired), "The turn at whose start it came about", .min = 1,
     .max = LAST_TURN},
    {0},
};
static const Schema cue_schema = {"event", sizeof(Cue), cue_fields, LAYOUT_LINE};

static const Field first_fields[] = {
    {"format", FIELD_INT, IN_GAME(format), "The version of this file's layout, which is 1",
     FIELD_REQUIRED, .min = 1, .max = GAME_FORMAT},
    {"name", FIELD_ID, IN_GAME(name), "What orders and mail call this game", FIELD_REQUIRED},
    {"title", FIELD_TEXT, IN_GAME(title), "What reports call it"},
    {"briefing", FIELD_TEXT, IN_GAME(briefing), "What everybody is told at the start"},
    {"rules", FIELD_TEXT, IN_GAME(rules), "The rule system"},
    {"turn", FIELD_INT, IN_GAME(turn), "The turn that orders are due for", FIELD_ALWAYS, .min = 1,
     .max = LAST_TURN, .fallback = 1},
    {"seed", FIELD_TEXT, IN_GAME(seed), "Any text, from which every card and die follows"},
    {"result", FIELD_OPTIONAL, IN_GAME(result), "How it ended", .schema = &result_schema},
    {"moderator", FIELD_TEXT, IN_HOSTING(moderator), "The moderator's mail address"},
    {"address", FIELD_TEXT, IN_HOSTING(address), "Where orders go by mail, for the reports' links"},
    {"mail_key", FIELD_TEXT, IN_HOSTING(mail_key), "The secret from which passwords are made"},
    {"archive", FIELD_TEXT, IN_HOSTING(archive), "`git`, to commit every turn"},
    {"schedule", FIELD_OPTIONAL, IN_HOSTING(schedule), "When turns are due",
     .schema = &schedule_schema},
    {"deadline", FIELD_TEXT, IN_HOSTING(deadline), "When this turn is due"},
    {"paused", FIELD_BOOL, IN_HOSTING(paused), "Whether the schedule is stopped"},
    {"paused_until", FIELD_TEXT, IN_HOSTING(paused_until), "When it starts again by itself"},
    {"no_advice", FIELD_BOOL, IN_HOSTING(no_advice), "Whether players' `advice` is refused"},
    {"open", FIELD_BOOL, IN_HOSTING(open), "Whether strangers may join it and stand by for it"},
    {"site_delay", FIELD_INT, IN_HOSTING(site_delay),
     "Turns after which a site shows everything; 0 for not until the end", .max = LAST_TURN},
    {"roster", FIELD_TEXT, IN_HOSTING(roster), "The roster that it is folded into when it ends"},
    {"campaign_title", FIELD_TEXT, IN_HOSTING(campaign_title), "What reports call the campaign"},
    {"campaign_game", FIELD_INT, IN_HOSTING(campaign_game), "Its place in the campaign"},
    {"campaign_news", FIELD_TEXT, IN_HOSTING(campaign_news),
     "What the game before it did to the roster", FIELD_LIST},
    {"next", FIELD_TEXT, IN_HOSTING(next), "The scenarios that follow it in the campaign",
     FIELD_LIST},
    {"folded", FIELD_TEXT, IN_HOSTING(folded), "When its ending went into the roster"},
    {"followed_by", FIELD_ID, IN_HOSTING(followed_by), "The campaign's next game, once it starts"},
    {"decisions", FIELD_INT, IN_HOSTING(decisions),
     "The last of the hosting decisions that it holds", .max = MOST_DECISIONS},
    {"campaign", FIELD_TEXT, IN_GAME(campaign), "The id by which a roster knows this game"},
    {"players", FIELD_RECORD, offsetof(GameFile, players), "Who is playing", FIELD_LIST,
     .max = LIMIT_PLAYERS, .schema = &player_schema},
    {0},
};
const Schema first_schema = {"game file", sizeof(GameFile), first_fields};

static const Schema *add_forces(Arena *arena, const Schema *base, const Schemas *schemas)
{
    const Field fields[] = {
        {"sides", FIELD_RECORD, IN_GAME(sides), "The sides' names, briefings and set-up zones",
         FIELD_LIST, .max = LIMIT_SIDES, .schema = schemas->side},
        {"victory", FIELD_RECORD, IN_GAME(victory), "Ways to win; the first that holds counts",
         FIELD_LIST, .max = MOST_VICTORIES, .schema = &victory_schema},
        {"ends", FIELD_RECORD, IN_GAME(ends), "When the game ends and the points are counted",
         .schema = &finish_schema},
        {"events", FIELD_RECORD, IN_GAME(cues), "What comes about as the game goes on", FIELD_LIST,
         .max = MOST_CUES, .schema = &cue_schema},
        {"figures", FIELD_RECORD, IN_GAME(figures), "A list, each with an `id`, `side` and `at`",
         FIELD_LIST | FIELD_REQUIRED, .max = LIMIT_FIGURES, .schema = schemas->figure},
        {"horses", FIELD_RECORD, offsetof(GameFile, things[THING_HORSE]), "Horses, ridden or loose",
         FIELD_LIST, .max = 2 * LIMIT_FIGURES, .schema = schemas->thing},
        {"wagons", FIELD_RECORD, offsetof(GameFile, things[THING_WAGON]), "Wagons and coaches",
         FIELD_LIST, .max = LIMIT_FIGURES, .schema = schemas->thing},
        {"objects", FIELD_RECORD, offsetof(GameFile, things[THING_OBJECT]), "What can be carried",
         FIELD_LIST, .max = LIMIT_THINGS, .schema = schemas->thing},
        {"last_seen", FIELD_RECORD, IN_GAME(memories), "What each side has lost sight of",
         FIELD_LIST, .schema = &memory_schema},
        {"stale_doors", FIELD_RECORD, IN_GAME(stale_doors), "Doors that a side has not seen swing",
         FIELD_LIST, .schema = &stale_door_schema},
        {"told", FIELD_RECORD, offsetof(GameFile, narration.told),
         "The wording of the last reports, not to be repeated", FIELD_LIST,
         .schema = &telling_schema},
        {0},
    };
    return schema_extend(arena, base, fields);
}

const Schema *game_file_schema(Arena *arena, const Setting *setting, LoadMode mode)
{
    const Schema *schema = &first_schema;
    schema_edit(arena, &schema, "seed")->flags = mode == LOAD_GAME ? FIELD_REQUIRED : 0;
    schema = setting_extend(arena, schema, setting, IN_GAME(setting), offsetof(GameFile, doors));
    return add_forces(arena, schema, &setting->schemas);
}

Value *game_json_schema(Arena *arena, SystemList systems)
{
    Value *document = value_map(arena);
    value_set_text(document, "$schema", "http://json-schema.org/draft-07/schema#");
    value_set_text(document, "title", "Sixgun game file");
    value_set_text(document, "type", "object");
    value_set_words(document, "required", WORDS("rules"));
    Value *rules = value_set_map(value_set_map(document, "properties"), "rules");
    Value *names = value_set_list(rules, "enum");
    Value *cases = value_set_list(document, "allOf");

    for (; *systems; systems++) {
        Setting setting = {0};
        setting_begin(arena, &setting, *systems);
        value_push_text(names, (*systems)->name);

        Value *branch = value_push_map(cases);
        Value *test = value_set_map(branch, "if");
        value_set_words(test, "required", WORDS("rules"));
        value_set_text(value_set_map(value_set_map(test, "properties"), "rules"), "const",
                       (*systems)->name);
        const Schema *schema =
            shorthand_schema_for_editors(arena, game_file_schema(arena, &setting, LOAD_SCENARIO));
        // The loader leaves these bounds to the board, which has more to say of them.
        Field *size = schema_edit(arena, &schema, "board.size");
        size->min = UNIT;
        size->max = LIMIT_BOARD_SIDE * UNIT;
        value_set(branch, "then", schema_to_json_schema(arena, schema));
    }
    return document;
}
