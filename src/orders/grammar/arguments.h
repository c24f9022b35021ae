// What the files that read a verb's arguments have in common.
#pragma once

#include "parser.h"

// parse_arguments.c
bool link_used(Draft *draft);
bool fail_link(Parser *parser, const Draft *draft, int end);
// `start` is where its words began.
bool settle_target(Parser *parser, Draft *draft, Target target, int start);

// parse_amounts.c
bool take_numbers(Parser *parser, Draft *draft);

// parse_gear.c
// "his gun" and "his horse" are whichever the verb would take anyway.
bool take_common_noun(Parser *parser, Draft *draft);
// The gun in "shoot pete with the gun" or "fire gun at pete" is his own, and no aim point.
bool means_own_gun(const Parser *parser, const Draft *draft);
// The pistol in "shoot pete's pistol" or "shoot at the pistol" is Pete's, and an aim point.
bool take_weapon(Parser *parser, Draft *draft, Name name);
// A man goes nowhere without his own gun.
bool accept_own_gun(Parser *parser, Draft *draft);
// "charge him with the bayonet" asks for nothing that he would not do.
bool accept_needless_weapon(Parser *parser, Draft *draft);

// parse_attack.c
// "rook or belle"; and "rook, not belle", which says no more than "rook".
bool take_alternative(Parser *parser, Draft *draft);
// "shoot on sight" is to watch.
bool take_lookout(Parser *parser, Draft *draft);
// How he is to shoot, where his rules have no word for it.
bool take_manner(Parser *parser, Draft *draft);
