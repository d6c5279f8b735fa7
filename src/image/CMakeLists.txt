lilt_module(IF LILT_PNG ELSE absent/png.c SOURCES png_read.c png_write.c PACKAGES libpng libisal)
lilt_module(IF LILT_JPEG ELSE absent/jpeg.c SOURCES jpeg_read.c PACKAGES libjpeg libexif)
lilt_module(IF LILT_WEBP ELSE absent/webp.c SOURCES webp_read.c PACKAGES libwebp libwebpdemux)
lilt_module(PACKAGES glib-2.0)
