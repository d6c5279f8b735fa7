lilt_module(IF LILT_WINDOW ELSE absent/window.c
            PACKAGES xcb xcb-shm xcb-present xcb-xfixes xcb-xkb xcb-cursor xkbcommon xkbcommon-x11)
