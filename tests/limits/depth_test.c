// Whatever recurses, at its limit and just past it, with every thread held to the stack that docs/limits.md asks for.
#include <pthread.h>

#include "base/array.h"
#include "limits/nest.h"

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || !defined(NDEBUG)
enum { STACK_BYTES = 16 << 20 }; // the figure is for a release build
#else
enum { STACK_BYTES = 2 << 20 };
#endif

typedef struct {
    nest document;
    int count;
    lilt_error result;
} attempt;

static void *run_attempt(void *argument) {
    attempt *a = argument;
    a->result = draw_nest(a->document, a->count);
    return NULL;
}

static lilt_error draw_on_small_stack(nest document, int count) {
    attempt a = {.document = document, .count = count};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, run_attempt, &a), 0);
    pthread_join(thread, NULL);
    return a.result;
}

static void check_deepest(nest document, int count, const char *words) {
    assert_drawn(draw_on_small_stack(document, count));
    assert_past_limit(draw_on_small_stack(document, count + 1), words);
}

#define GROUP(style) "{'type': 'group', 'style': {" style "}, 'children': [" SQUARE ","
#define MASK "{'type': 'mask', 'children': [" SQUARE "]},"

static void scene_files(void **state) {
    (void)state;
    static const char *const levels[] = {
        GROUP(""),
        GROUP("'opacity': 0.99, 'mixBlendMode': 'multiply'"),
        GROUP("'clip': {'path': 'M0 0H99L9 300Z'}"),
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        check_deepest((nest){CANVAS_START, levels[i], SQUARE, "]}", CANVAS_END}, LILT_MAX_DEPTH - 2, "512");
    check_deepest((nest){"{'width': 32, 'height': 32, 'root': {'type': 'box', 'children': [",
                         "{'type': 'box', 'style': {'flexWrap': 'wrap', 'overflow': 'hidden'}, 'children': [",
                         "{'type': 'text', 'text': 'a b'}", "]}", "]}}"},
                  LILT_MAX_DEPTH - 2, "512");
    check_deepest((nest){CANVAS_START,
                         "{'type': 'rect', 'style': {'width': 9, 'height': 9}, 'children': ["
                         "{'type': 'pattern', 'style': {'width': 9, 'height': 9}, 'children': [",
                         SQUARE, "]}]}", CANVAS_END},
                  LILT_MAX_DEPTH / 2 - 1, "512");
}

static void boolean_operations(void **state) {
    (void)state;
    nest operations = {CANVAS_START "{'type': 'path', 'style': {'d': ", "{'op': 'union', 'paths': ['M0 0H9V9Z', ",
                       "'M5 5H9V9Z'", "]}", "}}" CANVAS_END};
    check_deepest(operations, LILT_MAX_PATH_OP_DEPTH, "LILT_MAX_PATH_OP_DEPTH");
    assert_past_limit(draw_on_small_stack(operations, 490), "LILT_MAX_PATH_OP_DEPTH");
    assert_past_limit(draw_on_small_stack(operations, 100000), "1000");
}

static void offscreens(void **state) {
    (void)state;
    check_deepest((nest){CANVAS_START, GROUP("") MASK MASK, SQUARE, "]}", CANVAS_END}, LILT_MAX_OFFSCREEN_DEPTH / 2,
                  "LILT_MAX_OFFSCREEN_DEPTH");
    nest blurs = {CANVAS_START, GROUP("'filter': {'blur': 1}"), SQUARE, "]}", CANVAS_END};
    assert_drawn(draw_on_small_stack(blurs, 16));
    assert_past_limit(draw_on_small_stack(blurs, LILT_MAX_DEPTH - 2), "LILT_MAX_OFFSCREEN_PIXELS");
}

#define SVG_START "<svg width='32' height='200'>"
#define RECT "<rect width='32' height='200'"

// The scene's root, the document's group, its root element and the innermost shape take a level each.
static void svg_documents(void **state) {
    (void)state;
    const int levels = LILT_MAX_DEPTH - 4;
    check_deepest((nest){SVG_START, "<g>", RECT "/>", "</g>", "</svg>"}, levels, "512");
    check_deepest((nest){SVG_START, "<svg>", RECT "/>", "</svg>", "</svg>"}, levels / 2, "512");
    check_deepest((nest){SVG_START "<use href='#u0'/><defs>", "<use id='u%d' href='#u%d'/>", .end = "</defs></svg>"},
                  levels + 1, "512");
    check_deepest((nest){SVG_START "<path d='M0 0H9' marker-end='url(#m0)'/>",
                         "<marker id='m%d'><path d='M0 0H9' marker-end='url(#m%d)'/></marker>", .end = "</svg>"},
                  levels / 2, "512");
}

int main(void) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) || pthread_attr_setstacksize(&attributes, STACK_BYTES) ||
        pthread_setattr_default_np(&attributes))
        return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scene_files),
        cmocka_unit_test(boolean_operations),
        cmocka_unit_test(offscreens),
        cmocka_unit_test(svg_documents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
