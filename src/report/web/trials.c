// For the page's order editor: what the rule system says to a step, asked as the order check asks.
#include "editor.h"

#include "view/senses.h"

enum {
    REACTION_PLACES = 3 // the last stands for every later one too
};

typedef struct {
    const Draft *draft;
    const Figure *figure;
    const Verb *verb;
    const Verb *before; // so many `times`
    int times;
    bool in_reaction;
    bool rearmed; // he has only `arm`, or nothing
    const WeaponType *arm;
} Question;

// Its target is where he stands, so that no route has to be sought.
static Step trial_step(const Figure *figure, const Verb *verb)
{
    Step step = {verb, .number_count = verb->min_numbers};

    if (verb->takes & TAKES_FIGURE) {
        step.target = (Target){TARGET_FIGURE, figure->id};
    } else if (verb->takes & TAKES_POINT) {
        step.target = (Target){TARGET_POINT, .point = figure->spot.at};
    } else if (verb->takes & TAKES_THING) {
        step.target = (Target){TARGET_THING, ""};
    }
    for (int i = 0; i < step.number_count; i++) {
        step.numbers[i] = verb->lowest;
    }
    return step;
}

// A hindrance that an earlier step could lift would hide a refusal behind it.
static Figure unhindered(Arena *arena, const Question *question)
{
    Figure figure = figure_copy(arena, question->figure);

    figure.ducked = false;
    figure.carrying.count = 0;
    figure.mount = figure.leading = NULL;
    if (question->rearmed) {
        figure.weapons = (WeaponList){0};
    }
    if (question->arm) {
        VEC_PUSH(arena, figure.weapons,
                 (Weapon){.kind = question->arm->id, .drawn = true, .type = question->arm});
    }
    FOR_EACH (Weapon, weapon, figure.weapons) {
        weapon->rounds = weapon->type->rounds;
    }
    return figure;
}

static Appraisal ask(Question question)
{
    Arena *arena = question.draft->arena;
    const View *view = question.draft->view;
    const RuleSystem *system = view->setting->system;
    if (!system->orders.appraise || question.verb->action == ACTION_DEPLOY) {
        return (Appraisal){0};
    }

    ArenaMark mark = arena_mark(arena);
    Figure figure = unhindered(arena, &question);
    Senses senses = view_senses(arena, view, question.figure);
    Step steps[REACTION_PLACES + 1];
    int index = 0;
    while (index < question.times) {
        steps[index++] = trial_step(&figure, question.before);
    }
    steps[index] = trial_step(&figure, question.verb);
    // With a shot to follow, no aim has to be held and no move is passed over.
    steps[index + 1] = trial_step(&figure, system_verb(system, ACTION_SHOOT));

    Appraisal appraisal = {
        .arena = arena,
        .setting = view->setting,
        .ground = &view->ground,
        .plan = &(Plan){steps, index + 2},
        .index = index,
        .step = &steps[index],
        .in_reaction = question.in_reaction || (question.verb->flags & VERB_BREAKS_IN),
        .figure = &figure,
        .spent = index,
        .senses = &senses,
    };
    system->orders.appraise(&appraisal);
    arena_rewind(arena, mark);
    return appraisal;
}

Appraisal verb_trial(const Draft *draft, const Figure *figure, const Verb *verb,
                     const WeaponType *arm)
{
    return ask((Question){draft, figure, verb, .rearmed = arm != NULL, .arm = arm});
}

// A `hold` uses its time whatever happens, so what may follow one may follow anything.
static int places_in_reaction(Question question)
{
    const RuleSystem *system = question.draft->view->setting->system;
    unsigned flags = question.verb->flags;
    if ((flags & VERB_AT_ONCE) || question.verb->action == ACTION_REPEAT) {
        return 0;
    }

    question.in_reaction = question.rearmed = true;
    question.before = system_verb(system, ACTION_HOLD);
    const char *anywhere = ask(question).error.kind;
    for (question.times = 1; question.times < REACTION_PLACES; question.times++) {
        if ((flags & VERB_BREAKS_IN) || !str_equal(ask(question).error.kind, anywhere)) {
            break;
        }
    }
    return question.times;
}

void verb_add_habits(const Draft *draft, const Figure *figure, const Verb *verb, Value *value)
{
    const Setting *setting = draft->view->setting;
    const Verb *aim = system_verb(setting->system, ACTION_AIM);
    Question question = {draft, figure, verb};
    bool is_fussy = false;
    bool aim_mends = true;

    value_set_number(value, "places", places_in_reaction(question));

    question.before = system_verb(setting->system, ACTION_HOLD);
    question.times = 1;
    value_set_bool(value, "opens", setting->system->budget.has_phases && ask(question).wait > 0);

    question.before = aim;
    question.rearmed = true;
    for (int i = -1; (verb->takes & TAKES_WEAPON) && i < setting->weapon_types.count; i++) {
        question.arm = i < 0 ? NULL : &setting->weapon_types.items[i];
        question.times = 0;
        if (ask(question).error.kind) {
            is_fussy = true;
            question.times = 1;
            aim_mends &= !ask(question).error.kind;
        }
    }
    value_set_bool(value, "fussy", is_fussy);
    value_set_text_if_any(value, "after", is_fussy && aim_mends && aim ? aim->spellings[0] : NULL);
}
