// A* over a visibility graph that is never built. From each point reached it tries the goal; a
// piece that gets in the way offers its waymarks instead, and a leg is surveyed only when it has
// become the most promising. So the cost follows the obstacles met, not the size of the board.
// That can miss a way, and bogs down in a maze. When it fails, a sweep of all waymarks decides.
#include "search.h"

enum {
    GOAL = -1,
    WIDER = -2,  // an offer to look for waymarks farther round a step
    NEARBY = 80, // in reaches: further goals get only the hasty search
    STEP_BUCKETS = 512,
    SMOOTHING_SPAN = 4,
    FIRST_RING = 3, // in reaches
    OFFER_WORK = 8,
};

typedef struct {
    int most_legs;
    int most_offers;
    int most_steps;
    int blockers_wanted; // with none, it sweeps: it tries every waymark, the near ones first
    int haste; // in eighths, the weight of the distance still to go; 8 finds the shortest way
} Effort;

static const Effort thorough = {1200, 60000, INT32_MAX, MOST_BLOCKERS, 8};
static const Effort hasty = {4000, 60000, INT32_MAX, 1, 12};
static const Effort short_sweep = {60000, INT32_MAX, 32, 0, 9};
static const Effort full_sweep = {INT32_MAX, INT32_MAX, INT32_MAX, 0, 9};

// A point that has been reached.
typedef struct {
    Point at;
    int number;
    int parent;
    int next_in_bucket; // these two count from 1, so that 0 ends a chain
    int last_consulted;
    int rings; // how many a sweep has drawn round it
    int64_t cost;
} Step;

// A piece that has made its offers to a step.
typedef struct {
    const Terrain *terrain;
    int previous;
} Consulted;

typedef struct {
    int64_t rank;
    const Waymark *waymark; // NULL for the goal
    int number;
    int step;
    Length toll; // above 0 once the leg has been surveyed and found dear
    int hand;    // of two equal ways, the one to the right is taken, whatever the heading
} Offer;

typedef struct {
    Arena *arena;
    const Traveller *traveller;
    const Quest *quest;
    Effort effort;
    VEC(Step) steps;
    VEC(Consulted) consulted;
    VEC(Offer) heap;
    int buckets[STEP_BUCKETS];
    int offers;
    int legs;
} Search;

static bool comes_before(const Offer *a, const Offer *b)
{
    if (a->rank != b->rank) {
        return a->rank < b->rank;
    }
    if (a->hand != b->hand) {
        return a->hand < b->hand;
    }
    return a->step != b->step ? a->step < b->step : a->number < b->number;
}

static void push_offer(Search *search, Offer offer)
{
    int place = search->heap.count;

    VEC_ADD(search->arena, search->heap);
    Offer *heap = search->heap.items;
    while (place > 0 && comes_before(&offer, &heap[(place - 1) / 2])) {
        heap[place] = heap[(place - 1) / 2];
        place = (place - 1) / 2;
    }
    heap[place] = offer;
    search->offers++;
    board_work += OFFER_WORK;
}

static Offer pop_offer(Search *search)
{
    Offer *heap = search->heap.items;
    Offer first = heap[0];
    int count = --search->heap.count;
    int place = 0;

    for (int child = 1; child < count; child = 2 * place + 1) {
        if (child + 1 < count && comes_before(&heap[child + 1], &heap[child])) {
            child++;
        }
        if (!comes_before(&heap[child], &heap[count])) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = heap[count];
    return first;
}

static bool is_reached(const Search *search, int number)
{
    int link = number == GOAL ? 0 : search->buckets[number % STEP_BUCKETS];

    while (link > 0 && search->steps.items[link - 1].number != number) {
        link = search->steps.items[link - 1].next_in_bucket;
        board_work++;
    }
    return link > 0;
}

static Point offer_point(const Search *search, const Offer *offer)
{
    return offer->waymark ? offer->waymark->at : search->quest->to;
}

static void make_offer(Search *search, int step, const Waymark *waymark, int number)
{
    const Quest *quest = search->quest;
    const Step *from = &search->steps.items[step];
    Offer offer = {.waymark = waymark, .number = number, .step = step};
    Point at = offer_point(search, &offer);
    Point goal = quest->into ? rect_nearest(quest->into->bounds, at) : quest->to;

    offer.rank = 8 * (from->cost + distance(from->at, at)) +
                 search->effort.haste * (int64_t)distance(at, goal);
    offer.hand = sign_of(side_of_line(quest->from, quest->to, at));
    push_offer(search, offer);
}

static void consult(Search *search, int step, const Terrain *terrain)
{
    int *last = &search->steps.items[step].last_consulted;

    for (int link = *last; link > 0; link = search->consulted.items[link - 1].previous) {
        board_work++;
        if (search->consulted.items[link - 1].terrain == terrain) {
            return;
        }
    }
    VEC_PUSH(search->arena, search->consulted, (Consulted){terrain, *last});
    *last = search->consulted.count;

    const PieceLayout *piece = piece_layout(search->traveller->board, terrain);
    for (int i = 0; i < piece->waymarks.count; i++) {
        const Waymark *waymark = &piece->waymarks.items[i];
        bool no_obstacle =
            waymark->neighbour && is_fence(waymark->neighbour) && !search->traveller->mounted;
        if (!no_obstacle && !is_reached(search, piece->first_number + i)) {
            make_offer(search, step, waymark, piece->first_number + i);
        }
    }
}

// Offers the waymarks in the next ring, which is twice as wide. It puts off the ring after that
// until all of this width have been tried, so a maze costs in step with its size.
static void widen(Search *search, int step)
{
    const Board *board = search->traveller->board;
    Point at = search->steps.items[step].at;
    int ring = search->steps.items[step].rings++;
    Length outer = FIRST_RING * board->reach << ring;
    Length half = min_int(outer + board->reach, MAX_COORDINATE);

    TerrainList pieces = board_terrain_in(search->arena, board, rect_around(at, half));
    FOR_EACH (const Terrain *const, terrain, pieces) {
        const PieceLayout *piece = piece_layout(board, *terrain);
        board_work += piece->waymarks.count;
        for (int i = 0; i < piece->waymarks.count; i++) {
            const Waymark *waymark = &piece->waymarks.items[i];
            if (!waymark->neighbour && (is_wall(*terrain) || search->traveller->mounted) &&
                within(at, waymark->at, outer) &&
                (ring == 0 || !within(at, waymark->at, outer / 2)) &&
                !is_reached(search, piece->first_number + i)) {
                make_offer(search, step, waymark, piece->first_number + i);
            }
        }
    }
    if (outer < distance((Point){0, 0}, board->size)) {
        int64_t rank = ((int64_t)(ring + 1) << 48) + distance(at, search->quest->to);
        push_offer(search, (Offer){rank, .number = WIDER, .step = step});
    }
}

// Returns whether the quest is over.
static bool take_step(Search *search, Step step)
{
    const Terrain *into = search->quest->into;
    int place = search->steps.count;

    if (step.number != GOAL) {
        step.next_in_bucket = search->buckets[step.number % STEP_BUCKETS];
        search->buckets[step.number % STEP_BUCKETS] = place + 1;
    }
    VEC_PUSH(search->arena, search->steps, step);
    if (place > 0 && (step.number == GOAL || (into && terrain_contains(into, step.at)))) {
        return true;
    }

    make_offer(search, place, NULL, GOAL);
    if (search->effort.blockers_wanted == 0) {
        widen(search, place);
    } else if (into) {
        consult(search, place, into);
    }
    return false;
}

// Returns whether the quest is over.
static bool weigh_offer(Search *search, Offer offer)
{
    if (offer.number == WIDER) {
        widen(search, offer.step);
        return false;
    }
    if (offer.waymark && offer.waymark->neighbour) {
        consult(search, offer.step, offer.waymark->neighbour);
        return false;
    }
    if (is_reached(search, offer.number)) {
        return false;
    }

    Step from = search->steps.items[offer.step];
    Point at = offer_point(search, &offer);
    if (offer.toll == 0) {
        Leg leg = leg_survey(search->traveller, from.at, at, search->effort.blockers_wanted);
        search->legs++;
        for (int i = 0; i < leg.blocker_count && search->effort.blockers_wanted > 0; i++) {
            consult(search, offer.step, leg.blockers[i]);
        }
        if (leg.blocked) {
            return false;
        }
        if (leg.toll > 0) {
            offer.toll = leg.toll;
            offer.rank += search->effort.haste * (int64_t)leg.toll;
            push_offer(search, offer);
            return false;
        }
    }
    int64_t cost = from.cost + distance(from.at, at) + offer.toll;
    return take_step(search, (Step){at, offer.number, offer.step, .cost = cost});
}

static Verdict run(Search *search)
{
    take_step(search, (Step){search->quest->from, GOAL});
    while (search->heap.count > 0) {
        if (search->legs >= search->effort.most_legs ||
            search->offers >= search->effort.most_offers ||
            search->steps.count >= search->effort.most_steps ||
            board_work >= search->traveller->work_limit) {
            return WAY_UNKNOWN;
        }
        if (weigh_offer(search, pop_offer(search))) {
            return WAY_FOUND;
        }
    }
    return WAY_NONE;
}

// A goal that is walled in is far sooner proved so from the inside.
static bool is_walled_in(const Search *outward)
{
    const Quest *quest = outward->quest;
    Quest back = {quest->to, quest->from};
    Search search = {outward->arena, outward->traveller, &back, short_sweep};

    return !quest->into && run(&search) == WAY_NONE;
}

static int nearest_step(const Search *search)
{
    const Step *steps = search->steps.items;
    Point goal = search->quest->to;
    int best = 0;

    for (int i = 1; i < search->steps.count; i++) {
        if (distance_squared(steps[i].at, goal) < distance_squared(steps[best].at, goal)) {
            best = i;
        }
    }
    return best;
}

// Follows the parents back from `last`, cutting out the turns that a hasty search took in vain.
static void trace(const Search *search, int last, Arena *arena, PointList *way)
{
    const Step *steps = search->steps.items;
    int first = way->count;

    while (last > 0) {
        VEC_PUSH(arena, *way, steps[last].at);
        int parent = steps[last].parent;
        for (int i = 0; i < SMOOTHING_SPAN && parent > 0 && search->effort.haste > 8; i++) {
            int earlier = steps[parent].parent;
            if (!leg_is_free(search->traveller, steps[earlier].at, steps[last].at)) {
                break;
            }
            parent = earlier;
        }
        last = parent;
    }

    for (int low = first, high = way->count - 1; low < high; low++, high--) {
        Point point = way->items[low];
        way->items[low] = way->items[high];
        way->items[high] = point;
    }
}

static bool has_work_left(const Search *search)
{
    return board_work < search->traveller->work_limit;
}

// Takes the place of the search that `failed`, if it finds a way.
static Verdict sweep(Search *failed)
{
    if (is_walled_in(failed)) {
        return WAY_NONE;
    }
    Search search = {failed->arena, failed->traveller, failed->quest, full_sweep};
    Verdict verdict = run(&search);
    if (verdict == WAY_FOUND) {
        *failed = search;
    }
    return verdict;
}

Verdict search_way(Arena *arena, const Traveller *traveller, const Quest *quest, PointList *way)
{
    if (leg_is_free(traveller, quest->from, quest->to)) {
        VEC_PUSH(arena, *way, quest->to);
        return WAY_FOUND;
    }

    Arena *scratch = arena_new();
    bool nearby = within(quest->from, quest->to, NEARBY * traveller->board->reach);
    Search search = {scratch, traveller, quest, nearby ? thorough : hasty};
    Verdict verdict = run(&search);

    if (verdict == WAY_UNKNOWN && nearby && has_work_left(&search)) {
        search = (Search){scratch, traveller, quest, hasty};
        verdict = run(&search);
    }
    if (verdict != WAY_FOUND) {
        verdict = !traveller->impatient && has_work_left(&search) ? sweep(&search) : WAY_UNKNOWN;
    }
    trace(&search, verdict == WAY_FOUND ? search.steps.count - 1 : nearest_step(&search), arena,
          way);
    arena_free(scratch);
    return verdict;
}
