#include "window/display.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "surface/native_window.h"

// Turns are counted rather than timed, so that a machine that stalls the test does not fail it.
enum { TURN_MS = 5, MOST_TURNS = 12000, SCREEN_SIDE = 1024 };

display display_start(const char *options) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    char command[256], number[16] = ":";
    snprintf(command, sizeof command,
             "exec Xvfb -displayfd %d -screen 0 %dx%dx24 -nolisten tcp -noreset %s 2>/dev/null", ends[1], SCREEN_SIDE,
             SCREEN_SIDE, options ? options : "");
    display d = {.server = fork()};
    if (d.server == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    assert_true(d.server > 0);
    close(ends[1]);
    FILE *announcement = fdopen(ends[0], "r");
    if (!fgets(number + 1, sizeof number - 1, announcement)) fail_msg("Xvfb did not start; is it installed?");
    fclose(announcement);
    number[strcspn(number, "\n")] = '\0';
    setenv("DISPLAY", number, true);
    d.xcb = xcb_connect(NULL, NULL);
    assert_false(xcb_connection_has_error(d.xcb));
    d.root = xcb_setup_roots_iterator(xcb_get_setup(d.xcb)).data->root;
    return d;
}

void display_stop(display *d) {
    if (!d->server) return;
    xcb_disconnect(d->xcb);
    // A signal that comes just before the server goes to sleep may not wake it, so it is sent until it has had effect.
    const int pause_ms = 10;
    do {
        kill(d->server, SIGTERM);
        kill(d->server, SIGCONT);
        poll(NULL, 0, pause_ms);
    } while (waitpid(d->server, NULL, WNOHANG) == 0);
    *d = (display){0};
}

int display_enter(void **state) {
    display *d = *state = malloc(sizeof *d);
    if (d) *d = display_start(NULL);
    return d ? 0 : -1;
}

int display_leave(void **state) {
    display_stop(*state);
    free(*state);
    return 0;
}

void display_sync(const display *d) {
    free(xcb_get_input_focus_reply(d->xcb, xcb_get_input_focus(d->xcb), NULL));
}

xcb_atom_t display_atom(const display *d, const char *name) {
    xcb_intern_atom_reply_t *reply =
        xcb_intern_atom_reply(d->xcb, xcb_intern_atom(d->xcb, false, strlen(name), name), NULL);
    assert_non_null(reply);
    xcb_atom_t atom = reply->atom;
    free(reply);
    return atom;
}

void display_send(const display *d, xcb_window_t window, uint32_t mask, const char *type, const uint32_t words[5]) {
    xcb_client_message_event_t message = {XCB_CLIENT_MESSAGE, 32, .window = window, .type = display_atom(d, type)};
    memcpy(message.data.data32, words, sizeof message.data);
    xcb_send_event(d->xcb, false, window, mask, (const char *)&message);
    display_sync(d);
}

void display_ask_to_close(const display *d, xcb_window_t window) {
    display_send(d, window, 0, "WM_PROTOCOLS", (uint32_t[5]){display_atom(d, "WM_DELETE_WINDOW")});
}

xcb_window_t display_cover(const display *d) {
    xcb_window_t cover = xcb_generate_id(d->xcb);
    xcb_create_window(d->xcb, XCB_COPY_FROM_PARENT, cover, d->root, 0, 0, SCREEN_SIDE, SCREEN_SIDE, 0,
                      XCB_WINDOW_CLASS_INPUT_OUTPUT, XCB_COPY_FROM_PARENT, XCB_CW_BACK_PIXEL, &(uint32_t){0x808080});
    xcb_map_window(d->xcb, cover);
    display_sync(d);
    return cover;
}

xcb_window_t display_find(const display *d, const char *title) {
    xcb_atom_t property = display_atom(d, "_NET_WM_NAME");
    xcb_query_tree_reply_t *tree = xcb_query_tree_reply(d->xcb, xcb_query_tree(d->xcb, d->root), NULL);
    assert_non_null(tree);
    xcb_window_t found = 0;
    for (int i = 0; !found && i < tree->children_len; i++) {
        xcb_window_t window = xcb_query_tree_children(tree)[i];
        xcb_get_property_reply_t *name = xcb_get_property_reply(
            d->xcb, xcb_get_property(d->xcb, false, window, property, XCB_ATOM_ANY, 0, 256), NULL);
        if (name && name->value_len == strlen(title) &&
            memcmp(xcb_get_property_value(name), title, name->value_len) == 0)
            found = window;
        free(name);
    }
    free(tree);
    return found;
}

lilt_frame display_shoot(const display *d, xcb_window_t window) {
    xcb_get_geometry_reply_t *size = xcb_get_geometry_reply(d->xcb, xcb_get_geometry(d->xcb, window), NULL);
    if (!size) return (lilt_frame){0};
    lilt_frame shot = {.width = size->width, .height = size->height, .stride = size->width * sizeof(uint32_t)};
    free(size);
    xcb_get_image_reply_t *image = xcb_get_image_reply(
        d->xcb, xcb_get_image(d->xcb, XCB_IMAGE_FORMAT_Z_PIXMAP, window, 0, 0, shot.width, shot.height, UINT32_MAX),
        NULL);
    if (!image) return (lilt_frame){0};
    uint32_t *pixels = memmove(image, xcb_get_image_data(image), shot.stride * shot.height);
    for (int i = 0; i < shot.width * shot.height; i++) pixels[i] |= 0xff000000;
    shot.pixels = pixels;
    return shot;
}

uint32_t display_pixel(const display *d, xcb_window_t window, int x, int y) {
    lilt_frame shot = display_shoot(d, window);
    uint32_t pixel = x < shot.width && y < shot.height ? shot.pixels[y * shot.width + x] : 0;
    free((void *)shot.pixels);
    return pixel;
}

bool display_shows(const display *d, xcb_window_t window, const lilt_frame *frame) {
    lilt_frame shot = display_shoot(d, window);
    bool same = shot.width == frame->width && shot.height == frame->height;
    for (int y = 0; same && y < shot.height; y++)
        for (int x = 0; x < shot.width; x++)
            same &= shot.pixels[y * shot.width + x] ==
                    color_over_white(frame->pixels[y * (frame->stride / sizeof(uint32_t)) + x]);
    free((void *)shot.pixels);
    return same;
}

// It dispatches only when the scene has asked for it, so a wake that goes missing fails the test.
void await_turn(lilt_scene *scene, int turn, const char *condition, const char *file, int line) {
    if (turn == MOST_TURNS) {
        print_error("waited in vain for %s\n", condition);
        _fail(file, line);
    }
    bool is_due = scene && lilt_scene_deadline(scene) <= lilt_scene_now(scene);
    struct pollfd wake = {.fd = lilt_scene_fd(scene), .events = POLLIN};
    lilt_error error;
    if (poll(&wake, 1, is_due ? 0 : TURN_MS) > 0 || is_due)
        check_no_error(lilt_scene_dispatch(scene, &error), &error, file, line);
}

lilt_scene *live_scene(lilt_scene_desc desc) {
    if (desc.width == 0) desc.width = desc.height = 100;
    if (desc.backend == LILT_BACKEND_DEFAULT) desc.backend = LILT_BACKEND_CPU;
    lilt_error error;
    lilt_scene *scene = lilt_scene_create(&desc, &error);
    assert_no_error(scene != NULL, &error);
    return scene;
}

lilt_window *show(lilt_scene *scene, lilt_window_desc desc) {
    lilt_error error;
    lilt_window *window = lilt_window_open(scene, &desc, &error);
    assert_no_error(window != NULL, &error);
    await(scene, frames_of(window) > 0);
    return window;
}
