#include "svg/job.h"

#include <stdarg.h>
#include <stdio.h>

#include <lilt/limits.h>

#include "base/hash.h"
#include "style/compound.h"
#include "style/path_api.h"

enum { MOST_NOTES = 100 };

void svg_job_finish(svg_job *job) {
    map_finish(&job->noted);
    path_finish(&job->path);
    arena_finish(&job->scratch);
}

void svg_fail(svg_job *job, lilt_result code, const char *format, ...) {
    if (job->failed) return;
    job->failed = true;
    job->error = (lilt_error){.code = code};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(job->error.message, sizeof job->error.message, format, arguments);
    va_end(arguments);
}

bool svg_spend(svg_job *job, size_t cost) {
    if (cost <= job->allowance)
        job->allowance -= cost;
    else
        svg_fail(job, LILT_ERROR_LIMIT,
                 "references and style rules multiply the document past the limit of %d MiB and %d times its size",
                 LILT_MAX_SVG_BASE_BYTES >> 20, LILT_MAX_SVG_GROWTH);
    return !job->failed;
}

void svg_note(svg_job *job, const char *format, ...) {
    if (!job->scene || job->failed || job->noted.count > MOST_NOTES) return;
    char message[sizeof job->error.message];
    int start = snprintf(message, sizeof message, "%.128s: ", job->name ? job->name : "SVG");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + start, sizeof message - start, format, arguments);
    va_end(arguments);

    uint64_t key = hash_bytes(0, message, strlen(message));
    if (map_get(&job->noted, key) || !svg_check_memory(job, map_put(&job->noted, key, job))) return;
    if (job->noted.count > MOST_NOTES)
        snprintf(message + start, sizeof message - start, "further warnings are left out");
    for (char *c = message; *c; c++)
        if ((unsigned char)*c < ' ') *c = ' '; // a message quotes the document, and is one line
    lilt_scene_log(job->scene, message);
}

void svg_require(svg_job *job, bool succeeded) {
    if (succeeded) return;
    lilt_scene_take_error(job->scene, &job->error);
    job->failed = true;
}

lilt_node svg_create(svg_job *job, lilt_node_type type, lilt_node parent) {
    if (!svg_spend(job, SVG_COST_OF_NODE)) return 0;
    lilt_node node = lilt_node_create(job->scene, type, parent);
    svg_require(job, node);
    return node;
}

void svg_check_edit(svg_job *job, lilt_node node, bool succeeded) {
    if (succeeded) return;
    lilt_error error = {0};
    lilt_scene_take_error(job->scene, &error);
    if (error.code != LILT_ERROR_INVALID) {
        svg_fail(job, error.code, "%s", error.message);
        return;
    }
    svg_note(job, "an element is not drawn: %s: %s", error.place, error.message);
    svg_hide(job, node);
}

void svg_set_style(svg_job *job, lilt_node node, lilt_style settings) {
    if (!job->failed) svg_check_edit(job, node, lilt_node_set(job->scene, node, settings));
}

void svg_set_transform(svg_job *job, lilt_node node, matrix m) {
    if (m.a == 1 && m.b == 0 && m.c == 0 && m.d == 1 && m.e == 0 && m.f == 0) return;
    svg_set(job, node, lilt_set(LILT_TRANSFORM, lilt_numbers((double[]){m.a, m.b, m.c, m.d, m.e, m.f}, 6)));
}

void svg_set_clip(svg_job *job, lilt_node node, lilt_rect clip) {
    svg_set(job, node, lilt_clip(lilt_clips(&(lilt_clip_desc){.rect = clip}, 1)));
}

void svg_hide(svg_job *job, lilt_node node) {
    if (!job->failed) svg_require(job, lilt_node_set(job->scene, node, LILT_STYLE(lilt_display("none"))));
}

bool svg_check_path(svg_job *job) {
    if (!job->failed && !path_check(&job->path, &job->error)) job->failed = true;
    return !job->failed;
}

// The caller releases it. NULL once the job has failed.
static compound *pack_path(svg_job *job) {
    compound *packed = svg_check_path(job) ? compound_of_path(path_of(&job->path)) : NULL;
    svg_check_memory(job, packed);
    return packed;
}

void svg_set_path(svg_job *job, lilt_node node) {
    compound *packed = job->path.verbs.count ? pack_path(job) : NULL;
    if (!packed) return;
    arena_reset(&job->scratch);
    const lilt_path *path = path_api_borrow(packed, &job->scratch);
    if (svg_check_memory(job, path)) svg_set(job, node, lilt_set(LILT_D, lilt_path_value(path)));
    compound_release(packed);
}

lilt_path *svg_copy_path(svg_job *job) {
    compound *packed = pack_path(job);
    lilt_path *path = packed ? path_api_export(packed) : NULL;
    compound_release(packed);
    svg_check_memory(job, path);
    return path;
}

bool svg_transform_path(svg_job *job, matrix transform) {
    path_builder original = job->path;
    job->path = (path_builder){0};
    path_add(&job->path, path_of(&original), transform);
    path_finish(&original);
    return svg_check_path(job) && path_is_valid(path_of(&job->path));
}

// Curves are measured in pieces, to a tolerance that is a share of the path's extent. A point is found by going through
// the contours.
static size_t cost_of_measuring(path_view path, double length, size_t points) {
    // A curve as long as the path is wide has about 4,096 pieces, and a piece takes as long as two bytes of expansion.
    enum { COST_ACROSS = 2 * 4096, CONTOURS_PER_COST = 16 };
    size_t curves = 0, contours = 0;
    for (size_t i = 0; i < path.verb_count; i++) {
        contours += path.verbs[i] == VERB_MOVE;
        curves += verb_point_count(path.verbs[i]) > 1;
    }
    lilt_rect area = svg_area(path_bounds(path));
    double crossings = clamp_double(length / max_double(area.width, area.height), 0, 4 * (double)curves);
    return (size_t)(COST_ACROSS * sqrt((double)curves * crossings)) + contours * points / CONTOURS_PER_COST;
}

lilt_path *svg_measure_path(svg_job *job, size_t points, double *length) {
    lilt_path *path = svg_copy_path(job);
    if (path && svg_check_memory(job, lilt_path_length(path, length, NULL)) &&
        svg_spend(job, cost_of_measuring(path_of(&job->path), *length, points)))
        return path;
    lilt_path_destroy(path);
    return NULL;
}
