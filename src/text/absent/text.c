// What stands in for text in a build without it. No typeface can be chosen, so no paragraph or font ever exists.
#include "text/paragraph.h"

struct font_set {
    char unused;
};

static bool refuse(lilt_error *error) {
    return error_fail(error, LILT_ERROR_UNSUPPORTED, "this build has no text; build with -DLILT_TEXT=ON");
}

font_set *font_set_create(void) {
    return calloc(1, sizeof(font_set));
}

void font_set_destroy(font_set *fonts) {
    free(fonts);
}

bool font_set_add(font_set *fonts, const void *bytes, size_t size, const char *family, lilt_error *error) {
    (void)fonts, (void)bytes, (void)size, (void)family;
    return refuse(error);
}

const typeface *font_set_choose(font_set *fonts, const char *families, double weight, bool italic, lilt_error *error) {
    (void)fonts, (void)families, (void)weight, (void)italic;
    refuse(error);
    return NULL;
}

bool font_glyph(const font *f, uint32_t index, glyph_image_adder *add_image, void *user, compound **result) {
    (void)f, (void)index, (void)add_image, (void)user, (void)result;
    return false;
}

bool text_check(const char *text, lilt_error *error) {
    return !*text || refuse(error);
}

paragraph *paragraph_shape(font_set *fonts, const text_span *spans, size_t count, int direction, lilt_error *error) {
    (void)fonts, (void)spans, (void)count, (void)direction;
    refuse(error);
    return NULL;
}

void paragraph_destroy(paragraph *p) {
    (void)p;
}

paragraph_size paragraph_measure(paragraph *p, const paragraph_format *format) {
    (void)p, (void)format;
    return (paragraph_size){0};
}

compound *paragraph_place(paragraph *p, const paragraph_format *format, glyph_binder *bind, void *user, rect *box) {
    (void)p, (void)format, (void)bind, (void)user, (void)box;
    return NULL;
}
