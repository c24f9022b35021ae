// What is wrong or unwise in a step under any rule system.
#include "orders/targets.h"
#include "review.h"
#include "system/walk.h"
#include "words/lexicon.h"

const char *caution_text(Arena *arena, const View *view, const Figure *figure, const Figure *target,
                         Caution caution)
{
    if (!caution.kind) {
        return NULL;
    }
    const char *text = view->templates
                           ? report_caution(view->templates, arena, view, figure, target, &caution)
                           : NULL;
    if ((text && *text) || (view->templates && !templates_has_own(view->templates))) {
        return text;
    }

    // A game's own phrasebook need not word them all.
    Lexicon *lexicon = lexicon_of(view);
    if (!lexicon->bundled) {
        lexicon->bundled = templates_load(lexicon->arena, NULL, view->setting->system,
                                          &(Diagnostics){.arena = arena});
    }
    return report_caution(lexicon->bundled, arena, view, figure, target, &caution);
}

static Detail length_detail(const Senses *senses, const char *name, Length length)
{
    // To a tenth, upward, so that what is just too far does not look near enough.
    const char *number = str_hundredths(senses->arena, (length + 9) / 10 * 10);
    return (Detail){
        name, str_format(senses->arena, "%s %s", number, senses->setting->system->scale.unit)};
}

Caution finding_error(const Finding *finding, const View *view)
{
    const Senses *senses = finding->senses;
    const Step *step = finding->step;
    if (step->verb->action != ACTION_DEPLOY) {
        return NO_CAUTION;
    }

    Rect zone = senses->side->deploy;
    Point point = deploy_point(senses->setting, step);
    if (!view->deploying || zone.width == 0) {
        return (Caution){"deploy", view->deploying ? "no-zone" : "too-late"};
    }
    if (!rect_contains(zone, point)) {
        Point far = {zone.x + zone.width, zone.y + zone.depth};
        return (Caution){"deploy",
                         "outside",
                         {{"from", str_point(senses->arena, (Point){zone.x, zone.y})},
                          {"to", str_point(senses->arena, far)}}};
    }
    if (board_obstruction(senses->ground.board, point)) {
        return (Caution){"deploy", "wall"};
    }

    const Terrain *building = board_building_at(senses->ground.board, point);
    bool lacks_floor = str_equal(step->word, WORD_UPSTAIRS) && (!building || building->floors < 2);
    return lacks_floor ? (Caution){"deploy", WHY_NO_STAIRS} : NO_CAUTION;
}

Caution conditions_blunder(const Senses *senses, const ConditionList *conditions)
{
    FOR_EACH (const Condition, condition, *conditions) {
        const Figure *subject = target_figure(senses, &condition->subject);
        bool is_foreign = condition->subject.kind == TARGET_ENEMY ||
                          condition->subject.kind == TARGET_NEAREST ||
                          (subject && subject->side_index != senses->self->side_index);
        if (is_foreign && condition->kind >= CONDITION_EMPTY) {
            return (Caution){"blind-condition"};
        }
    }
    return NO_CAUTION;
}

// Who has what the step would take, if that is an enemy still on his feet.
static const Figure *enemy_holder(const Finding *finding)
{
    const Step *step = finding->step;
    int action = step->verb->action;
    bool takes = action == ACTION_TAKE || action == ACTION_MOUNT;
    const char *id = takes && step->target.kind == TARGET_THING ? step->target.id : step->load;
    const Thing *thing = id && finding->is_prompt ? senses_thing(finding->senses, id) : NULL;
    thing = senses_bearer(finding->senses, thing);
    const Figure *holder = thing && thing->holders.count > 0
                               ? senses_figure(finding->senses, thing->holders.items[0])
                               : NULL;
    return holder && senses_is_enemy(finding->senses, holder) ? holder : NULL;
}

Caution finding_blunder(const Finding *finding)
{
    const Figure *target = finding->step->verb->flags & VERB_HOSTILE ? finding->target : NULL;
    if (target && !figure_in_fight(target)) {
        return (Caution){"target-out"};
    }
    if (target && target->side_index == finding->senses->self->side_index && !finding->step->load) {
        return (Caution){"target-friend"};
    }
    if (target && !senses_is_enemy(finding->senses, target) && !finding->step->load) {
        const Side *side = finding->senses->side;
        return side->allied >> target->side_index & 1U      ? (Caution){"target-ally"}
               : text_list_has(&side->truces, target->side) ? (Caution){"target-truce"}
                                                            : (Caution){"target-bystander"};
    }
    const Figure *holder = enemy_holder(finding);
    if (holder) {
        return (Caution){"held", .details = {{"holder", holder->name}, {"foe", holder->id}}};
    }
    return conditions_blunder(finding->senses, &finding->step->until);
}

static Caution shot_doubt(const Finding *finding)
{
    if (!finding->target) {
        bool means_nearest = finding->step->target.kind == TARGET_NEAREST;
        return means_nearest ? (Caution){"no-shot", WHY_NO_TARGET} : NO_CAUTION;
    }
    if (!senses_sees(finding->senses, finding->target)) {
        const Figure *target = finding->target;
        const Senses *senses = finding->senses;
        bool is_veiled = !target->ghost && setting_is_obscure(senses->setting) &&
                         setting_sees_spot(senses->setting, &senses->ground, senses->self->spot,
                                           target->spot, true);
        return (Caution){"target-unseen", is_veiled ? "veiled" : NULL};
    }
    return (Caution){"no-shot",
                     finding->odds.bar,
                     {length_detail(finding->senses, "range", finding->odds.range)}};
}

static bool meets_bar(const Senses *senses, const Route *route)
{
    const Board *board = senses->ground.board;
    Spot from = senses->self->spot;
    FOR_EACH (const Spot, to, route->waypoints) {
        CrossingList crossings = board_crossings(senses->arena, board, from, to->at);
        FOR_EACH (const Crossing, crossing, crossings) {
            if (crossing->door >= 0 &&
                ground_door(&senses->ground, crossing->door) == DOOR_BARRED &&
                !door_is_worked_from(&board->doors.items[crossing->door], from.at)) {
                return true;
            }
        }
        from = *to;
    }
    return false;
}

static Caution move_doubt(const Finding *finding)
{
    const Senses *senses = finding->senses;
    const Route *route = finding->route;
    if (route->lost) {
        return (Caution){"hindered", WHY_LOST};
    }
    if (!route->arrives) {
        return (Caution){"falls-short", senses->self->mount ? WHY_MOUNTED : NULL};
    }
    return meets_bar(senses, route) ? (Caution){"barred-way"} : NO_CAUTION;
}

static Caution hindrance_doubt(const Step *step, const char *why)
{
    if (str_equal(why, WHY_ALREADY) && step->verb->action == ACTION_RELOAD) {
        return (Caution){"gun-full"};
    }
    Detail fires = {"fires", .number = (step->verb->flags & VERB_FIRES) != 0};
    return why ? (Caution){"hindered", why, {{step->weapon ? "weapon" : NULL, step->weapon}, fires}}
               : NO_CAUTION;
}

Caution finding_doubt(const Finding *finding)
{
    const Step *step = finding->step;
    bool moves = (step->verb->flags & VERB_MOVES) || step->verb->action == ACTION_DUCK;
    const char *why = moves ? finding->no_route : step_hindrance(finding->senses, step);
    if (!finding->is_prompt) {
        return str_equal(why, WHY_UNARMED) ? hindrance_doubt(step, why) : NO_CAUTION;
    }

    if (finding->route) {
        return move_doubt(finding);
    }
    bool is_attack = !moves && (step->verb->flags & (VERB_HOSTILE | VERB_FIRES));
    if (is_attack && (!why || str_equal(why, WHY_NO_TARGET))) {
        return shot_doubt(finding);
    }
    bool lacks_nothing = str_equal(why, WHY_NO_TARGET) && step->target.kind == TARGET_NONE;
    return lacks_nothing ? NO_CAUTION : hindrance_doubt(step, why);
}
