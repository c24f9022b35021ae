// A second look at a line of prose that has been read: do the orders hold all that its words say?
#pragma once

#include "../grammar/parser.h"

// Each of these is at a typed word that was not passed over, and refuses it if the orders lack it.
bool check_name_is_used(Parser *typed, const OrderLines *parts);
bool check_denial(Parser *typed, const OrderLines *parts);
bool check_telltale(Parser *typed, const OrderLines *parts);
