#include "base/str.h"

#include <stdio.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 64
};

void buffer_reserve(Buffer *buffer, size_t more)
{
    size_t needed = buffer->size + more + 1;
    if (needed <= buffer->capacity) {
        return;
    }

    size_t capacity = buffer->capacity ? buffer->capacity * 2 : FIRST_CAPACITY;
    if (capacity < needed) {
        capacity = needed;
    }

    char *data = arena_alloc_unzeroed(buffer->arena, capacity, 1);
    if (buffer->size > 0) {
        memcpy(data, buffer->data, buffer->size);
    }
    data[buffer->size] = '\0';
    buffer->data = data;
    buffer->capacity = capacity;
}

// Returns where it ends.
static inline char *put_whole(char *start, bool is_negative, unsigned long long whole)
{
    *start = '-';
    start += is_negative;

    if (whole < 1000) {
        unsigned small = (unsigned)whole;
        char *units = start + (small >= 10) + (small >= 100);
        start[0] = (char)('0' + small / 100);
        start[small >= 100] = (char)('0' + small / 10 % 10);
        *units = (char)('0' + small % 10);
        return units + 1;
    }
    char *end = start + 4;
    for (unsigned long long rest = whole; rest >= 10000; rest /= 10) {
        end++;
    }
    for (char *digit = end; digit > start; whole /= 10) {
        *--digit = (char)('0' + whole % 10);
    }
    return end;
}

static unsigned long long magnitude(long long number)
{
    return number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number;
}

char *put_number(char *at, long long number)
{
    return put_whole(at, number < 0, magnitude(number));
}

char *put_hundredths(char *at, long long hundredths)
{
    char *end = put_whole(at, hundredths < 0, magnitude(hundredths) / 100);
    unsigned fraction = (unsigned)(magnitude(hundredths) % 100);

    end[0] = '.';
    end[1] = (char)('0' + fraction / 10);
    end[2] = (char)('0' + fraction % 10);
    return end + 2 * (fraction != 0) + (fraction % 10 != 0);
}

void buffer_add_number(Buffer *buffer, long long number)
{
    buffer_end_at(buffer, put_number(buffer_room(buffer, NUMBER_SIZE), number));
}

void buffer_add_hundredths(Buffer *buffer, long long hundredths)
{
    buffer_end_at(buffer, put_hundredths(buffer_room(buffer, NUMBER_SIZE), hundredths));
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    // Never formatted in place, since an argument may be the buffer's own text.
    char small[512];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(small, sizeof small, format, arguments);
    va_end(arguments);

    if (length >= 0 && length < (int)sizeof small) {
        buffer_add_bytes(buffer, small, (size_t)length);
        return;
    }

    va_start(arguments, format);
    buffer_add(buffer, str_vformat(buffer->arena, format, arguments));
    va_end(arguments);
}

const char *buffer_text(const Buffer *buffer)
{
    if (!buffer->data) {
        return "";
    }

    // The caller may have cut the text by lowering `size`.
    buffer->data[buffer->size] = '\0';
    return buffer->data;
}

Bytes buffer_bytes(const Buffer *buffer)
{
    return (Bytes){buffer_text(buffer), buffer->size};
}

void buffer_add_point(Buffer *buffer, Point point)
{
    buffer_add_hundredths(buffer, point.x);
    buffer_add_char(buffer, ',');
    buffer_add_hundredths(buffer, point.y);
}

const char *str_point(Arena *arena, Point point)
{
    Buffer out = {.arena = arena};
    buffer_add_point(&out, point);
    return buffer_text(&out);
}
