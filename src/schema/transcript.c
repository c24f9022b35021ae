#include "transcript.h"

#include <string.h>

static Node *add_node(Transcript *transcript, NodeType type, size_t room)
{
    static const Source nowhere = {"", ""};
    Node *node = arena_alloc_unzeroed(transcript->arena, 1, sizeof(Node) + room);

    *node = (Node){.type = (uint8_t)type, .mark = {&nowhere, 1, 1}};
    VEC_PUSH(transcript->arena, transcript->pending, node);
    transcript->nodes++;
    return node;
}

static void close_collection(Transcript *transcript)
{
    Node *node = transcript->open.items[--transcript->open.count];
    int first = node->count;
    int count = transcript->pending.count - first;

    node->items = arena_copy(transcript->arena, transcript->pending.items + first, (size_t)count,
                             sizeof(const Node *));
    node->count = node->type == NODE_MAP ? count / 2 : count;
    transcript->pending.count = first;
}

void transcript_add(Transcript *transcript, const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT) {
        size_t size = event->data.scalar.length + 1;
        Node *node = add_node(transcript, NODE_SCALAR, size);
        node->text = memcpy(node + 1, event->data.scalar.value, size);
        node->quoted = event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    } else if (event->type == YAML_SEQUENCE_START_EVENT ||
               event->type == YAML_MAPPING_START_EVENT) {
        Node *node =
            add_node(transcript, event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST, 0);
        node->count = transcript->pending.count;
        VEC_PUSH(transcript->arena, transcript->open, node);
    } else if (event->type == YAML_SEQUENCE_END_EVENT || event->type == YAML_MAPPING_END_EVENT) {
        close_collection(transcript);
    }
}

const Node *transcript_root(const Transcript *transcript)
{
    return transcript->nodes <= LIMIT_NODES ? transcript->pending.items[0] : NULL;
}
