// The keys of figures, weapons, things, sides, places and endings, before a system adds its own.
#include "base/limits.h"
#include "system/loading.h"

enum {
    MOST_ROUNDS = 1000,
    MOST_WEAPONS = 64,
    MOST_WEAPON_TYPES = 200,
    MOST_PLACES = 2000,
    MOST_HOLDERS = 64,
    TOP_FLOOR = 8,
    MOST_SCORE = 1000000,
};

static const Field weapon_fields[] = {
    {"kind", FIELD_TEXT, offsetof(Weapon, kind), "The type of weapon", FIELD_REQUIRED,
     .known = KNOWN_IN_SIGHT},
    {"rounds", FIELD_INT, offsetof(Weapon, rounds), "What is loaded; full if not given",
     FIELD_ALWAYS, .max = MOST_ROUNDS, .fallback = ROUNDS_UNKNOWN},
    {"drawn", FIELD_BOOL, offsetof(Weapon, drawn), "In hand; if not given, only the first is",
     FIELD_ALWAYS, .known = KNOWN_IN_SIGHT},
    {0},
};
static const Schema weapon_schema = {"weapon", sizeof(Weapon), weapon_fields, LAYOUT_LINE, "kind"};

static const Field weapon_type_fields[] = {
    {"id", FIELD_ID, offsetof(WeaponType, id), "What figures and orders call it", FIELD_REQUIRED},
    {"name", FIELD_TEXT, offsetof(WeaponType, name), "What reports call it, with no article"},
    {"like", FIELD_ID, offsetof(WeaponType, like), "The type whose values it starts from"},
    {"rounds", FIELD_INT, offsetof(WeaponType, rounds), "What it holds; 0 if it is not fired",
     .max = MOST_ROUNDS},
    {"hands", FIELD_INT, offsetof(WeaponType, hands), "How many hands it takes", .max = 2,
     .fallback = 1},
    {0},
};
static const Schema weapon_type_schema = {"weapon type", sizeof(WeaponType), weapon_type_fields,
                                          LAYOUT_LINE};

static const Field orders_fields[] = {
    {"plan", FIELD_TEXT, offsetof(CarriedOrders, plan), "An unfinished plan"},
    {"step", FIELD_INT, offsetof(CarriedOrders, step), "How many of its steps are done",
     .max = LIMIT_STEPS},
    {"begun", FIELD_TEXT, offsetof(CarriedOrders, begun),
     "The step under way, with the point that it is bound for"},
    {"standing", FIELD_TEXT, offsetof(CarriedOrders, standing),
     "The plan for when he has no other"},
    {"reactions", FIELD_TEXT, offsetof(CarriedOrders, reactions), "His standing reactions",
     FIELD_LIST, .max = LIMIT_REACTIONS},
    {0},
};
static const Schema orders_schema = {"set of orders", sizeof(CarriedOrders), orders_fields};

static const Field arrival_fields[] = {
    {"turn", FIELD_INT, offsetof(Entrance, turn), "The first turn in which he is on the board",
     .min = 1, .max = LAST_TURN},
    {"by", FIELD_CHOICE, offsetof(Entrance, by), "In place of a turn: an event brings him in",
     .words = WORDS("event"), .fallback = -1},
    {"edge", FIELD_CHOICE, offsetof(Entrance, edge), "The edge that he comes by, in place of `at`",
     .words = edge_words, .fallback = NO_EDGE},
    {0},
};
const Schema arrival_schema = {"arrival", sizeof(Entrance), arrival_fields, LAYOUT_LINE, "by"};

static const Field figure_fields[] = {
    {"id", FIELD_ID, offsetof(Figure, id), "What orders call him", FIELD_REQUIRED,
     .known = KNOWN_ONCE_SEEN},
    {"name", FIELD_TEXT, offsetof(Figure, name), "What reports call him", .known = KNOWN_ONCE_SEEN},
    {"nickname", FIELD_TEXT, offsetof(Figure, nickname), "A shorter name for the story",
     .known = KNOWN_ONCE_SEEN},
    {"pronoun", FIELD_CHOICE, offsetof(Figure, pronoun), "For reports", .words = pronoun_words,
     .known = KNOWN_ONCE_SEEN},
    {"side", FIELD_ID, offsetof(Figure, side), "The side that he is on", FIELD_REQUIRED,
     .known = KNOWN_ONCE_SEEN},
    {"player", FIELD_ID, offsetof(Figure, player), "Who commands him; the rules, if nobody does"},
    {"character", FIELD_ID, offsetof(Figure, character), "His id in a campaign's roster"},
    {"public", FIELD_BOOL, offsetof(Figure, is_public), "Whether everybody sees him always"},
    {"at", FIELD_POINT, offsetof(Figure, spot.at), "Where he is, as [x, y]", FIELD_REQUIRED,
     .known = KNOWN_ONCE_SEEN},
    {"floor", FIELD_INT, offsetof(Figure, spot.floor), "0 is the ground", .max = TOP_FLOOR,
     .known = KNOWN_ONCE_SEEN},
    {"facing", FIELD_INT, offsetof(Figure, facing), "Compass degrees: 0 is north, 90 east",
     FIELD_ALWAYS, .min = -360, .max = 360, .known = KNOWN_ONCE_SEEN},
    {"status", FIELD_CHOICE, offsetof(Figure, status), "Whether he is in the fight", FIELD_ALWAYS,
     .words = figure_status_words, .known = KNOWN_ONCE_SEEN},
    {"ducked", FIELD_BOOL, offsetof(Figure, ducked), "Whether he is down behind cover",
     .known = KNOWN_IN_SIGHT},
    {"mounted", FIELD_BOOL, offsetof(Figure, mounted_key), "With no `mount`, gives him a horse",
     .known = KNOWN_IN_SIGHT},
    {"mount", FIELD_ID, offsetof(Figure, mount), "The horse or wagon under him",
     .known = KNOWN_IN_SIGHT},
    {"carrying", FIELD_ID, offsetof(Figure, carrying), "The objects that he holds", FIELD_LIST,
     .max = MOST_WEAPONS, .known = KNOWN_IN_SIGHT},
    {0},
};
static const Schema figure_schema = {"figure", sizeof(Figure), figure_fields};

// These follow the system's own keys.
static const Field later_figure_fields[] = {
    {"weapons", FIELD_RECORD, offsetof(Figure, weapons), "What he is armed with", FIELD_LIST,
     .max = MOST_WEAPONS, .schema = &weapon_schema, .known = KNOWN_IN_SIGHT},
    {"goal", FIELD_TEXT, offsetof(Figure, goal), "A plan that automatic play pursues"},
    {"goal_step", FIELD_INT, offsetof(Figure, goal_step), "How many of its steps are done",
     .max = LIMIT_STEPS},
    {"sites_searched", FIELD_INT, offsetof(Figure, sites_searched),
     "How far automatic play has got in its search for the enemy", .max = MOST_SITES_SEARCHED},
    {"trails_from", FIELD_INT, offsetof(Figure, trails_from),
     "The earliest turn whose sightings automatic play still follows up", .max = LAST_TURN + 1},
    {"stays_in", FIELD_TEXT, offsetof(Figure, stays_in), "A place that automatic play keeps to"},
    {"orders", FIELD_RECORD, offsetof(Figure, orders), "What he carries over from turn to turn",
     .schema = &orders_schema},
    {"while_playing_on", FIELD_RECORD, offsetof(Figure, passing),
     "What he keeps only while his player plays on", .schema = &orders_schema,
     .known = KNOWN_TO_MODERATOR},
    {"leading", FIELD_ID, offsetof(Figure, leading), "The horse whose reins he holds"},
    {"seen_moving", FIELD_INT, offsetof(Figure, seen_moving.last),
     "A bit for each side, in their order, that saw him move last turn",
     .max = (1 << LIMIT_SIDES) - 1, .known = KNOWN_TO_MODERATOR},
    {"seen_firing", FIELD_INT, offsetof(Figure, seen_firing.last), "The same for a shot of his",
     .max = (1 << LIMIT_SIDES) - 1, .known = KNOWN_TO_MODERATOR},
    {"flash", FIELD_INT, offsetof(Figure, flash), "For how many turns his last shot gives him away",
     .max = FLASH_TURNS, .known = KNOWN_IN_SIGHT},
    {"shot_at_turn", FIELD_INT, offsetof(Figure, shot_at_turn), "When he last came under fire",
     .max = LAST_TURN},
    {"shot_at_by", FIELD_ID, offsetof(Figure, shot_at_by.last),
     "Those whom his side saw fire at him last turn", FIELD_LIST, .max = MOST_ASSAILANTS},
    {"arrives", FIELD_OPTIONAL, offsetof(Figure, arrives), "When he comes on to the board",
     .schema = &arrival_schema, .known = KNOWN_TO_MODERATOR},
    {"felled_by", FIELD_ID, offsetof(Figure, felled_by), "Who last put him down",
     .known = KNOWN_TO_MODERATOR},
    // A man may die out of his killer's sight.
    {"kills", FIELD_INT, offsetof(Figure, kills), "How many he has killed", .max = MOST_SCORE,
     .known = KNOWN_TO_MODERATOR},
    {0},
};

static const Field thing_fields[] = {
    {"id", FIELD_ID, offsetof(Thing, id), "What orders call it", FIELD_REQUIRED,
     .known = KNOWN_ONCE_SEEN},
    {"name", FIELD_TEXT, offsetof(Thing, name), "What reports call it, with its article",
     .known = KNOWN_ONCE_SEEN},
    {"at", FIELD_POINT, offsetof(Thing, spot.at), "Where it is, unless a figure has it",
     FIELD_ALWAYS, .known = KNOWN_ONCE_SEEN},
    {"floor", FIELD_INT, offsetof(Thing, spot.floor), "0 is the ground", .max = TOP_FLOOR,
     .known = KNOWN_ONCE_SEEN},
    {"facing", FIELD_INT, offsetof(Thing, facing), "Compass degrees", .min = -360, .max = 360,
     .known = KNOWN_ONCE_SEEN},
    {"carriers", FIELD_INT, offsetof(Thing, carriers), "How many it takes to carry an object",
     .max = MOST_HOLDERS, .fallback = 1, .known = KNOWN_ONCE_SEEN},
    {"seats", FIELD_INT, offsetof(Thing, seats), "How many a wagon holds", .max = MOST_HOLDERS,
     .known = KNOWN_ONCE_SEEN},
    {"speed", FIELD_LENGTH, offsetof(Thing, speed), "How far a wagon goes in a turn", .min = 1,
     .max = MAX_COORDINATE, .known = KNOWN_ONCE_SEEN},
    {"cargo", FIELD_ID, offsetof(Thing, cargo), "The objects that lie in a wagon", FIELD_LIST,
     .max = MOST_HOLDERS, .known = KNOWN_IN_SIGHT},
    {"weapon", FIELD_OPTIONAL, offsetof(Thing, weapon), "The weapon that an object is",
     .schema = &weapon_schema, .known = KNOWN_ONCE_SEEN},
    {"tied", FIELD_BOOL, offsetof(Thing, tied), "Whether a horse or wagon is tied up",
     .known = KNOWN_IN_SIGHT},
    {"down", FIELD_BOOL, offsetof(Thing, down), "Whether a horse has been shot",
     .known = KNOWN_ONCE_SEEN},
    {"gone", FIELD_BOOL, offsetof(Thing, gone), "Whether it is out of the game",
     .known = KNOWN_ONCE_SEEN},
    {"escaped_with", FIELD_ID, offsetof(Thing, escaped_with), "The side that took it off the board",
     .known = KNOWN_ONCE_SEEN},
    {"public", FIELD_BOOL, offsetof(Thing, is_public), "Whether everybody sees it always",
     .known = KNOWN_ONCE_SEEN},
    {"holders", FIELD_ID, offsetof(Thing, holders), "The order of its riders; the first drives",
     FIELD_LIST, .max = MOST_HOLDERS, .known = KNOWN_IN_SIGHT},
    {0},
};
static const Schema thing_schema = {"object, horse or wagon", sizeof(Thing), thing_fields,
                                    LAYOUT_LINE};

static const Field side_fields[] = {
    {"id", FIELD_ID, offsetof(Side, id), "What figures and players call it", FIELD_REQUIRED,
     .known = KNOWN_ONCE_SEEN},
    {"name", FIELD_TEXT, offsetof(Side, name), "What reports call it", .known = KNOWN_ONCE_SEEN},
    {"neutral", FIELD_BOOL, offsetof(Side, neutral), "Nobody's enemy, and no bar to victory",
     .known = KNOWN_ONCE_SEEN},
    {"allies", FIELD_ID, offsetof(Side, allies), "The sides that it fights and wins beside",
     FIELD_LIST, .max = LIMIT_SIDES, .known = KNOWN_ONCE_SEEN},
    {"truces", FIELD_ID, offsetof(Side, truces), "The sides with which it has a truce", FIELD_LIST,
     .max = LIMIT_SIDES},
    {"offers_from", FIELD_ID, offsetof(Side, offers_from), "The sides that offer it a truce",
     FIELD_LIST, .max = LIMIT_SIDES},
    {"offers_to", FIELD_ID, offsetof(Side, offers_to), "The sides to which it offers a truce",
     FIELD_LIST, .max = LIMIT_SIDES},
    {"briefing", FIELD_TEXT, offsetof(Side, briefing), "What its players alone are told"},
    {"deploy", FIELD_RECT, offsetof(Side, deploy), "Where it may set up, in a set-up turn"},
    {0},
};
static const Schema side_schema = {"side", sizeof(Side), side_fields, LAYOUT_BLOCK, "id"};

static const Field place_fields[] = {
    {"id", FIELD_ID, offsetof(Place, id), "What orders call it", FIELD_REQUIRED},
    {"name", FIELD_TEXT, offsetof(Place, name), "What maps and reports call it"},
    {"rect", FIELD_RECT, offsetof(Place, rect), "Its south-west corner, width and depth",
     FIELD_REQUIRED},
    {0},
};
static const Schema place_schema = {"place", sizeof(Place), place_fields, LAYOUT_LINE};

static const Field victory_fields[] = {
    {"side", FIELD_ID, offsetof(Victory, side), "The side that wins", FIELD_REQUIRED},
    {"escapes_with", FIELD_ID, offsetof(Victory, escapes_with), "It takes this off the board"},
    {"object", FIELD_ID, offsetof(Victory, object), "This is `in` a place"},
    {"figure", FIELD_ID, offsetof(Victory, figure), "Whom `in`, `status` or `escapes` is about"},
    {"in", FIELD_TEXT, offsetof(Victory, in), "Where the object, the figure or any of the side is"},
    {"status", FIELD_ID, offsetof(Victory, status), "The figure has one of these", FIELD_LIST},
    {"escapes", FIELD_BOOL, offsetof(Victory, escapes), "The figure, or any of the side, has left"},
    {"defeats", FIELD_ID, offsetof(Victory, defeats), "This side no longer stands"},
    {"after_turn", FIELD_INT, offsetof(Victory, after_turn), "It still stands after this turn",
     .min = 1, .max = LAST_TURN},
    {"holds", FIELD_ID, offsetof(Victory, holds), "It has this, or has taken it off the board"},
    {"kills", FIELD_ID, offsetof(Victory, kills), "One of its own figures has killed him"},
    {"controls", FIELD_TEXT, offsetof(Victory, controls), "It is in this place, and no enemy is"},
    {"when", FIELD_TEXT, offsetof(Victory, when), "Conditions, as orders have them"},
    {"at_least", FIELD_INT, offsetof(Victory, at_least),
     "How many figures `escapes`, `in` or `controls` takes", .min = 1, .max = LIMIT_FIGURES},
    {"for_turns", FIELD_INT, offsetof(Victory, for_turns), "It must hold so many turns running",
     .min = 1, .max = LAST_TURN},
    {"points", FIELD_INT, offsetof(Victory, points), "What it scores; it then ends nothing",
     .min = -MOST_SCORE, .max = MOST_SCORE},
    {"held", FIELD_INT, offsetof(Victory, held), "For how many turns it has held",
     .max = LAST_TURN},
    {"met", FIELD_BOOL, offsetof(Victory, met), "Whether it has scored, or ended the game"},
    {"score", FIELD_INT, offsetof(Victory, score), "What the win is worth", .min = -MOST_SCORE,
     .max = MOST_SCORE},
    {"text", FIELD_TEXT, offsetof(Victory, text), "What the reports say of this ending"},
    {"public", FIELD_BOOL, offsetof(Victory, is_public), "Whether other sides are told of it"},
    {0},
};
const Schema victory_schema = {"victory condition", sizeof(Victory), victory_fields, LAYOUT_LINE};

static const Field finish_fields[] = {
    {"after_turn", FIELD_INT, offsetof(Finish, after_turn), "The last turn", .min = 1,
     .max = LAST_TURN},
    {"when", FIELD_TEXT, offsetof(Finish, when), "Conditions that end it sooner"},
    {"text", FIELD_TEXT, offsetof(Finish, text), "What the reports say of this ending"},
    {0},
};
const Schema finish_schema = {"ending", sizeof(Finish), finish_fields, LAYOUT_LINE};

static const Field result_fields[] = {
    {"winner", FIELD_ID, offsetof(Result, winner), "The side that won, if just one did"},
    {"winners", FIELD_ID, offsetof(Result, winners), "Every side that won", FIELD_LIST,
     .max = LIMIT_SIDES},
    {"points", FIELD_VALUE, offsetof(Result, points), "What each side scored"},
    {"reason", FIELD_ID, offsetof(Result, reason), "How the game ended", FIELD_REQUIRED},
    {"turn", FIELD_INT, offsetof(Result, turn), "The last turn played", .max = LAST_TURN},
    {"score", FIELD_INT, offsetof(Result, score), "What the win was worth", .min = -MOST_SCORE,
     .max = MOST_SCORE},
    {"text", FIELD_TEXT, offsetof(Result, text), "What the reports say of it"},
    {0},
};
const Schema result_schema = {"result", sizeof(Result), result_fields};

static const Schema *options_schema(Arena *arena, const RuleSystem *system)
{
    static const char *const missed_words[] = {"hold", "auto", NULL};
    const Field fields[] = {
        {"fog", FIELD_BOOL, offsetof(Options, fog), "Whether a side knows only what it sees",
         .fallback = true},
        {"sight", FIELD_LENGTH, offsetof(Options, sight), "How far a figure sees", .min = 1,
         .max = MAX_COORDINATE, .fallback = system->scale.sight},
        {"light", FIELD_CHOICE, offsetof(Options, light),
         "One sees half as far at dusk, and a fifth as far at night", .words = light_words},
        {"missed", FIELD_CHOICE, offsetof(Options, missed), "What a figure with no orders does",
         .words = missed_words},
        {0},
    };
    const Schema common = {"set of options", sizeof(Options), fields, LAYOUT_LINE};
    return schema_extend(arena, &common, system->fields.options);
}

// A type is written in full, since a missing key would mean the value of the type that it is like.
static const Schema *full_weapon_type_schema(Arena *arena, const RuleSystem *system)
{
    const Schema *schema = schema_extend(arena, &weapon_type_schema, system->fields.weapon_type);
    // The fields are its own copy.
    for (Field *field = (Field *)schema->fields; field->key; field++) {
        field->flags |= FIELD_ALWAYS;
    }
    return schema;
}

static const void *blank_record(Arena *arena, const Schema *schema)
{
    void *record = arena_alloc(arena, 1, schema->size);
    schema_init(schema, record);
    return record;
}

const Stencils *stencils_cut(Arena *arena, const Schemas *schemas)
{
    const Schema *weapon = schema_field(schemas->figure, "weapons")->schema;
    Stencils stencils = {
        .own = schema_stencil(arena, schemas->figure, KNOWN_TO_OWN_SIDE),
        .figure = schema_stencil(arena, schemas->figure, KNOWN_IN_SIGHT),
        .ghost = schema_stencil(arena, schemas->figure, KNOWN_ONCE_SEEN),
        .thing = schema_stencil(arena, schemas->thing, KNOWN_IN_SIGHT),
        .ghost_thing = schema_stencil(arena, schemas->thing, KNOWN_ONCE_SEEN),
        .weapon = schema_stencil(arena, weapon, KNOWN_IN_SIGHT),
        .side = schema_stencil(arena, schemas->side, KNOWN_IN_SIGHT),
        .stranger = blank_record(arena, schemas->figure),
        .strange_side = blank_record(arena, schemas->side),
    };
    return arena_copy(arena, &stencils, 1, sizeof stencils);
}

void setting_begin(Arena *arena, Setting *setting, const RuleSystem *system)
{
    const SystemFields *own = &system->fields;
    const Schema *weapon = schema_extend(arena, &weapon_schema, own->weapon);
    const Schema *figure = schema_extend(arena, &figure_schema, own->figure);
    figure = schema_extend(arena, figure, later_figure_fields);

    setting->system = system;
    setting->schemas = (Schemas){
        .figure = schema_replace(arena, figure, "weapons", weapon),
        .thing = schema_replace(arena, &thing_schema, "weapon", weapon),
        .side = schema_extend(arena, &side_schema, own->side),
    };
    setting->schemas.options = options_schema(arena, system);
    setting->schemas.weapon_type = full_weapon_type_schema(arena, system);
    setting->stencils = stencils_cut(arena, &setting->schemas);

    if (own->tables) {
        setting->tables = arena_alloc(arena, 1, own->tables->size);
        schema_init(own->tables, setting->tables);
    }
}

const Schema *setting_extend(Arena *arena, const Schema *base, const Setting *setting,
                             size_t setting_offset, size_t doors_offset)
{
    const Schema *tables = setting->system->fields.tables;
    const Field fields[] = {
        {"options", FIELD_RECORD, setting_offset + offsetof(Setting, options),
         "Fog of war, and the rule system's optional rules", .schema = setting->schemas.options},
        {"weapons", FIELD_RECORD, setting_offset + offsetof(Setting, own_weapons),
         "Further or changed types of weapon", FIELD_LIST, .max = MOST_WEAPON_TYPES,
         .schema = setting->schemas.weapon_type},
        {"board", FIELD_RECORD, setting_offset + offsetof(Setting, board),
         "The `size` of the board, and its terrain", FIELD_REQUIRED, .schema = &board_schema},
        {"places", FIELD_RECORD, setting_offset + offsetof(Setting, own_places), "Named areas",
         FIELD_LIST, .max = MOST_PLACES, .schema = &place_schema},
        {"open_doors", FIELD_POINT, doors_offset + offsetof(DoorChanges, at[DOOR_OPEN]),
         "The outer doors that stand open", FIELD_LIST},
        {"closed_doors", FIELD_POINT, doors_offset + offsetof(DoorChanges, at[DOOR_CLOSED]),
         "The inner doors that are shut", FIELD_LIST},
        {"barred_doors", FIELD_POINT, doors_offset + offsetof(DoorChanges, at[DOOR_BARRED]),
         "The doors that are barred on the inside", FIELD_LIST},
        {"broken_doors", FIELD_POINT, doors_offset + offsetof(DoorChanges, at[DOOR_BROKEN]),
         "The doors that have been broken in", FIELD_LIST},
        // A system with no tables ends the list here.
        {tables ? "tables" : NULL, FIELD_OPTIONAL, setting_offset + offsetof(Setting, tables),
         "Changes to the rule system's numbers", .schema = tables},
        {0},
    };
    return schema_extend(arena, base, fields);
}
