#include "x11/cursor.h"

#include <string.h>
#include <xcb/xcb_cursor.h>

#include "base/array.h"

// Themes know CSS's names. The font, and older themes, know only these.
static const struct {
    const char *css_name, *font_name;
} font_cursors[] = {
    {"default", "left_ptr"},
    {"help", "question_arrow"},
    {"pointer", "hand2"},
    {"progress", "watch"},
    {"wait", "watch"},
    {"cell", "plus"},
    {"text", "xterm"},
    {"vertical-text", "xterm"},
    {"move", "fleur"},
    {"all-scroll", "fleur"},
    {"no-drop", "circle"},
    {"not-allowed", "circle"},
    {"grab", "hand1"},
    {"grabbing", "fleur"},
    {"e-resize", "right_side"},
    {"n-resize", "top_side"},
    {"s-resize", "bottom_side"},
    {"w-resize", "left_side"},
    {"ne-resize", "top_right_corner"},
    {"nw-resize", "top_left_corner"},
    {"se-resize", "bottom_right_corner"},
    {"sw-resize", "bottom_left_corner"},
    {"ew-resize", "sb_h_double_arrow"},
    {"col-resize", "sb_h_double_arrow"},
    {"ns-resize", "sb_v_double_arrow"},
    {"row-resize", "sb_v_double_arrow"},
    {"nesw-resize", "sizing"},
    {"nwse-resize", "sizing"},
};

static xcb_cursor_t load(const connection *c, const char *css_name) {
    xcb_cursor_context_t *theme;
    if (xcb_cursor_context_new(c->xcb, c->screen, &theme) < 0) return XCB_NONE;
    xcb_cursor_t cursor = xcb_cursor_load_cursor(theme, css_name);
    for (size_t i = 0; cursor == XCB_NONE && i < COUNT_OF(font_cursors); i++)
        if (strcmp(css_name, font_cursors[i].css_name) == 0)
            cursor = xcb_cursor_load_cursor(theme, font_cursors[i].font_name);
    xcb_cursor_context_free(theme);
    return cursor;
}

static xcb_cursor_t make_invisible(const connection *c) {
    xcb_pixmap_t mask = xcb_generate_id(c->xcb);
    xcb_gcontext_t eraser = xcb_generate_id(c->xcb);
    xcb_cursor_t cursor = xcb_generate_id(c->xcb);
    xcb_create_pixmap(c->xcb, 1, mask, c->screen->root, 1, 1);
    xcb_create_gc(c->xcb, eraser, mask, 0, NULL);
    xcb_poly_point(c->xcb, XCB_COORD_MODE_ORIGIN, mask, eraser, 1, &(xcb_point_t){0, 0});
    xcb_create_cursor(c->xcb, cursor, mask, mask, 0, 0, 0, 0, 0, 0, 0, 0);
    xcb_free_gc(c->xcb, eraser);
    xcb_free_pixmap(c->xcb, mask);
    return cursor;
}

void cursor_show(const connection *c, xcb_window_t window, const char *css_name) {
    xcb_cursor_t cursor = strcmp(css_name, "none") == 0 ? make_invisible(c) : load(c, css_name);
    xcb_change_window_attributes(c->xcb, window, XCB_CW_CURSOR, &cursor);
    if (cursor != XCB_NONE) xcb_free_cursor(c->xcb, cursor); // the window keeps it alive
}
