#include "svg/viewer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ALLOWED_LEVELS = 3 };

static void keep_message(void *user, const char *message) {
    viewer *v = user;
    size_t used = strlen(v->log);
    snprintf(v->log + used, sizeof v->log - used, "%s\n", message);
}

void viewer_open(viewer *v, const char *folder) {
    v->log[0] = '\0';
    v->stage = stage_open((lilt_scene_desc){.root_type = LILT_SVG,
                                            .presenter = LILT_PRESENTER_INLINE,
                                            .folder = folder,
                                            .log = keep_message,
                                            .log_user = v});
}

void viewer_load(viewer *v, const char *document) {
    lilt_error error;
    assert_no_error(lilt_node_load_svg(v->stage.scene, v->stage.root, document, strlen(document), NULL, &error),
                    &error);
    stage_commit(&v->stage);
}

void viewer_show(viewer *v, const char *document) {
    viewer_open(v, NULL);
    viewer_load(v, document);
}

void viewer_close(viewer *v) {
    stage_close(&v->stage);
}

lilt_node viewer_find(viewer *v, const char *id) {
    lilt_node node = lilt_scene_find(v->stage.scene, id);
    assert_true(node);
    return node;
}

int viewer_count_logged(const viewer *v, const char *words) {
    int count = 0;
    for (const char *at = v->log; (at = strstr(at, words)); at++) count++;
    return count;
}

static bool is_near(uint32_t a, uint32_t b) {
    for (int shift = 0; shift < 32; shift += 8)
        if (abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > ALLOWED_LEVELS) return false;
    return true;
}

static bool is_alike(const lilt_frame *actual, const lilt_frame *expected) {
    uint32_t drawn = 0;
    for (int y = 0; y < actual->height; y++)
        for (int x = 0; x < actual->width; x++) {
            uint32_t got = actual->pixels[y * actual->stride / sizeof got + x];
            uint32_t wanted = expected->pixels[y * expected->stride / sizeof wanted + x];
            drawn |= wanted;
            if (is_near(got, wanted)) continue;
            print_error("pixel %d, %d is %08x, expected %08x\n", x, y, got, wanted);
            return false;
        }
    if (!drawn) print_error("both pictures are empty\n");
    return drawn;
}

void check_draws_as(const char *document, const char *plain, const char *file, int line) {
    viewer actual, expected;
    viewer_show(&actual, document);
    viewer_show(&expected, plain);
    bool alike = is_alike(stage_render(&actual.stage), stage_render(&expected.stage)) && !expected.log[0];
    if (!alike) print_error("%s%s", actual.log, expected.log);
    viewer_close(&actual);
    viewer_close(&expected);
    if (!alike) _fail(file, line);
}
