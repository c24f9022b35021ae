#include "painter.h"

#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

Painter painter;
static bool is_loaded;

static void find(void *library, const char *name, void *member)
{
    void *call = library ? dlsym(library, name) : NULL;
    memcpy(member, &call, sizeof call);
    is_loaded &= call != NULL;
}

static void load(void)
{
    void *library = dlopen("libcairo.so.2", RTLD_LAZY);
    is_loaded = true;
#define FIND(name) find(library, "cairo_" #name, &painter.name);
    PAINTER_CALLS(FIND)
}

bool painter_load(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return is_loaded;
}
