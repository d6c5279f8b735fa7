#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"

enum { TRANSITION_DURATION = 100 };

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    return setenv("FONTCONFIG_FILE", FONT_CONFIG, true);
}

static lilt_load_result refuse_file(void *user, const char *src, lilt_bytes *bytes, lilt_error *error) {
    (void)user, (void)src, (void)bytes;
    *error = (lilt_error){.code = LILT_ERROR_SYSTEM, .message = "there are no files here"};
    return LILT_LOAD_FAILED;
}

lilt_document_desc describe_document(const void *bytes, size_t size) {
    return (lilt_document_desc){
        .bytes = bytes,
        .size = size,
        .scene = {.width = SURFACE_SIDE, .height = SURFACE_SIDE, .presenter = LILT_PRESENTER_INLINE, .threads = 1},
        .loader = refuse_file,
    };
}

static bool draw(lilt_document *document, double time) {
    lilt_scene *scene = lilt_document_scene(document);
    lilt_frame frame;
    lilt_error error;
    if (!lilt_document_advance(document, time, &error) || !lilt_scene_render(scene, &frame, &error)) return false;
    lilt_scene_hit(scene, SURFACE_SIDE / 2.0, SURFACE_SIDE / 2.0);
    return true;
}

void play_document(const lilt_document_desc *desc) {
    static const double shares[] = {0, 0.37, 1};
    lilt_error error;
    lilt_document *document = lilt_document_open(desc, &error);
    if (!document) return;
    double duration = lilt_document_duration(document);
    size_t frames = duration > 0 ? COUNT_OF(shares) : 1;
    for (size_t i = 0; i < frames && draw(document, shares[i] * duration);) i++;
    lilt_document_destroy(document);
}

value_pair split_values(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size), *end = strchr(text, '\n');
    if (end) *end = '\0';
    return (value_pair){text, end && end[1] ? end + 1 : text};
}

static void set_values(lilt_scene *scene, lilt_node node, const lilt_property *properties, const char *text) {
    for (; *properties != LILT_ALL; properties++)
        lilt_node_set(scene, node, LILT_STYLE(lilt_set(*properties, lilt_string(text))));
    lilt_scene_take_error(scene, NULL);
}

void play_values(const char *scene_file, const lilt_property *properties, value_pair values) {
    char *json = strdup(scene_file);
    for (char *at = json; (at = strchr(at, '\''));) *at = '"';
    lilt_document_desc desc = describe_document(json, strlen(json));
    lilt_error error;
    lilt_document *document = lilt_document_open(&desc, &error);
    if (!document) {
        fprintf(stderr, "the target's own scene is wrong: %s: %s\n", error.place, error.message);
        abort();
    }
    lilt_scene *scene = lilt_document_scene(document);
    lilt_node subject = lilt_scene_find(scene, "subject");
    set_values(scene, subject, properties, values.from);
    if (draw(document, 0) && values.to != values.from) {
        lilt_node_transition(scene, subject, LILT_ALL, &(lilt_transition){.duration = TRANSITION_DURATION});
        set_values(scene, subject, properties, values.to);
        lilt_scene_commit(scene, NULL);
        draw(document, TRANSITION_DURATION / 2.0);
    }
    lilt_document_destroy(document);
    free(json);
}
