#include "store/git.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/process.h"
#include "pending.h"

enum {
    USUAL_TIMEOUT = 60,
    LONGEST_TIMEOUT = 3600,
};

#define NOT_PENDING ":(exclude,glob)**/" PENDING_FOLDER "/**"

// All that is ever committed. Anything else in the folder is the moderator's own business.
static const char *const archived[] = {
    GAME_FILE,   ORDERS_FOLDER,    TURNS_FOLDER, UNDONE_FOLDER, DECISIONS_FOLDER,
    "templates", ".gitattributes", ".gitignore", NULL,
};

// A diff shows what a person can read: the orders, the draws and the change in the game file.
static const char *const attributes[] = {
    "# The archive must come back byte for byte.",
    "* -text -ident -working-tree-encoding",
    "* -filter",
    "# `git log -p --text` shows these too.",
    "/" TURNS_FOLDER "/*/reports/* -diff",
    "/" TURNS_FOLDER "/*/" RUN_REPORTS "/* -diff",
    "/" TURNS_FOLDER "/*/*.json* -diff",
    "/*/*/" GAME_FILE " -diff",
    "/*/*/" AFTER_FILE " -diff",
    "/" UNDONE_FOLDER "/*/" UNDONE_TURN "/** -diff",
    NULL,
};

// Orders are added by force. Being ignored keeps `git clean` from those that have not been yet.
static const char *const ignored[] = {
    "/" ORDERS_FOLDER "/",  "/" OUTBOX_FOLDER "/", "/" POST_FOLDER "/",
    "/" STAGING_FOLDER "/", PENDING_FOLDER "/",    NULL,
};

// Started from a git hook, the program would inherit another repository.
static const char *const environment[] = {
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES",
    "GIT_QUARANTINE_PATH",
    "GIT_LITERAL_PATHSPECS",
    "GIT_GLOB_PATHSPECS",
    "GIT_NOGLOB_PATHSPECS",
    "GIT_ICASE_PATHSPECS",
    "GIT_TERMINAL_PROMPT=0",
    "LC_ALL=C",
    NULL,
};

// Nobody is there to unlock a key, nothing may stay running afterwards, no hook may change or block
// the record, and what is written is secret whatever the umask.
static const char *const settings[] = {
    "commit.gpgSign=false",     "gc.autoDetach=false",        "core.fsmonitor=false",
    "core.hooksPath=/dev/null", "core.sharedRepository=0600", NULL,
};

typedef struct {
    Arena *arena;
    const char *folder;
    const char *problem; // of the first step that failed; the later ones then do nothing
} Git;

static int timeout_seconds(void)
{
    const char *text = getenv("SIXGUN_GIT_TIMEOUT");
    long seconds = text ? strtol(text, NULL, 10) : 0;

    return seconds > 0 && seconds <= LONGEST_TIMEOUT ? (int)seconds : USUAL_TIMEOUT;
}

// For a question, to which an exit status is an answer. `paths` may be NULL.
static ProcessResult ask(Git *git, const char *const *words, const TextList *paths)
{
    Process process = {.timeout_seconds = timeout_seconds()};
    if (git->problem) {
        return (ProcessResult){.exit_code = -1, .output = "", .problem = git->problem};
    }

    text_list_add_words(git->arena, &process.environment, environment);
    text_list_add_words(git->arena, &process.arguments, WORDS("git", "-C", git->folder));
    for (const char *const *setting = settings; *setting; setting++) {
        text_list_add_words(git->arena, &process.arguments, WORDS("-c", *setting));
    }
    text_list_add_words(git->arena, &process.arguments, words);
    if (paths) {
        VEC_APPEND(git->arena, process.arguments, *paths);
    }

    ProcessResult result = process_run(git->arena, &process);
    git->problem = result.exit_code < 0 ? result.problem : NULL;
    return result;
}

static const char *run(Git *git, const char *const *words, const TextList *paths)
{
    ProcessResult result = ask(git, words, paths);

    git->problem = result.succeeded ? NULL : result.problem;
    return result.output;
}

static bool exists(const Git *git, const char *name)
{
    return path_exists(path_join(git->arena, git->folder, name));
}

static void find_repository(Git *git)
{
    if (exists(git, ".git")) {
        return;
    }

    ProcessResult answer = ask(git, WORDS("check-ignore", "--quiet", GAME_FILE), NULL);
    if (answer.succeeded || strstr(answer.problem, "not a git repository")) {
        run(git, WORDS("init", "--quiet", "--shared=0600"), NULL);
    } else if (answer.exit_code != 1) {
        git->problem = answer.problem;
    }
}

// Any user who can enter the objects' folder can read the seed, however git packs them later.
static void shut_objects(Git *git)
{
    const char *answer = run(git, WORDS("rev-parse", "--git-path", "objects"), NULL);

    if (!git->problem) {
        const char *objects = str_slice(git->arena, answer, strlen(answer) - 1);
        path_keep_private(*objects == '/' ? objects : path_join(git->arena, git->folder, objects));
    }
}

// The moderator's own lines stay.
static void complete_file(Git *git, const char *name, const char *const *lines)
{
    const char *path = path_join(git->arena, git->folder, name);
    Diagnostics trouble = {.arena = git->arena};
    Buffer out = {.arena = git->arena};
    Bytes old = bytes_of("");
    if (exists(git, name)) {
        file_read(git->arena, path, MEBIBYTE, &old, &trouble);
    }
    if (git->problem || trouble.errors > 0) {
        return;
    }

    TextList present = str_split(git->arena, old.data, '\n');
    for (; *lines; lines++) {
        if (!text_list_has(&present, *lines)) {
            buffer_format(&out, "%s\n", *lines);
        }
    }

    const char *gap = old.size == 0 || str_ends(old.data, "\n") ? "" : "\n";
    const char *text = str_format(git->arena, "%s%s%s", old.data, gap, buffer_text(&out));
    if (out.size > 0 && file_replace(path, bytes_of(text), FILE_SHARED, &trouble) != STATUS_DONE) {
        git->problem = str_format(git->arena, "%s could not be written", name);
    }
}

// By force, since the moderator's own ignore rules must not punch holes in the archive.
static void stage(Git *git)
{
    TextList present = {0};
    TextList absent = {0};

    for (const char *const *name = archived; *name; name++) {
        TextList *list = exists(git, *name) ? &present : &absent;
        VEC_PUSH(git->arena, *list, *name);
    }
    run(git, WORDS("add", "--all", "--force", "--", NOT_PENDING), &present);
    if (absent.count > 0) {
        run(git, WORDS("rm", "-rqf", "--cached", "--ignore-unmatch", "--"), &absent);
    }
}

// `git commit` refuses a path that has no files, so it is given only those with changes.
static TextList staged_paths(Git *git)
{
    TextList paths = {0};
    text_list_add_words(git->arena, &paths, archived);

    const char *names = run(
        git, WORDS("diff", "--cached", "--name-only", "--no-renames", "--relative", "--"), &paths);
    const char *lines = str_format(git->arena, "\n%s", names ? names : "");
    TextList changed = {0};
    FOR_EACH (const char *const, path, paths) {
        if (strstr(lines, str_format(git->arena, "\n%s", *path)) ||
            strstr(lines, str_format(git->arena, "\n\"%s", *path))) {
            VEC_PUSH(git->arena, changed, *path);
        }
    }
    return changed;
}

static bool knows(Git *git, const char *identity)
{
    return ask(git, WORDS("-c", "user.useConfigOnly=true", "var", identity), NULL).succeeded;
}

static void commit(Git *git, const char *message, const TextList *paths)
{
    TextList words = {0};

    if (!knows(git, "GIT_AUTHOR_IDENT") || !knows(git, "GIT_COMMITTER_IDENT")) {
        text_list_add_words(
            git->arena, &words,
            WORDS("-c", "user.name=Sixgun", "-c", "user.email=sixgun@sixgun.invalid"));
    }
    text_list_add_words(git->arena, &words,
                        WORDS("commit", "--quiet", "--only", "--message", message, "--"));
    VEC_PUSH(git->arena, words, NULL);
    run(git, words.items, paths);
}

void git_commit(Arena *arena, const char *folder, const char *message, Diagnostics *diags)
{
    Git git = {arena, folder};

    find_repository(&git);
    shut_objects(&git);
    complete_file(&git, ".gitattributes", attributes);
    complete_file(&git, ".gitignore", ignored);
    stage(&git);

    TextList paths = staged_paths(&git);
    if (paths.count > 0) {
        commit(&git, message, &paths);
    }
    if (git.problem) {
        diag_warning(diags, mark_file(arena, folder),
                     "the game is saved, but not in git: %s; once that is mended, its next commit "
                     "takes this in too",
                     git.problem);

        // What stayed staged would go into the moderator's own next commit.
        git.problem = NULL;
        if (paths.count > 0) {
            ask(&git, WORDS("reset", "--quiet", "--"), &paths);
        }
    }
}

bool git_has_text(Arena *arena, const char *folder, const char *name, const char *text)
{
    Git git = {arena, folder};

    return ask(&git, WORDS("grep", "--quiet", "--fixed-strings", "-e", text, "HEAD", "--", name),
               NULL)
               .exit_code != 1;
}
