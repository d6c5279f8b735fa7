// Gathers a `text` element's characters, and makes nodes of its runs. A text of one run is one text node, so that its
// words can be changed by its id; any other is a group, with a group for each span.
#include "svg/text.h"

#include "base/ascii.h"
#include "base/number.h"

static bool keeps_space(const svg_context *context) {
    const svg_declaration *mode = context->values[CSS_WHITE_SPACE];
    return svg_is(mode, "pre") || svg_is(mode, "pre-wrap") || svg_is(mode, "break-spaces");
}

// The length of the line or paragraph separator (U+2028, U+2029) that design tools write for a soft return, or 0.
static size_t separator_length(const char *c) {
    return !strncmp(c, "\xe2\x80", 2) && (c[2] == '\xa8' || c[2] == '\xa9') ? 3 : 0;
}

static void add_characters(svg_text *text, svg_span *span, const char *characters) {
    bool keeps = keeps_space(&span->context);
    for (const char *c = characters; *c && !text->job->failed; c++) {
        while (separator_length(c)) c += separator_length(c); // SVG's text never breaks
        if (!*c) return;
        bool is_space = ascii_is_space(*c);
        if (is_space && !keeps && (!text->bytes.count || text->bytes.items[text->bytes.count - 1] == ' ')) continue;
        if ((*c & 0xc0) != 0x80)
            svg_push(text->job, &text->characters, (svg_character){span, text->bytes.count, {NAN, NAN, NAN, NAN, NAN}});
        svg_push(text->job, &text->bytes, is_space ? ' ' : *c);
    }
}

// Runs after the span's descendants have had their turn, so it fills in only what they left.
static void apply_list(svg_text *text, const svg_span *span, int which) {
    static const char *const names[AT_COUNT] = {"x", "y", "dx", "dy", "rotate"};
    const char *list = svg_get(span->context.element, names[which]);
    if (!list || !svg_spend(text->job, span->end - span->first)) return;
    double number = NAN;
    for (size_t i = span->first; i < span->end; i++) {
        svg_length length;
        if (svg_scan_length(&list, &length))
            number = svg_pixels(&span->context, length, which == AT_X || which == AT_DX ? AXIS_X : AXIS_Y);
        else if (which != AT_ROTATE)
            break; // the last angle goes on
        number_skip_separator(&list);
        float *at = &text->characters.items[i].at[which];
        if (isnan(*at)) *at = (float)number;
    }
}

static svg_span *add_span(svg_text *text, svg_span *parent) {
    svg_span *span = svg_spend(text->job, SVG_COST_OF_NODE) ? arena_allocate(&text->memory, sizeof *span) : NULL;
    svg_check_memory(text->job, span);
    if (!span || !svg_push(text->job, &text->spans, span)) return NULL;
    *span = (svg_span){.parent = parent, .path_span = parent ? parent->path_span : NULL};
    span->first = span->end = text->characters.count;
    return span;
}

static void gather(svg_text *text, svg_span *span) {
    const svg_element *element = span->context.element;
    if (element->tag == TAG_TEXT_PATH) span->path_span = span;
    for (const svg_element *child = element->first_child; child; child = child->next) {
        if (!svg_spend(text->job, SVG_COST_OF_STEP * (1 + (size_t)child->size))) return;
        if (child->tag == TAG_CHARACTERS) add_characters(text, span, child->characters);
        svg_note_unknown(text->job, child);
        bool is_span =
            child->tag == TAG_TSPAN || child->tag == TAG_A || (child->tag == TAG_TEXT_PATH && !span->path_span);
        svg_span *inner = is_span && svg_passes_conditions(child) ? add_span(text, span) : NULL;
        if (!inner) continue;
        svg_context_enter(&inner->context, &span->context, child);
        if (svg_is(inner->context.values[CSS_DISPLAY], "none") || !svg_descend(text->job)) continue;
        gather(text, inner);
        text->job->depth--;
    }
    span->end = text->characters.count;
    for (int which = element->tag == TAG_TEXT || element->tag == TAG_TSPAN ? 0 : AT_COUNT; which < AT_COUNT; which++)
        apply_list(text, span, which);
}

static void trim_last_space(svg_text *text) {
    size_t count = text->characters.count;
    if (!count || text->bytes.items[text->bytes.count - 1] != ' ') return;
    if (keeps_space(&text->characters.items[count - 1].span->context)) return;
    text->bytes.count--;
    text->characters.count--;
}

static bool is_upright(const svg_run *run) {
    return run->angle == 0 && run->stretch == 1;
}

// Turns and stretches a run about its origin.
static matrix run_transform(const svg_run *run) {
    if (is_upright(run)) return MATRIX_IDENTITY;
    matrix about_origin = matrix_multiply(matrix_rotation(run->angle), matrix_scaling(run->stretch, 1));
    return matrix_multiply(matrix_multiply(matrix_translation(run->origin.x, run->origin.y), about_origin),
                           matrix_translation(-run->origin.x, -run->origin.y));
}

static rect measure(const svg_text *text) {
    rect bounds = RECT_NONE;
    for (size_t i = 0; i < text->runs.count; i++) {
        const svg_run *run = &text->runs.items[i];
        rect cells = rect_at(run->origin.x, run->origin.y - run->metrics.ascent, run->metrics.advance,
                             run->metrics.ascent + run->metrics.descent);
        if (!run->dropped) bounds = rect_union(bounds, matrix_apply_rect(run_transform(run), cells));
    }
    return bounds;
}

// `anchor` is the share of its width that stays to the left of its x when its words change.
static void set_run(const svg_context *context, lilt_node node, const svg_run *run, double anchor) {
    svg_job *job = context->job;
    const lilt_font_desc *font = &run->font;
    svg_set(job, node, lilt_x(run->origin.x + anchor * run->metrics.advance),
            lilt_y(run->origin.y - run->metrics.ascent),
            lilt_text_align(anchor == 0   ? "left"
                            : anchor == 1 ? "right"
                                          : "center"),
            lilt_font_family(font->family), lilt_font_size(font->size), lilt_font_weight(font->weight),
            lilt_font_style(font->italic ? "italic" : "normal"), lilt_letter_spacing(font->letter_spacing),
            lilt_direction(font->right_to_left ? "rtl" : "ltr"));
    if (!svg_is_initial(context, CSS_TEXT_DECORATION))
        svg_set(job, node, lilt_text_decoration(context->values[CSS_TEXT_DECORATION]->text));
    // With no fill, glyphs take `color`, where SVG's are black. Setting that leaves a later fill free to reach them.
    if (svg_is_initial(context, CSS_FILL) && !context->clipping) {
        bool needs_color = context->values[CSS_STROKE]->color == LILT_CURRENT_COLOR;
        svg_set(job, node, needs_color ? lilt_fill(0xff000000) : lilt_color(0xff000000));
    }
    if (!job->failed) svg_check_edit(job, node, lilt_node_set_text(job->scene, node, run->text));
}

// A span's effects are relative to the bounds of the whole text.
static lilt_node span_node(svg_span *span, rect bounds) {
    if (span->node) return span->node;
    span->node = svg_open_node(&span->context, LILT_GROUP, span_node(span->parent, bounds));
    svg_apply_effects(&span->context, (svg_built){span->node, bounds});
    return span->node;
}

static lilt_node build_runs(svg_text *text, lilt_node parent, rect bounds) {
    svg_span *whole = text->spans.items[0];
    bool is_simple =
        text->spans.count == 1 && text->runs.count == 1 && is_upright(text->runs.items) && !text->runs.items->dropped;
    whole->node = svg_open_node(&whole->context, is_simple ? LILT_TEXT : LILT_GROUP, parent);
    for (size_t i = 0; i < text->runs.count && !text->job->failed; i++) {
        const svg_run *run = &text->runs.items[i];
        if (run->dropped) continue;
        svg_span *span = svg_run_span(text, run);
        lilt_node node = is_simple ? whole->node : svg_create(text->job, LILT_TEXT, span_node(span, bounds));
        set_run(&span->context, node, run, is_simple ? svg_anchor_share(&whole->context) : 0);
        matrix transform = run_transform(run), to_node = MATRIX_IDENTITY;
        svg_set_transform(text->job, node, transform);
        matrix_invert(transform, &to_node);
        svg_set_leaf_paint(&span->context, node, bounds, &to_node);
    }
    return whole->node;
}

svg_built svg_build_text(const svg_context *context, lilt_node parent) {
    svg_text text = {.job = context->job};
    svg_built built = SVG_NOTHING;
    svg_span *whole = add_span(&text, NULL);
    if (whole) {
        whole->context = *context;
        gather(&text, whole);
    }
    if (!text.job->failed) {
        trim_last_space(&text);
        svg_text_lay_out(&text);
    }
    if (!text.job->failed) {
        built.bounds = measure(&text);
        built.node = build_runs(&text, parent, built.bounds);
    }
    arena_finish(&text.memory);
    array_finish(&text.bytes);
    array_finish(&text.characters);
    array_finish(&text.spans);
    array_finish(&text.runs);
    return built;
}
