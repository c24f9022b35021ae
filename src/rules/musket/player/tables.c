// Horse & Musket's words and rule numbers.
#include "tables.h"

const char *const musket_class_words[] = {"raw", "skilled", "veteran", "hero", NULL};
const char *const musket_trait_words[] = {
    "officer", "nco", "respected", "marksman", "fencer", "steady", "fleet", "quick-loader", NULL,
};
const char *const musket_part_words[] = {
    "head", "chest", "right-arm", "left-arm", "belly", "legs", NULL,
};
const char *const musket_nerve_words[] = {"steady", "retreating", "hiding", "running", NULL};

enum {
    MOST_DICE = 12,
    MOST_MODIFIER = 12,
    MOST_POINTS = MELEE_ROUNDS * DIE,
    FARTHEST = 100 * UNIT,
    DEAREST_CROSSING = 4 * UNIT, // one die must be able to pay it
};

const char *const musket_hurt_words[] = {
    "graze",        "flesh",       "flesh-down", "flesh-out", "serious",
    "serious-down", "serious-out", "dead",       "out",       NULL,
};

#define NUMBER(...) RULE_NUMBER(Tables, __VA_ARGS__)
#define LENGTH(key, help, most, inches) RULE_LENGTH(Tables, key, help, 0, most, (inches)*UNIT)
#define NUMBERS(key, help, least, most, ...)                                                       \
    RULE_ROW(#key, FIELD_INT, offsetof(Tables, key), help, least, most, NULL, __VA_ARGS__)
#define MODIFIER(key, help, value) NUMBER(key, help, -MOST_MODIFIER, MOST_MODIFIER, value)
#define MODIFIERS(key, help, ...) NUMBERS(key, help, -MOST_MODIFIER, MOST_MODIFIER, __VA_ARGS__)
#define SHIELDS(key, help, ...)                                                                    \
    RULE_ROW(#key, FIELD_SWITCH, offsetof(Tables, key), help, 0, 0, NULL, __VA_ARGS__)
#define HITS(name, part, ...)                                                                      \
    RULE_ROW(name, FIELD_CHOICE, offsetof(Tables, hits[part]), "A hit there, by the effect die",   \
             0, 0, musket_hurt_words, __VA_ARGS__)
#define ARM_HITS HURT_GRAZE, HURT_FLESH, HURT_FLESH, HURT_FLESH, HURT_SERIOUS, HURT_SERIOUS_DOWN

static const Field fields[] = {
    NUMBER(move_dice, "Dice for a move or a charge", 1, MOST_DICE, 3),
    NUMBER(move_and_fire_dice, "Dice for a move that ends in a shot", 1, MOST_DICE, 2),
    NUMBER(riding_dice, "Dice for a move on horseback", 1, MOST_DICE, 5),
    NUMBERS(woods_dice, "Dice lost by starting in loose or dense terrain", 0, MOST_DICE, 1, 2),
    LENGTH(least_move, "The shortest move of a man who is not raw", FARTHEST, 3),
    LENGTH(obstacle_cost, "What a fence or low wall takes from a move", DEAREST_CROSSING, 2),
    LENGTH(door_cost, "What a closed door takes", DEAREST_CROSSING, 1),
    LENGTH(climb_cost, "What a window or a flight of stairs takes", DEAREST_CROSSING, 3),
    LENGTH(lead_within, "How near a charging leader must be to be followed", FARTHEST, 9),

    NUMBER(to_hit, "What one die needs, before modifiers", 2, 2 * DIE, 6),
    MODIFIERS(class_to_hit, "For a raw, skilled, veteran or hero firer", -1, 0, 1, 2),
    MODIFIERS(band_to_hit, "At close, medium, long or extreme range", 1, 0, -1, -2),
    MODIFIER(aimed, "For an aimed shot", 3),
    MODIFIER(hasty, "For a hasty shot", -1),
    MODIFIER(after_moving, "For a pistol after moving", -1),
    MODIFIER(serious_to_hit, "For each of the firer's serious wounds", -2),
    MODIFIER(target_prone, "At a man who is prone", -1),
    MODIFIER(target_charging, "At a man who is charging", -1),
    NUMBERS(woods_density, "What a loose or a dense wood counts against a shot", 0, DIE, 1, 2),
    NUMBER(tree_stops, "A tree stops a hit in woods on this or more", 1, DIE + 1, 4),
    NUMBER(wood_pierced, "Wooden cover is pierced on this or less", 0, DIE, 2),
    MODIFIER(pierced_effect, "To the effect die of a ball that has pierced cover", -1),
    SHIELDS(low_cover, "The parts that low cover protects, head to legs", 0, 0, 0, 0, 1, 1),
    SHIELDS(high_cover, "Those that a window, door or corner protects", 0, 0, 0, 1, 1, 1),
    HITS("head", PART_HEAD, HURT_GRAZE, HURT_GRAZE, HURT_FLESH, HURT_FLESH_OUT, HURT_DEAD,
         HURT_DEAD),
    HITS("chest", PART_CHEST, HURT_GRAZE, HURT_FLESH, HURT_FLESH_DOWN, HURT_FLESH_DOWN,
         HURT_SERIOUS_OUT, HURT_DEAD),
    HITS("right_arm", PART_RIGHT_ARM, ARM_HITS),
    HITS("left_arm", PART_LEFT_ARM, ARM_HITS),
    HITS("belly", PART_BELLY, HURT_GRAZE, HURT_FLESH, HURT_FLESH_DOWN, HURT_SERIOUS_OUT, HURT_DEAD,
         HURT_DEAD),
    HITS("legs", PART_LEGS, HURT_GRAZE, HURT_FLESH, HURT_FLESH_DOWN, HURT_FLESH_DOWN,
         HURT_SERIOUS_DOWN, HURT_SERIOUS_OUT),

    NUMBERS(combat_points, "Of a skilled man, a veteran and a hero", 3, MOST_POINTS, 6, 8, 10),
    MODIFIER(raw_combat_die, "To the die that a raw man throws for each round", -2),
    MODIFIER(charge_points, "Combat points for charging", 2),
    MODIFIERS(wound_points, "For each flesh or serious wound", -1, -2),
    MODIFIER(flank_points, "For being taken in the flank", -1),
    MODIFIER(rear_points, "For being taken in the rear", -2),
    MODIFIER(outnumbered_points, "For each opponent after the first", -1),
    MODIFIERS(unarmed, "Added in each round by a man with no weapon", -1, -1, 0),
    MODIFIER(unarmed_effect, "To the effect die of his blows", -2),
    NUMBER(severs_on, "A blade severs a seriously wounded limb on this or more", 1, DIE + 1, 6),

    NUMBERS(fortitude_dice, "Of a raw, skilled, veteran or hero man", 1, MOST_DICE, 3, 4, 5, 6),
    MODIFIER(officer_dice, "Fortitude dice for being an officer", 2),
    MODIFIER(nco_dice, "For being an NCO", 1),
    MODIFIERS(wound_dice, "For each flesh or serious wound", -1, -2),
    MODIFIER(leader_failed_dice, "If his officer or NCO has failed", -2),
    MODIFIER(respected_dice, "If his side is ahead and a respected leader is near", 1),
    LENGTH(respected_within, "How near that leader must be", FARTHEST, 6),
    LENGTH(friend_within, "How near a friend's death or flight must be to test him", FARTHEST, 6),
    LENGTH(surrender_within, "How near an enemy must be for a man who cannot run to give up",
           FARTHEST, 6),
    NUMBER(comes_round_on, "A knocked-out man comes round on this or more", 1, DIE, 6),
    {0},
};

const Schema musket_tables_schema = {"set of tables", sizeof(Tables), fields};
