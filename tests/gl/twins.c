#include "gl/twins.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/stage.h"

void use_gl_switches(const char *words) {
    assert_int_equal(setenv("LILT_GL", words, true), 0);
}

film gl_film(const char *json, lilt_scene_desc options) {
    options.backend = LILT_BACKEND_GL;
    return film_open(json, options);
}

lilt_gl_info gl_info_of(const film *f) {
    lilt_gl_info info;
    lilt_error error;
    assert_no_error(lilt_gl_get_info(f->scene, &info, &error), &error);
    return info;
}

double share_beyond(const lilt_frame *a, const lilt_frame *b, int levels) {
    const film first = {.frame = *a}, second = {.frame = *b};
    int count = 0;
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++)
            count += pixel_difference(film_pixel(&first, x, y), film_pixel(&second, x, y)) > levels;
    return (double)count / a->width / a->height;
}

int difference_from_cpu(const char *json, double time) {
    film cpu = film_open(json, (lilt_scene_desc){.threads = 1}), gl = gl_film(json, (lilt_scene_desc){0});
    film_draw(&cpu, time);
    film_draw(&gl, time);
    int difference = frame_difference(&cpu.frame, &gl.frame);
    film_close(&cpu);
    film_close(&gl);
    return difference;
}

void append(char **text, const char *format, ...) {
    char *more;
    va_list arguments;
    va_start(arguments, format);
    int added = vasprintf(&more, format, arguments);
    va_end(arguments);
    assert_true(added >= 0);
    size_t length = *text ? strlen(*text) : 0;
    *text = realloc(*text, length + (size_t)added + 1);
    assert_non_null(*text);
    memcpy(*text + length, more, (size_t)added + 1);
    free(more);
}
