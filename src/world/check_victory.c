// Victory conditions that name nothing real, or that could never mean anything.
#include "checks.h"

static void check_statuses(Checker *checker, const Victory *victory)
{

    for (int i = 0; i < victory->status.count; i++) {
        const char *status = victory->status.items[i];
        if (str_index(figure_status_words, status) < 0) {
            diag_error(checker->diags, origin_item_mark(&victory->origin, "status", i),
                       "there is no status '%s'; %s", status,
                       schema_advice_among(checker->arena, status, figure_status_words));
        }
    }
}

// By the keys given, so that one whose value was faulty does not also count as missing.
static const char *sense_fault(const Victory *victory)
{
    const Origin *origin = &victory->origin;
    bool in = origin_has(origin, "in");
    bool status = origin_has(origin, "status");
    bool figure = origin_has(origin, "figure");

    if (origin_has(origin, "object") && !in) {
        return "names an object but no place; add 'in', or use 'escapes_with'";
    }
    if (status && !figure && !origin_has(origin, "kills")) {
        return "gives a status but no figure; add 'figure'";
    }
    if (victory->at_least > 0 && !origin_has(origin, "controls") &&
        (figure || !(victory->escapes || (in && !origin_has(origin, "object"))))) {
        return "counts figures but asks nothing of them; use 'escapes', 'in' or 'controls', with "
               "no 'figure'";
    }
    if (victory->points != 0 && victory->score != 0) {
        return "has both 'points' and a 'score'; keep 'points' to play on, or 'score' to end there";
    }
    if (victory->points == 0 && str_equal(node_get_text(origin->node, "points"), "0")) {
        return "scores nothing; give it more 'points', or remove the key to have it win outright";
    }
    if (figure && !in && victory->status.count == 0 && !victory->escapes) {
        return "asks nothing of its figure; add 'in', 'status' or 'escapes: true'";
    }
    if (victory->defeats && str_equal(victory->defeats, victory->side)) {
        return "has a side defeat itself; name another under 'defeats'";
    }

    bool asks = in || figure || victory->escapes;
    for (const char *const *key =
             WORDS("escapes_with", "defeats", "after_turn", "holds", "kills", "controls", "when");
         *key; key++) {
        asks |= origin_has(origin, *key);
    }
    return asks ? NULL
                : "asks for nothing; add 'in', 'escapes', 'escapes_with', 'holds', 'kills', "
                  "'controls', 'defeats', 'when' or 'after_turn'";
}

void check_victory(Checker *checker)
{
    const Game *game = checker->game;
    FOR_EACH (const Victory, victory, game->victory) {
        const Origin *origin = &victory->origin;
        check_key_names(checker, NAMES_SIDE, victory->side, origin, "side");
        check_key_names(checker, NAMES_SIDE, victory->defeats, origin, "defeats");
        check_key_names(checker, NAMES_THING, victory->escapes_with, origin, "escapes_with");
        check_key_names(checker, NAMES_THING, victory->object, origin, "object");
        check_key_names(checker, NAMES_FIGURE, victory->figure, origin, "figure");
        check_key_names(checker, NAMES_PLACE, victory->in, origin, "in");
        check_key_names(checker, NAMES_THING, victory->holds, origin, "holds");
        check_key_names(checker, NAMES_FIGURE, victory->kills, origin, "kills");
        check_key_names(checker, NAMES_PLACE, victory->controls, origin, "controls");
        check_statuses(checker, victory);

        const char *fault = sense_fault(victory);
        if (fault) {
            diag_error(checker->diags, origin_mark(origin, NULL), "this victory condition %s",
                       fault);
        }
    }

    const Result *result = game->result;
    if (result) {
        check_key_names(checker, NAMES_SIDE, result->winner, &result->origin, "winner");
        FOR_EACH (const char *const, winner, result->winners) {
            check_key_names(checker, NAMES_SIDE, *winner, &result->origin, "winners");
        }
    }
    if (origin_has(&game->origin, "ends") && !origin_has(&game->ends.origin, "after_turn") &&
        !origin_has(&game->ends.origin, "when") && checker->diags->errors == 0) {
        diag_error(checker->diags, origin_mark(&game->origin, "ends"),
                   "this does not say when the game ends; add 'after_turn' or 'when'");
    }
}
