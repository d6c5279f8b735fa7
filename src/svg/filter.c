// The filter list, and CSS's filter functions. The matrices are those of Filter Effects 1.
#include "svg/filter.h"

#include "base/ascii.h"
#include "style/parse.h"

enum { MATRIX_COLUMNS = 5, ALPHA_SCALE = 18, LONGEST_COLOR = 128 };

int32_t svg_filter_add(svg_filter_list *list, lilt_filter_desc filter) {
    if (list->count == LILT_MAX_FILTERS) {
        svg_note(list->job, "a filter of more than %d steps is not applied", LILT_MAX_FILTERS);
        list->abandoned = true;
        return LILT_INPUT_SOURCE;
    }
    svg_spend(list->job, SVG_COST_OF_NODE);
    if (filter.region) {
        list->regions[list->count] = *filter.region;
        filter.region = &list->regions[list->count];
    }
    list->items[list->count++] = filter;
    return (int32_t)list->count;
}

double *svg_filter_numbers(svg_filter_list *list, const double *numbers, size_t count) {
    size_t size = count * sizeof *numbers;
    double *kept = svg_spend(list->job, size) ? arena_allocate(&list->numbers, size) : NULL;
    svg_check_memory(list->job, kept);
    if (!kept) return NULL;
    return numbers ? memcpy(kept, numbers, size) : memset(kept, 0, size);
}

typedef double rgb_matrix[3][3];

static const rgb_matrix grey = {{0.213, 0.715, 0.072}, {0.213, 0.715, 0.072}, {0.213, 0.715, 0.072}};
static const rgb_matrix sepia = {{0.393, 0.769, 0.189}, {0.349, 0.686, 0.168}, {0.272, 0.534, 0.131}};

// `kept` of each channel itself, `share` of what `other` makes of the colour, and `offset`.
static double *mixed_matrix(svg_filter_list *list, double kept, double share, const rgb_matrix other, double offset) {
    double *m = svg_filter_numbers(list, NULL, COLOR_MATRIX_SIZE);
    if (!m) return NULL;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            m[MATRIX_COLUMNS * row + column] = share * other[row][column] + (row == column ? kept : 0);
        m[MATRIX_COLUMNS * row + 4] = offset;
    }
    m[ALPHA_SCALE] = 1;
    return m;
}

double *svg_saturation_matrix(svg_filter_list *list, double saturation) {
    return mixed_matrix(list, saturation, 1 - saturation, grey, 0);
}

double *svg_hue_matrix(svg_filter_list *list, double degrees) {
    static const rgb_matrix turn = {{-0.213, -0.715, 0.928}, {0.143, 0.140, -0.283}, {-0.787, 0.715, 0.072}};
    double *m = svg_saturation_matrix(list, cos(radians(degrees)));
    for (int i = 0; m && i < 9; i++) m[MATRIX_COLUMNS * (i / 3) + i % 3] += sin(radians(degrees)) * turn[i / 3][i % 3];
    return m;
}

// In the order of function_names.
typedef enum {
    BLUR,
    DROP_SHADOW,
    HUE_ROTATE,
    SATURATE,
    GRAYSCALE,
    SEPIA,
    BRIGHTNESS,
    CONTRAST,
    INVERT,
    OPACITY
} function;
static const char *const function_names[] = {"blur",  "drop-shadow", "hue-rotate", "saturate", "grayscale",
                                             "sepia", "brightness",  "contrast",   "invert",   "opacity"};

static double *amount_matrix(svg_filter_list *list, function f, double amount) {
    double share = min_double(amount, 1);
    switch (f) {
    case SATURATE: return svg_saturation_matrix(list, amount);
    case GRAYSCALE: return svg_saturation_matrix(list, 1 - share);
    case SEPIA: return mixed_matrix(list, 1 - share, share, sepia, 0);
    case BRIGHTNESS: return mixed_matrix(list, amount, 0, grey, 0);
    case CONTRAST: return mixed_matrix(list, amount, 0, grey, (1 - amount) / 2);
    case INVERT: return mixed_matrix(list, 1 - 2 * share, 0, grey, share);
    default: break;
    }
    double *m = svg_saturation_matrix(list, 1);
    if (m) m[ALPHA_SCALE] = share;
    return m;
}

static bool scan_pixels(const svg_context *context, const char **cursor, double *pixels) {
    svg_length length;
    if (!svg_scan_length(cursor, &length)) return false;
    *pixels = svg_pixels(context, length, AXIS_DIAGONAL);
    return length.unit != UNIT_PERCENT;
}

static bool scan_color(const char **cursor, uint32_t *color) {
    const char *start = ascii_skip_space(*cursor), *end = svg_find_unnested(start, " \t\r\n)");
    char text[LONGEST_COLOR] = {0};
    if (end - start >= LONGEST_COLOR || !lilt_color_parse(memcpy(text, start, end - start), color, NULL)) return false;
    *cursor = end;
    return true;
}

static bool scan_drop_shadow(const svg_context *context, const char **cursor, lilt_filter_desc *filter) {
    uint32_t color = LILT_CURRENT_COLOR;
    bool has_color = scan_color(cursor, &color);
    if (!scan_pixels(context, cursor, &filter->dx) || !scan_pixels(context, cursor, &filter->dy)) return false;
    scan_pixels(context, cursor, &filter->blur_x);
    if (!has_color) scan_color(cursor, &color);
    filter->type = LILT_FILTER_DROP_SHADOW;
    filter->color = svg_color(context, color, 1);
    return true;
}

static bool add_function(svg_filter_list *list, const svg_context *context, const char **cursor) {
    function f = 0;
    while (f < COUNT_OF(function_names) && !word_scan(cursor, function_names[f])) f++;
    if (f == COUNT_OF(function_names) || !symbol_scan(cursor, '(')) return false;
    bool has_argument = *ascii_skip_space(*cursor) != ')';
    lilt_filter_desc filter = {.type = LILT_FILTER_COLOR_MATRIX};
    double amount = f == HUE_ROTATE ? 0 : 1;
    if (f == BLUR) {
        filter.type = LILT_FILTER_BLUR;
        if (has_argument && !scan_pixels(context, cursor, &filter.blur_x)) return false;
    } else if (f == DROP_SHADOW) {
        if (!scan_drop_shadow(context, cursor, &filter)) return false;
    } else if (f == HUE_ROTATE) {
        if (has_argument && !angle_scan(cursor, &amount)) return false;
        filter.numbers = svg_hue_matrix(list, amount);
    } else {
        if (has_argument && (!fraction_scan(cursor, 1, &amount) || amount < 0)) return false;
        filter.numbers = amount_matrix(list, f, amount);
    }
    filter.blur_y = filter.blur_x;
    svg_filter_add(list, filter);
    return filter.blur_x >= 0 && symbol_scan(cursor, ')');
}

// A reference to anything but a filter is passed over, as in a browser.
static void add_reference(svg_filter_list *list, const svg_context *user, const svg_atom *id, rect bounds) {
    if (!id || !id->element || id->element->tag != TAG_FILTER) return;
    svg_context context;
    svg_context_refer(&context, user, id->element);
    svg_filter_add_graph(list, &context, bounds);
}

void svg_apply_filter(const svg_context *context, svg_built built) {
    svg_job *job = context->job;
    svg_filter_list *list = calloc(1, sizeof *list);
    if (!svg_check_memory(job, list)) return;
    list->job = job;
    const char *text = context->values[CSS_FILTER]->text, *address;
    svg_spend(job, strlen(text));
    for (size_t length; *ascii_skip_space(text) && !list->abandoned && !job->failed;) {
        if (svg_scan_url(&text, &address, &length)) {
            add_reference(list, context, svg_link(context->document, address, length), built.bounds);
        } else if (!add_function(list, context, &text)) {
            svg_note(job, "a value of \"filter\" is not valid or not supported, and is ignored");
            list->abandoned = true;
        }
    }
    if (list->blank && !list->abandoned)
        svg_hide(job, built.node);
    else if (list->count && !list->abandoned)
        svg_set(job, built.node, lilt_filter(lilt_filters(list->items, list->count)));
    arena_finish(&list->numbers);
    free(list);
}
