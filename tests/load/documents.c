#include "load/documents.h"

#include <stdlib.h>
#include <string.h>

lilt_document *try_document(const char *text, lilt_document_desc desc, lilt_error *error) {
    char *json = json_from_quotes(text);
    desc.bytes = json;
    desc.size = strlen(json);
    desc.scene.threads = 1;
    lilt_document *document = lilt_document_open(&desc, error);
    free(json);
    return document;
}

lilt_document *open_document(const char *text) {
    lilt_error error;
    lilt_document *document = try_document(text, (lilt_document_desc){0}, &error);
    if (!document) fail_msg("%s: %s\nin %s", error.place, error.message, text);
    return document;
}

double document_number_at(lilt_document *document, double time, const char *id, lilt_property property) {
    lilt_scene *scene = lilt_document_scene(document);
    assert_true(lilt_document_advance(document, time, NULL) && lilt_scene_dispatch(scene, NULL));
    lilt_value v;
    assert_true(lilt_node_get(scene, lilt_scene_find(scene, id), property, &v));
    assert_int_equal(v.kind, LILT_VALUE_NUMBER);
    return v.as.number;
}
