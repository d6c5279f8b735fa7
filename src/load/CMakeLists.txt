lilt_module(PACKAGES jansson)
