#include "host/times.h"

#include <glib.h>
#include <string.h>

#include "base/text.h"
#include "zone.h"

enum {
    WEEK = 7 * DAY,
    YEAR = 366 * DAY,
    FIRST_YEAR = 1970,
    LAST_YEAR = 9000,
    THURSDAY = 3, // 1 January 1970
    // The least time that players get for a turn, unless the interval itself is shorter.
    LEAST_NOTICE = 12 * HOUR,
};

static const char *const weekdays[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                       "Friday", "Saturday", "Sunday"};
static const char *const months[] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};

bool time_parse(const char *text, const char *zone, int64_t *time)
{
    const size_t to_minutes = strlen("2027-03-05T20:00");
    bool lacks_seconds =
        strlen(text) >= to_minutes && text[to_minutes - 3] == ':' && text[to_minutes] != ':';
    char *whole = lacks_seconds
                      ? g_strdup_printf("%.*s:00%s", (int)to_minutes, text, text + to_minutes)
                      : g_strdup(text);

    GTimeZone *utc = g_time_zone_new_utc();
    GDateTime *exact = g_date_time_new_from_iso8601(whole, NULL);
    GDateTime *parsed = exact ? exact : g_date_time_new_from_iso8601(whole, utc);
    g_time_zone_unref(utc);
    g_free(whole);
    if (!parsed) {
        return false;
    }

    *time = g_date_time_to_unix(parsed);
    *time = exact ? *time : zone_from_wall_clock(zone, *time);
    bool in_range = *time > 0 && g_date_time_get_year(parsed) <= LAST_YEAR;
    g_date_time_unref(parsed);
    return in_range;
}

int64_t time_recorded(const char *text)
{
    int64_t time = 0;
    return text && time_parse(text, NULL, &time) ? time : 0;
}

const char *time_format(Arena *arena, int64_t time)
{
    GDateTime *utc = g_date_time_new_from_unix_utc(time);
    char *text = g_date_time_format_iso8601(utc);
    const char *copy = str_copy(arena, text);

    g_free(text);
    g_date_time_unref(utc);
    return copy;
}

const char *time_describe(Arena *arena, int64_t time, const char *zone)
{
    ZoneRule rule = zone_rule_at(zone, time);
    GDateTime *local = g_date_time_new_from_unix_utc(time + rule.offset);

    const char *text = str_format(
        arena, "%s %d %s %d, %02d:%02d %s%s", weekdays[g_date_time_get_day_of_week(local) - 1],
        g_date_time_get_day_of_month(local), months[g_date_time_get_month(local) - 1],
        g_date_time_get_year(local), g_date_time_get_hour(local), g_date_time_get_minute(local),
        g_ascii_isalpha(rule.name[0]) ? "" : "UTC", rule.name);

    g_date_time_unref(local);
    return text;
}

// Reads up to six digits and the spaces round them. -1 if there are none.
static int take_number(const char **text)
{
    const char *start = *text + strspn(*text, " ");
    size_t digits = strspn(start, "0123456789");
    if (digits == 0 || digits > 6) {
        return -1;
    }

    *text = start + digits + strspn(start + digits, " ");
    return (int)g_ascii_strtoll(start, NULL, 10);
}

static int take_unit(const char **text)
{
    static const struct {
        const char *name;
        int seconds;
    } units[] = {{"minutes", MINUTE}, {"mins", MINUTE}, {"hours", HOUR},
                 {"hrs", HOUR},       {"days", DAY},    {"weeks", WEEK}};
    size_t length = 0;

    while (g_ascii_isalpha((*text)[length])) {
        length++;
    }
    for (int i = 0; length > 0 && i < COUNT_OF(units); i++) {
        if (g_ascii_strncasecmp(*text, units[i].name, length) == 0) {
            *text += length + strspn(*text + length, " ");
            return units[i].seconds;
        }
    }
    return -1;
}

bool duration_parse(const char *text, int64_t *seconds)
{
    int64_t total = 0;

    while (*text && total <= YEAR) {
        int number = take_number(&text);
        int unit = take_unit(&text);
        if (number < 0 || unit < 0) {
            return false;
        }
        total += (int64_t)number * unit;
    }

    *seconds = total;
    return total > 0 && total <= YEAR;
}

bool time_of_day_parse(const char *text, int *minutes)
{
    int hour = take_number(&text);
    int minute = 0;
    bool has_minutes = *text == ':' || *text == '.';
    if (has_minutes) {
        text++;
        minute = strspn(text, "0123456789") == 2 ? take_number(&text) : -1;
    }

    bool is_pm = g_ascii_strcasecmp(text, "pm") == 0;
    if (is_pm || g_ascii_strcasecmp(text, "am") == 0) {
        hour = hour >= 1 && hour <= 12 ? hour % 12 + (is_pm ? 12 : 0) : -1;
    } else if (*text || !has_minutes) {
        return false;
    }

    *minutes = hour * 60 + minute;
    return hour >= 0 && hour < 24 && minute >= 0 && minute < 60;
}

// The place of the name that starts with these three letters or more, or -1.
static int find_shortened(const char *const *names, int count, const char *text)
{
    for (int i = 0; strlen(text) >= 3 && i < count; i++) {
        if (g_ascii_strncasecmp(text, names[i], strlen(text)) == 0) {
            return i;
        }
    }
    return -1;
}

int weekday_parse(const char *text)
{
    return find_shortened(weekdays, COUNT_OF(weekdays), text);
}

typedef struct {
    int year; // 0 for what is not given
    int month;
    int day;
    int weekday; // from 1
    int minutes;
} Date;

static bool take_date_word(const char *word, Date *date)
{
    int month = find_shortened(months, COUNT_OF(months), word);
    const char *rest = word;
    int number = take_number(&rest);
    int minutes = 0;
    if (month >= 0) {
        date->month = month + 1;
    } else if (weekday_parse(word) >= 0) {
        date->weekday = weekday_parse(word) + 1;
    } else if (number >= FIRST_YEAR && !*rest) {
        date->year = number;
    } else if (number >= FIRST_YEAR && *rest++ == '-') {
        date->year = number;
        date->month = take_number(&rest);
        rest += *rest == '-';
        date->day = take_number(&rest);
        return !*rest;
    } else if (number > 0 && !date->day &&
               str_index(WORDS("", "st", "nd", "rd", "th"), rest) >= 0) {
        date->day = number;
    } else if (!strchr(word, '.') && time_of_day_parse(word, &minutes)) {
        date->minutes = minutes;
    } else {
        return str_index(WORDS("", "the", "of", "at", "on", "next"), word) >= 0;
    }
    return true;
}

// The first day from tomorrow on that fits. A date that is given whole may be today, or past.
static bool find_date(const Date *date, const char *zone, int64_t now, int64_t *time)
{
    int64_t today = (now + zone_rule_at(zone, now).offset) / DAY;

    for (int64_t day = today + (date->year ? -YEAR / DAY : 1); day <= today + YEAR / DAY; day++) {
        GDateTime *local = g_date_time_new_from_unix_utc(day * DAY);
        bool fits = (!date->year || date->year == g_date_time_get_year(local)) &&
                    (!date->month || date->month == g_date_time_get_month(local)) &&
                    (date->day ? date->day == g_date_time_get_day_of_month(local)
                               : date->weekday == g_date_time_get_day_of_week(local));
        bool agrees = !date->weekday || date->weekday == g_date_time_get_day_of_week(local);
        g_date_time_unref(local);
        if (fits) {
            *time = zone_from_wall_clock(zone, day * DAY + (int64_t)date->minutes * MINUTE);
            return agrees;
        }
    }
    return false;
}

bool date_parse(Arena *arena, const char *text, const char *zone, int64_t now, int64_t *time)
{
    if (duration_parse(text, time)) {
        *time += now;
        return true;
    }
    if (time_parse(text, zone, time)) {
        return true;
    }

    TextList words = str_split(arena, str_replace(arena, text_fold(arena, text), ",", " "), ' ');
    Date date = {0};
    FOR_EACH (const char *const, word, words) {
        if (!take_date_word(*word, &date)) {
            return false;
        }
    }
    return (date.day || !date.month) && find_date(&date, zone, now, time);
}

int64_t timetable_next(const Timetable *timetable, int64_t anchor, int64_t earliest)
{
    if (timetable->every > 0) {
        int64_t behind = earliest > anchor ? earliest - anchor : 0;
        return anchor + (behind + timetable->every - 1) / timetable->every * timetable->every;
    }

    int64_t deadline = 0;
    for (int64_t day = earliest / DAY - 2; deadline < earliest; day++) {
        if (timetable->days == 0 || timetable->days & 1U << (day + THURSDAY) % 7) {
            deadline = zone_from_wall_clock(timetable->zone,
                                            day * DAY + (int64_t)timetable->minutes * MINUTE);
        }
    }
    return deadline;
}

int64_t timetable_later(const Timetable *timetable, int64_t time, int64_t seconds)
{
    if (timetable->every > 0 || seconds % DAY != 0) {
        return time + seconds;
    }
    return zone_from_wall_clock(timetable->zone,
                                time + zone_rule_at(timetable->zone, time).offset + seconds);
}

int64_t timetable_after_turn(const Timetable *timetable, int64_t previous, int64_t now)
{
    bool ran_early = now < previous;

    if (timetable->every == 0) {
        return timetable_next(timetable, now, now + (ran_early ? DAY : LEAST_NOTICE));
    }

    // Counting from the last deadline keeps the few minutes that cron adds from piling up.
    bool keeps_step = previous > 0 && !ran_early && now - previous <= timetable->every / 2;
    return (keeps_step ? previous : now) + timetable->every;
}
