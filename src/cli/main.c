#include <signal.h>

#include "frame/frame.h"

int main(int count, char **arguments)
{
    // A closed pipe or a limit on file size is then a failed write, and is reported as one.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    Arena *arena = arena_new();
    Diagnostics diags = {.arena = arena};
    Call call = {.arena = arena, .diags = &diags, .out = {.arena = arena}};
    TextList words = {0};

    call.program = count > 0 ? arguments[0] : "sixgun";
    for (int i = 1; i < count; i++) {
        VEC_PUSH(arena, words, arguments[i]);
    }

    Status status = dispatch(&call, words);
    if (!call_flush(&call) && status == STATUS_DONE) {
        status = STATUS_IO_FAILURE;
    }
    arena_free(arena);
    return (int)status;
}
