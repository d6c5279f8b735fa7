// DejaVu Sans, the one font of the benchmark.
#pragma once

#include <cairo-ft.h>

#include "scene.h"

class font {
  public:
    static constexpr double ascent = 1901.0 / 2048; // in ems

    // The font is found and opened on first use, and stays open.
    const char *file();
    FT_Face face();
    // One glyph for each ASCII character of a text, unhinted and kerned.
    std::vector<cairo_glyph_t> glyphs(const node &text);

  private:
    std::string path;
    FT_Library library = nullptr;
    FT_Face opened = nullptr;
};
