// The last few words of a story, which would jar if they came again at once.
#pragma once

#include <stdint.h>

enum {
    EAR_WORDS = 16
};

// A zeroed one has heard nothing.
typedef struct {
    uint32_t words[EAR_WORDS];
    int next;
} Ear;

// Both take a phrasing, and pass over its tags and its short words.
void ear_hear(Ear *ear, const char *phrasing);
int ear_echoes(const Ear *ear, const char *phrasing);
