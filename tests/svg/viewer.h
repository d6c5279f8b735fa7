// A scene of 100 by 100 whose root is an `svg` node, and which keeps what is logged.
#pragma once

#include "support/stage.h"

#define CLEAR 0x00000000u
#define BLACK 0xff000000u
#define RED 0xffff0000u
#define LIME 0xff00ff00u
#define BLUE 0xff0000ffu

#define SVG_START \
    "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 100 100'>"
#define SVG(content) SVG_START content "</svg>"

typedef struct {
    stage stage;
    char log[4096]; // a line for each message
} viewer;

// `folder` may be NULL.
void viewer_open(viewer *v, const char *folder);
void viewer_load(viewer *v, const char *document);
// Opens and loads.
void viewer_show(viewer *v, const char *document);
void viewer_close(viewer *v);
lilt_node viewer_find(viewer *v, const char *id);
// How many times the log has these words.
int viewer_count_logged(const viewer *v, const char *words);

// Asserts that two documents give the same picture, within a few levels, that it is not empty, and that the second logs
// nothing.
#define assert_draws_as(document, plain) check_draws_as(document, plain, __FILE__, __LINE__)
void check_draws_as(const char *document, const char *plain, const char *file, int line);
// The same for what goes inside their root elements.
#define assert_same(content, plain) assert_draws_as(SVG(content), SVG(plain))
