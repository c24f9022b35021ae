// A figure or thing in words.
#include "../phrases/english.h"
#include "base/text.h"
#include "roster.h"

static const char *whereabouts(Teller *teller, Spot spot)
{
    const Place *place = setting_place_at(teller->view->setting, spot.at);
    const char *where = place ? english_at_place(teller->arena, place) : NULL;
    return spot.floor > 0
               ? teller_label(teller, "upstairs", text_map(teller->arena, "where", where))
               : where;
}

static const char *about(Teller *teller, const char *owner, const char *label, const char *key,
                         const TextList *ids)
{
    Arena *arena = teller->arena;
    Value *values = value_map(arena);
    if (ids->count == 0) {
        return NULL;
    }
    value_set_texts(values, key, ids);
    return teller_phrase(teller, SECTION_LABELS,
                         &(Topic){label, .actors = one_id(arena, owner), .values = values});
}

static const char *condition_of(Teller *teller, const Figure *figure, Health health)
{
    Arena *arena = teller->arena;
    TextList words = {0};

    if (figure->status != FIGURE_ACTIVE) {
        text_list_add_once(arena, &words,
                           teller_word(teller, "status", figure_status_words[figure->status]));
    }
    if (figure->status == FIGURE_KILLED || figure->ghost) {
        return comma_list(arena, &words, ", ");
    }
    if (figure_in_fight(figure) || health.harm > 0) {
        text_list_add_once(arena, &words, teller_word(teller, "health", health.word));
    }
    if (figure->status == FIGURE_ACTIVE && figure->posture != POSTURE_STANDING) {
        text_list_add_once(arena, &words,
                           teller_word(teller, "posture", posture_words[figure->posture]));
    }
    if (figure->status == FIGURE_ACTIVE && figure->ducked) {
        text_list_add_once(arena, &words, teller_word(teller, "posture", "ducked"));
    }

    TextList mount = one_id(arena, figure->mount);
    text_list_add_once(arena, &words, about(teller, figure->id, "mounted", "thing", &mount));
    text_list_add_once(arena, &words,
                       about(teller, figure->id, "carrying", "thing", &figure->carrying));
    return comma_list(arena, &words, ", ");
}

static const char *weapon_text(Teller *teller, const Figure *figure, const Weapon *weapon)
{
    Value *texts = text_map(teller->arena, "name", weapon_type_name(weapon->type));
    bool is_counted = weapon_is_gun(weapon) && weapon->rounds != ROUNDS_UNKNOWN;

    value_set_bool(texts, "drawn", figure_in_fight(figure) && weapon->drawn);
    value_set_bool(texts, "holstered",
                   figure_in_fight(figure) && !weapon->drawn && weapon->type->hands == 1);
    value_set_number(texts, "rounds", weapon->rounds);
    value_set_number(texts, "capacity", is_counted ? weapon->type->rounds : 0);
    return teller_label(teller, "weapon", texts);
}

static const char *weapons_of(Teller *teller, const Figure *figure)
{
    TextList texts = {0};
    if (figure->ghost || figure->status == FIGURE_FLED) {
        return NULL;
    }
    FOR_EACH (const Weapon, weapon, figure->weapons) {
        VEC_PUSH(teller->arena, texts, weapon_text(teller, figure, weapon));
    }
    return texts.count > 0 ? comma_list(teller->arena, &texts, ", ")
                           : teller_label(teller, "unarmed", NULL);
}

static const char *facts_of(const Roster *roster, const Figure *figure)
{
    Teller *teller = roster->teller;
    const View *view = teller->view;
    const Field *field = view->setting->system->fields.figure;
    if (figure->ghost || !figure_in_fight(figure) || roster->facts.count == 0) {
        return NULL;
    }

    bool knows_all = view_knows_side(view, figure->side);
    Value *values = value_map(teller->arena);
    for (; field && field->key; field++) {
        if ((knows_all || field->known <= KNOWN_IN_SIGHT) && !(field->flags & FIELD_INPUT_ONLY)) {
            value_set(values, field->key, schema_field_value(teller->arena, field, figure));
        }
    }

    Topic topic = {"", .actors = one_id(teller->arena, figure->id), .values = values};
    TextList facts = {0};
    for (int i = 0; i < roster->facts.count; i++) {
        teller_add_all(teller, roster->facts.items[i], &topic, &facts);
    }
    return comma_list(teller->arena, &facts, ", ");
}

Value *roster_figure(Roster *roster, const Figure *figure)
{
    Teller *teller = roster->teller;
    const View *view = teller->view;
    const SeenPlayer *player = view_player(view, figure->player);
    Health health = figure->ghost ? (Health){0} : figure_health(view->setting, figure);
    Value *entry = text_map(teller->arena, "id", figure->id);

    value_set_text(entry, "name", figure->name);
    value_set_text(entry, "short_name", english_short_name(teller->arena, figure));
    bool is_whole_side =
        player && str_equal(player->name, view->sides.items[figure->side_index].name);
    value_set_text(entry, "player", player && !is_whole_side ? player->name : NULL);
    value_set_text(entry, "at", str_point(teller->arena, figure->spot.at));
    value_set_text(entry, "where", whereabouts(teller, figure->spot));
    value_set_text(entry, "facing", compass_word(figure->facing));
    value_set_bool(entry, "in_fight", figure_in_fight(figure));
    value_set_bool(entry, "gone", figure->status == FIGURE_FLED);
    value_set_bool(entry, "ghost", figure->ghost);
    value_set_number(entry, "seen_turn", figure->seen_turn);
    value_set_number(entry, "harm", health.harm);
    value_set_text(entry, "condition", condition_of(teller, figure, health));
    value_set_text(entry, "weapons", weapons_of(teller, figure));
    value_set_text(entry, "facts", facts_of(roster, figure));
    return entry;
}

static const char *state_of(Teller *teller, const Thing *thing)
{
    Arena *arena = teller->arena;
    TextList words = {0};

    text_list_add_once(arena, &words, thing->down ? teller_word(teller, "thing", "down") : NULL);
    text_list_add_once(arena, &words, thing->tied ? teller_word(teller, "thing", "tied") : NULL);
    text_list_add_once(arena, &words, about(teller, NULL, "held", "figure", &thing->holders));
    TextList wagon = one_id(arena, thing->aboard);
    text_list_add_once(arena, &words, about(teller, NULL, "aboard", "thing", &wagon));
    if (thing->kind == THING_OBJECT && thing->carriers > 1) {
        Value *texts = number_map(arena, "count", thing->carriers);
        text_list_add_once(arena, &words, teller_label(teller, "heavy", texts));
    }
    return comma_list(arena, &words, ", ");
}

Value *roster_thing(Roster *roster, const Thing *thing)
{
    Teller *teller = roster->teller;
    Value *entry = text_map(teller->arena, "id", thing->id);

    value_set_text(entry, "name", text_capitalize(teller->arena, thing->name));
    value_set_text(entry, "at", str_point(teller->arena, thing->spot.at));
    value_set_text(entry, "where", whereabouts(teller, thing->spot));
    value_set_text(entry, "state", state_of(teller, thing));
    value_set_bool(entry, "ghost", thing->ghost);
    value_set_number(entry, "seen_turn", thing->seen_turn);
    return entry;
}
