// All that a player's mail asks for, and all in it that cannot be acted on.
#pragma once

#include "../outbound/sent.h"
#include "keywords.h"
#include "mail/incoming.h"

typedef struct {
    const View *view; // his
    Heading heading;
    TextList orders; // a line each, the faulty ones too
    int sound_orders;
    bool has_figure_orders;
    Commands commands;
    TextList chat;
    TextList quoted;

    // These read as orders but do not count, so he must be told.
    TextList in_quote;
    TextList doubtful;
    TextList after_end;
} Request;

// `in_force` is the text of the orders that he has already given.
Request request_read(Arena *arena, const View *view, const char *password, const SentLetters *sent,
                     const char *in_force, const Incoming *mail);

bool request_has_unheeded(const Request *request);
