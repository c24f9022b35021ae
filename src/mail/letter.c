#include "mail/letter.h"

#include <string.h>

#include "base/text.h"
#include "mime.h"

#define NOTE_HEADER "X-Sixgun-Queued"

enum {
    LONGEST_PLAIN_LINE = 900,
    LONGEST_ID = 250,
    LONGEST_NAME = 120,
    LONGEST_SUBJECT = 200,
};

// Whether it would pass unchanged through any mail server, and any sendmail command.
static bool is_plain(Bytes bytes)
{
    size_t column = 0;

    for (size_t i = 0; i < bytes.size; i++) {
        const char *rest = bytes.data + i;
        if (column == 0 &&
            (*rest == '.' || str_starts(rest, "From ") || str_starts(rest, "--=_"))) {
            return false;
        }
        column = *rest == '\n' ? 0 : column + 1;
        if (column > LONGEST_PLAIN_LINE || (!g_ascii_isprint(*rest) && *rest != '\n')) {
            return false;
        }
    }
    return true;
}

// Quoted-printable leaves a lone dot as it is, and may make one by breaking a long line.
static bool encodes_to_lone_dot(Bytes bytes)
{
    GMimeEncoding state;
    g_mime_encoding_init_encode(&state, GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);

    char *encoded = g_malloc0(g_mime_encoding_outlen(&state, bytes.size) + 1);
    g_mime_encoding_flush(&state, bytes.data, bytes.size, encoded);

    bool found = str_starts(encoded, ".\n") || strstr(encoded, "\n.\n");
    g_free(encoded);
    return found;
}

// A lone dot ends the message for a sendmail without -i.
static GMimeContentEncoding text_encoding(Bytes bytes)
{
    if (is_plain(bytes)) {
        return GMIME_CONTENT_ENCODING_7BIT;
    }
    return encodes_to_lone_dot(bytes) ? GMIME_CONTENT_ENCODING_BASE64
                                      : GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE;
}

static GMimeObject *new_part(Arena *arena, const char *type, Bytes bytes,
                             GMimeContentEncoding encoding)
{
    TextList halves = str_split(arena, type, '/');
    GMimePart *part = mime_keep(arena, g_mime_part_new_with_type(halves.items[0], halves.items[1]));
    GMimeStream *stream =
        mime_keep(arena, g_mime_stream_mem_new_with_buffer(bytes.data, bytes.size));

    g_mime_part_set_content(part, mime_keep(arena, g_mime_data_wrapper_new_with_stream(
                                                       stream, GMIME_CONTENT_ENCODING_DEFAULT)));
    g_mime_part_set_content_encoding(part, encoding);
    if (str_starts(type, "text/")) {
        g_mime_object_set_content_type_parameter(GMIME_OBJECT(part), "charset", "utf-8");
    }
    return GMIME_OBJECT(part);
}

static GMimeObject *new_text(Arena *arena, const char *type, const char *text)
{
    Bytes bytes = bytes_of(str_ends(text, "\n") ? text : str_format(arena, "%s\n", text));

    return new_part(arena, type, bytes, text_encoding(bytes));
}

// No encoded part can hold "=_", and is_plain keeps it out of the others, so the boundary need
// not be random.
static GMimeObject *new_multipart(Arena *arena, const char *subtype, GMimeObject *first)
{
    GMimeMultipart *multipart = mime_keep(arena, g_mime_multipart_new_with_subtype(subtype));

    g_mime_multipart_set_boundary(multipart, str_format(arena, "=_sixgun_%s", subtype));
    g_mime_multipart_add(multipart, first);
    return GMIME_OBJECT(multipart);
}

// `body` itself if the letter has no enclosure of that kind.
static GMimeObject *enclose(Arena *arena, const Letter *letter, GMimeObject *body, bool pictures)
{
    GMimeObject *whole = body;

    FOR_EACH (const Enclosure, enclosure, letter->enclosures) {
        if ((enclosure->content_id != NULL) != pictures) {
            continue;
        }
        if (whole == body) {
            whole = new_multipart(arena, pictures ? "related" : "mixed", body);
        }

        GMimeObject *part =
            new_part(arena, enclosure->type, enclosure->content, GMIME_CONTENT_ENCODING_BASE64);
        g_mime_object_set_disposition(part, pictures ? "inline" : "attachment");
        g_mime_part_set_filename(GMIME_PART(part), enclosure->name);
        if (pictures) {
            g_mime_object_set_content_id(part, enclosure->content_id);
            g_mime_object_set_content_type_parameter(whole, "type", "text/html");
        }
        g_mime_multipart_add(GMIME_MULTIPART(whole), part);
    }
    return whole;
}

static GMimeObject *new_body(Arena *arena, const Letter *letter)
{
    GMimeObject *body = new_text(arena, "text/plain", letter->text);

    if (letter->html) {
        GMimeObject *html =
            enclose(arena, letter, new_text(arena, "text/html", letter->html), true);
        body = new_multipart(arena, "alternative", body);
        g_mime_multipart_add(GMIME_MULTIPART(body), html);
    }
    return enclose(arena, letter, body, false);
}

// One line of at most so many characters. "=?" is broken up, or a reader would decode it.
static const char *header_text(Arena *arena, const char *text, int most)
{
    text = text_one_line(arena, text ? text : "");
    const char *end = g_utf8_offset_to_pointer(text, MIN(g_utf8_strlen(text, -1), most));
    return str_replace(arena, str_slice(arena, text, (size_t)(end - text)), "=?", "= ?");
}

static void add_mailbox(Arena *arena, InternetAddressList *list, const char *name,
                        const char *address)
{
    InternetAddress *mailbox =
        mime_keep(arena, internet_address_mailbox_new(header_text(arena, name, LONGEST_NAME),
                                                      text_one_line(arena, address)));

    internet_address_set_charset(mailbox, "utf-8");
    internet_address_list_add(list, mailbox);
}

static bool is_sound_id(const char *id)
{
    for (const char *next = id; *next; next++) {
        if (!g_ascii_isgraph(*next) || strchr("<>", *next)) {
            return false;
        }
    }
    return *id && strlen(id) <= LONGEST_ID;
}

// GMime would put a long id on a line of its own, where some mail programs do not look for it.
static void set_id_header(Arena *arena, GMimeObject *object, const char *name, const char *id)
{
    g_mime_object_set_header(object, name, str_format(arena, "<%s>", id), NULL);
    g_mime_header_set_raw_value(
        g_mime_header_list_get_header(g_mime_object_get_header_list(object), name),
        str_format(arena, " <%s>\n", id));
}

static void set_thread(Arena *arena, GMimeObject *object, const Letter *letter)
{
    TextList ids = {0};
    const char *parent = NULL;

    FOR_EACH (const char *const, id, letter->references) {
        if (is_sound_id(*id)) {
            VEC_PUSH(arena, ids, str_format(arena, "<%s>", *id));
            parent = *id;
        }
    }
    if (ids.count > 0) {
        set_id_header(arena, object, "In-Reply-To", parent);
        g_mime_object_set_header(object, "References", str_join(arena, &ids, " ", " "), NULL);
    }
}

Bytes letter_compose(Arena *arena, const Letter *letter)
{
    g_mime_init();

    GMimeMessage *message = mime_keep(arena, g_mime_message_new(FALSE));
    GMimeObject *object = GMIME_OBJECT(message);
    if (letter->from) {
        add_mailbox(arena, g_mime_message_get_from(message), letter->from_name, letter->from);
    }
    add_mailbox(arena, g_mime_message_get_to(message), letter->to_name, letter->to);
    g_mime_message_set_subject(message, header_text(arena, letter->subject, LONGEST_SUBJECT),
                               "utf-8");

    GDateTime *date = letter->date ? g_date_time_new_from_unix_utc(letter->date) : NULL;
    if (date) {
        g_mime_message_set_date(message, date);
        g_date_time_unref(date);
    }

    set_id_header(arena, object, "Message-ID", letter->id);
    set_thread(arena, object, letter);
    g_mime_object_set_header(object, "Auto-Submitted",
                             letter->is_answer ? "auto-replied" : "auto-generated", NULL);
    g_mime_object_set_header(object, "X-Auto-Response-Suppress", "OOF, AutoReply", NULL);
    g_mime_object_set_header(object, OWN_MAIL_HEADER, "referee", NULL);
    if (letter->note) {
        g_mime_object_set_header(object, NOTE_HEADER, letter->note, NULL);
    }
    g_mime_message_set_mime_part(message, new_body(arena, letter));

    char *text = g_mime_object_to_string(object, NULL);
    Bytes bytes = bytes_of(str_copy(arena, text));
    g_free(text);
    return bytes;
}

bool letter_parse(Arena *arena, Bytes bytes, Letter *letter)
{
    GMimeMessage *message = mime_parse(arena, bytes);
    GMimeObject *body = message ? g_mime_message_get_mime_part(message) : NULL;
    InternetAddressMailbox *to = message ? mime_mailbox(g_mime_message_get_to(message)) : NULL;
    if (!to || !GMIME_IS_PART(body) || !g_mime_message_get_message_id(message)) {
        return false;
    }

    GMimeObject *object = GMIME_OBJECT(message);
    *letter = (Letter){
        .to = internet_address_mailbox_get_idn_addr(to),
        .to_name = internet_address_get_name(INTERNET_ADDRESS(to)),
        .id = g_mime_message_get_message_id(message),
    };
    letter->subject = mime_header(arena, object, "Subject");
    letter->references = mime_ids(arena, object, "References");
    letter->is_answer = str_equal(mime_header(arena, object, "Auto-Submitted"), "auto-replied");
    letter->note = mime_header(arena, object, NOTE_HEADER);
    letter->text = mime_content(arena, GMIME_PART(body)).data;
    return true;
}
