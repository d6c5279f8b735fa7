// Times layout through the public API, on a list of rows such as a mail client shows.
//
//     bench_layout [BOXES]     10000 by default; prints one JSON line of medians, in milliseconds
//
// Each figure is a whole commit, so besides layout it includes packing the results for the render thread.
#include "timing.h"

enum { WIDTH = 800, HEIGHT = 600, BOXES_IN_ROW = 10, ROWS_IN_SECTION = 25, SCENES = 9, EDITS = 21 };

typedef struct {
    lilt_scene *scene;
    lilt_node title; // of the middle row
} list;

static lilt_node add(lilt_scene *scene, lilt_node parent, lilt_style style) {
    lilt_node box = lilt_node_create(scene, LILT_BOX, parent);
    lilt_node_set(scene, box, style);
    return box;
}

// Returns the row's title.
static lilt_node add_row(lilt_scene *scene, lilt_node section, int index) {
    lilt_node row =
        add(scene, section,
            LILT_STYLE(lilt_flex_direction("row"), lilt_align_items("center"), lilt_padding(8), lilt_gap(12)));
    add(scene, row, LILT_STYLE(lilt_width(40), lilt_height(40)));
    lilt_node words = add(scene, row, LILT_STYLE(lilt_flex_grow(1), lilt_flex_shrink(1), lilt_gap(4)));
    lilt_node title = add(scene, words, LILT_STYLE(lilt_width(120 + index % 7 * 20), lilt_height(18)));
    add(scene, words, LILT_STYLE(lilt_height(14)));
    lilt_node tags = add(scene, words, LILT_STYLE(lilt_flex_direction("row"), lilt_flex_wrap("wrap"), lilt_gap(4)));
    for (int i = 0; i < 3; i++) add(scene, tags, LILT_STYLE(lilt_width(48), lilt_height(16)));
    add(scene, row, LILT_STYLE(lilt_width(64), lilt_height(28)));
    return title;
}

static void add_rows(list *l, int rows) {
    lilt_node section = 0;
    for (int i = 0; i < rows; i++) {
        if (i % ROWS_IN_SECTION == 0) section = add(l->scene, lilt_scene_root(l->scene), LILT_STYLE(lilt_padding(16)));
        lilt_node title = add_row(l->scene, section, i);
        if (i == rows / 2) l->title = title;
    }
}

static double time_edits(const list *l, lilt_property property, double from) {
    double times[EDITS];
    for (int i = 0; i < EDITS; i++) {
        lilt_node_set(l->scene, l->title, LILT_STYLE(lilt_set(property, lilt_number(from + i))));
        times[i] = time_commit(l->scene);
    }
    return median(times, EDITS);
}

static double time_resizes(const list *l) {
    double times[EDITS];
    for (int i = 0; i < EDITS; i++) {
        lilt_scene_resize(l->scene, WIDTH + 1 + i, HEIGHT, 1);
        times[i] = time_commit(l->scene);
    }
    return median(times, EDITS);
}

int main(int argc, char **argv) {
    long boxes = argc > 1 ? strtol(argv[1], NULL, 10) : 10000;
    if (boxes < BOXES_IN_ROW || boxes > LILT_MAX_NODES / 2) {
        fprintf(stderr, "usage: bench_layout [BOXES], from %d to %d\n", BOXES_IN_ROW, LILT_MAX_NODES / 2);
        return 2;
    }
    list l = {0};
    double build[SCENES], cold[SCENES];
    for (int i = 0; i < SCENES; i++) {
        lilt_error error;
        lilt_scene_destroy(l.scene);
        l.scene = lilt_scene_create(&(lilt_scene_desc){.width = WIDTH, .height = HEIGHT, .threads = 1}, &error);
        if (!l.scene) give_up(&error);
        double start = lilt_clock_now(NULL);
        add_rows(&l, (int)(boxes / BOXES_IN_ROW));
        build[i] = lilt_clock_now(NULL) - start;
        cold[i] = time_commit(l.scene);
    }
    double local = time_edits(&l, LILT_WIDTH, 300);  // stays within its row
    double moving = time_edits(&l, LILT_HEIGHT, 20); // moves all that is below it
    printf("{\"boxes\":%ld,\"build_ms\":%.3f,\"cold_ms\":%.3f,\"local_change_ms\":%.4f,\"moving_change_ms\":%.4f,"
           "\"resize_ms\":%.3f}\n",
           boxes, median(build, SCENES), median(cold, SCENES), local, moving, time_resizes(&l));
    lilt_scene_destroy(l.scene);
    return 0;
}
