// The `image` element. A raster becomes an image node, which decodes it later; another SVG document becomes nodes.
#include <lilt/resource.h>

#include "base/ascii.h"
#include "svg/build.h"
#include "svg/sheet.h"

enum { SHARED_PICTURE_DISCOUNT = 16 };

// The src of an address, which starts at the document's own folder. NULL without memory.
static const char *resolve(svg_document *document, const char *address) {
    if (svg_is_data_uri(address)) return address;
    if (!strncmp(address, "file://", strlen("file://"))) address += strlen("file://");
    const char *name = document->job->name, *path = svg_decode_address(document, address, strcspn(address, "#"));
    const char *slash = name ? strrchr(name, '/') : NULL;
    if (!path || !slash || *path == '/' || path[strcspn(path, ":/")] == ':') return path;
    return svg_join(document, name, slash + 1 - name, path);
}

// A side that is not given follows the picture's shape.
static lilt_rect read_viewport(const svg_context *context, lilt_point natural) {
    double width = svg_geometry(context, CSS_WIDTH, -1), height = svg_geometry(context, CSS_HEIGHT, -1);
    if (width == 0 || height == 0) return (lilt_rect){0};
    lilt_point size = svg_complete_size((lilt_point){width, height}, natural);
    return (lilt_rect){svg_geometry(context, CSS_X, 0), svg_geometry(context, CSS_Y, 0), size.x, size.y};
}

static svg_built build_raster(const svg_context *context, lilt_node parent, const char *src, lilt_point natural) {
    svg_job *job = context->job;
    lilt_rect port = read_viewport(context, natural), whole = {0, 0, natural.x, natural.y};
    if (!svg_has_area(port)) return SVG_NOTHING;
    uint32_t aspect = svg_parse_aspect(svg_get(context->element, "preserveAspectRatio"));
    lilt_rect area = svg_scale_area(view_box_transform(whole, aspect, port), whole);

    bool slices = aspect >= ASPECT_SLICE;
    // The element's own node keeps its clip free for a clip-path.
    lilt_node node = svg_open_node(context, slices ? LILT_GROUP : LILT_IMAGE, parent);
    lilt_node image = slices ? svg_create(job, LILT_IMAGE, node) : node;
    if (slices) svg_set_clip(job, image, port);
    svg_set(job, image, lilt_x(area.x), lilt_y(area.y), lilt_width(area.width), lilt_height(area.height),
            lilt_object_fit("fill"));
    const svg_declaration *quality = context->values[CSS_IMAGE_RENDERING];
    if (svg_is(quality, "optimizeSpeed") || svg_is(quality, "pixelated") || svg_is(quality, "crisp-edges"))
        svg_set(job, image, lilt_sampling("nearest"));
    if (!job->failed) svg_check_edit(job, image, lilt_node_set_src(job->scene, image, src));
    return (svg_built){node, svg_edges(port)};
}

static svg_built build_vector(const svg_context *context, lilt_node parent, svg_document *document) {
    svg_job *job = context->job;
    svg_frame frame = svg_document_frame(document);
    lilt_rect port = read_viewport(context, frame.size);
    uint32_t aspect = svg_parse_aspect(svg_get(context->element, "preserveAspectRatio"));
    if (!svg_has_area(port)) return SVG_NOTHING;
    svg_frame_resize(&frame, (lilt_point){port.width, port.height});

    lilt_node node = svg_open_node(context, LILT_GROUP, parent), window = svg_create(job, LILT_GROUP, node);
    svg_set_clip(job, window, port);
    svg_set(job, window, lilt_isolation("isolate"));
    svg_set_transform(job, svg_build_document(document, &frame, window),
                      view_box_transform(frame.view_box, aspect, port));
    return (svg_built){node, svg_edges(port)};
}

static bool is_markup(lilt_bytes bytes) {
    // "<", space, the start of a byte order mark or of big-endian UTF-16, or gzip's first byte.
    return bytes.size && strchr("< \t\r\n\xef\xfe\xff\x1f", bytes.data[0]) && memcmp(bytes.data, "\xff\xd8", 2) != 0;
}

// A broken image costs only itself.
static void forgive(svg_job *job, const char *src, const lilt_error *error) {
    if (error->code == LILT_ERROR_MEMORY) svg_check_memory(job, false);
    svg_note(job, "the image \"%.*s\" is not drawn: %s", svg_is_data_uri(src) ? 24 : 128, src, error->message);
}

// As in a browser, a document that is an image reads no files, which rules out cycles.
static svg_built build_nested(const svg_context *context, lilt_node parent, const char *src, lilt_bytes bytes) {
    svg_job *job = context->job;
    svg_document document = {.job = job, .is_image = true};
    svg_built built = SVG_NOTHING;
    if (svg_document_read(&document, bytes.data, bytes.size, false)) {
        if (svg_spend(job, document.size * SVG_COST_OF_STEP) && svg_cascade(&document))
            built = build_vector(context, parent, &document);
    } else if (job->error.code == LILT_ERROR_INVALID) {
        job->failed = false;
        forgive(job, src, &job->error);
    }
    svg_document_finish(&document);
    return built;
}

static svg_built read_and_build(const svg_context *context, lilt_node parent, const char *src, lilt_bytes bytes) {
    if (is_markup(bytes)) return build_nested(context, parent, src, bytes);
    lilt_point natural;
    lilt_error error;
    if (!lilt_image_size(bytes.data, bytes.size, &natural.x, &natural.y, &error)) {
        forgive(context->job, src, &error);
        return SVG_NOTHING;
    }
    // The scene shares one picture among the nodes that show it, so a later copy costs only a look at its src.
    svg_element *element = (svg_element *)context->element;
    element->pixels = (point){natural.x, natural.y};
    element->size = element->attribute_count * SVG_COST_OF_STEP + element->size / SHARED_PICTURE_DISCOUNT;
    return build_raster(context, parent, src, natural);
}

svg_built svg_build_image(const svg_context *context, lilt_node parent) {
    svg_job *job = context->job;
    const char *address = svg_get(context->element, "href");
    address = address ? ascii_skip_space(address) : "";
    const char *src = *address ? resolve(context->document, address) : NULL;
    if (!src) return SVG_NOTHING;
    point pixels = context->element->pixels;
    if (pixels.x > 0) return build_raster(context, parent, src, (lilt_point){pixels.x, pixels.y});
    if (context->document->is_image && !svg_is_data_uri(src)) {
        svg_note(job, "an SVG that is itself an image may not refer to files");
        return SVG_NOTHING;
    }
    lilt_bytes bytes = {0};
    lilt_error error;
    if (!lilt_scene_read(job->scene, src, &bytes, &error)) {
        forgive(job, src, &error);
        return SVG_NOTHING;
    }
    bool affordable = svg_spend(job, SVG_COST_OF_NODE + bytes.size / SHARED_PICTURE_DISCOUNT);
    svg_built built = affordable ? read_and_build(context, parent, src, bytes) : SVG_NOTHING;
    free(bytes.data);
    return built;
}
