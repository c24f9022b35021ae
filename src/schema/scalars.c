#include "scalars.h"

#include <glib.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "parse.h"

#define DIGITS "0123456789"

void reader_fault(Reader *reader, Mark mark, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = str_vformat(reader->arena, format, arguments);
    va_end(arguments);

    diag_error(reader->diags, mark, "%s", message);
    reader->faults++;
}

const char *describe_node(Arena *arena, const Node *node)
{
    if (node->type != NODE_SCALAR) {
        return node->type == NODE_LIST ? "a list" : "a map";
    }
    return node_is_null(node) ? "nothing" : schema_quote(arena, node->text);
}

// Empty for a list or a map.
static const char *text_of(const Node *node)
{
    return node->type == NODE_SCALAR ? node->text : "";
}

static bool refuse(Reader *reader, const Field *field, const Node *node, const char *wanted,
                   const char *advice)
{
    const char *text = text_of(node);
    const char *lookalike = advice_on_lookalikes(text);

    advice = str_ends(text, ".") && !strchr(text, ' ') ? "remove the full stop" : advice;
    reader_fault(reader, node->mark, "'%s' needs %s, not %s; %s", field->key, wanted,
                 describe_node(reader->arena, node), lookalike ? lookalike : advice);
    return false;
}

static bool is_given_scalar(const Node *node)
{
    return node->type == NODE_SCALAR && !node_is_null(node);
}

// Names and ids are read far more often than the nodes that they lie among. Side by side, and with
// repeats shared, those of a great game stay in the processor's cache.
static const char *pooled(Reader *reader, const char *text)
{
    enum {
        LONGEST_POOLED = 64,
        POOL_SIZE = 1024
    };
    size_t size = strlen(text) + 1;
    if (size > LONGEST_POOLED) {
        return text;
    }

    const char **recent = &reader->recent[hash_text(text) % RECENT_WORDS];
    if (str_equal(*recent, text)) {
        return *recent;
    }
    if (size > reader->pool_left) {
        reader->pool = arena_alloc_unzeroed(reader->arena, POOL_SIZE, 1);
        reader->pool_left = POOL_SIZE;
    }
    *recent = memcpy(reader->pool, text, size);
    reader->pool += size;
    reader->pool_left -= size;
    return *recent;
}

static bool read_text(Reader *reader, const Field *field, const Node *node, const char **text)
{
    if (!is_given_scalar(node)) {
        return refuse(reader, field, node, "text",
                      "put it in \"quotes\" if it has a colon or starts with a bracket");
    }
    *text = pooled(reader, node->text);
    return true;
}

static const char *advice_on_id(Arena *arena, const Node *node)
{
    if (is_given_scalar(node) && strlen(node->text) <= LIMIT_ID_LENGTH) {
        const char *plain = str_replace(arena, text_fold(arena, node->text), " ", "-");
        if (text_is_id(plain)) {
            return str_format(arena, "ids are lower case with no spaces or accents, so write '%s'",
                              plain);
        }
    }
    return str_format(arena, "use 1 to %d of a-z, 0-9, - and _, starting with a letter or digit",
                      LIMIT_ID_LENGTH);
}

static bool read_id(Reader *reader, const Field *field, const Node *node, const char **id)
{
    if (!is_given_scalar(node) || !text_is_id(node->text)) {
        return refuse(reader, field, node, "an id", advice_on_id(reader->arena, node));
    }
    *id = pooled(reader, node->text);
    return true;
}

static int find_word(const char *const *words, const Node *node)
{
    for (int i = 0; node->type == NODE_SCALAR && words[i]; i++) {
        if (words_match(words[i], node->text)) {
            return i;
        }
    }
    return -1;
}

static bool read_truth(Reader *reader, const Field *field, const Node *node, void *item)
{
    int place = find_word(WORDS("false", "true", "no", "yes", "off", "on"), node);
    if (place < 0) {
        return refuse(reader, field, node, "true or false", "write one of those two");
    }

    if (field->type == FIELD_BOOL) {
        *(bool *)item = place % 2 == 1;
    } else {
        *(int *)item = place % 2;
    }
    return true;
}

static const char *advice_on_number(const char *text, const char *otherwise)
{
    const char *rest = text + strspn(text, "+-" DIGITS);
    if (rest > text && rest[0] == ',' && g_ascii_isdigit(rest[1])) {
        return "a number takes no decimal comma or thousands comma, so write 12.5 or 1200";
    }
    return otherwise;
}

static bool read_int(Reader *reader, const Field *field, const Node *node, int *number)
{
    const char *text = text_of(node);
    const char *digits = text + (text[0] == '-' || text[0] == '+');
    size_t length = strspn(digits, DIGITS);
    if (length == 0 || (digits[length] != '\0' && !str_equal(digits + length, ".0"))) {
        return refuse(reader, field, node, "a whole number",
                      advice_on_number(text, "write digits only, such as 6"));
    }

    long long value = strtoll(text, NULL, 10);
    int least = field_has_bounds(field) ? field->min : INT_MIN;
    int most = field_has_bounds(field) ? field->max : INT_MAX;
    if (value < least || value > most) {
        reader_fault(reader, node->mark, "'%s' cannot be %s; use a number from %d to %d",
                     field->key, describe_node(reader->arena, node), least, most);
        return false;
    }
    *number = (int)value;
    return true;
}

static bool is_decimal(const char *text)
{
    const char *digits = text + (text[0] == '-' || text[0] == '+');
    size_t whole = strspn(digits, DIGITS);
    const char *rest = digits + whole + (digits[whole] == '.');
    return whole > 0 && rest[strspn(rest, DIGITS)] == '\0';
}

static bool read_length(Reader *reader, const Field *field, const Node *node, Length *length)
{
    const char *text = text_of(node);
    Length value = 0;
    bool parsed = length_parse(text, &value);
    if (!parsed && !is_decimal(text)) {
        return refuse(reader, field, node, "a number",
                      advice_on_number(text, "write digits with no unit, such as 12 or 12.5"));
    }

    Length least = field_has_bounds(field) ? field->min : -MAX_COORDINATE;
    Length most = field_has_bounds(field) ? field->max : MAX_COORDINATE;
    if (!parsed || value < least || value > most) {
        reader_fault(reader, node->mark, "'%s' cannot be %s; use a number from %s to %s",
                     field->key, describe_node(reader->arena, node),
                     str_hundredths(reader->arena, least), str_hundredths(reader->arena, most));
        return false;
    }
    *length = value;
    return true;
}

static bool read_choice(Reader *reader, const Field *field, const Node *node, int *choice)
{
    int place = find_word(field->words, node);
    if (place < 0) {
        reader_fault(reader, node->mark, "'%s' cannot be %s; %s", field->key,
                     describe_node(reader->arena, node),
                     schema_advice_among(reader->arena, text_of(node), field->words));
        return false;
    }
    *choice = place;
    return true;
}

bool expect_list(Reader *reader, const Field *field, const Node *node)
{
    if (node->type == NODE_LIST ||
        (node->type == NODE_SCALAR && field_takes_lone_word(field) && !strchr(node->text, ','))) {
        return true;
    }
    return refuse(reader, field, node, "a list",
                  "put the items in [brackets] with commas between, or each on a line that "
                  "starts with '- '");
}

static bool read_flags(Reader *reader, const Field *field, const Node *node, unsigned *flags)
{
    if (!expect_list(reader, field, node)) {
        return false;
    }

    int faults = reader->faults;
    int count = node->type == NODE_LIST ? node->count : 1;
    unsigned bits = 0;
    for (int i = 0; i < count && reader->faults < MOST_FAULTS; i++) {
        int place = 0;
        if (read_choice(reader, field, node->type == NODE_LIST ? node->items[i] : node, &place)) {
            bits |= 1U << place;
        }
    }

    if (reader->faults == faults) {
        *flags = bits;
    }
    return reader->faults == faults;
}

static bool read_shape(Reader *reader, const Field *field, const Node *node, void *item)
{
    int wanted = field->type == FIELD_POINT ? 2 : 4;
    const char *form = field->type == FIELD_POINT ? "[x, y]" : "[x, y, width, depth]";
    if (node->type != NODE_LIST) {
        return refuse(reader, field, node, form,
                      field->flags & FIELD_LIST
                          ? "each has its own brackets, as in [[1, 2], [3, 4]]"
                          : "put the numbers in brackets, with commas between");
    }
    if (node->count != wanted) {
        reader_fault(reader, node->mark, "'%s' needs %d numbers, not %d; write %s%s", field->key,
                     wanted, node->count, form,
                     node->count > wanted ? ", with a point (12.5) and never a decimal comma"
                                          : ", with commas between");
        return false;
    }

    int faults = reader->faults;
    Length lengths[4] = {0};
    for (int i = 0; i < wanted; i++) {
        // The third and fourth are sizes.
        Field part = {.key = field->key, .min = i < 2 ? -MAX_COORDINATE : 0, .max = MAX_COORDINATE};
        if (field->type == FIELD_POINT && field_has_bounds(field)) {
            part = *field;
        }
        read_length(reader, &part, node->items[i], &lengths[i]);
    }
    if (reader->faults == faults) {
        memcpy(item, lengths, field_item_size(field));
    }
    return reader->faults == faults;
}

bool read_simple_item(Reader *reader, const Field *field, const Node *node, void *item)
{
    switch (field->type) {
    case FIELD_TEXT:
        return read_text(reader, field, node, item);
    case FIELD_ID:
        return read_id(reader, field, node, item);
    case FIELD_BOOL:
    case FIELD_SWITCH:
        return read_truth(reader, field, node, item);
    case FIELD_INT:
        return read_int(reader, field, node, item);
    case FIELD_LENGTH:
        return read_length(reader, field, node, item);
    case FIELD_CHOICE:
        return read_choice(reader, field, node, item);
    case FIELD_FLAGS:
        return read_flags(reader, field, node, item);
    case FIELD_VALUE:
        *(const Value **)item = node_to_value(reader->arena, node);
        return true;
    default:
        return read_shape(reader, field, node, item);
    }
}
