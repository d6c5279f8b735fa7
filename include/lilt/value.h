// What a property can be set to. A value borrows whatever it points at, for the call only.
#pragma once

#include <lilt/path.h>

// Colours are 0xAARRGGBB in sRGB, so one written as 0xRRGGBB is invisible. This one, otherwise an invisible black,
// stands for the node's `color`.
#define LILT_CURRENT_COLOR 0x00000001u

// Reads a CSS colour.
LILT_API bool lilt_color_parse(const char *text, uint32_t *color, lilt_error *error);

typedef enum lilt_blend {
    LILT_BLEND_SRC_OVER = 0,
    LILT_BLEND_CLEAR = 1,
    LILT_BLEND_SRC = 2,
    LILT_BLEND_DST = 3,
    LILT_BLEND_DST_OVER = 4,
    LILT_BLEND_SRC_IN = 5,
    LILT_BLEND_DST_IN = 6,
    LILT_BLEND_SRC_OUT = 7,
    LILT_BLEND_DST_OUT = 8,
    LILT_BLEND_SRC_ATOP = 9,
    LILT_BLEND_DST_ATOP = 10,
    LILT_BLEND_XOR = 11,
    LILT_BLEND_PLUS = 12,
    LILT_BLEND_MODULATE = 13,
    LILT_BLEND_SCREEN = 14,
    LILT_BLEND_OVERLAY = 15,
    LILT_BLEND_DARKEN = 16,
    LILT_BLEND_LIGHTEN = 17,
    LILT_BLEND_COLOR_DODGE = 18,
    LILT_BLEND_COLOR_BURN = 19,
    LILT_BLEND_HARD_LIGHT = 20,
    LILT_BLEND_SOFT_LIGHT = 21,
    LILT_BLEND_DIFFERENCE = 22,
    LILT_BLEND_EXCLUSION = 23,
    LILT_BLEND_MULTIPLY = 24,
    LILT_BLEND_HUE = 25,
    LILT_BLEND_SATURATION = 26,
    LILT_BLEND_COLOR = 27,
    LILT_BLEND_LUMINOSITY = 28,
} lilt_blend;

typedef enum lilt_paint_type {
    LILT_PAINT_LINEAR = 0,
    LILT_PAINT_RADIAL = 1,
    LILT_PAINT_SWEEP = 2,
    LILT_PAINT_IMAGE = 3,
} lilt_paint_type;

// What a gradient or an image shows beyond its ends.
typedef enum lilt_spread {
    LILT_SPREAD_PAD = 0, // an image's "clamp"
    LILT_SPREAD_REPEAT = 1,
    LILT_SPREAD_REFLECT = 2, // an image's "mirror"
    LILT_SPREAD_DECAL = 3,   // images only: nothing
} lilt_spread;

typedef enum lilt_units {
    LILT_UNITS_DEFAULT = 0, // user, but box for a gradient in `backgroundImage`
    LILT_UNITS_USER = 1,    // the node's coordinates
    LILT_UNITS_BOX = 2,     // 0..1 over the bounds of its geometry
} lilt_units;

typedef enum lilt_fit {
    LILT_FIT_FILL = 0,
    LILT_FIT_CONTAIN = 1,
    LILT_FIT_COVER = 2,
    LILT_FIT_NONE = 3,
    LILT_FIT_SCALE_DOWN = 4,
    LILT_FIT_WIDTH = 5,
    LILT_FIT_HEIGHT = 6,
} lilt_fit;

typedef struct lilt_stop {
    double offset;
    uint32_t color;
} lilt_stop;

// A gradient or an image. Each type reads only its own fields.
typedef struct lilt_paint_desc {
    lilt_paint_type type;
    lilt_point from, to;           // linear
    lilt_point center;             // radial, sweep
    double radius, focus_radius;   // radial
    const lilt_point *focus;       // radial; NULL is the centre
    double start_angle, end_angle; // sweep; both 0 is a whole turn
    const lilt_stop *stops;
    size_t stop_count;
    lilt_spread spread; // of a gradient, and of an image along x
    lilt_units units;
    bool unpremultiplied;    // mixes the stops as SVG does, so that a fade to transparent black passes through grey
    const double *transform; // six numbers, or NULL
    const char *src;         // image
    lilt_rect rect;          // image; an empty one is its own size at the origin
    lilt_fit fit;            // image
    lilt_spread spread_y;    // image
} lilt_paint_desc;

typedef enum lilt_filter_type {
    LILT_FILTER_BLUR = 0,         // blur_x, blur_y: sigmas
    LILT_FILTER_DROP_SHADOW = 1,  // dx, dy, blur_x, blur_y, color
    LILT_FILTER_COLOR_MATRIX = 2, // numbers: 20, by rows, on unpremultiplied colour in 0..1
    LILT_FILTER_COLOR_BLEND = 3,  // color onto the input, by mode
    LILT_FILTER_MASK_BLUR = 4,    // blur_x, style; in `fillFilter` and `strokeFilter` only
    // The rest are SVG's primitives.
    LILT_FILTER_OFFSET = 5,     // dx, dy
    LILT_FILTER_FLOOD = 6,      // color
    LILT_FILTER_BLEND = 7,      // input onto backdrop, by mode
    LILT_FILTER_ARITHMETIC = 8, // numbers: k1..k4, of input and backdrop
    LILT_FILTER_TRANSFER = 9,   // numbers: four tables of 256 results in 0..1, for red, green, blue and alpha
    LILT_FILTER_ERODE = 10,     // dx, dy: radii
    LILT_FILTER_DILATE = 11,    // dx, dy: radii
} lilt_filter_type;

typedef enum lilt_blur_style {
    LILT_BLUR_NORMAL = 0,
    LILT_BLUR_SOLID = 1,
    LILT_BLUR_OUTER = 2,
    LILT_BLUR_INNER = 3,
} lilt_blur_style;

// A filter's input is one of these, or 1 + the index of an earlier filter in its list.
enum { LILT_INPUT_PREVIOUS = 0, LILT_INPUT_SOURCE = -1, LILT_INPUT_SOURCE_ALPHA = -2 };

typedef struct lilt_filter_desc {
    lilt_filter_type type;
    double blur_x, blur_y, dx, dy;
    uint32_t color;
    lilt_blend mode;
    lilt_blur_style style;
    const double *numbers;
    int32_t input, backdrop;
    bool linear;             // works in linear light rather than sRGB
    const lilt_rect *region; // cuts the result, in the node's coordinates; NULL is as far as the inputs reach
} lilt_filter_desc;

// A rectangle, or a path if either form of one is given.
typedef struct lilt_clip_desc {
    lilt_rect rect;
    double radius;
    const lilt_path *path;
    const char *d;
    bool even_odd;
    bool difference; // keeps what is outside
} lilt_clip_desc;

// CSS's box-shadow: sigma is blur / 2.
typedef struct lilt_shadow_desc {
    double dx, dy, blur, spread;
    uint32_t color;
    bool inset;
} lilt_shadow_desc;

typedef enum lilt_value_kind {
    LILT_VALUE_ABSENT = 0, // not given: a style leaves the property alone, a timeline takes the declared value
    LILT_VALUE_UNSET = 1,  // back to the inherited value or the default
    LILT_VALUE_NUMBER = 2,
    LILT_VALUE_PERCENT = 3,
    LILT_VALUE_COLOR = 4,
    LILT_VALUE_STRING = 5, // as in a scene file: a keyword, colour, percentage, path, transform or font list
    LILT_VALUE_NUMBERS = 6,
    LILT_VALUE_LIST = 7, // of numbers, percentages and strings
    LILT_VALUE_PATH = 8,
    LILT_VALUE_PAINT = 9,
    LILT_VALUE_FILTERS = 10,
    LILT_VALUE_CLIPS = 11,
    LILT_VALUE_SHADOWS = 12,
} lilt_value_kind;

typedef struct lilt_value {
    lilt_value_kind kind;
    uint32_t count; // of a list of any kind
    union {
        double number;
        uint32_t color;
        const char *string;
        const double *numbers;
        const struct lilt_value *list;
        const lilt_path *path;
        const lilt_paint_desc *paint;
        const lilt_filter_desc *filters;
        const lilt_clip_desc *clips;
        const lilt_shadow_desc *shadows;
    } as;
} lilt_value;

LILT_API lilt_value lilt_unset(void);
LILT_API lilt_value lilt_number(double number);
LILT_API lilt_value lilt_percent(double percent);
LILT_API lilt_value lilt_argb(uint32_t color);
LILT_API lilt_value lilt_string(const char *string);
LILT_API lilt_value lilt_numbers(const double *numbers, uint32_t count);
LILT_API lilt_value lilt_list(const lilt_value *list, uint32_t count);
LILT_API lilt_value lilt_path_value(const lilt_path *path);
LILT_API lilt_value lilt_paint(const lilt_paint_desc *paint);
LILT_API lilt_value lilt_filters(const lilt_filter_desc *filters, uint32_t count);
LILT_API lilt_value lilt_clips(const lilt_clip_desc *clips, uint32_t count);
LILT_API lilt_value lilt_shadows(const lilt_shadow_desc *shadows, uint32_t count);
