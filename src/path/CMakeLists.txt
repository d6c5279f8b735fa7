lilt_module(PACKAGES polyclipping)
