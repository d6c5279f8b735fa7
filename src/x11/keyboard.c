#include "x11/keyboard.h"

#include <stdio.h>
#include <xcb/xkb.h>
#include <xkbcommon/xkbcommon-x11.h>

#include "base/array.h"

// An event's `state` has the modifiers in its low bits and, for a client of XKB, the layout in two higher ones.
enum { MODIFIER_BITS = 0xff, LAYOUT_SHIFT = 13, LAYOUT_BITS = 3 };

static const struct {
    const char *name;
    xkb_keysym_t symbols[3];
} named_keys[] = {
    {"Tab", {XKB_KEY_Tab, XKB_KEY_ISO_Left_Tab, XKB_KEY_KP_Tab}},
    {"Enter", {XKB_KEY_Return, XKB_KEY_KP_Enter, XKB_KEY_ISO_Enter}},
    {"Escape", {XKB_KEY_Escape}},
    {"Backspace", {XKB_KEY_BackSpace}},
    {"Delete", {XKB_KEY_Delete, XKB_KEY_KP_Delete}},
    {"Insert", {XKB_KEY_Insert, XKB_KEY_KP_Insert}},
    {"Clear", {XKB_KEY_Clear, XKB_KEY_KP_Begin}},
    {"ArrowLeft", {XKB_KEY_Left, XKB_KEY_KP_Left}},
    {"ArrowRight", {XKB_KEY_Right, XKB_KEY_KP_Right}},
    {"ArrowUp", {XKB_KEY_Up, XKB_KEY_KP_Up}},
    {"ArrowDown", {XKB_KEY_Down, XKB_KEY_KP_Down}},
    {"Home", {XKB_KEY_Home, XKB_KEY_KP_Home}},
    {"End", {XKB_KEY_End, XKB_KEY_KP_End}},
    {"PageUp", {XKB_KEY_Page_Up, XKB_KEY_KP_Page_Up}},
    {"PageDown", {XKB_KEY_Page_Down, XKB_KEY_KP_Page_Down}},
    {"Shift", {XKB_KEY_Shift_L, XKB_KEY_Shift_R}},
    {"Control", {XKB_KEY_Control_L, XKB_KEY_Control_R}},
    {"Alt", {XKB_KEY_Alt_L, XKB_KEY_Alt_R}},
    {"AltGraph", {XKB_KEY_ISO_Level3_Shift, XKB_KEY_Mode_switch}},
    {"Meta", {XKB_KEY_Super_L, XKB_KEY_Super_R}},
    {"Meta", {XKB_KEY_Meta_L, XKB_KEY_Meta_R}},
    {"CapsLock", {XKB_KEY_Caps_Lock}},
    {"NumLock", {XKB_KEY_Num_Lock}},
    {"ScrollLock", {XKB_KEY_Scroll_Lock}},
    {"Compose", {XKB_KEY_Multi_key}},
    {"ContextMenu", {XKB_KEY_Menu}},
    {"PrintScreen", {XKB_KEY_Print}},
    {"Pause", {XKB_KEY_Pause, XKB_KEY_Break}},
};

void keyboard_init(keyboard *k, const connection *c) {
    *k = (keyboard){0};
    if (!xkb_x11_setup_xkb_extension(c->xcb, XKB_X11_MIN_MAJOR_XKB_VERSION, XKB_X11_MIN_MINOR_XKB_VERSION,
                                     XKB_X11_SETUP_XKB_EXTENSION_NO_FLAGS, NULL, NULL, &k->event_type, NULL))
        return;
    uint16_t events = XCB_XKB_EVENT_TYPE_NEW_KEYBOARD_NOTIFY | XCB_XKB_EVENT_TYPE_MAP_NOTIFY;
    uint16_t parts = XCB_XKB_MAP_PART_KEY_TYPES | XCB_XKB_MAP_PART_KEY_SYMS | XCB_XKB_MAP_PART_MODIFIER_MAP |
                     XCB_XKB_MAP_PART_VIRTUAL_MODS | XCB_XKB_MAP_PART_VIRTUAL_MOD_MAP;
    xcb_xkb_select_events_aux(c->xcb, XCB_XKB_ID_USE_CORE_KBD, events, 0, events, parts, parts,
                              &(xcb_xkb_select_events_details_t){0});
    // A key that is held then repeats its press alone, as in the DOM.
    uint32_t flag = XCB_XKB_PER_CLIENT_FLAG_DETECTABLE_AUTO_REPEAT;
    xcb_discard_reply(c->xcb, xcb_xkb_per_client_flags(c->xcb, XCB_XKB_ID_USE_CORE_KBD, flag, flag, 0, 0, 0).sequence);
}

void keyboard_finish(keyboard *k) {
    xkb_state_unref(k->state);
    k->state = NULL;
}

void keyboard_take_event(keyboard *k, const xcb_generic_event_t *event) {
    if (k->event_type && event_type(event) == k->event_type) keyboard_finish(k);
}

static struct xkb_state *load_keymap(const connection *c) {
    struct xkb_context *context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES | XKB_CONTEXT_NO_ENVIRONMENT_NAMES);
    int32_t device = context ? xkb_x11_get_core_keyboard_device_id(c->xcb) : -1;
    if (context) xkb_context_set_log_level(context, XKB_LOG_LEVEL_CRITICAL); // it would print its errors
    struct xkb_keymap *keymap =
        device < 0 ? NULL : xkb_x11_keymap_new_from_device(context, c->xcb, device, XKB_KEYMAP_COMPILE_NO_FLAGS);
    struct xkb_state *state = keymap ? xkb_state_new(keymap) : NULL;
    xkb_keymap_unref(keymap);
    xkb_context_unref(context);
    return state;
}

static const char *name_of_symbol(xkb_keysym_t symbol) {
    for (size_t i = 0; symbol != XKB_KEY_NoSymbol && i < COUNT_OF(named_keys); i++)
        for (size_t j = 0; j < COUNT_OF(named_keys[i].symbols); j++)
            if (named_keys[i].symbols[j] == symbol) return named_keys[i].name;
    if (symbol >= XKB_KEY_dead_grave && symbol <= XKB_KEY_dead_longsolidusoverlay) return "Dead";
    return xkb_keysym_to_utf32(symbol) < ' ' ? "Unidentified" : NULL;
}

bool keyboard_translate(keyboard *k, const connection *c, const xcb_key_press_event_t *press, native_event *event) {
    if (k->event_type && !k->state) k->state = load_keymap(c);
    if (!k->state) return false;
    xkb_state_update_mask(k->state, press->state & MODIFIER_BITS, 0, 0, 0, 0,
                          press->state >> LAYOUT_SHIFT & LAYOUT_BITS);
    xkb_keysym_t symbol = xkb_state_key_get_one_sym(k->state, press->detail);
    const char *name = name_of_symbol(symbol);
    bool is_shortcut = press->state & (XCB_MOD_MASK_CONTROL | XCB_MOD_MASK_1 | XCB_MOD_MASK_4);
    if (symbol >= XKB_KEY_F1 && symbol <= XKB_KEY_F24) {
        snprintf(event->key, sizeof event->key, "F%u", symbol - XKB_KEY_F1 + 1);
    } else if (name) {
        snprintf(event->key, sizeof event->key, "%s", name);
    } else {
        xkb_keysym_to_utf8(symbol, event->key, sizeof event->key);
        if (!is_shortcut) xkb_keysym_to_utf8(symbol, event->text, sizeof event->text);
    }
    event->input.key = event->key;
    event->input.text = event->text;
    return true;
}
