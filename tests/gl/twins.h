// One scene, drawn by both back ends.
#pragma once

#include "support/film.h"

// Two by two pixels: red, green, blue and white.
#define TINY_PNG             \
    "data:image/png;base64," \
    "iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAEklEQVR42mP4z8DAAMIM/4EAAB/uBfvxq7p3AAAAAElFTkSuQmCC"

// The words of LILT_GL for the scenes that are opened from now on.
void use_gl_switches(const char *words);
film gl_film(const char *json, lilt_scene_desc options);
lilt_gl_info gl_info_of(const film *f);

// The share of the pixels that differ by more than `levels` in some channel.
double share_beyond(const lilt_frame *a, const lilt_frame *b, int levels);
// Draws a scene at a time with each back end, and returns the largest difference in any channel.
int difference_from_cpu(const char *json, double time);

// Text that grows, for scenes that a test generates. Starts as NULL; the caller frees it.
__attribute__((format(printf, 2, 3))) void append(char **text, const char *format, ...);
