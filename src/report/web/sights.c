// For the page's aim picker: what a firer sees of a target, and how far his shot may stray.
#include "editor.h"

#include "report/map.h"
#include "view/senses.h"

enum {
    MOST_SILHOUETTES = 24
};

Sights sights_new(const Draft *draft)
{
    Arena *arena = draft->arena;
    return (Sights){draft, value_list(arena), value_list(arena), value_list(arena),
                    .memo = {arena}};
}

static int place_of_silhouette(Sights *sights, const Odds *odds)
{
    Arena *arena = sights->draft->arena;
    const char *svg = diagram_svg(arena, odds->diagram);
    int count = sights->silhouettes->members.count;
    if (count < MOST_SILHOUETTES && index_add(arena, &sights->places, svg, count)) {
        value_push(sights->silhouettes, value_text(arena, svg));
        value_push(sights->spots, points_value(arena, &odds->spots));
    }
    return index_find(&sights->places, svg);
}

static int place_of_scatter(Sights *sights, const Odds *odds)
{
    Arena *arena = sights->draft->arena;
    if (odds->scatter.count == 0) {
        return -1;
    }

    Buffer key = {.arena = arena};
    FOR_EACH (const Scatter, ring, odds->scatter) {
        buffer_format(&key, "%d ", ring->chance);
    }
    if (index_add(arena, &sights->places, buffer_text(&key), sights->scatters->members.count)) {
        Value *scatter = value_push_map(sights->scatters);
        value_set_number(scatter, "headings", odds->headings);
        Value *rings = value_set_list(scatter, "rings");
        FOR_EACH (const Scatter, ring, odds->scatter) {
            Value *entry = value_push_map(rings);
            value_set_hundredths(entry, "drift", ring->drift);
            value_set_number(entry, "millionths", ring->chance);
        }
    }
    return index_find(&sights->places, buffer_text(&key));
}

const Value *sights_on(Sights *sights, const Figure *firer, const Figure *target)
{
    Arena *arena = sights->draft->arena;
    const View *view = sights->draft->view;
    const RuleSystem *system = view->setting->system;
    Senses senses = view_senses(arena, view, firer);
    Shot shot = {firer, target, .wants_diagram = true, .memo = &sights->memo};
    shot.nearby = senses_things_by(&senses, target);

    Odds plain = system->odds(arena, view->setting, &view->ground, &shot);
    int silhouette = plain.diagram ? place_of_silhouette(sights, &plain) : -1;
    if (silhouette < 0) {
        return NULL;
    }
    shot.aimed = true;
    Odds aimed = system->odds(arena, view->setting, &view->ground, &shot);

    Value *value = value_map(arena);
    value_set_number(value, "silhouette", silhouette);
    value_set_number(value, "plain", place_of_scatter(sights, &plain));
    value_set_number(value, "aimed", place_of_scatter(sights, &aimed));
    return value;
}
