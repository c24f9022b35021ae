// A folder of order files, read against their authors' views.
#pragma once

#include "base/files.h"
#include "rules/referee.h"

typedef struct {
    const char *author; // a player's id, or "moderator"
    const char *name;   // the file's
    Bytes bytes;
    const View *view;
    const Orders *orders; // a file that is not text has one fault and nothing else
    const char *refusal;  // why it is that fault and has no bytes, or NULL; a turn leaves it alone
} OrderFile;

typedef VEC(OrderFile) OrderFiles;

typedef enum {
    ORDERS_TO_PLAY, // neither the view nor the orders' reading is kept
    ORDERS_TO_READ_BACK,
} OrdersUse;

TextList player_ids(Arena *arena, const Game *game);
// Those, and "moderator".
TextList order_authors(Arena *arena, const Game *game);
// Whose orders a file of this name holds, or NULL.
const char *order_file_author(Arena *arena, const Game *game, const char *name);
// The name of his file, however it is spelled, or NULL.
const char *order_file_among(Arena *arena, const Game *game, const TextList *names,
                             const char *author);

// Sets its bytes, or its refusal if it is too large or no ordinary file.
Status order_file_load(Arena *arena, const char *path, OrderFile *file, Diagnostics *diags);
// The file's author and bytes must be set. `path` is for messages.
void order_file_check(Arena *arena, const Game *game, Referee *referee, OrderFile *file,
                      const char *path, Diagnostics *diags);
// The same against a view that is at hand.
const Orders *order_bytes_check(Arena *arena, const View *view, Bytes bytes, const char *path,
                                Diagnostics *diags);
bool order_file_is_faulty(const OrderFile *file);

// Reads and checks every author's file, and warns of others. Faults in the orders go to
// `order_diags`; only a file that cannot be read at all is a failure. A NULL `folder` is empty.
Status order_files_read(Arena *arena, const Game *game, Referee *referee, const char *folder,
                        OrdersUse use, OrderFiles *files, Diagnostics *order_diags,
                        Diagnostics *diags);
// NULL if he has none.
const OrderFile *order_files_find(const OrderFiles *files, const char *author);
// The ids of the players whom the turn waits for.
TextList order_files_awaited(Arena *arena, const Game *game, const Referee *referee,
                             const OrderFiles *files);
