// Which piece of scenery is meant by "the barrel by the bank" or "the rocks to the north".
#include "landmarks.h"

enum {
    WIDEST_BEARING = 65, // degrees to either side of "north of"
    WIDEST_SLANT = 40,   // and of "north-east of"
};

typedef struct {
    Feature feature;
    Length gap;  // from the landmark; more for one that lies aslant
    Length walk; // from where he stands
} Candidate;

typedef VEC(Candidate) Candidates;

bool is_lump(int kind)
{
    return kind > TERRAIN_FENCE && kind <= TERRAIN_BUSH;
}

static bool may_be_called(const Terrain *piece, int scenery)
{
    return scenery == ANY_BARRIER ? is_barrier(piece)
           : is_lump(scenery)     ? is_lump((int)piece->kind)
                                  : (int)piece->kind == scenery;
}

static Candidates candidates_for(const Parser *parser, int scenery, Target landmark, int degrees)
{
    const Terrain *mark = landmark.kind == TARGET_SCENERY
                              ? scenery_nearest_to(parser, landmark, own_point(parser)).terrain
                              : NULL;
    Candidates all = {0};
    FOR_EACH (const Terrain, piece, parser->view->setting->board.terrain) {
        Point from = mark ? terrain_nearest(mark, rect_centre(piece->bounds)) : (Point){0};
        if (!may_be_called(piece, scenery) || piece == mark || !spend(parser, NAME_WORK) ||
            !(mark || landmark_point(parser, landmark, rect_centre(piece->bounds), &from))) {
            continue;
        }
        Point at = terrain_nearest(piece, from);
        int slant = degrees < 0 ? 0 : angle_between(bearing(from, at), degrees);
        if (slant <= (degrees % 90 == 0 ? WIDEST_BEARING : WIDEST_SLANT)) {
            Length gap = distance(from, at) / WIDEST_SLANT * (WIDEST_SLANT + slant);
            VEC_PUSH(parser->scratch, all,
                     (Candidate){{piece, at}, gap, distance(own_point(parser), at)});
        }
    }
    return all;
}

// Of those that are about as near to the landmark as any, he means the nearest to himself.
static const Candidate *likeliest(const Parser *parser, const Candidates *all, Length *greatest_gap)
{
    const Candidate *best = all->items;
    FOR_EACH (const Candidate, each, *all) {
        best = each->gap < best->gap ? each : best;
    }
    *greatest_gap = best->gap + best->gap / 2 + parser->view->setting->board.reach;
    FOR_EACH (const Candidate, each, *all) {
        best = each->gap <= *greatest_gap && each->walk < best->walk ? each : best;
    }
    return best;
}

// Another that fits as well, or that truly is what he called it; or NULL.
static const Candidate *rival_of(const Parser *parser, const Candidates *all, const Candidate *best,
                                 int scenery, Length greatest_gap, bool has_bearing)
{
    Length reach = parser->view->setting->board.reach;
    bool is_misnamed = is_lump(scenery) && (int)best->feature.terrain->kind != scenery;
    FOR_EACH (const Candidate, each, *all) {
        bool is_as_likely = each->gap <= greatest_gap && each->walk < best->walk + best->walk / 4;
        bool is_truer =
            is_misnamed && (int)each->feature.terrain->kind == scenery &&
            (has_bearing ? each->gap <= 3 * greatest_gap : each->gap <= greatest_gap + 2 * reach);
        if ((is_as_likely || is_truer) && !within(each->feature.at, best->feature.at, 2 * reach)) {
            return each;
        }
    }
    return NULL;
}

static Point to_tenths(Point point)
{
    return (Point){point.x / 10 * 10, point.y / 10 * 10};
}

Bearing settle_by_bearing(const Parser *parser, Target *scenery, Target landmark, int degrees)
{
    Candidates all = has_position(parser) && !scenery->id
                         ? candidates_for(parser, scenery->scenery, landmark, degrees)
                         : (Candidates){0};
    Length greatest_gap = 0;
    const Candidate *best = all.count > 0 ? likeliest(parser, &all, &greatest_gap) : NULL;
    if (!best || (degrees < 0 && landmark.kind &&
                  best->gap > 2 * CLOSE * parser->view->setting->board.reach)) {
        return (Bearing){0};
    }
    const Candidate *rival =
        rival_of(parser, &all, best, scenery->scenery, greatest_gap, degrees >= 0);
    if (rival) {
        return (Bearing){.doubt =
                             str_format(parser->arena, "%s or %s",
                                        str_point(parser->scratch, to_tenths(best->feature.at)),
                                        str_point(parser->scratch, to_tenths(rival->feature.at)))};
    }

    // Beside a friend is on his side of it.
    const Figure *friend = target_is_friend(parser, landmark)
                               ? view_figure(parser->view, landmark.id)
                               : parser->figure;
    Senses senses = view_senses(parser->scratch, parser->view, friend);
    *scenery = (Target){TARGET_POINT, .point = point_at_feature(&senses, best->feature)};
    // One who goes to a barrel wants it between him and the enemy.
    bool is_going =
        parser->verb && is_journey(parser->verb) && !point_equal(scenery->point, own_point(parser));
    if (is_going && is_lump((int)best->feature.terrain->kind) &&
        senses_nearest_known_enemy(&senses)) {
        point_behind(&senses, &(Target){TARGET_POINT, .point = best->feature.at}, true,
                     &scenery->point);
    }
    return (Bearing){.piece = best->feature.terrain};
}

bool lies_that_way(const Parser *parser, Target scenery, int degrees)
{
    const Terrain *nearest = has_position(parser)
                                 ? scenery_nearest_to(parser, scenery, own_point(parser)).terrain
                                 : NULL;
    return !nearest || settle_by_bearing(parser, &scenery, (Target){0}, degrees).piece == nearest;
}
