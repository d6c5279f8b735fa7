#include "x11/settings.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/ascii.h"
#include "base/number.h"

enum { LOGICAL_DPI = 96, LEAST_DPI = 24, MOST_DPI = 960 };

// The resources are lines of "name: value".
static double density_in_resources(const char *text) {
    static const char name[] = "Xft.dpi";
    for (const char *at = text; (at = strstr(at, name)); at++) {
        const char *value = ascii_skip_space(at + strlen(name));
        if ((at != text && at[-1] != '\n') || *value != ':') continue;
        value = ascii_skip_space(value + 1);
        double dpi;
        if (number_scan(&value, &dpi) && dpi >= LEAST_DPI && dpi <= MOST_DPI) return dpi / LOGICAL_DPI;
    }
    return 1;
}

static void read_density(desktop_settings *s, const connection *c) {
    xcb_get_property_reply_t *reply = connection_read_property(c, c->screen->root, XCB_ATOM_RESOURCE_MANAGER, 8);
    char *text = reply ? strndup(xcb_get_property_value(reply), (size_t)xcb_get_property_value_length(reply)) : NULL;
    if (text || !reply) s->density = text ? density_in_resources(text) : 1;
    free(text);
    free(reply);
}

// The settings' layout is the XSETTINGS specification's.
enum { SETTING_INTEGER, SETTING_STRING, SETTING_COLOR };
enum { HEADER_BYTES = 12, SERIAL_BYTES = 4, COLOR_BYTES = 8 };

typedef struct {
    const uint8_t *bytes;
    size_t size, at; // `at` may pass the end, where every byte reads as 0
    bool is_big_endian;
} setting_reader;

static uint32_t take_number(setting_reader *r, size_t width) {
    uint32_t number = 0;
    for (size_t i = 0; i < width && r->at + i < r->size; i++)
        number |= (uint32_t)r->bytes[r->at + i] << 8 * (r->is_big_endian ? width - 1 - i : i);
    r->at += width;
    return number;
}

static size_t padded(size_t size) {
    return (size + 3) / 4 * 4;
}

static bool disables_animations(const uint8_t *bytes, size_t size) {
    static const char wanted[] = "Gtk/EnableAnimations";
    setting_reader r = {bytes, size, HEADER_BYTES, size > 0 && bytes[0] == XCB_IMAGE_ORDER_MSB_FIRST};
    while (r.at < size) {
        uint32_t type = take_number(&r, 1);
        r.at++;
        size_t length = take_number(&r, 2), name = r.at;
        r.at += padded(length) + SERIAL_BYTES;
        uint32_t number = take_number(&r, type == SETTING_COLOR ? 0 : 4);
        if (r.at > size || type > SETTING_COLOR) break;
        if (type == SETTING_INTEGER && length == strlen(wanted) && memcmp(bytes + name, wanted, length) == 0)
            return number == 0;
        r.at += type == SETTING_STRING ? padded(number) : type == SETTING_COLOR ? COLOR_BYTES : 0;
    }
    return false;
}

static void read_motion(desktop_settings *s, const connection *c) {
    xcb_get_property_reply_t *reply = s->owner ? connection_read_property(c, s->owner, s->property, 8) : NULL;
    s->prefers_reduced_motion =
        reply && disables_animations(xcb_get_property_value(reply), (size_t)xcb_get_property_value_length(reply));
    free(reply);
}

// If the window has just gone, the error is passed over and its property reads as missing.
static void watch(const connection *c, xcb_window_t window) {
    uint32_t events = XCB_EVENT_MASK_PROPERTY_CHANGE | XCB_EVENT_MASK_STRUCTURE_NOTIFY;
    xcb_change_window_attributes(c->xcb, window, XCB_CW_EVENT_MASK, &events);
}

static void find_owner(desktop_settings *s, const connection *c) {
    xcb_get_selection_owner_reply_t *reply =
        xcb_get_selection_owner_reply(c->xcb, xcb_get_selection_owner(c->xcb, s->selection), NULL);
    s->owner = reply ? reply->owner : XCB_NONE;
    free(reply);
    if (s->owner) watch(c, s->owner);
    read_motion(s, c);
}

void settings_init(desktop_settings *s, const connection *c) {
    char selection[32];
    snprintf(selection, sizeof selection, "_XSETTINGS_S%d", c->screen_number);
    const char *names[] = {selection, "_XSETTINGS_SETTINGS", "MANAGER"};
    xcb_atom_t atoms[COUNT_OF(names)];
    connection_intern(c, names, COUNT_OF(names), atoms);
    *s = (desktop_settings){.density = 1, .selection = atoms[0], .property = atoms[1], .announcement = atoms[2]};
    watch(c, c->screen->root);
    read_density(s, c);
    find_owner(s, c);
}

static bool take_property_change(desktop_settings *s, const connection *c, const xcb_property_notify_event_t *change) {
    bool is_resources = change->window == c->screen->root && change->atom == XCB_ATOM_RESOURCE_MANAGER;
    bool is_settings = change->window == s->owner && change->atom == s->property;
    if (is_resources) read_density(s, c);
    if (is_settings) read_motion(s, c);
    return is_resources || is_settings;
}

static bool changes_owner(const desktop_settings *s, const xcb_generic_event_t *event) {
    const xcb_client_message_event_t *message = (const xcb_client_message_event_t *)event;
    if (event_type(event) == XCB_CLIENT_MESSAGE)
        return message->type == s->announcement && message->data.data32[1] == s->selection;
    return event_type(event) == XCB_DESTROY_NOTIFY && ((const xcb_destroy_notify_event_t *)event)->window == s->owner;
}

bool settings_take_event(desktop_settings *s, const connection *c, const xcb_generic_event_t *event) {
    if (event_type(event) == XCB_PROPERTY_NOTIFY)
        return take_property_change(s, c, (const xcb_property_notify_event_t *)event);
    if (!changes_owner(s, event)) return false;
    find_owner(s, c);
    return true;
}
