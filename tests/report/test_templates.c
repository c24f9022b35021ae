// The bundled templates and phrasebooks, against the data of real games in every rule system.
#include "../../src/report/story/story.h"
#include "base/bundle.h"
#include "base/files.h"
#include "support/messages.h"
#include "support/table.h"

enum {
    TURNS = 3,
    LEAST_PHRASINGS = 4,
};

static Templates *bundled_templates(Arena *arena, const RuleSystem *system)
{
    return templates_load(arena, NULL, system, &(Diagnostics){.arena = arena});
}

static void expect_no_messages(Arena *arena, const Diagnostics *diags)
{
    assert_string_equal(diag_render(arena, diags), "");
}

static void expect_shape(const Value *data, const Value *shape, const char *name)
{
    if (data->type == VALUE_LIST) {
        assert_int_equal(shape->type, VALUE_LIST);
        FOR_EACH (const Member, item, data->members) {
            expect_shape(item->value, shape->members.items[0].value, name);
        }
    }
    if (data->type != VALUE_MAP) {
        return;
    }

    FOR_EACH (const Member, member, data->members) {
        if (value_get(shape, member->key) == NULL) {
            fail_msg("templates/names.yaml lacks '%s' in %s", member->key, name);
        }
        expect_shape(member->value, value_get(shape, member->key), member->key);
    }
    FOR_EACH (const Member, member, shape->members) {
        if (value_get(data, member->key) == NULL) {
            fail_msg("the data lack '%s' in %s", member->key, name);
        }
    }
}

static void expect_words_for_every_event(Templates *templates, Arena *arena, const View *view)
{
    Teller teller = teller_new(templates, arena, view);
    TextList kinds = system_event_kinds(arena, view->setting->system);
    FOR_EACH (const SeenEvent, event, view->events) {
        assert_true(text_list_has(&kinds, event->kind));
        Beat beat = {.drama = event->drama};
        VEC_PUSH(arena, beat.events, event);
        Topic topic = beat_topic(&teller, &beat);
        if (!event_is_about_orders(event) && !event_is_private(event) &&
            event->grade != GRADE_HEARD && !teller_sentence(&teller, SECTION_EVENTS, &topic).text) {
            fail_msg("%s has no words for '%s %s'", view->setting->system->name, event->kind,
                     event->outcome ? event->outcome : "");
        }
    }
}

static void expect_every_draw_shown(const View *view, const Value *data)
{
    int draws = 0;
    FOR_EACH (const SeenEvent, event, view->events) {
        draws += event->draws.count;
    }
    FOR_EACH (const Member, chapter, value_get(data, "story")->members) {
        FOR_EACH (const Member, paragraph, value_get(chapter->value, "paragraphs")->members) {
            draws -= value_get(paragraph->value, "cards")->members.count;
        }
    }
    assert_int_equal(draws, 0);
}

static void expect_likely_orders_pass(Arena *arena, const View *view, const Value *data)
{
    FOR_EACH (const Member, figure, value_get(data, "form")->members) {
        FOR_EACH (const Member, line, value_get(figure->value, "likely")->members) {
            Diagnostics diags = {.arena = arena};
            Source source = {view->game, line->value->text};
            const Orders *orders = orders_read(arena, view, &source, &diags);
            if (diags.errors > 0) {
                fail_msg("%s", diag_render(arena, &diags));
            }
            assert_int_equal(orders->figures.count, 1);
        }
    }
}

static void examine(Templates *templates, Arena *arena, const Value *shape, View *view)
{
    Value *data = report_data(templates, arena, view);
    value_set(data, "chart", NULL);
    expect_shape(data, shape, "the report");
    expect_every_draw_shown(view, data);
    expect_likely_orders_pass(arena, view, data);

    view->voice = "plain";
    expect_words_for_every_event(templates, arena, view);
}

static void play_and_examine(Arena *arena, const RuleSystem *system, const char *scenario)
{
    Templates *templates = bundled_templates(arena, system);
    const Value *shape = templates_shape(arena, "text/report.txt");
    Table table = table_open(arena, scenario, "reports");

    for (uint32_t turn = 0; turn < TURNS && table.game->result == NULL; turn++) {
        TextList orders = table_random_orders(&table, turn);
        table_play(&table, &orders);
        FOR_EACH (const Player, player, table.game->players) {
            examine(templates, arena, shape,
                    referee_view(table.referee, arena, player->id, &table.played));
        }
    }
}

static void real_games_fit_the_names_and_have_words(void **state)
{
    for (SystemList system = rule_systems(); *system != NULL; system++) {
        TextList scenarios = table_scenarios(*state, *system);
        for (int i = 0; i < scenarios.count; i++) {
            play_and_examine(*state, *system, scenarios.items[i]);
        }
    }
}

static void expect_documented(Arena *arena, const char *manual, const Value *shape)
{
    FOR_EACH (const Member, member, shape->members) {
        const char *name = member->value->type == VALUE_TEXT ? member->value->text : member->key;
        if (name != NULL && strstr(manual, str_format(arena, "`%s`", name)) == NULL) {
            fail_msg("docs/templates.md does not mention `%s`", name);
        }
        if (member->value->type == VALUE_LIST || member->value->type == VALUE_MAP) {
            expect_documented(arena, manual, member->value);
        }
    }
}

static void the_manual_has_every_name(void **state)
{
    const Source *manual = NULL;
    Diagnostics diags = {.arena = *state};

    assert_int_equal(file_read_text(*state, "docs/templates.md", 1 << 20, &manual, &diags), 0);
    for (const char *const *name = WORDS("text/", "text/reading.txt"); *name; name++) {
        expect_documented(*state, manual->text, templates_shape(*state, *name));
    }
    FOR_EACH (const Member, section, templates_shape(*state, "phrases/")->members) {
        expect_documented(*state, manual->text, section->value);
    }
}

static void the_bundled_files_pass_their_own_check(void **state)
{
    TextList books = bundle_list(*state, "templates/phrases/");
    Diagnostics diags = {.arena = *state};

    for (SystemList system = rule_systems(); *system != NULL; system++) {
        Templates *templates = bundled_templates(*state, *system);
        for (int i = 0; i < books.count; i++) {
            const char *name = books.items[i] + strlen("templates/");
            phrasebook_check(templates, templates_file(templates, name), &diags);
        }
    }
    Templates *templates = bundled_templates(*state, rule_systems()[0]);
    for (const char *const *name = WORDS("text/report.txt", "text/form.txt", "text/reading.txt");
         *name != NULL; name++) {
        templates_check(templates, *name, &diags);
    }
    expect_no_messages(*state, &diags);
}

// Even the rarest, which no game in these tests may come to.
static void every_kind_of_event_has_a_plain_key(void **state)
{
    for (SystemList system = rule_systems(); *system; system++) {
        View view = {.viewer = "ann", .game = "any", .voice = "plain"};
        Teller teller = teller_new(bundled_templates(*state, *system), *state, &view);
        TextList kinds = system_event_kinds(*state, *system);
        FOR_EACH (const char *const, kind, kinds) {
            bool has_key = false;
            FOR_EACH (Phrasebook *const, book, teller.books) {
                has_key |= phrasebook_first(*book, SECTION_EVENTS, *kind) ||
                           phrasebook_first(*book, SECTION_LOG, *kind);
            }
            if (!has_key) {
                fail_msg("%s has no words for '%s'", (*system)->name, *kind);
            }
        }
    }
}

static Phrasebook *common_book(Templates *templates, const char *voice)
{
    const char *name = str_format(templates->arena, "phrases/%s/common.yaml", voice);
    return phrasebook_open(templates, templates_file(templates, name));
}

static Entry *event_entry(Phrasebook *book, const char *key)
{
    FOR_EACH (Entry *const, each, book->entries[SECTION_EVENTS]) {
        Entry *entry = *each;
        if (str_equal(entry->key, key)) {
            return entry;
        }
    }
    fail_msg("%s has no '%s'", book->source->name, key);
    return NULL;
}

// Otherwise a plain sentence would outweigh the dime novel's, and stand out in its story.
static void the_default_voice_has_every_plain_key(void **state)
{
    Templates *templates = bundled_templates(*state, rule_systems()[0]);
    Phrasebook *plain = common_book(templates, "plain");

    FOR_EACH (Entry *const, each, plain->entries[SECTION_EVENTS]) {
        const Entry *entry = *each;
        if (!str_equal(entry->kind, "other")) {
            event_entry(common_book(templates, "dime-novel"), entry->key);
        }
    }
}

static void common_events_have_four_phrasings_in_both_voices(void **state)
{
    Templates *templates = bundled_templates(*state, rule_systems()[0]);
    const char *const *keys =
        WORDS("move", "move repeated", "move ride", "shot hit", "shot miss", "shot cover",
              "shot heard", "wound light", "wound severe", "wound killed", "aim", "reload", "duck",
              "look", "draw", "spot");

    for (; *keys != NULL; keys++) {
        for (const char *const *voice = WORDS("dime-novel", "plain"); *voice != NULL; voice++) {
            if (entry_count(event_entry(common_book(templates, *voice), *keys)) < LEAST_PHRASINGS) {
                fail_msg("'%s' has too few %s phrasings", *keys, *voice);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(real_games_fit_the_names_and_have_words),
        ARENA_TEST(the_manual_has_every_name),
        ARENA_TEST(the_bundled_files_pass_their_own_check),
        ARENA_TEST(every_kind_of_event_has_a_plain_key),
        ARENA_TEST(the_default_voice_has_every_plain_key),
        ARENA_TEST(common_events_have_four_phrasings_in_both_voices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
