// Reading one line. A function that returns false has found the line's problem, and reading stops.
#pragma once

#include "../lines.h"
#include "../words/lexicon.h"
#include "../words/tokens.h"
#include "../words/vocabulary.h"
#include "draft.h"

enum {
    // Work, in about the time of one look in the vocabulary.
    NAME_WORK = 6,
    VERB_WORK = 10,
    SCANNED_FOR_ONE = 32,
    ORDER_WORK = 40000,      // for one figure's share of a line
    PARAPHRASE_WORK = 80000, // more, for a line that is not plain
    READING_WORK = 20000000, // for a file

    CLOSE = 6,      // in reaches: "if pete comes close"
    MOST_TIMES = 6, // that one step may be asked for: "shoot hale twice"
};

// How the steps of the last plan were joined.
typedef struct {
    bool is_prose;         // not by `/` alone
    bool ends_in_purpose;  // "duck to reload"
    bool ends_in_sequel;   // "go there, then fire"
    bool follows_bare_aim; // "aim and fire at Pete"
    bool ends_in_comma;    // "go there, taking cover if fired on"
    int sentence;          // the first step after the last full stop or "but"
} Seams;

// What the words of a step said, beyond the step itself.
typedef struct {
    bool is_target_implied; // they named none
    bool is_bare_verb;      // and had nothing else after the verb
    bool is_unaimed;        // "advance"
    bool persists;          // "keep aiming"
    bool only_turns_back;   // "run back", to where the next step says
    bool only_crosses;      // it ends just beyond a place that he is to pass through
    bool only_counts;       // ", two aimed shots each"
} Undertone;

typedef struct {
    Arena *arena; // for what is read
    Arena *scratch;
    const View *view;
    Lexicon *lexicon;
    const char *line;
    Mark mark;      // of the line; each token gives its own column unless this has one
    bool suggests;  // suggestions are slow, so a flood of errors goes without
    bool is_formal; // it is stored, or has a colon as the manual's orders do
    TokenList typed;
    TokenList tokens; // with what the vocabulary has put in the place of some
    int at;
    int opening; // where its order begins
    int rewordings;
    bool has_asides;
    TextList unheeded; // those of them that ask for what no rules can do

    bool is_trial;  // it is asked only whether the line can be read
    bool is_stored; // from the game file, where no change of position may make it faulty

    const Figure *figure; // whose order it is
    bool is_group;
    bool leads_group;     // this condition came before the names of several
    bool shares_sentence; // with the order of another
    bool condition_led;   // the last order began with its condition
    bool in_trigger;
    bool leads_sentence;  // this condition came before any name
    bool trigger_says_if; // the last may never come, as one with "when" is sure to
    Target either[2];     // the two figures of "if rook or belle moves"
    bool in_reaction;
    bool follows_attack; // a condition comes after "shoot pete if"
    const Verb *verb;    // of the step in hand
    int arguments_at;
    Seams seams;

    // What a pronoun or a gap may stand for: the last of each to be named.
    Target quarry; // an enemy
    Target person;
    Target comrade; // whose order came before
    Step echo;      // the last step of that order, once another has begun
    Step latest;
    Target ground;
    const char *thing;
    const char *building;
    const char *held;     // what an earlier step took up or mounted
    bool has_prize;       // by an earlier step or a condition
    bool has_taken;       // something, named or not
    bool is_spot_fresher; // a place or door has come up since the last thing
    bool has_mounted;
    bool has_dismounted;
    bool has_guessed; // an earlier shot named nobody
    bool has_moved;   // by an earlier step
    bool is_posted;   // the last step was to stay somewhere
    bool is_watching; // a spot, by the last
    bool has_fired;   // by the last
    bool has_given;   // by the last
    Undertone last;

    const char *problem; // in words, or else as a caution
    Caution caution;
    const Verb *faulty_verb;
    Mark problem_mark;
} Parser;

// parser.c. Opening a parser ends the one before it for the same view.
Parser parser_open(Arena *arena, const View *view, const char *line, Mark mark,
                   const Diagnostics *diags);
// False once the order in hand has taken too much. Then nothing more is found, and it is refused.
static inline bool spend(const Parser *parser, int work)
{
    return (parser->lexicon->work += work) <= parser->lexicon->work_limit;
}

// For a look through so many places, pieces or things.
static inline void spend_on_scan(const Parser *parser, int count)
{
    spend(parser, count / SCANNED_FOR_ONE);
}

const Token *peek(const Parser *parser, int ahead);
bool at_end(const Parser *parser);
Mark mark_here(const Parser *parser);
// The next `count` tokens as they were typed, in quotes.
const char *quote_ahead(const Parser *parser, int count);
// The same for the last token, or the whole phrase that it stands for.
const char *quote_behind(const Parser *parser);
// Notes the problem at the next token.
bool fail(Parser *parser, const char *format, ...) PRINTF_LIKE(2, 3);
// How many tokens from `ahead` on spell the phrase or sign; 0 if they do not.
int phrase_length(const Parser *parser, int ahead, const char *phrase);
// The longest of them. `found` may be NULL.
int longest_phrase(const Parser *parser, int ahead, const char *const *phrases, const char **found);
// Whether one of the next `length` tokens is one of them.
bool has_word(const Parser *parser, int length, const char *const *words);
bool accept_phrase(Parser *parser, const char *phrase);
bool accept_any(Parser *parser, const char *const *phrases);
// The phrase that the next words are a slip away from, or NULL.
const char *suggest_phrase(const Parser *parser, const TextList *phrases);

// wording.c
// A phrase of the vocabulary, as it was found. Positions are in tokens from the parser's.
typedef struct {
    const char *meaning;
    int start;
    int length;          // 0 if none was found
    const char *pattern; // whose slots its meaning takes up, or NULL
    int pattern_at;
} Wording;

typedef bool MeaningTest(const Parser *parser, const char *meaning);

bool is_determiner(const Token *token);
// The longest phrase that starts `ahead` tokens on.
Wording wording_ahead(const Parser *parser, WordClass kind, int ahead);
// The same, as if that token were `word`. `suits` may be NULL.
Wording wording_of(const Parser *parser, WordClass kind, int ahead, const char *word,
                   MeaningTest *suits);
// The word as it is, and then as it would be without "s" or "ing". NULL past the last.
const char *stem_of(const Parser *parser, int ahead, int *tried);
// As wording_ahead, where the first word may end so.
Wording inflected_wording(const Parser *parser, WordClass kind, int ahead);
bool accept_wording(Parser *parser, WordClass kind);
// How many tokens from `ahead` on fill that slot of the vocabulary, or 0.
int slot_length(const Parser *parser, int ahead, const char *slot);
// Puts its meaning in its place among the tokens, as if it had been typed.
void rephrase(Parser *parser, Wording wording);
// The same, in words of the language, which are then taken for nothing else.
void reword(Parser *parser, Wording wording);
// Does so for the next phrase, if it is longer than `length`.
bool reword_beyond(Parser *parser, WordClass kind, int length);

// typed.c. These look at what was typed for the next `length` tokens, before any was reworded.
// Whether a phrase that fills that slot of the vocabulary begins among them.
bool says(const Parser *parser, int length, const char *slot);
bool line_says(const Parser *parser, const char *slot);
// The key of the first word.
const char *typed_word(const Parser *parser);
// "firing", but not "bring"
bool is_participle(const Parser *parser);

// parse_number.c
// How many tokens the number at `ahead` takes with its unit.
int number_length(const Parser *parser, int ahead);
bool parse_turn_number(Parser *parser, int *turn);
// How many numbers come next, with or without commas between them.
int numbers_ahead(const Parser *parser);
// Whether the next token is the second number of a point.
bool is_in_point(const Parser *parser);
bool parse_length(Parser *parser, Length *length);
// Fails if further numbers make it doubtful, unless `numbers_may_follow`.
bool parse_point(Parser *parser, bool numbers_may_follow, Point *point);
bool parse_board_point(Parser *parser, bool numbers_may_follow, Point *point);
bool parse_whole_number(Parser *parser, int *number);
// How many tokens spell a point of the compass, or 0.
int compass_ahead(const Parser *parser, int *degrees);

// parse_name.c
#define KIND(kind) (1U << (kind))
#define TARGET_NAMES (KIND(NAME_FIGURE) | KIND(NAME_THING) | KIND(NAME_PLACE))

typedef struct {
    int length; // in tokens; 0 if nothing is named
    NameKind kind;
    Bearers bearers;
} Name;

// A word of the language beats a part of a name, but not an id or a whole name.
static inline int firm_length(Name name)
{
    return name.length - (name.length > 0 && name.bearers.rank == RANK_PART);
}

// The longest name that comes next among these KINDs, with the best claim to it.
Name name_ahead(const Parser *parser, unsigned kinds);
// The same, but only by its exact id.
Name id_ahead(const Parser *parser, unsigned kinds);
// Moves past the name, unless it fits several.
bool take_name(Parser *parser, Name name, const char **id);
bool take_target(Parser *parser, Name name, Target *target);
// The id that the next words are a slip away from, or NULL.
const char *suggest_name(const Parser *parser, unsigned kinds);
// The same, where the word before is the first half of the name.
const char *suggest_whole_name(const Parser *parser);
const char *name_kind_noun(NameKind kind);

// parse_target.c
// Leaves `target` as it is if the next words point to nothing.
bool parse_target(Parser *parser, unsigned kinds, Target *target);
// How many tokens name a side that is all the enemies that he has: "the French".
int enemy_side_length(const Parser *parser);

// parse_scenery.c
// How many tokens spell a kind of scenery, or 0.
int scenery_length(const Parser *parser);
bool accept_part_of_place(Parser *parser, Target *target);
// `target->id` is its place already, if that came first.
bool take_scenery(Parser *parser, Target *target);
// "the cover by the store", "the far gate", "home". It leaves `target` as it is if none comes next.
bool accept_told_spot(Parser *parser, Target *target);

// referents.c
// The one that "the horse" or "the loot" would mean, or NULL.
const char *thing_of_kind(const Parser *parser, ThingKind kind);
const Place *nearest_place(const Parser *parser, bool must_be_building);
// The one that "inside" would mean: the last named, the one at hand, or where the prize or the
// enemy is. No target if that could be two.
Target building_meant(const Parser *parser);
// No target if it has no name.
Target building_of(const Parser *parser, const Terrain *terrain);
// The one that holds the prize, or else the enemy, or else is to be taken.
Target building_at_stake(const Parser *parser);
// No target if he knows of several.
Target only_enemy(const View *view, const Figure *self);
Point own_point(const Parser *parser);
// Where the last step leaves him.
Point point_by_then(const Parser *parser);
// The one building that has enemies in it, as far as he knows.
Target enemy_stronghold(const Parser *parser);
// "him" is the last figure named, or to a hostile verb the last enemy.
bool accept_pronoun(Parser *parser, const Step *step, Target *target);
// Where his side must bring it, or no target.
Target home_of(const Parser *parser, const char *prize);
// Whether he has a prize by now...
bool is_laden(const Parser *parser);
// ...that his side would gain by taking off the board.
bool is_escaping(const Parser *parser);

// target_kinds.c
bool is_building(const Parser *parser, Target target);
bool target_is_ground(Target target);
bool target_is_mount(const Parser *parser, Target target);
bool target_is_door(const Parser *parser, Target target);
bool target_is_window(const Parser *parser, Target target);
bool target_is_foe(const Parser *parser, Target target);
bool target_is_friend(const Parser *parser, Target target);
bool has_position(const Parser *parser);
bool stands_indoors(const Parser *parser);
bool stands_in(const Parser *parser, Target target);

// draft.c
const Verb *verb_for(const Parser *parser, int action);
void insert_step(Arena *arena, Plan *plan, int at, Step step);

// parse_condition.c
bool parse_conditions(Parser *parser, ConditionList *conditions);

// parties.c
#define HE WORDS("he", "hes", "she", "shes", "they", "theyre", "them")

// The parser is where the condition begins. `before` is the one that "and" joins it to, or NULL,
// and `quarry` is the enemy last named before it.
bool settle_parties(Parser *parser, Condition *condition, const Condition *before, Target quarry);
// For the pronouns of the steps that follow.
void remember_parties(Parser *parser, const Condition *condition);

// parse_verb.c
// The verb that starts `ahead` tokens on, also as "he shoots" or "will shoot", or NULL. `length`
// may be NULL.
const Verb *verb_ahead(const Parser *parser, int ahead, int *length);
// How many tokens only lead in to a verb: "he will quickly".
int lead_in_length(const Parser *parser, int ahead);
// Whether these rules have the verb that opens it.
bool has_verb(const Parser *parser, const char *meaning);
// Whether a move starts there that has no verb: "into the bank", "8 north".
bool starts_journey(const Parser *parser, int ahead);
bool parse_verb(Parser *parser, Draft *draft);

// parse_arguments.c
// What follows the step's verb, up to its `until` or its end.
bool parse_arguments(Parser *parser, Draft *draft);
// The words from that token to this one are to be shown as passed over.
bool note_unheeded(Parser *parser, int start);
// The KINDs of name that the step still has room for.
unsigned wanted_names(const Step *step);
// Whether it has no target yet, and its verb takes one of these.
bool step_wants(const Step *step, unsigned takes);

// links.c. Each may change the verb, and returns false, noting no problem, if it makes no sense.
bool join_target(Parser *parser, Draft *draft, Target target);
// For "behind cover" and the like.
bool join_shelter(Parser *parser, Draft *draft);
// For a link that no target follows: "go inside".
bool end_link(Parser *parser, Draft *draft);
// Puts the condition that an enemy is there next among the tokens.
bool await_enemy_at(Parser *parser, Target target);
// For a move with neither: "advance".
bool end_journey_unaimed(Parser *parser, Draft *draft);

// implied.c
bool is_thrown_to_friend(const Parser *parser, const Step *step);
// Supplies what its words left to be understood. The parser is just past them.
void supply_unsaid(Parser *parser, Draft *draft);

// unsaid.c. Its part of that: which door or window, and where he starts.
void supply_spots(Parser *parser, Draft *draft);

// parse_step.c
// Adds it to the plan, after whatever its words ask him to do first. `verb` is NULL, or that of the
// step before, for one that has none of its own.
bool parse_step(Parser *parser, const Verb *verb, Plan *plan);

// check_step.c. The parser is at the step's first token, and `length` is how many it has.
// What `take` and `drop` could only seem to do.
bool check_handling(Parser *parser, const Step *step, int length);
// "Ride" needs a mount. He first mounts the one that he left, or has just gone to.
bool settle_riding(Parser *parser, Draft *draft, const Plan *plan, int length);
bool check_step(Parser *parser, const Step *step, int length);
// For a step that has just been read, and is not yet in the plan.
bool check_position(Parser *parser, const Step *step, const Plan *plan);

// doubts.c. The parser is at the step's first token.
bool check_wording(Parser *parser, const Step *step, const Plan *plan, int length);

// check_plan.c
bool is_endless(const Step *step);
// `watch` and `follow` never end, so in prose what comes after one is meant to go with it. A shot
// can: `watch` fires anyway, and for `follow` it becomes the reaction `guard`, unless that is NULL.
bool settle_endless(Parser *parser, Plan *plan, Reaction *guard);
// "go to the bank, firing on the way" is a move and a shot by turns until he is there. The parser
// is at the first of the step's `length` tokens.
bool settle_meanwhile(Parser *parser, Draft *draft, Plan *plan, int length);
// A line that forbids him to shoot cannot put him on watch. The parser is where the line begins.
bool check_restraint(Parser *parser, const OrderLines *parts);

// parse_plan.c
// Punctuation and joining words.
typedef struct {
    int length;
    bool is_firm;   // it can only part two steps
    bool is_stroke; // `/` or the like
    bool ends_sentence;
    bool says_then;
    bool says_else;
    bool says_while;
    bool says_next_turn;
} Pause;

// Even with no step after it.
static inline bool pause_has_meaning(Pause pause)
{
    return pause.says_else || pause.says_next_turn;
}

Pause pause_ahead(const Parser *parser, int ahead);
// The one that begins with the last token.
Pause pause_behind(const Parser *parser);
// How many tokens come next that part one step from another.
int separator_ahead(const Parser *parser);
// How many tokens spell `if`, `unless` or the like.
int condition_word_ahead(const Parser *parser, int ahead, bool *is_unless);
// At the end of the line, or of the order that another's follows.
bool ends_own_steps(const Parser *parser);
bool ends_arguments(const Parser *parser, int ahead);
// Up to the end of the line, a condition, or another's order.
bool parse_plan(Parser *parser, Plan *plan);

// parse_reaction.c
// From its `if` or `unless`.
bool parse_trigger(Parser *parser, ConditionList *conditions);
// Of conditions that have just been read from `typed` on.
bool check_is_to_come(Parser *parser, Parser typed, const ConditionList *conditions);
// The steps after a condition.
bool parse_response(Parser *parser, Plan *steps);
// A plan or a reaction. `before` gets the steps that a condition at the end does not bear on.
bool parse_sentence(Parser *parser, Reaction *order, Plan *before);

// scope.c. From the `if` after the steps of `order`, which keeps only those that hang on it.
bool parse_trailing(Parser *parser, Reaction *order, Plan *before);

// joins.c. Step `last` has just been followed by more, with no wait between if `is_at_once`.
void join_steps(Parser *parser, Plan *plan, int last, Undertone said, bool is_at_once);
// If the pause after step `last` says "next turn", he waits for that however soon he has done.
void await_next_turn(const Parser *parser, Plan *plan, int last, Pause pause, bool says_and);
// A prose plan that fires a gun of one round and repeats must load it too.
void reload_in_cycle(const Parser *parser, Plan *plan);
// In "fire and reload until Pete is down", the shots are at Pete.
void name_guessed_target(const Parser *parser, Plan *plan, const ConditionList *until);

// triggers.c
bool holds_now(const Parser *parser, const ConditionList *conditions);
// For "if he comes any closer": a little less than how far off he is.
Length just_short_of(const Parser *parser, Target other);
// Whether the step is to go on until they hold.
bool is_ended_by(const Step *step, const ConditionList *conditions);
void end_step_by(const Parser *parser, Step *step, ConditionList conditions);
// In "shoot Pete, and if he is still standing, charge him", a reaction would come before the shot.
bool would_come_too_soon(const Parser *parser, const Step *step, const Reaction *order);
void single_out_riders(const Parser *parser, Reaction *order);
// "anyone shoots at Blue" is `blue under fire`, which holds even of a shot from hiding.
void widen_to_unseen_fire(const Parser *parser, Condition *condition);
void single_out_firers(const Parser *parser, Reaction *order);
void spend_saved_card(const Parser *parser, Reaction *order);
bool is_for_one_time(const Parser *parser, const Reaction *order);
// "Everybody reloads when empty", said of full guns, is not for this turn alone.
bool is_reloading_drill(const Parser *parser, const Reaction *order);
// "Once Cole has the gold" is sure to come, but seldom this turn.
bool awaits_its_time(const Parser *parser, const Reaction *order);
bool outlasts_turn(const Parser *parser, const Condition *first);

// parse_subject.c
typedef struct {
    Breadth breadth;
    bool is_implied;
    bool is_mounted; // only the riders of the group
    FigureList named;
    FigureList excepted;
    const Figure *unfit; // the first of them who takes no orders from him
    int unfit_at;
} Subject;

bool parse_subject(Parser *parser, Subject *subject);
// Whether a new order starts there, for figures of his.
bool subject_ahead(const Parser *parser, int ahead);
FigureList subject_figures(const Parser *parser, const Subject *subject);
// NULL unless he is a player with just one figure to command.
const Figure *only_figure(const View *view);

// parse_speech.c
bool find_listener(const Parser *parser, const char *key, Speech *speech);
// "Tell Rose: ...", with no quotation marks. Her side is to hear it.
bool accept_word_to_stranger(Parser *parser, Speech *speech);
// From after its `say`.
bool parse_speech(Parser *parser, Speech *speech);

// talk.c, paraphrase.c, descriptions.c and colour.c, in the order in which they change the tokens
typedef struct {
    TextList talk;
    const Figure *speaker;
    const Figure *hearer; // whose side alone is to hear it, or NULL for all
    TextList passed_over;
    bool is_question;
} Colour;

bool take_out_talk(Parser *parser, Colour *colour);
// This and take_out_colour return false if they changed nothing.
bool paraphrase(Parser *parser, Colour *colour);
bool opens_clause(const Parser *parser, int ahead);
void settle_descriptions(Parser *parser);
// The one figure of his whom the next word, such as "sergeant", is the title of; or NULL.
const Figure *own_figure_titled(Parser parser);
bool take_out_colour(Parser *parser, Colour *colour);
// False of a line that is too long, or too far down its file, to be searched.
bool may_hold_colour(const Parser *parser);
// Whether none of the next words could be part of an order, even misspelt.
bool is_idle(Parser parser, int length);
void cut_tokens(Parser *parser, int start, int end);
// Cuts the next `length` tokens, and notes them to be shown to their author.
void pass_over(Parser *parser, Colour *colour, int length);

// landmarks.c. Those that settle return false if there is no such scenery.
enum {
    ANY_BARRIER = SCENERY_GATE - 1 // "the cover by the store"
};

bool settle_near(const Parser *parser, Target *scenery, Point point);
bool settle_by_landmark(const Parser *parser, Target *scenery, Target landmark);
bool settle_by_compass(const Parser *parser, Target *scenery, int degrees);
// To a man indoors, "the door" is that of the building, though one within it is nearer. To one who
// is near none, it is that of the building that is fought over.
void settle_outer_door(const Parser *parser, Target *door);
// Of two doors or gates, the one that is farther from him.
bool settle_far_door(const Parser *parser, Target *door);
bool is_fenced(const Parser *parser, Target place);
// "the gate" in prose, with no place to say which.
bool is_some_gate(const Parser *parser, Target target);
// The one that is nearest to the enemy; false if it is his own nearest, or he stands at that.
bool settle_enemy_gate(const Parser *parser, Target *gate);
// That side or corner of a place; with negative degrees, its nearest corner.
Target side_of_place(const Parser *parser, Target target, int degrees, bool is_inside);
// To advance "down the road" on somebody who is off it is to go along it.
Target keep_to_road(const Parser *parser, Target way);
Target middle_of_place(const Parser *parser, const char *id);
// A point next to a thing, or behind anything; or no target if there is none.
Target spot_beside(const Parser *parser, Target target, bool is_behind);
// Where the step would end, as a target for `deploy`; or no target.
Target spot_to_start(const Parser *parser, const Step *journey);
Target edge_of_board(const Parser *parser, int degrees);
// A point within the building at that door or window of it; or no target if it has none such.
Target just_inside(const Parser *parser, const char *building, Target opening);
// A step out from the door at that point.
Target outside_door(const Parser *parser, Target door);
// The way that a window looks, if he is at it and indoors; else the window.
Target outlook_of(const Parser *parser, Target window);
bool is_near_fence(const Parser *parser);
// The nearest point beside a building's own wall.
Target foot_of_wall(const Parser *parser, const char *building);
// Just beyond a place or a piece of scenery, from where he stands.
Target far_side_of(const Parser *parser, Target target);

// bearings.c
typedef struct {
    const Terrain *piece; // NULL if none fits, or two do
    const char *doubt;    // the points of those two
} Bearing;

// The nearest to the landmark, or with none to him, that lies that way; any way if it is negative.
Bearing settle_by_bearing(const Parser *parser, Target *scenery, Target landmark, int degrees);
// Whether the nearest of its kind does.
bool lies_that_way(const Parser *parser, Target scenery, int degrees);

// second_senses.c. The parser is just past the words for the target, which began at `start`.
bool check_sense(Parser *parser, const Draft *draft, Target target, int start);
// Whether an aside that comes next may say who is meant: "anyone in the open".
bool may_describe_somebody(const Parser *parser);
// The same of the step's target, which may be scenery: "the barrel across the street".
bool may_describe_target(const Parser *parser, const Step *step);

// audit.c. `typed` is where the line begins, and `read` has the words that its orders came from.
bool audit_orders(Parser *typed, const Parser *read, const OrderLines *parts);

// parse_parley.c
// A part for each side that it names, after those of any order that follows.
bool parse_parley(Parser *parser, Wording opening, OrderLine *line, OrderLines *parts);

// refusals.c
#define OWN_TARGET "own-target"

// Notes the problem with the next `length` tokens, by its tag in the phrasebook. `verb` may be
// NULL.
bool refuse(Parser *parser, const char *tag, int length, const Verb *verb);
bool refuse_with(Parser *parser, const char *tag, int length, const char *meant);
// The problem in words.
const char *parser_problem(Parser *parser);
// False of a word that the vocabulary knows to be rightly spelt.
bool may_be_slip(const Parser *parser);
// The same whether nobody has the name or its bearer has never been seen.
bool fail_unknown_name(Parser *parser, unsigned kinds);
const char *suggest_verb(const Parser *parser);
bool fail_figure(Parser *parser);
bool fail_unknown_verb(Parser *parser, Wording refused);
bool fail_target(Parser *parser, const Draft *draft, Target target, int length);
bool fail_argument(Parser *parser, const Step *step);

// parse_heading.c
bool is_heading(Parser *parser);
// Fails if it names another game or turn.
bool parse_heading(Parser *parser);

// parse_order.c
bool parse_order(Parser *parser, OrderLine *line, OrderLines *parts);
// A line that begins with a VERB_MODERATOR verb.
bool parse_ruling(Parser *parser, OrderLine *line);
