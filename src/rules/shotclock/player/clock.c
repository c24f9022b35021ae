#include "clock.h"

#include "../../phases/player/verbs.h"

enum {
    QUARTER = 9000, // of the clock, in hundredths of a degree
    MIDDLE_RANK = 8,
};

// Which of a limb's aim points.
enum {
    LIMB,
    JOINT,
    END,
};

// clang-format off
#define SPOTS(SPOT) \
    SPOT("head", PART_HEAD, 0) \
    SPOT("face", PART_HEAD, 0) \
    SPOT("chest", PART_CHEST, 0) \
    SPOT("heart", PART_CHEST, 0) \
    SPOT("body", PART_CHEST, 0) \
    SPOT("belly", PART_BELLY, 0) \
    SPOT("stomach", PART_BELLY, 0) \
    SPOT("gut", PART_BELLY, 0) \
    SPOT("gun", PART_GUN, 0) \
    SPOT("gun arm", PART_RIGHT_ARM, LIMB) \
    SPOT("gun hand", PART_RIGHT_ARM, END) \
    SIDES(SPOT, "shoulder", ARM, JOINT) \
    SIDES(SPOT, "arm", ARM, LIMB) \
    SIDES(SPOT, "hand", ARM, END) \
    SIDES(SPOT, "leg", LEG, LIMB) \
    SIDES(SPOT, "knee", LEG, JOINT) \
    SIDES(SPOT, "foot", LEG, END) \
    SPOT("horse", PART_HORSE, 0)
#define SIDES(SPOT, word, limb, which) \
    SPOT(word, PART_RIGHT_##limb, which) \
    SPOT("right " word, PART_RIGHT_##limb, which) \
    SPOT("left " word, PART_LEFT_##limb, which)
#define SPOT_WORD(word, part, which) word,
#define SPOT_PLACE(word, part, which) {part, which},
// clang-format on

const char *const spot_words[] = {SPOTS(SPOT_WORD) NULL};

static const struct {
    BodyPart part;
    int which;
} spot_places[] = {SPOTS(SPOT_PLACE)};

bool step_names_spot(const Step *step)
{
    return step && (step->has_aim_point || (step->word && str_index(spot_words, step->word) >= 0));
}

// False if he shows no such thing: a gun that is not in his hand, a horse that he is not on.
static bool aim_at_spot(Clock *clock, const char *spot)
{
    int place = str_index(spot_words, spot);
    clock->spot = spot;
    clock->meant = spot_places[place].part;
    return (clock->meant != PART_GUN || clock->silhouette.armed) &&
           silhouette_aim_point(&clock->silhouette, clock->meant, spot_places[place].which,
                                &clock->aim);
}

static void aim_at_usual_spot(Clock *clock)
{
    for (const char *const *spot = WORDS("chest", "head"); *spot; spot++) {
        if (aim_at_spot(clock, *spot) &&
            silhouette_part_at(&clock->silhouette, clock->aim) < BODY_PARTS) {
            return;
        }
    }
    aim_at_spot(clock, "chest");
}

static bool aim_at_named_spot(Clock *clock, const char *spot)
{
    return aim_at_spot(clock, spot) || (clock->meant == PART_GUN && aim_at_spot(clock, "gun hand"));
}

void clock_take_aim(Clock *clock, const Step *step)
{
    if (step && step->has_aim_point) {
        clock->spot = NULL;
        clock->aim = step->aim_point;
        clock->meant = silhouette_part_at(&clock->silhouette, clock->aim);
    } else if (!step_names_spot(step) || !aim_at_named_spot(clock, step->word)) {
        aim_at_usual_spot(clock);
    }
}

static void add_modifier(Clock *clock, const char *name, int value)
{
    if (value != 0 || clock->modifiers.count == 0) {
        clock->modifiers.items[clock->modifiers.count++] = (Tally){name, value};
        clock->bonus += value;
    }
}

static int quarters_lost(const Figure *figure)
{
    int most = max_int(figure->stats[STAT_MAX_HP], 1);
    return 4 * max_int(most - figure->stats[STAT_HP], 0) / most;
}

static void add_modifiers(Clock *clock, const Setting *setting, const Shot *shot, Band band)
{
    const ModifierTable *table = &clock_tables(setting)->modifiers;
    const int *stats = shot->firer->stats;
    Light light = setting_light_at(setting, shot->target->spot);

    if (shot_is_throw(shot)) {
        add_modifier(clock, "thrown", table->thrown);
    } else {
        add_modifier(clock, band_words[band],
                     band == BAND_EXTREME ? table->extreme : table->range[band]);
        add_modifier(clock, "aimed", shot->aimed ? table->aimed : 0);
    }
    add_modifier(clock, "accuracy", stats[STAT_ACCURACY]);
    add_modifier(clock, "moved", stats[STAT_MOVED] == MOVED_ON_FOOT ? table->moved : 0);
    add_modifier(clock, "rode", stats[STAT_MOVED] == MOVED_RIDING ? table->rode : 0);
    add_modifier(clock, "target-moved",
                 shot->target->stats[STAT_MOVED] != MOVED_NOT ? table->target_moved : 0);
    if (light != LIGHT_DAY) {
        add_modifier(clock, light_words[light], light == LIGHT_DUSK ? table->dusk : table->night);
    }
    add_modifier(clock, "wounds", quarters_lost(shot->firer) * table->wounds);
    add_modifier(clock, "hurt-arm", stats[STAT_HURT_ARM] ? table->hurt_arm : 0);
}

Clock clock_sight(const Setting *setting, const Shot *shot, const LineOfFire *line, Stance stance)
{
    Clock clock = {silhouette_of(setting, shot->firer->spot.at, shot->target, stance,
                                 line_cover_word(line, shot->target))};
    clock_take_aim(&clock, shot->step);
    return clock;
}

Clock clock_set(const Setting *setting, const Shot *shot, const LineOfFire *line, Stance stance)
{
    Clock clock = clock_sight(setting, shot, line, stance);
    add_modifiers(&clock, setting, shot, line->band);
    clock.damage = damage_dice(setting, line->weapon, shot_is_throw(shot) ? BLOW_BLUNT : BLOW_SHOT,
                               line->band);
    return clock;
}

Point card_heading(Card card)
{
    static const int quarters[] = {
        [SUIT_SPADES] = 4, [SUIT_HEARTS] = 1, [SUIT_CLUBS] = 2, [SUIT_DIAMONDS] = 3};
    int spread = (int)divide_rounded((int64_t)(card_rank(card) - MIDDLE_RANK) * QUARTER, RANKS);
    int angle = (quarters[card_suit(card)] * QUARTER + spread) % (4 * QUARTER);
    return (Point){sine_millionths(angle), cosine_millionths(angle)};
}

Length clock_drift(const Setting *setting, int total)
{
    const Tables *tables = clock_tables(setting);
    return max_int(tables->bullseye - total, 0) * tables->drift;
}

Point clock_landing(const Clock *clock, Length drift, Point heading)
{
    return (Point){clock->aim.x + (Length)divide_rounded((int64_t)drift * heading.x, CERTAIN),
                   clock->aim.y + (Length)divide_rounded((int64_t)drift * heading.y, CERTAIN)};
}

const Diagram *clock_diagram(Arena *arena, const Setting *setting, const Clock *clock,
                             const Point *hole)
{
    Length farthest = clock_drift(setting, clock_tables(setting)->miss + 1);
    return silhouette_diagram(arena, &clock->silhouette, clock->aim, farthest, hole);
}
