#include "mail/incoming.h"

#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "mime.h"

// GMime builds an object for every part and header before we can count them. These bounds are
// far above any message within the limits, and keep that work small.
enum {
    LONGEST_HEAD = 128 * 1024,
    MOST_BOUNDARY_LINES = 20 * LIMIT_MAIL_PARTS,
    MOST_HEADER_LINES = 250000,
    MOST_PARENTS = 50,
    MOST_LOCAL_HOPS = 6, // between a fetcher and the Maildir, with a filter or two
};

// As fetchmail, getmail and their kin write it.
static const char fetched[] = "\\bwith (POP|IMAP)|\\((fetchmail|getmail|fdm|mpop)";

static size_t line_length(Bytes bytes, size_t start)
{
    const char *end = memchr(bytes.data + start, '\n', bytes.size - start);

    return end ? (size_t)(end - bytes.data) - start + 1 : bytes.size - start;
}

// A mail server's pipe puts an mbox "From " line first, and an editor may put a byte order mark.
static Bytes without_preamble(Bytes bytes)
{
    size_t start = str_starts(bytes.data, "\xEF\xBB\xBF") ? 3 : 0;

    if (str_starts(bytes.data + start, "From ")) {
        start += line_length(bytes, start);
    }
    return (Bytes){bytes.data + start, bytes.size - start};
}

static size_t head_size(Bytes bytes)
{
    size_t size = 0;

    while (size < bytes.size && bytes.data[size] != '\n' &&
           !str_starts(bytes.data + size, "\r\n")) {
        size += line_length(bytes, size);
    }
    return size;
}

static Bytes head_of(Bytes bytes)
{
    size_t size = head_size(bytes);
    return (Bytes){bytes.data, MIN(size, LONGEST_HEAD)};
}

static const char *find_excess(Arena *arena, Bytes bytes)
{
    if (head_size(bytes) > LONGEST_HEAD) {
        return str_format(arena, "its headers are over the limit of %d KiB", LONGEST_HEAD / 1024);
    }

    int boundaries = 0;
    int headers = 0;
    for (size_t start = 0; start < bytes.size; start += line_length(bytes, start)) {
        boundaries += str_starts(bytes.data + start, "--");
        headers += memchr(bytes.data + start, ':', line_length(bytes, start)) != NULL;
    }

    if (boundaries > MOST_BOUNDARY_LINES) {
        return str_format(arena, "it is over the limit of %d parts", LIMIT_MAIL_PARTS);
    }
    if (headers > MOST_HEADER_LINES) {
        return str_format(arena, "it is over the limit of %d header and order lines",
                          MOST_HEADER_LINES);
    }
    return NULL;
}

static int64_t unix_time(const char *date)
{
    GDateTime *time = date ? g_mime_utils_header_decode_date(date) : NULL;
    if (!time) {
        return 0;
    }

    int64_t seconds = g_date_time_to_unix(time);
    g_date_time_unref(time);
    return seconds;
}

// The topmost Received header is that of the mailbox's server, unless a fetcher has added its own,
// and perhaps handed the mail to a server on this machine, which added more.
static int64_t received_time(Arena *arena, GMimeMessage *message)
{
    GMimeHeaderList *headers = g_mime_object_get_header_list(GMIME_OBJECT(message));
    const char *date = NULL;

    for (int i = 0, hops = 0; i < g_mime_header_list_get_count(headers); i++) {
        GMimeHeader *header = g_mime_header_list_get_header_at(headers, i);
        const char *trace = g_mime_header_get_value(header);
        if (g_ascii_strcasecmp(g_mime_header_get_name(header), "Received") != 0 || !trace) {
            continue;
        }
        if (hops++ < MOST_LOCAL_HOPS && mime_matches(arena, fetched, text_repair(arena, trace))) {
            date = NULL;
        } else if (!date) {
            date = strrchr(trace, ';');
        }
    }
    return date ? unix_time(date + 1) : 0;
}

static void read_headers(Arena *arena, GMimeMessage *message, Incoming *incoming)
{
    GMimeObject *object = GMIME_OBJECT(message);
    const char *from = mime_address(arena, g_mime_message_get_from(message));
    const char *subject = mime_header(arena, object, "Subject");
    const char *date = mime_header(arena, object, "Date");

    InternetAddressMailbox *sender = mime_mailbox(g_mime_message_get_from(message));
    const char *name = sender ? internet_address_get_name(INTERNET_ADDRESS(sender)) : NULL;

    incoming->from = from ? from : "";
    incoming->name = name ? text_one_line(arena, name) : NULL;
    incoming->subject = subject ? subject : "";
    incoming->date = date ? date : "";
    incoming->dated = unix_time(date);
    incoming->received = received_time(arena, message);

    TextList ids = mime_ids(arena, object, "Message-ID");
    incoming->id = ids.count > 0 && *ids.items[0] ? ids.items[0] : NULL;

    TextList references = mime_ids(arena, object, "References");
    incoming->parents = mime_ids(arena, object, "In-Reply-To");
    for (int i = references.count - 1; i >= 0; i--) {
        VEC_PUSH(arena, incoming->parents, references.items[i]);
    }
    incoming->parents.count = min_int(incoming->parents.count, MOST_PARENTS);
}

static const Incoming blank = {.from = "", .subject = "", .date = "", .body = ""};

const Incoming *incoming_read(Arena *arena, Bytes bytes)
{
    Incoming *incoming = arena_copy(arena, &blank, 1, sizeof blank);

    if (bytes.size > LIMIT_MAIL) {
        incoming->problem =
            str_format(arena, "it is over the limit of %d MiB", LIMIT_MAIL / MEBIBYTE);
    } else {
        incoming->problem = find_excess(arena, bytes);
    }

    bytes = without_preamble(bytes);
    if (incoming->problem) {
        bytes = head_of(bytes);
    }

    GMimeMessage *message = mime_parse(arena, bytes);
    if (!message) {
        incoming->problem = incoming->problem ? incoming->problem : "it is not a mail message";
        return incoming;
    }

    read_headers(arena, message, incoming);
    if (!incoming->problem) {
        body_read(arena, message, incoming);
    }
    size_t head = head_size(bytes);
    author_read(arena, message, (Bytes){bytes.data + head, bytes.size - head}, incoming);
    return incoming;
}

const Incoming *incoming_read_headers(Arena *arena, Bytes bytes)
{
    GMimeMessage *message = mime_parse(arena, head_of(without_preamble(bytes)));
    Incoming *incoming = arena_copy(arena, &blank, 1, sizeof blank);
    if (message) {
        read_headers(arena, message, incoming);
        author_read(arena, message, bytes_of(""), incoming);
    }
    return incoming;
}
