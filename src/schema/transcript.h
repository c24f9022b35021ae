// The tree of a document, put together from the events that write it.
#pragma once

#include <yaml.h>

#include "schema/node.h"

// Start one with only its arena.
typedef struct {
    Arena *arena;
    VEC(Node *) open;          // lists and maps, whose `count` is where their items begin...
    VEC(const Node *) pending; // ...among these
    size_t nodes;
} Transcript;

void transcript_add(Transcript *transcript, const yaml_event_t *event);
// NULL if parsing would refuse so many nodes.
const Node *transcript_root(const Transcript *transcript);
