lilt_module(PACKAGES libpng libjpeg libwebp libwebpdemux libexif libisal glib-2.0)
