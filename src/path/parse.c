// SVG path data. Positions are kept as doubles, so that a long run of relative commands does not drift.
#include <float.h>

#include "base/ascii.h"
#include "base/number.h"
#include "path/path.h"
#include "path/vector.h"

enum { MOST_ARGUMENTS = 7 };

typedef struct {
    path_builder *builder;
    const char *text, *at;
    lilt_error *error;
    vector position, contour_start;
    vector control; // the last one of the segment before
    char previous;  // that segment's command, in lower case
} parser;

// A letter for each argument of a command: an x, a y, another number or a flag. NULL if there is no such command.
static const char *arguments_of(char command) {
    switch (ascii_lower(command)) {
    case 'm':
    case 'l':
    case 't': return "xy";
    case 'h': return "x";
    case 'v': return "y";
    case 'q':
    case 's': return "xyxy";
    case 'c': return "xyxyxy";
    case 'a': return "nnnffxy";
    case 'z': return "";
    default: return NULL;
    }
}

static bool fail_expecting(const parser *p, const char *wanted) {
    size_t position = (size_t)(p->at - p->text) + 1;
    if (!*p->at)
        return error_fail(p->error, LILT_ERROR_INVALID, "expected %s at character %zu, where the path data ends",
                          wanted, position);
    int shown = 1;
    while ((p->at[shown] & 0xc0) == 0x80) shown++; // the rest of a UTF-8 character
    return error_fail(p->error, LILT_ERROR_INVALID, "expected %s at character %zu of the path data, found \"%.*s\"",
                      wanted, position, shown, p->at);
}

static bool starts_number(char c) {
    return ascii_is_digit(c) || c == '-' || c == '+' || c == '.';
}

// Reads one argument, as an absolute value, and the separator after it.
static bool read_argument(parser *p, char kind, bool relative, double *number) {
    const char *after = p->at;
    if (kind == 'f') {
        // One character, so it needs no separator: "a1 1 0 011 1" has two flags and then 1, 1.
        if (*after != '0' && *after != '1') return fail_expecting(p, "an arc flag, 0 or 1,");
        *number = *after++ - '0';
    } else {
        if (!number_scan(&after, number)) return fail_expecting(p, "a number");
        if (relative && kind != 'n') *number += p->position[kind == 'x' ? X : Y];
        if (fabs(*number) > FLT_MAX) return fail_expecting(p, "a number within 3.4e38");
    }
    number_skip_separator(&after);
    p->at = after;
    return true;
}

// The first control of a smooth curve mirrors the last of the curve before, if that was of the same degree.
static vector mirrored_control(const parser *p, char plain, char smooth) {
    if (p->previous != plain && p->previous != smooth) return p->position;
    vector mirrored = 2 * p->position - p->control;
    return (vector){clamp_double(mirrored[X], -FLT_MAX, FLT_MAX), clamp_double(mirrored[Y], -FLT_MAX, FLT_MAX)};
}

// `n` holds the arguments. Returns where the segment ends.
static vector add_segment(parser *p, char command, const double *n) {
    vector first = {n[0], n[1]}, second = {n[2], n[3]}, third = {n[4], n[5]}, to = first;
    switch (command) {
    case 'm': path_move(p->builder, point_of(p->contour_start = to)); break;
    case 'l': path_line(p->builder, point_of(to)); break;
    case 'h': path_line(p->builder, point_of(to = (vector){n[0], p->position[Y]})); break;
    case 'v': path_line(p->builder, point_of(to = (vector){p->position[X], n[0]})); break;
    case 'q': path_quad(p->builder, point_of(p->control = first), point_of(to = second)); break;
    case 't': path_quad(p->builder, point_of(p->control = mirrored_control(p, 'q', 't')), point_of(to)); break;
    case 'c': path_cubic(p->builder, point_of(first), point_of(p->control = second), point_of(to = third)); break;
    case 's':
        path_cubic(p->builder, point_of(mirrored_control(p, 'c', 's')), point_of(first), point_of(to = second));
        p->control = first;
        break;
    case 'a': path_arc(p->builder, n[0], n[1], n[2], n[3] != 0, n[4] != 0, point_of(to = (vector){n[5], n[6]})); break;
    default: path_close(p->builder); return p->contour_start;
    }
    return to;
}

// Reads a command's letter and every set of arguments that follows it.
static bool read_command(parser *p) {
    const char *kinds = arguments_of(*p->at);
    if (!kinds) return fail_expecting(p, "a command (one of MLHVCSQTAZ)");
    char command = ascii_lower(*p->at);
    bool relative = command == *p->at;
    p->at = ascii_skip_space(p->at + 1);
    double numbers[MOST_ARGUMENTS] = {0};
    do {
        for (int i = 0; kinds[i]; i++)
            if (!read_argument(p, kinds[i], relative, &numbers[i])) return false;
        p->position = add_segment(p, command, numbers);
        p->previous = command;
        if (!path_check(p->builder, p->error)) return false;
        if (command == 'm') command = 'l';
    } while (*kinds && starts_number(*p->at));
    return true;
}

bool path_parse(path_builder *builder, const char *d, lilt_error *error) {
    parser p = {.builder = builder, .text = d, .at = ascii_skip_space(d), .error = error};
    if (*p.at && ascii_lower(*p.at) != 'm') return fail_expecting(&p, "a move (M or m)");
    while (*p.at)
        if (!read_command(&p)) return false;
    return true;
}
