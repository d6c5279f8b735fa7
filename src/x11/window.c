// The requests that make a window and change it, as the ICCCM and the EWMH ask.
#include "x11/window.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "x11/cursor.h"
#include "x11/frames.h"

static const char *const atom_names[ATOM_COUNT] = {
    [ATOM_PROTOCOLS] = "WM_PROTOCOLS", [ATOM_DELETE_WINDOW] = "WM_DELETE_WINDOW",    [ATOM_ICCCM_STATE] = "WM_STATE",
    [ATOM_STATE] = "_NET_WM_STATE",    [ATOM_STATE_HIDDEN] = "_NET_WM_STATE_HIDDEN", [ATOM_NAME] = "_NET_WM_NAME",
    [ATOM_UTF8] = "UTF8_STRING",
};

// The words of WM_NORMAL_HINTS and WM_HINTS, and the flags in the first that say which of them count.
enum { LEAST_WIDTH = 5, LEAST_HEIGHT, MOST_WIDTH, MOST_HEIGHT, SIZE_HINT_WORDS = 18 };
enum { HAS_LEAST_SIZE = 1 << 4, HAS_MOST_SIZE = 1 << 5 };
enum { HINT_WORDS = 9, HAS_INPUT_HINT = 1 };

enum { LONGEST_TITLE_BYTES = 4096 };

static void set_property(const x11_window *w, xcb_atom_t property, xcb_atom_t type, uint8_t format, size_t count,
                         const void *items) {
    xcb_change_property(w->connection.xcb, XCB_PROP_MODE_REPLACE, w->base.id, property, type, format, count, items);
}

static void set_size(native_window *self, int32_t width, int32_t height) {
    x11_window *w = (x11_window *)self;
    uint32_t hints[SIZE_HINT_WORDS] = {w->has_fixed_size ? HAS_LEAST_SIZE | HAS_MOST_SIZE : 0, [LEAST_WIDTH] = width,
                                       [LEAST_HEIGHT] = height, [MOST_WIDTH] = width, [MOST_HEIGHT] = height};
    set_property(w, XCB_ATOM_WM_NORMAL_HINTS, XCB_ATOM_WM_SIZE_HINTS, 32, COUNT_OF(hints), hints);
    uint32_t size[] = {width, height};
    w->resize_request =
        xcb_configure_window(w->connection.xcb, self->id, XCB_CONFIG_WINDOW_WIDTH | XCB_CONFIG_WINDOW_HEIGHT, size)
            .sequence;
    self->state.width = width;
    self->state.height = height;
    if (!w->has_size) xcb_map_window(w->connection.xcb, self->id);
    w->has_size = true;
}

static void set_title(native_window *self, const char *title) {
    x11_window *w = (x11_window *)self;
    size_t length = strnlen(title, LONGEST_TITLE_BYTES);
    while (length > 0 && (title[length] & 0xc0) == 0x80) length--; // not in the middle of a character
    set_property(w, w->atoms[ATOM_NAME], w->atoms[ATOM_UTF8], 8, length, title);
    set_property(w, XCB_ATOM_WM_NAME, w->atoms[ATOM_UTF8], 8, length, title);
}

static void set_cursor(native_window *self, const char *css_name) {
    cursor_show(&((x11_window *)self)->connection, self->id, css_name);
}

static void set_background(native_window *self, uint32_t opaque_color) {
    xcb_change_window_attributes(((x11_window *)self)->connection.xcb, self->id, XCB_CW_BACK_PIXEL, &opaque_color);
}

// It listens only for as long as it waits, or it would hear of every frame that the render thread presents.
static bool wake_at_refresh(native_window *self) {
    x11_window *w = (x11_window *)self;
    if (w->connection.present_opcode && !w->awaits_tick) {
        xcb_present_select_input(w->connection.xcb, w->tick_listener, self->id, XCB_PRESENT_EVENT_MASK_COMPLETE_NOTIFY);
        connection_notify_at_refresh(&w->connection, self->id, SERIAL_OF_TICK);
        w->awaits_tick = true;
    }
    return w->awaits_tick;
}

static bool flush(native_window *self) {
    x11_window *w = (x11_window *)self;
    bool is_connected = xcb_flush(w->connection.xcb) > 0;
    if (!w->next_event) w->next_event = xcb_poll_for_queued_event(w->connection.xcb);
    return w->next_event || !is_connected;
}

static surface *create_surface(native_window *self, surface_loss_handler *on_loss, void *user, lilt_error *error) {
    return x11_surface_create(((x11_window *)self)->display, self->id, on_loss, user, error);
}

// The server destroys the window with the connection.
static void destroy(native_window *self) {
    x11_window *w = (x11_window *)self;
    keyboard_finish(&w->keyboard);
    connection_finish(&w->connection);
    free(w->next_event);
    free(w->display);
    free(w);
}

// With its gravity at the top left, the picture stays put through a resize, and the server fills the rest at once.
static bool make_window(x11_window *w, uint64_t parent, lilt_error *error) {
    const connection *c = &w->connection;
    xcb_visualid_t visual;
    if (!connection_find_visual(c, &visual, error)) return false;
    xcb_colormap_t colormap = xcb_generate_id(c->xcb);
    xcb_create_colormap(c->xcb, XCB_COLORMAP_ALLOC_NONE, colormap, c->screen->root, visual);
    xcb_create_window_value_list_t values = {
        .bit_gravity = XCB_GRAVITY_NORTH_WEST,
        .event_mask = XCB_EVENT_MASK_KEY_PRESS | XCB_EVENT_MASK_KEY_RELEASE | XCB_EVENT_MASK_BUTTON_PRESS |
                      XCB_EVENT_MASK_BUTTON_RELEASE | XCB_EVENT_MASK_POINTER_MOTION | XCB_EVENT_MASK_ENTER_WINDOW |
                      XCB_EVENT_MASK_LEAVE_WINDOW | XCB_EVENT_MASK_VISIBILITY_CHANGE | XCB_EVENT_MASK_STRUCTURE_NOTIFY |
                      XCB_EVENT_MASK_PROPERTY_CHANGE,
        .colormap = colormap};
    w->base.id = xcb_generate_id(c->xcb);
    xcb_void_cookie_t request = xcb_create_window_aux_checked(
        c->xcb, WINDOW_DEPTH, w->base.id, parent ? parent : c->screen->root, 0, 0, 1, 1, 0,
        XCB_WINDOW_CLASS_INPUT_OUTPUT, visual,
        XCB_CW_BORDER_PIXEL | XCB_CW_BIT_GRAVITY | XCB_CW_EVENT_MASK | XCB_CW_COLORMAP, &values);
    return (connection_confirm(c, request) && parent <= UINT32_MAX) ||
           error_fail(error, LILT_ERROR_SYSTEM, "cannot open a window: the display refused it%s",
                      parent ? "; its parent may not exist" : "");
}

static void introduce(const x11_window *w) {
    // The program's name is both the instance and the class, each with its terminator.
    const char *name = program_invocation_short_name;
    set_property(w, XCB_ATOM_WM_CLASS, XCB_ATOM_STRING, 8, strlen(name) + 1, name);
    xcb_change_property(w->connection.xcb, XCB_PROP_MODE_APPEND, w->base.id, XCB_ATOM_WM_CLASS, XCB_ATOM_STRING, 8,
                        strlen(name) + 1, name);
    set_property(w, XCB_ATOM_WM_HINTS, XCB_ATOM_WM_HINTS, 32, HINT_WORDS, (uint32_t[HINT_WORDS]){HAS_INPUT_HINT, true});
    set_property(w, w->atoms[ATOM_PROTOCOLS], XCB_ATOM_ATOM, 32, 1, &w->atoms[ATOM_DELETE_WINDOW]);
}

static bool start(x11_window *w, const lilt_window_desc *desc, lilt_error *error) {
    w->display = desc->display ? strdup(desc->display) : NULL;
    if (desc->display && !w->display) return error_no_memory(error);
    if (!connection_init(&w->connection, w->display, error) || !make_window(w, desc->parent, error)) return false;
    w->base.fd = xcb_get_file_descriptor(w->connection.xcb);
    w->tick_listener = xcb_generate_id(w->connection.xcb);
    connection_intern(&w->connection, atom_names, ATOM_COUNT, w->atoms);
    introduce(w);
    keyboard_init(&w->keyboard, &w->connection);
    settings_init(&w->settings, &w->connection);
    x11_window_update_state(w);
    return true;
}

native_window *x11_window_create(const lilt_window_desc *desc, lilt_error *error) {
    x11_window *w = malloc(sizeof *w);
    if (!w) {
        (void)error_no_memory(error);
        return NULL;
    }
    *w = (x11_window){.base = {.set_size = set_size,
                               .set_title = set_title,
                               .set_cursor = set_cursor,
                               .set_background = set_background,
                               .wake_at_refresh = wake_at_refresh,
                               .flush = flush,
                               .take_event = x11_window_take_event,
                               .create_surface = create_surface,
                               .count_frames = x11_surface_count_frames,
                               .destroy = destroy},
                      .has_fixed_size = desc->fixed_size};
    if (start(w, desc, error)) return &w->base;
    destroy(&w->base);
    return NULL;
}
