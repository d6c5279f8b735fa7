lilt_module(PACKAGES libcjson jansson glib-2.0)
