// Filling lines, as CSS does for `white-space: pre-wrap`: spaces are kept but hang at a break, and a word that is too
// long overflows.
#include "text/line.h"

#include "text/font_set.h"

enum { ELLIPSIS = 0x2026 };
// Characters. Breaks are found a window at a time, because a search of Thai takes the square of its length.
enum { WINDOW = 2048, LOOKAHEAD = 128 };

// A width that went through layout's arithmetic may come back a little short of the one that was measured.
static const double width_slack = 1.0 / 64;
static const float greatest_line_height = 1e6f;

// Gives each character of a window of the text its attributes, and returns how many of them, after the first, can be
// trusted. If the text goes on, those end at a break where possible, since what follows a break does not look back.
static int examine_window(const paragraph *p, const char *start, PangoLogAttr attributes[WINDOW + 1]) {
    const char *end = start;
    int count = 0;
    for (; *end && count < WINDOW; count++) end = character_after(end);
    PangoLanguage *language = pango_context_get_language(font_set_context(p->fonts));
    pango_get_log_attrs(start, (int)(end - start), -1, language, attributes, count + 1);
    if (!*end) return count;
    for (int i = count - LOOKAHEAD; i > 0; i--)
        if (attributes[i].is_line_break) return i;
    return count - LOOKAHEAD;
}

static void find_breaks(paragraph *p) {
    PangoLogAttr attributes[WINDOW + 1];
    shaped_glyph *glyph = p->glyphs.items, *last = glyph + p->glyphs.count - 1;
    for (const char *at = p->text; *at;) {
        for (int i = 1, trusted = examine_window(p, at, attributes); i <= trusted; i++) {
            at = character_after(at);
            while (glyph < last && p->text + glyph->offset < at) glyph++;
            if (p->text + glyph->offset == at && attributes[i].is_line_break) glyph->flags |= GLYPH_BREAK_BEFORE;
        }
    }
    p->breaks_known = true;
}

static shaped_glyph make_mark(const paragraph *p, uint32_t character, uint32_t span, uint8_t level) {
    const font *f = font_set_fall_back(p->fonts, p->spans[span].face, character);
    hb_codepoint_t index = 0;
    hb_font_get_nominal_glyph(f->shaper, character, &index);
    float advance = hb_font_get_glyph_h_advance(f->shaper, index) * f->unit * p->spans[span].size;
    return (shaped_glyph){f, advance, .span = span, .index = (uint16_t)index, .level = level};
}

// What shows after a glyph if the line breaks there: a hyphen, or a zeroed glyph.
static shaped_glyph hyphen_after(const paragraph *p, const shaped_glyph *glyph) {
    return glyph->flags & GLYPH_SOFT_HYPHEN ? make_mark(p, '-', glyph->span, glyph->level) : (shaped_glyph){0};
}

static void drop_last_cluster(const paragraph *p, text_line *line) {
    const shaped_glyph *glyphs = p->glyphs.items;
    uint32_t cluster = glyphs[line->end - 1].offset;
    while (line->end > line->first && glyphs[line->end - 1].offset == cluster)
        line->width -= glyphs[--line->end].advance;
}

static void drop_end_spaces(const paragraph *p, text_line *line) {
    while (line->end > line->first && p->glyphs.items[line->end - 1].flags & GLYPH_SPACE) drop_last_cluster(p, line);
}

// As in CSS, a stop that is less than half a space away is passed over.
static float distance_to_tab_stop(double pen, double interval) {
    return interval > 0 ? (float)((floor(pen / interval + 0.5 / TAB_SPACES) + 1) * interval - pen) : 0;
}

// Takes glyphs up to the last break that fits, or else the first. False if that needs breaks that are not known yet.
static bool fill(paragraph *p, double limit, text_line *line) {
    shaped_glyph *glyphs = p->glyphs.items;
    double pen = 0, ink = 0, pen_at_break = 0;
    size_t i = line->first, last_break = 0;
    for (; i < p->glyphs.count && !(glyphs[i].flags & GLYPH_NEWLINE); i++) {
        if (i > line->first && glyphs[i].flags & GLYPH_BREAK_BEFORE &&
            (!last_break || ink + hyphen_after(p, &glyphs[i - 1]).advance <= limit)) {
            last_break = i;
            pen_at_break = pen;
        }
        if (glyphs[i].flags & GLYPH_TAB) glyphs[i].advance = distance_to_tab_stop(pen, glyphs[i].dx);
        pen += glyphs[i].advance;
        if (glyphs[i].flags & GLYPH_SPACE) continue;
        ink = pen;
        if (ink <= limit) continue;
        if (!p->breaks_known) return false;
        if (!last_break) continue;
        line->end = line->next = last_break;
        line->width = pen_at_break;
        line->mark = hyphen_after(p, &glyphs[last_break - 1]);
        line->squeezed = true;
        return true;
    }
    line->end = i;
    line->next = i + 1;
    line->width = pen;
    line->squeezed = pen > limit;
    return true;
}

// The first cluster always stays, as in CSS.
static void add_ellipsis(const paragraph *p, double limit, text_line *line) {
    const shaped_glyph *glyphs = p->glyphs.items;
    line->mark = make_mark(p, ELLIPSIS, 0, line->right_to_left);
    while (line->end > line->first && glyphs[line->end - 1].offset != glyphs[line->first].offset &&
           line->width + line->mark.advance > limit)
        drop_last_cluster(p, line);
}

// Each span on the line makes room for its own font, with the extra height split evenly. Fallback fonts add none.
static void stack(const paragraph *p, float line_height, text_line *line) {
    const shaped_glyph *glyphs = p->glyphs.items;
    double above = -INFINITY, below = -INFINITY;
    uint32_t last = glyphs[line->end > line->first ? line->end - 1 : line->first].span;
    for (uint32_t i = 0; i <= last; i = max_int(i + 1, glyphs[line->first].span)) {
        const text_span *span = &p->spans[i];
        const font *f = span->face->primary;
        double half_extra =
            (min_float(line_height, greatest_line_height) - 1.0) * (f->ascent + f->descent + f->line_gap) / 2;
        above = max_double(above, (f->ascent + half_extra) * span->size);
        below = max_double(below, (f->descent + f->line_gap + half_extra) * span->size);
    }
    line->baseline = line->bottom + above;
    line->bottom = line->baseline + below;
}

bool line_advance(paragraph *p, const paragraph_format *format, text_line *line) {
    if (line->next >= p->glyphs.count || (format->max_lines && line->number == format->max_lines)) return false;
    *line = (text_line){.first = line->next, .bottom = line->bottom, .number = line->number + 1};
    line->right_to_left = p->glyphs.items[line->first].flags & GLYPH_IN_RTL_LINE;
    double limit = format->width + width_slack;
    while (!fill(p, format->wrap ? limit : INFINITY, line)) find_breaks(p);
    if (line->squeezed) drop_end_spaces(p, line);
    stack(p, format->line_height, line);
    bool hides_lines = line->number == format->max_lines && line->next < p->glyphs.count;
    if (format->ellipsis && (hides_lines || line->width > limit)) add_ellipsis(p, limit, line);
    line->width = max_double(line->width + line->mark.advance, 0);
    return true;
}

paragraph_size paragraph_measure(paragraph *p, const paragraph_format *format) {
    paragraph_size size = {0};
    for (text_line line = {0}; line_advance(p, format, &line);) {
        if (line.number == 1) size.baseline = (float)line.baseline;
        size.width = max_float(size.width, (float)line.width);
        size.height = (float)line.bottom;
        size.lines = line.number;
        size.squeezed |= line.squeezed;
    }
    return size;
}
