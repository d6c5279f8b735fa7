// Gives the words in the property table's columns their meanings.
#include "style/property.h"

#include <float.h>
#include <string.h>

#include <lilt/node.h>

#include "base/array.h"
#include "base/ascii.h"

// The keyword lists, in the order of style/keyword.h.
// clang-format off
static const char *const blend_names[] = {
    "src-over", "clear", "src", "dst", "dst-over", "src-in", "dst-in", "src-out", "dst-out", "src-atop", "dst-atop",
    "xor", "plus", "modulate", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn", "hard-light",
    "soft-light", "difference", "exclusion", "multiply", "hue", "saturation", "color", "luminosity"};
static const char *const cursor_names[] = {
    "auto", "default", "none", "context-menu", "help", "pointer", "progress", "wait", "cell", "crosshair", "text",
    "vertical-text", "alias", "copy", "move", "no-drop", "not-allowed", "grab", "grabbing", "e-resize", "n-resize",
    "ne-resize", "nw-resize", "s-resize", "se-resize", "sw-resize", "w-resize", "ew-resize", "ns-resize",
    "nesw-resize", "nwse-resize", "col-resize", "row-resize", "all-scroll", "zoom-in", "zoom-out"};
static const char *const aspect_names[] = {
    "none",
    "xMinYMin meet", "xMidYMin meet", "xMaxYMin meet", "xMinYMid meet", "xMidYMid meet", "xMaxYMid meet",
    "xMinYMax meet", "xMidYMax meet", "xMaxYMax meet",
    "xMinYMin slice", "xMidYMin slice", "xMaxYMin slice", "xMinYMid slice", "xMidYMid slice", "xMaxYMid slice",
    "xMinYMax slice", "xMidYMax slice", "xMaxYMax slice"};
// clang-format on
static const char *const fit_names[] = {"fill", "contain", "cover", "none", "scale-down", "fit-width", "fit-height"};
static const char *const fill_rule_names[] = {"nonzero", "evenodd"};

#define NAMED(what, names) \
    { what, names, COUNT_OF(names) }
const keyword_list blend_keywords = NAMED("blend mode", blend_names);
const keyword_list fit_keywords = NAMED("fit", fit_names);
const keyword_list fill_rule_keywords = NAMED("fill rule", fill_rule_names);

// The "range or keywords" column. A list's default is its first word unless it says otherwise.
#define BETWEEN(low, high) .minimum = (low), .maximum = (high)
#define ONE_OF(names) .keywords = (names), .keyword_count = COUNT_OF(names)
#define WORDS(...) ONE_OF(((const char *const[]){__VA_ARGS__}))
#define EDGES [ALIGN_FLEX_START] = "flex-start", [ALIGN_CENTER] = "center", [ALIGN_FLEX_END] = "flex-end"
#define SPACINGS                                                                    \
    [ALIGN_SPACE_BETWEEN] = "space-between", [ALIGN_SPACE_AROUND] = "space-around", \
    [ALIGN_SPACE_EVENLY] = "space-evenly"
#define ITEM_ALIGNMENTS EDGES, [ALIGN_STRETCH] = "stretch", [ALIGN_BASELINE] = "baseline"

#define TAKES_ANY BETWEEN(-FLT_MAX, FLT_MAX)
#define TAKES_POSITIVE BETWEEN(0, FLT_MAX)
#define TAKES_FROM_ONE BETWEEN(1, FLT_MAX)
#define TAKES_UNIT BETWEEN(0, 1)
#define TAKES_WEIGHT BETWEEN(1, 1000)
#define TAKES_RESOURCE BETWEEN(0, UINT32_MAX)
#define TAKES_BLEND ONE_OF(blend_names)
#define TAKES_ISOLATION WORDS("auto", "isolate")
#define TAKES_VISIBILITY WORDS("visible", "hidden")
#define TAKES_POINTER_EVENTS WORDS("auto", "none")
#define TAKES_CURSOR ONE_OF(cursor_names)
#define TAKES_DISPLAY WORDS("flex", "none")
#define TAKES_FILL_RULE ONE_OF(fill_rule_names)
#define TAKES_CAP WORDS("butt", "round", "square")
#define TAKES_JOIN WORDS("miter", "round", "bevel")
#define TAKES_PAINT_ROLE WORDS("fill", "stroke")
#define TAKES_SHAPE_RENDERING WORDS("auto", "crispEdges")
#define TAKES_ASPECT ONE_OF(aspect_names), .default_keyword = ASPECT_MEET + 3 + 1
#define TAKES_FIT ONE_OF(fit_names), .default_keyword = LILT_FIT_CONTAIN
#define TAKES_SAMPLING WORDS("smooth", "nearest", "cubic")
#define TAKES_MASK_TYPE WORDS("alpha", "luminance")
#define TAKES_OVERFLOW WORDS("visible", "hidden", "scroll")
#define TAKES_FLEX_DIRECTION WORDS("column", "column-reverse", "row", "row-reverse")
#define TAKES_FLEX_WRAP WORDS("nowrap", "wrap", "wrap-reverse")
#define TAKES_JUSTIFY WORDS(EDGES, SPACINGS), .default_keyword = ALIGN_FLEX_START
#define TAKES_ALIGN_ITEMS WORDS(ITEM_ALIGNMENTS), .default_keyword = ALIGN_STRETCH
#define TAKES_ALIGN_SELF WORDS([ALIGN_AUTO] = "auto", ITEM_ALIGNMENTS)
#define TAKES_ALIGN_CONTENT WORDS(EDGES, [ALIGN_STRETCH] = "stretch", SPACINGS), .default_keyword = ALIGN_FLEX_START
#define TAKES_POSITION WORDS("relative", "absolute")
#define TAKES_DIRECTION WORDS("ltr", "rtl", "auto")
#define TAKES_FONT_STYLE WORDS("normal", "italic", "oblique")
#define TAKES_NUMERIC WORDS("normal", "tabular-nums")
#define TAKES_TEXT_ALIGN WORDS("start", "end", "left", "right", "center")
#define TAKES_TEXT_WRAP WORDS("wrap", "nowrap")
#define TAKES_TEXT_OVERFLOW WORDS("clip", "ellipsis")
#define TAKES_TEXT_DECORATION WORDS("none", "underline", "line-through")

// The nodes column.
enum {
    ON_ALL = (1 << LILT_NODE_TYPE_COUNT) - 1,
    ON_DRAWN = ON_ALL & ~(1 << LILT_SPAN),
    ON_CIRCLE = 1 << LILT_CIRCLE,
    ON_LINE = 1 << LILT_LINE,
    ON_PATH = 1 << LILT_PATH,
    ON_TEXT = 1 << LILT_TEXT,
    ON_IMAGE = 1 << LILT_IMAGE,
    ON_MASK = 1 << LILT_MASK,
    ON_PATTERN = 1 << LILT_PATTERN,
    ON_POLY = 1 << LILT_POLYLINE | 1 << LILT_POLYGON,
    ON_ROUNDED = 1 << LILT_RECT | 1 << LILT_ELLIPSE,
    ON_CENTRED = ON_CIRCLE | 1 << LILT_ELLIPSE,
    ON_SHAPES = ON_ROUNDED | ON_CIRCLE | ON_LINE | ON_POLY | ON_PATH,
    ON_WORDS = ON_TEXT | 1 << LILT_SPAN,
    ON_VIEWS = 1 << LILT_CANVAS | 1 << LILT_SVG | ON_PATTERN,
    ON_BOXES = 1 << LILT_BOX | 1 << LILT_CANVAS | 1 << LILT_SVG | ON_TEXT | ON_IMAGE,
    ON_PLACED = 1 << LILT_RECT | ON_TEXT | ON_IMAGE | ON_VIEWS,
    ON_SIZED = ON_PLACED | ON_BOXES,
};

#define ROW(constant, setter, name, kind, text, takes, nodes, cost, flags, about) \
    [LILT_##constant] = {name, KIND_##kind, COST_##cost, flags, ON_##nodes, TAKES_##takes, .default_text = (text)},

_Static_assert((int)LILT_PROPERTY_COUNT <= (int)PROPERTY_GLYPHS, "the public properties run into the internal ones");

const property_info property_table[PROPERTY_LIMIT] = {
    [PROPERTY_GLYPHS] = {"(glyphs)", KIND_GLYPHS, COST_GEOMETRY, 0, ON_TEXT, TAKES_ANY, .default_text = "none"},
    [PROPERTY_TEXT_BOX] = {"(text box)", KIND_RECT, COST_GEOMETRY, 0, ON_TEXT, TAKES_ANY, .default_text = "none"},
    [PROPERTY_IMAGE] = {"(image)", KIND_NUMBER, COST_PAINT, 0, ON_IMAGE, TAKES_RESOURCE, .default_text = "0"},
    [PROPERTY_GROUP_BOX] = {"(group box)", KIND_RECT, COST_TRANSFORM, 0, ON_DRAWN, TAKES_ANY, .default_text = "none"},
    [PROPERTY_SCROLLBAR] = {"(scrollbar)", KIND_NUMBER, COST_PAINT, SMOOTH, ON_BOXES, TAKES_UNIT, .default_text = "0"},
    LILT_PROPERTY_TABLE(ROW)};

// Drawing asks for defaults all the time, and the table uses so few that their first letters tell them apart. A test
// holds this to what value_import makes of the same text.
value property_default(lilt_property property) {
    const property_info *info = &property_table[property];
    const char *text = info->default_text;
    value result = {.property = (uint16_t)property};
    if (info->kind == KIND_ORIGIN || info->kind == KIND_STRING) return result;
    if (info->kind == KIND_KEYWORD) {
        result.kind = VALUE_KEYWORD;
        result.keyword = info->default_keyword;
    } else if (ascii_is_digit(*text)) {
        result.kind = VALUE_NUMBER;
        while (*text) result.number = 10 * result.number + (*text++ - '0');
    } else if (*text == 'b' || *text == 't') { // black, transparent
        result.kind = VALUE_COLOR;
        result.color = *text == 'b' ? 0xff000000 : 0;
    } else {
        result.kind = VALUE_NONE;
    }
    return result;
}

const char *lilt_property_name(lilt_property property) {
    return (unsigned)property < LILT_PROPERTY_COUNT ? property_table[property].name : NULL;
}

const char *lilt_property_keyword(lilt_property property, size_t index) {
    if (!lilt_property_name(property)) return NULL;
    const property_info *info = &property_table[property];
    for (size_t i = 0; i < info->keyword_count; i++)
        if (info->keywords[i] && index-- == 0) return info->keywords[i];
    return NULL;
}

bool lilt_node_type_takes(lilt_node_type type, lilt_property property) {
    return (unsigned)type < LILT_NODE_TYPE_COUNT && lilt_property_name(property) &&
           (property_table[property].nodes >> type & 1);
}

#define NAME(constant, setter, name, ...) name,

bool lilt_property_find(const char *name, lilt_property *property, lilt_error *error) {
    static const char *const names[] = {NULL, LILT_PROPERTY_TABLE(NAME)};
    if (!name) return error_fail(error, LILT_ERROR_INVALID, "a property's name is NULL");
    for (size_t i = 1; i < COUNT_OF(names); i++) {
        if (names[i][0] != name[0] || strcmp(names[i], name) != 0) continue;
        if (property) *property = (lilt_property)i;
        return true;
    }
    return error_unknown_name(error, "property", name, names, COUNT_OF(names));
}
