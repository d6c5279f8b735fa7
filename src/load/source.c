#include "load/source.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <lilt/recording.h>
#include <lilt/svg.h>

#include "base/ascii.h"
#include "base/file.h"
#include "base/file_name.h"
#include "load/tree.h"

enum { FORMAT_VERSION = 1 };

static const char byte_order_mark[] = "\xef\xbb\xbf", gzip_magic[] = "\x1f\x8b";

static bool is_standard_input(const char *path) {
    return strcmp(path, "-") == 0;
}

static bool read_file(const char *path, lilt_bytes *bytes, lilt_error *error) {
    FILE *file = is_standard_input(path) ? stdin : fopen(path, "rbe");
    if (!file) return error_fail(error, LILT_ERROR_SYSTEM, "cannot open it: %s", strerror(errno));
    bool ok = file_read_all(file, bytes, error);
    if (file != stdin) fclose(file);
    return ok;
}

static bool take_bytes(source *s, const lilt_document_desc *desc, lilt_error *error) {
    if (!desc || (!desc->bytes && !desc->path))
        return error_fail(error, LILT_ERROR_INVALID, "a document needs a path or bytes");
    if (desc->path && !is_standard_input(desc->path)) {
        s->name = file_name_of(desc->path);
        s->folder = s->name == desc->path ? strdup(".") : strndup(desc->path, (size_t)(s->name - desc->path));
        if (!s->folder) return error_no_memory(error);
    }
    if (!desc->bytes) return read_file(desc->path, &s->bytes, error);

    if (!file_check_size(desc->size, error)) return false;
    s->bytes = (lilt_bytes){calloc(desc->size + 1, 1), desc->size};
    if (!s->bytes.data) return error_no_memory(error);
    memcpy(s->bytes.data, desc->bytes, desc->size);
    return true;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool looks_like_svg(const char *name, const char *text) {
    return file_has_extension(name, "svg") || starts_with(text, gzip_magic) || *ascii_skip_space(text) == '<';
}

// A newer file may use anything, so its version is all that is said about it.
static bool read_version(reader *r, const json_value *json, void *into) {
    if (!read_count(r, json, into)) return false;
    uint32_t version = *(const uint32_t *)into;
    if (version == FORMAT_VERSION) return true;
    return reader_fail(r, "the file has format version %u, and this Lilt reads version %d", version, FORMAT_VERSION);
}

static bool read_header(source *s, reader *r) {
    static const field fields[] = {
        WHOLE("$schema", read_nothing),
        WHOLE("lilt", read_nothing),
        REQUIRED("width", read_positive, source, width),
        REQUIRED("height", read_positive, source, height),
        FIELD("background", read_color, source, background),
        FIELD("duration", read_not_negative, source, duration),
        WHOLE("fonts", read_nothing),
        REQUIRED_WHOLE("root", read_nothing),
        FIELD("script", read_script, source, script),
        {0},
    };
    const json_value *version = given(s->top, "lilt");
    if (version && !read_under(r, "lilt", version, read_version, &(uint32_t){0})) return false;
    s->width = s->height = 1; // so that a file without them can be checked further
    read_fields(r, s->top, fields, s);
    return !r->stopped && json_member(s->top, "root");
}

// The scene is made before its root is read, and needs the root's type.
static void choose_root_type(source *s) {
    const char *name = json_as_string(json_member(s->root, "type"));
    for (lilt_node_type type = LILT_BOX; name && type <= LILT_SVG; type++)
        if (strcmp(name, lilt_node_type_name(type)) == 0) s->root_type = type;
}

static bool open_scene_file(source *s, char *text, size_t size, reader *r) {
    lilt_error error;
    if (!json_outline_init(&s->outline, text, size, &error)) return reader_stop(r, &error);
    const json_piece *pieces = s->outline.pieces.items;
    s->top = json_decode_piece(&s->outline, &pieces[0], &error);
    if (!s->top) return reader_stop(r, &error);
    if (pieces->descendants && !(s->root_piece = json_decode_piece(&s->outline, &pieces[1], &error)))
        return reader_stop(r, &error);
    s->root = s->root_piece ? s->root_piece : json_member(s->top, "root");
    choose_root_type(s);
    return read_header(s, r);
}

bool source_init(source *s, const lilt_document_desc *desc, reader *r) {
    *s = (source){.duration = NAN};
    lilt_error error;
    if (!take_bytes(s, desc, &error)) return reader_stop(r, &error);
    if (s->bytes.size == 0) return reader_fail(r, "the file is empty");

    s->is_recording = lilt_is_recording(s->bytes.data, s->bytes.size);
    if (s->is_recording) return true;

    char *text = (char *)s->bytes.data;
    size_t mark = starts_with(text, byte_order_mark) ? strlen(byte_order_mark) : 0;
    s->is_svg = looks_like_svg(s->name ? s->name : "", text + mark);
    if (!s->is_svg) return open_scene_file(s, text + mark, s->bytes.size - mark, r);
    s->root_type = LILT_SVG;
    return lilt_svg_size(text, s->bytes.size, &s->width, &s->height, &error) || reader_stop(r, &error);
}

void source_finish(source *s) {
    script_finish(&s->script);
    free(s->root_piece);
    free(s->top);
    json_outline_finish(&s->outline);
    free(s->folder);
    free(s->bytes.data);
}

static bool add_font(reader *r, const json_value *json, void *into) {
    lilt_error error;
    return read_string(r, json, into) &&
           (lilt_scene_add_font(r->scene, json_as_string(json), NULL, &error) || reader_report(r, &error));
}

static bool add_fonts(reader *r, const json_value *json, void *into) {
    return read_list(r, json, add_font, sizeof(const char *), into);
}

static bool build_scene_file(const source *s, reader *r) {
    const json_value *fonts = given(s->top, "fonts");
    bool ok = !fonts || read_under(r, "fonts", fonts, add_fonts, &(uint32_t){0});
    node_site site = {.is_root = true, .outline = &s->outline};
    if (s->outline.pieces.count > 1) site.piece = &s->outline.pieces.items[1];
    return read_under(r, "root", s->root, build_node, &site) && ok;
}

bool source_build(const source *s, reader *r) {
    lilt_error error;
    lilt_node root = lilt_scene_root(r->scene);
    bool ok = s->is_svg ? lilt_node_load_svg(r->scene, root, s->bytes.data, s->bytes.size, s->name, &error) ||
                              reader_stop(r, &error)
                        : build_scene_file(s, r);
    ok &= reader_settle_doubts(r);
    return !r->stopped && (lilt_scene_commit(r->scene, &error) || reader_report(r, &error)) && ok;
}
