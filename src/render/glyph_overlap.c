// Glyphs that are near in the text are near on the page, so a tree over them in their own order finds the few pairs
// whose boxes meet. Boxes often do where ink does not, as in "To", so each such pair is drawn over what it shares.
#include "render/glyph_overlap.h"

#include "render/glyph_run.h"

enum {
    GRID = 24,           // cells along each side of what two boxes share
    OVERFULL = 255 + 16, // the most that two shapes which only abut can cover of a cell, with room for rounding
};

// Where a search would cost more than an offscreen, it gives up and says that they overlap.
enum { MOST_SEARCHED = 1 << 14, STEPS_PER_GLYPH = 64, STEPS_PER_PAIR = 32, SPARE_STEPS = 1024 };

static const float tolerance = 1.0f / 256; // ems

typedef struct {
    resource *glyph;
    matrix transform;
} placed_glyph;

typedef struct {
    emitter *e;
    const placed_glyph *glyphs;
    const rect *boxes; // a heap: entry i holds entries 2i and 2i + 1, and the glyphs' own start at `leaves`
    size_t leaves;
    int64_t steps_left;
} search;

static bool cover(emitter *e, placed_glyph g, rect area, uint8_t *cells) {
    shelf s = {&g.glyph->products, {.slot = GLYPH_SLOT_SILHOUETTE}};
    const outline *shape = shelf_find(e, s);
    if (!shape && emitter_check(e, polyline_flatten(&e->flat, compound_path(g.glyph->glyph),
                                                    (flatten_options){.tolerance = tolerance})))
        shape = shelve_outline(e, s, polyline_of(&e->flat));
    matrix to_cells = matrix_multiply(matrix_scaling(GRID / (area.right - area.left), GRID / (area.bottom - area.top)),
                                      matrix_multiply(matrix_translation(-area.left, -area.top), g.transform));
    backend *back = e->tree->backend;
    return shape && shape->count && emitter_check(e, back->cover(back, shape, to_cells, GRID, GRID, cells));
}

static bool ink_overlaps(emitter *e, placed_glyph a, placed_glyph b, rect shared) {
    if (a.glyph->glyph->kind != COMPOUND_PATH || b.glyph->glyph->kind != COMPOUND_PATH) return true;
    uint8_t first[GRID * GRID], second[GRID * GRID];
    if (!cover(e, a, shared, first) || !cover(e, b, shared, second)) return false;
    for (size_t i = 0; i < sizeof first; i++)
        if (first[i] + second[i] > OVERFULL) return true;
    return false;
}

// Two entries of the heap that are at the same depth.
static bool overlap_between(search *s, size_t a, size_t b) {
    rect shared = rect_intersect(s->boxes[a], s->boxes[b]);
    if (!rect_has_area(shared)) return false;
    s->steps_left -= a < s->leaves ? 1 : STEPS_PER_PAIR;
    if (s->steps_left < 0) return true;
    if (a >= s->leaves) return ink_overlaps(s->e, s->glyphs[a - s->leaves], s->glyphs[b - s->leaves], shared);
    for (size_t i = 0; i < 4; i++)
        if (overlap_between(s, 2 * a + i / 2, 2 * b + i % 2)) return true;
    return false;
}

// A rule is a run of no glyphs.
static glyph_run run_of_part(const compound *parts, uint32_t i) {
    const compound *part = compound_parts(parts)[i];
    return part->kind == COMPOUND_GLYPH_RUN ? run_of(part) : (glyph_run){0};
}

static bool find_overlap(emitter *e, const compound *parts, size_t most) {
    size_t leaves = 1, count = 0;
    while (leaves < most) leaves *= 2;
    placed_glyph *glyphs = emitter_allocate(e, most * sizeof *glyphs);
    rect *boxes = emitter_allocate(e, 2 * leaves * sizeof *boxes);
    if (!glyphs || !boxes) return false;
    for (uint32_t i = 0; i < parts->part_count; i++) {
        glyph_run run = run_of_part(parts, i);
        for (size_t k = 0; k < run.count; k++) {
            placed_glyph g = {resource_find_glyph(&e->tree->resources, run.ids[k]), glyph_transform(run, k)};
            if (!g.glyph) continue;
            boxes[leaves + count] = matrix_apply_rect(g.transform, g.glyph->bounds);
            glyphs[count++] = g;
        }
    }
    for (size_t i = leaves + count; i < 2 * leaves; i++) boxes[i] = RECT_NONE;
    for (size_t i = leaves - 1; i > 0; i--) boxes[i] = rect_union(boxes[2 * i], boxes[2 * i + 1]);

    search s = {e, glyphs, boxes, leaves, SPARE_STEPS + STEPS_PER_GLYPH * (int64_t)count};
    for (size_t i = leaves - 1; i > 0; i--)
        if (overlap_between(&s, 2 * i, 2 * i + 1)) return true;
    return false;
}

static size_t count_glyphs(const compound *parts) {
    size_t count = 0;
    for (uint32_t i = 0; i < parts->part_count; i++) count += run_of_part(parts, i).count;
    return count;
}

bool glyphs_overlap(emitter *e, render_node *node, const compound *parts) {
    shelf s = {&node->products, {.slot = SLOT_GLYPHS_OVERLAP, .version = node->geometry_version}};
    const bool *known = shelf_find(e, s);
    if (known) return *known;
    size_t count = count_glyphs(parts);
    bool overlap = count > MOST_SEARCHED || (count > 1 && find_overlap(e, parts, count));
    uint64_t id;
    bool *kept = e->failed ? NULL : shelf_allocate(e, s, sizeof *kept, &id);
    if (kept) *kept = overlap;
    return overlap;
}
