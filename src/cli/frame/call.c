// What a command asks of its command line, and how it answers.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/command.h"
#include "schema/schema.h"

const char *call_text(const Call *call, const char *option)
{
    FOR_EACH (const GivenOption, given, call->given) {
        if (str_equal(given->option->name, option)) {
            return given->value;
        }
    }
    return NULL;
}

const char *call_words(const Call *call, const char *option)
{
    const char *text = call_text(call, option);
    return text ? text_repair(call->arena, text) : NULL;
}

const char *call_name(const Call *call, const char *option)
{
    const char *text = call_text(call, option);
    return text ? text_fold(call->arena, text) : NULL;
}

bool call_has(const Call *call, const char *option)
{
    return call_text(call, option) != NULL;
}

TextList call_texts(const Call *call, const char *option)
{
    TextList texts = {0};

    FOR_EACH (const GivenOption, given, call->given) {
        if (str_equal(given->option->name, option)) {
            VEC_PUSH(call->arena, texts, given->value);
        }
    }
    return texts;
}

bool call_number(Call *call, const char *option, int least, int most, int *number)
{
    const char *text = call_text(call, option);
    if (!text) {
        return true;
    }

    char *end = NULL;
    long long value = strtoll(text, &end, 10);
    if (end == text || *end || value < least || value > most) {
        call_refuse(call, "--%s cannot be %s; give a whole number from %d to %d", option,
                    schema_quote(call->arena, call_words(call, option)), least, most);
        return false;
    }
    *number = (int)value;
    return true;
}

Status call_refuse(Call *call, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    diag_error(call->diags, (Mark){0}, "%s", str_vformat(call->arena, format, arguments));
    va_end(arguments);
    return STATUS_BAD_USAGE;
}

void call_print_json(Call *call, const Value *value)
{
    json_write(&call->out, value, JSON_INDENTED);
    buffer_add_char(&call->out, '\n');
}

bool call_flush(Call *call)
{
    Bytes out = buffer_bytes(&call->out);
    bool written = fwrite(out.data, 1, out.size, stdout) == out.size && fflush(stdout) == 0;

    // A reader such as `head` that has seen enough needs no complaint.
    if (!written && errno != EPIPE) {
        diag_error(call->diags, (Mark){0},
                   "cannot write standard output: %s; check where it is sent", strerror(errno));
    }
    fputs(diag_render(call->arena, call->diags), stderr);

    *call->diags = (Diagnostics){.arena = call->diags->arena};
    call->out = (Buffer){.arena = call->arena};
    return written;
}
