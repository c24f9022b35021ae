#include "base/library.h"

#include <dlfcn.h>
#include <string.h>

bool library_load(const char *soname, const char *const *names, void *calls)
{
    void *library = dlopen(soname, RTLD_LAZY);
    bool is_whole = library;
    for (size_t i = 0; is_whole && names[i]; i++) {
        void *call = dlsym(library, names[i]);
        memcpy((char *)calls + i * sizeof call, &call, sizeof call);
        is_whole = call;
    }
    return is_whole;
}
