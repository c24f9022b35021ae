#include "base/index.h"

#include <string.h>

typedef struct IndexSlot {
    const char *key;
    uint32_t hash;
    int value;
} Slot;

enum {
    FIRST_CAPACITY = 16,
};

// The slot that holds the key, or the empty one where it belongs.
static Slot *slot_for(const Index *index, const char *key, uint32_t hash)
{
    uint32_t mask = (uint32_t)index->capacity - 1;
    for (uint32_t at = hash ^ (hash >> 16);; at++) {
        Slot *slot = &index->slots[at & mask];
        if (!slot->key || slot->key == key || (slot->hash == hash && strcmp(slot->key, key) == 0)) {
            return slot;
        }
    }
}

void index_reserve(Arena *arena, Index *index, int count)
{
    Index old = *index;
    // A sparser table would cost more in cache than it saves in probes.
    int needed = count + count / 2;
    if (needed < old.capacity) {
        return;
    }

    while (index->capacity <= needed) {
        index->capacity = index->capacity ? index->capacity * 2 : FIRST_CAPACITY;
    }
    index->slots = NEW_ARRAY(arena, Slot, index->capacity);

    for (int i = 0; i < old.capacity; i++) {
        if (old.slots[i].key) {
            *slot_for(index, old.slots[i].key, old.slots[i].hash) = old.slots[i];
        }
    }
}

bool index_add(Arena *arena, Index *index, const char *key, int value)
{
    index_reserve(arena, index, index->count + 1);

    uint32_t hash = hash_text(key);
    Slot *slot = slot_for(index, key, hash);
    if (slot->key) {
        return false;
    }

    *slot = (Slot){key, hash, value};
    index->count++;
    return true;
}

int index_find(const Index *index, const char *key)
{
    if (!key || index->count == 0) {
        return -1;
    }

    const Slot *slot = slot_for(index, key, hash_text(key));
    return slot->key ? slot->value : -1;
}

// 32-bit FNV-1a.
uint32_t hash_text(const char *text)
{
    uint32_t hash = 2166136261U;
    for (; *text; text++) {
        hash = (hash ^ (unsigned char)*text) * 16777619U;
    }
    return hash;
}

// Ends with MurmurHash3's finalizer, so that the low bits serve for picking among a few things.
uint32_t hash_mix(uint32_t hash, uint32_t number)
{
    hash = hash * 0x9E3779B1U + number + 1;
    hash = (hash ^ (hash >> 16)) * 0x85EBCA6BU;
    hash = (hash ^ (hash >> 13)) * 0xC2B2AE35U;
    return hash ^ (hash >> 16);
}
