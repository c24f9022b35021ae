// Copies of figures, things and sides, made through a stencil of the fields that a party knows.
#include <string.h>

#include "watch.h"

// What the stencil hides comes from `blank`. A list or pointer that it shows is still the truth's
// own, and must be replaced.
static inline void trace(size_t size, const void *stencil, const void *truth, const void *blank,
                         void *copy)
{
    typedef uint64_t Span __attribute__((vector_size(16)));

    // The last span overlaps the one before.
#pragma GCC unroll 32
    for (size_t next = 0; next < size; next += sizeof(Span)) {
        size_t at = next < size - sizeof(Span) ? next : size - sizeof(Span);
        Span shown;
        Span fact;
        Span span;
        memcpy(&shown, (const char *)stencil + at, sizeof shown);
        memcpy(&fact, (const char *)truth + at, sizeof fact);
        memcpy(&span, (const char *)blank + at, sizeof span);
        span ^= (span ^ fact) & shown;
        memcpy((char *)copy + at, &span, sizeof span);
    }
}

static bool party_sees(const Sight *sight, int party, const char *id)
{
    int subject = subject_named(sight, id);
    return subject != NOBODY && has_party(sight->subjects[subject].seen, party);
}

static void copy_weapon(const Sight *sight, const Weapon *weapon, Weapon *copy)
{
    static const Weapon blank = {.rounds = ROUNDS_UNKNOWN};
    trace(sizeof *copy, sight->stencils->weapon, weapon, &blank, copy);
    copy->type = weapon->type;
}

static Glimpse believed(const Sight *sight, int party, int subject, bool ghost)
{
    return ghost ? sight->parties[party].tabs[subject].last : subject_glimpse(sight, subject);
}

void likeness_of_figure(const Sight *sight, Arena *arena, int party, int subject, Figure *copy)
{
    const Figure *figure = subject_figure(sight, subject);
    bool ghost = !has_party(sight->subjects[subject].seen, party);
    TextList carrying = {copy->carrying.items, 0, copy->carrying.capacity};
    WeaponList weapons = {copy->weapons.items, 0, copy->weapons.capacity};

    trace(sizeof *copy, ghost ? sight->stencils->ghost : sight->stencils->figure, figure,
          sight->stencils->stranger, copy);
    FOR_EACH (const char *const, id, copy->carrying) {
        VEC_PUSH(arena, carrying, *id);
    }
    VEC_RESERVE(arena, weapons, copy->weapons.count);
    FOR_EACH (const Weapon, weapon, copy->weapons) {
        copy_weapon(sight, weapon, &weapons.items[weapons.count++]);
    }
    copy->carrying = carrying;
    copy->weapons = weapons;
    for (int i = 0; i < COUNT_OF(copy->links); i++) {
        if (copy->links[i] && !party_sees(sight, party, copy->links[i])) {
            copy->links[i] = NULL;
        }
    }

    Glimpse glimpse = believed(sight, party, subject, ghost);
    copy->side_index = figure->side_index;
    copy->wagon_speed = copy->mount ? figure->wagon_speed : 0;
    copy->spot = glimpse.spot;
    copy->facing = glimpse.facing;
    copy->status = glimpse.status;
    int own = (int)party_bit(party);
    copy->seen_moving = (Noticed){figure->seen_moving.now & own, figure->seen_moving.last & own};
    copy->seen_firing = (Noticed){figure->seen_firing.now & own, figure->seen_firing.last & own};
    copy->ghost = ghost;
    copy->seen_turn = ghost ? glimpse.turn : 0;
}

static bool party_sees_wagon_of(const Sight *sight, int party, const Thing *thing)
{
    return thing->aboard && party_sees(sight, party, thing->aboard);
}

void likeness_of_thing(const Sight *sight, Arena *arena, int party, int subject, Thing *copy)
{
    static const Thing blank = {0};
    const Thing *thing = subject_thing(sight, subject);
    bool ghost = !has_party(sight->subjects[subject].seen, party);
    TextList holders = {copy->holders.items, 0, copy->holders.capacity};
    Weapon *weapon = copy->weapon;

    trace(sizeof *copy, ghost ? sight->stencils->ghost_thing : sight->stencils->thing, thing,
          &blank, copy);
    if (copy->weapon) {
        copy->weapon = weapon ? weapon : NEW(arena, Weapon);
        copy_weapon(sight, thing->weapon, copy->weapon);
    }
    FOR_EACH (const char *const, holder, copy->holders) {
        if (party_sees(sight, party, *holder)) {
            VEC_PUSH(arena, holders, *holder);
        }
    }
    copy->holders = holders;

    Glimpse glimpse = believed(sight, party, subject, ghost);
    copy->kind = thing->kind;
    copy->aboard = party_sees_wagon_of(sight, party, thing) ? thing->aboard : NULL;
    copy->spot = glimpse.spot;
    copy->facing = glimpse.facing;
    copy->down = glimpse.status == FIGURE_KILLED;
    copy->gone = glimpse.status == FIGURE_FLED;
    copy->escaped_with = copy->gone ? copy->escaped_with : NULL;
    copy->ghost = ghost;
    copy->seen_turn = ghost ? glimpse.turn : 0;
}

void likeness_of_side(const Sight *sight, const Side *side, Side *copy)
{
    trace(sizeof *copy, sight->stencils->side, side, sight->stencils->strange_side, copy);
}

void likeness_of_friend(const Sight *sight, int subject, Figure *copy)
{
    const Figure *figure = subject_figure(sight, subject);

    trace(sizeof *copy, sight->stencils->own, figure, sight->stencils->stranger, copy);
    copy->side_index = figure->side_index;
    copy->wagon_speed = figure->wagon_speed;

    // He may have been shot by one whom his side never saw.
    for (int i = 0; i < COUNT_OF(copy->links); i++) {
        int other = subject_named(sight, copy->links[i]);
        if (other != NOBODY && !has_party(sight->subjects[other].known, figure->side_index)) {
            copy->links[i] = NULL;
        }
    }
}
