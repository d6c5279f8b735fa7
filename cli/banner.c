#include "banner.h"

#include "cli.h"

#define TEXT_COLOR 0xfff8fafc
#define ERROR_COLOR 0xffb91c1c
#define PLAIN_COLOR 0xff1e293b

static bool build(banner *b, lilt_window_state parent, lilt_error *error) {
    lilt_scene_desc desc = {.width = 1,
                            .height = 1,
                            .density = parent.density,
                            .presenter = LILT_PRESENTER_INLINE,
                            .backend = LILT_BACKEND_CPU,
                            .threads = 1};
    b->scene = lilt_scene_create(&desc, error);
    if (!b->scene) return false;
    b->panel = lilt_node_create(b->scene, LILT_BOX, lilt_scene_root(b->scene));
    b->text = lilt_node_create(b->scene, LILT_TEXT, b->panel);
    lilt_node_set(b->scene, b->panel, LILT_STYLE(lilt_position("absolute"), lilt_padding(8)));
    lilt_node_set(b->scene, b->text,
                  LILT_STYLE(lilt_color(TEXT_COLOR), lilt_font_family("monospace"), lilt_font_size(12)));
    return lilt_scene_observe(b->scene, b->on_key, b->user);
}

static bool fill(banner *b, lilt_window_state parent, const char *text, bool is_error, lilt_error *error) {
    lilt_value width = is_error ? lilt_number(parent.width) : lilt_string("auto");
    lilt_scene_set_background(b->scene, is_error ? ERROR_COLOR : PLAIN_COLOR);
    lilt_node_set(b->scene, b->panel, LILT_STYLE(lilt_set(LILT_WIDTH, width)));
    lilt_node_set(b->scene, b->text, LILT_STYLE(lilt_text_wrap(is_error ? "wrap" : "nowrap")));
    lilt_node_set_text(b->scene, b->text, text);
    lilt_rect box;
    return lilt_scene_commit(b->scene, error) && lilt_node_layout(b->scene, b->panel, &box) &&
           lilt_scene_resize(b->scene, box.width, box.height < parent.height ? box.height : parent.height,
                             parent.density);
}

bool banner_show(banner *b, const lilt_window *parent, const char *text, bool is_error) {
    lilt_window_state state = lilt_window_get_state(parent);
    lilt_window_desc desc = {.parent = state.id, .density = state.density};
    lilt_error error = {.message = "cannot lay it out"};
    bool ok = (b->scene || build(b, state, &error)) && fill(b, state, text, is_error, &error) &&
              (lilt_scene_window(b->scene) || lilt_window_open(b->scene, &desc, &error));
    if (!ok) banner_hide(b);
    return ok || complain_of("the window's banner", &error);
}

void banner_hide(banner *b) {
    lilt_scene_destroy(b->scene);
    b->scene = NULL;
}
