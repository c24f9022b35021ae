// Spelling out figures, things, events and victory conditions.
#include "shorthand.h"

#include <glib.h>

#include "base/limits.h"
#include "base/text.h"
#include "world/game.h"

#define EDGE "{enum: [north, east, south, west]}"
#define EDGE_COUNTS                                                                                \
    "{type: object, propertyNames: " EDGE ", additionalProperties: {type: integer, minimum: 0}}"
#define POINT "{type: array, items: {type: number}, minItems: 2, maxItems: 2}"
#define NAME "{type: string, pattern: '^[^0-9(]'}"
#define ONE_OR_MORE(forms)                                                                         \
    "{anyOf: [" forms ", {type: array, items: {anyOf: [" POINT ", " forms "]}}]}"
#define COMPASS "{enum: [north, north-east, east, south-east, south, south-west, west, north-west]}"
#define NUMBER "{type: integer, minimum: 1}"

#define DOOR_STATES WORDS("open_doors", "closed_doors", "barred_doors", "broken_doors")

typedef struct {
    Origin origin;
    int count;
} Crowding;

static const Field crowding_fields[] = {
    {"count", FIELD_INT, offsetof(Crowding, count), "So many alike, numbered from 1", .min = 1,
     .max = LIMIT_FIGURES},
    {0},
};
static const Schema crowding_schema = {"figure", sizeof(Crowding), crowding_fields};

// Has the records at `path` accept the keys of `other` too.
static void accept_keys(Arena *arena, const Schema **file, const char *path, const Schema *other)
{
    Field *records = schema_edit(arena, file, path);
    records->schema = schema_extend(arena, records->schema, other->fields);
    for (const Field *field = other->fields; field->key; field++) {
        ((Field *)schema_field(records->schema, field->key))->flags |= FIELD_FOREIGN;
    }
}

const Schema *shorthand_schema(Arena *arena, const Schema *file)
{
    accept_keys(arena, &file, "figures", &crowding_schema);
    accept_keys(arena, &file, "board.terrain", &siting_schema);
    return file;
}

const Schema *shorthand_schema_for_editors(Arena *arena, const Schema *file)
{
    const struct {
        const char *form;
        const char *const *paths;
    } forms[] = {
        {NAME, WORDS("figures.at", "horses.at", "wagons.at", "objects.at", "sides.deploy")},
        {COMPASS, WORDS("figures.facing", "horses.facing", "wagons.facing", "objects.facing")},
        {NUMBER, WORDS("figures.arrives", "victory.escapes")},
        {ONE_OR_MORE(NAME), WORDS("events.unbar", "events.open", "events.close", "events.bar")},
        {ONE_OR_MORE(NAME), DOOR_STATES},
        {ONE_OR_MORE(EDGE ", " EDGE_COUNTS),
         WORDS("board.terrain.doors", "board.terrain.windows", "board.terrain.upper_windows")},
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        for (const char *const *path = forms[i].paths; *path; path++) {
            schema_edit(arena, &file, *path)->also = forms[i].form;
        }
    }
    schema_edit(arena, &file, "figures.at")->unless = "arrives";
    return shorthand_schema(arena, file);
}

const Node *list_node(Arena *arena, NodeList items, const Node *where)
{
    Node *list = node_new(arena, NODE_LIST, where);
    list->items = items.items;
    list->count = items.count;
    return list;
}

NodeList items_of(Arena *arena, const Node *node)
{
    NodeList items = {0};
    if (node && node->type == NODE_LIST) {
        return (NodeList){node->items, node->count, node->count};
    }
    if (node) {
        VEC_PUSH(arena, items, node);
    }
    return items;
}

bool read_own_keys(const Speller *speller, const Schema *schema, const Node *map, void *record)
{
    const Node *own = node_new(speller->arena, NODE_MAP, map);
    for (const Field *field = schema->fields; field->key; field++) {
        const Node *value = node_get(map, field->key);
        own = value ? node_with(speller->arena, own, field->key, value) : own;
    }
    return own->count == 0 || schema_read(speller->arena, schema, own, record, speller->diags);
}

static bool is_word(const Node *node)
{
    return node && node->type == NODE_SCALAR && !strchr("0123456789+-.(", node->text[0]);
}

static bool is_number(const Node *node)
{
    return node && node->type == NODE_SCALAR && g_ascii_isdigit(node->text[0]);
}

// -1 if it is no point of the compass. Hyphens, spaces and letter case do not matter.
static int degrees_of(Arena *arena, const char *word)
{
    const char *plain =
        str_replace(arena, str_replace(arena, text_fold(arena, word), "-", ""), " ", "");
    for (int degrees = 0; degrees < 360; degrees += 45) {
        if (str_equal(plain, str_replace(arena, compass_word(degrees), "-", ""))) {
            return degrees;
        }
    }
    return -1;
}

static const Node *unsettled_spot(Arena *arena, const char *text, const Node *where)
{
    Node *spot = node_new(arena, NODE_LIST, where);
    const Node *zero = node_text(arena, "0", where);
    bool is_point = where->type == NODE_LIST;

    spot->text = text;
    spot->count = is_point ? where->count : 2;
    spot->items =
        is_point ? where->items : arena_copy(arena, (const Node *[]){zero, zero}, 2, sizeof zero);
    return spot;
}

static const Node *spell_out_spot(Speller *speller, const Node *record)
{
    Arena *arena = speller->arena;
    const Node *at = node_get(record, "at");
    const Node *facing = node_get(record, "facing");
    int degrees = is_word(facing) ? degrees_of(arena, facing->text) : -1;

    if (degrees >= 0) {
        record = node_with(arena, record, "facing",
                           node_text(arena, str_format(arena, "%d", degrees), facing));
    }
    return is_word(at) ? node_with(arena, record, "at", unsettled_spot(arena, at->text, at))
                       : record;
}

static const Node *spell_out_arrival(Arena *arena, const Node *figure)
{
    const Node *arrives = node_get(figure, "arrives");
    if (is_number(arrives)) {
        const Node *map = node_with(arena, node_new(arena, NODE_MAP, arrives), "turn", arrives);
        return node_with(arena, figure, "arrives", map);
    }

    const Node *edge = node_get(arrives, "edge");
    return edge && !node_get(figure, "at")
               ? node_with(arena, figure, "at", unsettled_spot(arena, SPOT_AT_EDGE, edge))
               : figure;
}

static const Node *numbered(Arena *arena, const Node *figure, const char *key, char gap, int number)
{
    const Node *word = node_get(figure, key);
    if (!word || word->type != NODE_SCALAR) {
        return figure;
    }
    return node_with(arena, figure, key,
                     node_text(arena, str_format(arena, "%s%c%d", word->text, gap, number), word));
}

static void add_group(Speller *speller, const Node *figure, int count, NodeList *all)
{
    Arena *arena = speller->arena;
    const Node *at = node_get(figure, "at");
    NodeList ids = {0};
    if (at && at->type == NODE_LIST && !at->text && !node_get(figure, "mount")) {
        figure = node_with(arena, figure, "at", unsettled_spot(arena, SPOT_NEARBY, at));
    }

    // One too many is enough for the reader to refuse them.
    for (int i = 1; i <= count && all->count <= LIMIT_FIGURES; i++) {
        const Node *member = numbered(arena, figure, "id", '-', i);
        member = numbered(arena, numbered(arena, member, "name", ' ', i), "nickname", ' ', i);
        VEC_PUSH(arena, *all, member);
        VEC_PUSH(arena, ids, node_get(member, "id"));
    }
    const char *id = node_get_text(figure, "id");
    if (id && index_add(arena, &speller->group_ids, id, speller->groups.count)) {
        VEC_PUSH(arena, speller->groups, ids);
    }
}

static void spell_out_figure(Speller *speller, const Node *figure, NodeList *all)
{
    Crowding crowding = {0};
    figure = spell_out_arrival(speller->arena, spell_out_spot(speller, figure));
    if (node_get(figure, "count") && read_own_keys(speller, &crowding_schema, figure, &crowding)) {
        add_group(speller, figure, crowding.count, all);
    } else {
        VEC_PUSH(speller->arena, *all, figure);
    }
}

static void spell_out_thing(Speller *speller, const Node *thing, NodeList *all)
{
    VEC_PUSH(speller->arena, *all, spell_out_spot(speller, thing));
}

static void add_nodes(Arena *arena, NodeList *list, NodeList more)
{
    for (int i = 0; i < more.count && list->count <= LIMIT_FIGURES; i++) {
        VEC_PUSH(arena, *list, more.items[i]);
    }
}

// The name of a building, wall or fence stands for all its doors.
static const Node *spell_out_doors(Speller *speller, const Node *given)
{
    Arena *arena = speller->arena;
    NodeList doors = {0};
    NodeList items = items_of(arena, given);
    FOR_EACH (const Node *const, item, items) {
        const Node *piece = is_word(*item) ? piece_named(speller, *item) : NULL;
        if (piece && !node_get(piece, "doors")) {
            diag_error(speller->diags, (*item)->mark, "%s has no doors; give it some",
                       schema_quote(arena, (*item)->text));
        } else if (piece) {
            add_nodes(arena, &doors, items_of(arena, node_get(piece, "doors")));
        } else if (!is_word(*item)) {
            VEC_PUSH(arena, doors, *item);
        }
    }
    return list_node(arena, doors, given);
}

static const Node *with_doors(Speller *speller, const Node *map, const char *const *keys)
{
    for (; *keys; keys++) {
        const Node *doors = node_get(map, *keys);
        map = doors ? node_with(speller->arena, map, *keys, spell_out_doors(speller, doors)) : map;
    }
    return map;
}

static void spell_out_cue(Speller *speller, const Node *cue, NodeList *all)
{
    Arena *arena = speller->arena;
    cue = with_doors(speller, cue, door_deed_words);

    const Node *arrive = node_get(cue, "arrive");
    NodeList given = items_of(arena, arrive);
    NodeList ids = {0};
    FOR_EACH (const Node *const, id, given) {
        int group = index_find(&speller->group_ids, (*id)->text);
        add_nodes(arena, &ids,
                  group >= 0 ? speller->groups.items[group] : (NodeList){(const Node **)id, 1});
    }
    VEC_PUSH(arena, *all,
             arrive ? node_with(arena, cue, "arrive", list_node(arena, ids, arrive)) : cue);
}

// `deploy: Brush`
static void spell_out_side(Speller *speller, const Node *side, NodeList *all)
{
    const Node *zone = node_get(side, "deploy");
    const Node *area = NULL;
    NodeList places = items_of(speller->arena, is_word(zone) ? speller->places : NULL);
    FOR_EACH (const Node *const, place, places) {
        const char *name = node_get_text(*place, "name");
        bool is_it = name && str_equal(text_fold(speller->arena, name),
                                       text_fold(speller->arena, zone->text));
        area = is_it ? *place : area;
    }
    area = is_word(zone) && !area ? piece_named(speller, zone) : area;
    const Node *rect = node_get(area, "rect");
    if (area && !rect) {
        diag_error(speller->diags, zone->mark,
                   "%s is no rectangle; write the zone as [x, y, width, depth]",
                   schema_quote(speller->arena, zone->text));
    }
    VEC_PUSH(speller->arena, *all, rect ? node_with(speller->arena, side, "deploy", rect) : side);
}

// `escapes: 3`
static void spell_out_victory(Speller *speller, const Node *victory, NodeList *all)
{
    Arena *arena = speller->arena;
    const Node *escapes = node_get(victory, "escapes");
    if (is_number(escapes)) {
        victory = node_with(arena, victory, "at_least", escapes);
        victory = node_with(arena, victory, "escapes", node_text(arena, "true", escapes));
    }
    VEC_PUSH(arena, *all, victory);
}

const Node *shorthand_spell_out(Arena *arena, const Node *root, const RuleSystem *system,
                                Diagnostics *diags)
{
    static const struct {
        const char *key;
        void (*spell_out)(Speller *, const Node *, NodeList *);
    } lists[] = {
        {"figures", spell_out_figure}, {"horses", spell_out_thing}, {"wagons", spell_out_thing},
        {"objects", spell_out_thing},  {"events", spell_out_cue},   {"victory", spell_out_victory},
        {"sides", spell_out_side},
    };

    Speller speller = {arena, diags, system->scale.reach, node_get(root, "places")};
    const Node *board = node_get(root, "board");
    root = board ? node_with(arena, root, "board", spell_out_board(&speller, board)) : root;
    root = with_doors(&speller, root, DOOR_STATES);

    for (int i = 0; i < COUNT_OF(lists); i++) {
        const Node *list = node_get(root, lists[i].key);
        if (!list || list->type != NODE_LIST) {
            continue;
        }
        NodeList all = {0};
        VEC_RESERVE(arena, all, list->count);
        for (int item = 0; item < list->count; item++) {
            lists[i].spell_out(&speller, list->items[item], &all);
        }
        root = node_with(arena, root, lists[i].key, list_node(arena, all, list));
    }
    return root;
}
