// `sixgun odds`.
#include "../columns.h"
#include "base/text.h"
#include "cli/command.h"
#include "host/session.h"
#include "lab.h"
#include "sim/settings.h"

static const char *operand(const Call *call, int place)
{
    return text_fold(call->arena, call->operands.items[place]);
}

// All the uses of an option, as if it had been given once. NULL if it was not.
static const char *joined(const Call *call, const char *option)
{
    TextList texts = call_texts(call, option);

    return texts.count > 0 ? str_join(call->arena, &texts, ",", ",") : NULL;
}

static Status read_view(Call *call, const View **view)
{
    const char *path = call->operands.items[0];
    if (subject_is_report(call->arena, path)) {
        return subject_read_report(call, path, view);
    }

    Game *game = NULL;
    Status status = scenario_read(call->arena, path, &game, call->diags);
    Referee *referee = game ? referee_open(game, call->diags) : NULL;
    *view = referee ? referee_view(referee, call->arena, "moderator", NULL) : NULL;
    return *view ? STATUS_DONE : first_failure(status, STATUS_BAD_INPUT);
}

static Status read_setting(Call *call, const Setting **setting)
{
    const char *name = operand(call, 0);
    const RuleSystem *system = system_find(rule_systems(), name);
    if (system) {
        *setting = stock_setting(call->arena, system);
        return STATUS_DONE;
    }

    TextList names = scenario_names(call->arena);
    const char *path = call->operands.items[0];
    if (text_is_id(name) && !text_list_has(&names, name) && !path_exists(path)) {
        TextList systems = {0};
        for (SystemList each = rule_systems(); *each; each++) {
            VEC_PUSH(call->arena, systems, (*each)->name);
        }
        bool means_scenario = text_suggest(call->arena, name, &names) != NULL;
        diag_error(call->diags, (Mark){0}, "there is no rule system or scenario called %s; %s",
                   schema_quote(call->arena, name),
                   schema_advice(call->arena, name, means_scenario ? &names : &systems));
        return STATUS_BAD_INPUT;
    }

    const View *view = NULL;
    Status status = read_view(call, &view);
    *setting = view ? view->setting : NULL;
    return status;
}

static void write_json(Call *call, const Lineup *lineup, bool by_range)
{
    Arena *arena = call->arena;
    const RuleSystem *system = lineup->view->setting->system;
    Value *map = value_map(arena);

    value_set_text(map, "rules", system->name);
    value_set_text(map, "unit", system->scale.unit);
    value_set_number(map, "certain", CERTAIN);
    Value *shots = value_set_list(map, "shots");
    for (int aimed = call_has(call, "aimed"); aimed <= 1; aimed++) {
        Odds one = lineup_odds(arena, lineup, aimed);
        OddsList rows = by_range ? gallery_table(arena, lineup, aimed) : (OddsList){&one, 1};
        FOR_EACH (const Odds, odds, rows) {
            value_push(shots, odds_to_value(arena, odds, aimed));
        }
    }
    call_print_json(call, map);
}

static void write_odds(Call *call, const Lineup *lineup, const char *title, bool by_range)
{
    if (call_has(call, "json")) {
        write_json(call, lineup, by_range);
        return;
    }

    write_paragraph(&call->out, str_format(call->arena, "%s, under %s rules", title,
                                           lineup->view->setting->system->name));
    if (by_range) {
        odds_write_tables(&call->out, lineup, call_has(call, "aimed"));
    } else {
        odds_write_shot(&call->out, lineup, call_has(call, "aimed"));
    }
}

static const WeaponType *find_weapon(Call *call, const Setting *setting)
{
    const char *name = operand(call, 1);
    TextList ids = {0};

    FOR_EACH (const WeaponType, type, setting->weapon_types) {
        if (str_equal(name, type->id) ||
            str_equal(name, text_fold(call->arena, weapon_type_name(type)))) {
            return type;
        }
        VEC_PUSH(call->arena, ids, type->id);
    }
    diag_error(call->diags, (Mark){0}, "these rules have no weapon %s; %s",
               schema_quote(call->arena, name), schema_advice(call->arena, name, &ids));
    return NULL;
}

static Status run_in_gallery(Call *call)
{
    const char *range_text = call_words(call, "range");
    Length range = 0;
    if (range_text && (!length_parse(range_text, &range) || range < 0 || range > GALLERY_LENGTH)) {
        return call_refuse(call, "--range cannot be %s; give a number from 0 to %d, with no unit",
                           schema_quote(call->arena, range_text), GALLERY_LENGTH / UNIT);
    }

    const Setting *setting = NULL;
    Status status = read_setting(call, &setting);
    const WeaponType *weapon = setting ? find_weapon(call, setting) : NULL;
    if (!weapon) {
        return status == STATUS_DONE ? STATUS_BAD_INPUT : status;
    }

    GalleryRequest request = {joined(call, "firer"), joined(call, "target"), joined(call, "cover"),
                              joined(call, "options"), call_text(call, "order")};
    Lineup *gallery = gallery_open(call->arena, setting, weapon, &request, call->diags);
    if (!gallery) {
        return STATUS_BAD_INPUT;
    }
    gallery_set_range(gallery, range);
    write_odds(call, gallery, text_capitalize(call->arena, weapon_type_name(weapon)), !range_text);
    return STATUS_DONE;
}

static bool take_figure(Call *call, const View *view, int place, const char *option, Figure *copy)
{
    const char *id = operand(call, place);
    const Figure *figure = view_figure(view, id);
    const char *changes = joined(call, option);
    if (figure) {
        *copy = *figure;
        return !changes || settings_read_figure(call->arena, view->setting,
                                                str_format(call->arena, "--%s", option), changes,
                                                copy, call->diags);
    }

    TextList ids = {0};
    FOR_EACH (const Figure, known, view->figures) {
        VEC_PUSH(call->arena, ids, known->id);
    }
    diag_error(call->diags, (Mark){0}, "there is no figure %s; %s", schema_quote(call->arena, id),
               schema_advice(call->arena, id, &ids));
    return false;
}

static Status run_on_board(Call *call)
{
    if (call_has(call, "range") || call_has(call, "cover") || call_has(call, "options")) {
        return call_refuse(call, "the game settles the range, cover and options of two figures; to "
                                 "choose them, name a weapon in place of the figures");
    }

    Lineup lineup = {0};
    Status status = read_view(call, &lineup.view);
    if (status != STATUS_DONE) {
        return status;
    }

    const char *order = call_text(call, "order");
    bool sound = take_figure(call, lineup.view, 1, "firer", &lineup.firer);
    sound &= take_figure(call, lineup.view, 2, "target", &lineup.target);
    if (!sound || (order && !lineup_give_order(call->arena, &lineup, order, call->diags))) {
        return STATUS_BAD_INPUT;
    }
    if (str_equal(lineup.firer.id, lineup.target.id)) {
        return call_refuse(call, "a figure cannot fire at himself; name two");
    }
    write_odds(call, &lineup,
               str_format(call->arena, "%s fires at %s", lineup.firer.name, lineup.target.name),
               false);
    return STATUS_DONE;
}

static Status run_odds(Call *call)
{
    if (call->operands.count > 1) {
        return call->operands.count == 2 ? run_in_gallery(call) : run_on_board(call);
    }
    if (call->given.count > 0) {
        return call_refuse(call, "--%s needs a shot; name a weapon, or a firer and a target",
                           call->given.items[0].option->name);
    }

    const Setting *setting = NULL;
    Status status = read_setting(call, &setting);
    if (setting) {
        odds_write_armoury(&call->out, setting);
    }
    return status;
}

const Command odds_command = {
    .name = "odds",
    .group = GROUP_DESIGN,
    .operands = "RULES [WEAPON] | GAME FIRER TARGET",
    .summary = "Give the exact chances of a shot, or a weapon's table by range",
    .description =
        "RULES is a rule system, or a GAME with weapons and tables of its own. Alone, it lists the "
        "weapons and the words that the options take. With a weapon it gives the whole table, or "
        "with --range one shot: sixgun odds RULES WEAPON --range 12 --cover rock\n"
        "GAME is a scenario, a game folder or a player's JSON report. With two figures' ids it "
        "gives the shot of one at the other, as they stand.",
    .options = OPTIONS(
        {"range", "N", "One shot at this range, in the rules' own unit"},
        {"aimed", NULL, "Give only the aimed shot"},
        {"cover", "KIND", "What the target is behind, such as window, fence or woods", true},
        {"firer", "WORD,KEY=VALUE...", "The firer's class, traits, posture or wounds", true},
        {"target", "WORD,KEY=VALUE...", "The same for the target", true},
        {"order", "STEP", "The shot as an order would give it, such as \"shoot 3\""},
        {"options", "WORD,KEY=VALUE...", "The game's optional rules", true},
        {"json", NULL, "Print JSON, with chances in millionths"}),
    .run = run_odds,
};
