// Field tables as a JSON Schema (draft 7), for editors.
#include <glib.h>

#include "base/limits.h"
#include "field.h"

static Value *typed(Arena *arena, const char *type)
{
    Value *schema = value_map(arena);
    value_set_text(schema, "type", type);
    return schema;
}

static Value *array_of(Arena *arena, const Value *item, int exactly)
{
    Value *schema = typed(arena, "array");
    value_set(schema, "items", item);
    if (exactly > 0) {
        value_set_number(schema, "minItems", exactly);
        value_set_number(schema, "maxItems", exactly);
    }
    return schema;
}

static Value *either(Arena *arena, const Value *usual, const Value *other)
{
    Value *schema = value_map(arena);
    Value *forms = value_set_list(schema, "anyOf");
    value_push(forms, usual);
    value_push(forms, other);
    return schema;
}

// A further type, where that will do, leaves a validator able to say just where a mistake is.
static Value *or_null(Arena *arena, Value *schema)
{
    const char *type = value_get_text(schema, "type");
    if (!type) {
        return either(arena, schema, typed(arena, "null"));
    }
    value_set_words(schema, "type", WORDS(type, "null"));
    return schema;
}

// As words_match reads them.
static Value *any_spelling(Arena *arena, const char *const *words)
{
    Buffer pattern = {.arena = arena};
    for (int i = 0; words[i]; i++) {
        buffer_add(&pattern, i > 0 ? "|" : "^(");
        for (const char *at = words[i]; *at; at++) {
            if (strchr("-_ ", *at)) {
                buffer_add(&pattern, "[-_ ]");
            } else {
                buffer_format(&pattern, "[%c%c]", g_ascii_tolower(*at), g_ascii_toupper(*at));
            }
        }
    }
    buffer_add(&pattern, ")$");

    Value *schema = typed(arena, "string");
    value_set_text(schema, "pattern", buffer_text(&pattern));
    return schema;
}

// The list is what an editor offers.
static Value *choice_schema(Arena *arena, const Field *field)
{
    Value *schema = value_map(arena);
    value_set_words(schema, "enum", field->words);
    return either(arena, schema, any_spelling(arena, field->words));
}

static Value *rect_schema(Arena *arena)
{
    Value *parts = value_list(arena);
    for (int i = 0; i < 4; i++) {
        Value *part = typed(arena, "number");
        value_set_hundredths(part, "minimum", i < 2 ? -MAX_COORDINATE : 0);
        value_set_hundredths(part, "maximum", MAX_COORDINATE);
        value_push(parts, part);
    }
    return array_of(arena, parts, 4);
}

static Value *number_schema(Arena *arena, const Field *field)
{
    Value *schema = typed(arena, field->type == FIELD_INT ? "integer" : "number");
    long long scale = field->type == FIELD_INT ? 100 : 1;
    if (field_has_bounds(field)) {
        value_set_hundredths(schema, "minimum", field->min * scale);
        value_set_hundredths(schema, "maximum", field->max * scale);
    }
    return schema;
}

// `seed: 42` is text to us, but a number to an editor.
static Value *text_schema(Arena *arena, const Field *field)
{
    Value *schema = value_map(arena);
    value_set_words(schema, "type", WORDS("string", "number", "boolean"));
    if (field->type == FIELD_ID) {
        value_set_text(schema, "pattern",
                       str_format(arena, "^[a-z0-9][a-z0-9_-]{0,%d}$", LIMIT_ID_LENGTH - 1));
    }
    return schema;
}

static Value *item_schema(Arena *arena, const Field *field)
{
    switch (field->type) {
    case FIELD_TEXT:
    case FIELD_ID:
        return text_schema(arena, field);
    case FIELD_BOOL:
    case FIELD_SWITCH:
        return either(arena, typed(arena, "boolean"),
                      any_spelling(arena, WORDS("true", "false", "yes", "no", "on", "off")));
    case FIELD_INT:
    case FIELD_LENGTH:
        return number_schema(arena, field);
    case FIELD_CHOICE:
        return choice_schema(arena, field);
    case FIELD_FLAGS:
        return either(arena, array_of(arena, choice_schema(arena, field), 0),
                      choice_schema(arena, field));
    case FIELD_POINT:
        return array_of(arena, number_schema(arena, field), 2);
    case FIELD_RECT:
        return rect_schema(arena);
    case FIELD_VALUE:
        return value_map(arena);
    default:
        return schema_to_json_schema(arena, field->schema);
    }
}

static Value *field_schema(Arena *arena, const Field *field)
{
    Value *schema = item_schema(arena, field);
    if (field->flags & FIELD_LIST) {
        schema = array_of(arena, schema, 0);
        value_set_number(schema, "maxItems", field_list_limit(field));
        if (field_takes_lone_word(field)) {
            Field word =
                field->schema ? *schema_field(field->schema, field->schema->shorthand) : *field;
            schema = either(arena, schema, item_schema(arena, &word));
        }
    } else if (field->count > 0) {
        schema = array_of(arena, schema, field->count);
    }

    if (field->also) {
        Source source = {field->key, field->also};
        const Node *form = node_parse(arena, &source, &(Diagnostics){.arena = arena});
        schema = either(arena, schema, node_to_value(arena, form));
    }
    if (!(field->flags & FIELD_REQUIRED)) {
        schema = or_null(arena, schema);
    }

    if (field->help) {
        value_set_text(schema, "description", field->help);
    }
    return schema;
}

static Value *requiring(Arena *arena, const char *key)
{
    Value *schema = value_map(arena);
    value_set_words(schema, "required", WORDS(key));
    return schema;
}

Value *schema_to_json_schema(Arena *arena, const Schema *schema)
{
    Value *object = typed(arena, "object");
    value_set_text(object, "title", schema->name);
    value_set_bool(object, "additionalProperties", false);
    Value *required = value_set_list(object, "required");
    Value *properties = value_set_map(object, "properties");

    for (const Field *field = schema->fields; field->key; field++) {
        value_set(properties, field->key, field_schema(arena, field));
        if (field->unless) {
            value_set(object, "if", requiring(arena, field->unless));
            value_set(object, "else", requiring(arena, field->key));
        } else if (field->flags & FIELD_REQUIRED) {
            value_push_text(required, field->key);
        }
    }
    value_set_text(value_set_map(properties, "notes"), "description",
                   "anything you like; it is kept as it is");
    if (!schema->shorthand) {
        return object;
    }
    return either(arena, item_schema(arena, schema_field(schema, schema->shorthand)), object);
}
