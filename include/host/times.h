// Times, durations and timetables. A time is in seconds since 1970, UTC.
#pragma once

#include <stdint.h>

#include "base/str.h"

enum {
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR,
};

// ISO 8601, with or without seconds. A time with no offset is in `zone`, or in UTC if that is NULL.
// Here and below, a time of day that a clock change skips comes as much later as the clocks jumped,
// and one that it repeats comes the first time.
bool time_parse(const char *text, const char *zone, int64_t *time);
// A time that we wrote ourselves, or 0 if `text` is NULL or no time.
int64_t time_recorded(const char *text);
// "2027-03-05T20:00:00Z"
const char *time_format(Arena *arena, int64_t time);
// "Friday 5 March 2027, 20:00 GMT", in English whatever the locale.
const char *time_describe(Arena *arena, int64_t time, const char *zone);

// "90m", "48h", "2d", "1w", "1d12h" or "2 days": from a minute to a year.
bool duration_parse(const char *text, int64_t *seconds);
// "20:00", "8pm" or "8:30 am", as minutes past midnight.
bool time_of_day_parse(const char *text, int *minutes);
// "tue", "Tuesday" and the like, with Monday as 0. Otherwise -1.
int weekday_parse(const char *text);
// A time as people write one that lies ahead: "2027-03-20", "20 March", "March 20th 8pm", "Friday",
// "2 weeks" or as for time_parse. A day with no time of day stands for its start.
bool date_parse(Arena *arena, const char *text, const char *zone, int64_t now, int64_t *time);
// A name from the time zone database, "UTC", or an offset such as "+02:00".
bool zone_exists(const char *zone);

// Deadlines come either on certain days at a time of day, or at an interval.
typedef struct {
    unsigned days; // bit 0 is Monday
    int minutes;   // past local midnight
    const char *zone;
    int64_t every; // elapsed seconds, or 0
} Timetable;

// The first deadline that is not before `earliest`. Intervals count from `anchor`.
int64_t timetable_next(const Timetable *timetable, int64_t anchor, int64_t earliest);
// `time` put back. Unless deadlines come at an interval, whole days keep the local time of day.
int64_t timetable_later(const Timetable *timetable, int64_t time, int64_t seconds);
// The deadline for a turn that opens at `now`. `previous` is the last turn's, or 0.
int64_t timetable_after_turn(const Timetable *timetable, int64_t previous, int64_t now);
