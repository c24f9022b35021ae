// Whose order it is: a figure, several, or a group such as `all`.
#include "parser.h"

static bool takes_orders(const View *view, const Figure *figure)
{
    return view_commands(view, figure) && figure_may_fight(view->setting, figure);
}

// A word that fits one of his own and a stranger means his own.
static Name figure_ahead(Parser *parser)
{
    if (name_ahead(parser, KIND(NAME_OWN)).length == 0) {
        accept_any(parser, WORDS("the", "my", "our", "his", "her"));
    }
    Name name = name_ahead(parser, KIND(NAME_OWN));
    if (name.length == 0 || name.bearers.rank != RANK_ID) {
        Name other = name_ahead(parser, KIND(NAME_FIGURE));
        bool is_better = other.length == name.length && other.bearers.rank < name.bearers.rank;
        name = other.length > name.length || is_better ? other : name;
    }
    return name;
}

static bool accept_next_name(Parser *parser)
{
    Parser rest = *parser;
    bool is_listed = accept_phrase(&rest, ",");
    is_listed |= accept_any(&rest, WORDS("and", "&", "+", "/", "leads", "takes"));
    // "doyle finch to the mill"
    if (!is_listed &&
        (id_ahead(parser, KIND(NAME_OWN)).length == 0 ||
         longest_phrase(parser, 0, WORDS("when", "once", "if", "unless", "standing"), NULL) > 0)) {
        return false;
    }
    Parser named = rest;
    int verb_length = 0;
    verb_ahead(&rest, 0, &verb_length);
    Name name = figure_ahead(&named);
    // "Gaspard takes Fabre to the chapel" is for both, and "Gaspard takes Fabre's gun" is not.
    bool is_led = longest_phrase(&rest, -1, WORDS("leads", "takes"), NULL) > 0;
    bool may_be_led = name.kind == NAME_OWN && (starts_journey(&named, name.length) ||
                                                pause_ahead(&named, name.length).length > 0);
    bool goes_on = name.length > 0 && firm_length(name) >= verb_length && (!is_led || may_be_led);
    *parser = goes_on ? rest : *parser;
    return goes_on;
}

static bool is_among(const FigureList *figures, const Figure *figure)
{
    FOR_EACH (const Figure *const, each, *figures) {
        if (*each == figure) {
            return true;
        }
    }
    return false;
}

static bool parse_names(Parser *parser, Subject *subject, FigureList *figures)
{
    do {
        Name name = figure_ahead(parser);
        // In "all but the sergeant" it is his own, though the enemy's has it in his name.
        const Figure *titled =
            name.length == 1 && firm_length(name) == 0 && figures == &subject->excepted
                ? own_figure_titled(*parser)
                : NULL;
        name.bearers = titled ? (Bearers){.count = 1, .ids = {titled->id}} : name.bearers;
        int start = parser->at;
        const char *id = NULL;
        if (name.length == 0 ? !fail_figure(parser) : !take_name(parser, name, &id)) {
            return false;
        }
        const Figure *figure = view_figure(parser->view, id);
        if (!subject->unfit && !takes_orders(parser->view, figure) &&
            (figures == &subject->named || !view_commands(parser->view, figure))) {
            subject->unfit = figure;
            subject->unfit_at = start;
        }
        if (!is_among(figures, figure)) {
            VEC_PUSH(parser->scratch, *figures, figure);
        }
    } while (accept_next_name(parser));
    return true;
}

static bool parse_group(Parser *parser, Subject *subject, Wording group)
{
    parser->at += group.length;
    subject->breadth = str_equal(group.meaning, "rest") ? BREADTH_REST : BREADTH_ALL;
    subject->is_mounted = str_equal(group.meaning, "riders");
    subject->is_implied = str_equal(group.meaning, "we");
    Parser rest = *parser;
    accept_phrase(&rest, ",");
    if (!accept_any(&rest,
                    WORDS("but", "except", "except for", "bar", "apart from", "other than"))) {
        return true;
    }
    *parser = rest;
    return parse_names(parser, subject, &subject->excepted);
}

const Figure *only_figure(const View *view)
{
    const Figure *only = NULL;
    FOR_EACH (const Figure, figure, view->figures) {
        if (takes_orders(view, figure)) {
            if (only) {
                return NULL;
            }
            only = figure;
        }
    }
    return view->kind == VIEWER_PLAYER ? only : NULL;
}

// The number that one of the next `length` tokens gives, or 0.
static int number_among(const Parser *parser, int length)
{
    for (int ahead = 0; ahead < length; ahead++) {
        const char *word = wording_ahead(parser, WORDS_NOUNS, ahead).meaning;
        word = word ? word : peek(parser, ahead)->key;
        if (*word > '1' && *word <= '9') {
            return *word - '0';
        }
    }
    return 0;
}

// "all three" is a group only to a player with three, and "Delorme leads everyone" is everyone.
static Wording group_ahead(const Parser *parser)
{
    Parser rest = *parser;
    int leader = name_ahead(parser, KIND(NAME_OWN)).length;
    if (leader > 0 && phrase_length(parser, leader, "leads") > 0) {
        Wording led = wording_ahead(parser, WORDS_GROUPS, leader + 1);
        led.length += led.length > 0 ? leader + 1 : 0;
        return str_equal(led.meaning, "all") ? led : (Wording){0};
    }

    Wording group = wording_ahead(parser, WORDS_GROUPS, 0);
    rest.at += group.length;
    // "the men on foot" are not all of them.
    if (group.length > 0 && longest_phrase(&rest, 0, WORDS("on foot", "in the open"), NULL) > 0) {
        return (Wording){0};
    }
    int number = str_equal(group.meaning, "both") ? 2 : number_among(parser, group.length);
    bool is_all = str_equal(group.meaning, "all") || number == 2;
    return is_all && number > 0 && !str_equal(group.meaning, "rest") &&
                   (subject_figures(parser, &(Subject){BREADTH_ALL}).count != number ||
                    name_ahead(&rest, KIND(NAME_OWN)).length > 0)
               ? (Wording){0}
               : group;
}

bool parse_subject(Parser *parser, Subject *subject)
{
    *subject = (Subject){0};
    int own = firm_length(name_ahead(parser, KIND(NAME_OWN)));
    for (int opener; own <= 0 && (opener = wording_ahead(parser, WORDS_OPENERS, 0).length) >
                                     group_ahead(parser).length;) {
        parser->at += opener + phrase_length(parser, opener, ",");
        own = firm_length(name_ahead(parser, KIND(NAME_OWN)));
    }

    Wording group = group_ahead(parser);
    if (group.length > max_int(own, 0)) {
        return parse_group(parser, subject, group);
    }
    if (!parse_names(parser, subject, &subject->named)) {
        return false;
    }
    subject->breadth = subject->named.count > 1 ? BREADTH_SEVERAL : BREADTH_ONE;
    return true;
}

bool subject_ahead(const Parser *parser, int ahead)
{
    Parser rest = *parser;
    rest.at += ahead;
    rest.suggests = false;
    Subject subject;
    int verb_length = 0;
    if (parser->is_stored || peek(&rest, 0)->is_reworded ||
        (verb_ahead(&rest, 0, &verb_length) && !phrase_length(&rest, verb_length, ":") &&
         id_ahead(&rest, KIND(NAME_OWN)).length == 0) ||
        !parse_subject(&rest, &subject) || subject.unfit) {
        return false;
    }
    accept_any(&rest, WORDS(",", "-"));
    int start = lead_in_length(&rest, 0);
    return longest_phrase(&rest, 0, WORDS(":", "when", "once when"), NULL) > 0 ||
           verb_ahead(&rest, 0, NULL) ||
           (starts_journey(&rest, 0) && phrase_length(&rest, -1, ",") == 0 &&
            name_ahead(&rest, KIND(NAME_PLACE)).length == 0) ||
           inflected_wording(&rest, WORDS_REFUSED, start).length > 0;
}

FigureList subject_figures(const Parser *parser, const Subject *subject)
{
    if (subject->breadth <= BREADTH_SEVERAL) {
        return subject->named;
    }
    FigureList figures = {0};
    FOR_EACH (const Figure, figure, parser->view->figures) {
        if (takes_orders(parser->view, figure) && !is_among(&subject->excepted, figure) &&
            (figure->mount || !subject->is_mounted)) {
            VEC_PUSH(parser->scratch, figures, figure);
        }
    }
    return figures;
}
