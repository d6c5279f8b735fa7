// A scene in a window on an X11 display. Every call belongs to the scene's thread.
//
// A window adds nothing to a host's loop: its input arrives through lilt_scene_fd and is delivered by
// lilt_scene_dispatch. It keeps the scene's size, density, visibility and reduced motion up to date, and follows a
// lilt_scene_resize by the application. What the scene leaves transparent is white.
#pragma once

#include <lilt/scene.h>

typedef struct lilt_window lilt_window;

typedef enum lilt_window_event_type {
    LILT_WINDOW_CLOSE = 0,      // the user has asked to close it
    LILT_WINDOW_RESIZE = 1,     // its size or density has changed, and the scene's with it
    LILT_WINDOW_VISIBILITY = 2, // it has been unmapped, minimised or fully covered, or has come back
    LILT_WINDOW_LOST = 3,       // the display has gone, or has destroyed it; it is closed
} lilt_window_event_type;

typedef struct lilt_window_event {
    lilt_window_event_type type;
    const char *message;  // lost: why
    bool prevent_default; // a handler sets this on a close, to keep the window open
} lilt_window_event;

// Runs inside lilt_scene_dispatch. It may edit the scene and destroy the window, but not the scene.
typedef void lilt_window_handler(lilt_window *window, lilt_window_event *event, void *user);

typedef enum lilt_motion_preference {
    LILT_MOTION_AS_DESKTOP = 0, // follows the XSETTING Gtk/EnableAnimations
    LILT_MOTION_REDUCED = 1,
    LILT_MOTION_FULL = 2,
} lilt_motion_preference;

typedef struct lilt_window_desc {
    const char *title;   // UTF-8; "Lilt"
    const char *display; // $DISPLAY
    double density;      // replaces the scene's; the desktop's Xft.dpi / 96, followed as it changes
    bool fixed_size;     // the user cannot resize it
    uint64_t parent;     // the id of a window, of any program, in whose top left corner to lie; none
    lilt_motion_preference motion;
    lilt_window_handler *on_event;
    void *user;
} lilt_window_desc;

// Opens a window of the scene's size, which shows the scene from its next commit on. A scene has at most one, and
// meanwhile refuses lilt_scene_render, streams and embedding. `desc` may be NULL. NULL on failure, as with no display.
LILT_API lilt_window *lilt_window_open(lilt_scene *scene, const lilt_window_desc *desc, lilt_error *error);
// Closes it, if it is still open. Destroying its scene does this too.
LILT_API void lilt_window_destroy(lilt_window *window);
// The scene's window, or NULL. A handler ends lilt_window_run by destroying it.
LILT_API lilt_window *lilt_scene_window(const lilt_scene *scene);

typedef struct lilt_window_state {
    bool is_open; // false once the user has closed it, or it is lost
    bool is_lost;
    bool is_visible;
    double width, height, density; // as the scene has them
    uint64_t id;                   // the X window's
} lilt_window_state;

LILT_API lilt_window_state lilt_window_get_state(const lilt_window *window);

// These fail as an edit of the scene does. On a closed window they do nothing.
LILT_API bool lilt_window_set_title(lilt_window *window, const char *title);
LILT_API bool lilt_window_set_motion(lilt_window *window, lilt_motion_preference preference);

// Hands an open window to another scene of this thread, which takes its size. The picture stays until that one draws.
LILT_API bool lilt_window_set_scene(lilt_window *window, lilt_scene *scene, lilt_error *error);

// Since the window opened, or took its scene. Times are milliseconds.
typedef struct lilt_window_stats {
    uint64_t frames;      // that the display has shown
    uint64_t pixels_sent; // to the display
    double draw_time;     // spent drawing and sending them, in all
    double last_shown;    // when the display last showed one, on the system's clock
    bool uses_shared_memory, uses_present;
} lilt_window_stats;

LILT_API lilt_window_stats lilt_window_get_stats(const lilt_window *window);

// Opens a window, then dispatches and waits in turn until it is closed. False if it cannot be opened or is lost, or if
// a dispatch fails.
LILT_API bool lilt_window_run(lilt_scene *scene, const lilt_window_desc *desc, lilt_error *error);
