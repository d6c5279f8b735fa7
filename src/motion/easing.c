#include "motion/easing.h"

#include <math.h>

#include "base/array.h"
#include "style/keyword.h"

// Bounds that keep every product and square in the solvers finite.
#define SMALLEST 1e-9
#define LARGEST 1e9
#define FASTEST 1e30

static const char *const names[] = {[LILT_EASING_LINEAR] = "linear",
                                    [LILT_EASING_EASE] = "ease",
                                    [LILT_EASING_EASE_IN] = "ease-in",
                                    [LILT_EASING_EASE_OUT] = "ease-out",
                                    [LILT_EASING_EASE_IN_OUT] = "ease-in-out"};
static const easing named[] = {[LILT_EASING_LINEAR] = {.kind = EASING_LINEAR},
                               [LILT_EASING_EASE] = {EASING_BEZIER, .parameters = {0.25, 0.1, 0.25, 1}},
                               [LILT_EASING_EASE_IN] = {EASING_BEZIER, .parameters = {0.32, 0, 0.67, 0}},
                               [LILT_EASING_EASE_OUT] = {EASING_BEZIER, .parameters = {0.33, 1, 0.68, 1}},
                               [LILT_EASING_EASE_IN_OUT] = {EASING_BEZIER, .parameters = {0.65, 0, 0.35, 1}}};

typedef struct {
    const char *place, *name; // NULL for a parameter that the kind does not use
    double low, high;
} parameter_rule;

static const parameter_rule rules[][4] = {
    [EASING_BEZIER] = {{"[0]", "x1", 0, 1},
                       {"[1]", "y1", -LARGEST, LARGEST},
                       {"[2]", "x2", 0, 1},
                       {"[3]", "y2", -LARGEST, LARGEST}},
    [EASING_STEPS] = {{"steps", "the number of steps", 1, LARGEST}, {"jump", "jump", 0, 1}},
    [EASING_SPRING] = {{"spring.stiffness", "a spring's stiffness", SMALLEST, LARGEST},
                       {"spring.damping", "a spring's damping", SMALLEST, LARGEST},
                       {"spring.mass", "a spring's mass", SMALLEST, LARGEST},
                       {"spring.velocity", "a spring's velocity", -FASTEST, FASTEST}},
};

static bool check(const easing *e, lilt_error *error) {
    for (size_t i = 0; i < COUNT_OF(e->parameters); i++) {
        const parameter_rule *rule = &rules[e->kind][i];
        double given = e->parameters[i];
        if (given >= rule->low && given <= rule->high) continue;
        if (!rule->name) return false;
        if (!isfinite(given))
            error_set(error, LILT_ERROR_INVALID, "%s must be a finite number", rule->name);
        else if (rule->low > 0 && given <= 0)
            error_set(error, LILT_ERROR_INVALID, "%s must be positive, not %g", rule->name, given);
        else
            error_set(error, LILT_ERROR_INVALID, "%s must be from %g to %g, not %g", rule->name, rule->low, rule->high,
                      given);
        return error_inside(error, "%s", rule->place);
    }
    return true;
}

static double or_default(double given, double otherwise) {
    return given == 0 ? otherwise : given;
}

bool easing_import(const lilt_easing *given, lilt_easing_type otherwise, easing *result, lilt_error *error) {
    lilt_easing_type type = given->type == LILT_EASING_DEFAULT ? otherwise : given->type;
    easing e;
    if ((unsigned)type < COUNT_OF(named)) {
        e = named[type];
    } else if (type == LILT_EASING_BEZIER) {
        e = (easing){EASING_BEZIER, .parameters = {given->x1, given->y1, given->x2, given->y2}};
    } else if (type == LILT_EASING_STEPS) {
        e = (easing){EASING_STEPS, .parameters = {given->steps, given->jump_start}};
    } else if (type == LILT_EASING_SPRING) {
        e = (easing){EASING_SPRING, .parameters = {or_default(given->stiffness, 100), or_default(given->damping, 10),
                                                   or_default(given->mass, 1), given->velocity}};
    } else {
        error_set(error, LILT_ERROR_INVALID, "%d is not a type of easing", (int)type);
        return error_inside(error, "easing");
    }
    if (!check(&e, error)) return error_inside(error, "easing");
    bool is_straight = e.kind == EASING_BEZIER && e.x1 == e.y1 && e.x2 == e.y2;
    *result = is_straight ? named[LILT_EASING_LINEAR] : e;
    return true;
}

const keyword_list easing_keywords = {"easing", names, COUNT_OF(names)};

bool easing_find(const char *name, lilt_easing_type *type, lilt_error *error) {
    uint32_t index;
    if (!keyword_find(&easing_keywords, name, &index, error)) return false;
    *type = (lilt_easing_type)index;
    return true;
}

bool easing_equal(const easing *a, const easing *b) {
    for (size_t i = 0; i < COUNT_OF(a->parameters); i++)
        if (a->parameters[i] != b->parameters[i]) return false;
    return a->kind == b->kind;
}

bool easing_is_valid(const easing *e) {
    return (unsigned)e->kind < COUNT_OF(rules) && check(e, NULL);
}
