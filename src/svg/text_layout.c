// SVG's text layout: runs are cut and measured, fitted to a textLength, set one after another, anchored a chunk at a
// time, and last bent along their paths. A chunk starts at each absolute position.
#include "svg/text.h"

static const svg_character *first_character(const svg_text *text, const svg_run *run) {
    return &text->characters.items[run->first];
}

static bool is_given(float number) {
    return !isnan(number) && number != 0;
}

static bool is_placed(const svg_character *c) {
    return !isnan(c->at[AT_X]) || !isnan(c->at[AT_Y]);
}

// A spacing or a baseline shift, whose percentages are of the font's size.
static double text_length(const svg_context *context, svg_property property) {
    svg_length length = context->values[property]->length;
    return length.unit == UNIT_PERCENT ? context->font_size * length.number / 100 : svg_number(context, property);
}

static const char *bytes_of(const svg_text *text, size_t index) {
    return text->bytes.items + text->characters.items[index].offset;
}

// UTF-8 sorts as its code points do, so a range of them needs no decoding.
static bool is_between(const svg_text *text, size_t index, const char *first, const char *last) {
    const char *bytes = bytes_of(text, index);
    return strncmp(bytes, first, strlen(first)) >= 0 && strncmp(bytes, last, strlen(last)) <= 0;
}

static bool is_joiner(const svg_text *text, size_t index) {
    return is_between(text, index, u8"\u200d", u8"\u200d");
}

// Combining accents, variation selectors, skin tones, and the joiner with what it joins stay with the character before.
static bool is_attached(const svg_text *text, size_t index) {
    return index > 0 &&
           (is_between(text, index, u8"\u0300", u8"\u036f") || is_between(text, index, u8"\ufe00", u8"\ufe0f") ||
            is_between(text, index, u8"\U0001f3fb", u8"\U0001f3ff") || is_joiner(text, index) ||
            is_joiner(text, index - 1));
}

static bool is_space(const svg_text *text, size_t index) {
    return *bytes_of(text, index) == ' ';
}

// Latin, Greek, Cyrillic and Armenian. Later scripts may join their letters, which is not kerning.
static bool is_kerned(const svg_text *text, size_t index) {
    return is_between(text, index, " ", u8"\u058f");
}

// Hebrew, Arabic and their neighbours.
static bool reads_leftwards(const svg_text *text, size_t index) {
    return is_between(text, index, u8"\u0590", u8"\u07ff");
}

static bool starts_run(const svg_text *text, size_t index) {
    const svg_character *c = &text->characters.items[index];
    if (c->span != c[-1].span) return true;
    if (is_attached(text, index)) return false;
    return c->span->path_span || is_placed(c) || is_given(c->at[AT_DX]) || is_given(c->at[AT_DY]) ||
           is_given(c->at[AT_ROTATE]) || is_given(c[-1].at[AT_ROTATE]) ||
           (is_space(text, index - 1) && svg_number(&c->span->context, CSS_WORD_SPACING) != 0);
}

static lilt_font_desc font_of(const svg_context *context) {
    return (lilt_font_desc){.family = context->values[CSS_FONT_FAMILY]->text,
                            .size = context->font_size,
                            .weight = context->font_weight,
                            .letter_spacing = text_length(context, CSS_LETTER_SPACING),
                            .italic = !svg_is(context->values[CSS_FONT_STYLE], "normal"),
                            .right_to_left = svg_is(context->values[CSS_DIRECTION], "rtl")};
}

// False if the text has no size, or the engine refuses it.
static bool measure(svg_job *job, const char *string, const lilt_font_desc *font, lilt_font_metrics *metrics) {
    if (font->size <= 0 || !svg_spend(job, SVG_COST_OF_NODE + strlen(font->family))) return false;
    lilt_error error;
    if (lilt_scene_measure_text(job->scene, string, font, metrics, &error)) return true;
    if (svg_check_memory(job, error.code != LILT_ERROR_MEMORY)) svg_note(job, "text is not drawn: %s", error.message);
    return false;
}

// The characters from `first` up to `end`, or NULL without memory.
static const char *copy_characters(svg_text *text, size_t first, size_t end) {
    const svg_character *characters = text->characters.items;
    size_t start = characters[first].offset;
    size_t size = (end < text->characters.count ? characters[end].offset : text->bytes.count) - start;
    char *string = arena_allocate(&text->memory, size + 1);
    if (!svg_check_memory(text->job, string)) return NULL;
    memcpy(string, text->bytes.items + start, size);
    string[size] = '\0';
    return string;
}

static double advance_of(svg_text *text, size_t first, size_t end, const lilt_font_desc *font) {
    lilt_font_metrics metrics;
    return measure(text->job, copy_characters(text, first, end), font, &metrics) ? metrics.advance : 0;
}

// What the font adds between a run and the character after it, if that follows on in the same font.
static double kerning_after(svg_text *text, const svg_run *run) {
    size_t next = run->end;
    if (next == text->characters.count || is_placed(&text->characters.items[next])) return 0;
    lilt_font_desc font = font_of(&text->characters.items[next].span->context);
    if (font.family != run->font.family || font.size != run->font.size || font.weight != run->font.weight ||
        font.italic != run->font.italic)
        return 0;
    size_t first = next - 1, end = next + 1;
    while (first > run->first && is_attached(text, first)) first--;
    if (!is_kerned(text, first) || !is_kerned(text, next) || is_attached(text, next)) return 0;
    while (end < text->characters.count && is_attached(text, end)) end++;
    return advance_of(text, first, end, &font) - advance_of(text, first, next, &font) -
           advance_of(text, next, end, &font);
}

static void add_run(svg_text *text, size_t first, size_t end) {
    const svg_character *characters = text->characters.items;
    svg_run run = {.first = first,
                   .end = end,
                   .text = copy_characters(text, first, end),
                   .font = font_of(&characters[first].span->context),
                   .stretch = 1};
    run.dropped = !measure(text->job, run.text, &run.font, &run.metrics);
    if (first && isnan(characters[first].at[AT_X]) && reads_leftwards(text, first))
        svg_note(text->job, "right-to-left text is not joined or reordered across spans and positions");
    if (!run.dropped) run.metrics.advance += kerning_after(text, &run);
    if (is_given(characters[first].at[AT_ROTATE])) run.angle = characters[first].at[AT_ROTATE];
    svg_push(text->job, &text->runs, run);
}

// How far it moves the pen.
static double run_advance(const svg_text *text, const svg_run *run) {
    double spacing =
        is_space(text, run->end - 1) ? text_length(&svg_run_span(text, run)->context, CSS_WORD_SPACING) : 0;
    return run->metrics.advance * run->stretch + spacing;
}

// `runs` starts at the span's first run.
static void fit_length(svg_text *text, const svg_span *span, svg_run *runs) {
    double wanted = svg_get_pixels(&span->context, "textLength", AXIS_X, 0), natural = 0;
    if (wanted <= 0) return;
    svg_run *end = runs;
    for (; end < text->runs.items + text->runs.count && end->first < span->end; end++)
        natural += run_advance(text, end);
    if (natural <= 0 || !svg_spend(text->job, (end - runs) * SVG_COST_OF_STEP)) return;
    bool stretches = svg_is_keyword(svg_get(span->context.element, "lengthAdjust"), "spacingAndGlyphs");
    size_t gaps = end[-1].end - runs->first - 1;
    for (svg_run *run = runs; run < end; run++) {
        if (stretches) run->stretch *= wanted / natural;
        if (stretches || !gaps) continue;
        double extra = (wanted - natural) / (double)gaps;
        run->font.letter_spacing += extra / run->stretch;
        run->metrics.advance += extra / run->stretch * (double)(run->end - run->first - (run + 1 == end));
    }
}

// Inner spans come first, so that the outer ones have the last word.
static void fit_lengths(svg_text *text) {
    svg_run *run = text->runs.items + text->runs.count;
    for (size_t i = text->spans.count; i-- > 0;) {
        const svg_span *span = text->spans.items[i];
        while (run > text->runs.items && run[-1].first >= span->first) run--;
        fit_length(text, span, run);
    }
}

static double baseline_shift(svg_job *job, const svg_context *context) {
    const svg_declaration *shift = context->values[CSS_BASELINE_SHIFT];
    if (shift->form == FORM_LENGTH) return text_length(context, CSS_BASELINE_SHIFT);
    lilt_font_desc font = font_of(context);
    lilt_font_metrics metrics;
    if (svg_is(shift, "baseline") || !measure(job, "x", &font, &metrics)) return 0;
    return (metrics.ascent + metrics.descent) / (svg_is(shift, "super") ? 2 : -2);
}

// How far above the alphabetic baseline the one that a run is set on lies.
static double baseline_height(const svg_context *context, const lilt_font_metrics *metrics) {
    const double hanging_share = 0.8; // of the ascent
    const svg_declaration *line = context->values[CSS_ALIGNMENT_BASELINE];
    if (svg_is(line, "auto") || svg_is(line, "baseline")) line = context->values[CSS_DOMINANT_BASELINE];
    if (strstr(line->text, "before-edge") || svg_is(line, "text-top")) return metrics->ascent;
    if (strstr(line->text, "after-edge") || svg_is(line, "text-bottom") || svg_is(line, "ideographic"))
        return -metrics->descent;
    if (svg_is(line, "central")) return (metrics->ascent - metrics->descent) / 2;
    if (svg_is(line, "middle")) return metrics->x_height / 2;
    if (svg_is(line, "hanging")) return metrics->ascent * hanging_share;
    return svg_is(line, "mathematical") ? metrics->ascent / 2 : 0;
}

double svg_anchor_share(const svg_context *context) {
    const svg_declaration *anchor = context->values[CSS_TEXT_ANCHOR];
    if (svg_is(anchor, "middle")) return 0.5;
    return svg_is(anchor, "end") != svg_is(context->values[CSS_DIRECTION], "rtl");
}

static bool starts_chunk(const svg_text *text, const svg_run *run) {
    const svg_character *c = first_character(text, run);
    return is_placed(c) || c->span->path_span != c[-1].span->path_span;
}

// Sets runs from the pen, anchors them, and returns the run after the chunk. On a path, x is the distance along it.
static svg_run *place_chunk(svg_text *text, svg_run *first, lilt_point *pen) {
    const svg_character *start = first_character(text, first);
    const svg_context *context = &start->span->context;
    if (start->span->path_span && start->span->path_span->first == first->first) *pen = (lilt_point){0};
    if (!isnan(start->at[AT_X])) pen->x = start->at[AT_X];
    if (!isnan(start->at[AT_Y]) && !start->span->path_span) pen->y = start->at[AT_Y];

    bool leftwards = svg_is(context->values[CSS_DIRECTION], "rtl");
    double anchor = 0, left = INFINITY, right = -INFINITY;
    svg_run *run = first;
    do {
        const svg_character *c = first_character(text, run);
        if (is_given(c->at[AT_DX])) pen->x += c->at[AT_DX];
        if (is_given(c->at[AT_DY])) pen->y += c->at[AT_DY];
        if (run == first) anchor = pen->x;
        double advance = run_advance(text, run);
        run->origin = (lilt_point){leftwards ? pen->x - advance : pen->x,
                                   pen->y - c->span->shift + baseline_height(&c->span->context, &run->metrics)};
        pen->x += leftwards ? -advance : advance;
        left = min_double(left, run->origin.x);
        right = max_double(right, run->origin.x + advance);
    } while (++run < text->runs.items + text->runs.count && !starts_chunk(text, run));

    double share = svg_anchor_share(context);
    double move = share == leftwards ? 0 : anchor - (left + (right - left) * share);
    for (svg_run *moved = first; moved < run; moved++) moved->origin.x += move;
    return run;
}

// The shape that a textPath follows, which the caller destroys, or NULL.
static lilt_path *find_path(const svg_context *context, size_t run_count, double *length) {
    svg_element *target = svg_follow_href(context->document, context->element);
    if (!target || !svg_is_shape(target)) return NULL;
    svg_context shape;
    svg_context_refer(&shape, context, target);
    svg_shape_outline(&shape);
    return svg_transform_path(context->job, svg_transform(&shape, RECT_NONE))
               ? svg_measure_path(context->job, run_count, length)
               : NULL;
}

// Turns each run about its middle to the path's direction there. The pen ends at the path's end.
static void bend(svg_text *text, svg_run *first, const svg_run *end, lilt_point *pen) {
    const svg_context *context = &svg_run_span(text, first)->path_span->context;
    double length = 0;
    lilt_path *path = find_path(context, end - first, &length);
    svg_length offset = {0};
    svg_parse_length(svg_get(context->element, "startOffset"), &offset);
    double start = offset.unit == UNIT_PERCENT ? length * offset.number / 100 : svg_pixels(context, offset, AXIS_X);
    for (svg_run *run = first; run < end; run++) {
        double half = run->metrics.advance * run->stretch / 2, distance = start + run->origin.x + half, angle = 0;
        lilt_point at = {0};
        run->dropped |=
            !path || !(distance >= 0 && distance <= length) || !lilt_path_point_at(path, distance, &at, &angle, NULL);
        point from_path = matrix_apply(matrix_rotation(angle), (point){-half, run->origin.y});
        run->origin = (lilt_point){at.x + from_path.x, at.y + from_path.y};
        run->angle += angle;
    }
    if (path) lilt_path_point_at(path, length, pen, NULL, NULL);
    lilt_path_destroy(path);
}

void svg_text_lay_out(svg_text *text) {
    size_t count = text->characters.count;
    for (size_t first = 0, end = 1; first < count && !text->job->failed; first = end++) {
        while (end < count && !starts_run(text, end)) end++;
        add_run(text, first, end);
    }
    if (!text->runs.count || text->job->failed) return;
    for (size_t i = 0; i < text->spans.count; i++) {
        svg_span *span = text->spans.items[i];
        span->shift = (span->parent ? span->parent->shift : 0) + baseline_shift(text->job, &span->context);
    }
    fit_lengths(text);

    lilt_point pen = {0};
    for (svg_run *run = text->runs.items, *end = run + text->runs.count; run < end;) {
        svg_run *first = run;
        const svg_span *path_span = svg_run_span(text, first)->path_span;
        do run = place_chunk(text, run, &pen);
        while (run < end && svg_run_span(text, run)->path_span == path_span);
        if (path_span) bend(text, first, run, &pen);
    }
}
