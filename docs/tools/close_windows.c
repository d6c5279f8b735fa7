// Stands in for a reader who looks at each window that opens on $DISPLAY and then closes it, so that a snippet with a
// window runs to its end.
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <xcb/xcb.h>

enum { LOOK_MS = 300 };

static xcb_atom_t atom_named(xcb_connection_t *connection, const char *name) {
    xcb_intern_atom_reply_t *reply =
        xcb_intern_atom_reply(connection, xcb_intern_atom(connection, 0, (uint16_t)strlen(name), name), NULL);
    xcb_atom_t atom = reply ? reply->atom : XCB_ATOM_NONE;
    free(reply);
    return atom;
}

static void ask_to_close(xcb_connection_t *connection, xcb_window_t window) {
    xcb_client_message_event_t message = {.response_type = XCB_CLIENT_MESSAGE,
                                          .format = 32,
                                          .window = window,
                                          .type = atom_named(connection, "WM_PROTOCOLS"),
                                          .data.data32 = {atom_named(connection, "WM_DELETE_WINDOW")}};
    xcb_send_event(connection, 0, window, XCB_EVENT_MASK_NO_EVENT, (const char *)&message);
    xcb_flush(connection);
}

int main(void) {
    xcb_connection_t *connection = xcb_connect(NULL, NULL);
    if (xcb_connection_has_error(connection)) return EXIT_FAILURE;
    xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(connection)).data->root;
    xcb_change_window_attributes(connection, root, XCB_CW_EVENT_MASK, &(uint32_t){XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY});
    xcb_flush(connection);
    for (xcb_generic_event_t *event; (event = xcb_wait_for_event(connection)); free(event)) {
        if (event->response_type != XCB_MAP_NOTIFY) continue;
        poll(NULL, 0, LOOK_MS);
        ask_to_close(connection, ((xcb_map_notify_event_t *)event)->window);
    }
    xcb_disconnect(connection);
    return EXIT_SUCCESS;
}
