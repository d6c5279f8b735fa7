lilt_module(PACKAGES libwebp)
