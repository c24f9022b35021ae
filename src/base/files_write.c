#define _GNU_SOURCE // for fallocate

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_OPEN_FILES = 64,
    LARGE_FILE = 256 * 1024,
    MOST_UNSYNCED_BYTES = 4 * 1024 * 1024,
};

typedef struct {
    const char *path;
    int descriptor;
} OpenFile;

struct FileBatch {
    Arena *arena;
    VEC(OpenFile) files;
    size_t size; // of them all
};

static int open_for_writing(const char *path, int flags, FileAccess access)
{
    return open(path, O_WRONLY | O_CREAT | O_CLOEXEC | flags, access == FILE_SECRET ? 0600 : 0666);
}

// Some file systems and devices have nothing to sync, and say so with EINVAL.
static bool sync_descriptor(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL;
}

static Status write_all(int descriptor, const char *path, Bytes bytes, Diagnostics *diags)
{
    for (size_t done = 0; done < bytes.size;) {
        ssize_t written = write(descriptor, bytes.data + done, bytes.size - done);
        if (written >= 0) {
            done += (size_t)written;
        } else if (errno != EINTR) {
            return file_failure(diags, path, "write this file");
        }
    }
    return STATUS_DONE;
}

static Status write_and_sync(int descriptor, const char *path, Bytes bytes, Diagnostics *diags)
{
    Status status = write_all(descriptor, path, bytes, diags);
    if (status == STATUS_DONE && !sync_descriptor(descriptor)) {
        return file_failure(diags, path, "write this file");
    }
    return status;
}

Status file_write(const char *path, Bytes bytes, FileAccess access, Diagnostics *diags)
{
    int descriptor = open_for_writing(path, O_TRUNC, access);
    if (descriptor < 0) {
        return file_failure(diags, path, "write this file");
    }

    Status status = write_and_sync(descriptor, path, bytes, diags);
    if (close(descriptor) != 0 && status == STATUS_DONE) {
        return file_failure(diags, path, "write this file");
    }
    return status;
}

static void close_batch(void *resource)
{
    FileBatch *batch = resource;
    FOR_EACH (const OpenFile, file, batch->files) {
        close(file->descriptor);
    }
}

FileBatch *file_batch_new(Arena *arena)
{
    FileBatch *batch = NEW(arena, FileBatch);

    batch->arena = arena;
    VEC_RESERVE(arena, batch->files, MOST_OPEN_FILES);
    arena_defer(arena, close_batch, batch);
    return batch;
}

Status file_batch_write(FileBatch *batch, const char *path, Bytes bytes, FileAccess access,
                        Diagnostics *diags)
{
    bool is_full = batch->files.count == MOST_OPEN_FILES || batch->size > MOST_UNSYNCED_BYTES;
    Status status = is_full ? file_batch_sync(batch, diags) : STATUS_DONE;
    if (status != STATUS_DONE) {
        return status;
    }

    int descriptor = open_for_writing(path, O_TRUNC, access);
    if (descriptor < 0) {
        return file_failure(diags, path, "write this file");
    }
    VEC_PUSH(batch->arena, batch->files, (OpenFile){str_copy(batch->arena, path), descriptor});
    batch->size += bytes.size;
    // Room that is claimed at once costs the kernel less. If it fails, the writing says why.
    if (bytes.size >= LARGE_FILE) {
        fallocate(descriptor, 0, 0, (off_t)bytes.size);
    }
    return write_all(descriptor, path, bytes, diags);
}

// On Linux this hint starts writing a file out, and frees the cache of what is written already.
static void let_go(int descriptor)
{
#ifdef POSIX_FADV_DONTNEED
    posix_fadvise(descriptor, 0, 0, POSIX_FADV_DONTNEED);
#else
    (void)descriptor;
#endif
}

Status file_batch_sync(FileBatch *batch, Diagnostics *diags)
{
    Status status = STATUS_DONE;

    // The disk is set to work on every file before the first sync waits for it.
    FOR_EACH (const OpenFile, file, batch->files) {
        let_go(file->descriptor);
    }
    FOR_EACH (const OpenFile, file, batch->files) {
        if (status == STATUS_DONE && !sync_descriptor(file->descriptor)) {
            status = file_failure(diags, file->path, "write this file");
        }
        // So that a great turn's reports pass through the same few pages of the cache.
        if (batch->size > MOST_UNSYNCED_BYTES) {
            let_go(file->descriptor);
        }
        if (close(file->descriptor) != 0 && status == STATUS_DONE) {
            status = file_failure(diags, file->path, "write this file");
        }
    }
    batch->files.count = 0;
    batch->size = 0;
    return status;
}

// A draft always has the same name, so the next write clears away one that a crash left. Its lock
// keeps two writers apart: the second finds that the name has gone, and opens it anew.
static int open_draft(const char *draft, FileAccess access)
{
    while (true) {
        int descriptor = open_for_writing(draft, O_NOFOLLOW, access);
        if (descriptor < 0) {
            return -1;
        }

        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
        struct stat held;
        struct stat named;
        bool ready = fcntl(descriptor, F_SETLKW, &lock) == 0 && fstat(descriptor, &held) == 0 &&
                     lstat(draft, &named) == 0;
        if (ready && held.st_ino == named.st_ino) {
            return descriptor;
        }

        int cause = errno;
        close(descriptor);
        if (!ready && cause != ENOENT && cause != EINTR) {
            errno = cause;
            return -1;
        }
    }
}

// A draft that a crash left may be open to others, and what root writes must stay its owner's.
// Some file systems have neither modes nor owners, so a failure is passed over.
static bool settle_access(int descriptor, const char *path, const char *folder, FileAccess access)
{
    struct stat facts;
    bool is_open = access == FILE_SECRET && fstat(descriptor, &facts) == 0 && (facts.st_mode & 077);
    bool is_anothers = geteuid() == 0 && (lstat(path, &facts) == 0 || stat(folder, &facts) == 0) &&
                       facts.st_uid != 0;

    return (!is_open || fchmod(descriptor, 0600) == 0) &&
           (!is_anothers || fchown(descriptor, facts.st_uid, facts.st_gid) == 0);
}

Status file_replace(const char *path, Bytes bytes, FileAccess access, Diagnostics *diags)
{
    Arena *arena = diags->arena;
    const char *folder = path_parent(arena, path);
    const char *draft = str_format(arena, "%s/.%s.new", folder, path_name(arena, path));
    int descriptor = open_draft(draft, access);
    if (descriptor < 0) {
        return file_failure(diags, path, "write this file");
    }

    settle_access(descriptor, path, folder, access);
    Status status = ftruncate(descriptor, 0) == 0 ? write_and_sync(descriptor, path, bytes, diags)
                                                  : file_failure(diags, path, "write this file");
    if (status == STATUS_DONE && rename(draft, path) != 0) {
        status = file_failure(diags, path, "replace this file");
    }
    if (status != STATUS_DONE) {
        unlink(draft);
    }
    close(descriptor);
    return status == STATUS_DONE ? folder_sync(folder, diags) : status;
}

Status file_move(const char *from, const char *to, Diagnostics *diags)
{
    const char *action = str_format(diags->arena, "move this to %s", to);
    if (rename(from, to) != 0) {
        return file_failure(diags, from, action);
    }

    const char *old_folder = path_parent(diags->arena, from);
    const char *new_folder = path_parent(diags->arena, to);
    Status status = folder_sync(new_folder, diags);
    if (status != STATUS_DONE || str_equal(old_folder, new_folder)) {
        return status;
    }
    return folder_sync(old_folder, diags);
}

Status folder_make_unsynced(const char *path, FileAccess access, Diagnostics *diags)
{
    if (mkdir(path, access == FILE_SECRET ? 0700 : 0777) != 0 &&
        (errno != EEXIST || !folder_exists(path))) {
        return file_failure(diags, path, "make this folder");
    }
    return STATUS_DONE;
}

Status folder_make(const char *path, FileAccess access, Diagnostics *diags)
{
    if (folder_exists(path)) {
        return STATUS_DONE;
    }

    const char *parent = path_parent(diags->arena, path);
    Status status = str_equal(parent, path) ? STATUS_DONE : folder_make(parent, access, diags);
    if (status == STATUS_DONE) {
        status = folder_make_unsynced(path, access, diags);
    }
    return status == STATUS_DONE ? folder_sync(parent, diags) : status;
}

Status folder_sync(const char *path, Diagnostics *diags)
{
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        return file_failure(diags, path, "open this folder");
    }

    Status status =
        sync_descriptor(descriptor) ? STATUS_DONE : file_failure(diags, path, "sync this folder");
    close(descriptor);
    return status;
}

Status path_remove(const char *path, Diagnostics *diags)
{
    struct stat facts;
    if (lstat(path, &facts) != 0) {
        return errno == ENOENT ? STATUS_DONE : file_failure(diags, path, "remove this");
    }

    TextList names = {0};
    Status status =
        S_ISDIR(facts.st_mode) ? folder_list(diags->arena, path, &names, diags) : STATUS_DONE;
    for (int i = 0; i < names.count && status == STATUS_DONE; i++) {
        status = path_remove(path_join(diags->arena, path, names.items[i]), diags);
    }

    if (status == STATUS_DONE && remove(path) != 0 && errno != ENOENT) {
        return file_failure(diags, path, "remove this");
    }
    return status;
}
