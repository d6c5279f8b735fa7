// From text to glyphs. Pango cuts each hard line into runs of one direction, script and font, and HarfBuzz shapes them.
#include <fribidi.h>

#include <lilt/limits.h>

#include "text/font_set.h"
#include "text/line.h"

enum { SOFT_HYPHEN = 0xad, NEXT_LINE = 0x85, LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

// HarfBuzz takes the square of the number of marks on one letter, so more than any language has are shaped apart.
enum { MOST_MARKS = 64 };

// Keeps every position finite.
static const float longest_length = 1e6f;

// The hard line that is being shaped.
typedef struct {
    paragraph *p;
    const char *start, *end;
    size_t span; // at or before whatever is shaped next
    bool right_to_left;
} hard_line;

typedef struct {
    const char *start, *end;
    PangoFont *font; // NULL for each span's primary one
    hb_script_t script;
    uint8_t level;
} text_run;

static bool check_length(size_t length, lilt_error *error) {
    return length <= LILT_MAX_TEXT_BYTES ||
           error_fail(error, LILT_ERROR_LIMIT, "a text has %zu bytes; it can have at most %d (LILT_MAX_TEXT_BYTES)",
                      length, LILT_MAX_TEXT_BYTES);
}

bool text_check(const char *text, lilt_error *error) {
    const char *end;
    if (g_utf8_validate(text, -1, &end)) return check_length((size_t)(end - text), error);
    return error_fail(error, LILT_ERROR_INVALID, "the text is not UTF-8: byte 0x%02x at offset %td", (uint8_t)*end,
                      end - text);
}

// Spans.

static size_t span_holding(const paragraph *p, size_t from, const char *at) {
    while (from + 1 < p->span_count && p->spans[from + 1].text <= at) from++;
    return from;
}

// Spans that differ only in paint are shaped together, so that kerning and joining carry across them.
static const char *end_of_like_spans(const paragraph *p, size_t first, const char *limit) {
    const text_span *a = &p->spans[first];
    for (const text_span *b = a + 1; b < p->spans + p->span_count && b->text < limit; b++)
        if (a->face != b->face || a->size != b->size || a->letter_spacing != b->letter_spacing ||
            a->tabular_digits != b->tabular_digits)
            return b->text;
    return limit;
}

// Glyphs.

static uint8_t flags_of(gunichar character) {
    if (character == ' ') return GLYPH_SPACE;
    if (character == '\t') return GLYPH_TAB | GLYPH_SPACE | GLYPH_HIDDEN;
    if (character == SOFT_HYPHEN) return GLYPH_SOFT_HYPHEN | GLYPH_HIDDEN;
    return character < ' ' || (character > '~' && g_unichar_iscntrl(character)) ? GLYPH_HIDDEN : 0;
}

static float tab_interval(const text_span *span) {
    const font *f = span->face->primary; // NOLINT(clang-analyzer-core.NullDereference): every span has a face
    hb_codepoint_t space = 0;
    hb_font_get_nominal_glyph(f->shaper, ' ', &space);
    return TAB_SPACES * (hb_font_get_glyph_h_advance(f->shaper, space) * f->unit * span->size + span->letter_spacing);
}

// Takes the buffer's glyphs, which are in visual order, into the paragraph in the text's order.
static void take_glyphs(hard_line *line, hb_buffer_t *buffer, const font *f, uint8_t level, float spacing) {
    paragraph *p = line->p;
    unsigned count;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, NULL);
    float scale = f->unit * p->spans[line->span].size;
    for (unsigned taken = 0; taken < count; taken++) {
        unsigned i = level & 1 ? count - 1 - taken : taken;
        const char *at = line->start + infos[i].cluster;
        line->span = span_holding(p, line->span, at);
        shaped_glyph glyph = {f,
                              .dx = positions[i].x_offset * scale,
                              .dy = -positions[i].y_offset * scale,
                              .offset = (uint32_t)(at - p->text),
                              .span = (uint32_t)line->span,
                              .index = (uint16_t)infos[i].codepoint,
                              .level = level,
                              .flags = flags_of(character_at(at)) | (line->right_to_left ? GLYPH_IN_RTL_LINE : 0)};
        bool ends_cluster = i + 1 == count || infos[i + 1].cluster != infos[i].cluster;
        if (glyph.flags & GLYPH_TAB) glyph.dx = tab_interval(&p->spans[line->span]);
        if (!(glyph.flags & GLYPH_HIDDEN))
            glyph.advance = positions[i].x_advance * scale + (ends_cluster ? spacing : 0);
        p->glyphs.items[p->glyphs.count++] = glyph;
    }
}

static bool is_cursive(hb_script_t script) {
    return script == HB_SCRIPT_ARABIC || script == HB_SCRIPT_SYRIAC || script == HB_SCRIPT_MONGOLIAN ||
           script == HB_SCRIPT_NKO || script == HB_SCRIPT_MANDAIC;
}

static const char *cut_at_heap_of_marks(const char *start, const char *end) {
    int marks = 0;
    for (const char *at = start; at < end; at = character_after(at)) {
        gunichar c = character_at(at);
        marks = c > '~' && (g_unichar_ismark(c) || g_unichar_iszerowidth(c)) ? marks + 1 : 0;
        if (marks > MOST_MARKS) return at;
    }
    return end;
}

// As in CSS, letter spacing turns optional ligatures off, and does not pull joined letters apart.
static bool shape_run(hard_line *line, text_run run) {
    paragraph *p = line->p;
    hb_buffer_t *buffer = p->fonts->buffer;
    for (const char *start = run.start, *cut = start, *end; start < run.end; start = end) {
        if (start == cut) cut = cut_at_heap_of_marks(start, run.end);
        line->span = span_holding(p, line->span, start);
        end = end_of_like_spans(p, line->span, cut);
        const text_span *span = &p->spans[line->span];
        const font *f = run.font ? font_set_adopt(p->fonts, span->face, run.font) : span->face->primary;
        if (!f) return false;
        float spacing = is_cursive(run.script) ? 0 : span->letter_spacing;
        hb_buffer_clear_contents(buffer);
        hb_buffer_set_direction(buffer, run.level & 1 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_set_script(buffer, run.script == HB_SCRIPT_COMMON ? HB_SCRIPT_LATIN : run.script);
        hb_buffer_add_utf8(buffer, line->start, (int)(line->end - line->start), (unsigned)(start - line->start),
                           (int)(end - start));
        const hb_feature_t features[] = {{HB_TAG('l', 'i', 'g', 'a'), spacing == 0, 0, HB_FEATURE_GLOBAL_END},
                                         {HB_TAG('c', 'l', 'i', 'g'), spacing == 0, 0, HB_FEATURE_GLOBAL_END},
                                         {HB_TAG('t', 'n', 'u', 'm'), span->tabular_digits, 0, HB_FEATURE_GLOBAL_END}};
        hb_shape(f->shaper, buffer, features, spacing != 0 || span->tabular_digits ? COUNT_OF(features) : 0);
        if (!hb_buffer_allocation_successful(buffer) ||
            !array_reserve(&p->glyphs, p->glyphs.count + hb_buffer_get_length(buffer)))
            return false;
        take_glyphs(line, buffer, f, run.level, spacing);
    }
    return true;
}

// Hard lines.

// Most labels are plain ASCII, which is one run without asking Pango, at half the cost.
static bool is_one_run(const hard_line *line) {
    const paragraph *p = line->p;
    for (size_t i = line->span; i < p->span_count && p->spans[i].text < line->end; i++)
        if (!p->spans[i].face->covers_ascii) return false;
    for (const char *at = line->start; at < line->end; at++)
        if ((uint8_t)*at > '~') return false;
    return !line->right_to_left;
}

static GList *find_runs(const hard_line *line) {
    const paragraph *p = line->p;
    PangoAttrList *attributes = pango_attr_list_new();
    size_t span = line->span;
    for (const char *start = line->start, *end; start < line->end; start = end) {
        span = span_holding(p, span, start);
        end = end_of_like_spans(p, span, line->end);
        PangoAttribute *attribute = pango_attr_font_desc_new(p->spans[span].face->description);
        attribute->start_index = (guint)(start - line->start);
        attribute->end_index = (guint)(end - line->start);
        pango_attr_list_insert(attributes, attribute);
    }
    PangoDirection direction = line->right_to_left ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR;
    GList *items = pango_itemize_with_base_dir(font_set_context(p->fonts), direction, line->start, 0,
                                               (int)(line->end - line->start), attributes, NULL);
    pango_attr_list_unref(attributes);
    return items;
}

static bool shape_line(hard_line *line) {
    if (is_one_run(line)) return shape_run(line, (text_run){line->start, line->end, .script = HB_SCRIPT_LATIN});
    bool ok = true;
    for (GList *items = find_runs(line); items; items = g_list_delete_link(items, items)) {
        PangoItem *item = items->data;
        const char *start = line->start + item->offset;
        hb_script_t script = hb_script_from_iso15924_tag(g_unicode_script_to_iso15924(item->analysis.script));
        ok = ok && shape_run(line, (text_run){start, start + item->length, item->analysis.font, script,
                                              item->analysis.level});
        pango_item_free(item);
    }
    return ok;
}

static const char *end_of_line(const char *at) {
    for (;; at = character_after(at)) {
        gunichar c = character_at(at);
        if (!c || c == '\n' || c == '\r' || c == NEXT_LINE || c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR)
            return at;
    }
}

// By the first letter that is not within an isolate, such as a user's name may be put in.
static bool starts_right_to_left(const hard_line *line) {
    int isolates = 0;
    for (const char *at = line->start; at < line->end; at = character_after(at)) {
        FriBidiCharType type = fribidi_get_bidi_type(character_at(at));
        if (FRIBIDI_IS_ISOLATE(type)) isolates = type == FRIBIDI_TYPE_PDI ? max_int(isolates - 1, 0) : isolates + 1;
        if (FRIBIDI_IS_LETTER(type) && isolates == 0) return FRIBIDI_IS_RTL(type);
    }
    return false;
}

static bool shape_lines(paragraph *p, int direction) {
    for (hard_line line = {p, .start = p->text}; *line.start;) {
        line.end = end_of_line(line.start);
        line.right_to_left = direction == DIRECTION_AUTO ? starts_right_to_left(&line) : direction == DIRECTION_RTL;
        if (!shape_line(&line)) return false;
        if (!*line.end) break;
        line.span = span_holding(p, line.span, line.end);
        shaped_glyph newline = {
            .offset = (uint32_t)(line.end - p->text), .span = (uint32_t)line.span, .flags = GLYPH_NEWLINE};
        if (!array_push(&p->glyphs, newline)) return false;
        line.start = strncmp(line.end, "\r\n", 2) == 0 ? line.end + 2 : character_after(line.end);
    }
    return true;
}

// As stpcpy, but joins each letter with the accents that follow it where Unicode has one character for them. Pango
// would take an accent that the font lacks from another font, and put it in the wrong place.
static char *copy_composed(char *into, const char *text) {
    char *last = NULL;
    for (const char *at = text, *next; *at; at = next) {
        next = character_after(at);
        gunichar composed;
        if (last && next - at > 1 && g_unichar_compose(character_at(last), character_at(at), &composed)) {
            into = last + g_unichar_to_utf8(composed, last); // no longer than its parts
            continue;
        }
        for (last = into; at < next;) *into++ = *at++;
    }
    *into = '\0';
    return into;
}

static paragraph *join_spans(font_set *fonts, const text_span *spans, size_t count, size_t length) {
    paragraph *p = malloc(sizeof *p + count * sizeof *spans + length + 1);
    if (!p) return NULL;
    *p = (paragraph){fonts, .text = (char *)(p->spans + count), .span_count = count};
    char *end = p->text;
    for (size_t i = 0; i < count; i++) {
        p->spans[i] = spans[i];
        p->spans[i].text = end;
        p->spans[i].size = min_float(spans[i].size, longest_length);
        p->spans[i].letter_spacing = clamp_float(spans[i].letter_spacing, -longest_length, longest_length);
        end = copy_composed(end, spans[i].text);
    }
    return p;
}

paragraph *paragraph_shape(font_set *fonts, const text_span *spans, size_t count, int direction, lilt_error *error) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++) length += strlen(spans[i].text);
    if (!check_length(length, error)) return NULL;
    if (!fonts->buffer) fonts->buffer = hb_buffer_create();
    paragraph *p = join_spans(fonts, spans, count, length);
    if (p && shape_lines(p, direction)) return p;
    paragraph_destroy(p);
    hb_buffer_destroy(g_steal_pointer(&fonts->buffer)); // one that could not be created stays useless
    (void)error_no_memory(error);
    return NULL;
}

void paragraph_destroy(paragraph *p) {
    if (p) array_finish(&p->glyphs);
    free(p);
}
