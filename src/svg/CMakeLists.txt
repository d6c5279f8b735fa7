lilt_module(PACKAGES expat zlib)
