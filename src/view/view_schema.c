// The keys of a JSON report. docs/json-report.md says what they mean.
#include "view_schema.h"

#include "base/limits.h"

#define IN_VIEW(member) offsetof(ViewFile, view.member)

const char *const drama_words[] = {"routine", "notable", "blood", "grave", "death", NULL};
const char *const thing_kind_words[] = {"object", "horse", "wagon", NULL};

static const Field shape_fields[] = {
    {"kind", FIELD_CHOICE, offsetof(Shape, kind),
     .words = WORDS("body", "struck", "gear", "cover", "ring", "aim", "hole")},
    {"name", FIELD_TEXT, offsetof(Shape, name)},
    {"points", FIELD_POINT, offsetof(Shape, points), .flags = FIELD_LIST},
    {"radius", FIELD_LENGTH, offsetof(Shape, radius)},
    {0},
};
static const Schema shape_schema = {"shape", sizeof(Shape), shape_fields};

static const Field diagram_fields[] = {
    {"frame", FIELD_RECT, offsetof(Diagram, frame)},
    {"shapes", FIELD_RECORD, offsetof(Diagram, shapes), .flags = FIELD_LIST,
     .schema = &shape_schema},
    {0},
};
static const Schema diagram_schema = {"diagram", sizeof(Diagram), diagram_fields};

static const Field draw_fields[] = {
    {"number", FIELD_INT, offsetof(SeenDraw, number)},
    {"draw", FIELD_TEXT, offsetof(SeenDraw, draw), .flags = FIELD_REQUIRED},
    {"figure", FIELD_TEXT, offsetof(SeenDraw, figure)},
    {"purpose", FIELD_TEXT, offsetof(SeenDraw, purpose)},
    {"result", FIELD_TEXT, offsetof(SeenDraw, result)},
    {0},
};
static const Schema draw_schema = {"draw", sizeof(SeenDraw), draw_fields};

static const Field event_fields[] = {
    {"number", FIELD_INT, offsetof(SeenEvent, number)},
    {"kind", FIELD_TEXT, offsetof(SeenEvent, kind), .flags = FIELD_REQUIRED},
    {"grade", FIELD_CHOICE, offsetof(SeenEvent, grade), .words = WORDS("own", "seen", "heard")},
    {"phase", FIELD_TEXT, offsetof(SeenEvent, phase)},
    {"trace", FIELD_CHOICE, offsetof(SeenEvent, trace), .words = WORDS("none", "move", "shot")},
    {"drama", FIELD_CHOICE, offsetof(SeenEvent, drama), .words = drama_words},
    {"outcome", FIELD_TEXT, offsetof(SeenEvent, outcome)},
    {"actor", FIELD_TEXT, offsetof(SeenEvent, actor)},
    {"target", FIELD_TEXT, offsetof(SeenEvent, target)},
    {"thing", FIELD_TEXT, offsetof(SeenEvent, thing)},
    {"weapon", FIELD_TEXT, offsetof(SeenEvent, weapon)},
    {"place", FIELD_TEXT, offsetof(SeenEvent, place)},
    {"direction", FIELD_TEXT, offsetof(SeenEvent, direction)},
    {"glimpse", FIELD_TEXT, offsetof(SeenEvent, glimpse)},
    {"path", FIELD_POINT, offsetof(SeenEvent, path), .flags = FIELD_LIST},
    {"details", FIELD_VALUE, offsetof(SeenEvent, details)},
    {"draws", FIELD_RECORD, offsetof(SeenEvent, draws), .flags = FIELD_LIST,
     .schema = &draw_schema},
    {"diagram", FIELD_OPTIONAL, offsetof(SeenEvent, diagram), .schema = &diagram_schema},
    {0},
};
const Schema seen_event_schema = {"event", sizeof(SeenEvent), event_fields};

static const Field player_fields[] = {
    {"id", FIELD_ID, offsetof(SeenPlayer, id), .flags = FIELD_REQUIRED},
    {"name", FIELD_TEXT, offsetof(SeenPlayer, name)},
    {"side", FIELD_ID, offsetof(SeenPlayer, side)},
    {0},
};
static const Schema player_schema = {"player", sizeof(SeenPlayer), player_fields};

static const Field notice_fields[] = {
    {"kind", FIELD_TEXT, offsetof(Notice, kind), .flags = FIELD_REQUIRED},
    {"details", FIELD_VALUE, offsetof(Notice, details)},
    {0},
};
static const Schema notice_schema = {"notice", sizeof(Notice), notice_fields};

static const Field decision_fields[] = {
    {"kind", FIELD_CHOICE, offsetof(Decision, kind), .words = decision_words},
    {"figure", FIELD_ID, offsetof(Decision, figure)},
    {"thing", FIELD_ID, offsetof(Decision, thing)},
    {0},
};
static const Schema decision_schema = {"decision", sizeof(Decision), decision_fields};

static const Field piece_fields[] = {
    {"id", FIELD_TEXT, offsetof(SeenPiece, id), .flags = FIELD_REQUIRED},
    {"at", FIELD_POINT, offsetof(SeenPiece, at)},
    {"status", FIELD_CHOICE, offsetof(SeenPiece, status), .words = figure_status_words},
    {"ghost", FIELD_BOOL, offsetof(SeenPiece, ghost)},
    {"holder", FIELD_TEXT, offsetof(SeenPiece, holder)},
    {0},
};
static const Schema piece_schema = {"piece", sizeof(SeenPiece), piece_fields};

static const Field outset_fields[] = {
    {"pieces", FIELD_RECORD, offsetof(Outset, pieces), .flags = FIELD_LIST,
     .schema = &piece_schema},
    {0},
};
static const Schema outset_schema = {"outset", sizeof(Outset), outset_fields};

static const Field expected_fields[] = {
    {"id", FIELD_ID, offsetof(Expected, id), .flags = FIELD_REQUIRED},
    {"name", FIELD_TEXT, offsetof(Expected, name), .flags = FIELD_REQUIRED},
    {"side", FIELD_ID, offsetof(Expected, side), .flags = FIELD_REQUIRED},
    {"at", FIELD_POINT, offsetof(Expected, at)},
    {"arrives", FIELD_OPTIONAL, offsetof(Expected, arrives), .flags = FIELD_REQUIRED,
     .schema = &arrival_schema},
    {0},
};
static const Schema expected_schema = {"figure to come", sizeof(Expected), expected_fields};

static const Field first_fields[] = {
    {"format", FIELD_INT, offsetof(ViewFile, format), .flags = FIELD_REQUIRED, .min = 1,
     .max = GAME_FORMAT},
    {"game", FIELD_ID, IN_VIEW(game), .flags = FIELD_REQUIRED},
    {"title", FIELD_TEXT, IN_VIEW(title)},
    {"briefing", FIELD_TEXT, IN_VIEW(briefing)},
    {"rules", FIELD_TEXT, offsetof(ViewFile, rules)},
    {"unit", FIELD_TEXT, offsetof(ViewFile, unit)},
    {"turn", FIELD_INT, IN_VIEW(turn), .flags = FIELD_REQUIRED, .min = 1, .max = LAST_TURN},
    {"opening", FIELD_BOOL, IN_VIEW(opening)},
    {"deploying", FIELD_BOOL, IN_VIEW(deploying)},
    {"result", FIELD_OPTIONAL, IN_VIEW(result), .schema = &result_schema},
    {"kind", FIELD_CHOICE, IN_VIEW(kind), .words = WORDS("player", "public", "moderator")},
    {"viewer", FIELD_ID, IN_VIEW(viewer), .flags = FIELD_REQUIRED},
    {"side", FIELD_ID, IN_VIEW(side)},
    {"voice", FIELD_TEXT, IN_VIEW(voice)},
    {"seal", FIELD_TEXT, IN_VIEW(seal)},
    {"password", FIELD_TEXT, IN_VIEW(password)},
    {"address", FIELD_TEXT, IN_VIEW(address)},
    {"deadline", FIELD_TEXT, IN_VIEW(deadline)},
    {"notices", FIELD_RECORD, IN_VIEW(notices), .flags = FIELD_LIST, .schema = &notice_schema},
    {"to_decide", FIELD_RECORD, IN_VIEW(to_decide), .flags = FIELD_LIST,
     .schema = &decision_schema},
    {"playing_on", FIELD_INT, IN_VIEW(playing_on)},
    {"players", FIELD_RECORD, IN_VIEW(players), .flags = FIELD_LIST, .max = LIMIT_PLAYERS,
     .schema = &player_schema},
    {"victory", FIELD_RECORD, IN_VIEW(victory), .flags = FIELD_LIST, .schema = &victory_schema},
    {"ends", FIELD_RECORD, IN_VIEW(ends), .schema = &finish_schema},
    {"expected", FIELD_RECORD, IN_VIEW(expected), .flags = FIELD_LIST, .max = LIMIT_FIGURES,
     .schema = &expected_schema},
    {0},
};
static const Schema first_schema = {"report", sizeof(ViewFile), first_fields};

static const Field figure_fields[] = {
    {"ghost", FIELD_BOOL, offsetof(Figure, ghost), .known = KNOWN_ONCE_SEEN},
    {"seen_turn", FIELD_INT, offsetof(Figure, seen_turn), .known = KNOWN_ONCE_SEEN},
    {0},
};

static const Field thing_fields[] = {
    {"kind", FIELD_CHOICE, offsetof(Thing, kind), .words = thing_kind_words,
     .known = KNOWN_ONCE_SEEN},
    {"ghost", FIELD_BOOL, offsetof(Thing, ghost), .known = KNOWN_ONCE_SEEN},
    {"seen_turn", FIELD_INT, offsetof(Thing, seen_turn), .known = KNOWN_ONCE_SEEN},
    {0},
};

// What a rule system requires in a game file may be a secret in a view.
static const Schema *without_requirements(Arena *arena, const Schema *schema, const Field *own)
{
    for (; own && own->key; own++) {
        if (own->flags & FIELD_REQUIRED) {
            schema_edit(arena, &schema, own->key)->flags &= ~(unsigned)FIELD_REQUIRED;
        }
    }
    return schema;
}

const Schema *view_file_schema(Arena *arena, const Setting *setting)
{
    const SystemFields *own = &setting->system->fields;
    const Schema *side = without_requirements(arena, setting->schemas.side, own->side);
    const Schema *figure = without_requirements(arena, setting->schemas.figure, own->figure);
    figure = schema_extend(arena, figure, figure_fields);
    const Schema *thing = schema_extend(arena, setting->schemas.thing, thing_fields);

    const Field fields[] = {
        {"sides", FIELD_RECORD, IN_VIEW(sides), .flags = FIELD_LIST, .max = LIMIT_SIDES,
         .schema = side},
        {"figures", FIELD_RECORD, IN_VIEW(figures), .flags = FIELD_LIST, .max = LIMIT_FIGURES,
         .schema = figure},
        {"things", FIELD_RECORD, IN_VIEW(things), .flags = FIELD_LIST, .schema = thing},
        {"events", FIELD_RECORD, IN_VIEW(events), .flags = FIELD_LIST,
         .schema = &seen_event_schema},
        {"before", FIELD_OPTIONAL, IN_VIEW(before), .schema = &outset_schema},
        {"told", FIELD_TEXT, IN_VIEW(told)},
        {"audit", FIELD_VALUE, IN_VIEW(audit)},
        {"history", FIELD_VALUE, IN_VIEW(history)},
        {0},
    };
    const Schema *schema = setting_extend(arena, &first_schema, setting,
                                          offsetof(ViewFile, setting), offsetof(ViewFile, doors));
    return schema_extend(arena, schema, fields);
}
