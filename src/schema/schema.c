// Building field tables, and questions about a record that reading and writing both ask.
#include <string.h>

#include "field.h"

int field_count(const Field *fields)
{
    int count = 0;
    while (fields && fields[count].key) {
        count++;
    }
    return count;
}

static int field_place(const Field *fields, const char *key)
{
    int place = 0;
    while (fields[place].key && !str_equal(fields[place].key, key)) {
        place++;
    }
    return place;
}

const Field *schema_field(const Schema *schema, const char *key)
{
    const Field *field = &schema->fields[field_place(schema->fields, key)];
    return field->key ? field : NULL;
}

const Schema *schema_extend(Arena *arena, const Schema *base, const Field *fields)
{
    int old_count = field_count(base->fields);
    int new_count = field_count(fields);
    Field *all = NEW_ARRAY(arena, Field, old_count + new_count + 1);

    memcpy(all, base->fields, (size_t)old_count * sizeof *all);
    for (int i = 0; i < new_count; i++) {
        all[field_place(all, fields[i].key)] = fields[i];
    }

    Schema *schema = arena_copy(arena, base, 1, sizeof *base);
    schema->fields = all;
    return schema;
}

Field *schema_edit(Arena *arena, const Schema **schema, const char *path)
{
    size_t length = strcspn(path, ".");
    *schema = schema_extend(arena, *schema, NULL);
    Field *field = (Field *)schema_field(*schema, str_slice(arena, path, length));
    return path[length] == '.' ? schema_edit(arena, &field->schema, path + length + 1) : field;
}

const Schema *schema_replace(Arena *arena, const Schema *base, const char *key, const Schema *child)
{
    schema_edit(arena, &base, key)->schema = child;
    return base;
}

static bool holds_int(const Field *field)
{
    return field->type == FIELD_SWITCH || field->type == FIELD_INT || field->type == FIELD_LENGTH ||
           field->type == FIELD_CHOICE || field->type == FIELD_FLAGS;
}

static int fallback_at(const Field *field, int index)
{
    return field->fallbacks ? field->fallbacks[index] : field->fallback;
}

void schema_init(const Schema *schema, void *record)
{
    for (const Field *field = schema->fields; field->key; field++) {
        void *member = (char *)record + field->offset;

        if (field->flags & (FIELD_LIST | FIELD_FOREIGN)) {
            continue;
        }
        if (field->type == FIELD_RECORD) {
            schema_init(field->schema, member);
        } else if (field->type == FIELD_BOOL) {
            *(bool *)member = field->fallback != 0;
        } else if (holds_int(field)) {
            for (int i = 0; i == 0 || i < field->count; i++) {
                ((int *)member)[i] = fallback_at(field, i);
            }
        }
    }
}

size_t field_item_size(const Field *field)
{
    switch (field->type) {
    case FIELD_TEXT:
    case FIELD_ID:
    case FIELD_OPTIONAL:
    case FIELD_VALUE:
        return sizeof(void *);
    case FIELD_BOOL:
        return sizeof(bool);
    case FIELD_POINT:
        return sizeof(Point);
    case FIELD_RECT:
        return sizeof(Rect);
    case FIELD_RECORD:
        return field->schema->size;
    default:
        return sizeof(int);
    }
}

static void cut_stencil(const Schema *schema, Known known, char *stencil)
{
    for (const Field *field = schema->fields; field->key; field++) {
        if (field->known > known) {
            continue;
        }
        if (field->flags & FIELD_LIST) {
            memset(stencil + field->offset, 0xFF, sizeof(AnyList));
        } else if (field->type == FIELD_RECORD) {
            cut_stencil(field->schema, known, stencil + field->offset);
        } else {
            memset(stencil + field->offset, 0xFF,
                   field_item_size(field) * (size_t)max_int(field->count, 1));
        }
    }
}

const void *schema_stencil(Arena *arena, const Schema *schema, Known known)
{
    char *stencil = arena_alloc(arena, 1, schema->size);
    cut_stencil(schema, known, stencil);
    return stencil;
}

AnyList field_list(const void *member)
{
    AnyList list;
    memcpy(&list, member, sizeof list);
    return list;
}

bool field_has_bounds(const Field *field)
{
    return !(field->flags & FIELD_LIST) && (field->min != 0 || field->max != 0);
}

int field_list_limit(const Field *field)
{
    return field->max > 0 ? field->max : DEFAULT_LIST_LIMIT;
}

// Free text is left out: `sendmail: msmtp -t` is not a list of one.
bool field_takes_lone_word(const Field *field)
{
    return field->type == FIELD_ID || field->type == FIELD_CHOICE || field->type == FIELD_FLAGS ||
           (field->type == FIELD_RECORD && field->schema->shorthand);
}

// The word for a choice, or NULL if it has none.
static const char *field_word(const Field *field, int choice)
{
    for (int i = 0; field->words[i]; i++) {
        if (i == choice) {
            return field->words[i];
        }
    }
    return NULL;
}

static bool is_sentinel(const Field *field, int number)
{
    return number == field->fallback && field_has_bounds(field) &&
           (number < field->min || number > field->max);
}

bool field_item_is_unset(const Field *field, const void *item)
{
    switch (field->type) {
    case FIELD_TEXT:
    case FIELD_ID:
        return !*(const char *const *)item;
    case FIELD_OPTIONAL:
    case FIELD_VALUE:
        return !*(void *const *)item;
    case FIELD_CHOICE:
        return !field_word(field, *(const int *)item);
    case FIELD_INT:
    case FIELD_LENGTH:
        return field->count == 0 && is_sentinel(field, *(const int *)item);
    case FIELD_RECT:
        return !(field->flags & (FIELD_REQUIRED | FIELD_LIST)) &&
               memcmp(item, &(Rect){0}, sizeof(Rect)) == 0;
    default:
        return false;
    }
}

static bool record_is_written(const Schema *schema, const void *record)
{
    for (const Field *field = schema->fields; field->key; field++) {
        // An absent record owes no required keys.
        Field optional = *field;
        optional.flags &= ~(unsigned)FIELD_REQUIRED;
        if (field_is_written(&optional, record)) {
            return true;
        }
    }
    return ((const Origin *)record)->notes != NULL;
}

static bool differs_from_fallback(const Field *field, const void *member)
{
    if (holds_int(field)) {
        for (int i = 0; i == 0 || i < field->count; i++) {
            if (((const int *)member)[i] != fallback_at(field, i)) {
                return true;
            }
        }
        return false;
    }

    switch (field->type) {
    case FIELD_BOOL:
        return *(const bool *)member != (field->fallback != 0);
    case FIELD_POINT:
        return !point_equal(*(const Point *)member, (Point){0});
    case FIELD_RECORD:
        return record_is_written(field->schema, member);
    default:
        return true;
    }
}

bool field_is_written(const Field *field, const void *record)
{
    const void *member = (const char *)record + field->offset;
    bool always = field->flags & (FIELD_ALWAYS | FIELD_REQUIRED);

    if (field->flags & (FIELD_INPUT_ONLY | FIELD_FOREIGN)) {
        return false;
    }
    if (field->flags & FIELD_LIST) {
        return always || field_list(member).count > 0;
    }
    return !field_item_is_unset(field, member) && (always || differs_from_fallback(field, member));
}

bool origin_has(const Origin *origin, const char *key)
{
    return node_get(origin->node, key) != NULL;
}

Mark origin_mark(const Origin *origin, const char *key)
{
    const Node *value = key ? node_get(origin->node, key) : NULL;
    if (value) {
        return value->mark;
    }
    return origin->node ? origin->node->mark : (Mark){0};
}

Mark origin_item_mark(const Origin *origin, const char *key, int index)
{
    const Node *list = node_get(origin->node, key);
    if (list && list->type == NODE_LIST && index < list->count) {
        return list->items[index]->mark;
    }
    return origin_mark(origin, key);
}
