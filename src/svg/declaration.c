#include "svg/declaration.h"

#include "base/ascii.h"
#include "base/number.h"
#include "style/parse.h"

enum { LONGEST_REREAD_TEXT = 256 }; // of a value that is parsed again for each element that has it

// What a property takes besides its keywords.
enum {
    TAKES_NUMBER = 1 << 0,
    TAKES_FRACTION = 1 << 1, // a number or a percentage, clamped to 0..1
    TAKES_LENGTH = 1 << 2,
    TAKES_COLOR = 1 << 3,
    TAKES_LINK = 1 << 4,
    TAKES_TRANSFORM = 1 << 5,
    NOT_NEGATIVE = 1 << 6,
    STYLE_ONLY = 1 << 7, // there is no attribute of this name
    TAKES_PAINT = TAKES_COLOR | TAKES_LINK,
};

typedef struct {
    const char *name, *initial;
    unsigned takes;
    const char *const *keywords;
    bool (*takes_text)(const char *text);
} property_row;

static bool is_any_text(const char *text) {
    return *ascii_skip_space(text);
}

static bool is_dash_list(const char *text) {
    for (svg_length dash; svg_scan_length(&text, &dash) && dash.number >= 0;) {
        number_skip_separator(&text);
        if (!*text) return true;
    }
    return false;
}

bool svg_parse_paint_order(const char *text, svg_layer order[LAYER_COUNT]) {
    static const char *const names[] = {"fill", "stroke", "markers"};
    bool named[LAYER_COUNT] = {0};
    size_t count = 0;
    for (size_t pass = 0; pass < LAYER_COUNT; pass++)
        for (svg_layer layer = 0; layer < LAYER_COUNT; layer++) {
            if (named[layer] || !word_scan(&text, names[layer])) continue;
            named[layer] = true;
            order[count++] = layer;
        }
    bool valid = count && !is_any_text(text);
    for (svg_layer layer = 0; layer < LAYER_COUNT; layer++)
        if (!named[layer]) order[count++] = layer;
    return valid;
}

static bool is_paint_order(const char *text) {
    return strlen(text) < LONGEST_REREAD_TEXT && svg_parse_paint_order(text, (svg_layer[LAYER_COUNT]){0});
}

bool svg_parse_origin(const char *text, svg_length origin[2]) {
    origin[0] = origin[1] = (svg_length){50, UNIT_PERCENT};
    for (int i = 0; i < 2; i++) {
        if (word_scan(&text, "left"))
            origin[0].number = 0;
        else if (word_scan(&text, "right"))
            origin[0].number = 100;
        else if (word_scan(&text, "top"))
            origin[1].number = 0;
        else if (word_scan(&text, "bottom"))
            origin[1].number = 100;
        else if (!word_scan(&text, "center") && !svg_scan_length(&text, &origin[i]))
            return i && !is_any_text(text);
    }
    svg_scan_length(&text, &(svg_length){0}); // a depth, which a flat picture has no use for
    return !is_any_text(text);
}

static bool is_origin(const char *text) {
    return strlen(text) < LONGEST_REREAD_TEXT && svg_parse_origin(text, (svg_length[2]){0});
}

// What Chromium uses for the generic families. The first is also for no family, or none that is installed.
#define STANDARD_FONT "Times New Roman, serif"
#define SANS_SERIF_FONT "Arial, sans-serif"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define PAINTS WORDS("none", "context-fill", "context-stroke")
#define BASELINES                                                                                                      \
    WORDS("auto", "baseline", "alphabetic", "ideographic", "hanging", "mathematical", "central", "middle",             \
          "before-edge", "text-before-edge", "text-top", "after-edge", "text-after-edge", "text-bottom", "use-script", \
          "no-change", "reset-size")

// clang-format off
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
static const property_row properties[CSS_NAME_COUNT] = {
    [CSS_FILL] = {"fill", "#000", TAKES_PAINT, PAINTS},
    [CSS_STROKE] = {"stroke", "none", TAKES_PAINT, PAINTS},
    [CSS_FILL_OPACITY] = {"fill-opacity", "1", TAKES_FRACTION},
    [CSS_STROKE_OPACITY] = {"stroke-opacity", "1", TAKES_FRACTION},
    [CSS_FILL_RULE] = {"fill-rule", "nonzero", 0, WORDS("nonzero", "evenodd")},
    [CSS_STROKE_WIDTH] = {"stroke-width", "1", TAKES_LENGTH | NOT_NEGATIVE},
    [CSS_STROKE_LINECAP] = {"stroke-linecap", "butt", 0, WORDS("butt", "round", "square")},
    [CSS_STROKE_LINEJOIN] = {"stroke-linejoin", "miter", 0, WORDS("miter", "round", "bevel")},
    [CSS_STROKE_MITERLIMIT] = {"stroke-miterlimit", "4", TAKES_NUMBER | NOT_NEGATIVE},
    [CSS_STROKE_DASHARRAY] = {"stroke-dasharray", "none", 0, WORDS("none"), is_dash_list},
    [CSS_STROKE_DASHOFFSET] = {"stroke-dashoffset", "0", TAKES_LENGTH},
    [CSS_PAINT_ORDER] = {"paint-order", "normal", 0, WORDS("normal"), is_paint_order},
    [CSS_SHAPE_RENDERING] = {"shape-rendering", "auto", 0,
        WORDS("auto", "geometricPrecision", "crispEdges", "optimizeSpeed")},
    [CSS_VISIBILITY] = {"visibility", "visible", 0, WORDS("visible", "hidden", "collapse")},
    [CSS_POINTER_EVENTS] = {"pointer-events", "auto", 0, WORDS("auto", "none"), is_any_text},
    [CSS_COLOR] = {"color", "#000", TAKES_COLOR},
    [CSS_CLIP_RULE] = {"clip-rule", "nonzero", 0, WORDS("nonzero", "evenodd")},
    [CSS_MARKER_START] = {"marker-start", "none", TAKES_LINK, WORDS("none")},
    [CSS_MARKER_MID] = {"marker-mid", "none", TAKES_LINK, WORDS("none")},
    [CSS_MARKER_END] = {"marker-end", "none", TAKES_LINK, WORDS("none")},
    [CSS_IMAGE_RENDERING] = {"image-rendering", "auto", 0,
        WORDS("auto", "smooth", "high-quality", "optimizeQuality", "optimizeSpeed", "pixelated", "crisp-edges")},
    [CSS_COLOR_INTERPOLATION_FILTERS] = {"color-interpolation-filters", "linearRGB", 0,
        WORDS("linearRGB", "sRGB", "auto")},
    [CSS_FONT_FAMILY] = {"font-family", STANDARD_FONT, 0, NULL, is_any_text},
    [CSS_FONT_SIZE] = {"font-size", "medium", TAKES_LENGTH | NOT_NEGATIVE,
        WORDS("xx-small", "x-small", "small", "medium", "large", "x-large", "xx-large", "smaller", "larger")},
    [CSS_FONT_WEIGHT] = {"font-weight", "normal", TAKES_NUMBER | NOT_NEGATIVE,
        WORDS("normal", "bold", "bolder", "lighter")},
    [CSS_FONT_STYLE] = {"font-style", "normal", 0, WORDS("normal", "italic", "oblique")},
    [CSS_LETTER_SPACING] = {"letter-spacing", "normal", TAKES_LENGTH, WORDS("normal")},
    [CSS_WORD_SPACING] = {"word-spacing", "normal", TAKES_LENGTH, WORDS("normal")},
    [CSS_TEXT_ANCHOR] = {"text-anchor", "start", 0, WORDS("start", "middle", "end")},
    [CSS_TEXT_DECORATION] = {"text-decoration", "none", 0, WORDS("none", "underline", "line-through")},
    [CSS_DIRECTION] = {"direction", "ltr", 0, WORDS("ltr", "rtl")},
    [CSS_DOMINANT_BASELINE] = {"dominant-baseline", "auto", 0, BASELINES},
    [CSS_WHITE_SPACE] = {"white-space", "normal", STYLE_ONLY,
        WORDS("normal", "nowrap", "pre-line", "pre", "pre-wrap", "break-spaces")},
    [CSS_DISPLAY] = {"display", "inline", 0, WORDS("none"), is_any_text},
    [CSS_OPACITY] = {"opacity", "1", TAKES_FRACTION},
    [CSS_TRANSFORM] = {"transform", "none", TAKES_TRANSFORM, WORDS("none")},
    [CSS_TRANSFORM_ORIGIN] = {"transform-origin", "0 0", 0, NULL, is_origin},
    [CSS_TRANSFORM_BOX] = {"transform-box", "view-box", STYLE_ONLY,
        WORDS("view-box", "fill-box", "stroke-box", "content-box", "border-box")},
    [CSS_CLIP_PATH] = {"clip-path", "none", TAKES_LINK, WORDS("none")},
    [CSS_MASK] = {"mask", "none", TAKES_LINK, WORDS("none")},
    [CSS_MASK_TYPE] = {"mask-type", "luminance", 0, WORDS("luminance", "alpha")},
    [CSS_FILTER] = {"filter", "none", 0, WORDS("none"), is_any_text},
    [CSS_MIX_BLEND_MODE] = {"mix-blend-mode", "normal", STYLE_ONLY,
        WORDS("normal", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn", "hard-light",
              "soft-light", "difference", "exclusion", "hue", "saturation", "color", "luminosity", "plus-lighter")},
    [CSS_ISOLATION] = {"isolation", "auto", STYLE_ONLY, WORDS("auto", "isolate")},
    [CSS_OVERFLOW] = {"overflow", "visible", 0, WORDS("hidden", "scroll", "clip", "visible", "auto")},
    [CSS_VECTOR_EFFECT] = {"vector-effect", "none", 0, WORDS("none", "non-scaling-stroke")},
    [CSS_STOP_COLOR] = {"stop-color", "#000", TAKES_COLOR},
    [CSS_STOP_OPACITY] = {"stop-opacity", "1", TAKES_FRACTION},
    [CSS_FLOOD_COLOR] = {"flood-color", "#000", TAKES_COLOR},
    [CSS_FLOOD_OPACITY] = {"flood-opacity", "1", TAKES_FRACTION},
    [CSS_ALIGNMENT_BASELINE] = {"alignment-baseline", "auto", 0, BASELINES},
    [CSS_BASELINE_SHIFT] = {"baseline-shift", "baseline", TAKES_LENGTH, WORDS("baseline", "sub", "super")},
    [CSS_BACKGROUND_COLOR] = {"background-color", "#0000", TAKES_COLOR | STYLE_ONLY, WORDS("none")},
    [CSS_X] = {"x", "auto", TAKES_LENGTH | STYLE_ONLY, WORDS("auto")},
    [CSS_Y] = {"y", "auto", TAKES_LENGTH | STYLE_ONLY, WORDS("auto")},
    [CSS_WIDTH] = {"width", "auto", TAKES_LENGTH | NOT_NEGATIVE | STYLE_ONLY, WORDS("auto")},
    [CSS_HEIGHT] = {"height", "auto", TAKES_LENGTH | NOT_NEGATIVE | STYLE_ONLY, WORDS("auto")},
    [CSS_CX] = {"cx", "auto", TAKES_LENGTH | STYLE_ONLY, WORDS("auto")},
    [CSS_CY] = {"cy", "auto", TAKES_LENGTH | STYLE_ONLY, WORDS("auto")},
    [CSS_R] = {"r", "auto", TAKES_LENGTH | NOT_NEGATIVE | STYLE_ONLY, WORDS("auto")},
    [CSS_RX] = {"rx", "auto", TAKES_LENGTH | NOT_NEGATIVE | STYLE_ONLY, WORDS("auto")},
    [CSS_RY] = {"ry", "auto", TAKES_LENGTH | NOT_NEGATIVE | STYLE_ONLY, WORDS("auto")},
    [CSS_FONT] = {"font", NULL, STYLE_ONLY},
    [CSS_MARKER] = {"marker", NULL, STYLE_ONLY},
    [CSS_UNSUPPORTED_IN_STYLE] = {NULL, NULL, STYLE_ONLY},
};

// Other names, and the properties that change a browser's picture but not ours.
static const struct {
    const char *name;
    svg_property property;
} other_names[] = {
    {"background", CSS_BACKGROUND_COLOR}, {"mask-image", CSS_MASK}, {"text-decoration-line", CSS_TEXT_DECORATION},
    {"writing-mode", CSS_UNSUPPORTED}, {"font-variant", CSS_UNSUPPORTED}, {"font-stretch", CSS_UNSUPPORTED},
    {"font-size-adjust", CSS_UNSUPPORTED}, {"unicode-bidi", CSS_UNSUPPORTED}, {"clip", CSS_UNSUPPORTED},
    {"color-interpolation", CSS_UNSUPPORTED},
    {"font-variant-caps", CSS_UNSUPPORTED_IN_STYLE}, {"font-variant-numeric", CSS_UNSUPPORTED_IN_STYLE},
    {"animation", CSS_UNSUPPORTED_IN_STYLE}, {"animation-name", CSS_UNSUPPORTED_IN_STYLE},
    {"text-transform", CSS_UNSUPPORTED_IN_STYLE}, {"text-shadow", CSS_UNSUPPORTED_IN_STYLE},
    {"font-feature-settings", CSS_UNSUPPORTED_IN_STYLE}, {"font-variation-settings", CSS_UNSUPPORTED_IN_STYLE},
    {"translate", CSS_UNSUPPORTED_IN_STYLE}, {"rotate", CSS_UNSUPPORTED_IN_STYLE}, {"scale", CSS_UNSUPPORTED_IN_STYLE},
    {"offset-path", CSS_UNSUPPORTED_IN_STYLE}, {"d", CSS_UNSUPPORTED_IN_STYLE},
};
// clang-format on

// What an unsupported property may say without asking for anything.
static const char *const *const neutral_words =
    WORDS("none", "normal", "auto", "inherit", "initial", "unset", "sRGB", "lr", "lr-tb", "rl", "rl-tb",
          "horizontal-tb", "embed", "isolate");

// A colour may be followed by its value in an ICC profile, which browsers pass over too.
static bool parse_color(svg_document *document, const char *text, uint32_t *color) {
    if (lilt_color_parse(text, color, NULL)) return true;
    const char *profile = strstr(text, "icc-color(");
    const char *plain = profile ? svg_copy_text(document, text, profile - text) : NULL;
    return plain && lilt_color_parse(plain, color, NULL);
}

static bool parse_link(svg_document *document, const char *text, bool has_fallback, svg_declaration *result) {
    const char *address;
    size_t length;
    if (!svg_scan_url(&text, &address, &length)) return false;
    result->link = svg_link(document, address, length);
    if (!is_any_text(text)) return true;
    return has_fallback && (svg_is_keyword(text, "none") || parse_color(document, text, &result->color));
}

static bool parse_quantity(unsigned takes, const char *text, svg_length *length) {
    if (takes & TAKES_FRACTION) {
        if (!svg_parse_fraction(text, &length->number)) return false;
        *length = (svg_length){clamp_double(length->number, 0, 1), UNIT_NONE};
        return true;
    }
    if (!(takes & (TAKES_NUMBER | TAKES_LENGTH)) || !svg_parse_length(text, length)) return false;
    return (takes & TAKES_LENGTH || length->unit == UNIT_NONE) && !(takes & NOT_NEGATIVE && length->number < 0);
}

static bool parse_transform(svg_document *document, const char *text, svg_declaration *result) {
    matrix *transform = svg_allocate(document, sizeof *transform);
    result->transform = transform;
    return transform && transform_parse(text, transform, NULL);
}

// Fills in `result`, whose property is set, if the text is one of that property's own values.
static bool parse_value(svg_document *document, const char *text, svg_declaration *result) {
    const property_row *row = &properties[result->property];
    int keyword = row->keywords ? svg_parse_keyword(text, row->keywords) : -1;
    result->text = keyword >= 0 ? row->keywords[keyword] : text;
    if (keyword >= 0)
        result->form = FORM_KEYWORD;
    else if (parse_quantity(row->takes, text, &result->length))
        result->form = FORM_LENGTH;
    else if (row->takes & TAKES_LINK && parse_link(document, text, row->takes & TAKES_COLOR, result))
        result->form = FORM_LINK;
    else if (row->takes & TAKES_COLOR && parse_color(document, text, &result->color))
        result->form = FORM_COLOR;
    else if (row->takes & TAKES_TRANSFORM && parse_transform(document, text, result))
        result->form = FORM_MATRIX;
    else if (row->takes_text && row->takes_text(text))
        result->form = FORM_TEXT;
    else
        return false;
    return true;
}

static const svg_declaration *keep(svg_document *document, svg_declaration declaration) {
    svg_declaration *kept = svg_allocate(document, sizeof *kept);
    if (kept) *kept = declaration;
    return kept;
}

static void add(svg_document *document, svg_declarations *list, svg_declaration declaration) {
    const svg_declaration *kept = keep(document, declaration);
    if (kept) svg_push(document->job, list, kept);
}

// The list as far as its first generic family, which is always installed.
static const char *browser_families(svg_document *document, const char *list) {
    for (const char *name = list; *name; name += *name == ',') {
        const char *start = name;
        bool is_sans_serif = word_scan(&name, "sans-serif"), is_generic = is_sans_serif || word_scan(&name, "serif");
        if (is_generic && strchr(",", *ascii_skip_space(name)))
            return svg_join(document, list, start - list, is_sans_serif ? SANS_SERIF_FONT : STANDARD_FONT);
        name += strcspn(name, ",");
    }
    return svg_join(document, list, strlen(list), ", " STANDARD_FONT);
}

static bool declare_one(svg_document *document, svg_declarations *list, svg_property property, const char *text,
                        bool important) {
    svg_declaration result = {.property = property, .important = important, .form = FORM_INHERIT};
    bool unset = svg_is_keyword(text, "unset");
    if (!svg_is_keyword(text, "inherit") && !(unset && property < CSS_FIRST_NOT_INHERITED)) {
        if (unset || svg_is_keyword(text, "initial")) text = properties[property].initial;
        if (!parse_value(document, text, &result)) return false;
    }
    if (property == CSS_FONT_FAMILY && result.form == FORM_TEXT) result.text = browser_families(document, text);
    if (property == CSS_COLOR && result.color == LILT_CURRENT_COLOR) result.form = FORM_INHERIT;
    // A decoration reaches an element's descendants whatever they declare.
    if (property == CSS_TEXT_DECORATION && svg_is(&result, "none")) result.form = FORM_INHERIT;
    if (svg_is(&result, "no-change") || svg_is(&result, "use-script") || svg_is(&result, "reset-size"))
        result.form = FORM_INHERIT; // baselines that browsers have dropped
    if (property <= CSS_STROKE && result.form == FORM_KEYWORD && !svg_is(&result, "none"))
        document->uses_context_paint = true;
    document->uses_bounds |= property == CSS_TRANSFORM_BOX;
    add(document, list, result);
    return true;
}

// font: [style] [variant] [weight] [stretch] size[/line-height] family
static bool declare_font(svg_document *document, svg_declarations *list, const char *text, bool important) {
    const char *slant = "normal", *weight = "normal";
    while (*(text = ascii_skip_space(text))) {
        size_t length = strcspn(text, " \t\r\n/'\"");
        const char *word = length ? svg_copy_text(document, text, length) : NULL;
        if (!word) return false;
        text = ascii_skip_space(text + length);
        if (svg_is_keyword(word, "normal")) continue;
        if (parse_value(document, word, &(svg_declaration){.property = CSS_FONT_STYLE}))
            slant = word;
        else if (parse_value(document, word, &(svg_declaration){.property = CSS_FONT_WEIGHT}))
            weight = word;
        else if (parse_value(document, word, &(svg_declaration){.property = CSS_FONT_SIZE})) {
            if (*text == '/') text = svg_find_unnested(ascii_skip_space(text + 1), " \t\r\n");
            return declare_one(document, list, CSS_FONT_FAMILY, text, important) &&
                   declare_one(document, list, CSS_FONT_SIZE, word, important) &&
                   declare_one(document, list, CSS_FONT_STYLE, slant, important) &&
                   declare_one(document, list, CSS_FONT_WEIGHT, weight, important);
        }
    }
    return false;
}

static bool declare_any(svg_document *document, svg_declarations *list, svg_property property, const char *text,
                        bool important) {
    switch (property) {
    case CSS_FONT: return declare_font(document, list, text, important);
    case CSS_MARKER:
        return declare_one(document, list, CSS_MARKER_START, text, important) &&
               declare_one(document, list, CSS_MARKER_MID, text, important) &&
               declare_one(document, list, CSS_MARKER_END, text, important);
    case CSS_UNSUPPORTED:
    case CSS_UNSUPPORTED_IN_STYLE: return svg_parse_keyword(text, neutral_words) >= 0;
    default: return declare_one(document, list, property, text, important);
    }
}

void svg_declare(svg_document *document, svg_declarations *list, const svg_atom *name, const char *text,
                 svg_origin origin) {
    svg_property property = strncmp(name->text, "--", 2) == 0 ? CSS_CUSTOM : name->property;
    if (!property || (origin == FROM_ATTRIBUTE && properties[property].takes & STYLE_ONLY)) return;
    bool important = origin == FROM_IMPORTANT_STYLE;
    if (property == CSS_CUSTOM || strstr(text, "var("))
        add(document, list, (svg_declaration){property, FORM_VARIABLE, important, .text = text, .link = name});
    else if (is_any_text(text) && !declare_any(document, list, property, text, important))
        svg_note(document->job, "a value of \"%s\" is not valid or not supported, and is ignored", name->text);
}

static void define_name(svg_document *document, const char *name, svg_property property) {
    svg_atom *atom = svg_intern(document, name, strlen(name));
    if (atom) atom->property = property;
}

void svg_declarations_init(svg_document *document) {
    for (svg_property property = 0; property < CSS_NAME_COUNT; property++)
        if (properties[property].name) define_name(document, properties[property].name, property);
    for (size_t i = 0; i < COUNT_OF(other_names); i++)
        define_name(document, other_names[i].name, other_names[i].property);

    document->initial = svg_allocate(document, CSS_COUNT * sizeof *document->initial);
    for (svg_property property = 0; document->initial && property < CSS_COUNT; property++) {
        svg_declaration initial = {.property = property};
        if (property) parse_value(document, properties[property].initial, &initial);
        document->initial[property] = keep(document, initial);
    }
}
