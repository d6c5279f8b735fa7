lilt_module(PACKAGES simdjson jansson)
