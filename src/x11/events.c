// From X's events to a native window's.
#include <stdlib.h>

#include <lilt/limits.h>

#include "base/array.h"
#include "base/scalar.h"
#include "x11/window.h"

enum { STATE_ICONIC = 3 }; // in WM_STATE

// By X's number for the button. A notch of a wheel is a press and a release.
static const struct {
    uint32_t button;
    int dx, dy;
} buttons[] = {[1] = {.button = LILT_BUTTON_PRIMARY},
               [2] = {.button = LILT_BUTTON_MIDDLE},
               [3] = {.button = LILT_BUTTON_SECONDARY},
               [4] = {.dy = -1},
               [5] = {.dy = 1},
               [6] = {.dx = -1},
               [7] = {.dx = 1}};

static uint32_t modifiers_of(uint16_t state) {
    return (state & XCB_MOD_MASK_SHIFT ? LILT_MODIFIER_SHIFT : 0) |
           (state & XCB_MOD_MASK_CONTROL ? LILT_MODIFIER_CONTROL : 0) |
           (state & XCB_MOD_MASK_1 ? LILT_MODIFIER_ALT : 0) | (state & XCB_MOD_MASK_4 ? LILT_MODIFIER_META : 0);
}

// Keys, buttons, motion and crossings all start as a button's event does.
static void describe_input(const xcb_generic_event_t *raw, lilt_event_type type, native_event *event) {
    const xcb_button_press_event_t *input = (const xcb_button_press_event_t *)raw;
    event->type = NATIVE_INPUT;
    event->input =
        (lilt_input){.type = type, .x = input->event_x, .y = input->event_y, .modifiers = modifiers_of(input->state)};
}

static bool translate_button(const xcb_generic_event_t *raw, native_event *event) {
    uint8_t number = ((const xcb_button_press_event_t *)raw)->detail;
    bool is_press = event_type(raw) == XCB_BUTTON_PRESS;
    if (number >= COUNT_OF(buttons)) return false;
    if (buttons[number].button) {
        describe_input(raw, is_press ? LILT_EVENT_POINTER_DOWN : LILT_EVENT_POINTER_UP, event);
        event->input.button = buttons[number].button;
        return true;
    }
    describe_input(raw, LILT_EVENT_WHEEL, event);
    bool goes_sideways = event->input.modifiers & LILT_MODIFIER_SHIFT; // as in browsers
    event->input.dx = buttons[number].dx + (goes_sideways ? buttons[number].dy : 0);
    event->input.dy = goes_sideways ? 0 : buttons[number].dy;
    return is_press;
}

// Window managers that raise on a click take the pointer for a moment, which is no reason to end a hover.
static bool translate_leave(const x11_window *w, const xcb_generic_event_t *raw, native_event *event) {
    describe_input(raw, LILT_EVENT_POINTER_LEAVE, event);
    const xcb_leave_notify_event_t *leave = (const xcb_leave_notify_event_t *)raw;
    bool is_inside = leave->event_x >= 0 && leave->event_y >= 0 && leave->event_x < w->base.state.width &&
                     leave->event_y < w->base.state.height;
    return leave->mode != XCB_NOTIFY_MODE_GRAB || !is_inside;
}

static bool property_holds(const x11_window *w, xcb_atom_t property, uint32_t word, uint32_t most_words) {
    xcb_get_property_reply_t *reply = connection_read_property(&w->connection, w->base.id, property, 32);
    bool holds = false;
    for (uint32_t i = 0; reply && i < reply->value_len && i < most_words; i++)
        holds |= ((const uint32_t *)xcb_get_property_value(reply))[i] == word;
    free(reply);
    return holds;
}

// A compositing window manager may keep a minimised window mapped, for its thumbnail.
static bool take_property_change(x11_window *w, const xcb_property_notify_event_t *change) {
    const xcb_atom_t *atoms = w->atoms;
    if (change->atom != atoms[ATOM_STATE] && change->atom != atoms[ATOM_ICCCM_STATE]) return false;
    w->is_minimised = property_holds(w, atoms[ATOM_STATE], atoms[ATOM_STATE_HIDDEN], UINT32_MAX) ||
                      property_holds(w, atoms[ATOM_ICCCM_STATE], STATE_ICONIC, 1);
    return true;
}

static bool take_configuration(x11_window *w, const xcb_generic_event_t *raw) {
    const xcb_configure_notify_event_t *configuration = (const xcb_configure_notify_event_t *)raw;
    bool is_out_of_date = (int32_t)(raw->full_sequence - w->resize_request) < 0;
    if (configuration->window != w->base.id || is_out_of_date) return false;
    w->base.state.width = min_int(configuration->width, LILT_MAX_SURFACE_SIDE);
    w->base.state.height = min_int(configuration->height, LILT_MAX_SURFACE_SIDE);
    return true;
}

// The root and the owner of the settings send these too.
static bool take_state_change(x11_window *w, const xcb_generic_event_t *raw) {
    if (settings_take_event(&w->settings, &w->connection, raw)) return true;
    switch (event_type(raw)) {
    case XCB_CONFIGURE_NOTIFY: return take_configuration(w, raw);
    case XCB_PROPERTY_NOTIFY: return take_property_change(w, (const xcb_property_notify_event_t *)raw);
    case XCB_MAP_NOTIFY:
    case XCB_UNMAP_NOTIFY:
        if (((const xcb_map_notify_event_t *)raw)->window != w->base.id) return false;
        w->is_unmapped = event_type(raw) == XCB_UNMAP_NOTIFY;
        return true;
    case XCB_VISIBILITY_NOTIFY:
        w->is_covered = ((const xcb_visibility_notify_event_t *)raw)->state == XCB_VISIBILITY_FULLY_OBSCURED;
        return true;
    default: return false;
    }
}

void x11_window_update_state(x11_window *w) {
    w->base.state.is_visible = !w->is_unmapped && !w->is_covered && !w->is_minimised;
    w->base.state.density = w->settings.density;
    w->base.state.prefers_reduced_motion = w->settings.prefers_reduced_motion;
}

// Waking the thread is all that a tick is for.
static void take_tick(x11_window *w, const xcb_generic_event_t *raw) {
    if (!w->awaits_tick || !is_present_event(&w->connection, raw, XCB_PRESENT_COMPLETE_NOTIFY) ||
        ((const xcb_present_complete_notify_event_t *)raw)->serial != SERIAL_OF_TICK)
        return;
    xcb_present_select_input(w->connection.xcb, w->tick_listener, w->base.id, XCB_PRESENT_EVENT_MASK_NO_EVENT);
    w->awaits_tick = false;
}

static bool asks_to_close(const x11_window *w, const xcb_generic_event_t *raw) {
    const xcb_client_message_event_t *message = (const xcb_client_message_event_t *)raw;
    return event_type(raw) == XCB_CLIENT_MESSAGE && message->type == w->atoms[ATOM_PROTOCOLS] &&
           message->data.data32[0] == w->atoms[ATOM_DELETE_WINDOW];
}

static bool translate_other(x11_window *w, const xcb_generic_event_t *raw, native_event *event) {
    keyboard_take_event(&w->keyboard, raw);
    take_tick(w, raw);
    if (asks_to_close(w, raw)) {
        event->type = NATIVE_CLOSE;
    } else if (event_type(raw) == XCB_DESTROY_NOTIFY &&
               ((const xcb_destroy_notify_event_t *)raw)->window == w->base.id) {
        *event = (native_event){.type = NATIVE_LOST, .reason = "another program has destroyed the window"};
    } else if (take_state_change(w, raw)) {
        x11_window_update_state(w);
        event->type = NATIVE_STATE;
    } else {
        return false;
    }
    return true;
}

// Of several moves in a row only the last matters.
static bool is_followed_by_move(x11_window *w) {
    w->next_event = xcb_poll_for_queued_event(w->connection.xcb);
    return w->next_event && event_type(w->next_event) == XCB_MOTION_NOTIFY;
}

static bool translate(x11_window *w, const xcb_generic_event_t *raw, native_event *event) {
    switch (event_type(raw)) {
    case XCB_MOTION_NOTIFY:
    case XCB_ENTER_NOTIFY: describe_input(raw, LILT_EVENT_POINTER_MOVE, event); return !is_followed_by_move(w);
    case XCB_LEAVE_NOTIFY: return translate_leave(w, raw, event);
    case XCB_BUTTON_PRESS:
    case XCB_BUTTON_RELEASE: return translate_button(raw, event);
    case XCB_KEY_PRESS:
    case XCB_KEY_RELEASE:
        describe_input(raw, event_type(raw) == XCB_KEY_PRESS ? LILT_EVENT_KEY_DOWN : LILT_EVENT_KEY_UP, event);
        return keyboard_translate(&w->keyboard, &w->connection, (const xcb_key_press_event_t *)raw, event);
    default: return translate_other(w, raw, event);
    }
}

bool x11_window_take_event(native_window *self, native_event *event) {
    x11_window *w = (x11_window *)self;
    xcb_connection_t *xcb = w->connection.xcb;
    for (xcb_generic_event_t *raw; (raw = w->next_event ? w->next_event : xcb_poll_for_event(xcb));) {
        w->next_event = NULL;
        *event = (native_event){0};
        bool matters = translate(w, raw, event);
        free(raw);
        if (matters) return true;
    }
    *event = (native_event){.type = NATIVE_LOST, .reason = "the connection to the display was lost"};
    return xcb_connection_has_error(xcb) != 0;
}
