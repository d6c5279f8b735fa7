// One frame is in flight at a time, and the next is drawn when the server says that it is done with it. So frames come
// at the display's rate, a slow link lowers the rate and adds no lag, and one buffer is all that there is to hold.
//
// With Present, damage goes into a pixmap, which the server copies to the window at the next refresh. Without it,
// damage goes straight to the window, a timer sets the rate, and the answer to any request says that it has arrived.
#include "x11/frames.h"

#include <xcb/xcbext.h>
#include <xcb/xfixes.h>

#include "base/array.h"
#include "base/clock.h"
#include "surface/pacer.h"
#include "x11/upload.h"

enum { RATE_WITHOUT_PRESENT = 60 };

typedef struct {
    surface base;
    native_target target;
    connection connection;
    uploader uploader;
    surface_loss_handler *on_loss;
    void *user;

    int32_t width, height; // of the last frame
    bool was_mapped;       // until it has been, frames would go unseen

    bool awaits_completion, awaits_release; // of the frame in flight, and of its pixmap
    bool has_news;                          // that frame differs from the one before
    unsigned int first_request;             // of that frame
    xcb_pixmap_t pixmap;
    xcb_xfixes_region_t region;
    ARRAY(xcb_rectangle_t) region_parts;
    pacer pacer;
    unsigned int echo; // without Present, the request whose answer completes the frame

    lilt_window_stats stats;
} x11_surface;

static void complete(x11_surface *s) {
    s->awaits_completion = false;
    if (!s->has_news) return;
    s->stats.frames++;
    s->stats.last_shown = clock_system_now();
}

static void lose(x11_surface *s) {
    s->base.fd = -1;
    s->on_loss(s->user);
}

static void take_event(x11_surface *s, const xcb_generic_event_t *event) {
    if (event_type(event) == 0) {
        // A frame fails if the window has gone or the server is out of memory. Any other request is a GL driver's.
        if (s->awaits_completion && (int32_t)(event->full_sequence - s->first_request) > 0) lose(s);
    } else if (event_type(event) == XCB_EXPOSE) {
        s->was_mapped = s->target.is_exposed = true;
    } else if (is_present_event(&s->connection, event, XCB_PRESENT_COMPLETE_NOTIFY)) {
        if (s->awaits_completion && ((const xcb_present_complete_notify_event_t *)event)->serial == SERIAL_OF_FRAME)
            complete(s);
    } else if (is_present_event(&s->connection, event, XCB_PRESENT_IDLE_NOTIFY)) {
        if (((const xcb_present_idle_notify_event_t *)event)->pixmap == s->pixmap) s->awaits_release = false;
    }
}

static void listen_to_server(x11_surface *s) {
    xcb_connection_t *xcb = s->connection.xcb;
    for (xcb_generic_event_t *event; (event = xcb_poll_for_event(xcb)); free(event)) take_event(s, event);
    void *answer = NULL;
    if (s->awaits_completion && !s->connection.present_opcode && xcb_poll_for_reply(xcb, s->echo, &answer, NULL))
        complete(s);
    free(answer);
    for (xcb_generic_event_t *event; (event = xcb_poll_for_queued_event(xcb)); free(event)) take_event(s, event);
    if (xcb_connection_has_error(xcb)) lose(s);
}

static double next_frame(surface *self, double now, double change) {
    x11_surface *s = (x11_surface *)self;
    if (self->fd >= 0) listen_to_server(s);
    if (self->fd < 0 || !s->was_mapped || s->awaits_completion || s->awaits_release) return INFINITY;
    return pacer_next(&s->pacer, s->target.is_exposed ? now : change);
}

// What the window has beyond a frame that has shrunk goes back to its background.
static void resize(x11_surface *s, int32_t width, int32_t height) {
    xcb_connection_t *xcb = s->connection.xcb;
    xcb_clear_area(xcb, false, s->target.window, (int16_t)width, 0, 0, 0); // a size of 0 reaches to the edge
    xcb_clear_area(xcb, false, s->target.window, 0, (int16_t)height, 0, 0);
    if (s->pixmap) xcb_free_pixmap(xcb, s->pixmap);
    s->pixmap = XCB_NONE;
    s->width = width;
    s->height = height;
}

static bool send_to_pixmap(x11_surface *s, const lilt_frame *frame, const lilt_pixel_rect *rects, size_t count,
                           lilt_error *error) {
    xcb_connection_t *xcb = s->connection.xcb;
    if (!array_reserve(&s->region_parts, count)) return error_no_memory(error);
    if (!s->pixmap) {
        s->pixmap = xcb_generate_id(xcb);
        xcb_create_pixmap(xcb, WINDOW_DEPTH, s->pixmap, s->target.window, s->width, s->height);
    }
    if (!uploader_send(&s->uploader, frame, rects, count, s->pixmap, error)) return false;
    for (size_t i = 0; i < count; i++)
        s->region_parts.items[i] = (xcb_rectangle_t){rects[i].x, rects[i].y, rects[i].width, rects[i].height};
    xcb_xfixes_set_region(xcb, s->region, count, s->region_parts.items);
    // Copying, rather than flipping, is what releases the pixmap as soon as it has been shown.
    xcb_present_pixmap(xcb, s->target.window, s->pixmap, SERIAL_OF_FRAME, XCB_NONE, s->region, 0, 0, XCB_NONE, XCB_NONE,
                       XCB_NONE, XCB_PRESENT_OPTION_COPY, 0, 0, 0, 0, NULL);
    s->awaits_release = true;
    return true;
}

// A frame with no pixels has been shown by its back end, and is only counted.
static bool send_damage(x11_surface *s, const lilt_frame *frame, lilt_error *error) {
    lilt_pixel_rect whole = {0, 0, frame->width, frame->height};
    const lilt_pixel_rect *rects = s->target.is_exposed ? &whole : frame->damage;
    size_t count = s->target.is_exposed ? 1 : frame->damage_count;
    for (size_t i = 0; i < count; i++) s->stats.pixels_sent += (uint64_t)rects[i].width * rects[i].height;
    if (!frame->pixels) return true;
    return s->connection.present_opcode ? send_to_pixmap(s, frame, rects, count, error)
                                        : uploader_send(&s->uploader, frame, rects, count, s->target.window, error);
}

// A frame with nothing to send still takes its turn, or motion that is out of sight would be drawn without pause.
static bool present(surface *self, const lilt_frame *frame, lilt_error *error) {
    x11_surface *s = (x11_surface *)self;
    s->first_request = xcb_no_operation(s->connection.xcb).sequence;
    if (frame->width != s->width || frame->height != s->height) {
        resize(s, frame->width, frame->height);
        s->target.is_exposed = true;
    }
    s->has_news = s->target.is_exposed || frame->damage_count > 0;
    if (s->has_news && !send_damage(s, frame, error)) {
        s->target.is_exposed = true; // the next try makes up for this frame
        return false;
    }
    if (!s->connection.present_opcode) {
        s->echo = xcb_get_input_focus(s->connection.xcb).sequence;
        pacer_use_slot(&s->pacer, frame->time);
    } else if (!s->has_news || !frame->pixels) {
        connection_notify_at_refresh(&s->connection, s->target.window, SERIAL_OF_FRAME);
    }
    s->awaits_completion = true;
    s->target.is_exposed = false;
    xcb_flush(s->connection.xcb);
    return true;
}

// The server frees what the connection made.
static void destroy(surface *self) {
    x11_surface *s = (x11_surface *)self;
    uploader_finish(&s->uploader);
    connection_finish(&s->connection);
    array_finish(&s->region_parts);
    free(s);
}

static bool attach(x11_surface *s, xcb_window_t window, lilt_error *error) {
    xcb_connection_t *xcb = s->connection.xcb;
    uploader_init(&s->uploader, &s->connection, window);
    xcb_change_window_attributes(xcb, window, XCB_CW_EVENT_MASK, &(uint32_t){XCB_EVENT_MASK_EXPOSURE});
    if (s->connection.present_opcode) {
        s->region = xcb_generate_id(xcb);
        xcb_xfixes_create_region(xcb, s->region, 0, NULL);
        xcb_present_select_input(xcb, xcb_generate_id(xcb), window,
                                 XCB_PRESENT_EVENT_MASK_COMPLETE_NOTIFY | XCB_PRESENT_EVENT_MASK_IDLE_NOTIFY);
    }
    xcb_get_window_attributes_reply_t *attributes =
        xcb_get_window_attributes_reply(xcb, xcb_get_window_attributes(xcb, window), NULL);
    if (!attributes) return error_fail(error, LILT_ERROR_SYSTEM, "the display has lost the window");
    s->target = (native_target){xcb, s->connection.screen_number, window, attributes->visual, .is_exposed = false};
    s->was_mapped = attributes->map_state == XCB_MAP_STATE_VIEWABLE;
    free(attributes);
    s->base.fd = xcb_get_file_descriptor(xcb);
    return true;
}

surface *x11_surface_create(const char *display, uint32_t window, surface_loss_handler *on_loss, void *user,
                            lilt_error *error) {
    x11_surface *s = malloc(sizeof *s);
    if (!s) {
        (void)error_no_memory(error);
        return NULL;
    }
    *s = (x11_surface){.base = {.is_live = true,
                                .native = &s->target,
                                .next_frame = next_frame,
                                .present = present,
                                .destroy = destroy},
                       .on_loss = on_loss,
                       .user = user,
                       .pacer = pacer_of_period(1000.0 / RATE_WITHOUT_PRESENT)};
    if (connection_init(&s->connection, display, error) && attach(s, window, error)) return &s->base;
    destroy(&s->base);
    return NULL;
}

void x11_surface_count_frames(const surface *self, lilt_window_stats *stats) {
    const x11_surface *s = (const x11_surface *)self;
    *stats = s->stats;
    stats->uses_shared_memory = s->uploader.shares_memory;
    stats->uses_present = s->connection.present_opcode != 0;
}
