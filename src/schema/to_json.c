// Records straight to JSON, for lists too long to be made into values first.
#include <assert.h>

#include "field.h"

enum {
    PADDED = 56, // copying this many bytes is quicker than copying just enough
    DIGITS = 10,
    RECENT_TEXTS = 7,
    UNMADE = PADDED + 1,
    FEW_POINTS = 3,
    ROOM_FOR_MEMBER = PADDED + JSON_SHORT_TEXT + 2 * FEW_POINTS * NUMBER_SIZE,
};

typedef struct {
    char text[PADDED];
    size_t size;
} Piece;

// The same few words come again and again, each always at one address.
typedef struct {
    const char *text;
    Piece piece;
} Recent;

// How a member is written without going through the general case.
typedef enum {
    SHORTCUT_NONE,
    SHORTCUT_BOOL,   // by a piece for each value
    SHORTCUT_CHOICE, // the same, for the first few values
    SHORTCUT_INT,
    SHORTCUT_TEXT,
    SHORTCUT_POINT,
    SHORTCUT_POINTER, // if it is NULL
    SHORTCUT_LIST,    // if it is empty, or a few points
} Shortcut;

typedef struct {
    Shortcut shortcut;
    size_t offset;
    Piece *pieces;  // the whole member, as it is for each common value
    Recent *recent; // for a text
    Piece opening;  // ,"key":
    Field field;
    size_t item_size;
    JsonForm *inner;
} FormMember;

struct JsonForm {
    VEC(FormMember) members;
    FormStyle style;
};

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

static void write_item(Buffer *out, const FormMember *member, const void *item)
{
    const Field *field = &member->field;
    const Point *point = item;
    const Rect *rect = item;

    if (field_item_is_unset(field, item)) {
        buffer_add(out, "null");
        return;
    }
    switch (field->type) {
    case FIELD_TEXT:
    case FIELD_ID:
        json_write_text(out, *(const char *const *)item);
        break;
    case FIELD_BOOL:
        buffer_add(out, *(const bool *)item ? "true" : "false");
        break;
    case FIELD_SWITCH:
        buffer_add(out, *(const int *)item ? "true" : "false");
        break;
    case FIELD_INT:
        buffer_add_number(out, *(const int *)item);
        break;
    case FIELD_LENGTH:
        buffer_add_hundredths(out, *(const Length *)item);
        break;
    case FIELD_CHOICE:
        json_write_text(out, field->words[*(const int *)item]);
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

static void write_items(Buffer *out, const FormMember *member, AnyList list, FormStyle style)
{
    buffer_add_char(out, '[');
    for (int i = 0; i < list.count; i++) {
        if (i > 0) {
            buffer_add_char(out, ',');
        }
        if (style == FORM_ITEM_A_LINE) {
            buffer_add(out, "\n    ");
        }
        write_item(out, member, (const char *)list.items + (size_t)i * member->item_size);
    }
    buffer_add_char(out, ']');
}

static void write_member(Buffer *out, const FormMember *member, const void *place, FormStyle style)
{
    const Field *field = &member->field;
    bool is_list = (field->flags & FIELD_LIST) || field->count > 0;
    AnyList list =
        field->flags & FIELD_LIST ? field_list(place) : (AnyList){(void *)place, field->count};
    if (style == FORM_SPARSE && (is_list ? list.count == 0 : field_item_is_unset(field, place))) {
        return;
    }

    buffer_add_bytes(out, member->opening.text, member->opening.size);
    if (is_list) {
        write_items(out, member, list, style);
    } else {
        write_item(out, member, place);
    }
}

static Piece piece_of(Bytes text)
{
    Piece piece = {.size = text.size};
    assert(text.size <= PADDED);
    memcpy(piece.text, text.data, text.size);
    return piece;
}

static Shortcut shortcut_for(const Field *field)
{
    if (field->count > 0 || (field->flags & FIELD_LIST)) {
        return field->count > 0 ? SHORTCUT_NONE : SHORTCUT_LIST;
    }
    switch (field->type) {
    case FIELD_BOOL:
        return SHORTCUT_BOOL;
    case FIELD_SWITCH:
    case FIELD_CHOICE:
        return SHORTCUT_CHOICE;
    case FIELD_INT:
        return SHORTCUT_INT;
    case FIELD_TEXT:
    case FIELD_ID:
        return SHORTCUT_TEXT;
    case FIELD_OPTIONAL:
    case FIELD_VALUE:
        return SHORTCUT_POINTER;
    case FIELD_POINT:
        return SHORTCUT_POINT;
    default:
        return SHORTCUT_NONE;
    }
}

// A piece is made when its value is first met. A text or list has one, for when it has none.
static const Piece *make_piece(const JsonForm *form, const FormMember *member, unsigned value,
                               const void *place)
{
    char text[2 * ROOM_FOR_MEMBER];
    Buffer out = {.data = text, .capacity = sizeof text};
    write_member(&out, member, place, form->style);
    member->pieces[value] = piece_of((Bytes){text, out.size});
    return &member->pieces[value];
}

JsonForm *schema_json_form(Arena *arena, const Schema *schema, Known known, FormStyle style)
{
    JsonForm *form = NEW(arena, JsonForm);

    form->style = style;
    VEC_RESERVE(arena, form->members, field_count(schema->fields));
    for (const Field *field = schema->fields; field->key; field++) {
        if (field->known > known || (field->flags & FIELD_INPUT_ONLY)) {
            continue;
        }
        FormMember *member = VEC_ADD(arena, form->members);
        member->shortcut = shortcut_for(field);
        member->offset = field->offset;
        member->opening = piece_of(bytes_of(str_format(arena, ",\"%s\":", field->key)));
        member->field = *field;
        member->item_size = field_item_size(field);
        member->inner =
            field->schema ? schema_json_form(arena, field->schema, known, FORM_FULL) : NULL;
        size_t pieces =
            member->shortcut == SHORTCUT_INT || member->shortcut == SHORTCUT_CHOICE ? DIGITS : 2;
        member->pieces = arena_alloc_unzeroed(arena, pieces, sizeof(Piece));
        for (size_t i = 0; i < pieces; i++) {
            member->pieces[i].size = UNMADE;
        }
        member->recent =
            member->shortcut == SHORTCUT_TEXT ? NEW_ARRAY(arena, Recent, RECENT_TEXTS) : NULL;
    }
    return form;
}

static inline char *put_piece(char *at, const Piece *piece)
{
    memcpy(at, piece->text, PADDED);
    return at + piece->size;
}

static inline char *put_known(char *at, const JsonForm *form, const FormMember *member,
                              unsigned value, const void *place)
{
    const Piece *piece = &member->pieces[value];
    return put_piece(at, piece->size != UNMADE ? piece : make_piece(form, member, value, place));
}

// NULL unless it is plain.
static inline char *put_text(char *at, const FormMember *member, const char *text)
{
    Recent *recent = &member->recent[(uint32_t)(uintptr_t)text % RECENT_TEXTS];
    if (recent->text == text && recent->piece.size != UNMADE) {
        return put_piece(at, &recent->piece);
    }

    char *end = json_put_plain_text(put_piece(at, &member->opening), text);
    recent->piece.size = UNMADE;
    if (recent->text == text && end && end - at <= PADDED) {
        recent->piece = piece_of((Bytes){at, (size_t)(end - at)});
    }
    recent->text = text;
    return end;
}

static inline char *put_point(char *at, Point point)
{
    *at++ = '[';
    at = put_hundredths(at, point.x);
    *at++ = ',';
    at = put_hundredths(at, point.y);
    *at++ = ']';
    return at;
}

static char *put_points(char *at, AnyList list)
{
    for (int i = 0; i < list.count; i++) {
        *at++ = i == 0 ? '[' : ',';
        at = put_point(at, ((const Point *)(const void *)list.items)[i]);
    }
    *at = ']';
    return at + 1;
}

// Returns where it ends, or NULL if it must take the general way.
static inline char *put_member(char *at, const JsonForm *form, const FormMember *member,
                               const void *place)
{
    const char *const *text = place;
    const int *number = place;
    switch (member->shortcut) {
    case SHORTCUT_BOOL:
        return put_known(at, form, member, *(const bool *)place, place);
    case SHORTCUT_CHOICE:
    case SHORTCUT_INT:
        if ((unsigned)*number < DIGITS) {
            return put_known(at, form, member, (unsigned)*number, place);
        }
        return member->shortcut == SHORTCUT_INT && *number != member->field.fallback
                   ? put_number(put_piece(at, &member->opening), *number)
                   : NULL;
    case SHORTCUT_TEXT:
        return *text ? put_text(at, member, *text) : put_known(at, form, member, 0, place);
    case SHORTCUT_POINTER:
        return *(const void *const *)place ? NULL : put_known(at, form, member, 0, place);
    case SHORTCUT_POINT:
        return put_point(put_piece(at, &member->opening), *(const Point *)place);
    case SHORTCUT_LIST:
        if (field_list(place).count == 0) {
            return put_known(at, form, member, 0, place);
        }
        return member->field.type == FIELD_POINT && field_list(place).count <= FEW_POINTS &&
                       form->style != FORM_ITEM_A_LINE
                   ? put_points(put_piece(at, &member->opening), field_list(place))
                   : NULL;
    default:
        return NULL;
    }
}

void json_form_write(Buffer *out, JsonForm *form, const void *record)
{
    size_t start = out->size;
    size_t room = (size_t)form->members.count * ROOM_FOR_MEMBER;

    char *at = buffer_room(out, room);
    FOR_EACH (const FormMember, member, form->members) {
        const char *place = (const char *)record + member->offset;
        char *end = put_member(at, form, member, place);
        if (!end) {
            out->size = (size_t)(at - out->data);
            write_member(out, member, place, form->style);
            end = buffer_room(out, room);
        }
        at = end;
    }
    out->size = (size_t)(at - out->data);

    // The first member's comma becomes the brace.
    buffer_add(out, out->size > start ? "}" : "{}");
    out->data[start] = '{';
}

void schema_write_json(Buffer *out, const Schema *schema, const void *record)
{
    Arena *scratch = arena_new();
    json_form_write(out, schema_json_form(scratch, schema, KNOWN_TO_MODERATOR, FORM_FULL), record);
    arena_free(scratch);
}
