// Easings as they are declared: checked, with names and defaults resolved, so that equal ones compare equal.
#pragma once

#include <lilt/motion.h>

#include "style/keyword.h"

typedef enum { EASING_LINEAR, EASING_BEZIER, EASING_STEPS, EASING_SPRING } easing_kind;

// A zeroed one is linear. Parameters that a kind does not use are 0.
typedef struct {
    easing_kind kind;
    union {
        double parameters[4];
        struct {
            double x1, y1, x2, y2;
        };
        struct {
            double steps, jump_start; // a whole number; 0 or 1
        };
        struct {
            double stiffness, damping, mass, velocity;
        };
    };
} easing;

// `otherwise` is the named easing that LILT_EASING_DEFAULT stands for. The error's place starts with "easing".
bool easing_import(const lilt_easing *given, lilt_easing_type otherwise, easing *result, lilt_error *error);
extern const keyword_list easing_keywords; // by lilt_easing_type
// Reads "ease-in" and its kin. The error for an unknown name offers the nearest.
bool easing_find(const char *name, lilt_easing_type *type, lilt_error *error);
bool easing_equal(const easing *a, const easing *b);
// Whether one from outside the process is one that easing_import could have made.
bool easing_is_valid(const easing *e);
