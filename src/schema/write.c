// Writing records as YAML. Lines are never folded, so that a changed value changes one line.
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "base/text.h"
#include "field.h"
#include "transcript.h"

enum {
    LOWER_CASE_BIT = 0x20
};

typedef struct {
    yaml_emitter_t yaml;
    Buffer out;
    Buffer number;
    Arena *scratch;        // for the values of one record
    Transcript transcript; // with no arena if none is wanted
} Writer;

static void write_record(Writer *writer, const Schema *schema, const void *record, Layout layout);

static int collect(void *out, unsigned char *bytes, size_t size)
{
    buffer_add_bytes(out, bytes, size);
    return 1;
}

// The events are always in order, so only a lack of memory can fail, as in an arena.
static void emit(Writer *writer, int made, yaml_event_t *event)
{
    if (made && writer->transcript.arena) {
        transcript_add(&writer->transcript, event);
    }
    if (!made || !yaml_emitter_emit(&writer->yaml, event)) {
        abort();
    }
}

static int make_scalar(yaml_event_t *event, const char *text, yaml_scalar_style_t style)
{
    return yaml_scalar_event_initialize(event, NULL, NULL, (const yaml_char_t *)text, -1, 1, 1,
                                        style);
}

// libyaml falls back to quotes where `style` cannot hold the text.
static void write_scalar(Writer *writer, const char *text, yaml_scalar_style_t style)
{
    yaml_event_t event;
    int made = make_scalar(&event, text, style);
    if (!made) {
        made = make_scalar(&event, text_repair(writer->out.arena, text), style);
    }
    emit(writer, made, &event);
}

static void open_list(Writer *writer, Layout layout)
{
    yaml_event_t event;
    yaml_sequence_style_t style =
        layout == LAYOUT_LINE ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE;
    emit(writer, yaml_sequence_start_event_initialize(&event, NULL, NULL, 1, style), &event);
}

static void close_list(Writer *writer)
{
    yaml_event_t event;
    emit(writer, yaml_sequence_end_event_initialize(&event), &event);
}

static void open_map(Writer *writer, Layout layout)
{
    yaml_event_t event;
    yaml_mapping_style_t style =
        layout == LAYOUT_LINE ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE;
    emit(writer, yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, style), &event);
}

static void close_map(Writer *writer)
{
    yaml_event_t event;
    emit(writer, yaml_mapping_end_event_initialize(&event), &event);
}

// Whether any version of YAML might take the bare text for a number, date, truth or null.
static bool looks_typed(const char *text)
{
    static const char *const words[] = {"true", "false", "yes", "no",  "on",
                                        "off",  "y",     "n",   "null"};

    int initial = text[0] | LOWER_CASE_BIT;
    if (initial < 'a' || text[0] == '~') {
        return strchr("0123456789+-.~<=", text[0]) != NULL;
    }
    bool may_be_word =
        initial == 't' || initial == 'f' || initial == 'y' || initial == 'n' || initial == 'o';
    for (int i = 0; may_be_word && i < COUNT_OF(words); i++) {
        if (initial == words[i][0] && words_match(text, words[i])) {
            return true;
        }
    }
    return false;
}

// Versions of YAML disagree on whether NEL, U+2028 and U+2029 break a line; escapes are safe.
static bool has_doubtful_break(const char *text)
{
    while (*text != '\0' && (unsigned char)*text < 0x80) {
        text++;
    }
    return *text != '\0' &&
           (strstr(text, "\xc2\x85") || strstr(text, "\u2028") || strstr(text, "\u2029"));
}

static void write_styled(Writer *writer, const char *text, bool quoted)
{
    yaml_scalar_style_t style = quoted ? YAML_SINGLE_QUOTED_SCALAR_STYLE : YAML_PLAIN_SCALAR_STYLE;

    if (has_doubtful_break(text)) {
        style = YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    } else if (strchr(text, '\n')) {
        style = YAML_LITERAL_SCALAR_STYLE;
    }
    write_scalar(writer, text, style);
}

static void write_text(Writer *writer, const char *text)
{
    write_styled(writer, text, looks_typed(text));
}

// With `quoted`, so is every text in it.
static void write_value(Writer *writer, const Value *value, bool quoted)
{
    bool is_map = value->type == VALUE_MAP;
    if (value->type == VALUE_TEXT) {
        write_styled(writer, value->text, quoted || looks_typed(value->text));
    } else if (!is_map && value->type != VALUE_LIST) {
        writer->number.size = 0;
        json_write(&writer->number, value, JSON_ONE_LINE);
        write_scalar(writer, buffer_text(&writer->number), YAML_PLAIN_SCALAR_STYLE);
    } else {
        (is_map ? open_map : open_list)(writer, LAYOUT_LINE);
        FOR_EACH (const Member, member, value->members) {
            if (is_map) {
                write_text(writer, member->key);
            }
            write_value(writer, member->value, quoted);
        }
        (is_map ? close_map : close_list)(writer);
    }
}

static void write_item(Writer *writer, const Field *field, const void *item)
{
    if (field->schema) {
        const void *record = field->type == FIELD_OPTIONAL ? *(void *const *)item : item;
        write_record(writer, field->schema, record, field->schema->layout);
        arena_reset(writer->scratch);
    } else {
        write_value(writer, field_item_value(writer->scratch, field, item),
                    field->type == FIELD_VALUE);
    }
}

// Records and sentences get a line each; words and numbers share one.
static Layout list_layout(const Field *field, const void *items, int count)
{
    for (int i = 0; field->type == FIELD_TEXT && i < count; i++) {
        const char *text = ((const char *const *)items)[i];
        if (text && strpbrk(text, " \n")) {
            return LAYOUT_BLOCK;
        }
    }
    return field->schema ? LAYOUT_BLOCK : LAYOUT_LINE;
}

static void write_items(Writer *writer, const Field *field, const char *items, int count)
{
    open_list(writer, list_layout(field, items, count));
    for (int i = 0; i < count; i++) {
        const char *item = items + (size_t)i * field_item_size(field);
        if (!field_item_is_unset(field, item)) {
            write_item(writer, field, item);
        }
    }
    close_list(writer);
}

static void write_node(Writer *writer, const Node *node)
{
    if (node->type == NODE_SCALAR) {
        bool blank = !node->quoted && node->text[0] == '\0';
        write_styled(writer, blank ? "null" : node->text, node->quoted);
        return;
    }

    bool is_map = node->type == NODE_MAP;
    (is_map ? open_map : open_list)(writer, LAYOUT_BLOCK);
    for (int i = 0; i < (is_map ? 2 : 1) * node->count; i++) {
        write_node(writer, node->items[i]);
    }
    (is_map ? close_map : close_list)(writer);
}

static void write_record(Writer *writer, const Schema *schema, const void *record, Layout layout)
{
    open_map(writer, layout);
    for (const Field *field = schema->fields; field->key; field++) {
        const char *member = (const char *)record + field->offset;
        if (!field_is_written(field, record)) {
            continue;
        }

        write_scalar(writer, field->key,
                     looks_typed(field->key) ? YAML_SINGLE_QUOTED_SCALAR_STYLE
                                             : YAML_PLAIN_SCALAR_STYLE);
        if (field->flags & FIELD_LIST) {
            AnyList list = field_list(member);
            write_items(writer, field, list.items, list.count);
        } else if (field->count > 0) {
            write_items(writer, field, member, field->count);
        } else {
            write_item(writer, field, member);
        }
    }

    const Node *notes = ((const Origin *)record)->notes;
    if (notes) {
        write_text(writer, "notes");
        write_node(writer, notes);
    }
    close_map(writer);
}

Written schema_write_both(Arena *arena, const Schema *schema, const void *record, Arena *for_tree)
{
    Writer writer = {.out = {.arena = arena}, .number = {.arena = arena}, arena_new(), {for_tree}};
    if (!yaml_emitter_initialize(&writer.yaml)) {
        abort();
    }
    yaml_emitter_set_output(&writer.yaml, collect, &writer.out);
    yaml_emitter_set_unicode(&writer.yaml, 1);
    yaml_emitter_set_width(&writer.yaml, -1);

    yaml_event_t event;
    emit(&writer, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING), &event);
    emit(&writer, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1), &event);
    write_record(&writer, schema, record, LAYOUT_BLOCK);
    emit(&writer, yaml_document_end_event_initialize(&event, 1), &event);
    emit(&writer, yaml_stream_end_event_initialize(&event), &event);

    yaml_emitter_delete(&writer.yaml);
    arena_free(writer.scratch);
    return (Written){buffer_bytes(&writer.out),
                     for_tree ? transcript_root(&writer.transcript) : NULL};
}

Bytes schema_write(Arena *arena, const Schema *schema, const void *record)
{
    return schema_write_both(arena, schema, record, NULL).text;
}
