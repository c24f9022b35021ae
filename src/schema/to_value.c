// Records as values, for JSON and templates.
#include "field.h"

static const Value *flags_value(Arena *arena, const Field *field, unsigned flags)
{
    Value *list = value_list(arena);
    for (int i = 0; field->words[i]; i++) {
        if (flags & (1U << i)) {
            value_push_text(list, field->words[i]);
        }
    }
    return list;
}

static const Value *rect_value(Arena *arena, const Rect *rect)
{
    Value *list = value_list(arena);
    value_push(list, value_hundredths(arena, rect->x));
    value_push(list, value_hundredths(arena, rect->y));
    value_push(list, value_hundredths(arena, rect->width));
    value_push(list, value_hundredths(arena, rect->depth));
    return list;
}

const Value *field_item_value(Arena *arena, const Field *field, const void *item)
{
    if (field_item_is_unset(field, item)) {
        return value_null();
    }

    switch (field->type) {
    case FIELD_TEXT:
    case FIELD_ID:
        return value_text(arena, *(const char *const *)item);
    case FIELD_BOOL:
        return value_bool(*(const bool *)item);
    case FIELD_SWITCH:
        return value_bool(*(const int *)item != 0);
    case FIELD_INT:
        return value_number(arena, *(const int *)item);
    case FIELD_LENGTH:
        return value_hundredths(arena, *(const Length *)item);
    case FIELD_CHOICE:
        return value_text(arena, field->words[*(const int *)item]);
    case FIELD_FLAGS:
        return flags_value(arena, field, *(const unsigned *)item);
    case FIELD_POINT:
        return value_point(arena, *(const Point *)item);
    case FIELD_RECT:
        return rect_value(arena, item);
    case FIELD_VALUE:
        return *(const Value *const *)item;
    case FIELD_RECORD:
        return schema_to_value(arena, field->schema, item);
    default:
        return schema_to_value(arena, field->schema, *(void *const *)item);
    }
}

const Value *schema_field_value(Arena *arena, const Field *field, const void *record)
{
    const char *items = (const char *)record + field->offset;
    int count = field->count;
    if (field->flags & FIELD_LIST) {
        AnyList list = field_list(items);
        items = list.items;
        count = list.count;
    } else if (count == 0) {
        return field_item_value(arena, field, items);
    }

    Value *list = value_list(arena);
    for (size_t i = 0; i < (size_t)count; i++) {
        value_push(list, field_item_value(arena, field, items + i * field_item_size(field)));
    }
    return list;
}

Value *schema_known_value(Arena *arena, const Schema *schema, const void *record, Known known)
{
    // Keys are distinct already, so they are added without value_set's search.
    Value *map = value_map(arena);
    for (const Field *field = schema->fields; field->key; field++) {
        if (field->known <= known && !(field->flags & FIELD_INPUT_ONLY)) {
            Member member = {field->key, schema_field_value(arena, field, record)};
            VEC_PUSH(arena, map->members, member);
        }
    }
    return map;
}

Value *schema_to_value(Arena *arena, const Schema *schema, const void *record)
{
    return schema_known_value(arena, schema, record, KNOWN_TO_MODERATOR);
}
