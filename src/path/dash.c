// Dashing. A long contour is first cut down to the spans of it that can be seen, and the pattern is laid over each from
// the phase that it would have reached there, so the work follows what is visible.
#include "path/cutter.h"
#include "path/vector.h"

enum {
    MOST_DASHES = 1 << 20,
    FEW_DASHES = 64, // so few more than a contour has points cost less to cut than to cull
};

// A place in the pattern.
typedef struct {
    size_t index; // even in a dash, odd in a gap
    double start; // of that dash or gap, from the start of the span: 0 or less at first
} phase;

typedef struct {
    dash_pattern pattern;
    size_t count;   // of dashes and gaps in a period: twice the pattern's, if that is odd
    double period;  // before stretching
    double stretch; // 1, unless the dashes would be too many or too fine
    phase first;    // where each contour starts
    const rect *visible;
} dasher;

typedef struct {
    double from, to;
} span;

static inline double interval_length(const dasher *d, size_t index) {
    return d->pattern.lengths[index < d->pattern.count ? index : index - d->pattern.count] * d->stretch;
}

static inline phase phase_after(const dasher *d, phase p) {
    return (phase){p.index + 1 < d->count ? p.index + 1 : 0, p.start + interval_length(d, p.index)};
}

static phase phase_at(const dasher *d, double distance) {
    double period = d->period * d->stretch, into = fmod(distance + d->pattern.offset * d->stretch, period);
    phase p = {0, -(into < 0 ? into + period : into)};
    // Passes over what ends before the distance or on it, but not over a dot that lies on it.
    for (phase next = phase_after(d, p); p.start < 0 && next.start <= 0; next = phase_after(d, p)) p = next;
    return p;
}

// The part of a segment that is in the rectangle, as fractions of it; from > to if there is none.
static span clip_segment(point a, point b, rect r) {
    vector start = vector_of(a), step = vector_of(b) - start;
    vector low = (vector){r.left, r.top} - start, high = (vector){r.right, r.bottom} - start;
    span part = {0, 1};
    for (int axis = X; axis <= Y; axis++) {
        if (low[axis] > max_double(step[axis], 0) || high[axis] < min_double(step[axis], 0)) return (span){1, 0};
        if (step[axis] == 0) continue;
        double at_low = low[axis] / step[axis], at_high = high[axis] / step[axis];
        part = (span){max_double(min_double(at_low, at_high), part.from),
                      min_double(max_double(at_low, at_high), part.to)};
    }
    return part;
}

static double dashes_along(const dasher *d, double length) {
    return length / d->period * ((double)d->count / 2);
}

// The next visible span, searching from *segment, which starts at 0.
static bool next_span(const dasher *d, const cutter *c, uint32_t *segment, span *found) {
    uint32_t segments = c->shape.count - 1;
    if (*segment == 0 && segments > 0 && (!d->visible || dashes_along(d, c->length) <= segments + FEW_DASHES)) {
        *segment = segments;
        *found = (span){0, c->length};
        return true;
    }
    bool started = false;
    while (*segment < segments) {
        uint32_t i = (*segment)++;
        span part = clip_segment(c->points[i], c->points[i + 1], *d->visible);
        if (part.from > part.to) continue;
        double start = c->lengths[i], length = c->lengths[i + 1] - start;
        if (!started) found->from = start + part.from * length;
        found->to = start + part.to * length;
        started = true;
        if (!rect_contains(*d->visible, rect_include(RECT_NONE, c->points[i + 1]))) break;
    }
    return started;
}

// On a closed contour, the dash at the start waits until the end, where the last one may run into it.
typedef struct {
    bool has_head, has_tail;
    double head_end;
} seam;

static bool dash_span(const dasher *d, cutter *c, span s, seam *ends) {
    double length = s.to - s.from;
    phase p = s.from == 0 ? d->first : phase_at(d, s.from);
    for (phase next; p.start <= 0 || p.start < length - c->snap; p = next) {
        next = phase_after(d, p);
        if (p.index % 2) continue;
        double from = s.from + max_double(p.start, 0), to = s.from + min_double(next.start, length);
        if (c->shape.closed && from == 0 && !ends->has_head) {
            *ends = (seam){.has_head = true, .head_end = to};
            continue;
        }
        if (!cutter_take(c, from, to, false)) return false;
        ends->has_tail = to >= c->length - c->snap;
    }
    return true;
}

static bool dash_contour(const dasher *d, cutter *c) {
    if (c->length == 0) return d->first.index % 2 || cutter_take_all(c);
    seam ends = {0};
    span s = {0, 0};
    for (uint32_t segment = 0; next_span(d, c, &segment, &s);)
        if (!dash_span(d, c, s, &ends)) return false;
    if (!ends.has_head) return true;
    return ends.head_end >= c->length - c->snap ? cutter_take_all(c) : cutter_take(c, 0, ends.head_end, ends.has_tail);
}

static double visible_length(const dasher *d, polyline_view line) {
    double total = 0;
    for (size_t i = 0; i < line.contour_count; i++) {
        cutter c = cutter_of(NULL, line, i, 0);
        span s = {0, 0};
        for (uint32_t segment = 0; next_span(d, &c, &segment, &s);) total += s.to - s.from;
    }
    return total;
}

// 0 for a pattern that draws solid, as one with a negative length does in SVG.
static double period_of(dash_pattern pattern) {
    double sum = 0;
    for (size_t i = 0; i < pattern.count; i++) sum += pattern.lengths[i] >= 0 ? pattern.lengths[i] : INFINITY;
    if (!isfinite(sum) || !isfinite(pattern.offset)) return 0;
    return pattern.count % 2 ? 2 * sum : sum;
}

bool polyline_dash(polyline *out, polyline_view line, dash_pattern pattern, const rect *visible) {
    polyline_clear(out);
    dasher d = {.pattern = pattern,
                .count = pattern.count % 2 ? 2 * pattern.count : pattern.count,
                .period = period_of(pattern),
                .visible = visible};
    if (d.period > 0) {
        d.stretch = max_double(dashes_along(&d, visible_length(&d, line)) / MOST_DASHES, 1);
        d.stretch = max_double(d.stretch, pattern.finest / d.period);
        d.first = phase_at(&d, 0);
    }
    for (size_t i = 0; i < line.contour_count; i++) {
        cutter c = cutter_of(out, line, i, d.period);
        if (d.period > 0 ? dash_contour(&d, &c) : cutter_take_all(&c)) continue;
        polyline_clear(out);
        return false;
    }
    return true;
}
