// The list of rule systems. A new one needs a line here, and nothing else outside its folder.
#include "duties.h"
#include "rules/referee.h"

// clang-format off
#define RULE_SYSTEMS(SYSTEM) \
    SYSTEM(showdown) \
    SYSTEM(pontoon) \
    SYSTEM(wetgulch) \
    SYSTEM(musket) \
    SYSTEM(shotclock) \
    /* one a line, as SYSTEM(name) */
// clang-format on

#define DECLARE(name)                                                                              \
    extern const Ruleset name##_ruleset;                                                           \
    extern const RuleSystem name##_system;
#define RULESET(name) &name##_ruleset,
#define PLAYERS_HALF(name) &name##_system,

RULE_SYSTEMS(DECLARE)

static const Ruleset *const rulesets[] = {RULE_SYSTEMS(RULESET) NULL};

SystemList rule_systems(void)
{
    static const RuleSystem *const systems[] = {RULE_SYSTEMS(PLAYERS_HALF) NULL};
    return systems;
}

const Ruleset *ruleset_of(const RuleSystem *system)
{
    for (int i = 0; rulesets[i]; i++) {
        if (rulesets[i]->system == system) {
            return rulesets[i];
        }
    }
    return NULL;
}

int rules_revision(const RuleSystem *system)
{
    return ruleset_of(system)->revision;
}
