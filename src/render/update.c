#include "render/update.h"

#include <lilt/limits.h>

#include "render/box.h"
#include "render/clip.h"
#include "render/dirt.h"
#include "render/filter_list.h"
#include "render/resolve.h"
#include "render/turned_filter.h"

enum {
    EDGE_MARGIN = 1,     // anti-aliasing and a glyph's rounding stay within a pixel
    RESAMPLE_MARGIN = 1, // and so does bilinear resampling
    MAX_MARGIN = 4096,
    BUSY_SHARE = 4, // a family in which one child in so many changes is not worth indexing
    PREFETCH_DISTANCE = 4,
};

// What a node's update needs to know of its ancestors.
typedef struct {
    render_tree *tree;
    bool *failed;
    matrix to_device;
    pixel_rect clip; // a claim is cut to this,
    int spread;      // and then grown by this, for the filters above
    bool claimed;    // an ancestor claims all of this, or hides it
    uint8_t moves;
    uint8_t dirt; // handed down to every descendant
} ancestry;

static bool must_claim(const ancestry *above) {
    return !above->claimed && !above->tree->damage.everything;
}

static void claim(const ancestry *above, rect bounds, int margin) {
    if (!must_claim(above) || rect_is_none(bounds)) return;
    pixel_rect pixels = pixel_rect_intersect(device_bounds(above->to_device, bounds, margin), above->clip);
    if (!pixel_rect_is_empty(pixels))
        damage_claim(&above->tree->damage, pixel_rect_grow(pixels, above->spread, above->spread));
}

matrix node_mask_transform(const render_node *node) {
    return node->type == LILT_BOX ? MATRIX_IDENTITY : node->children->to_parent;
}

rect node_content(const render_node *node) {
    const family *f = node->children;
    if (!f) return node->own_reach;
    rect children = matrix_apply_rect(f->to_parent, f->bounds);
    return rect_union(node->own_reach, f->clipped ? rect_intersect(children, f->clip) : children);
}

static void update_transform(render_tree *tree, render_node *node) {
    const style *s = &node->style;
    bool needs_box = !node->knows_box && (!node_is_shape(node) || style_find(s, LILT_ROTATE) ||
                                          style_find(s, LILT_SCALE_X) || style_find(s, LILT_SCALE_Y));
    node->transform = node_transform(s, needs_box ? node_box(tree, node) : node->box, node->layout);
}

static void update_node(const ancestry *above, render_node *node);

static void update_child(const ancestry *inside, family *f, render_node *child) {
    if (node_is_aside(child)) {
        // Its parent claims for it.
        ancestry aside = *inside;
        aside.claimed = true;
        update_node(&aside, child);
        f->asides_changed = true;
    } else {
        update_node(inside, child);
        if (f->index)
            child_index_move(f->index, child);
        else
            f->bounds = rect_union(f->bounds, child->bounds);
    }
    if (child->margin > f->margin) f->margin = child->margin;
}

static void prefetch_values(const render_node *node) {
    for (size_t i = 0; i < node->style.count; i += CACHE_LINE / sizeof(value))
        __builtin_prefetch(&node->style.values[i]);
}

static void update_children(const ancestry *inside, family *f) {
    for (size_t i = 0; i < f->vacancies.count; i++)
        claim(inside, f->vacancies.items[i].bounds, f->vacancies.items[i].margin);
    f->vacancies.count = 0;

    size_t changing = inside->dirt ? f->count : f->dirty.count;
    if (changing * BUSY_SHARE > f->count) {
        f->busy_frame = inside->tree->cache.frame;
        child_index_destroy(f->index);
        f->index = NULL;
    }
    f->bounds = RECT_NONE;
    if (inside->dirt) {
        for (render_node *child = f->first; child; child = child->next) update_child(inside, f, child);
    } else {
        for (size_t i = 0; i < changing; i++) {
            if (i + 2 * PREFETCH_DISTANCE < changing) {
                node_prefetch(f->dirty.items[i + 2 * PREFETCH_DISTANCE]);
                prefetch_values(f->dirty.items[i + PREFETCH_DISTANCE]);
            }
            update_child(inside, f, f->dirty.items[i]);
        }
    }
    f->dirty.count = 0;

    if (family_index(f, inside->tree->cache.frame)) {
        f->bounds = child_index_bounds(f->index);
    } else if (changing < f->count) {
        for (const render_node *child = f->first; child; child = child->next)
            if (!node_is_aside(child)) f->bounds = rect_union(f->bounds, child->bounds);
    }
    if (f->asides_changed) family_sort(f->asides.items, f->asides.count);
}

static ancestry enter(const ancestry *above, const render_node *node, uint8_t dirt, bool claims_all) {
    const family *f = node->children;
    ancestry inside = *above;
    inside.moves |= node->moves;
    inside.dirt = dirt & DIRTY_INHERITED ? DIRTY_INHERITED | DIRTY_STYLE : 0;
    inside.claimed |= claims_all || node->absent || node->opacity <= 0;
    if (inside.claimed) return inside;

    matrix own = matrix_multiply(above->to_device, node->transform);
    inside.to_device = matrix_multiply(own, f->to_parent);
    if (node->has_clip) {
        rect kept = clip_list_bounds(node_compound(node, LILT_CLIP));
        inside.clip = pixel_rect_intersect(inside.clip, device_bounds(own, kept, EDGE_MARGIN));
    }
    if (node->has_filter) {
        int spread = filter_list_spread(node_compound(node, LILT_FILTER), own);
        inside.spread = min_int(inside.spread + spread, 2 * LILT_MAX_SURFACE_SIDE);
        inside.clip = pixel_rect_grow(inside.clip, spread, spread);
    }
    if (f->clipped) inside.clip = pixel_rect_intersect(inside.clip, device_bounds(own, f->clip, EDGE_MARGIN));
    return inside;
}

// Cuts `reach` to the node's masks, and says whether there are any.
static bool apply_masks(const render_node *node, rect *reach) {
    bool masked = false;
    for (size_t i = 0; node->children && i < node->children->asides.count; i++) {
        const render_node *mask = node->children->asides.items[i];
        if (!node_is_mask(mask)) continue;
        *reach = rect_intersect(*reach, matrix_apply_rect(node_mask_transform(node), mask->bounds));
        masked = true;
    }
    return masked;
}

static uint8_t content_traits(const render_node *node) {
    const family *f = node->children;
    uint8_t traits = node->own_traits;
    if (!f) return traits;
    if (f->blending) traits |= TRAIT_BLENDS | TRAIT_OVERLAPS;
    if (f->with_text) traits |= TRAIT_TEXT;
    size_t drawn = f->count - f->asides.count;
    bool only_child = f->count == 1 && rect_is_none(node->own_reach) && !(f->first->traits & TRAIT_OVERLAPS);
    return drawn && !only_child ? traits | TRAIT_OVERLAPS : traits;
}

// A shape with one paint is blended as that paint, which also keeps its edges smooth in a mode such as `clear`.
static bool blends_as_group(const render_node *node, uint8_t traits) {
    return node->blend != LILT_BLEND_SRC_OVER && (!node_is_shape(node) || traits & TRAIT_OVERLAPS);
}

// Decides whether the node needs an offscreen, and works out what follows from that for its reach and its traits.
static void update_group(render_node *node) {
    const compound *filters = node->has_filter ? node_compound(node, LILT_FILTER) : NULL;
    rect reach = node_content(node);
    if (filters) reach = filter_list_bounds(filters, reach);
    if (node->has_clip) reach = rect_intersect(reach, clip_list_bounds(node_compound(node, LILT_CLIP)));
    bool masked = apply_masks(node, &reach);
    node->reach = node->absent || node->opacity <= 0 ? RECT_NONE : reach;

    uint8_t traits = content_traits(node);
    node->blends_inside = traits & TRAIT_BLENDS;
    node->layered = filters || masked || blends_as_group(node, traits) ||
                    (node->opacity < 1 && traits & TRAIT_OVERLAPS) || (node->isolates && traits & TRAIT_BLENDS);
    if (node->layered) traits &= TRAIT_TEXT;
    if (node->blend != LILT_BLEND_SRC_OVER) traits |= TRAIT_BLENDS | TRAIT_OVERLAPS;
    if (node->absent) traits = 0;
    if (node_is_aside(node)) traits &= TRAIT_TEXT;
    family_set_traits(node, traits);

    int margin = max_int(EDGE_MARGIN, node->children ? node->children->margin : 0);
    if (node->has_paint_filter)
        margin += max_int(filter_list_margin(node_compound(node, LILT_FILL_FILTER)),
                          filter_list_margin(node_compound(node, LILT_STROKE_FILTER)));
    if (node->layered) margin += RESAMPLE_MARGIN + filter_list_margin(filters);
    node->margin = (uint16_t)min_int(margin, MAX_MARGIN);
}

// Whether any change inside an offscreen can alter all of it: by tipping the decision to resample it, or through a
// filter that fills its content's bounds or whose pixel grid follows them.
static bool changes_as_one(const ancestry *above, const render_node *node) {
    if (!node->layered) return false;
    if ((above->moves | node->moves) & MOVES_PLACE) return true;
    if (!node->has_filter) return false;
    filter_source filter = {.list = node_compound(node, LILT_FILTER)};
    return filter_list_fills(filter.list) ||
           filter_is_turned(filter, matrix_multiply(above->to_device, node->transform));
}

// Everything but the placing of the node's bounds. Returns whether all of it must be repainted.
static bool update_content(const ancestry *above, render_node *node, uint8_t dirt) {
    render_tree *tree = above->tree;
    family *f = node->children;
    bool was_layered = node->layered, blended_inside = node->blends_inside, claims_all = dirt & ~DIRTY_CHILDREN;
    if (dirt & DIRTY_GEOMETRY) node->knows_box = false;
    if (dirt & DIRTY_STYLE) node_resolve_style(node);
    if (dirt & DIRTY_OPACITY) node->opacity = (float)style_number(&node->style, LILT_OPACITY, 1);
    if (dirt & (DIRTY_PLACE | DIRTY_TRANSFORM | DIRTY_GEOMETRY) || (dirt & DIRTY_STYLE && node->layout))
        update_transform(tree, node);
    if (f && node->layout && dirt & (DIRTY_STYLE | DIRTY_CHILDREN)) box_resolve_view(node);
    if (f && dirt & (DIRTY_CHILDREN | DIRTY_INHERITED)) {
        ancestry inside = enter(above, node, dirt, claims_all);
        update_children(&inside, f);
        if (f->asides_changed) dirt |= DIRTY_STYLE;
        claims_all |= f->asides_changed;
        f->asides_changed = false;
    }
    if (dirt & DIRTY_STYLE && !node_resolve_reach(tree, node)) *above->failed = true;
    if (dirt & (DIRTY_STYLE | DIRTY_CHILDREN)) node->content_version = ++tree->last_content_version;
    update_group(node);
    if (!node->layered || rect_is_none(node->reach)) tree_forget_layer(tree, node);
    // A back end may round a clip's edge differently once something within it blends.
    if (node->blends_inside != blended_inside) claims_all |= node->has_clip || (f && f->clipped);
    return claims_all || node->layered != was_layered || changes_as_one(above, node);
}

// Turning the square round a circle would make its bounds up to twice as large as they need be.
static rect placed_reach(const render_node *node) {
    matrix m = node->transform;
    rect r = node->reach;
    if (m.b == 0 || rect_is_none(r) || node->type != LILT_CIRCLE || !rect_equal(r, node->own_reach) ||
        node->has_filter || node->has_paint_filter)
        return matrix_apply_rect(m, r);
    point centre = matrix_apply(m, (point){(r.left + r.right) / 2, (r.top + r.bottom) / 2});
    double radius = (r.right - r.left) / 2;
    return rect_grow(rect_at(centre.x, centre.y, 0, 0), (float)(radius * sqrt(m.a * m.a + m.c * m.c)),
                     (float)(radius * sqrt(m.b * m.b + m.d * m.d)));
}

static void update_node(const ancestry *above, render_node *node) {
    uint8_t dirt = node->dirty | above->dirt;
    node->dirty = 0;
    rect old_bounds = node->bounds;
    int old_margin = node->margin;
    bool claims_all = true;
    if (dirt & ~(DIRTY_PLACE | DIRTY_TRANSFORM))
        claims_all = update_content(above, node, dirt);
    else
        update_transform(above->tree, node);

    // Whatever overflows a float is far beyond any surface.
    node->bounds = rect_intersect(placed_reach(node), RECT_VAST);
    if (!claims_all || !must_claim(above)) return;
    if (rect_touches(old_bounds, node->bounds)) {
        claim(above, rect_union(old_bounds, node->bounds), max_int(old_margin, node->margin));
    } else {
        claim(above, old_bounds, old_margin);
        claim(above, node->bounds, node->margin);
    }
}

static void mark_image_users(render_tree *tree) {
    map *changed = &tree->resources.changed;
    for (size_t i = 0; changed->count && i < tree->image_users.capacity; i++) {
        render_node *node = tree->image_users.slots[i].item;
        if (!node) continue;
        uint32_t ids[NODE_IMAGE_COUNT];
        node_images(node, ids);
        for (int k = 0; k < NODE_IMAGE_COUNT; k++)
            if (map_get(changed, ids[k])) node_mark(node, DIRTY_STYLE | DIRTY_GEOMETRY);
    }
    map_finish(changed);
}

static bool update_dirty(render_tree *tree) {
    bool failed = false;
    ancestry top = {.tree = tree,
                    .failed = &failed,
                    .to_device = matrix_scaling(tree->density, tree->density),
                    .clip = tree->damage.surface};
    if (tree->root && tree->root->dirty) update_node(&top, tree->root);
    return !failed;
}

// Which images a node shows is known only once it is up to date, so their users take a second, usually empty, pass.
bool tree_update(render_tree *tree) {
    bool done = update_dirty(tree);
    mark_image_users(tree);
    return update_dirty(tree) && done;
}
