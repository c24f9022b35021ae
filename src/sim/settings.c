#include "sim/settings.h"

#include <string.h>

#include "base/text.h"

typedef struct {
    const char *key;
    TextList values;
} Pair;

typedef VEC(Pair) Pairs;

static bool is_switch(const Field *field)
{
    return field->type == FIELD_BOOL || field->type == FIELD_SWITCH;
}

static int count_fields_with(const Schema *schema, const char *word, const Field **found)
{
    int count = 0;

    for (const Field *field = schema->fields; field->key; field++) {
        if (field->words && str_index(field->words, word) >= 0) {
            *found = field;
            count++;
        }
    }
    return count;
}

TextList settings_offered(Arena *arena, const Schema *schema)
{
    TextList items = {0};

    for (const Field *field = schema->fields; field->key; field++) {
        if (is_switch(field)) {
            VEC_PUSH(arena, items, field->key);
        } else if (field->type == FIELD_INT || field->type == FIELD_LENGTH) {
            VEC_PUSH(arena, items, str_format(arena, "%s=N", field->key));
        }
        for (const char *const *word = field->words; word && *word; word++) {
            const Field *owner = NULL;
            bool is_clear =
                count_fields_with(schema, *word, &owner) == 1 && !schema_field(schema, *word);
            VEC_PUSH(arena, items,
                     is_clear ? *word : str_format(arena, "%s=%s", field->key, *word));
        }
    }
    return items;
}

static void add_value(Arena *arena, Pairs *pairs, const char *key, const char *value)
{
    FOR_EACH (Pair, pair, *pairs) {
        if (str_equal(pair->key, key)) {
            VEC_PUSH(arena, pair->values, value);
            return;
        }
    }

    Pair pair = {key};
    VEC_PUSH(arena, pair.values, value);
    VEC_PUSH(arena, *pairs, pair);
}

static bool add_item(Arena *arena, const Schema *schema, const char *item, Pairs *pairs)
{
    size_t key_length = strcspn(item, "=:");
    const Field *field = schema_field(schema, item);

    if (item[key_length] != '\0') {
        add_value(arena, pairs, str_trim(arena, str_slice(arena, item, key_length)),
                  str_trim(arena, item + key_length + 1));
    } else if (field && is_switch(field)) {
        add_value(arena, pairs, item, "true");
    } else if (!field && count_fields_with(schema, item, &field) == 1) {
        add_value(arena, pairs, field->key, item);
    } else {
        return false;
    }
    return true;
}

static const Node *value_node(Arena *arena, const Field *field, const Pair *pair, const Node *map)
{
    int count = pair->values.count;
    bool is_list = field && (field->type == FIELD_FLAGS || field->count > 0);
    if (count == 1 && !is_list) {
        return node_text(arena, pair->values.items[0], map);
    }

    Node *list = node_new(arena, NODE_LIST, map);
    list->items = NEW_ARRAY(arena, const Node *, count);
    FOR_EACH_POINTER (const char, value, pair->values) {
        list->items[list->count++] = node_text(arena, value, map);
    }
    return list;
}

bool settings_read(Arena *arena, const Schema *schema, const char *name, const char *text,
                   void *record, Diagnostics *diags)
{
    if (!text) {
        return true;
    }

    Mark mark = mark_file(diags->arena, name);
    TextList items = str_split(arena, text_repair(arena, text), ',');
    Pairs pairs = {0};
    bool sound = true;
    FOR_EACH_POINTER (const char, typed, items) {
        const char *item = text_fold(arena, typed);
        if (*item != '\0' && !add_item(arena, schema, item, &pairs)) {
            TextList offered = settings_offered(arena, schema);
            diag_error(diags, mark, "%s means nothing here; %s", schema_quote(arena, item),
                       schema_advice(arena, item, &offered));
            sound = false;
        }
    }

    Node *map = node_new(arena, NODE_MAP, &(Node){.mark = mark});
    const Node **next = map->items = NEW_ARRAY(arena, const Node *, 2 * pairs.count);
    FOR_EACH (const Pair, pair, pairs) {
        *next++ = node_text(arena, pair->key, map);
        *next++ = value_node(arena, schema_field(schema, pair->key), pair, map);
        map->count++;
    }
    return schema_read(arena, schema, map, record, diags) && sound;
}

const Schema *shot_figure_schema(Arena *arena, const RuleSystem *system)
{
    static const Field fields[] = {
        {"ducked", FIELD_BOOL, offsetof(Figure, ducked)},
        {"mounted", FIELD_BOOL, offsetof(Figure, mounted_key)},
        {"facing", FIELD_INT, offsetof(Figure, facing), .max = 359},
        {0},
    };
    static const Schema common = {"figure", sizeof(Figure), fields};

    return schema_extend(arena, schema_extend(arena, &common, system->fields.figure),
                         system->fields.moment);
}

bool settings_read_figure(Arena *arena, const Setting *setting, const char *name, const char *text,
                          Figure *figure, Diagnostics *diags)
{
    const RuleSystem *system = setting->system;
    int errors = diags->errors;

    figure->mounted_key = figure->mount != NULL;
    settings_read(arena, shot_figure_schema(arena, system), name, text, figure, diags);
    if (figure->mounted_key != (figure->mount != NULL)) {
        figure->mount = figure->mounted_key ? "horse" : NULL;
    }
    if (system->fields.prepare_figure && diags->errors == errors) {
        system->fields.prepare_figure(setting, figure, diags);
    }
    return diags->errors == errors;
}
