#include "x11/connection.h"

#include <stdlib.h>
#include <string.h>
#include <xcb/xfixes.h>

enum { XFIXES_WITH_REGIONS = 2, LONGEST_PROPERTY_WORDS = 1 << 20 };

// By name, since to use a variable such as xcb_present_id would load its library with every run of the program.
uint8_t extension_opcode(xcb_connection_t *xcb, const char *name) {
    xcb_query_extension_reply_t *reply =
        xcb_query_extension_reply(xcb, xcb_query_extension(xcb, (uint16_t)strlen(name), name), NULL);
    uint8_t opcode = reply && reply->present ? reply->major_opcode : 0;
    free(reply);
    return opcode;
}

// An extension must be told the client's version before it is used.
static uint8_t find_present(xcb_connection_t *xcb) {
    uint8_t opcode = extension_opcode(xcb, "Present");
    if (!opcode || !extension_opcode(xcb, "XFIXES")) return 0;
    xcb_discard_reply(xcb, xcb_present_query_version(xcb, 1, 0).sequence);
    xcb_xfixes_query_version_reply_t *version =
        xcb_xfixes_query_version_reply(xcb, xcb_xfixes_query_version(xcb, XFIXES_WITH_REGIONS, 0), NULL);
    bool has_regions = version && version->major_version >= XFIXES_WITH_REGIONS;
    free(version);
    return has_regions ? opcode : 0;
}

bool connection_init(connection *c, const char *display, lilt_error *error) {
    *c = (connection){0};
    if (!display || !*display) display = getenv("DISPLAY");
    if (!display || !*display)
        return error_fail(error, LILT_ERROR_SYSTEM, "cannot open a window: there is no display (DISPLAY is not set)");
    c->xcb = xcb_connect(display, &c->screen_number);
    if (xcb_connection_has_error(c->xcb))
        return error_fail(error, LILT_ERROR_SYSTEM, "cannot open a window: cannot connect to the X display \"%s\"",
                          display);
    xcb_screen_iterator_t screens = xcb_setup_roots_iterator(xcb_get_setup(c->xcb));
    for (int i = 0; i < c->screen_number; i++) xcb_screen_next(&screens);
    c->screen = screens.data;
    c->present_opcode = find_present(c->xcb);
    return true;
}

void connection_finish(connection *c) {
    xcb_disconnect(c->xcb);
}

static bool takes_whole_words(const xcb_setup_t *setup) {
    for (xcb_format_iterator_t formats = xcb_setup_pixmap_formats_iterator(setup); formats.rem;
         xcb_format_next(&formats))
        if (formats.data->depth == WINDOW_DEPTH)
            return formats.data->bits_per_pixel == 32 && setup->image_byte_order == XCB_IMAGE_ORDER_LSB_FIRST;
    return false;
}

bool connection_find_visual(const connection *c, xcb_visualid_t *visual, lilt_error *error) {
    *visual = XCB_NONE;
    for (xcb_depth_iterator_t depths = xcb_screen_allowed_depths_iterator(c->screen); depths.rem;
         xcb_depth_next(&depths)) {
        for (xcb_visualtype_iterator_t visuals = xcb_depth_visuals_iterator(depths.data); visuals.rem;
             xcb_visualtype_next(&visuals)) {
            const xcb_visualtype_t *v = visuals.data;
            bool fits = depths.data->depth == WINDOW_DEPTH && v->_class == XCB_VISUAL_CLASS_TRUE_COLOR &&
                        v->red_mask == 0xff0000 && v->green_mask == 0xff00 && v->blue_mask == 0xff;
            if (fits && (*visual == XCB_NONE || v->visual_id == c->screen->root_visual)) *visual = v->visual_id;
        }
    }
    return (*visual != XCB_NONE && takes_whole_words(xcb_get_setup(c->xcb))) ||
           error_fail(error, LILT_ERROR_UNSUPPORTED, "cannot open a window: the display lacks 24-bit true colour");
}

void connection_intern(const connection *c, const char *const *names, size_t count, xcb_atom_t *atoms) {
    xcb_intern_atom_cookie_t requests[MOST_ATOMS_AT_ONCE];
    for (size_t i = 0; i < count; i++)
        requests[i] = xcb_intern_atom(c->xcb, false, (uint16_t)strlen(names[i]), names[i]);
    for (size_t i = 0; i < count; i++) {
        xcb_intern_atom_reply_t *reply = xcb_intern_atom_reply(c->xcb, requests[i], NULL);
        atoms[i] = reply ? reply->atom : XCB_NONE;
        free(reply);
    }
}

xcb_get_property_reply_t *connection_read_property(const connection *c, xcb_window_t window, xcb_atom_t property,
                                                   uint8_t format) {
    xcb_get_property_reply_t *reply = xcb_get_property_reply(
        c->xcb, xcb_get_property(c->xcb, false, window, property, XCB_ATOM_ANY, 0, LONGEST_PROPERTY_WORDS), NULL);
    if (reply && reply->format == format) return reply;
    free(reply);
    return NULL;
}

bool connection_confirm(const connection *c, xcb_void_cookie_t request) {
    xcb_generic_error_t *failure = xcb_request_check(c->xcb, request);
    bool succeeded = !failure && !xcb_connection_has_error(c->xcb);
    free(failure);
    return succeeded;
}
