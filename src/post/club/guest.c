#include "guest.h"

#include <glib.h>

#include "../inbound/keywords.h"
#include "../moderator/reply.h"
#include "../moderator/trouble.h"
#include "../records.h"
#include "base/text.h"
#include "mail/address.h"

#define ANSWERS_FILE POST_FOLDER "/strangers.yaml"

// House rules.
enum {
    ANSWERS_TO_ONE = 5, // in a day, and as many again to mail that proves its address
    ANSWERS_TO_ALL = 100,
    DAYS_TO_CONFIRM = 7,
    LONGEST_NAME = 32,
    LONGEST_CONSENT = 5, // in words
};

static const char *const wish_words[] = {"none", "list", "join", "standby", "offer", NULL};

static Credentials credentials_of(Arena *arena, const char *key, const char *address)
{
    return (Credentials){str_format(arena, "%s guest %s", key, text_fold(arena, address)), "club",
                         GUEST};
}

bool guest_letter(const Sweep *sweep, const char *address, Wish wish, const char *news,
                  const char *occasion, Value *data, Letter *letter, Diagnostics *diags)
{
    Arena *arena = data->arena;
    const char *key = host_key(arena, sweep->home, true);
    const char *kind = str_format(arena, "club+%s+%s+%s", wish_words[wish.kind],
                                  wish.game ? wish.game : "", wish.seat ? wish.seat : "");

    letter_set_flags(data,
                     WORDS("list", "confirm_join", "confirm_standby", "offer", "standing_by",
                           "stopped", "declined", "no_game", "no_seat", "full", "has_seat", "gone",
                           "stale"),
                     news);
    value_set_text(data, "club", sweep->config.name);
    value_set_text(data, "game", wish.game);
    value_set_text(data, "seat", wish.seat);

    *letter = (Letter){.to = address};
    if (!key) {
        file_failure(diags, path_join(arena, sweep->home, POST_FOLDER), "keep the host's key");
    }
    if (!key || !sweep_fill_letter(sweep, arena, "club", data, letter, diags)) {
        return false;
    }
    Credentials credentials = credentials_of(arena, key, address);
    letter_invite_reply(arena, &credentials, (int)(sweep->now / DAY), kind, occasion, letter);
    return true;
}

static void read_parent(const Sweep *sweep, Arena *arena, const LetterId *parent, Guest *guest)
{
    const char *key = host_key(arena, sweep->home, false);
    Credentials credentials = credentials_of(arena, key ? key : "", guest->address);
    if (!key || !letter_id_is_genuine(arena, &credentials, parent)) {
        return;
    }

    TextList parts = str_split(arena, parent->kind, '+');
    if (parts.count == 4) {
        guest->answered = (Wish){
            (WishKind)max_int(str_index(wish_words, parts.items[1]), WISH_LIST),
            *parts.items[2] ? parts.items[2] : NULL, *parts.items[3] ? parts.items[3] : NULL};
        guest->is_stale = sweep->now / DAY > parent->turn + DAYS_TO_CONFIRM;
    }
}

// Only what a name is made of, so that it can be neither markup, a link nor an address.
static const char *plain_name(Arena *arena, const char *text)
{
    Buffer name = {.arena = arena};

    for (int length = 0; *text && length < LONGEST_NAME; text = g_utf8_next_char(text), length++) {
        gunichar character = g_utf8_get_char(text);
        if (g_unichar_isalnum(character) || g_unichar_ismark(character) || strchr("-'", *text)) {
            buffer_add_bytes(&name, text, (size_t)(g_utf8_next_char(text) - text));
        } else if (!str_ends(buffer_text(&name), " ")) {
            buffer_add_char(&name, ' ');
        }
    }
    return str_trim(arena, buffer_text(&name));
}

static const char *name_of(Arena *arena, const Incoming *mail)
{
    const char *given = mail->name && !strchr(mail->name, '@') ? mail->name : "";
    const char *mailbox = str_slice(arena, mail->from, strcspn(mail->from, "+@"));
    const char *names[] = {plain_name(arena, given),
                           text_capitalize(arena, plain_name(arena, mailbox))};

    for (int i = 0; i < COUNT_OF(names); i++) {
        if (*names[i] && !strstr(text_fold(arena, names[i]), "moderator")) {
            return names[i];
        }
    }
    return "Stranger";
}

static TextList words_of(Arena *arena, const char *line)
{
    TextList words =
        words_without(arena, line_keywords(arena, line), WORDS("please", "thanks", "thank", "you"));
    if (words.count > 1 && str_equal(words.items[0], "stand") && str_equal(words.items[1], "by")) {
        VEC_REMOVE(words, 1);
        words.items[0] = "standby";
    }
    if (words.count > 2 && str_index(WORDS("for", "as"), words.items[words.count - 2]) >= 0) {
        VEC_REMOVE(words, words.count - 2);
    }
    return words;
}

static bool is_consent(const TextList *words, const char *line)
{
    for (const char *const *doubt = WORDS("no", "not", "but", "if"); *doubt; doubt++) {
        if (text_list_has(words, *doubt)) {
            return false;
        }
    }
    return str_equal(words->items[0], "yes") && words->count <= LONGEST_CONSENT &&
           !strchr(line, '?');
}

// Returns whether it is the club's. Of several wishes, the first to sign up is the one that is
// answered.
static bool read_line(Arena *arena, const char *line, Guest *guest)
{
    static const int most_words[] = {[WISH_LIST] = 2, [WISH_JOIN] = 3, [WISH_STANDBY] = 2};
    TextList words = words_of(arena, line);
    if (words.count == 0) {
        return true;
    }

    int kind = str_index(wish_words, words.items[0]);
    const char *second = words.count > 1 ? words.items[1] : NULL;
    const char *alone = second ? "" : words.items[0];
    if (kind > WISH_NONE && kind < WISH_OFFER && words.count <= most_words[kind] &&
        (kind != WISH_LIST || !second || str_equal(second, "games"))) {
        if (guest->typed.kind <= WISH_LIST) {
            guest->typed = (Wish){(WishKind)kind, kind == WISH_LIST ? NULL : second,
                                  words.count > 2 ? words.items[2] : NULL};
        }
        return true;
    }
    bool *said = str_equal(alone, "help")   ? &guest->asks_help
                 : str_equal(alone, "no")   ? &guest->says_no
                 : str_equal(alone, "stop") ? &guest->says_stop
                 : is_consent(&words, line) ? &guest->says_yes
                                            : NULL;
    if (said) {
        *said = true;
    }
    return said != NULL;
}

Guest guest_read(const Sweep *sweep, Arena *arena, const Incoming *mail)
{
    Guest guest = {mail->from, name_of(arena, mail)};
    LetterId parent = letter_id_among(arena, &mail->parents);
    TextList lines = instructions_typed_lines(arena, mail->body);

    FOR_EACH (const char *const, line, lines) {
        guest.says_more |= !read_line(arena, *line, &guest);
    }
    if (parent.text) {
        read_parent(sweep, arena, &parent, &guest);
    } else {
        read_line(arena, mail->subject, &guest);
    }
    guest.says_yes &= !guest.says_no && !guest.says_stop;
    return guest;
}

bool guest_is_invited(const HostConfig *config, Arena *arena, const char *address)
{
    return config->invited.count == 0 || address_is_among(&config->invited, strchr(address, '@')) ||
           address_has_alias_among(arena, &config->invited, address);
}

typedef struct {
    Origin origin;
    const char *to;
    const char *mail;
    bool proven;
} Answered;

typedef struct {
    Origin origin;
    int day;
    VEC(Answered) answers;
} DayBook;

static const Field answered_fields[] = {
    {"to", FIELD_TEXT, offsetof(Answered, to), "Who was answered"},
    {"mail", FIELD_TEXT, offsetof(Answered, mail), "His mail's fingerprint"},
    {"proven", FIELD_BOOL, offsetof(Answered, proven), "Whether it replied to a letter of ours"},
    {NULL},
};
static const Schema answered_schema = {"answer", sizeof(Answered), answered_fields, LAYOUT_LINE};
static const Field book_fields[] = {
    {"day", FIELD_INT, offsetof(DayBook, day), "Since 1970"},
    {"answers", FIELD_RECORD, offsetof(DayBook, answers), "To strangers, on that day", FIELD_LIST,
     .schema = &answered_schema},
    {NULL},
};
static const Schema book_schema = {"list of answers", sizeof(DayBook), book_fields, LAYOUT_BLOCK};

// Proven mail is counted apart, so that forgeries cannot keep anybody from confirming.
Status guest_count_answer(const Sweep *sweep, Arena *arena, const Guest *guest,
                          const char *fingerprint, bool *is_allowed, Diagnostics *diags)
{
    const char *path = path_join(arena, sweep->home, ANSWERS_FILE);
    DayBook *book = post_record_load(arena, path, &book_schema);
    Answered answer = {.to = guest->address, fingerprint, guest->answered.kind != WISH_NONE};
    int to_him = 0;
    int to_all = 0;
    bool is_counted = false;

    if (book->day != sweep->now / DAY) {
        *book = (DayBook){.day = (int)(sweep->now / DAY)};
    }
    FOR_EACH (const Answered, earlier, book->answers) {
        is_counted |= str_equal(earlier->mail, fingerprint);
        if (earlier->proven == answer.proven && !str_equal(earlier->mail, fingerprint)) {
            to_him += address_is_alias(arena, earlier->to, answer.to);
            to_all++;
        }
    }
    *is_allowed = to_him < ANSWERS_TO_ONE && to_all < ANSWERS_TO_ALL;
    if (!*is_allowed || is_counted) {
        return STATUS_DONE;
    }
    VEC_PUSH(arena, book->answers, answer);
    return file_replace(path, schema_write(arena, &book_schema, book), FILE_SECRET, diags);
}
