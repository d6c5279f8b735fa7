// Checks a batch from outside the process, command by command. Whether a command fits the tree, such as whether its
// node exists, is for whoever holds the tree.
#include <string.h>

#include <lilt/limits.h>

#include "wire/adapter.h"
#include "wire/batch.h"

// Ids index tables, so one has to be small. The slack is for ids that the model has not yet used again.
enum { LARGEST_ID = 2 * LILT_MAX_NODES };

typedef struct {
    size_t index;
    motion last; // held so that a run of motions with one easing builds its table once
} verifier;

static bool side_is_too_long(double length, double density) {
    return length * density > LILT_MAX_SURFACE_SIDE + 1 ||
           (length * density > 0 && viewport_pixels(length, density) > LILT_MAX_SURFACE_SIDE);
}

// The name of the limit that a command is past, or NULL.
static const char *limit_passed(const command *c) {
    if (c->kind == COMMAND_SET_VIEWPORT)
        return side_is_too_long(max_double(c->as.viewport.width, c->as.viewport.height), c->as.viewport.density)
                   ? "LILT_MAX_SURFACE_SIDE"
                   : NULL;
    if (c->kind == COMMAND_ADD_IMAGE && max_int(c->as.image.width, c->as.image.height) > LILT_MAX_IMAGE_SIDE)
        return "LILT_MAX_IMAGE_SIDE";
    return c->id > LARGEST_ID ? "LILT_MAX_NODES" : NULL;
}

static bool layout_is_valid(const box_layout *layout) {
    float numbers[sizeof *layout / sizeof(float)];
    memcpy(numbers, layout, sizeof numbers);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (!isfinite(numbers[i])) return false;
    for (size_t i = 0; i < COUNT_OF(layout->border); i++)
        if (layout->border[i] < 0 || layout->padding[i] < 0) return false;
    return layout->width >= 0 && layout->height >= 0;
}

static bool command_is_valid(const command *c) {
    if (c->kind != COMMAND_SET_VIEWPORT && !c->id) return false;
    switch (c->kind) {
    case COMMAND_SET_VIEWPORT:
        return c->as.viewport.density > 0 && c->as.viewport.width >= 0 && c->as.viewport.height >= 0 &&
               isfinite(c->as.viewport.density);
    case COMMAND_INSERT_NODE:
    case COMMAND_MOVE_NODE:
        return c->as.place.type < LILT_NODE_TYPE_COUNT && c->as.place.parent <= LARGEST_ID &&
               c->as.place.before <= LARGEST_ID;
    case COMMAND_SET_PROPERTIES:
        for (size_t i = 0; i < c->as.properties.count; i++)
            if (!value_is_valid(c->as.properties.values[i].property, c->as.properties.values[i])) return false;
        return true;
    case COMMAND_SET_LAYOUT: return layout_is_valid(&c->as.layout);
    case COMMAND_SET_MOTION: return c->as.motion->property < PROPERTY_LIMIT && motion_is_valid(c->as.motion);
    case COMMAND_SET_OVERLAY: return value_is_valid(c->as.overlay.property, c->as.overlay);
    case COMMAND_ADD_IMAGE: return min_int(c->as.image.width, c->as.image.height) > 0;
    case COMMAND_ADD_GLYPH: return glyph_is_valid(c->as.glyph);
    default: return true;
    }
}

static bool check_command(void *user, const command *c, lilt_error *error) {
    verifier *v = user;
    if (!command_is_valid(c))
        return error_fail(error, LILT_ERROR_INVALID, "a command is damaged: it holds a value that Lilt never sends");
    const char *limit = limit_passed(c);
    if (limit) return error_fail(error, LILT_ERROR_LIMIT, "a command is past the limit %s", limit);
    if (c->kind == COMMAND_SET_MOTION) {
        motion older = v->last;
        v->last = *c->as.motion;
        *c->as.motion = older;
    }
    v->index++;
    return true;
}

bool batch_verify(const uint8_t *bytes, size_t size, lilt_error *error) {
    if (!unpack_verify(bytes, size)) return error_fail(error, LILT_ERROR_INVALID, "a batch is damaged or cut short");
    curve_set *curves = curve_set_create();
    if (!curves) return error_no_memory(error);
    verifier v = {0};
    batch_header header;
    bool ok = batch_read(bytes, size, curves, &header, check_command, &v, error) ||
              error_inside(error, "commands[%zu]", v.index);
    motion_finish(&v.last);
    curve_set_destroy(curves);
    return ok && (isfinite(header.time) || error_fail(error, LILT_ERROR_INVALID, "a batch's time is damaged"));
}
