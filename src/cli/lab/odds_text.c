#include "lab.h"

#include "../columns.h"
#include "sim/settings.h"

static const char *chance_text(Arena *arena, int millionths)
{
    int hundredths = (int)divide_rounded(millionths, 100);

    if (hundredths == 0) {
        return millionths > 0 ? "<0.01%" : "-";
    }
    return str_format(arena, "%d.%02d%%", hundredths / 100, hundredths % 100);
}

static const char *range_text(Arena *arena, const Setting *setting, Length range)
{
    return str_format(arena, "%s %s", str_hundredths(arena, range), setting->system->scale.unit);
}

static int tally_named(Tallies tallies, const char *name)
{
    int sum = 0;

    for (int i = 0; i < tallies.count; i++) {
        sum += str_equal(tallies.items[i].name, name) ? tallies.items[i].value : 0;
    }
    return sum;
}

// A new name goes in before the first known one that follows it, so the system's order is kept.
static void gather_names(Arena *arena, TextList *names, Tallies tallies)
{
    int place = names->count;

    for (int i = tallies.count - 1; i >= 0; i--) {
        int known = 0;
        while (known < names->count && !str_equal(names->items[known], tallies.items[i].name)) {
            known++;
        }
        if (known < names->count) {
            place = known;
            continue;
        }

        VEC_ADD(arena, *names);
        for (int later = names->count - 1; later > place; later--) {
            names->items[later] = names->items[later - 1];
        }
        names->items[place] = tallies.items[i].name;
    }
}

// A row for each of the shots' harms, or else of their modifiers.
static void add_tally_rows(Columns *columns, const OddsList *shots, bool of_harms)
{
    Arena *arena = columns->arena;
    TextList names = {0};

    FOR_EACH (const Odds, odds, *shots) {
        gather_names(arena, &names, of_harms ? odds->harms : odds->modifiers);
    }
    if (!of_harms && names.count > 0) {
        columns_row(columns, WORDS("Modifiers"));
    }
    FOR_EACH (const char *const, name, names) {
        columns_row(columns, WORDS(str_format(arena, "  %s", token_text(arena, *name))));
        FOR_EACH (const Odds, odds, *shots) {
            int value = tally_named(of_harms ? odds->harms : odds->modifiers, *name);
            const char *modifier = value != 0 ? str_format(arena, "%+d", value) : "-";
            columns_add(columns, of_harms ? chance_text(arena, value) : modifier);
        }
    }
}

static const char *hit_text(Arena *arena, const Odds *odds)
{
    return odds->bar ? token_text(arena, odds->bar) : chance_text(arena, odds->hit);
}

void odds_write_shot(Buffer *out, const Lineup *lineup, bool aimed_only)
{
    Arena *arena = out->arena;
    Odds aimed = lineup_odds(arena, lineup, true);
    Odds both[] = {lineup_odds(arena, lineup, false), aimed};
    OddsList shots = {aimed_only ? &aimed : both, aimed_only ? 1 : 2};
    Columns columns = {arena, "lr"};

    buffer_format(out, "Range: %s", range_text(arena, lineup->view->setting, aimed.range));
    if (aimed.band) {
        buffer_format(out, " (%s)", token_text(arena, aimed.band));
    }
    buffer_format(out, ". Cover: %s.\n\n", aimed.cover ? token_text(arena, aimed.cover) : "none");

    columns_row(&columns, aimed_only ? WORDS("", "Aimed") : WORDS("", "Unaimed", "Aimed"));
    columns_row(&columns, WORDS("Hit"));
    FOR_EACH (const Odds, odds, shots) {
        columns_add(&columns, hit_text(arena, odds));
    }
    add_tally_rows(&columns, &shots, true);
    if (aimed.any_hit > aimed.hit) {
        columns_row(&columns, WORDS("Hit, on this or a later try"));
        FOR_EACH (const Odds, odds, shots) {
            columns_add(&columns, !odds->bar ? chance_text(arena, odds->any_hit) : "-");
        }
    }
    if (aimed.part) {
        columns_row(&columns, WORDS(str_format(arena, "In the %s", token_text(arena, aimed.part))));
        FOR_EACH (const Odds, odds, shots) {
            columns_add(&columns, chance_text(arena, odds->part_hit));
        }
    }
    add_tally_rows(&columns, &shots, false);
    columns_write(&columns, out);
}

static void write_table(Buffer *out, const Setting *setting, const char *title,
                        const OddsList *rows)
{
    Arena *arena = out->arena;
    Columns columns = {arena, "rlr"};
    TextList harms = {0};
    bool has_bands = false;

    FOR_EACH (const Odds, odds, *rows) {
        gather_names(arena, &harms, odds->harms);
        has_bands |= odds->band != NULL;
    }
    columns_row(&columns, WORDS("Up to", has_bands ? "Band" : "", "Hit"));
    FOR_EACH (const char *const, harm, harms) {
        columns_add(&columns, token_text(arena, *harm));
    }

    FOR_EACH (const Odds, odds, *rows) {
        columns_row(&columns, WORDS(range_text(arena, setting, odds->range),
                                    token_text(arena, odds->band), hit_text(arena, odds)));
        FOR_EACH (const char *const, harm, harms) {
            int chance = tally_named(odds->harms, *harm);
            columns_add(&columns, chance_text(arena, chance));
        }
    }
    buffer_format(out, "\n%s\n", title);
    columns_write(&columns, out);
}

static bool tables_are_same(const OddsList *a, const OddsList *b)
{
    bool same = a->count == b->count;

    for (int i = 0; same && i < a->count; i++) {
        same = a->items[i].range == b->items[i].range && odds_are_same(&a->items[i], &b->items[i]);
    }
    return same;
}

void odds_write_tables(Buffer *out, const Lineup *gallery, bool aimed_only)
{
    const Setting *setting = gallery->view->setting;
    OddsList aimed = gallery_table(out->arena, gallery, true);
    OddsList unaimed = aimed_only ? aimed : gallery_table(out->arena, gallery, false);
    bool same = tables_are_same(&unaimed, &aimed);

    if (!same) {
        write_table(out, setting, "Unaimed", &unaimed);
    }
    write_table(out, setting, same && !aimed_only ? "Aimed or not" : "Aimed", &aimed);
}

static void add_weapon_row(Columns *columns, const Setting *setting, const WeaponType *type)
{
    Arena *arena = columns->arena;
    Diagnostics none = {.arena = arena};
    const Lineup *gallery = gallery_open(arena, setting, type, &(GalleryRequest){0}, &none);
    OddsList rows = gallery ? gallery_table(arena, gallery, true) : (OddsList){0};
    if (rows.count == 0 || rows.items[rows.count - 1].hit == 0) {
        return;
    }

    const Odds *last = &rows.items[rows.count - 1];
    columns_row(columns,
                WORDS(type->id, type->rounds > 0 ? count_text(arena, type->rounds) : "thrown",
                      hit_text(arena, &rows.items[0]), range_text(arena, setting, last->range),
                      hit_text(arena, last)));
}

static void write_list(Buffer *out, const char *options, TextList items)
{
    buffer_add_char(out, '\n');
    write_paragraph(
        out, str_format(out->arena, "%s: %s", options, str_join(out->arena, &items, ", ", ", ")));
}

static void write_options(Buffer *out, const RuleSystem *system)
{
    TextList keys = {0};

    VEC_PUSH(out->arena, keys, "sight=N");
    for (const Field *field = system->fields.options; field && field->key; field++) {
        const char *value = field->type == FIELD_SWITCH ? "" : "=N";
        if (!field->words) {
            VEC_PUSH(out->arena, keys, str_format(out->arena, "%s%s", field->key, value));
        }
        for (const char *const *word = field->words; word && *word; word++) {
            VEC_PUSH(out->arena, keys, str_format(out->arena, "%s=%s", field->key, *word));
        }
    }
    write_list(out, "--options", keys);
}

void odds_write_armoury(Buffer *out, const Setting *setting)
{
    Arena *arena = out->arena;
    Columns columns = {arena, "lr"};

    columns_row(&columns, WORDS("Weapon", "Rounds", "Aimed, close to", "Farthest", "Aimed, there"));
    FOR_EACH (const WeaponType, type, setting->weapon_types) {
        add_weapon_row(&columns, setting, type);
    }
    buffer_format(out, "%s rules. Name a weapon for its whole table.\n\n", setting->system->title);
    columns_write(&columns, out);

    write_list(out, "--firer and --target",
               settings_offered(arena, shot_figure_schema(arena, setting->system)));
    write_list(out, "--cover", settings_offered(arena, &gallery_cover_schema));
    write_options(out, setting->system);
}

static void set_tallies(Value *map, const char *key, Tallies tallies)
{
    Value *named = value_set_map(map, key);

    for (int i = 0; i < tallies.count; i++) {
        value_set_number(named, tallies.items[i].name, tally_named(tallies, tallies.items[i].name));
    }
}

Value *odds_to_value(Arena *arena, const Odds *odds, bool aimed)
{
    Value *map = value_map(arena);

    value_set_bool(map, "aimed", aimed);
    value_set_hundredths(map, "range", odds->range);
    value_set_text(map, "band", odds->band);
    value_set_text(map, "cover", odds->cover);
    value_set_text(map, "bar", odds->bar);
    value_set_number(map, "hit", odds->hit);
    if (odds->any_hit > 0) {
        value_set_number(map, "any_hit", odds->any_hit);
    }
    if (odds->part) {
        value_set_text(map, "part", odds->part);
        value_set_number(map, "part_hit", odds->part_hit);
    }
    set_tallies(map, "harms", odds->harms);
    set_tallies(map, "modifiers", odds->modifiers);
    return map;
}
