// Properties, and styles: lists of properties with their values.
//
//     lilt_node_set(scene, dot, LILT_STYLE(lilt_r(8), lilt_fill(0xff38bdf8), lilt_stroke_linecap("round"),
//                                          lilt_set(LILT_STROKE, lilt_paint(&gradient))));
#pragma once

#include <lilt/property_table.h>
#include <lilt/value.h>

#define LILT_PROPERTY_CONSTANT(constant, ...) LILT_##constant,
typedef enum lilt_property {
    LILT_ALL = 0, // every property, where a call says that it accepts this
    LILT_PROPERTY_TABLE(LILT_PROPERTY_CONSTANT) LILT_PROPERTY_COUNT
} lilt_property;
#undef LILT_PROPERTY_CONSTANT

// The name that scene files use, such as "strokeWidth", or NULL.
LILT_API const char *lilt_property_name(lilt_property property);
// The error for an unknown name offers the nearest known one.
LILT_API bool lilt_property_find(const char *name, lilt_property *property, lilt_error *error);
// The keywords that a property takes, one for each index from 0, and then NULL.
LILT_API const char *lilt_property_keyword(lilt_property property, size_t index);

typedef struct lilt_setting {
    lilt_property property;
    lilt_value value;
} lilt_setting;

typedef struct lilt_style {
    const lilt_setting *settings;
    size_t count;
} lilt_style;

#define LILT_STYLE(...)                                \
    ((lilt_style){(const lilt_setting[]){__VA_ARGS__}, \
                  sizeof((const lilt_setting[]){__VA_ARGS__}) / sizeof(lilt_setting)})

// Pairs any property with any value.
LILT_API lilt_setting lilt_set(lilt_property property, lilt_value value);

// Each property also has a shorthand of its own name that takes its most usual form: lilt_width(160),
// lilt_fill(0xff38bdf8), lilt_d("M0 0H8"), lilt_overflow("hidden"), lilt_filter(lilt_filters(list, 2)).
// clang-format off
#define LILT_TAKES_NUMBER(setter, property)    LILT_SHORTHAND(setter, property, double, lilt_number)
#define LILT_TAKES_LENGTH                      LILT_TAKES_NUMBER
#define LILT_TAKES_SPACE                       LILT_TAKES_NUMBER
#define LILT_TAKES_RADII                       LILT_TAKES_NUMBER
#define LILT_TAKES_WEIGHT                      LILT_TAKES_NUMBER
#define LILT_TAKES_COLOR(setter, property)     LILT_SHORTHAND(setter, property, uint32_t, lilt_argb)
#define LILT_TAKES_PAINT                       LILT_TAKES_COLOR
#define LILT_TAKES_STRING(setter, property)    LILT_SHORTHAND(setter, property, const char *, lilt_string)
#define LILT_TAKES_KEYWORD                     LILT_TAKES_STRING
#define LILT_TAKES_PATH                        LILT_TAKES_STRING
#define LILT_TAKES_TRANSFORM                   LILT_TAKES_STRING
#define LILT_TAKES_ORIGIN                      LILT_TAKES_STRING
#define LILT_TAKES_RECT                        LILT_TAKES_STRING
#define LILT_TAKES_NUMBERS(setter, property)   LILT_SHORTHAND(setter, property, lilt_value, )
#define LILT_TAKES_POINTS                      LILT_TAKES_NUMBERS
#define LILT_TAKES_FILTERS                     LILT_TAKES_NUMBERS
#define LILT_TAKES_CLIPS                       LILT_TAKES_NUMBERS
#define LILT_TAKES_SHADOWS                     LILT_TAKES_NUMBERS
#define LILT_SHORTHAND(setter, property, type, wrap) \
    static inline lilt_setting setter(type argument) { return lilt_set(property, wrap(argument)); }
#define LILT_PROPERTY_SHORTHAND(constant, setter, name, kind, ...) LILT_TAKES_##kind(lilt_##setter, LILT_##constant)
LILT_PROPERTY_TABLE(LILT_PROPERTY_SHORTHAND)
// clang-format on
