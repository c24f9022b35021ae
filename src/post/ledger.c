#include "ledger.h"

#include "host/config.h"
#include "records.h"

#define LEDGER_FILE POST_FOLDER "/ledger.yaml"

static const Field account_fields[] = {
    {"id", FIELD_TEXT, offsetof(Account, id), "The player", FIELD_REQUIRED},
    {"period", FIELD_TEXT, offsetof(Account, period), "The turn and day of the counts"},
    {"answers", FIELD_INT, offsetof(Account, answers), "Mails answered"},
    {"refusals", FIELD_INT, offsetof(Account, refusals), "Unproven mails answered"},
    {"bounced_turn", FIELD_INT, offsetof(Account, bounced_turn), "When a bounce was last told"},
    {"advised_turn", FIELD_INT, offsetof(Account, advised_turn), "When he last got advice"},
    {"advised_by", FIELD_TEXT, offsetof(Account, advised_by), "The mail that asked for it"},
    {"passed_day", FIELD_INT, offsetof(Account, passed_day), "The day of the next list"},
    {"passed", FIELD_TEXT, offsetof(Account, passed), "Mails passed to the moderator", FIELD_LIST},
    {"idle_turn", FIELD_INT, offsetof(Account, idle_turn), "The turn of the next count"},
    {"idle_answers", FIELD_INT, offsetof(Account, idle_answers), "Mails that asked for nothing"},
    {"last_mail", FIELD_TEXT, offsetof(Account, last_mail), "A digest of his last mail's words"},
    {"repeats", FIELD_INT, offsetof(Account, repeats), "How often they have come again"},
    {NULL},
};

static const Schema account_schema = {"account", sizeof(Account), account_fields, LAYOUT_LINE};

static const Field ledger_fields[] = {
    {"serial", FIELD_INT, offsetof(Ledger, serial), "Puts letters in order"},
    {"answered_undo", FIELD_INT, offsetof(Ledger, answered_undo),
     "The last undo that orders followed"},
    {"round", FIELD_TEXT, offsetof(Ledger, round), "The turn and deadline of what follows"},
    {"reminded", FIELD_BOOL, offsetof(Ledger, reminded), "Whether reminders have gone out"},
    {"ready", FIELD_TEXT, offsetof(Ledger, ready), "Since when all orders have been in"},
    {"orders_stamp", FIELD_TEXT, offsetof(Ledger, orders_stamp), "The order files as last seen"},
    {"restored", FIELD_TEXT, offsetof(Ledger, restored), "Older mail was dealt with elsewhere"},
    {"accounts", FIELD_RECORD, offsetof(Ledger, accounts), "Counts for each player", FIELD_LIST,
     .schema = &account_schema},
    {NULL},
};

static const Schema ledger_schema = {"ledger", sizeof(Ledger), ledger_fields, LAYOUT_BLOCK};

Ledger *ledger_load(Arena *arena, const char *folder)
{
    return post_record_load(arena, path_join(arena, folder, LEDGER_FILE), &ledger_schema);
}

Status ledger_save(Arena *arena, const char *folder, const Ledger *ledger, Diagnostics *diags)
{
    return file_put(path_join(arena, folder, LEDGER_FILE),
                    schema_write(arena, &ledger_schema, ledger), diags);
}

void ledger_enter_round(Arena *arena, Ledger *ledger, int turn, int64_t deadline)
{
    const char *round = str_format(arena, "turn %d until %lld", turn, (long long)deadline);

    if (!str_equal(ledger->round, round)) {
        ledger->round = round;
        ledger->reminded = false;
        ledger->ready = NULL;
        ledger->orders_stamp = NULL;
    }
}
