#include "painter.h"

#include <pthread.h>
#include <stddef.h>

#include "base/library.h"

#define PAINTER_NAME(name) LIBRARY_NAME(cairo_##name)

Painter painter;
static bool is_loaded;

static void load(void)
{
    static const char *const names[] = {PAINTER_CALLS(PAINTER_NAME) NULL};
    is_loaded = library_load("libcairo.so.2", names, &painter);
}

bool painter_load(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return is_loaded;
}
