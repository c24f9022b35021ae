// A game of `sixgun play`. It is always in its folder, orders and all, so it can end at any moment.
#pragma once

#include "cli/command.h"
#include "host/host.h"

// One line of this turn's orders.
typedef struct {
    const char *text;
    const char *figure; // NULL unless it is for one figure
    const char *slot;   // a later line with the same slot replaces it
} Pending;

typedef VEC(Pending) PendingList;

typedef struct {
    Call *call;
    const char *folder;
    bool in_colour;
    bool has_quit;
    int line_number;
    TextList operands; // of the command that is being obeyed

    // These last for one turn, as does the folder's lock.
    Arena *arena;
    Session session;
    const View *view;   // to check orders against
    const View *report; // the same, with the story of the last turn
    PendingList pending;
    bool has_new_orders; // some were given in this sitting
} Solo;

extern const char *const solo_levels[];

// The one player who is not the computer, or NULL.
const Player *solo_player(const Game *game);
// The folder to play in: the operand itself if it is a solitaire game, or else a new one.
Status solo_find_folder(Call *call, const char **folder);
// Reads the folder as it now is.
Status solo_load(Solo *solo);
Status solo_play_turn(Solo *solo);
Status solo_undo(Solo *solo);

// Checks a line, reads it back and saves it.
Status solo_take_order(Solo *solo, const char *line);
Status solo_load_orders(Solo *solo);
// Drops the lines for one figure, or all if `figure` is NULL.
Status solo_cancel_orders(Solo *solo, const char *figure);
// Gives this step to each of his figures that has no orders yet this turn.
Status solo_order_the_rest(Solo *solo, const char *step);
// Those of his figures that are still in the fight.
FigureList solo_figures(const Solo *solo, Arena *arena);

Status solo_show(Solo *solo, const char *template);
void solo_show_map(Solo *solo);
// The story, the map and his figures.
Status solo_show_turn(Solo *solo);

// Carries out a command, or takes an order.
Status solo_obey(Solo *solo, const char *line);
// A Completer.
TextList solo_complete(void *context, Arena *arena, const char *before);
TextList solo_command_names(Arena *arena);
