// Records straight to JSON, for lists too long to be made into values first.
#include <assert.h>

#include "field.h"

enum {
    PADDED = 40 // copying this many bytes is quicker than copying just enough
};

typedef struct {
    Field field;
    size_t item_size;
    int words;
    JsonForm *inner;
    char opening[PADDED]; // ,"key":
    size_t opening_size;
    const char *last_text; // the same few words come again and again
    char last_json[PADDED];
    size_t last_size;
} FormMember;

struct JsonForm {
    VEC(FormMember) members;
    bool sparse;
};

JsonForm *schema_json_form(Arena *arena, const Schema *schema, Known known, bool sparse)
{
    JsonForm *form = NEW(arena, JsonForm);

    form->sparse = sparse;
    VEC_RESERVE(arena, form->members, field_count(schema->fields));
    for (const Field *field = schema->fields; field->key; field++) {
        if (field->known > known || (field->flags & FIELD_INPUT_ONLY)) {
            continue;
        }
        FormMember member = {*field, field_item_size(field)};
        size_t size = strlen(field->key);
        assert(size + sizeof ",\"\":" <= PADDED);
        memcpy(member.opening, ",\"", 2);
        memcpy(member.opening + 2, field->key, size);
        memcpy(member.opening + 2 + size, "\":", 2);
        member.opening_size = size + 4;
        while (field->words && field->words[member.words]) {
            member.words++;
        }
        member.inner = field->schema ? schema_json_form(arena, field->schema, known, false) : NULL;
        VEC_PUSH(arena, form->members, member);
    }
    return form;
}

static void write_lengths(Buffer *out, const Length *lengths, int count)
{
    for (int i = 0; i < count; i++) {
        buffer_add_char(out, i == 0 ? '[' : ',');
        buffer_add_hundredths(out, lengths[i]);
    }
    buffer_add_char(out, ']');
}

static void write_flags(Buffer *out, const Field *field, unsigned flags)
{
    buffer_add_char(out, '[');
    for (int i = 0; flags >> i != 0 && field->words[i]; i++) {
        if (flags & (1U << i)) {
            json_begin_item(out);
            json_write_text(out, field->words[i]);
        }
    }
    buffer_add_char(out, ']');
}

static inline void write_bool(Buffer *out, bool truth)
{
    if (truth) {
        buffer_add(out, "true");
    } else {
        buffer_add(out, "false");
    }
}

static inline void write_number(Buffer *out, int number)
{
    if (number >= 0 && number <= 9) {
        buffer_add_char(out, (char)('0' + number));
    } else {
        buffer_add_number(out, number);
    }
}

// field_item_is_unset, with the common cases at hand.
static inline bool is_unset(const FormMember *member, const void *item)
{
    switch (member->field.type) {
    case FIELD_TEXT:
    case FIELD_ID:
        return !*(const char *const *)item;
    case FIELD_CHOICE:
        return *(const int *)item < 0 || *(const int *)item >= member->words;
    case FIELD_BOOL:
    case FIELD_POINT:
        return false;
    case FIELD_INT:
        return *(const int *)item == member->field.fallback &&
               (member->field.fallback < member->field.min ||
                member->field.fallback > member->field.max) &&
               field_item_is_unset(&member->field, item);
    default:
        return field_item_is_unset(&member->field, item);
    }
}

static inline void write_padded(Buffer *out, const char *padded, size_t size)
{
    if (out->size + PADDED >= out->capacity) {
        buffer_reserve(out, PADDED);
    }
    memcpy(out->data + out->size, padded, PADDED);
    out->size += size;
}

static inline void write_text(Buffer *out, FormMember *member, const char *text)
{
    if (text == member->last_text) {
        write_padded(out, member->last_json, member->last_size);
        return;
    }

    size_t start = out->size;
    json_write_text(out, text);
    if (out->size - start <= PADDED && start + PADDED < out->capacity) {
        member->last_text = text;
        member->last_size = out->size - start;
        memcpy(member->last_json, out->data + start, PADDED);
    }
}

static inline void write_item(Buffer *out, FormMember *member, const void *item, bool unset)
{
    const Field *field = &member->field;
    const Point *point = item;
    const Rect *rect = item;

    if (unset) {
        buffer_add(out, "null");
        return;
    }
    switch (field->type) {
    case FIELD_TEXT:
    case FIELD_ID:
        write_text(out, member, *(const char *const *)item);
        break;
    case FIELD_BOOL:
        write_bool(out, *(const bool *)item);
        break;
    case FIELD_SWITCH:
        write_bool(out, *(const int *)item != 0);
        break;
    case FIELD_INT:
        write_number(out, *(const int *)item);
        break;
    case FIELD_LENGTH:
        buffer_add_hundredths(out, *(const Length *)item);
        break;
    case FIELD_CHOICE:
        write_text(out, member, field->words[*(const int *)item]);
        break;
    case FIELD_FLAGS:
        write_flags(out, field, *(const unsigned *)item);
        break;
    case FIELD_POINT:
        write_lengths(out, (Length[]){point->x, point->y}, 2);
        break;
    case FIELD_RECT:
        write_lengths(out, (Length[]){rect->x, rect->y, rect->width, rect->depth}, 4);
        break;
    case FIELD_VALUE:
        json_write(out, *(const Value *const *)item, JSON_ONE_LINE);
        break;
    default:
        json_form_write(out, member->inner,
                        field->type == FIELD_RECORD ? item : *(void *const *)item);
    }
}

static void write_items(Buffer *out, FormMember *member, const char *items, int count)
{
    buffer_add_char(out, '[');
    for (int i = 0; i < count; i++, items += member->item_size) {
        if (i > 0) {
            buffer_add_char(out, ',');
        }
        write_item(out, member, items, is_unset(member, items));
    }
    buffer_add_char(out, ']');
}

void json_form_write(Buffer *out, JsonForm *form, const void *record)
{
    size_t start = out->size;

    FOR_EACH (FormMember, member, form->members) {
        const char *place = (const char *)record + member->field.offset;
        if (member->field.flags & FIELD_LIST) {
            AnyList list = field_list(place);
            if (list.count > 0 || !form->sparse) {
                write_padded(out, member->opening, member->opening_size);
                write_items(out, member, list.items, list.count);
            }
        } else if (member->field.count > 0) {
            write_padded(out, member->opening, member->opening_size);
            write_items(out, member, place, member->field.count);
        } else {
            bool unset = is_unset(member, place);
            if (!unset || !form->sparse) {
                write_padded(out, member->opening, member->opening_size);
                write_item(out, member, place, unset);
            }
        }
    }

    // The first member's comma becomes the brace.
    buffer_add(out, out->size > start ? "}" : "{}");
    out->data[start] = '{';
}

void schema_write_json(Buffer *out, const Schema *schema, const void *record)
{
    Arena *scratch = arena_new();
    json_form_write(out, schema_json_form(scratch, schema, KNOWN_TO_MODERATOR, false), record);
    arena_free(scratch);
}
