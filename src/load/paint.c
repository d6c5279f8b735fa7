// Gradients and image paints.
#include <math.h>
#include <string.h>

#include "load/values.h"
#include "style/parse.h"

enum { MATRIX_NUMBERS = 6, WHOLE_TURN = 360 };

static bool read_stop(reader *r, const json_value *json, void *into) {
    lilt_stop *stop = into;
    if (!json_is(json, JSON_LIST)) return read_color(r, json, &stop->color);
    if (json_item_count(json) != 2) return reader_expected(r, "a colour or [offset, colour]", json);
    bool ok = read_item(r, 0, json_item(json, 0), read_number, &stop->offset);
    return read_item(r, 1, json_item(json, 1), read_color, &stop->color) && ok;
}

static bool read_stops(reader *r, const json_value *json, void *into) {
    lilt_paint_desc *paint = into;
    if (!json_is(json, JSON_LIST)) return reader_expected(r, "a list of stops", json);
    uint32_t count;
    lilt_stop *stops = read_list(r, json, read_stop, sizeof *stops, &count);
    if (!stops) return false;
    for (uint32_t i = 0; i < count; i++)
        if (!json_is(json_item(json, i), JSON_LIST)) stops[i].offset = NAN;
    spread_offsets(&stops->offset, count, sizeof *stops);
    paint->stops = stops;
    paint->stop_count = count;
    return true;
}

// const double *
static bool read_matrix(reader *r, const json_value *json, void *into) {
    double *numbers = reader_allocate(r, MATRIX_NUMBERS, sizeof *numbers);
    if (!numbers) return false;
    *(const double **)into = numbers;
    if (!json_is(json, JSON_STRING)) return read_numbers(r, json, numbers, MATRIX_NUMBERS);
    matrix m;
    lilt_error error;
    if (!transform_parse(json_as_string(json), &m, &error)) return reader_report(r, &error);
    memcpy(numbers, (const double[]){m.a, m.b, m.c, m.d, m.e, m.f}, MATRIX_NUMBERS * sizeof *numbers);
    return true;
}

// const lilt_point *
static bool read_focus(reader *r, const json_value *json, void *into) {
    lilt_point *focus = reader_allocate(r, 1, sizeof *focus);
    *(const lilt_point **)into = focus;
    return focus && read_point(r, json, focus);
}

static bool read_opposite(reader *r, const json_value *json, void *into) {
    bool ok = read_bool(r, json, into);
    *(bool *)into = !*(bool *)into;
    return ok;
}

static bool read_spread(reader *r, const json_value *json, void *into) {
    return read_keyword(r, json, &spread_keywords, into);
}

static bool read_units(reader *r, const json_value *json, void *into) {
    return read_keyword(r, json, &units_keywords, into);
}

static bool read_fit(reader *r, const json_value *json, void *into) {
    return read_keyword(r, json, &fit_keywords, into);
}

static bool read_tile_mode(reader *r, const json_value *json, void *into) {
    return read_keyword(r, json, &tile_keywords, into);
}

static bool read_tile(reader *r, const json_value *json, void *into) {
    lilt_paint_desc *paint = into;
    if (json_is(json, JSON_LIST) && json_item_count(json) != 2) return reader_expected(r, "a tile mode, or two", json);
    uint32_t count;
    const lilt_spread *modes = read_list(r, json, read_tile_mode, sizeof *modes, &count);
    if (!modes) return false;
    paint->spread = modes[0];
    paint->spread_y = modes[count - 1];
    return true;
}

static bool read_paint_type(reader *r, const json_value *json, void *into) {
    return read_keyword(r, json, &paint_type_keywords, into);
}

// clang-format off
#define PAINT_FIELDS \
    WHOLE("type", read_nothing), \
    FIELD("units", read_units, lilt_paint_desc, units), \
    FIELD("transform", read_matrix, lilt_paint_desc, transform)
#define GRADIENT_FIELDS \
    PAINT_FIELDS, \
    REQUIRED_WHOLE("stops", read_stops), \
    FIELD("spread", read_spread, lilt_paint_desc, spread), \
    FIELD("premultiplied", read_opposite, lilt_paint_desc, unpremultiplied)
// clang-format on

static const field linear_fields[] = {
    GRADIENT_FIELDS,
    REQUIRED("from", read_point, lilt_paint_desc, from),
    REQUIRED("to", read_point, lilt_paint_desc, to),
    {0},
};

static const field radial_fields[] = {
    GRADIENT_FIELDS,
    REQUIRED("center", read_point, lilt_paint_desc, center),
    REQUIRED("radius", read_not_negative, lilt_paint_desc, radius),
    FIELD("focus", read_focus, lilt_paint_desc, focus),
    FIELD("focusRadius", read_not_negative, lilt_paint_desc, focus_radius),
    {0},
};

static const field sweep_fields[] = {
    GRADIENT_FIELDS,
    REQUIRED("center", read_point, lilt_paint_desc, center),
    FIELD("startAngle", read_number, lilt_paint_desc, start_angle),
    FIELD("endAngle", read_number, lilt_paint_desc, end_angle),
    {0},
};

static const field image_fields[] = {
    PAINT_FIELDS,
    REQUIRED("src", read_source, lilt_paint_desc, src),
    FIELD("rect", read_rect, lilt_paint_desc, rect),
    FIELD("fit", read_fit, lilt_paint_desc, fit),
    WHOLE("tile", read_tile),
    {0},
};

bool read_paint(reader *r, const json_value *json, void *into) {
    static const field *const fields_of_type[] = {linear_fields, radial_fields, sweep_fields, image_fields};
    lilt_paint_desc *paint = into;
    if (!json_is(json, JSON_OBJECT)) return reader_expected(r, "a colour, \"none\" or a paint object", json);
    const json_value *type = json_member(json, "type");
    if (!type) return reader_fail(r, "\"type\" is missing: \"linear\", \"radial\", \"sweep\" or \"image\"");
    if (!read_under(r, "type", type, read_paint_type, &paint->type)) return false;
    if (paint->type == LILT_PAINT_SWEEP) paint->end_angle = WHOLE_TURN;
    return read_fields(r, json, fields_of_type[paint->type], paint);
}
