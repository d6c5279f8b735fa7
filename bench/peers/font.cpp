#include "font.h"

#include <stdexcept>

const char *font::file() {
    if (!path.empty()) return path.c_str();
    FcPattern *wanted = FcNameParse(reinterpret_cast<const FcChar8 *>("DejaVu Sans"));
    FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *found = FcFontMatch(nullptr, wanted, &result);
    FcChar8 *name;
    if (FcPatternGetString(found, FC_FILE, 0, &name) == FcResultMatch) path = reinterpret_cast<const char *>(name);
    FcPatternDestroy(found);
    FcPatternDestroy(wanted);
    if (path.find("DejaVuSans.") == std::string::npos) throw std::runtime_error("DejaVu Sans is not installed");
    return path.c_str();
}

FT_Face font::face() {
    if (!opened && (FT_Init_FreeType(&library) || FT_New_Face(library, file(), 0, &opened)))
        throw std::runtime_error("cannot open " + path);
    return opened;
}

std::vector<cairo_glyph_t> font::glyphs(const node &text) {
    std::vector<cairo_glyph_t> run;
    double x = text.rect.left, baseline = text.rect.top + ascent * text.font_size;
    double unit = text.font_size / face()->units_per_EM;
    for (char character : text.text) {
        FT_UInt glyph = FT_Get_Char_Index(opened, character);
        FT_Vector kerning{};
        if (!run.empty()) FT_Get_Kerning(opened, run.back().index, glyph, FT_KERNING_UNSCALED, &kerning);
        x += double(kerning.x) * unit;
        run.push_back({glyph, x, baseline});
        FT_Load_Glyph(opened, glyph, FT_LOAD_NO_SCALE);
        x += double(opened->glyph->metrics.horiAdvance) * unit;
    }
    return run;
}
