// Passing on what one player says to another.
#include "queue.h"

#include "base/text.h"

enum {
    MOST_RELAYS = 10, // of one mail; all that he says is still in the reports
};

static bool is_addressed(const Speech *speech, const Player *speaker, const Player *listener)
{
    switch (speech->audience) {
    case SAY_TO_SIDE:
        return str_equal(listener->side, speech->to ? speech->to : speaker->side);
    case SAY_TO_PLAYER:
        return str_equal(listener->id, speech->to);
    default:
        return true;
    }
}

static bool was_said(const Orders *earlier, const Speech *speech)
{
    FOR_EACH (const Speech, old, earlier->speeches) {
        if (old->audience == speech->audience && str_equal(old->to, speech->to) &&
            str_equal(old->text, speech->text)) {
            return true;
        }
    }
    return false;
}

Value *relay_data(HostedGame *hosted, const Player *speaker, const Player *listener,
                  const Orders *orders, const Orders *earlier)
{
    Arena *arena = hosted->arena;
    Value *data = letter_data(&hosted->scribe, listener);
    Value *lines = value_set_list(data, "speeches");

    for (int i = 0; i < orders->speeches.count && lines->members.count < MOST_RELAYS; i++) {
        const Speech *speech = &orders->speeches.items[i];
        if (is_addressed(speech, speaker, listener) && !was_said(earlier, speech)) {
            Value *line = value_push_map(lines);
            value_set_text(line, "text",
                           wrap_for_mail(arena, text_one_line(arena, speech->text), 2));
            value_set_bool(line, "to_all", speech->audience == SAY_TO_ALL);
            value_set_bool(line, "to_side", speech->audience == SAY_TO_SIDE);
            value_set_bool(line, "to_you", speech->audience == SAY_TO_PLAYER);
        }
    }
    value_set_text(data, "speaker", player_name(speaker));
    value_set_text(data, "speaker_id", speaker->id);
    return lines->members.count > 0 && listener != speaker ? data : NULL;
}
