// For the page's order editor: each verb, and how its steps are written.
#include "editor.h"

// They stand for a target and a load, which the page fills in.
#define TARGET_SLOT "@"
#define LOAD_SLOT "$"

static const char *const takes_words[] = {"figure",    "thing",  "place",    "point",
                                          "direction", "weapon", "aim-point"};

static void set_takes(Value *map, unsigned takes)
{
    Value *list = value_set_list(map, "takes");
    for (int bit = 0; bit < COUNT_OF(takes_words); bit++) {
        if (takes >> bit & 1) {
            value_push_text(list, takes_words[bit]);
        }
    }
}

static const char *form_text(Arena *arena, Step step, int bit)
{
    static const TargetKind kinds[] = {TARGET_FIGURE, TARGET_THING, TARGET_PLACE};

    step.target = (Target){bit < COUNT_OF(kinds) ? kinds[bit] : TARGET_THING, TARGET_SLOT};
    return step_text(arena, &step);
}

// One form serves all the kinds of target that are written alike.
static void add_form(Value *forms, Step step, unsigned takes)
{
    Value *form = NULL;
    unsigned served = 0;

    if (takes == 0) {
        form = value_push_map(forms);
        value_set_text(form, "text", step_text(forms->arena, &step));
        set_takes(form, 0);
    }
    for (int bit = 0; takes >> bit != 0; bit++) {
        const char *text = takes >> bit & 1 ? form_text(forms->arena, step, bit) : NULL;
        if (!text) {
            continue;
        }
        if (!form || !str_equal(text, value_get_text(form, "text"))) {
            form = value_push_map(forms);
            value_set_text(form, "text", text);
            served = 0;
        }
        served |= 1U << bit;
        set_takes(form, served);
    }
}

// The plain ones come first.
static void add_forms(Value *forms, const Verb *verb, Length reach)
{
    enum {
        PISTOL_SHOT = 6 // in reaches
    };
    unsigned targets = verb->takes & (TAKES_ANY_TARGET | TAKES_DIRECTION);
    bool has_load = verb->takes & TAKES_LOAD;
    int action = verb->action;

    if (!(verb->flags & (VERB_NEEDS_TARGET | VERB_HOSTILE | VERB_FIRES)) && !has_load) {
        add_form(forms, (Step){verb}, 0);
    }
    if (action == ACTION_LEAVE) {
        add_form(forms, (Step){verb}, TAKES_DIRECTION);
    } else if (has_load && (verb->flags & VERB_HOSTILE)) {
        add_form(forms, (Step){verb}, TAKES_FIGURE);
    } else if (targets != 0 && !has_load) {
        add_form(forms, (Step){verb}, targets);
    }
    if (has_load) {
        add_form(forms, (Step){verb, .load = LOAD_SLOT}, action == ACTION_STOW ? 0 : targets);
    }
    if (action == ACTION_TOWARD) {
        add_form(forms, (Step){verb, .relation = RELATION_AWAY}, TAKES_FIGURE);
    } else if (action == ACTION_GO) {
        add_form(forms, (Step){verb, .relation = RELATION_BEHIND}, TAKES_PLACE);
        add_form(forms, (Step){verb, .relation = RELATION_WITHIN, .distance = PISTOL_SHOT * reach},
                 TAKES_FIGURE);
    }
}

const Value *verb_value(const Draft *draft, const Verb *verb, const Figure *anybody)
{
    // The common actions that the page knows the drift of.
    static const char *const roles[ACTION_OWN] = {
        [ACTION_DEPLOY] = "deploy", [ACTION_MOVE] = "move",   [ACTION_TOWARD] = "toward",
        [ACTION_GO] = "go",         [ACTION_SHOOT] = "shoot", [ACTION_MOUNT] = "mount",
        [ACTION_TAKE] = "take",     [ACTION_AUTO] = "auto",   [ACTION_REPEAT] = "repeat",
        [ACTION_FOLLOW] = "follow", [ACTION_AIM] = "aim",     [ACTION_WATCH] = "watch",
        [ACTION_LEAVE] = "leave",   [ACTION_DROP] = "drop",   [ACTION_GIVE] = "give",
        [ACTION_THROW] = "throw",   [ACTION_FIGHT] = "fight", [ACTION_LEAD] = "lead",
        [ACTION_TIE] = "tie",       [ACTION_UNTIE] = "untie", [ACTION_FACE] = "face",
    };
    Arena *arena = draft->arena;
    Value *value = value_map(arena);

    value_set_text(value, "name", verb->spellings[0]);
    value_set_text(value, "role", verb->action < ACTION_OWN ? roles[verb->action] : NULL);
    set_takes(value, verb->takes);
    add_forms(value_set_list(value, "forms"), verb, draft->view->setting->board.reach);

    value_set_words(value, "spellings", verb->spellings + 1);
    Value *list = value_set_list(value, "words");
    for (int i = 0; verb->words && verb->words[i]; i++) {
        value_push_text(list, step_tail(arena, &(Step){verb, .word = verb->words[i]}));
    }
    list = value_set_list(value, "numbers");
    const int bounds[] = {verb->min_numbers, verb->max_numbers, verb->lowest, verb->highest};
    for (int i = 0; i < COUNT_OF(bounds); i++) {
        value_push(list, value_number(arena, bounds[i]));
    }

    value_set_bool(value, "needs", verb->flags & VERB_NEEDS_TARGET);
    value_set_bool(value, "moves", verb->flags & VERB_MOVES);
    value_set_bool(value, "fires", verb->flags & VERB_FIRES);
    value_set_bool(value, "hostile", verb->flags & (VERB_HOSTILE | VERB_FIRES));
    value_set_bool(value, "reacts", verb->flags & VERB_BREAKS_IN);
    verb_add_habits(draft, anybody, verb, value);
    return value;
}
