// From libyaml's events to a tree of nodes, within the limits.
#include <stdlib.h>
#include <string.h>

#include "base/index.h"
#include "base/limits.h"
#include "parse.h"
#include "schema/schema.h"

enum {
    // libyaml compares every %TAG directive with every other.
    MOST_TAG_DIRECTIVES = 100,
    MOST_ANCHORS = 100000,
    MOST_KEYS = 100000,
};

// How much there would be if every alias were written out.
typedef struct {
    size_t nodes;
    size_t bytes;
} Weight;

typedef struct {
    const Node *node; // NULL until it is complete
    Weight weight;
    int height;
} Anchor;

typedef struct {
    Arena *arena;
    Arena *scratch;
    const Source *source;
    const char *text;
    Diagnostics *diags;
    yaml_parser_t yaml;
    yaml_event_t event;
    VEC(const Node *) pending; // the items of every open list and map
    VEC(Anchor *) anchors;
    Index anchor_names;
    int anchors_met;
    Weight weight;
    int deepest; // the greatest depth reached inside the node being read
} Parser;

static const Node *parse_node(Parser *parser, int depth);

static Mark event_mark(const Parser *parser)
{
    yaml_mark_t start = parser->event.start_mark;
    return (Mark){parser->source, (int)start.line + 1, (int)start.column + 1};
}

static bool next_event(Parser *parser)
{
    yaml_event_delete(&parser->event);
    if (!yaml_parser_parse(&parser->yaml, &parser->event)) {
        report_syntax_error(parser->scratch, &parser->yaml, parser->source, parser->text,
                            parser->diags);
        return false;
    }
    return true;
}

static bool within_limits(Parser *parser, Weight more, int depth)
{
    parser->weight.nodes += more.nodes;
    parser->weight.bytes += more.bytes;
    parser->deepest = max_int(parser->deepest, depth);

    if (depth > LIMIT_NESTING) {
        diag_error(parser->diags, event_mark(parser),
                   "lists and maps are nested too deep here; the limit is %d levels",
                   LIMIT_NESTING);
        return false;
    }
    if (parser->weight.nodes > LIMIT_NODES || parser->weight.bytes > LIMIT_GAME_FILE) {
        diag_error(parser->diags, event_mark(parser),
                   "the file holds too much%s; the limit is %d MiB, and %d keys and values",
                   parser->anchors.count > 0 ? " once its aliases are expanded" : "",
                   LIMIT_GAME_FILE / MEBIBYTE, LIMIT_NODES);
        return false;
    }
    return true;
}

static const Node *parse_alias(Parser *parser, int depth)
{
    const char *name = (const char *)parser->event.data.alias.anchor;
    int place = index_find(&parser->anchor_names, name);
    if (place < 0) {
        diag_error(parser->diags, event_mark(parser),
                   "no anchor is named %s; mark one with & further up, or if this is text that "
                   "starts with *, put it in \"quotes\"",
                   schema_quote(parser->scratch, name));
        return NULL;
    }

    const Anchor *anchor = parser->anchors.items[place];
    if (!anchor->node) {
        diag_error(parser->diags, event_mark(parser),
                   "the alias %s refers to itself; use it only after the end of what it names",
                   schema_quote(parser->scratch, name));
        return NULL;
    }
    return within_limits(parser, anchor->weight, depth + anchor->height) ? anchor->node : NULL;
}

static const Node *parse_scalar(Parser *parser, int depth)
{
    const char *text = (const char *)parser->event.data.scalar.value;
    const char *tag = (const char *)parser->event.data.scalar.tag;
    size_t length = parser->event.data.scalar.length;
    if (!within_limits(parser, (Weight){1, length}, depth)) {
        return NULL;
    }

    Node *node = arena_alloc_unzeroed(parser->arena, 1, sizeof(Node) + length + 1);
    *node = (Node){.type = NODE_SCALAR, .mark = event_mark(parser)};
    node->text = memcpy(node + 1, text, length + 1);
    node->quoted = parser->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE ||
                   (tag && str_equal(tag, YAML_STR_TAG));

    if (strlen(text) != length) {
        diag_error(parser->diags, node->mark, "this text holds a NUL character; remove it");
    }
    if (tag && !str_starts(tag, "tag:yaml.org,2002:")) {
        diag_error(parser->diags, node->mark,
                   "a value that starts with ! is a YAML tag, which means nothing here; if it is "
                   "text, put it in \"quotes\"");
    }
    return node;
}

static const Node *parse_collection(Parser *parser, NodeType type, int depth)
{
    if (!within_limits(parser, (Weight){1, 0}, depth + 1)) {
        return NULL;
    }

    Node *node = NEW(parser->arena, Node);
    node->type = (uint8_t)type;
    node->mark = event_mark(parser);

    int first = parser->pending.count;
    yaml_event_type_t end = type == NODE_MAP ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT;
    while (next_event(parser) && parser->event.type != end) {
        const Node *item = parse_node(parser, depth + 1);
        if (!item) {
            return NULL;
        }
        VEC_PUSH(parser->scratch, parser->pending, item);

        if (type == NODE_MAP && parser->pending.count - first > 2 * MOST_KEYS) {
            diag_error(parser->diags, node->mark, "this map has too many keys; the limit is %d",
                       MOST_KEYS);
            return NULL;
        }
    }
    if (parser->event.type != end) {
        return NULL;
    }

    node->count = parser->pending.count - first;
    node->items = arena_alloc_unzeroed(parser->arena, (size_t)node->count, sizeof(const Node *));
    for (int i = 0; i < node->count; i++) {
        node->items[i] = parser->pending.items[first + i];
    }
    parser->pending.count = first;

    if (type == NODE_MAP) {
        node->count /= 2;
        map_settle(parser->arena, parser->scratch, node, parser->diags);
    }
    return node;
}

static const Node *parse_content(Parser *parser, int depth)
{
    switch (parser->event.type) {
    case YAML_ALIAS_EVENT:
        return parse_alias(parser, depth);
    case YAML_SCALAR_EVENT:
        return parse_scalar(parser, depth);
    case YAML_SEQUENCE_START_EVENT:
        return parse_collection(parser, NODE_LIST, depth);
    default:
        return parse_collection(parser, NODE_MAP, depth);
    }
}

static const char *anchor_name(const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return (const char *)event->data.scalar.anchor;
    case YAML_SEQUENCE_START_EVENT:
        return (const char *)event->data.sequence_start.anchor;
    case YAML_MAPPING_START_EVENT:
        return (const char *)event->data.mapping_start.anchor;
    default:
        return NULL;
    }
}

// A name that is used again means the newer anchor from there on.
static Anchor *open_anchor(Parser *parser, const char *name)
{
    Anchor *anchor = NEW(parser->scratch, Anchor);
    int place = index_find(&parser->anchor_names, name);
    if (place >= 0) {
        parser->anchors.items[place] = anchor;
        return anchor;
    }

    index_add(parser->scratch, &parser->anchor_names, str_copy(parser->scratch, name),
              parser->anchors.count);
    VEC_PUSH(parser->scratch, parser->anchors, anchor);
    return anchor;
}

// Reads the node that the current event starts. `depth` lists and maps enclose it.
static const Node *parse_node(Parser *parser, int depth)
{
    const char *name = anchor_name(&parser->event);
    if (!name) {
        return parse_content(parser, depth);
    }
    if (++parser->anchors_met > MOST_ANCHORS) {
        diag_error(parser->diags, event_mark(parser), "there are too many anchors; the limit is %d",
                   MOST_ANCHORS);
        return NULL;
    }

    Anchor *anchor = open_anchor(parser, name);
    Weight before = parser->weight;
    int deepest_before = parser->deepest;
    parser->deepest = depth;

    anchor->node = parse_content(parser, depth);
    anchor->weight.nodes = parser->weight.nodes - before.nodes;
    anchor->weight.bytes = parser->weight.bytes - before.bytes;
    anchor->height = parser->deepest - depth;
    parser->deepest = max_int(parser->deepest, deepest_before);
    return anchor->node;
}

// Empty documents, such as a stray `---` makes, are passed over.
static const Node *parse_stream(Parser *parser)
{
    Node *nothing = NEW(parser->arena, Node);
    *nothing = (Node){.type = NODE_SCALAR, .mark = {parser->source, 1, 1}, .text = ""};
    const Node *root = nothing;

    while (next_event(parser)) {
        if (parser->event.type == YAML_STREAM_END_EVENT) {
            return root;
        }
        if (parser->event.type != YAML_DOCUMENT_START_EVENT) {
            continue;
        }

        Mark start = event_mark(parser);
        const Node *document = next_event(parser) ? parse_node(parser, 0) : NULL;
        if (!document) {
            return NULL;
        }
        if (node_is_null(root)) {
            root = document;
        } else if (!node_is_null(document)) {
            diag_error(parser->diags, start,
                       "a second document starts here; a file holds only one, so remove this "
                       "line, or whichever part does not belong");
            return NULL;
        }
    }
    return NULL;
}

void libyaml_open(yaml_parser_t *parser, const char *text)
{
    if (!yaml_parser_initialize(parser)) {
        abort();
    }
    yaml_parser_set_input_string(parser, (const unsigned char *)text, strlen(text));
}

static const Node *parse_text(Arena *arena, const Source *source, const char *text,
                              Diagnostics *diags, bool *bad_escape)
{
    Parser parser = {
        .arena = arena, .scratch = arena_new(), .source = source, .text = text, .diags = diags};
    libyaml_open(&parser.yaml, text);

    const Node *root = parse_stream(&parser);
    *bad_escape = str_equal(parser.yaml.problem, "found invalid Unicode character escape code");

    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    arena_free(parser.scratch);
    return root;
}

// The value of a `\uXXXX` at `text`, or 0.
static unsigned long escaped_unit(const char *text)
{
    char digits[5] = {0};
    if (text[0] != '\\' || text[1] != 'u' || strnlen(text + 2, 4) < 4) {
        return 0;
    }
    memcpy(digits, text + 2, 4);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtoul(digits, NULL, 16) : 0;
}

const char *join_surrogates(Arena *arena, const char *text)
{
    Buffer out = {.arena = arena};
    while (*text != '\0') {
        unsigned long high = escaped_unit(text);
        unsigned long low = (high & 0xFC00) == 0xD800 ? escaped_unit(text + 6) : 0;
        size_t taken = 12;

        if ((low & 0xFC00) == 0xDC00) {
            buffer_format(&out, "\\U%08lX", 0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF));
        } else {
            taken = text[0] == '\\' ? strnlen(text, 2) : strcspn(text, "\\");
            buffer_add_bytes(&out, text, taken);
        }
        text += taken;
    }
    return buffer_text(&out);
}

static bool fit_to_parse(const Source *source, Diagnostics *diags)
{
    Mark file = {source, 0, 0};
    if (strlen(source->text) > LIMIT_GAME_FILE) {
        diag_error(diags, file, "the file is too large; the limit is %d MiB",
                   LIMIT_GAME_FILE / MEBIBYTE);
        return false;
    }

    int directives = 0;
    for (const char *at = source->text; (at = strstr(at, "\n%TAG")); at++) {
        if (++directives > MOST_TAG_DIRECTIVES) {
            diag_error(diags, file, "the file has too many %%TAG lines; the limit is %d",
                       MOST_TAG_DIRECTIVES);
            return false;
        }
    }
    return true;
}

const Node *node_parse(Arena *arena, const Source *source, Diagnostics *diags)
{
    if (!fit_to_parse(source, diags)) {
        return NULL;
    }

    ArenaMark start = arena_mark(arena);
    Diagnostics first_try = {.arena = diags->arena};
    bool bad_escape = false;
    const Node *root = parse_text(arena, source, source->text, &first_try, &bad_escape);
    if (!bad_escape) {
        diag_append(diags, &first_try);
        return root;
    }

    arena_rewind(arena, start);
    return parse_text(arena, source, join_surrogates(arena, source->text), diags, &bad_escape);
}
