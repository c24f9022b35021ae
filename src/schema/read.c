// Reading records and lists by their field tables.
#include <assert.h>
#include <glib.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "parse.h"
#include "scalars.h"

enum {
    MOST_FIELDS = 128
};

// One record as it is being read.
typedef struct {
    const Schema *schema;
    void *record;
    int field_count;
    int next;                  // files tend to follow the table's order, so searches start here
    int lines[MOST_FIELDS];    // where each key was met, or 0
    bool settled[MOST_FIELDS]; // given, or its absence is explained already
} Progress;

static bool read_record(Reader *reader, const Schema *schema, const Node *node, void *record);

static bool read_item(Reader *reader, const Field *field, const Node *node, void *item)
{
    if (field->type == FIELD_RECORD) {
        return read_record(reader, field->schema, node, item);
    }
    if (field->type != FIELD_OPTIONAL) {
        return read_simple_item(reader, field, node, item);
    }

    void *record = arena_alloc(reader->arena, 1, field->schema->size);
    if (*(void **)item) {
        memcpy(record, *(void **)item, field->schema->size);
    } else {
        schema_init(field->schema, record);
    }
    if (!read_record(reader, field->schema, node, record)) {
        return false;
    }
    *(void **)item = record;
    return true;
}

static void read_list(Reader *reader, const Field *field, const Node *node, void *member)
{
    if (!expect_list(reader, field, node)) {
        return;
    }

    int count = node->type == NODE_LIST ? node->count : 1;
    if (count > field_list_limit(field)) {
        reader_fault(reader, node->mark, "'%s' has %d items; the limit is %d", field->key, count,
                     field_list_limit(field));
        return;
    }

    size_t size = field_item_size(field);
    AnyList list = {.items = arena_alloc(reader->arena, (size_t)count, size), .capacity = count};
    for (int i = 0; i < count && reader->faults < MOST_FAULTS; i++) {
        char *item = list.items + (size_t)list.count * size;
        if (field->type == FIELD_RECORD) {
            schema_init(field->schema, item);
        }
        if (read_item(reader, field, node->type == NODE_LIST ? node->items[i] : node, item)) {
            list.count++;
        }
    }
    memcpy(member, &list, sizeof list);
}

static void read_array(Reader *reader, const Field *field, const Node *node, int *numbers)
{
    if (node->type != NODE_LIST || node->count != field->count) {
        reader_fault(reader, node->mark,
                     "'%s' needs a list of exactly %d; put that many in [brackets], with commas "
                     "between",
                     field->key, field->count);
        return;
    }
    for (int i = 0; i < field->count; i++) {
        read_simple_item(reader, field, node->items[i], &numbers[i]);
    }
}

static void read_field(Reader *reader, const Field *field, const Node *node, void *record)
{
    void *member = (char *)record + field->offset;
    if (field->flags & FIELD_LIST) {
        read_list(reader, field, node, member);
    } else if (field->count > 0) {
        read_array(reader, field, node, member);
    } else {
        read_item(reader, field, node, member);
    }
}

static int find_field(const Progress *progress, const char *key)
{
    for (int step = 0; step < progress->field_count; step++) {
        int place = progress->next + step;
        place -= place >= progress->field_count ? progress->field_count : 0;
        if (words_match(progress->schema->fields[place].key, key)) {
            return place;
        }
    }
    return -1;
}

// In {braces}, a slip of punctuation makes a key with no value.
static const char *advice_on_stray_key(const char *key)
{
    if (g_ascii_isdigit(key[0]) && !strchr(key, ' ')) {
        return "a decimal comma splits a number in two, so write 12.5 and not 12,5";
    }
    if (strchr(key, ':')) {
        return "put an ordinary space after the colon";
    }
    return "remove it, or if it is the rest of a text with a comma, put that text in \"quotes\"";
}

static void report_unknown_key(Reader *reader, Progress *progress, const Node *key,
                               const Node *value)
{
    TextList keys = {0};
    for (int i = 0; i < progress->field_count; i++) {
        VEC_PUSH(reader->arena, keys, progress->schema->fields[i].key);
    }
    VEC_PUSH(reader->arena, keys, "notes");

    bool short_enough = strlen(key->text) <= LIMIT_ID_LENGTH;
    const char *meant = short_enough ? text_suggest(reader->arena, key->text, &keys) : NULL;

    // A key that is mistyped, or has run into its value, is not also said to be missing.
    const char *before_colon = str_slice(reader->arena, key->text, strcspn(key->text, ":"));
    int place = find_field(progress, meant ? meant : before_colon);
    if (place >= 0) {
        progress->settled[place] = true;
    }

    bool stray = !meant && node_is_null(value) && !advice_on_lookalikes(key->text);
    reader_fault(reader, key->mark, "unknown key %s in this %s; %s",
                 schema_quote(reader->arena, key->text), progress->schema->name,
                 stray ? advice_on_stray_key(key->text)
                       : schema_advice(reader->arena, key->text, &keys));
}

static void read_pair(Reader *reader, Progress *progress, const Node *key, const Node *value)
{
    int place = find_field(progress, key->text);
    if (place < 0 && words_match(key->text, "notes")) {
        ((Origin *)progress->record)->notes = node_is_null(value) ? NULL : value;
        return;
    }
    if (place < 0) {
        report_unknown_key(reader, progress, key, value);
        return;
    }

    const Field *field = &progress->schema->fields[place];
    if (progress->lines[place] != 0) {
        reader_fault(reader, key->mark,
                     "duplicate key '%s', first given on line %d; keep one of them", field->key,
                     progress->lines[place]);
        return;
    }

    progress->lines[place] = key->mark.line;
    progress->next = place + 1;
    if (!node_is_null(value) && !(field->flags & FIELD_FOREIGN)) {
        progress->settled[place] = true;
        read_field(reader, field, value, progress->record);
    }
}

static void report_missing_keys(Reader *reader, const Progress *progress, Mark mark)
{
    for (int i = 0; i < progress->field_count && reader->faults < MOST_FAULTS; i++) {
        const Field *field = &progress->schema->fields[i];
        if ((field->flags & FIELD_REQUIRED) && !progress->settled[i]) {
            reader_fault(reader, mark, "this %s has no '%s'; add it%s%s", progress->schema->name,
                         field->key, field->help ? ": " : "", field->help ? field->help : "");
        }
    }
}

// False only if `node` is no record at all. One with faulty keys is kept, for further checks.
static bool read_record(Reader *reader, const Schema *schema, const Node *node, void *record)
{
    if (node->type == NODE_SCALAR && schema->shorthand && !node_is_null(node)) {
        const Node *map = node_new(reader->arena, NODE_MAP, node);
        node = node_with(reader->arena, map, schema->shorthand, node);
    }
    if (node->type != NODE_MAP) {
        const char *lookalike = node->type == NODE_SCALAR ? advice_on_lookalikes(node->text) : NULL;
        reader_fault(reader, node->mark, "this %s needs keys and values, not %s; %s", schema->name,
                     describe_node(reader->arena, node),
                     lookalike ? lookalike : "write 'key: value', with a space after the colon");
        return false;
    }

    Progress progress = {schema, record, field_count(schema->fields)};
    assert(progress.field_count <= MOST_FIELDS);

    ((Origin *)record)->node = node;
    for (size_t i = 0; i < (size_t)node->count && reader->faults < MOST_FAULTS; i++) {
        read_pair(reader, &progress, node->items[2 * i], node->items[2 * i + 1]);
    }
    report_missing_keys(reader, &progress, node->mark);
    return true;
}

bool schema_read(Arena *arena, const Schema *schema, const Node *node, void *record,
                 Diagnostics *diags)
{
    if (node_is_null(node)) {
        node = node_new(arena, NODE_MAP, node ? node : &(Node){0});
    }

    Reader reader = {.arena = arena, .diags = diags};
    read_record(&reader, schema, node, record);
    return reader.faults == 0;
}
