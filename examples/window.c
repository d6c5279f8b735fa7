// A card that fades in, turns its badge for ever, and lifts under the pointer. None of that wakes this thread.
#include <lilt/lilt.h>
#include <stdio.h>

static void add_badge(lilt_scene *scene, lilt_node card) {
    lilt_node badge = lilt_node_create(scene, LILT_BOX, card);
    lilt_node_set(scene, badge,
                  LILT_STYLE(lilt_width(44), lilt_height(44), lilt_border_radius(12), lilt_border_width(6),
                             lilt_border_color(0xff38bdf8)));
    lilt_timeline turn = {.to = lilt_number(180), .duration = 1400, .easing.type = LILT_EASING_EASE_IN_OUT};
    lilt_node_animate(scene, badge, LILT_ROTATE, &turn);
}

static void add_card(lilt_scene *scene, lilt_node parent) {
    lilt_shadow_desc near = {.dy = 6, .blur = 16, .color = 0x66000000},
                     glow = {.dy = 18, .blur = 48, .color = 0x6638bdf8};
    lilt_node card = lilt_node_create(scene, LILT_BOX, parent);
    lilt_node_set(scene, card,
                  LILT_STYLE(lilt_flex_direction("row"), lilt_align_items("center"), lilt_gap(28), lilt_padding(36),
                             lilt_border_radius(24), lilt_background_color(0xff1e293b), lilt_cursor("pointer"),
                             lilt_box_shadow(lilt_shadows(&near, 1))));
    lilt_node_set_state(scene, card, LILT_HOVER,
                        LILT_STYLE(lilt_translate_y(-8), lilt_box_shadow(lilt_shadows(&glow, 1))));
    lilt_node_set_state(scene, card, LILT_ACTIVE, LILT_STYLE(lilt_scale_x(0.96), lilt_scale_y(0.96)));
    lilt_easing spring = {.type = LILT_EASING_SPRING, .stiffness = 400, .damping = 24};
    lilt_node_transition(scene, card, LILT_ALL, &(lilt_transition){.easing = spring});
    lilt_node_animate(scene, card, LILT_OPACITY,
                      &(lilt_timeline){.from = lilt_number(0), .duration = 400, .repeat = 1});

    add_badge(scene, card);
    lilt_node label = lilt_node_create(scene, LILT_TEXT, card);
    lilt_node_set(scene, label, LILT_STYLE(lilt_color(0xfff8fafc), lilt_font_size(30), lilt_font_weight(700)));
    lilt_node_set_text(scene, label, "Hello, Lilt");
}

int main(void) {
    lilt_error error;
    lilt_scene *scene =
        lilt_scene_create(&(lilt_scene_desc){.width = 640, .height = 400, .background = 0xff0f172a}, &error);
    bool ok = scene != NULL;
    if (ok) {
        lilt_node root = lilt_scene_root(scene);
        lilt_node_set(scene, root, LILT_STYLE(lilt_justify_content("center"), lilt_align_items("center")));
        add_card(scene, root);
        ok = lilt_window_run(scene, &(lilt_window_desc){.title = "Hello"}, &error); // reports a failed edit too
    }
    if (!ok) fprintf(stderr, "%s: %s\n", *error.place ? error.place : "window", error.message);
    lilt_scene_destroy(scene);
    return !ok;
}
