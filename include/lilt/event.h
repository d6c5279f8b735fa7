// Input going in and events coming out. Handlers run on the scene's thread, inside lilt_scene_dispatch or
// lilt_scene_input, and may change or destroy any node.
#pragma once

#include <lilt/node.h>

typedef enum lilt_event_type {
    LILT_EVENT_TRANSITION_END = 0,
    LILT_EVENT_ANIMATION_END = 1,
    LILT_EVENT_LAYOUT = 2,
    LILT_EVENT_LOAD = 3,
    LILT_EVENT_ERROR = 4,
    LILT_EVENT_SCROLL = 5,
    LILT_EVENT_POINTER_ENTER = 6,
    LILT_EVENT_POINTER_LEAVE = 7,
    LILT_EVENT_POINTER_DOWN = 8,
    LILT_EVENT_POINTER_UP = 9,
    LILT_EVENT_POINTER_MOVE = 10,
    LILT_EVENT_CLICK = 11,
    LILT_EVENT_WHEEL = 12,
    LILT_EVENT_FOCUS = 13,
    LILT_EVENT_BLUR = 14,
    LILT_EVENT_KEY_DOWN = 15,
    LILT_EVENT_KEY_UP = 16,
    LILT_EVENT_TYPE_COUNT
} lilt_event_type;

enum { LILT_BUTTON_PRIMARY = 1, LILT_BUTTON_SECONDARY = 2, LILT_BUTTON_MIDDLE = 4 };
enum { LILT_MODIFIER_SHIFT = 1, LILT_MODIFIER_CONTROL = 2, LILT_MODIFIER_ALT = 4, LILT_MODIFIER_META = 8 };

// Valid during the handler's call only.
typedef struct lilt_event {
    lilt_event_type type;
    double time;            // when it was due, on the scene's clock
    lilt_node target;       // whom it is about
    lilt_node current;      // whose handler this is
    lilt_property property; // transitionend, animationend
    lilt_point at, local;   // the pointer, in the surface's and the target's coordinates
    double dx, dy;          // wheel, in logical pixels
    uint32_t button;        // the one that was pressed or released
    uint32_t buttons;       // those held
    uint32_t modifiers;
    const char *key;     // named as in the DOM
    const char *text;    // what the key types; may be empty
    const char *message; // error
    // A handler sets these.
    bool stop_propagation;
    bool prevent_default; // no scrolling for this wheel, no focus change for this press or Tab
} lilt_event;

typedef void lilt_handler(lilt_scene *scene, lilt_event *event, void *user);

// The DOM's name, such as "pointerdown", or NULL.
LILT_API const char *lilt_event_name(lilt_event_type type);

// Sets the node's handler for one type of event, in place of any that it had. NULL removes it.
LILT_API bool lilt_node_on(lilt_scene *scene, lilt_node node, lilt_event_type type, lilt_handler *handler, void *user);
// The same for the capture phase, which runs from the root down before the target's handler.
LILT_API bool lilt_node_on_capture(lilt_scene *scene, lilt_node node, lilt_event_type type, lilt_handler *handler,
                                   void *user);
// Sets a handler that sees every event of every node, once, before any other.
LILT_API bool lilt_scene_observe(lilt_scene *scene, lilt_handler *handler, void *user);

typedef struct lilt_input {
    lilt_event_type type; // POINTER_MOVE, POINTER_DOWN, POINTER_UP, POINTER_LEAVE, WHEEL, KEY_DOWN or KEY_UP
    double x, y;          // logical pixels of the surface
    double dx, dy;
    uint32_t button; // the primary one
    uint32_t modifiers;
    const char *key, *text;
} lilt_input;

// Delivers input at the clock's time. The states that it changes show with the next commit.
LILT_API bool lilt_scene_input(lilt_scene *scene, const lilt_input *input);
// Moves the focus to a focusable node, or with zero clears it.
LILT_API bool lilt_scene_focus(lilt_scene *scene, lilt_node node);
LILT_API lilt_node lilt_scene_focused(const lilt_scene *scene);
// The node under the pointer, or zero.
LILT_API lilt_node lilt_scene_hovered(const lilt_scene *scene);
// The CSS name of the cursor to show: that of the pressed node, or else of the one under the pointer. Never "auto".
LILT_API const char *lilt_scene_cursor(lilt_scene *scene);
