// A property's value. Numbers and strings go to the scene as they are, to be checked and parsed at its door; only
// objects and lists need shaping here.
#include "load/values.h"

#include <math.h>

#include "style/property.h"

static read_function read_path;

static bool read_path_op(reader *r, const json_value *json, void *into) {
    return read_keyword(r, json, &path_op_keywords, into);
}

typedef struct {
    lilt_path_op op;
    const lilt_path *const *paths;
    uint32_t count;
} path_operation;

static bool read_operands(reader *r, const json_value *json, void *into) {
    path_operation *operation = into;
    if (!json_is(json, JSON_LIST)) return reader_expected(r, "a list of paths", json);
    operation->paths = read_list(r, json, read_path, sizeof *operation->paths, &operation->count);
    return operation->paths;
}

// const lilt_path *
static bool read_path(reader *r, const json_value *json, void *into) {
    static const field fields[] = {
        REQUIRED("op", read_path_op, path_operation, op),
        REQUIRED_WHOLE("paths", read_operands),
        {0},
    };
    path_operation operation = {0};
    if (!json_is(json, JSON_STRING) && !json_is(json, JSON_OBJECT))
        return reader_expected(r, "path data or {op, paths}", json);
    if (json_is(json, JSON_OBJECT) && !read_fields(r, json, fields, &operation)) return false;
    if (!array_reserve(&r->paths, r->paths.count + 1)) return reader_no_memory(r);

    lilt_error error;
    lilt_path *path = json_is(json, JSON_STRING)
                          ? lilt_path_parse(json_as_string(json), &error)
                          : lilt_path_combine(operation.op, operation.paths, operation.count, &error);
    if (!path) return reader_report(r, &error);
    r->paths.items[r->paths.count++] = path;
    *(const lilt_path **)into = path;
    return true;
}

static bool read_even_odd(reader *r, const json_value *json, void *into) {
    return read_choice(r, json, &fill_rule_keywords, into);
}

static bool read_difference(reader *r, const json_value *json, void *into) {
    static const char *const names[] = {"intersect", "difference"};
    return read_choice(r, json, KEYWORDS("clip operation", names), into);
}

static bool read_clip(reader *r, const json_value *json, void *into) {
    static const field fields[] = {
        FIELD("rect", read_rect, lilt_clip_desc, rect),
        FIELD("radius", read_not_negative, lilt_clip_desc, radius),
        FIELD("path", read_path, lilt_clip_desc, path),
        FIELD("fillRule", read_even_odd, lilt_clip_desc, even_odd),
        FIELD("op", read_difference, lilt_clip_desc, difference),
        {0},
    };
    const lilt_clip_desc *clip = into;
    if (!read_fields(r, json, fields, into)) return false;
    if (!given(json, "rect") == !clip->path) return reader_fail(r, "a clip has either \"rect\" or \"path\"");
    return !clip->path || clip->radius == 0 || reader_fail(r, "\"radius\" goes with \"rect\", not with \"path\"");
}

static bool read_shadow(reader *r, const json_value *json, void *into) {
    static const field fields[] = {
        FIELD("dx", read_number, lilt_shadow_desc, dx),
        FIELD("dy", read_number, lilt_shadow_desc, dy),
        FIELD("blur", read_not_negative, lilt_shadow_desc, blur),
        FIELD("spread", read_number, lilt_shadow_desc, spread),
        FIELD("color", read_color, lilt_shadow_desc, color),
        FIELD("inset", read_bool, lilt_shadow_desc, inset),
        {0},
    };
    *(lilt_shadow_desc *)into = (lilt_shadow_desc){.color = LILT_CURRENT_COLOR};
    return read_fields(r, json, fields, into);
}

static bool read_scalar(reader *r, const json_value *json, void *into) {
    if (!json_is(json, JSON_NUMBER) && !json_is(json, JSON_STRING))
        return reader_expected(r, "a number or a string", json);
    *(lilt_value *)into =
        json_is(json, JSON_NUMBER) ? lilt_number(json_as_number(json)) : lilt_string(json_as_string(json));
    return true;
}

static bool read_plain_list(reader *r, const json_value *json, lilt_value *result) {
    size_t numbers = 0;
    while (json_is(json_item(json, numbers), JSON_NUMBER)) numbers++;
    if (numbers == json_item_count(json)) {
        result->kind = LILT_VALUE_NUMBERS;
        return (result->as.numbers = read_list(r, json, read_number, sizeof(double), &result->count));
    }
    result->kind = LILT_VALUE_LIST;
    return (result->as.list = read_list(r, json, read_scalar, sizeof(lilt_value), &result->count));
}

bool read_setting(reader *r, const json_value *json, void *into) {
    lilt_setting *setting = into;
    lilt_value *result = &setting->value;
    if (json_is(json, JSON_NULL)) {
        *result = lilt_unset();
        return true;
    }
    if (!json_is(json, JSON_OBJECT) && !json_is(json, JSON_LIST)) return read_scalar(r, json, result);

    switch (property_table[setting->property].kind) {
    case KIND_FILTERS:
        result->kind = LILT_VALUE_FILTERS;
        return (result->as.filters = read_list(r, json, read_filter, sizeof(lilt_filter_desc), &result->count));
    case KIND_CLIPS:
        result->kind = LILT_VALUE_CLIPS;
        return (result->as.clips = read_list(r, json, read_clip, sizeof(lilt_clip_desc), &result->count));
    case KIND_SHADOWS:
        result->kind = LILT_VALUE_SHADOWS;
        return (result->as.shadows = read_list(r, json, read_shadow, sizeof(lilt_shadow_desc), &result->count));
    case KIND_PAINT: {
        lilt_paint_desc *paint = reader_allocate(r, 1, sizeof *paint);
        *result = lilt_paint(paint);
        return paint && read_paint(r, json, paint);
    }
    case KIND_PATH: result->kind = LILT_VALUE_PATH; return read_path(r, json, &result->as.path);
    default: return json_is(json, JSON_LIST) ? read_plain_list(r, json, result) : read_scalar(r, json, result);
    }
}

static double *offset_at(double *offsets, size_t index, size_t stride) {
    return (double *)((char *)offsets + index * stride);
}

void spread_offsets(double *offsets, size_t count, size_t stride) {
    if (count == 0) return;
    if (isnan(*offsets)) *offsets = 0;
    if (isnan(*offset_at(offsets, count - 1, stride))) *offset_at(offsets, count - 1, stride) = 1;
    for (size_t known = 0, next = 1; next < count; next++) {
        double from = *offset_at(offsets, known, stride), to = *offset_at(offsets, next, stride);
        if (isnan(to)) continue;
        for (size_t i = known + 1; i < next; i++)
            *offset_at(offsets, i, stride) = from + (to - from) * (double)(i - known) / (double)(next - known);
        known = next;
    }
}
