#include "support/random_value.h"

#include <string.h>

const char random_image[] =
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAwAAAAKCAYAAACALL/"
    "6AAAAMklEQVR42mNkYGD4L8Lwn0GEgZEBDx0N47MwSP5nYGBgZGBgII5mYZAkXjHDqA20sgEAX0I/PD5f7zwAAAAASUVORK5CYII=";

static int form(value_writer *w, int count) {
    return dice_index(&w->form, count);
}

void write_keyword(value_writer *w, const char *words) {
    int count = 1;
    for (const char *c = words; *c; c++) count += *c == ' ';
    for (int skip = form(w, count); skip > 0; words++) skip -= *words == ' ';
    fprintf(w->out, "\"%.*s\"", (int)strcspn(words, " "), words);
}

// Whole numbers are common, since they take paths of their own.
void write_number(value_writer *w, double low, double high) {
    double number = dice_between(w->numbers, low, high);
    fprintf(w->out, "%.3f", high - low > 4 && dice_chance(w->numbers, 0.4) ? ceil(number) : number);
}

static void write_numbers(value_writer *w, int count, double low, double high, const char *separator) {
    for (int i = 0; i < count; i++) {
        if (i) fputs(separator, w->out);
        write_number(w, low, high);
    }
}

static void write_list(value_writer *w, const char *before, int count, double low, double high) {
    fprintf(w->out, "%s[", before);
    write_numbers(w, count, low, high, ",");
    fputc(']', w->out);
}

static void write_member(value_writer *w, const char *before, double low, double high) {
    fputs(before, w->out);
    write_number(w, low, high);
}

static void write_rect(value_writer *w, const char *before) {
    fprintf(w->out, "%s[", before);
    write_numbers(w, 2, -10, 30, ",");
    fputc(',', w->out);
    write_numbers(w, 2, 20, 90, ",");
    fputc(']', w->out);
}

static void write_several(value_writer *w, int count, value_function *write) {
    for (int i = 0; i < count; i++) {
        fputc(i ? ',' : '[', w->out);
        write(w);
    }
    fputc(']', w->out);
}

void write_color(value_writer *w) {
    if (dice_chance(w->numbers, 0.06))
        fputs("\"currentColor\"", w->out);
    else
        fprintf(w->out, "\"#%08x\"", dice_bits(w->numbers) | (dice_chance(w->numbers, 0.6) ? 0xff : 0x20));
}

void write_blend(value_writer *w) {
    write_keyword(w,
                  "clear src dst src-over dst-over src-in dst-in src-out dst-out src-atop dst-atop xor plus modulate "
                  "screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion "
                  "multiply hue saturation color luminosity");
}

static void write_gradient(value_writer *w) {
    int type = form(w, 3);
    bool boxed = form(w, 3) == 0;
    double size = boxed ? 1 : 90;
    write_list(w,
               type == 0   ? "{\"type\":\"linear\",\"from\":"
               : type == 1 ? "{\"type\":\"radial\",\"center\":"
                           : "{\"type\":\"sweep\",\"center\":",
               2, 0, size);
    if (type == 0) write_list(w, ",\"to\":", 2, 0, size);
    if (type == 1) write_member(w, ",\"radius\":", size / 8, size);
    if (type == 1 && form(w, 2)) write_list(w, ",\"focus\":", 2, 0, size);
    if (type == 2) write_member(w, ",\"endAngle\":", 90, 360);
    fprintf(w->out, ",\"units\":\"%s\",\"premultiplied\":%s,\"spread\":", boxed ? "box" : "user",
            form(w, 2) ? "true" : "false");
    write_keyword(w, "pad repeat reflect");
    fputs(",\"stops\":", w->out);
    write_several(w, 2 + form(w, 3), write_color);
    fputc('}', w->out);
}

void write_paint(value_writer *w) {
    int kind = form(w, 8);
    if (kind < 5) {
        write_color(w);
    } else if (kind < 7) {
        write_gradient(w);
    } else {
        value_writer fixed = {w->out, &w->form, w->form}; // an image paint does not interpolate, so it must not vary
        fprintf(w->out, "{\"type\":\"image\",\"src\":\"%s\",\"tile\":", random_image);
        write_keyword(w, "clamp repeat mirror decal");
        write_list(&fixed, ",\"rect\":", 4, 3, 40);
        fputc('}', w->out);
    }
}

static void write_path_data(value_writer *w) {
    fputc('"', w->out);
    for (int contours = 1 + form(w, 2); contours > 0; contours--) {
        for (int i = 0, count = 3 + form(w, 3); i < count; i++) {
            int points = i ? 1 + form(w, 3) : 1;
            fputc(i ? "LQC"[points - 1] : 'M', w->out);
            write_numbers(w, 2 * points, -10, 100, " ");
        }
        if (form(w, 2)) fputc('Z', w->out);
    }
    fputc('"', w->out);
}

void write_path(value_writer *w) {
    if (form(w, 6)) {
        write_path_data(w);
        return;
    }
    fputs("{\"op\":", w->out);
    write_keyword(w, "union intersect difference xor");
    fputs(",\"paths\":", w->out);
    write_several(w, 2, write_path_data);
    fputc('}', w->out);
}

void write_points(value_writer *w) {
    write_list(w, "", 6 + 2 * form(w, 3), -10, 100);
}

void write_transform(value_writer *w) {
    write_member(w, "\"translate(", -20, 50);
    write_member(w, " ", -20, 50);
    if (form(w, 2)) write_member(w, ") rotate(", -50, 50);
    if (form(w, 2)) write_member(w, ") scale(", 0.4, 1.6);
    if (!form(w, 4)) write_member(w, ") skewX(", -30, 30);
    fputs(")\"", w->out);
}

void write_origin(value_writer *w) {
    write_list(w, "", 2, -40, 120);
}

void write_dashes(value_writer *w) {
    write_list(w, "", 1 + form(w, 3), 2, 16);
}

void write_radii(value_writer *w) {
    if (form(w, 2))
        write_number(w, 0, 24);
    else
        write_list(w, "", 4, 0, 30);
}

void write_view_box(value_writer *w) {
    write_rect(w, "");
}

static void write_clip(value_writer *w) {
    if (form(w, 3)) {
        write_rect(w, "{\"rect\":");
        if (form(w, 2)) write_member(w, ",\"radius\":", 0, 20);
    } else {
        fputs("{\"path\":", w->out);
        write_path(w);
    }
    fputs(form(w, 4) ? "}" : ",\"op\":\"difference\"}", w->out);
}

void write_clips(value_writer *w) {
    write_several(w, 1 + form(w, 2), write_clip);
}

static void write_filter(value_writer *w) {
    switch (form(w, 5)) {
    case 0: write_member(w, "{\"blur\":", 0, 7); break;
    case 1: write_list(w, "{\"blur\":", 2, 0, 3); break;
    case 2: write_list(w, "{\"colorMatrix\":", 20, -0.3, 0.7); break;
    case 3:
        fputs("{\"colorBlend\":{\"mode\":", w->out);
        write_blend(w);
        fputs(",\"color\":", w->out);
        write_color(w);
        fputc('}', w->out);
        break;
    default:
        write_member(w, "{\"dropShadow\":{\"dx\":", -12, 12);
        write_member(w, ",\"dy\":", -12, 12);
        write_member(w, ",\"blur\":", 0, 5);
        fputs(",\"color\":", w->out);
        write_color(w);
        fputc('}', w->out);
    }
    fputc('}', w->out);
}

void write_filters(value_writer *w) {
    write_several(w, 1 + form(w, 2), write_filter);
}

static void write_paint_filter(value_writer *w) {
    if (form(w, 2)) {
        write_filter(w);
        return;
    }
    write_member(w, "{\"maskBlur\":{\"blur\":", 0, 5);
    fputs(",\"style\":", w->out);
    write_keyword(w, "normal solid outer inner");
    fputs("}}", w->out);
}

void write_paint_filters(value_writer *w) {
    write_several(w, 1 + form(w, 2), write_paint_filter);
}

static void write_shadow(value_writer *w) {
    write_member(w, "{\"dx\":", -8, 8);
    write_member(w, ",\"dy\":", -8, 8);
    write_member(w, ",\"blur\":", 0, 12);
    write_member(w, ",\"spread\":", -3, 5);
    fprintf(w->out, ",\"inset\":%s,\"color\":", form(w, 3) ? "false" : "true");
    write_color(w);
    fputc('}', w->out);
}

void write_shadows(value_writer *w) {
    write_several(w, 1 + form(w, 2), write_shadow);
}
