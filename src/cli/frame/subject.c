// An operand that is a JSON report.
#include "base/limits.h"
#include "base/text.h"
#include "cli/command.h"
#include "rules/referee.h"
#include "store/disk.h"

bool subject_is_report(Arena *arena, const char *path)
{
    if (!str_ends(text_fold(arena, path), ".json")) {
        return false;
    }

    Arena *scratch = arena_new();
    bool is_report = strstr(file_text_or_empty(scratch, path, LIMIT_REPORT), "\"viewer\"");

    arena_free(scratch);
    return is_report;
}

Status subject_read_report(Call *call, const char *path, const View **view)
{
    const Source *source = NULL;
    Status status = file_read_text(call->arena, path, LIMIT_REPORT, &source, call->diags);
    if (status != STATUS_DONE) {
        return status;
    }

    if (str_trim(call->arena, source->text)[0] != '{') {
        return path_refuse(call->diags, path,
                           "this is not a JSON report; give --view the report that ends in .json");
    }
    *view = view_read(call->arena, source, rule_systems(), call->diags);
    return *view ? STATUS_DONE : STATUS_BAD_INPUT;
}
