#include "setbacks.h"

#include "../records.h"
#include "host/config.h"
#include "host/times.h"

#define SETBACKS_FILE POST_FOLDER "/setbacks.yaml"

enum {
    LONGEST_WAIT = HOUR,
    LONGEST_WAIT_FOR_GOOD = 6 * HOUR, // after a refusal that is not the host's to mend
};

static const Field setback_fields[] = {
    {"letter", FIELD_TEXT, offsetof(Setback, letter), "Its name in the outbox", FIELD_REQUIRED},
    {"to", FIELD_TEXT, offsetof(Setback, to), "Where it was to go"},
    {"first", FIELD_TEXT, offsetof(Setback, first), "The first try"},
    {"last", FIELD_TEXT, offsetof(Setback, last), "The last try"},
    {"refusal", FIELD_INT, offsetof(Setback, refusal), "The kind of cause", .max = REFUSAL_ADDRESS},
    {"problem", FIELD_TEXT, offsetof(Setback, problem), "What was said", FIELD_REQUIRED},
    {NULL},
};

static const Schema setback_schema = {"setback", sizeof(Setback), setback_fields, LAYOUT_BLOCK};

static const Field fields[] = {
    {"letters", FIELD_RECORD, offsetof(Setbacks, list), "Those that have failed to go", FIELD_LIST,
     .schema = &setback_schema},
    {NULL},
};

static const Schema schema = {"setbacks", sizeof(Setbacks), fields, LAYOUT_BLOCK};

Setbacks *setbacks_load(Arena *arena, const char *folder)
{
    return post_record_load(arena, path_join(arena, folder, SETBACKS_FILE), &schema);
}

void setbacks_save(Arena *arena, const char *folder, const char *outbox, const Setbacks *setbacks)
{
    Setbacks left = {0};

    FOR_EACH (const Setback, setback, setbacks->list) {
        if (setback->first && file_exists(path_join(arena, outbox, setback->letter))) {
            VEC_PUSH(arena, left.list, *setback);
        }
    }
    post_record_save(arena, path_join(arena, folder, SETBACKS_FILE), &schema,
                     left.list.count > 0 ? &left : NULL);
}

Setback *setbacks_find(Arena *arena, Setbacks *setbacks, const char *letter, const char *to)
{
    Setback *found = NULL;

    FOR_EACH (Setback, setback, setbacks->list) {
        found = str_equal(setback->letter, letter) ? setback : found;
    }
    found = found ? found : VEC_ADD(arena, setbacks->list);
    if (!str_equal(found->to, to)) {
        *found = (Setback){.letter = str_copy(arena, letter), .to = str_copy(arena, to)};
    }
    return found;
}

void setback_note(Arena *arena, Setback *setback, Refusal refusal, const char *problem, int64_t now)
{
    setback->last = time_format(arena, now);
    if (!setback->first || time_recorded(setback->first) > now) {
        setback->first = setback->last;
    }
    setback->refusal = (int)refusal;
    setback->problem = str_copy(arena, problem);
}

bool setback_is_old(const Setback *setback, int64_t now)
{
    return setback->first && now - time_recorded(setback->first) >= HOUR;
}

// Each wait is half as long as it has been failing. One try falls as it turns old, since the text
// of a report may then go alone.
bool setback_is_due(const Setback *setback, int64_t now)
{
    int64_t last = time_recorded(setback->last);
    int64_t failing = last - time_recorded(setback->first);
    int64_t longest = setback->refusal >= REFUSAL_CONTENT ? LONGEST_WAIT_FOR_GOOD : LONGEST_WAIT;

    return setback->refusal < REFUSAL_LIMIT || now < last || now - last >= failing / 2 ||
           now - last >= longest || setback_is_old(setback, now) != setback_is_old(setback, last);
}
