// The three stages from the text of a mail to its statements.
//
// echo.c finds the words of our own letters in it. Only letters and digits are compared, so no
// mark, indent or line break that a mail program adds or drops can hide them.
#pragma once

#include "mail/reply.h"
#include "orders/sense.h"
#include "view/view.h"

typedef enum {
    PLACE_TEXT,
    PLACE_ABOVE_FORM, // the paragraph that tells him to copy it
    PLACE_FORM,
} LetterPlace;

// What is known of one line of the mail.
typedef struct {
    // A number for the passage that it stands in, or 0. A passage follows one letter, and holds
    // some of its prose: orders alone are not one, since he may well type what we once sent.
    int passage;
    bool ends_letter; // it is the passage's last line, and the letter's
    bool is_intact;   // all of it is ours, and it is not just a piece of a line of ours
    bool runs_on;     // from the line above, as it did in the letter
    bool starts_line; // of ours
    LetterPlace place;
} Echo;

typedef struct Letterbook Letterbook;

// `letters` are their texts, the likeliest to be quoted first.
Letterbook *letterbook_new(Arena *arena, const View *view, const TextList *letters);
// Cuts any line in which a letter starts or ends, and returns an echo for each line.
const Echo *echoes_find(Arena *arena, Letterbook *book, ReplyLines *lines);
// The part of a text that is compared.
const char *echo_spelling(Arena *arena, const char *text);

// quotation.c tells what a player has typed from what he quotes.

// Stands among the typed lines wherever something was taken out. No line holds it.
#define QUOTATION_GAP "\n"

typedef struct {
    TextList typed;
    TextList quoted;
    TextList foreign; // the quoted lines that are not as we sent them
} Quotation;

// `is_complete` if the book is sure to hold the letter that he answers.
Quotation quotation_split(Arena *arena, const View *view, Letterbook *book, bool is_complete,
                          const char *text);

// statement.c makes what he typed into one line for each thing that he meant. Mail programs break
// lines and run them together, and he may give a figure's steps a line each.

typedef struct {
    const char *text;
    LineSense sense;
} Statement;

typedef VEC(Statement) Statements;

// `typed` is as in a Quotation. His password is left out, but from speech.
Statements statements_read(Arena *arena, const View *view, const char *password,
                           const TextList *typed);
