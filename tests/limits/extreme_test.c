// Values that are within every limit and yet far from any picture. Each once cost gigabytes or minutes, or was
// undefined behaviour, which the sanitizers' builds watch for.
#include "base/array.h"
#include "limits/nest.h"

static void check_all_drawn(const char *start, const char *const *parts, size_t count, const char *end) {
    for (size_t i = 0; i < count; i++) assert_drawn(draw_nest((nest){start, .middle = parts[i], .end = end}, 0));
}

static void svg_elements(void **state) {
    (void)state;
    static const char *const elements[] = {
        "<circle r='1e7' stroke='red' stroke-width='3e38' stroke-dasharray='4 1'/>",
        "<text rotate='1e300'>a</text><text/>",
    };
    check_all_drawn("<svg width='48' height='48'>", elements, COUNT_OF(elements), "</svg>");
}

static void scene_nodes(void **state) {
    (void)state;
    static const char *const nodes[] = {
        "{'type': 'group', 'style': {'filter': [{'colorBlend': {'color': 'red', 'mode': 'src-in'}}, {'dropShadow': "
        "{'dx': 1e30}}]},"
        " 'children': [{'type': 'circle', 'style': {'cx': -1e9, 'r': 28}}, " SQUARE "]}",
    };
    check_all_drawn(CANVAS_START, nodes, COUNT_OF(nodes), CANVAS_END);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(svg_elements),
        cmocka_unit_test(scene_nodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
