#include "support/random_scene.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/array.h"
#include "support/random_value.h"

enum { MOST_NODES = 400, DEEPEST = 4, STEPS = 30, CROWD = 80 };

// What a node is, for choosing its properties: a bit for its type, or for a text or an image in a box.
enum {
    BOX = 1 << LILT_BOX,
    CANVAS = 1 << LILT_CANVAS,
    GROUP = 1 << LILT_GROUP,
    RECT = 1 << LILT_RECT,
    CIRCLE = 1 << LILT_CIRCLE,
    ELLIPSE = 1 << LILT_ELLIPSE,
    LINE = 1 << LILT_LINE,
    POLY = 1 << LILT_POLYLINE | 1 << LILT_POLYGON,
    PATH = 1 << LILT_PATH,
    TEXT = 1 << LILT_TEXT,
    SPAN = 1 << LILT_SPAN,
    IMAGE = 1 << LILT_IMAGE,
    MASK = 1 << LILT_MASK,
    PATTERN = 1 << LILT_PATTERN,
    BOX_TEXT = 1 << 20,
    BOX_IMAGE = 1 << 21,
    SHAPES = RECT | CIRCLE | ELLIPSE | LINE | POLY | PATH,
    BOXES = BOX | CANVAS | BOX_TEXT | BOX_IMAGE,
    PAINTED = SHAPES | GROUP | CANVAS | TEXT,
    DRAWN = PAINTED | BOXES | IMAGE,
};

// A value is written by a function, or is one of some words, or is a number in a range.
static const struct property {
    const char *name;
    uint32_t nodes;
    double chance; // that a new node declares it
    value_function *write;
    const char *words;
    double low, high;
} properties[] = {
    {"opacity", DRAWN, 0.2, .low = 0, .high = 1.2},
    {"translateX", DRAWN | MASK, 0.2, .low = -20, .high = 40},
    {"translateY", DRAWN, 0.2, .low = -20, .high = 40},
    {"rotate", DRAWN, 0.12, .low = -180, .high = 180},
    {"scaleX", DRAWN, 0.08, .low = -1, .high = 2},
    {"scaleY", DRAWN, 0.08, .low = 0.3, .high = 2},
    {"transformOrigin", DRAWN, 0.05, .write = write_origin},
    {"transform", DRAWN | PATTERN, 0.15, .write = write_transform},
    {"clip", DRAWN, 0.08, .write = write_clips},
    {"filter", DRAWN, 0.07, .write = write_filters},
    {"mixBlendMode", DRAWN, 0.04, .write = write_blend},
    {"isolation", GROUP | BOX, 0.1, .words = "auto isolate"},
    {"zIndex", DRAWN, 0.1, .words = "-1 0 1 2"},
    {"visibility", DRAWN, 0.04, .words = "visible hidden"},
    {"display", DRAWN | MASK, 0.03, .words = "flex none"},
    {"color", DRAWN | SPAN, 0.2, .write = write_color},
    {"fill", PAINTED | SPAN, 0.7, .write = write_paint},
    {"stroke", PAINTED, 0.4, .write = write_paint},
    {"fillOpacity", PAINTED, 0.15, .low = 0, .high = 1},
    {"strokeOpacity", PAINTED, 0.15, .low = 0, .high = 1},
    {"fillRule", PAINTED, 0.2, .words = "nonzero evenodd"},
    {"strokeWidth", PAINTED, 0.5, .low = 0, .high = 8},
    {"strokeLinecap", PAINTED, 0.4, .words = "butt round round square"},
    {"strokeLinejoin", PAINTED, 0.4, .words = "miter round round bevel"},
    {"strokeMiterlimit", PAINTED, 0.1, .low = 1, .high = 10},
    {"strokeDasharray", PAINTED, 0.12, .write = write_dashes},
    {"strokeDashoffset", PAINTED, 0.1, .low = -30, .high = 30},
    {"blendMode", PAINTED, 0.04, .write = write_blend},
    {"shapeRendering", PAINTED, 0.03, .words = "auto crispEdges"},
    {"paintOrder", PAINTED, 0.05, .words = "fill stroke"},
    {"fillFilter", SHAPES, 0.05, .write = write_paint_filters},
    {"strokeFilter", SHAPES, 0.05, .write = write_paint_filters},
    {"trimStart", SHAPES, 0.08, .low = 0, .high = 0.5},
    {"trimEnd", SHAPES, 0.1, .low = 0.3, .high = 1},
    {"trimOffset", SHAPES, 0.08, .low = -1, .high = 1},
    {"x", RECT | TEXT | IMAGE, 1, .low = -10, .high = 100},
    {"y", RECT | TEXT | IMAGE, 1, .low = -10, .high = 80},
    {"width", RECT | IMAGE | PATTERN, 1, .low = 4, .high = 60},
    {"height", RECT | IMAGE | PATTERN, 1, .low = 4, .high = 60},
    {"rx", RECT | ELLIPSE, 0.6, .low = 0, .high = 25},
    {"ry", RECT | ELLIPSE, 0.4, .low = 0, .high = 25},
    {"cx", CIRCLE | ELLIPSE, 1, .low = 0, .high = 140},
    {"cy", CIRCLE | ELLIPSE, 1, .low = 0, .high = 110},
    {"r", CIRCLE, 1, .low = 0, .high = 24},
    {"x1", LINE, 1, .low = -10, .high = 140},
    {"y2", LINE, 1, .low = -10, .high = 110},
    {"points", POLY, 1, .write = write_points},
    {"d", PATH, 1, .write = write_path},
    {"viewBox", CANVAS, 0.2, .write = write_view_box},
    {"objectFit", IMAGE | BOX_IMAGE, 0.5, .words = "contain fill cover none fit-width"},
    {"sampling", IMAGE | BOX_IMAGE, 0.5, .words = "smooth nearest cubic"},
    {"maskType", MASK, 0.5, .words = "alpha luminance"},
    {"patternTarget", PATTERN, 0.3, .words = "fill stroke"},
    {"backgroundColor", BOXES, 0.6, .write = write_color},
    {"backgroundImage", BOXES, 0.15, .write = write_paint},
    {"borderColor", BOXES, 0.4, .write = write_color},
    {"borderRadius", BOXES, 0.4, .write = write_radii},
    {"boxShadow", BOXES, 0.2, .write = write_shadows},
    {"overflow", BOXES, 0.3, .words = "visible hidden scroll"},
    {"scrollY", BOX, 0.2, .low = 0, .high = 40},
    {"width", BOXES, 0.8, .low = 20, .high = 130},
    {"height", BOXES, 0.8, .low = 10, .high = 90},
    {"borderWidth", BOXES, 0.3, .low = 0, .high = 5},
    {"borderLeftWidth", BOXES, 0.1, .low = 0, .high = 9},
    {"padding", BOXES, 0.3, .low = 0, .high = 8},
    {"marginLeft", BOXES, 0.3, .low = -10, .high = 20},
    {"flexGrow", BOXES, 0.2, .low = 0, .high = 2},
    {"flexDirection", BOX, 0.5, .words = "row column row-reverse"},
    {"position", BOXES, 0.3, .words = "relative absolute"},
    {"fontSize", TEXT | BOX_TEXT | SPAN, 0.6, .low = 8, .high = 30},
    {"textDecoration", TEXT | BOX_TEXT, 0.2, .words = "none underline line-through"},
};

typedef struct {
    FILE *out;
    dice dice;
    int count;
    struct {
        uint32_t kind;
        int parent;
        bool removed;
    } nodes[MOST_NODES];
} generator;

static bool chance(generator *g, double probability) {
    return dice_chance(&g->dice, probability);
}

static void write_value(generator *g, const struct property *p, uint64_t form) {
    value_writer w = {g->out, &g->dice, {form}};
    if (p->write)
        p->write(&w);
    else if (p->words)
        write_keyword(&w, p->words);
    else
        write_number(&w, p->low, p->high);
}

// A node's values for a property mostly share a form, so that a transition can go between them.
static void write_setting(generator *g, int node, const struct property *p) {
    fprintf(g->out, "\"%s\":", p->name);
    bool usual = !p->words && chance(g, 0.8);
    write_value(g, p, usual ? (uint64_t)node * 1000 + (uint64_t)(p - properties) : dice_bits(&g->dice));
}

// Transforms and opacity, which have the most fast paths, come up most.
static const struct property *pick_property(generator *g, int node, bool smooth) {
    for (;;) {
        const struct property *p = &properties[dice_index(&g->dice, chance(g, 0.12) ? 6 : (int)COUNT_OF(properties))];
        if (p->nodes & g->nodes[node].kind && !(smooth && (p->words || p->write == write_blend))) return p;
    }
}

static void write_easing(generator *g) {
    static const char *const easings[] = {"\"linear\"", "\"ease-in-out\"", "[0.3,-0.4,0.6,1.5]", "{\"steps\":3}"};
    fprintf(g->out, "\"easing\":%s,\"duration\":%d,\"delay\":%d", easings[dice_index(&g->dice, COUNT_OF(easings))],
            60 + dice_index(&g->dice, 300), chance(g, 0.3) ? dice_index(&g->dice, 160) - 40 : 0);
}

static void write_animation(generator *g, int node) {
    fputs("\"animation\":{", g->out);
    const struct property *first = pick_property(g, node, true), *second = pick_property(g, node, true);
    for (const struct property *p = first; p; p = p == second ? NULL : second) {
        uint64_t form = dice_bits(&g->dice);
        fprintf(g->out, "%s\"%s\":{\"from\":", p == first ? "" : ",", p->name);
        write_value(g, p, form);
        fputs(",\"to\":", g->out);
        write_value(g, p, form);
        fprintf(g->out, ",\"alternate\":%s,%s", chance(g, 0.5) ? "true" : "false",
                chance(g, 0.5) ? "\"repeat\":1," : "");
        write_easing(g);
        fputc('}', g->out);
    }
    fputc('}', g->out);
}

// The root, and most of a crowd, have few properties, so that there is something to see and little to repaint.
static void write_style(generator *g, int node, bool plain) {
    fputc('{', g->out);
    for (const struct property *p = properties; p < properties + COUNT_OF(properties); p++) {
        if (!(p->nodes & g->nodes[node].kind) || !chance(g, plain && p->chance < 0.7 ? 0 : p->chance)) continue;
        write_setting(g, node, p);
        fputc(',', g->out);
    }
    if (!plain && chance(g, 0.15)) {
        write_animation(g, node);
        fputc(',', g->out);
    }
    if (g->nodes[node].kind & DRAWN && chance(g, 0.1)) fputs("\":hover\":{\"opacity\":0.5,\"translateY\":-3},", g->out);
    fputs("\"transition\":", g->out);
    if (chance(g, 0.2))
        fputs("{\"all\":{\"easing\":{\"spring\":{\"stiffness\":900,\"damping\":40}}}}", g->out);
    else
        fprintf(g->out, "%d", chance(g, 0.5) ? 90 : 0);
    fputc('}', g->out);
}

static void write_text(generator *g) {
    value_writer w = {g->out, &g->dice, {dice_bits(&g->dice)}};
    fputs("\"text\":", g->out);
    write_keyword(&w, "Lilt quickly,jumping\\u0020over AVATAR\\u0020fi 0123 \\u05e9\\u05dc\\u05d5\\u05dd");
}

static uint32_t pick_child_kind(generator *g, uint32_t parent, int depth) {
    if (parent & (TEXT | BOX_TEXT)) return SPAN;
    if (parent & SHAPES) return chance(g, 0.5) ? MASK : PATTERN;
    if (parent & (BOX | GROUP) && chance(g, 0.05)) return MASK;
    if (parent == BOX) return (const uint32_t[]){BOX, BOX, CANVAS, BOX_TEXT, BOX_IMAGE}[dice_index(&g->dice, 5)];
    if (depth < DEEPEST && chance(g, 0.25)) return GROUP;
    if (chance(g, 0.15)) return chance(g, 0.6) ? TEXT : IMAGE;
    return (uint32_t)RECT << dice_index(&g->dice, LILT_PATH - LILT_RECT + 1);
}

static int pick_child_count(generator *g, uint32_t kind, int depth) {
    if (depth > DEEPEST || kind & (SPAN | IMAGE | BOX_IMAGE)) return 0;
    if (kind & (TEXT | BOX_TEXT)) return chance(g, 0.3) ? 2 : 0;
    if (kind & SHAPES) return depth < DEEPEST && chance(g, 0.08);
    return depth ? 1 + dice_index(&g->dice, 3) : 5;
}

static void write_node(generator *g, int parent, uint32_t kind, int depth, bool plain) {
    int node = g->count++;
    g->nodes[node].kind = kind;
    g->nodes[node].parent = parent;
    lilt_node_type type = kind == BOX_TEXT    ? LILT_TEXT
                          : kind == BOX_IMAGE ? LILT_IMAGE
                                              : (lilt_node_type)__builtin_ctz(kind);
    fprintf(g->out, "{\"type\":\"%s\",\"id\":\"n%d\"", lilt_node_type_name(type), node);
    if (depth) {
        fputs(",\"style\":", g->out);
        write_style(g, node, plain);
    }
    if (type == LILT_IMAGE) fprintf(g->out, ",\"src\":\"%s\"", random_image);
    bool crowded = kind & (GROUP | CANVAS) && g->count < CROWD && chance(g, 0.08);
    int children = crowded ? CROWD : plain && depth ? 0 : pick_child_count(g, kind, depth);
    if (g->count + children > MOST_NODES / 2) children = 0;
    if (kind & (SPAN | TEXT | BOX_TEXT) && !children) {
        fputc(',', g->out);
        write_text(g);
    }
    for (int i = 0; i < children; i++) {
        fputs(i ? "," : ",\"children\":[", g->out);
        write_node(g, node, crowded ? CIRCLE : pick_child_kind(g, kind, depth), depth + 1, crowded && chance(g, 0.95));
    }
    fputs(children ? "]}" : "}", g->out);
}

static bool is_within(const generator *g, int node, int ancestor) {
    while (node >= 0 && node != ancestor) node = g->nodes[node].parent;
    return node >= 0;
}

// A node of one of the kinds that is in the tree, or -1.
static int pick_node(generator *g, uint32_t kinds) {
    for (int tries = 0; tries < 50; tries++) {
        int node = dice_index(&g->dice, g->count);
        if (g->nodes[node].kind & kinds && !g->nodes[node].removed) return node;
    }
    return -1;
}

// Returns false, having written nothing, if the tree has no place for the change.
static bool write_tree_step(generator *g, int node) {
    uint32_t kind = g->nodes[node].kind;
    int parent = pick_node(g, kind & BOXES ? BOX : GROUP | CANVAS);
    const char *index = chance(g, 0.5) ? ",\"index\":0" : "";
    if (node && chance(g, 0.3)) {
        fprintf(g->out, "\"remove\":\"n%d\"", node);
        for (int i = 0; i < g->count; i++) g->nodes[i].removed |= is_within(g, i, node);
    } else if (parent >= 0 && chance(g, 0.5)) {
        fprintf(g->out, "\"parent\":\"n%d\"%s,\"insert\":", parent, index);
        write_node(g, parent, pick_child_kind(g, g->nodes[parent].kind, DEEPEST - 1), DEEPEST, false);
    } else if (parent >= 0 && kind & DRAWN && !is_within(g, parent, node)) {
        fprintf(g->out, "\"move\":\"n%d\",\"parent\":\"n%d\"%s", node, parent, index);
        g->nodes[node].parent = parent;
    } else {
        return false;
    }
    return true;
}

// `what` is from 0 to 9.
static void write_change(generator *g, int node, int what) {
    fputc('{', g->out);
    if (what == 3)
        write_animation(g, node);
    else if (what == 4)
        fprintf(g->out, "\"%s\":null", chance(g, 0.3) ? "animation" : pick_property(g, node, false)->name);
    else
        write_setting(g, node, pick_property(g, node, false));
    fputc('}', g->out);
}

static void write_step(generator *g, int at) {
    fprintf(g->out, "{\"at\":%d,", at);
    int node = pick_node(g, UINT32_MAX), what = dice_index(&g->dice, 10);
    if (node <= 0 || what == 0) {
        bool wheel = chance(g, 0.4);
        fprintf(g->out, "\"pointer\":\"%s\",\"x\":%d,\"y\":%d%s", wheel ? "wheel" : "move", dice_index(&g->dice, 150),
                dice_index(&g->dice, 110), wheel ? ",\"dx\":0,\"dy\":9" : "");
    } else if (what > 2 || !write_tree_step(g, node)) {
        fprintf(g->out, "\"node\":\"n%d\",\"style\":", node);
        write_change(g, node, what);
    }
    fputc('}', g->out);
}

char *random_scene(uint64_t seed) {
    char *json = NULL;
    size_t size;
    generator g = {.out = open_memstream(&json, &size), .dice = {seed}};
    assert_non_null(g.out);
    fprintf(g.out, "{\"width\":%d,\"height\":%d,%s\"root\":", 150 + dice_index(&g.dice, 60),
            110 + dice_index(&g.dice, 50), chance(&g, 0.7) ? "\"background\":\"#e8e4dc\"," : "");
    write_node(&g, -1, chance(&g, 0.5) ? CANVAS : BOX, 0, true);
    for (int i = 0; i < STEPS; i++) {
        fputs(i ? ",\n" : ",\n\"script\":[\n", g.out);
        write_step(&g, (i + 1) * RANDOM_SCENE_DURATION / (STEPS + 2));
    }
    fputs("]}\n", g.out);
    assert_int_equal(fclose(g.out), 0);
    return json;
}

char *random_style(dice *d, lilt_node_type type, bool is_in_box, bool is_whole) {
    char *json = NULL;
    size_t size;
    generator g = {.out = open_memstream(&json, &size), .dice = {dice_bits(d)}, .nodes[0].kind = 1u << type};
    assert_non_null(g.out);
    if (is_in_box && (type == LILT_TEXT || type == LILT_IMAGE))
        g.nodes[0].kind = type == LILT_TEXT ? BOX_TEXT : BOX_IMAGE;
    if (is_whole)
        write_style(&g, 0, false);
    else
        write_change(&g, 0, dice_index(d, 10));
    assert_int_equal(fclose(g.out), 0);
    return json;
}

const char *random_scene_save(const char *json, uint64_t seed) {
    static char path[sizeof BUILD_FOLDER + 64];
    snprintf(path, sizeof path, BUILD_FOLDER "/random-%" PRIu64 ".json", seed);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(json, file);
    assert_int_equal(fclose(file), 0);
    return path;
}

void random_scene_seeds(uint64_t *first, uint64_t *end) {
    char *range = getenv("LILT_TEST_SEEDS");
    if (!range) return;
    *first = strtoull(range, &range, 10);
    *end = *range ? strtoull(range + 1, NULL, 10) : *first + 1;
}
