lilt_module(IF LILT_TEXT ELSE absent/text.c PACKAGES pangoft2 harfbuzz fontconfig freetype2 fribidi)
