// The names of elements, and a word about any name that would mean something in another letter case.
#include <string.h>

#include "base/ascii.h"
#include "svg/document.h"

static const struct {
    const char *name;
    svg_tag tag;
} tags[] = {
    {"svg", TAG_SVG},
    {"g", TAG_G},
    {"a", TAG_A},
    {"switch", TAG_SWITCH},
    {"use", TAG_USE},
    {"symbol", TAG_SYMBOL},
    {"rect", TAG_RECT},
    {"circle", TAG_CIRCLE},
    {"ellipse", TAG_ELLIPSE},
    {"line", TAG_LINE},
    {"polyline", TAG_POLYLINE},
    {"polygon", TAG_POLYGON},
    {"path", TAG_PATH},
    {"image", TAG_IMAGE},
    {"text", TAG_TEXT},
    {"tspan", TAG_TSPAN},
    {"textPath", TAG_TEXT_PATH},
    {"style", TAG_STYLE},
    {"linearGradient", TAG_LINEAR_GRADIENT},
    {"radialGradient", TAG_RADIAL_GRADIENT},
    {"stop", TAG_STOP},
    {"pattern", TAG_PATTERN},
    {"marker", TAG_MARKER},
    {"clipPath", TAG_CLIP_PATH},
    {"mask", TAG_MASK},
    {"filter", TAG_FILTER},
    {"defs", TAG_SILENT},
    {"title", TAG_SILENT},
    {"desc", TAG_SILENT},
    {"metadata", TAG_SILENT},
    {"view", TAG_SILENT},
    {"script", TAG_ACTIVE},
    {"animate", TAG_ACTIVE},
    {"animateColor", TAG_ACTIVE},
    {"animateMotion", TAG_ACTIVE},
    {"animateTransform", TAG_ACTIVE},
    {"set", TAG_ACTIVE},
};

// clang-format off
static const char *const mixed_case_names[] = {
    "clipPath", "clipPathUnits", "feBlend", "feColorMatrix", "feComponentTransfer", "feComposite", "feDropShadow",
    "feFlood", "feFuncA", "feFuncB", "feFuncG", "feFuncR", "feGaussianBlur", "feMerge", "feMergeNode", "feMorphology",
    "feOffset", "filterUnits", "gradientTransform", "gradientUnits", "lengthAdjust", "linearGradient", "markerHeight",
    "markerUnits", "markerWidth", "maskContentUnits", "maskUnits", "pathLength", "patternContentUnits",
    "patternTransform", "patternUnits", "preserveAspectRatio", "primitiveUnits", "radialGradient", "refX", "refY",
    "spreadMethod", "startOffset", "stdDeviation", "systemLanguage", "tableValues", "textLength", "textPath", "viewBox",
};
// clang-format on

void svg_names_init(svg_document *document) {
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        svg_atom *atom = svg_intern(document, tags[i].name, strlen(tags[i].name));
        if (atom) atom->tag = tags[i].tag;
    }
}

static void check_case(svg_job *job, const char *name, size_t length) {
    for (size_t i = 0; i < COUNT_OF(mixed_case_names); i++) {
        const char *right = mixed_case_names[i];
        if (!ascii_spells(name, length, right)) continue;
        if (strcmp(name, right) != 0) svg_note(job, "\"%s\" is ignored: in SVG it is spelt \"%s\"", name, right);
        return;
    }
    if (ascii_lower(*name) != *name) svg_note(job, "\"%.64s\" is ignored: SVG's names start in lower case", name);
}

const svg_atom *svg_intern_name(svg_document *document, const char *name) {
    size_t length = strlen(name);
    svg_atom *atom = svg_intern(document, name, length);
    if (!atom || atom->is_checked) return atom;
    atom->is_checked = true;
    check_case(document->job, name, length);
    return atom;
}
