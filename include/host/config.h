// host.yaml: how this machine sends and receives mail.
#pragma once

#include "schema/schema.h"
#include "store/folder.h"

typedef struct {
    Origin origin;
    const char *address;
    const char *name;
    const char *moderator; // for games that name none, and for mail that fits no game
    TextList sendmail;
    const char *maildir;
    TextList fetch;
    int sendmail_timeout;
    int fetch_timeout;
    int answers_per_day;
    bool standbys;    // for every game, and not only the open ones
    TextList invited; // if there are any, the only strangers that are answered; "@domain" for many
    const char *site;
} HostConfig;

// An absolute path, with "~" expanded. A relative one starts at `home`.
const char *config_anchor(Arena *arena, const char *home, const char *path);

// A missing file is an error if it is `needed`, and otherwise gives the defaults.
Status config_read(Arena *arena, const char *home, bool needed, HostConfig *config,
                   Diagnostics *diags);
// The same, ready for use: paths come back with "~" expanded, and relative ones are taken from
// `home`.
Status config_load(Arena *arena, const char *home, bool needed, HostConfig *config,
                   Diagnostics *diags);
// A copy of the last host.yaml that worked is the way to tell the moderator that it has stopped
// working. With no copy, the recalled settings have no address.
void config_remember(Arena *arena, const char *home);
void config_recall(Arena *arena, const char *home, HostConfig *config);

// Reports what is wrong with the values, and returns whether nothing is.
bool config_check(Arena *arena, const HostConfig *config, Diagnostics *diags);
Status config_save(Arena *arena, const char *home, const HostConfig *config, Diagnostics *diags);
