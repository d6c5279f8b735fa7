// Filling an svg node from its src. A document supplies the view properties that the node does not declare, and takes
// them with it when it goes.
#include "image/data_uri.h"
#include "model/content_parts.h"
#include "model/styles.h"

static const lilt_property view_properties[VIEW_PROPERTY_COUNT] = {LILT_VIEW_BOX, LILT_PRESERVE_ASPECT_RATIO};

void svg_node_finish(node *n) {
    for (int i = 0; i < VIEW_PROPERTY_COUNT; i++) {
        value_release(n->content->supplied[i]);
        n->content->supplied[i] = (value){.kind = VALUE_UNSET};
    }
}

// False without memory.
static bool take_back_view(lilt_scene *scene, node *n) {
    for (int i = 0; i < VIEW_PROPERTY_COUNT; i++) {
        const value *declared = node_declared(scene, n, view_properties[i]);
        if (declared && value_equal(*declared, n->content->supplied[i]) &&
            !lilt_node_set(scene, node_handle(scene, n), LILT_STYLE(lilt_set(view_properties[i], lilt_unset()))))
            return false;
    }
    svg_node_finish(n);
    return true;
}

void svg_node_clear(lilt_scene *scene, node *n) {
    take_back_view(scene, n);
    while (n->first && lilt_node_destroy(scene, node_handle(scene, n->first))) continue;
}

bool svg_node_fill(lilt_scene *scene, node *n, const char *src, double *width, double *height, lilt_error *error) {
    if (!take_back_view(scene, n)) return error_no_memory(error);
    bool own[VIEW_PROPERTY_COUNT];
    for (int i = 0; i < VIEW_PROPERTY_COUNT; i++) own[i] = node_declared(scene, n, view_properties[i]) != NULL;
    lilt_bytes bytes = {0};
    bool ok = src_read(scene, src, &bytes, error) &&
              scene->host.measure_svg(bytes.data, bytes.size, width, height, error) &&
              scene->host.expand_svg(scene, node_handle(scene, n), (const char *)bytes.data, bytes.size,
                                     is_data_uri(src) ? NULL : src, error);
    free(bytes.data);
    for (int i = 0; i < VIEW_PROPERTY_COUNT; i++) {
        const value *declared = node_declared(scene, n, view_properties[i]);
        if (declared && !own[i]) n->content->supplied[i] = value_retain(*declared);
    }
    if (!ok) svg_node_clear(scene, n);
    return ok;
}
