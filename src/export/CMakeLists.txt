lilt_module(IF LILT_WEBP ELSE absent/webp.c SOURCES webp.c PACKAGES libwebp)
lilt_module()
