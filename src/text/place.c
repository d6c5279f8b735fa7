// From lines to what the render side draws: each line is put in visual order, aligned, and cut into a run a span.
#include <string.h>

#include "text/line.h"

typedef struct {
    const paragraph *p;
    glyph_binder *bind;
    void *user;
    ARRAY(compound *) parts;
    ARRAY(const shaped_glyph *) order; // the line's glyphs, from left to right
    ARRAY(uint32_t) words;             // of the run that is being made
    ARRAY(float) numbers;
} placer;

// The bidi algorithm's last step: from the deepest level down, each stretch at that level or deeper is reversed.
static void reorder(const shaped_glyph **order, size_t count) {
    int deepest = 0;
    for (size_t i = 0; i < count; i++) deepest = max_int(deepest, order[i]->level);
    for (int level = deepest; level > 0; level--) {
        for (size_t first = 0, end; first < count; first = end + 1) {
            for (end = first; end < count && order[end]->level >= level;) end++;
            for (size_t left = first, right = end; left + 1 < right; left++, right--) {
                const shaped_glyph *glyph = order[left];
                order[left] = order[right - 1];
                order[right - 1] = glyph;
            }
        }
    }
}

// How much of the spare width goes to the left of a line.
static double share_on_left(uint8_t align, bool right_to_left) {
    switch (align) {
    case TEXT_ALIGN_START: return right_to_left;
    case TEXT_ALIGN_END: return !right_to_left;
    case TEXT_ALIGN_CENTER: return 0.5;
    default: return align == TEXT_ALIGN_RIGHT;
    }
}

// With no width of its own, a paragraph is as wide as its longest line, and an alignment other than `start` anchors it.
static rect find_box(paragraph *p, const paragraph_format *format) {
    paragraph_size size = paragraph_measure(p, format);
    if (format->width < INFINITY) return rect_at(0, 0, format->width, size.height);
    bool right_to_left = p->glyphs.count && p->glyphs.items[0].flags & GLYPH_IN_RTL_LINE;
    double share = format->align == TEXT_ALIGN_START ? 0 : share_on_left(format->align, right_to_left);
    return rect_at((float)(0 - share * size.width), 0, size.width, size.height);
}

static bool add_part(placer *placing, compound_kind kind, const uint32_t *words, size_t word_count,
                     const float *numbers, size_t number_count) {
    compound *part = compound_create(
        (compound){.kind = kind, .word_count = (uint32_t)word_count, .number_count = (uint32_t)number_count});
    if (!part || !array_push(&placing->parts, part)) {
        compound_release(part);
        return false;
    }
    memcpy(compound_words(part), words, word_count * sizeof *words);
    memcpy(compound_numbers(part), numbers, number_count * sizeof *numbers);
    return true;
}

// Adds the span's rule if it is of the kind that is wanted.
static bool add_rule(placer *placing, const text_span *span, int wanted, double left, double width, double baseline) {
    if (span->decoration != wanted || width <= 0) return true;
    const font *f = span->face->primary;
    font_rule rule = wanted == TEXT_DECORATION_UNDERLINE ? f->underline : f->line_through;
    const float box[] = {left, baseline + rule.top * span->size, width, rule.thickness * span->size};
    return add_part(placing, COMPOUND_RULE, &span->node, 1, box, COUNT_OF(box));
}

static bool add_run(placer *placing, const shaped_glyph **glyphs, size_t count, double pen, double baseline) {
    if (!array_reserve(&placing->words, 1 + count) || !array_reserve(&placing->numbers, 1 + 2 * count)) return false;
    const text_span *span = &placing->p->spans[glyphs[0]->span];
    uint32_t *words = placing->words.items;
    float *numbers = placing->numbers.items;
    words[0] = span->node;
    numbers[0] = span->size;
    size_t inked = 0;
    for (size_t i = 0; i < count; pen += glyphs[i++]->advance) {
        const shaped_glyph *glyph = glyphs[i];
        if (glyph->flags & GLYPH_HIDDEN || span->size == 0) continue;
        if (!placing->bind(placing->user, glyph->font, glyph->index, &words[1 + inked])) return false;
        numbers[1 + 2 * inked] = (float)(pen + glyph->dx);
        numbers[2 + 2 * inked] = (float)(baseline + glyph->dy);
        inked += words[1 + inked] != 0;
    }
    return !inked || add_part(placing, COMPOUND_GLYPH_RUN, words, 1 + inked, numbers, 1 + 2 * inked);
}

static bool add_runs(placer *placing, double left, double baseline) {
    const shaped_glyph **order = placing->order.items;
    for (size_t first = 0, end; first < placing->order.count; first = end) {
        uint32_t span = order[first]->span;
        double width = 0;
        for (end = first; end < placing->order.count && order[end]->span == span; end++) width += order[end]->advance;
        double ruled = span ? width : 0; // the paragraph's own rule is drawn once for the line
        if (!add_rule(placing, &placing->p->spans[span], TEXT_DECORATION_UNDERLINE, left, ruled, baseline) ||
            !add_run(placing, order + first, end - first, left, baseline) ||
            !add_rule(placing, &placing->p->spans[span], TEXT_DECORATION_LINE_THROUGH, left, ruled, baseline))
            return false;
        left += width;
    }
    return true;
}

// An underline lies beneath the glyphs, and a line-through over them.
static bool add_line(placer *placing, const text_line *line, double left) {
    const paragraph *p = placing->p;
    placing->order.count = 0;
    for (size_t i = line->first; i < line->end; i++)
        if (!array_push(&placing->order, &p->glyphs.items[i])) return false;
    if (line->mark.font && !array_push(&placing->order, &line->mark)) return false;
    reorder(placing->order.items, placing->order.count);
    return add_rule(placing, p->spans, TEXT_DECORATION_UNDERLINE, left, line->width, line->baseline) &&
           add_runs(placing, left, line->baseline) &&
           add_rule(placing, p->spans, TEXT_DECORATION_LINE_THROUGH, left, line->width, line->baseline);
}

compound *paragraph_place(paragraph *p, const paragraph_format *format, glyph_binder *bind, void *user, rect *box) {
    placer placing = {.p = p, .bind = bind, .user = user};
    *box = find_box(p, format);
    bool ok = true;
    for (text_line line = {0}; ok && line_advance(p, format, &line);) {
        double spare = box->right - box->left - line.width; // a line that overflows does so at its end
        double share = share_on_left(spare < 0 ? TEXT_ALIGN_START : format->align, line.right_to_left);
        ok = add_line(&placing, &line, box->left + share * spare);
    }
    uint32_t count = (uint32_t)placing.parts.count;
    compound *list = ok ? compound_create((compound){.kind = COMPOUND_LIST, .part_count = count}) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (list)
            compound_parts(list)[i] = placing.parts.items[i];
        else
            compound_release(placing.parts.items[i]);
    }
    array_finish(&placing.parts);
    array_finish(&placing.order);
    array_finish(&placing.words);
    array_finish(&placing.numbers);
    return list;
}
