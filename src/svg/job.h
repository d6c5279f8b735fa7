// One load: where its nodes, notes and failure go, and how much work it may still do.
//
// References let a small document describe a vast picture, so everything that can be repeated is paid for from an
// allowance that grows with the file. The first failure sticks and turns later calls into no-ops; builders run to their
// ends without checking each step.
#pragma once

#include <lilt/node.h>

#include "base/arena.h"
#include "base/map.h"
#include "path/path.h"

// Costs are about the bytes of memory that a thing takes.
enum { SVG_COST_OF_NODE = 256, SVG_COST_OF_STEP = 4 };

typedef struct {
    lilt_scene *scene; // NULL when only the size is wanted
    const char *name;  // may be NULL
    lilt_error error;
    bool failed;
    size_t allowance;
    int open_patterns; // being built within one another
    int depth;         // of the elements being built within one another
    map noted;         // hashes of what has been logged
    path_builder path; // the outline of the last shape read
    arena scratch;
    lilt_node host; // the `svg` node
} svg_job;

void svg_job_finish(svg_job *job);

PRINTF_LIKE(3) void svg_fail(svg_job *job, lilt_result code, const char *format, ...);

// Fails the job unless `allocated`, which it returns.
static inline bool svg_check_memory(svg_job *job, bool allocated) {
    if (!allocated) svg_fail(job, LILT_ERROR_MEMORY, "out of memory");
    return allocated;
}

#define svg_push(job, array, ...) svg_check_memory(job, array_push(array, __VA_ARGS__))

// False once the job has failed, for this or any other cause.
bool svg_spend(svg_job *job, size_t cost);

// Logs a message, unless it has been logged before or a hundred have.
PRINTF_LIKE(2) void svg_note(svg_job *job, const char *format, ...);

// Takes the result of an edit that the load cannot do without.
void svg_require(svg_job *job, bool succeeded);
// Zero once the job has failed.
lilt_node svg_create(svg_job *job, lilt_node_type type, lilt_node parent);
// Takes the result of an edit to `node`. A value that the scene refuses costs that node alone, which is hidden.
void svg_check_edit(svg_job *job, lilt_node node, bool succeeded);
void svg_set_style(svg_job *job, lilt_node node, lilt_style settings);
#define svg_set(job, node, ...) svg_set_style(job, node, LILT_STYLE(__VA_ARGS__))
void svg_set_transform(svg_job *job, lilt_node node, matrix transform);
void svg_set_clip(svg_job *job, lilt_node node, lilt_rect clip);
void svg_hide(svg_job *job, lilt_node node);

// Fails the job if `job->path` has run out of memory or is past its limit. False once the job has failed.
bool svg_check_path(svg_job *job);
// The same after transforming it, and false too if its numbers overflow.
bool svg_transform_path(svg_job *job, matrix transform);
// A copy of `job->path`, which the caller destroys. NULL once the job has failed.
lilt_path *svg_copy_path(svg_job *job);
// The same, with its length. It pays for that, and for finding so many points along it.
lilt_path *svg_measure_path(svg_job *job, size_t points, double *length);
// Makes `job->path` a node's `d`.
void svg_set_path(svg_job *job, lilt_node node);

static inline rect svg_edges(lilt_rect r) {
    return (rect){r.x, r.y, r.x + r.width, r.y + r.height};
}

static inline lilt_rect svg_area(rect r) {
    if (rect_is_none(r)) return (lilt_rect){0};
    return (lilt_rect){r.left, r.top, (double)r.right - r.left, (double)r.bottom - r.top};
}

// From 0..1 to a bounding box.
static inline matrix svg_box_transform(rect box) {
    lilt_rect area = svg_area(box);
    return (matrix){area.width, 0, 0, area.height, area.x, area.y};
}

// Through a transform that only scales and moves.
static inline lilt_rect svg_scale_area(matrix m, lilt_rect r) {
    return (lilt_rect){m.a * r.x + m.e, m.d * r.y + m.f, m.a * r.width, m.d * r.height};
}

// A side that is not positive follows the shape of `natural`, and if neither is, that is the size.
static inline lilt_point svg_complete_size(lilt_point size, lilt_point natural) {
    if (size.x <= 0) size.x = size.y > 0 ? size.y * natural.x / natural.y : natural.x;
    if (size.y <= 0) size.y = size.x * natural.y / natural.x;
    return size;
}

static inline bool svg_has_area(lilt_rect r) {
    return r.width > 0 && r.height > 0;
}
