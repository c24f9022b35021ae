// Reading and writing by a field table.
#include <string.h>

#include "base/index.h"
#include "schema/schema.h"
#include "support/messages.h"

typedef struct {
    Origin origin;
    const char *kind;
    int rounds;
} Gun;

typedef struct {
    Origin origin;
    const char *id;
    const char *name;
    bool brave;
    int age;
    Length height;
    int mood;
    unsigned habits;
    Point at;
    Rect camp;
    int dice[2];
    TextList sayings;
    VEC(Gun) guns;
    Gun spare;
    Gun *hidden;
} Rider;

static const Field gun_fields[] = {
    {"kind", FIELD_TEXT, offsetof(Gun, kind), "what it is", FIELD_REQUIRED},
    {"rounds", FIELD_INT, offsetof(Gun, rounds), .max = 9, .fallback = 6},
    {0},
};
static const Schema gun_schema = {"gun", sizeof(Gun), gun_fields, LAYOUT_LINE, "kind"};

static const Field rider_fields[] = {
    {"id", FIELD_ID, offsetof(Rider, id), .flags = FIELD_REQUIRED},
    {"name", FIELD_TEXT, offsetof(Rider, name)},
    {"brave", FIELD_BOOL, offsetof(Rider, brave), .fallback = true},
    {"age", FIELD_INT, offsetof(Rider, age), .min = 1, .max = 99},
    {"height", FIELD_LENGTH, offsetof(Rider, height)},
    {"mood", FIELD_CHOICE, offsetof(Rider, mood), .words = WORDS("calm", "dead-calm", "wild")},
    {"habits", FIELD_FLAGS, offsetof(Rider, habits), .words = WORDS("spits", "cheats")},
    {"at", FIELD_POINT, offsetof(Rider, at)},
    {"camp", FIELD_RECT, offsetof(Rider, camp)},
    {"dice", FIELD_INT, offsetof(Rider, dice), .count = 2},
    {"sayings", FIELD_TEXT, offsetof(Rider, sayings), .flags = FIELD_LIST},
    {"guns", FIELD_RECORD, offsetof(Rider, guns), NULL, FIELD_LIST, .max = 3,
     .schema = &gun_schema},
    {"spare", FIELD_RECORD, offsetof(Rider, spare), .schema = &gun_schema},
    {"hidden", FIELD_OPTIONAL, offsetof(Rider, hidden), .schema = &gun_schema},
    {0},
};
static const Schema rider_schema = {"rider", sizeof(Rider), rider_fields};

static const char *const full_rider = "id: kid\n"
                                      "name: 'NO'\n"
                                      "brave: false\n"
                                      "age: 10\n"
                                      "height: 5.75\n"
                                      "mood: dead-calm\n"
                                      "habits: [cheats]\n"
                                      "at: [-0.5, 2]\n"
                                      "camp: [1, 2, 3, 4]\n"
                                      "dice: [3, 4]\n"
                                      "sayings: ['on', '010', howdy]\n"
                                      "guns:\n"
                                      "- {kind: rifle}\n"
                                      "- {kind: pistol, rounds: 0}\n"
                                      "hidden: {kind: derringer}\n";

static Rider read_rider(const char *text, Diagnostics *diags)
{
    Rider rider = {0};
    schema_init(&rider_schema, &rider);
    const Node *root = node_parse(diags->arena, test_source(diags->arena, text), diags);
    schema_read(diags->arena, &rider_schema, root, &rider, diags);
    return rider;
}

static Rider clean_rider(Arena *arena, const char *text)
{
    Diagnostics diags = {.arena = arena};
    Rider rider = read_rider(text, &diags);
    expect_errors(&diags, 0);
    return rider;
}

static const char *rewritten(Arena *arena, const char *text)
{
    Rider rider = clean_rider(arena, text);
    return schema_write(arena, &rider_schema, &rider).data;
}

static void loose_spelling_is_written_plainly(void **state)
{
    const char *loose = "{ID: kid, Name: NO, brave: No, age: 010, height: 5.750, mood: Dead Calm,"
                        " habits: CHEATS, at: [-.5, 2.0], camp: [1,2,3,4], dice: [3, '4'], spare:"
                        " ~, sayings: [on, 010, howdy], guns: [rifle, {rounds: 0, kind: pistol}],"
                        " hidden: derringer}";
    assert_string_equal(rewritten(*state, loose), full_rider);
    assert_string_equal(rewritten(*state, "id: kid\nbrave: true\nguns: []"), "id: kid\n");
}

static void json_gives_the_same_record(void **state)
{
    Rider rider = clean_rider(*state, full_rider);
    rider.spare.kind = "knife";
    Buffer json = {.arena = *state};
    json_write(&json, schema_to_value(*state, &rider_schema, &rider), JSON_INDENTED);
    assert_string_equal(rewritten(*state, buffer_text(&json)),
                        schema_write(*state, &rider_schema, &rider).data);
}

static void every_mistake_is_reported(void **state)
{
    Diagnostics diags = {.arena = *state};
    Rider rider = read_rider("id: The Kid\n"
                             "nmae: x\n"
                             "age: 6x\n"
                             "height: 5,75\n"
                             "mood: wlid\n"
                             "habits: [“spits”]\n"
                             "at: [1,5, 2]\n"
                             "camp: [0, 0, -1, 1]\n"
                             "dice: [1]\n"
                             "sayings: howdy\n"
                             "guns: [{rounds: 10}, [], {kind: a, rounds: 1,5}]\n"
                             "brave: maybe\n"
                             "Age: 3\n",
                             &diags);

    expect_message(&diags, 1, 5, "write 'the-kid'");
    expect_message(&diags, 2, 1, "did you mean 'name'?");
    expect_message(&diags, 3, 6, "whole number, not '6x'");
    expect_message(&diags, 4, 9, "decimal comma");
    expect_message(&diags, 5, 7, "did you mean 'wild'?");
    expect_message(&diags, 6, 10, "curly quotes");
    expect_message(&diags, 7, 5, "decimal comma");
    expect_message(&diags, 8, 14, "from 0");
    expect_message(&diags, 9, 7, "exactly 2");
    expect_message(&diags, 10, 10, "needs a list");
    expect_message(&diags, 11, 8, "has no 'kind'");
    expect_message(&diags, 11, 17, "from 0 to 9");
    expect_message(&diags, 11, 22, "not a list");
    expect_message(&diags, 11, 46, "decimal comma");
    expect_message(&diags, 12, 8, "true or false");
    expect_message(&diags, 13, 1, "duplicate key 'age'");
    expect_errors(&diags, 16);
    assert_int_equal(rider.guns.items[0].rounds, 6);
}

static void a_misspelt_key_is_not_also_missing(void **state)
{
    Diagnostics diags = {.arena = *state};
    read_rider("id: kid\nspare: {knid: knife}\nguns: [a, b, c, d]", &diags);
    expect_message(&diags, 2, 9, "did you mean 'kind'?");
    expect_message(&diags, 3, 7, "the limit is 3");
    expect_errors(&diags, 2);
}

static void notes_are_kept(void **state)
{
    const char *text = "id: kid\n"
                       "spare: {kind: knife, notes: rusty}\n"
                       "notes:\n"
                       "  code: 010\n"
                       "  text: '010'\n"
                       "  story: |\n"
                       "    One line.\n"
                       "    Another.\n"
                       "  debts:\n"
                       "  - ann\n";
    assert_string_equal(rewritten(*state, text), text);
}

static void expect_same_tree(Arena *arena, Written written)
{
    Diagnostics diags = {.arena = arena};
    const Node *parsed = node_parse(arena, test_source(arena, written.text.data), &diags);
    assert_string_equal(json_line(arena, node_to_value(arena, written.tree)),
                        json_line(arena, node_to_value(arena, parsed)));
}

static void the_written_tree_is_what_parsing_gives(void **state)
{
    Rider rider = clean_rider(*state, full_rider);
    expect_same_tree(*state, schema_write_both(*state, &rider_schema, &rider, *state));
}

static void any_text_comes_back(void **state)
{
    static const char *const pieces[] = {
        " ",  "\n", "\t", "\r",   "'",    "\"",     "\\",         ": ",          " #",     "- ",
        ",",  "[",  "}",  "&",    "*",    "!",      "|",          ">",           "%",      "?",
        "~",  "a",  "0",  "é",    "---",  "...",    "null",       "\xc2\x85",    "\u2028", "\ufeff",
        "<<", ":",  "@",  "\x7f", "\x1b", "\u00a0", "\U0001F920", "\xef\xbf\xbf"};

    for (uint32_t seed = 0; seed < 3000; seed++) {
        ArenaMark start = arena_mark(*state);
        Buffer made = {.arena = *state};
        for (uint32_t i = 0; i < seed % 6; i++) {
            buffer_add(&made, pieces[hash_mix(hash_mix(1, seed), i) % COUNT_OF(pieces)]);
        }

        const char *text = buffer_text(&made);
        Node notes = {.type = NODE_SCALAR, .quoted = true, .text = text};
        Rider rider = {.origin.notes = &notes, .id = "kid", .name = text, .spare.kind = text};
        VEC_PUSH(*state, rider.sayings, text);
        Written written = schema_write_both(*state, &rider_schema, &rider, *state);
        Rider back = clean_rider(*state, written.text.data);
        expect_same_tree(*state, written);

        assert_string_equal(back.name, text);
        assert_string_equal(back.spare.kind, text);
        assert_string_equal(back.sayings.items[0], text);
        assert_string_equal(back.origin.notes->text, text);
        arena_rewind(*state, start);
    }
}

static void the_json_schema_follows_the_table(void **state)
{
    const Value *schema = schema_to_json_schema(*state, &rider_schema);
    const Value *properties = value_get(schema, "properties");
    assert_string_equal(value_get(schema, "required")->members.items[0].value->text, "id");
    assert_int_equal(value_get(value_get(properties, "age"), "maximum")->number, 9900);
    assert_non_null(strstr(json_line(*state, value_get(properties, "guns")), "\"maxItems\":3"));
    assert_non_null(value_get(value_get(properties, "spare"), "anyOf"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(loose_spelling_is_written_plainly),
        ARENA_TEST(json_gives_the_same_record),
        ARENA_TEST(every_mistake_is_reported),
        ARENA_TEST(a_misspelt_key_is_not_also_missing),
        ARENA_TEST(notes_are_kept),
        ARENA_TEST(the_written_tree_is_what_parsing_gives),
        ARENA_TEST(any_text_comes_back),
        ARENA_TEST(the_json_schema_follows_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
