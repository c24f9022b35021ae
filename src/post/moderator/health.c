#include "health.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../records.h"
#include "host/times.h"
#include "mail/outbox.h"

#define HEALTH_FILE POST_FOLDER "/trouble.yaml"

enum {
    MOST_MESSAGES = 5,
    // After this, news that could not be sent is stale.
    LONGEST_UNTOLD = 7 * DAY,
};

static const Field trouble_fields[] = {
    {"place", FIELD_TEXT, offsetof(Trouble, place), "The file or folder", FIELD_REQUIRED},
    {"messages", FIELD_TEXT, offsetof(Trouble, messages), "What was last said of it", FIELD_LIST},
    {"warning", FIELD_BOOL, offsetof(Trouble, is_warning), "Whether it stopped nothing"},
    {"first", FIELD_TEXT, offsetof(Trouble, first), "When it was first seen", FIELD_REQUIRED},
    {"last", FIELD_TEXT, offsetof(Trouble, last), "When it was last seen", FIELD_REQUIRED},
    {"told", FIELD_TEXT, offsetof(Trouble, told), "When the moderator was last told"},
    {"over", FIELD_BOOL, offsetof(Trouble, is_over), "Whether the last tick was free of it"},
    {NULL},
};

static const Schema trouble_schema = {"trouble", sizeof(Trouble), trouble_fields, LAYOUT_BLOCK};

static const Field fields[] = {
    {"troubles", FIELD_RECORD, offsetof(HostHealth, troubles), "What has been going wrong",
     FIELD_LIST, .schema = &trouble_schema},
    {NULL},
};

static const Schema schema = {"health", sizeof(HostHealth), fields, LAYOUT_BLOCK};

HostHealth *health_load(Arena *arena, const char *root)
{
    return post_record_load(arena, path_join(arena, root, HEALTH_FILE), &schema);
}

// The same however the root was named. Letters come and go, so their outbox stands for them.
static const char *place_of(const Sweep *sweep, Mark mark)
{
    Arena *arena = sweep->arena;
    const char *home = str_format(arena, "%s/", config_anchor(arena, sweep->home, "."));
    const char *path = config_anchor(arena, ".", mark.source ? mark.source->name : sweep->home);

    path = str_ends(path, OUTBOX_SUFFIX) ? path_parent(arena, path) : path;
    return str_starts(path, home) ? path + strlen(home) : path;
}

static Trouble *trouble_at(Arena *arena, HostHealth *health, const char *place)
{
    FOR_EACH (Trouble, trouble, health->troubles) {
        if (str_equal(trouble->place, place)) {
            return trouble;
        }
    }
    VEC_PUSH(arena, health->troubles, (Trouble){.place = place, .is_over = true});
    return &health->troubles.items[health->troubles.count - 1];
}

static void take_in(const Sweep *sweep, HostHealth *health, const Diagnostic *diagnostic)
{
    Arena *arena = sweep->arena;
    Trouble *trouble = trouble_at(arena, health, place_of(sweep, diagnostic->mark));
    bool is_error = diagnostic->severity == SEVERITY_ERROR;
    const char *now = time_format(arena, sweep->now);

    // An error must not go untold because a warning about the same file was told.
    if (!trouble->first || time_recorded(trouble->first) > sweep->now ||
        (is_error && trouble->is_warning)) {
        *trouble = (Trouble){.place = trouble->place, .is_warning = !is_error, .first = now};
    }
    if (trouble->is_over) {
        trouble->messages = (TextList){0};
    }
    trouble->is_over = false;
    trouble->last = now;

    if (trouble->messages.count < MOST_MESSAGES) {
        int line = diagnostic->mark.line;
        text_list_add_once(arena, &trouble->messages,
                           line > 0 ? str_format(arena, "line %d: %s", line, diagnostic->message)
                                    : diagnostic->message);
    }
}

static bool has_lasted(const Trouble *trouble, int64_t now)
{
    int64_t until = trouble->is_warning ? now : time_recorded(trouble->last);

    return until - time_recorded(trouble->first) >= HOUR;
}

static bool was_told_today(const Trouble *trouble, int64_t now)
{
    int64_t told = time_recorded(trouble->told);

    return told <= now && now - told < DAY;
}

// What is over is still worth telling if the trouble itself kept the letter from going.
static bool is_worth_keeping(const Trouble *trouble, int64_t now)
{
    if (!trouble->is_over) {
        return true;
    }
    if (trouble->told) {
        return trouble->is_warning && was_told_today(trouble, now);
    }
    return (trouble->is_warning || has_lasted(trouble, now)) &&
           now - time_recorded(trouble->last) < LONGEST_UNTOLD;
}

static HostHealth *brought_up_to_date(const Sweep *sweep, const char *root)
{
    HostHealth *health = health_load(sweep->arena, root);
    int count = 0;

    FOR_EACH (Trouble, trouble, health->troubles) {
        trouble->is_over = true;
    }
    FOR_EACH (const Diagnostic, diagnostic, sweep->diags->list) {
        take_in(sweep, health, diagnostic);
    }
    FOR_EACH (const Trouble, trouble, health->troubles) {
        if (is_worth_keeping(trouble, sweep->now)) {
            health->troubles.items[count++] = *trouble;
        }
    }
    health->troubles.count = count;
    return health;
}

static bool save(const Sweep *sweep, const char *root, const HostHealth *health)
{
    return post_record_save(sweep->arena, path_join(sweep->arena, root, HEALTH_FILE), &schema,
                            health->troubles.count > 0 ? health : NULL);
}

// A full disk keeps no record, but it still takes a file's time. The lock's is set to the end of
// the day of quiet that follows a letter.
static bool may_tell_unrecorded(const Sweep *sweep, const char *root)
{
    const char *lock = path_join(sweep->arena, root, POST_FOLDER "/tick.lock");
    struct timespec times[] = {{(time_t)sweep->now}, {(time_t)(sweep->now + DAY)}};
    struct stat facts;

    return sweep->now - stamp_read(sweep->arena, root, STAMP_TICK) >= HOUR &&
           stat(lock, &facts) == 0 &&
           (facts.st_mtime <= sweep->now || facts.st_mtime > sweep->now + DAY) &&
           utimensat(AT_FDCWD, lock, times, 0) == 0;
}

// One letter tells of all that has lasted, so that troubles which began apart come to share a day.
static Troubles worth_telling(const Sweep *sweep, HostHealth *health, bool at_once)
{
    Troubles chosen = {0};
    bool is_due = false;

    FOR_EACH (Trouble, trouble, health->troubles) {
        bool is_urgent = at_once || (sweep->is_urgent && !str_ends(trouble->place, "outbox") &&
                                     !str_equal(trouble->place, HOST_FILE));
        if ((is_urgent || has_lasted(trouble, sweep->now)) &&
            !(trouble->is_over && trouble->told)) {
            VEC_PUSH(sweep->arena, chosen, trouble);
            is_due |= at_once || !was_told_today(trouble, sweep->now);
        }
    }
    return is_due ? chosen : (Troubles){0};
}

void health_check_pulse(const Sweep *sweep, const char *root, bool has_lock)
{
    Arena *arena = sweep->arena;
    int64_t began = stamp_read(arena, root, STAMP_UNFINISHED);
    if (began == 0 || began > sweep->now) {
        if (has_lock) {
            stamp_write(arena, root, STAMP_UNFINISHED, sweep->now);
        }
        return;
    }

    int64_t told = stamp_read(arena, root, STAMP_UNFINISHED_TOLD);
    if (sweep->now - began < HOUR || (told <= sweep->now && sweep->now - told < DAY) ||
        !sweep->config.address) {
        return;
    }

    Trouble trouble = {.place = config_anchor(arena, ".", root),
                       .first = time_format(arena, began)};
    Troubles troubles = {0};
    VEC_PUSH(arena, trouble.messages,
             has_lock ? "no tick has run to its end; run one by hand to see what stops it"
                      : "a tick is still at work, and holds up all others; end its process");
    VEC_PUSH(arena, troubles, &trouble);
    if (health_mail(sweep, &troubles)) {
        stamp_write(arena, root, STAMP_UNFINISHED_TOLD, sweep->now);
    }
}

void health_review(Sweep *sweep, const char *root, bool can_send)
{
    unlink(path_join(sweep->arena, root, POST_FOLDER "/" STAMP_UNFINISHED));
    if (sweep->status == STATUS_DONE) {
        stamp_write(sweep->arena, root, STAMP_TICK, sweep->now);
    }

    HostHealth *health = brought_up_to_date(sweep, root);
    bool is_saved = save(sweep, root, health);
    if (!can_send || !sweep->config.address || (!is_saved && !may_tell_unrecorded(sweep, root))) {
        return;
    }

    Troubles chosen = worth_telling(sweep, health, !is_saved);
    if (chosen.count > 0 && health_mail(sweep, &chosen)) {
        FOR_EACH (Trouble *, trouble, chosen) {
            (*trouble)->told = time_format(sweep->arena, sweep->now);
        }
        save(sweep, root, health);
    }
}
