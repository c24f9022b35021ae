// Changing only what a player cannot know leaves every byte that he gets the same, under any
// rule system. Usage: test_hidden_facts [SYSTEM]
#include <string.h>

#include "adviser/adviser.h"
#include "report/report.h"
#include "support/each_system.h"
#include "support/table.h"

enum {
    PLAYOUTS = 16,
    TURNS = 4,
    WIDER_GAMES = 4,
};

typedef struct {
    Arena *arena;
    Templates *templates;
    const RuleSystem *system;
    int secrets_changed;
} Trial;

// His report in every format, his mail, what the check says of `orders`, and the computer's advice.
static const char *all_he_gets(Trial *trial, const Table *table, const char *viewer,
                               const char *orders, bool with_pictures)
{
    Arena *arena = trial->arena;
    Diagnostics diags = {.arena = arena};
    View *view =
        referee_view(table->referee, arena, viewer, table->played.chance ? &table->played : NULL);
    view->address = "games@example.org";

    Report report;
    report_write(trial->templates, arena, view, &report, &diags);
    const char *mail = report_mail_html(trial->templates, arena, view, &diags);
    expect_errors(&diags, 0);

    Buffer all = {.arena = arena};
    buffer_format(&all, "%s%s%s%s%s%s", report.headline, report.text.data, report.json.data,
                  report.html.data, report.svg.data, mail);
    MailImages images = with_pictures ? report_mail_images(arena, view) : (MailImages){0};
    FOR_EACH (const MailImage, image, images) {
        uint32_t hash = 0;
        for (size_t i = 0; i < image->png.size; i++) {
            hash = hash_mix(hash, (unsigned char)image->png.data[i]);
        }
        buffer_format(&all, "%s %u\n", image->name, hash);
    }

    if (view->kind == VIEWER_PLAYER) {
        const Orders *read = orders_read(arena, view, test_source(arena, orders), &diags);
        buffer_add(&all, report_reading(trial->templates, arena, view, read->reading, &diags));
        buffer_add(&all, diag_render(arena, &diags));
        buffer_add(&all, adviser_orders(arena, view, PLAYOUTS, "hidden"));
    }
    return buffer_text(&all);
}

static void alter_numbers(const Field *fields, size_t first, size_t end, void *record,
                          bool in_sight)
{
    for (const Field *field = fields; field != NULL && field->key != NULL; field++) {
        if (field->offset >= first && field->offset < end &&
            !(in_sight && field->known <= KNOWN_IN_SIGHT)) {
            *(int *)((char *)record + field->offset) ^= 1;
        }
    }
}

static void alter_figure(const RuleSystem *system, Figure *figure, const Figure *known)
{
    bool in_sight = known != NULL && !known->ghost;
    alter_numbers(system->fields.figure, offsetof(Figure, traits), FIGURE_LINK(0), figure,
                  in_sight);
    FOR_EACH (Weapon, weapon, figure->weapons) {
        weapon->rounds = weapon->rounds > 0 ? 0 : weapon->type->rounds;
        alter_numbers(system->fields.weapon, WEAPON_STAT(0), offsetof(Weapon, type), weapon,
                      in_sight);
    }
    figure->orders = (CarriedOrders){.plan = "go to 1,1"};
    figure->passing = (CarriedOrders){.plan = "auto"};
    figure->seen_moving.last ^= 1 << figure->side_index;
    figure->seen_firing.last ^= 1 << figure->side_index;
    figure->goal = NULL;
    figure->kills++;
    figure->shot_at_turn++;
    figure->shot_at_by.last = (TextList){&figure->id, 1, 1};

    if (!in_sight) {
        figure->facing = (figure->facing + 90) % 360;
        figure->ducked = !figure->ducked;
        figure->weapons.count = 0;
        figure->status = figure->status == FIGURE_ACTIVE ? FIGURE_KILLED : figure->status;
    }
    if (known == NULL) {
        figure->name = "Somebody Else";
    }
}

// Those who are out of his sight change places, too.
static void alter_secrets(Trial *trial, Game *game, const View *view)
{
    Figure *unseen = NULL;
    FOR_EACH (Figure, figure, game->figures) {
        const Figure *known = view_figure(view, figure->id);
        figure->felled_by = figure->id;
        if (view_knows_side(view, figure->side)) {
            figure->kills++; // as when his man bleeds to death out of sight
            continue;
        }
        alter_figure(trial->system, figure, known);
        trial->secrets_changed++;

        bool travels_light = figure->mount == NULL && figure->carrying.count == 0;
        if ((known == NULL || known->ghost) && travels_light && figure->status != FIGURE_FLED) {
            Spot spot = figure->spot;
            figure->spot = unseen != NULL ? unseen->spot : spot;
            (unseen != NULL ? unseen : figure)->spot = spot;
            unseen = figure;
        }
    }

    FOR_EACH (Side, side, game->sides) {
        side->briefing = view_knows_side(view, side->id) ? side->briefing : "Other orders.";
    }
    FOR_EACH (Player, player, game->players) {
        player->playing_on += !str_equal(player->id, view->viewer);
    }
    game->seed = "another seed";
}

static void expect_state_hidden(Trial *trial, const char *saved, const char *viewer,
                                const char *orders)
{
    Table real = table_open(trial->arena, saved, NULL);
    Table other = table_open(trial->arena, saved, NULL);
    alter_secrets(trial, other.game, referee_view(real.referee, trial->arena, viewer, NULL));

    Diagnostics diags = {.arena = trial->arena};
    other.referee = referee_open(other.game, &diags);
    expect_errors(&diags, 0);
    expect_same_text(viewer, all_he_gets(trial, &real, viewer, orders, false),
                     all_he_gets(trial, &other, viewer, orders, false));
}

static void between_turns(Trial *trial, const char *scenario)
{
    Table table = table_open(trial->arena, scenario, "hidden");
    for (int turn = 0; turn < TURNS && table.game->result == NULL; turn++) {
        TextList orders = table_random_orders(&table, (uint32_t)turn);
        int seat = turn % (orders.count + 1);
        bool is_player = seat < orders.count;
        expect_state_hidden(trial, table_save(&table),
                            is_player ? table.game->players.items[seat].id : "public",
                            is_player ? orders.items[seat] : "");
        table_play(&table, &orders);
    }
}

static TextList with_gang_lines(Arena *arena, TextList orders, const char *lines)
{
    TextList gang = str_split(arena, orders.items[1], '\n');
    Buffer text = {.arena = arena};
    FOR_EACH (const char *const, line, gang) {
        buffer_format(&text, "%s\n", strstr(*line, "hermit") == NULL ? *line : "");
    }
    buffer_add(&text, lines);

    VEC_DETACH(arena, orders);
    orders.items[1] = buffer_text(&text);
    return orders;
}

// The draws are the same, while the hermit is another man with other orders.
static void during_turns(Trial *trial)
{
    Arena *arena = trial->arena;
    const char *gun = trial->system->weapons[0].id;
    const char *one = str_format(arena, "name: Silas, at: [52, 32], weapons: [%s]", gun);
    const char *two =
        str_format(arena, "name: Jasper, at: [55, 35], weapons: [{kind: %s, rounds: 0}]", gun);
    Table real = table_open(arena, table_proving_ground(arena, trial->system, one), "pinned");
    Table other = table_open(arena, table_proving_ground(arena, trial->system, two), "pinned");
    const char *probe = "abe: shoot silas\namy: follow jaspar\nabe when sees hermit: hold\n";

    for (int turn = 0; turn < TURNS; turn++) {
        TextList orders = table_random_orders(&real, (uint32_t)turn);
        TextList first = with_gang_lines(arena, orders, "hermit: face north\nsay gang: Now!\n");
        TextList second = with_gang_lines(arena, orders, "hermit: face east\n");
        table_play(&real, &first);
        other.draws = table_draws(&real);
        table_play(&other, &second);
        // The end of a game reveals everything.
        if (real.game->result != NULL) {
            assert_int_not_equal(turn, 0);
            break;
        }

        const char *viewer = turn % 2 == 0 ? "ann" : "public";
        expect_same_text(viewer, all_he_gets(trial, &real, viewer, probe, turn == 0),
                         all_he_gets(trial, &other, viewer, probe, turn == 0));
    }
    assert_string_not_equal(all_he_gets(trial, &real, "bob", "", false),
                            all_he_gets(trial, &other, "bob", "", false));
}

static const char *view_text(const Table *table, const char *viewer)
{
    Arena *arena = table->arena;
    return view_write(arena, referee_view(table->referee, arena, viewer, &table->played)).data;
}

static TextList with_play_on(Arena *arena, TextList orders, int players)
{
    VEC_DETACH(arena, orders);
    for (int i = 0; i < players; i++) {
        orders.items[i] = str_format(arena, "%splay on\n", orders.items[i]);
    }
    return orders;
}

// Whether his enemy and his ally play on, and where the hermit is, change neither what his own
// figures make of their orders nor when play stops for him.
static void while_playing_on(Trial *trial, uint32_t seed)
{
    Arena *arena = trial->arena;
    const char *one = table_proving_ground(arena, trial->system, "at: [49, 29]");
    const char *two = table_proving_ground(arena, trial->system, "at: [58, 38]");
    Table real = table_open(arena, one, "pinned");
    Table other = table_open(arena, two, "pinned");

    for (uint32_t turn = 0; turn < TURNS; turn++) {
        TextList orders = table_wider_orders(&real, hash_mix(seed, turn));
        TextList first = with_play_on(arena, with_gang_lines(arena, orders, ""), 1);
        TextList second = with_play_on(arena, with_gang_lines(arena, orders, ""), orders.count);
        table_play(&real, &first);
        other.draws = table_draws(&real);
        table_play(&other, &second);
        if (real.game->result) {
            break;
        }
        expect_same_text("ann", view_text(&real, "ann"), view_text(&other, "ann"));
        expect_same_text("public", view_text(&real, "public"), view_text(&other, "public"));
    }
}

static Table table_with_ghost(const Trial *trial, const char *hermit)
{
    const char *text =
        str_format(trial->arena, "%slast_seen: [{side: law, id: hermit, at: [16, 18], turn: 1}]\n",
                   table_proving_ground(trial->arena, trial->system, hermit));
    return table_open(trial->arena, text, "ghost");
}

// Whatever is ordered against a man last seen close by, what comes of it does not say where he is.
static void against_a_ghost(Trial *trial)
{
    Arena *arena = trial->arena;
    VerbList verbs = system_verbs(arena, trial->system);
    for (int i = 0; i < verbs.count; i++) {
        if (!(verbs.items[i]->takes & TAKES_FIGURE)) {
            continue;
        }
        const char *verb = verbs.items[i]->spellings[0];
        const char *texts[] = {
            str_format(arena, "abe: %s hermit\namy: %s hermit / shoot\n", verb, verb), "", ""};
        Table real = table_with_ghost(trial, "at: [49, 29]");
        Table other = table_with_ghost(trial, "at: [58, 38], ducked: true");
        table_play(&real, &(TextList){texts, COUNT_OF(texts)});
        other.draws = table_draws(&real);
        table_play(&other, &(TextList){texts, COUNT_OF(texts)});
        expect_same_text(verb, view_text(&real, "ann"), view_text(&other, "ann"));
    }
}

// The proving ground with a stranger, a posse, an event and an aim that are the gang's secrets.
static Table table_with_plot(const Trial *trial, int variant)
{
    static const char *const plots[] = {
        "at: [52, 32]}\n"
        "  - {id: stranger, side: gang, player: bob, public: true, mounted: true,\n"
        "     arrives: {turn: 9, edge: west}}\n"
        "  - {id: deputy, side: law, player: ann, at: [2, 2], arrives: event}\n"
        "events:\n"
        "  - {when: turn 2, say: The signal!, to: gang}\n"
        "  - {when: turn 20, say: A bugle sounds., arrive: deputy}\n"
        "ends: {after_turn: 30, when: hermit at Hotel, text: He got in.}\n"
        "victory:\n"
        "  - {side: gang, kills: abe, points: 3}\n"
        "  - {side: gang, when: hermit at 52 32, for_turns: 25, public: true",
        "at: [55, 35]}\n"
        "  - {id: rider, count: 3, side: gang, player: bob, at: [16, 18], arrives: {turn: 7}}\n"
        "events:\n"
        "  - {when: hermit at Barn, say: Fire!, open: Hotel}\n"
        "ends: {after_turn: 30}\n"
        "victory:\n"
        "  - {side: gang, holds: bag, points: 1, for_turns: 1}\n"
        "  - {side: gang, when: hermit at 52 32, for_turns: 25, public: true",
    };

    // Left to the rules, Boone would show what his side is after.
    const char *text = table_proving_ground(trial->arena, trial->system, plots[variant]);
    text = str_replace(trial->arena, text, "id: boone,", "id: boone, player: bob,");
    return table_open(trial->arena, text, "plot");
}

// Whatever is to come, and whatever the gang is told or plays for, others get the same bytes.
static void before_the_plot_unfolds(Trial *trial)
{
    Table real = table_with_plot(trial, 0);
    Table other = table_with_plot(trial, 1);
    const char *probe = "abe: shoot stranger\ndeputy: hold\namy when sees rider-1: hold\n";
    const char *texts[] = {"abe: hold\n", "bart: hold\n", "cal: hold\n"};

    for (int turn = 0; turn < TURNS && !real.game->result; turn++) {
        for (const char *const *viewer = WORDS("ann", "public"); *viewer; viewer++) {
            expect_same_text(*viewer, all_he_gets(trial, &real, *viewer, probe, false),
                             all_he_gets(trial, &other, *viewer, probe, false));
        }
        assert_int_equal(strstr(all_he_gets(trial, &real, "bob", "", false), "The signal!") != NULL,
                         turn == 1);
        table_play(&real, &(TextList){texts, COUNT_OF(texts)});
        other.draws = table_draws(&real);
        table_play(&other, &(TextList){texts, COUNT_OF(texts)});
    }
    assert_true(real.game->victory.items[1].held > other.game->victory.items[1].held);
}

static Table table_in_hiding(const Trial *trial, const char *ground, const char *hermit)
{
    const char *gun = trial->system->weapons[0].id;
    const char *text =
        str_format(trial->arena,
                   "format: 1\nname: hiding\nrules: %s\n%s\n"
                   "players: [{id: ann, side: law}, {id: bob, side: gang}]\n"
                   "figures:\n"
                   "  - {id: abe, side: law, player: ann, at: [10, 20], weapons: [%s]}\n"
                   "  - {id: hermit, side: gang, player: bob, weapons: [%s], %s}\n",
                   trial->system->name, ground, gun, gun, hermit);
    return table_open(trial->arena, text, "hiding");
}

// No wall is in the way: only darkness or undergrowth hides him, and the gate that he opens.
static void in_hiding(Trial *trial, const char *light, const char *woods)
{
    Arena *arena = trial->arena;
    const char *ground =
        str_format(arena,
                   "options: {light: %s, sight: 50}\n"
                   "board:\n  size: [60, 40]\n  terrain:\n"
                   "    - {kind: fire, rect: [12, 24, 1, 1]}\n"
                   "    - {kind: woods, rect: [26, 0, 34, 40]%s}\n"
                   "    - {kind: fence, rect: [40, 10, 10, 20], doors: [[40, 20]]}",
                   light, woods);
    const char *probe = "abe: shoot nearest\nabe when sees enemy: go to 45,20\n";
    const char *first[] = {probe, "hermit: open\n"};
    const char *second[] = {probe, "hermit: face north\n"};
    Table real = table_in_hiding(trial, ground, "at: [40.5, 20]");
    Table other = table_in_hiding(trial, ground, "at: [38, 30]");

    table_play(&real, &(TextList){first, COUNT_OF(first)});
    other.draws = table_draws(&real);
    table_play(&other, &(TextList){second, COUNT_OF(second)});
    expect_same_text(light, all_he_gets(trial, &real, "ann", probe, false),
                     all_he_gets(trial, &other, "ann", probe, false));
    assert_true(ground_door_is_open(&real.game->ground, 0));
    assert_true(ground_sees(&real.game->ground, real.game->figures.items[0].spot,
                            real.game->figures.items[1].spot));
}

static void secrets_change_nothing(void **state)
{
    Arena *arena = arena_new();
    Diagnostics diags = {.arena = arena};
    Trial trial = {arena, templates_load(arena, NULL, *state, &diags), *state};

    TextList scenarios = table_scenarios(arena, *state);
    FOR_EACH (const char *const, scenario, scenarios) {
        between_turns(&trial, *scenario);
    }
    between_turns(&trial, str_format(arena, "%soptions: {light: night}\n",
                                     table_proving_ground(arena, *state, "at: [42, 2]")));
    during_turns(&trial);
    against_a_ghost(&trial);
    in_hiding(&trial, "night", "");
    in_hiding(&trial, "day", ", hides_beyond: 2");
    before_the_plot_unfolds(&trial);
    for (uint32_t seed = 0; seed < WIDER_GAMES; seed++) {
        while_playing_on(&trial, seed);
    }
    assert_int_not_equal(trial.secrets_changed, 0);
    arena_free(arena);
}

int main(int count, char **arguments)
{
    return run_for_each_system(secrets_change_nothing, count > 1 ? arguments[1] : NULL);
}
