// The entry points. A document is built outside the tree and moved in whole, so a failure changes nothing.
#include "svg/svg.h"

#include <lilt/limits.h>
#include <lilt/query.h>

#include "svg/build.h"
#include "svg/sheet.h"

static bool finish(svg_document *document, lilt_error *error) {
    svg_job *job = document->job;
    if (job->failed && error) *error = job->error;
    svg_document_finish(document);
    svg_job_finish(job);
    return !job->failed;
}

bool lilt_svg_size(const void *bytes, size_t size, double *width, double *height, lilt_error *error) {
    if (!width || !height) return error_fail(error, LILT_ERROR_INVALID, "lilt_svg_size: `width` or `height` is NULL");
    svg_job job = {0};
    svg_document document = {.job = &job};
    if (svg_document_read(&document, bytes, size, true)) {
        lilt_point intrinsic = svg_document_frame(&document).size;
        *width = intrinsic.x;
        *height = intrinsic.y;
    }
    return finish(&document, error);
}

static void set_view(svg_job *job, const svg_frame *frame, bool keeps_declared) {
    lilt_rect view = frame->view_box;
    const double numbers[] = {view.x, view.y, view.width, view.height};
    const char *aspect = property_table[LILT_PRESERVE_ASPECT_RATIO].keywords[frame->aspect];
    lilt_setting settings[] = {lilt_set(LILT_VIEW_BOX, frame->has_size ? lilt_numbers(numbers, 4) : lilt_unset()),
                               lilt_preserve_aspect_ratio(aspect)};
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        if (keeps_declared && lilt_node_mentions(job->scene, job->host, settings[i].property))
            settings[i].value = (lilt_value){0};
    if (!job->failed)
        svg_require(job, lilt_node_set(job->scene, job->host, (lilt_style){settings, COUNT_OF(settings)}));
}

// In pixels, or 0 if it is left to layout.
static double declared_side(const svg_job *job, lilt_property side) {
    lilt_value declared;
    bool is_fixed = lilt_node_declared(job->scene, job->host, side, &declared) && declared.kind == LILT_VALUE_NUMBER;
    return is_fixed ? declared.as.number : 0;
}

// The node's size, as far as it is known before layout.
static lilt_point expected_size(const svg_job *job, lilt_point natural) {
    if (job->host == lilt_scene_root(job->scene)) return lilt_scene_size(job->scene);
    return svg_complete_size((lilt_point){declared_side(job, LILT_WIDTH), declared_side(job, LILT_HEIGHT)}, natural);
}

static void install(svg_document *document, bool keeps_declared) {
    svg_job *job = document->job;
    svg_frame frame = svg_document_frame(document);
    if (!frame.has_size)
        svg_note(job, "it has no width, height or viewBox, so it is not scaled and its size is taken as %d by %d",
                 (int)frame.size.x, (int)frame.size.y);
    svg_frame_resize(&frame, expected_size(job, frame.size));
    lilt_node content = svg_build_document(document, &frame, 0);
    if (!job->failed) svg_require(job, lilt_node_move(job->scene, content, job->host, 0));
    set_view(job, &frame, keeps_declared);
    if (job->failed) lilt_node_destroy(job->scene, content);
    for (lilt_node old; !job->failed && (old = lilt_node_first_child(job->scene, job->host)) != content;)
        svg_require(job, lilt_node_destroy(job->scene, old));
}

static bool load(svg_job job, const void *bytes, size_t size, bool keeps_declared, lilt_error *error) {
    if (!lilt_node_check(job.scene, job.host, error)) return false;
    lilt_node_type type = lilt_node_get_type(job.scene, job.host);
    if (type != LILT_SVG)
        return error_fail(error, LILT_ERROR_INVALID, "lilt_node_load_svg: the node is a %s; expected an svg",
                          lilt_node_type_name(type));
    svg_document document = {.job = &job};
    if (svg_document_read(&document, bytes, size, false)) {
        job.allowance = LILT_MAX_SVG_BASE_BYTES + LILT_MAX_SVG_GROWTH * document.size;
        if (svg_cascade(&document)) install(&document, keeps_declared);
    }
    return finish(&document, error);
}

bool lilt_node_load_svg(lilt_scene *scene, lilt_node node, const void *bytes, size_t size, const char *name,
                        lilt_error *error) {
    return load((svg_job){.scene = scene, .host = node, .name = name}, bytes, size, false, error);
}

bool svg_expand(lilt_scene *scene, lilt_node svg_node, const char *bytes, size_t size, const char *name,
                lilt_error *error) {
    return load((svg_job){.scene = scene, .host = svg_node, .name = name}, bytes, size, true, error);
}
