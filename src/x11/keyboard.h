// From X's key codes to the DOM's key names and the text that they type, by the user's keymap.
#pragma once

#include <xkbcommon/xkbcommon.h>

#include "surface/native_window.h"
#include "x11/connection.h"

typedef struct {
    uint8_t event_type;      // of the XKB extension's events; 0 without it, and then there are no keys
    struct xkb_state *state; // NULL until a key needs the keymap, and again when that changes
} keyboard;

void keyboard_init(keyboard *k, const connection *c);
void keyboard_finish(keyboard *k);

// Takes note if the event tells of a new keymap.
void keyboard_take_event(keyboard *k, const xcb_generic_event_t *event);
// Fills in the key and the text of a press or a release. False if there is no keymap to be had.
bool keyboard_translate(keyboard *k, const connection *c, const xcb_key_press_event_t *press, native_event *event);
