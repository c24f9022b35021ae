#include "base/value.h"

enum {
    SCALAR_SIZE = offsetof(Value, number) + sizeof(long long),
    // A map with this many members gets an index, so that filling it is not quadratic.
    INDEXED_FROM = 48,
    FIRST_MEMBERS = 8,
    SPARE_MEMBERS = 2, // a map is copied in order to add to it
};

const Value *value_null(void)
{
    static const Value null = {.type = VALUE_NULL};
    return &null;
}

const Value *value_bool(bool truth)
{
    static const Value yes = {.type = VALUE_BOOL, .number = 1};
    static const Value no = {.type = VALUE_BOOL, .number = 0};
    return truth ? &yes : &no;
}

static inline Value *value_new(Arena *arena, ValueType type, size_t size)
{
    Value *value = arena_alloc_unzeroed(arena, 1, size);
    memset(value, 0, size);
    value->type = type;
    return value;
}

static const Value *new_number(Arena *arena, ValueType type, long long number)
{
    Value *value = value_new(arena, type, SCALAR_SIZE);
    value->number = number;
    return value;
}

static Value *new_collection(Arena *arena, ValueType type)
{
    Value *value = value_new(arena, type, sizeof(Value));
    value->arena = arena;
    return value;
}

const Value *value_number(Arena *arena, long long number)
{
    return new_number(arena, VALUE_NUMBER, number);
}

const Value *value_hundredths(Arena *arena, long long hundredths)
{
    return new_number(arena, VALUE_HUNDREDTHS, hundredths);
}

const Value *value_text(Arena *arena, const char *text)
{
    if (!text) {
        return value_null();
    }

    Value *value = value_new(arena, VALUE_TEXT, SCALAR_SIZE);
    value->text = text;
    return value;
}

const Value *value_point(Arena *arena, Point point)
{
    Value *list = value_list(arena);
    value_push(list, value_hundredths(arena, point.x));
    value_push(list, value_hundredths(arena, point.y));
    return list;
}

Value *value_list(Arena *arena)
{
    return new_collection(arena, VALUE_LIST);
}

Value *value_map(Arena *arena)
{
    return new_collection(arena, VALUE_MAP);
}

Value *value_map_copy(Arena *arena, const Value *map)
{
    Value *copy = value_map(arena);

    VEC_RESERVE(arena, copy->members, map->members.count + SPARE_MEMBERS);
    value_set_all(copy, map);
    return copy;
}

void value_push(Value *list, const Value *item)
{
    VEC_PUSH(list->arena, list->members, (Member){NULL, item ? item : value_null()});
}

void value_push_text(Value *list, const char *text)
{
    value_push(list, value_text(list->arena, text));
}

// Most keys that are looked for are absent, or about to be added, and this shows it at once.
static inline uint64_t sieve_bit(const char *key)
{
    const unsigned char *bytes = (const unsigned char *)key;
    unsigned second = bytes[0] ? bytes[1] : 0;
    unsigned third = second ? bytes[2] : 0;
    return (uint64_t)1 << ((bytes[0] | second << 8 | third << 16) * 0x9E3779B1U >> 26);
}

static inline int find_member(const Value *map, const char *key)
{
    if (map->summed == INDEXED_FROM && map->keys->count == map->members.count) {
        return index_find(map->keys, key);
    }
    if (!key || (map->summed == map->members.count && !(map->sieve & sieve_bit(key)))) {
        return -1;
    }

    for (int i = 0; i < map->members.count; i++) {
        const char *other = map->members.items[i].key;
        // The second letter spares most calls of strcmp.
        if (*other == *key && (*key == '\0' || other[1] == key[1]) && str_equal(other, key)) {
            return i;
        }
    }
    return -1;
}

static void index_new_members(Value *map)
{
    if (map->summed < INDEXED_FROM) {
        map->summed = INDEXED_FROM;
        map->keys = NEW(map->arena, Index);
    }
    for (int i = map->keys->count; i < map->members.count; i++) {
        index_add(map->arena, map->keys, map->members.items[i].key, i);
    }
}

__attribute__((noinline)) static void set_member(Value *map, Member member)
{
    int place = find_member(map, member.key);
    if (place >= 0) {
        map->members.items[place] = member;
        return;
    }

    if (map->members.capacity == 0) {
        VEC_RESERVE(map->arena, map->members, FIRST_MEMBERS);
    }
    VEC_PUSH(map->arena, map->members, member);
    if (map->members.count >= INDEXED_FROM) {
        index_new_members(map);
    }
    for (; map->summed < min_int(map->members.count, INDEXED_FROM); map->summed++) {
        map->sieve |= sieve_bit(map->members.items[map->summed].key);
    }
}

void value_set(Value *map, const char *key, const Value *value)
{
    Member member = {key, value ? value : value_null()};
    int count = map->members.count;
    uint64_t bit = sieve_bit(key);

    if (count == map->summed && count < map->members.capacity && count < INDEXED_FROM - 1 &&
        !(map->sieve & bit)) {
        map->members.items[map->members.count++] = member;
        map->summed++;
        map->sieve |= bit;
    } else {
        set_member(map, member);
    }
}

void value_set_all(Value *map, const Value *other)
{
    FOR_EACH (const Member, member, other->members) {
        value_set(map, member->key, member->value);
    }
}

void value_set_bool(Value *map, const char *key, bool truth)
{
    value_set(map, key, value_bool(truth));
}

void value_set_number(Value *map, const char *key, long long number)
{
    value_set(map, key, value_number(map->arena, number));
}

void value_set_hundredths(Value *map, const char *key, long long hundredths)
{
    value_set(map, key, value_hundredths(map->arena, hundredths));
}

void value_set_text(Value *map, const char *key, const char *text)
{
    value_set(map, key, value_text(map->arena, text));
}

void value_set_text_if_any(Value *map, const char *key, const char *text)
{
    if (text) {
        value_set_text(map, key, text);
    }
}

void value_set_point(Value *map, const char *key, Point point)
{
    value_set(map, key, value_point(map->arena, point));
}

void value_set_texts(Value *map, const char *key, const TextList *texts)
{
    Value *list = value_set_list(map, key);
    FOR_EACH (const char *const, text, *texts) {
        value_push_text(list, *text);
    }
}

void value_set_words(Value *map, const char *key, const char *const *words)
{
    Value *list = value_set_list(map, key);
    for (; *words; words++) {
        value_push_text(list, *words);
    }
}

Value *value_set_list(Value *map, const char *key)
{
    Value *list = value_list(map->arena);
    value_set(map, key, list);
    return list;
}

Value *value_set_map(Value *map, const char *key)
{
    Value *inner = value_map(map->arena);
    value_set(map, key, inner);
    return inner;
}

Value *value_push_map(Value *list)
{
    Value *map = value_map(list->arena);
    value_push(list, map);
    return map;
}

const Value *value_get(const Value *map, const char *key)
{
    if (!map || map->type != VALUE_MAP) {
        return NULL;
    }

    int place = find_member(map, key);
    return place >= 0 ? map->members.items[place].value : NULL;
}

const Value *value_get_guessing(const Value *map, const char *key, KeyGuess *guess)
{
    const Value *found = value_at_guess(map, guess);
    if (found || map->type != VALUE_MAP) {
        return found;
    }
    const Member *members = map->members.items;
    int place = find_member(map, key);
    if (place < 0) {
        return NULL;
    }
    *guess = (KeyGuess){place, members[place].key};
    return members[place].value;
}

const char *value_get_text(const Value *map, const char *key)
{
    const Value *value = value_get(map, key);
    return value && value->type == VALUE_TEXT ? value->text : NULL;
}
