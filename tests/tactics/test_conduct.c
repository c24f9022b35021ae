// Conditions, and which step comes next.
#include "support/street.h"
#include "tactics/conduct.h"

typedef struct {
    Arena *arena;
    Figure kid;
    Senses senses;
    Conduct conduct;
} Scene;

static Scene *scene_of(Arena *arena, const char *text)
{
    const View *view = street_usual_view(arena);
    Diagnostics diags = {.arena = arena};
    const Orders *orders = orders_read(arena, view, test_source(arena, text), &diags);
    expect_errors(&diags, 0);

    Scene *scene = NEW(arena, Scene);
    scene->arena = arena;
    scene->kid = *view_figure(view, "kid");
    scene->senses = view_senses(arena, view, &scene->kid);
    scene->conduct.plan = orders->figures.items[0].plan;
    FOR_EACH (const Reaction, reaction, orders->figures.items[0].reactions) {
        VEC_PUSH(arena, scene->conduct.reactions, (LiveReaction){*reaction});
    }
    return scene;
}

static Choice next_choice(Scene *scene)
{
    Choice choice = conduct_next_reaction(&scene->conduct, &scene->senses);
    return choice.source != CHOICE_NONE ? choice
                                        : conduct_next_planned(&scene->conduct, &scene->senses);
}

// The verbs of his next activations, with a dash for an idle one. His pistol is kept count of.
static const char *play(Scene *scene, int activations)
{
    TextList verbs = {0};
    Weapon *pistol = &scene->kid.weapons.items[0];
    for (int i = 0; i < activations; i++) {
        Choice choice = next_choice(scene);
        const char *idle = choice.source == CHOICE_AUTO ? "auto" : "-";
        VEC_PUSH(scene->arena, verbs, choice.step != NULL ? choice.step->verb->spellings[0] : idle);
        if (choice.step != NULL && choice.step->verb->action == ACTION_SHOOT) {
            pistol->rounds = max_int(pistol->rounds - max_int(choice.step->numbers[0], 1), 0);
        } else if (choice.step != NULL && choice.step->verb->action == ACTION_RELOAD) {
            pistol->rounds = 6;
        }
        conduct_finish(&scene->conduct, choice, STEP_DONE);
    }
    return str_join(scene->arena, &verbs, " ", " ");
}

static void conditions_read_what_the_side_knows(void **state)
{
    static const struct {
        const char *condition;
        bool holds;
    } cases[] = {
        {"sees pete", true},
        {"not sees enemy", false},
        {"pete sees me", true},
        {"pete within 8", true},
        {"pete within 7.99", false},
        {"enemy within 7", false}, // the dead Moe is
        {"enemy within 8 of saloon", true},
        {"enemy at saloon", false}, // the hidden Snake is
        {"gold within 2 of blue", true},
        {"at 4,8.5", true},
        {"blue has gold", false},
        {"pete armed", true},
        {"red armed", false},
        {"moe out", true},
        {"pete out", false},
        {"red wounded", true},
        {"wounded", false},
        {"loaded and blue empty", true},
        {"loaded and empty", false},
        {"pete loaded", false},
        {"under fire", false},
        {"pete in range", true},
        {"red in range", false},
        {"enemy in range", true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Scene *scene =
            scene_of(*state, str_format(*state, "kid when %s: hold", cases[i].condition));
        const Reaction *reaction = &scene->conduct.reactions.items[0].reaction;
        if (conditions_hold(&scene->senses, &reaction->conditions) != cases[i].holds) {
            fail_msg("\"%s\" is misjudged", cases[i].condition);
        }
    }
}

static void steps_come_in_their_turn(void **state)
{
    static const struct {
        const char *orders;
        const char *played;
    } cases[] = {
        {"kid: aim / shoot", "aim shoot - - - -"},
        {"kid: aim / shoot / repeat", "aim shoot aim shoot aim shoot"},
        {"kid: shoot 2 until empty / reload", "shoot shoot shoot reload - -"},
        {"kid: shoot 3 / aim / repeat until empty / hold", "shoot aim shoot aim hold -"},
        {"kid: hold until sees pete / aim", "aim - - - - -"},
        {"kid: aim / auto", "aim auto auto auto auto auto"},
        {"kid: shoot 6 / aim / hold\nkid when empty: reload", "shoot reload aim hold - -"},
        {"kid: hold\nkid when sees pete: shoot 3", "shoot shoot hold - - -"},
        {"kid: hold\nkid once when sees pete: aim / shoot", "aim shoot hold - - -"},
        {"kid when loaded: shoot 6 / hold / reload", "shoot hold reload shoot hold reload"},
        {"kid when empty: reload\nkid when sees pete: shoot 3",
         "shoot shoot reload shoot shoot reload"},
        {"kid once when sees pete: panic / reload / aim", "aim - - - - -"},

        // Every step is skipped, for ever.
        {"kid: hold until loaded / repeat", "- - - - - -"},
        {"kid when loaded: hold until loaded / repeat", "- - - - - -"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(play(scene_of(*state, cases[i].orders), 6), cases[i].played);
    }
}

static void a_step_under_way_is_taken_up_again_and_a_failed_one_is_not(void **state)
{
    Scene *scene = scene_of(*state, "kid: go to saloon / shoot until empty / hold");
    conduct_finish(&scene->conduct, next_choice(scene), STEP_UNDERWAY);
    assert_string_equal(play(scene, 1), "go to");
    conduct_finish(&scene->conduct, next_choice(scene), STEP_FAILED);
    assert_string_equal(play(scene, 2), "hold -");
}

static void only_its_own_reactions_break_in(void **state)
{
    Scene *scene = scene_of(*state, "kid when loaded: aim\nkid when sees pete: panic / shoot");
    Choice choice = conduct_break_in(&scene->conduct, &scene->senses, STREET_PANIC);
    assert_int_equal(choice.reaction, 1);
    assert_string_equal(step_text(*state, choice.step), "shoot pete");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(conditions_read_what_the_side_knows),
        ARENA_TEST(steps_come_in_their_turn),
        ARENA_TEST(a_step_under_way_is_taken_up_again_and_a_failed_one_is_not),
        ARENA_TEST(only_its_own_reactions_break_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
