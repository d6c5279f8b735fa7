// The door, for descriptors: gradients, images, filters, clips and shadows. Places are named as in scene files.
// Fields that a type does not read stay 0, so that two descriptors that draw the same compare equal.
#include <float.h>

#include <lilt/limits.h>

#include "style/import.h"
#include "style/rules.h"

#define ANY (-FLT_MAX)

static bool put(float *slot, double number, double minimum, const char *place, lilt_error *error) {
    if (!import_check_number(number, minimum, error)) return error_inside(error, "%s", place);
    *slot = (float)number;
    return true;
}

static bool put_all(float *slots, const double *numbers, size_t count, const char *place, lilt_error *error) {
    if (!import_check_list(numbers, count, error)) return error_inside(error, "%s", place);
    for (size_t i = 0; i < count; i++)
        if (!put(&slots[i], numbers[i], ANY, place, error)) return false;
    return true;
}

static bool put_point(float *slots, lilt_point at, const char *place, lilt_error *error) {
    return put_all(slots, (double[]){at.x, at.y}, 2, place, error);
}

static bool put_rect(float *slots, lilt_rect r, const char *place, lilt_error *error) {
    return put_point(slots, (lilt_point){r.x, r.y}, place, error) && put(&slots[2], r.width, 0, place, error) &&
           put(&slots[3], r.height, 0, place, error);
}

static bool put_transform(float *slots, const double *transform, lilt_error *error) {
    return put_all(slots, transform ? transform : (double[]){1, 0, 0, 1, 0, 0}, 6, "transform", error);
}

static bool put_choice(uint8_t *slot, unsigned choice, unsigned last, const char *place, lilt_error *error) {
    *slot = (uint8_t)choice;
    return choice <= last || error_fail(error, LILT_ERROR_INVALID, "%d is not one of the choices", (int)choice) ||
           error_inside(error, "%s", place);
}

// Keeps a compound that was filled in, and drops one that was not.
static compound *keep_if(bool filled, compound *c) {
    if (filled) return c;
    compound_release(c);
    return NULL;
}

static bool fill_gradient_geometry(float *n, const lilt_paint_desc *paint, lilt_error *error) {
    if (paint->type == LILT_PAINT_LINEAR)
        return put_point(n + GRADIENT_START_X, paint->from, "from", error) &&
               put_point(n + GRADIENT_END_X, paint->to, "to", error);
    if (!put_point(n + GRADIENT_END_X, paint->center, "center", error)) return false;
    if (paint->type == LILT_PAINT_RADIAL)
        return put_point(n + GRADIENT_START_X, paint->focus ? *paint->focus : paint->center, "focus", error) &&
               put(n + GRADIENT_START, paint->focus_radius, 0, "focusRadius", error) &&
               put(n + GRADIENT_END, paint->radius, 0, "radius", error);
    bool whole_turn = paint->start_angle == 0 && paint->end_angle == 0;
    return put(n + GRADIENT_START, paint->start_angle, ANY, "startAngle", error) &&
           put(n + GRADIENT_END, whole_turn ? 360 : paint->end_angle, ANY, "endAngle", error);
}

// As in SVG, an offset is held within 0..1 and to no less than the one before.
static bool fill_stops(compound *c, const lilt_stop *stops, lilt_error *error) {
    float *offsets = compound_numbers(c) + GRADIENT_OFFSETS;
    for (size_t i = 0; i < c->color_count; i++) {
        if (!import_check_number(stops[i].offset, ANY, error)) return error_inside(error, "stops[%zu]", i);
        offsets[i] = clamp_float((float)stops[i].offset, i ? offsets[i - 1] : 0, 1);
        compound_colors(c)[i] = stops[i].color;
    }
    return true;
}

static bool fill_gradient(compound *c, const lilt_paint_desc *paint, lilt_units units, lilt_error *error) {
    uint8_t *tags = compound_tags(c);
    tags[GRADIENT_PREMULTIPLIED] = !paint->unpremultiplied;
    return put_choice(tags + GRADIENT_TYPE, paint->type, LILT_PAINT_SWEEP, "type", error) &&
           put_choice(tags + GRADIENT_SPREAD, paint->spread, LILT_SPREAD_REFLECT, "spread", error) &&
           put_choice(tags + GRADIENT_UNITS, paint->units ? paint->units : units, LILT_UNITS_BOX, "units", error) &&
           fill_gradient_geometry(compound_numbers(c), paint, error) &&
           put_transform(compound_numbers(c) + GRADIENT_TRANSFORM, paint->transform, error) &&
           fill_stops(c, paint->stops, error);
}

static bool fill_image(compound *c, const lilt_paint_desc *paint, lilt_error *error) {
    if (!paint->src || !*paint->src)
        return error_fail(error, LILT_ERROR_INVALID, "an image needs a src") || error_inside(error, "src");
    compound_parts(c)[0] = compound_of_string(paint->src);
    if (!compound_parts(c)[0]) return error_no_memory(error);
    uint8_t *tags = compound_tags(c);
    return put_choice(tags + IMAGE_FIT, paint->fit, LILT_FIT_HEIGHT, "fit", error) &&
           put_choice(tags + IMAGE_SPREAD_X, paint->spread, LILT_SPREAD_DECAL, "tile", error) &&
           put_choice(tags + IMAGE_SPREAD_Y, paint->spread_y, LILT_SPREAD_DECAL, "tile", error) &&
           put_choice(tags + IMAGE_UNITS, paint->units ? paint->units : LILT_UNITS_USER, LILT_UNITS_BOX, "units",
                      error) &&
           put_rect(compound_numbers(c) + IMAGE_RECT, paint->rect, "rect", error) &&
           put_transform(compound_numbers(c) + IMAGE_TRANSFORM, paint->transform, error);
}

static bool check_paint(const lilt_paint_desc *paint, lilt_error *error) {
    if (!paint) return error_fail(error, LILT_ERROR_INVALID, "the paint is NULL");
    if (paint->type == LILT_PAINT_IMAGE) return true;
    if (!paint->stop_count)
        error_set(error, LILT_ERROR_INVALID, "a gradient needs at least one stop");
    else if (import_check_list(paint->stops, paint->stop_count, error))
        return true;
    return error_inside(error, "stops");
}

compound *import_paint(lilt_property property, const lilt_paint_desc *paint, lilt_error *error) {
    if (!check_paint(paint, error)) return NULL;
    if (paint->type == LILT_PAINT_IMAGE) {
        compound *c = import_create(IMAGE_SHAPE, error);
        return keep_if(c && fill_image(c, paint, error), c);
    }
    compound *c = import_create(gradient_shape((uint32_t)paint->stop_count), error);
    lilt_units units = property == LILT_BACKGROUND_IMAGE ? LILT_UNITS_BOX : LILT_UNITS_USER;
    return keep_if(c && fill_gradient(c, paint, units, error), c);
}

static bool put_input(uint8_t *slot, int32_t input, size_t index, const char *place, lilt_error *error) {
    switch (input) {
    case LILT_INPUT_PREVIOUS: *slot = (uint8_t)index; return true;
    case LILT_INPUT_SOURCE: *slot = 0; return true;
    case LILT_INPUT_SOURCE_ALPHA: *slot = FILTER_SOURCE_ALPHA; return true;
    default: return put_choice(slot, (unsigned)input, (unsigned)index, place, error);
    }
}

static bool put_blurs(float *n, double x, double y, lilt_error *error) {
    return put(n + FILTER_AT_BLUR_X, x, 0, "blur", error) && put(n + FILTER_AT_BLUR_Y, y, 0, "blur", error);
}

static bool put_distances(float *n, const lilt_filter_desc *filter, double minimum, lilt_error *error) {
    return put(n + FILTER_AT_DX, filter->dx, minimum, "dx", error) &&
           put(n + FILTER_AT_DY, filter->dy, minimum, "dy", error);
}

static bool fill_filter_options(compound *c, const lilt_filter_desc *filter, lilt_error *error) {
    float *n = compound_numbers(c);
    uint8_t *mode = compound_tags(c) + FILTER_TAG_MODE;
    switch (filter->type) {
    case LILT_FILTER_BLUR: return put_blurs(n, filter->blur_x, filter->blur_y, error);
    case LILT_FILTER_DROP_SHADOW:
        return put_blurs(n, filter->blur_x, filter->blur_y, error) && put_distances(n, filter, ANY, error);
    case LILT_FILTER_MASK_BLUR:
        return put_blurs(n, filter->blur_x, filter->blur_x, error) &&
               put_choice(mode, filter->style, LILT_BLUR_INNER, "style", error);
    case LILT_FILTER_COLOR_BLEND:
    case LILT_FILTER_BLEND: return put_choice(mode, filter->mode, LILT_BLEND_LUMINOSITY, "mode", error);
    case LILT_FILTER_OFFSET: return put_distances(n, filter, ANY, error);
    case LILT_FILTER_ERODE:
    case LILT_FILTER_DILATE: return put_distances(n, filter, 0, error);
    default:
        return put_all(n + FILTER_AT_NUMBERS, filter->numbers, filter_number_count(filter->type), "numbers", error);
    }
}

static bool fill_filter(compound *c, lilt_property property, const lilt_filter_desc *filter, size_t index,
                        lilt_error *error) {
    lilt_filter_type type = filter->type;
    if (type == LILT_FILTER_MASK_BLUR && property == LILT_FILTER)
        return error_fail(error, LILT_ERROR_INVALID, "maskBlur works on a paint: put it in fillFilter or strokeFilter");
    uint8_t *tags = compound_tags(c);
    tags[FILTER_TAG_LINEAR] = filter->linear;
    tags[FILTER_TAG_HAS_REGION] = filter->region != NULL;
    if (type == LILT_FILTER_DROP_SHADOW || type == LILT_FILTER_COLOR_BLEND || type == LILT_FILTER_FLOOD)
        compound_colors(c)[0] = filter->color;
    bool has_backdrop = type == LILT_FILTER_BLEND || type == LILT_FILTER_ARITHMETIC;
    bool ok = put_choice(tags + FILTER_TAG_TYPE, type, LILT_FILTER_DILATE, "type", error) &&
              put_input(tags + FILTER_TAG_INPUT, filter->input, index, "input", error) &&
              (!has_backdrop || put_input(tags + FILTER_TAG_BACKDROP, filter->backdrop, index, "backdrop", error)) &&
              (!filter->region || put_rect(compound_numbers(c) + FILTER_AT_REGION, *filter->region, "region", error)) &&
              fill_filter_options(c, filter, error);
    if (ok) compound_clamp(property, c); // a transfer's results
    return ok;
}

static bool fill_clip(compound *c, const lilt_clip_desc *clip, lilt_error *error) {
    compound_tags(c)[CLIP_EVEN_ODD] = clip->even_odd;
    compound_tags(c)[CLIP_DIFFERENCE] = clip->difference;
    if (!c->part_count)
        return put_rect(compound_numbers(c) + CLIP_RECT, clip->rect, "rect", error) &&
               put(compound_numbers(c) + CLIP_RADIUS, clip->radius, 0, "radius", error);
    compound_parts(c)[0] = import_path(clip->path ? lilt_path_value(clip->path) : lilt_string(clip->d), error);
    return compound_parts(c)[0] || error_inside(error, "path");
}

static bool fill_shadow(compound *c, const lilt_shadow_desc *shadow, lilt_error *error) {
    float *n = compound_numbers(c);
    compound_tags(c)[0] = shadow->inset;
    compound_colors(c)[0] = shadow->color;
    return put(n + SHADOW_DX, shadow->dx, ANY, "dx", error) && put(n + SHADOW_DY, shadow->dy, ANY, "dy", error) &&
           put(n + SHADOW_BLUR, shadow->blur, 0, "blur", error) &&
           put(n + SHADOW_SPREAD, shadow->spread, ANY, "spread", error);
}

static compound *import_item(lilt_property property, lilt_value list, size_t index, lilt_error *error) {
    if (list.kind == LILT_VALUE_FILTERS) {
        compound *c = import_create(filter_shape(list.as.filters[index].type), error);
        return keep_if(c && fill_filter(c, property, &list.as.filters[index], index, error), c);
    }
    if (list.kind == LILT_VALUE_CLIPS) {
        const lilt_clip_desc *clip = &list.as.clips[index];
        compound *c = import_create(clip_shape(clip->path || clip->d), error);
        return keep_if(c && fill_clip(c, clip, error), c);
    }
    compound *c = import_create(SHADOW_SHAPE, error);
    return keep_if(c && fill_shadow(c, &list.as.shadows[index], error), c);
}

static bool fill_list(compound *c, lilt_property property, lilt_value given, lilt_error *error) {
    for (size_t i = 0; i < given.count; i++) {
        compound_parts(c)[i] = import_item(property, given, i, error);
        if (!compound_parts(c)[i]) return error_inside(error, "[%zu]", i);
    }
    return true;
}

compound *import_list(lilt_property property, lilt_value given, lilt_error *error) {
    if (given.kind == LILT_VALUE_CLIPS && given.count > LILT_MAX_CLIPS) {
        error_set(error, LILT_ERROR_LIMIT, "%u clips are more than LILT_MAX_CLIPS (%d)", given.count, LILT_MAX_CLIPS);
        return NULL;
    }
    if (given.kind == LILT_VALUE_FILTERS && given.count > LILT_MAX_FILTERS) {
        error_set(error, LILT_ERROR_LIMIT, "%u filters are more than LILT_MAX_FILTERS (%d)", given.count,
                  LILT_MAX_FILTERS);
        return NULL;
    }
    if (!import_check_list(given.as.list, given.count, error)) return NULL;
    compound *c = import_create((compound){.kind = COMPOUND_LIST, .part_count = given.count}, error);
    return keep_if(c && fill_list(c, property, given, error), c);
}
