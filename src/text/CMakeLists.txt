lilt_module(PACKAGES pangoft2 harfbuzz fontconfig freetype2 fribidi)
