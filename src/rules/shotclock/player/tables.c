// The numbers of the clock, its modifiers and its damage.
#include "tables.h"

enum {
    LARGEST_MODIFIER = 50,
    HIGHEST_TOTAL = 60,
    MOST_DAMAGE = 1000,
    MOST_DRAWINGS = 20,
};

#define MODIFIER(key, help, value)                                                                 \
    RULE_NUMBER(ModifierTable, key, help, -LARGEST_MODIFIER, LARGEST_MODIFIER, value)
#define MULTIPLIER(key, help, value) RULE_LENGTH(DamageTable, key, help, 0, 100 * UNIT, value)
#define DAMAGE(key, help, value, most) RULE_NUMBER(DamageTable, key, help, 1, most, value)

static const Field modifier_fields[] = {
    {"range", FIELD_INT, offsetof(ModifierTable, range),
     "At point blank, short, medium and long range", .min = -LARGEST_MODIFIER,
     .max = LARGEST_MODIFIER, .count = BAND_BEYOND, .fallbacks = (const int[]){8, 4, 0, -4}},
    MODIFIER(extreme, "At extreme range", -10),
    MODIFIER(thrown, "For a throw, in place of the range", 0),
    MODIFIER(aimed, "He aimed in phase one", 4),
    MODIFIER(moved, "He has moved on foot this turn", -2),
    MODIFIER(rode, "He has ridden this turn", -4),
    MODIFIER(target_moved, "His target has moved this turn", -2),
    MODIFIER(dusk, "With the option 'light: dusk'", -2),
    MODIFIER(night, "With the option 'light: night'", -6),
    MODIFIER(wounds, "For each full quarter of his hit points that he has lost", -1),
    MODIFIER(hurt_arm, "His gun arm is wounded", -4),
    {0},
};
static const Schema modifier_schema = {"modifier table", sizeof(ModifierTable), modifier_fields};

static const Field damage_fields[] = {
    MULTIPLIER(head, "What damage to the head is multiplied by", 300),
    MULTIPLIER(chest, "The same for the chest", 200),
    MULTIPLIER(belly, "The same for the belly", 150),
    MULTIPLIER(limb, "The same for an arm or a leg", 100),
    DAMAGE(disables, "The damage that makes an arm let go, or lames a leg", 4, MOST_DAMAGE),
    DAMAGE(fells_horse, "The damage that brings a horse down", 6, MOST_DAMAGE),
    DAMAGE(fist_die, "The sides of the die for a fist", 2, MOST_SIDES),
    DAMAGE(blunt_die, "The same for a gun used as a club, or anything with no dice", 4, MOST_SIDES),
    {0},
};
static const Schema damage_schema = {"damage table", sizeof(DamageTable), damage_fields};

static const Field table_fields[] = {
    PHASE_TABLE_FIELDS,
    RULE_NUMBER(Tables, bullseye, "The least total that lands on the aim point", 1, HIGHEST_TOTAL,
                25),
    RULE_NUMBER(Tables, miss, "The greatest total that misses outright", 0, HIGHEST_TOTAL, 14),
    RULE_LENGTH(Tables, drift,
                "How many body inches a shot strays for each point short of the bullseye", 0,
                20 * UNIT, 2 * UNIT),
    RULE_LENGTH(PhaseTables, extreme_range,
                "Where extreme range ends, as a multiple of a weapon's longest band", UNIT,
                100 * UNIT, 2 * UNIT),
    RULE_LENGTH(Tables, arrest_range, "With the option 'arrests', how near the gun must be", 0,
                1000 * UNIT, 3 * UNIT),
    {"modifiers", FIELD_RECORD, offsetof(Tables, modifiers), "What is added to the d20",
     .schema = &modifier_schema},
    {"damage", FIELD_RECORD, offsetof(Tables, damage), "What a hit does", .schema = &damage_schema},
    {"silhouettes", FIELD_RECORD, offsetof(Tables, silhouettes),
     "Drawings of men and cover, in place of the stock ones", FIELD_LIST, .max = MOST_DRAWINGS,
     .schema = &drawing_schema},
    {0},
};
const Schema shotclock_tables_schema = {"tables", sizeof(Tables), table_fields};

Dice damage_dice(const Setting *setting, const Weapon *weapon, Blow blow, Band band)
{
    const DamageTable *table = &clock_tables(setting)->damage;
    if (blow == BLOW_FIST) {
        return (Dice){1, table->fist_die};
    }
    if (!weapon || weapon->type->stats[WEAPON_DICE] == 0 ||
        (weapon_is_gun(weapon) && blow != BLOW_SHOT)) {
        return (Dice){1, table->blunt_die};
    }

    const int *stats = weapon->type->stats;
    bool is_spent = band > BAND_POINT_BLANK && stats[WEAPON_FAR_DICE] > 0;
    return (Dice){stats[is_spent ? WEAPON_FAR_DICE : WEAPON_DICE], stats[WEAPON_SIDES],
                  stats[WEAPON_PLUS]};
}

int damage_to_part(const Setting *setting, BodyPart part, int rolled)
{
    const DamageTable *table = &clock_tables(setting)->damage;
    const int vitals[] = {
        [PART_HEAD] = table->head, [PART_CHEST] = table->chest, [PART_BELLY] = table->belly};
    int hundredths = (int)part < COUNT_OF(vitals) ? vitals[part] : table->limb;
    return (rolled * hundredths + UNIT - 1) / UNIT;
}

const char *wound_outcome_after(const Figure *figure, int damage)
{
    int left = figure->stats[STAT_HP] - damage;
    if (left <= 0) {
        return "killed";
    }
    return 2 * left <= figure->stats[STAT_MAX_HP] ? "severe" : "light";
}
