// Glyph resources. Each crosses to the render side when a text first shows it, and is dropped by the commit that
// leaves it with no user.
#include "model/content_parts.h"

typedef struct glyph_resource {
    const font *font;
    uint32_t index;
    uint32_t id;    // 0 for a glyph with no ink, which is remembered for good
    uint32_t image; // a bitmap glyph's
    uint32_t users;
    bool idle;
    struct glyph_resource *next_idle;
} glyph_resource;

typedef struct {
    lilt_scene *scene;
    glyph_resource *glyph;
    lilt_error error;
} bitmap_request;

static uint64_t key_of(const font *f, uint32_t index) {
    return (uint64_t)f->number << 32 | index;
}

// Emoji are small enough to decode here, and so appear in the same frame as the letters beside them.
static uint32_t add_bitmap(void *user, const uint8_t *bytes, size_t size) {
    bitmap_request *request = user;
    bitmap image;
    if (!image_decode(bytes, size, &image, &request->error)) return 0;
    if (!request->glyph->image) request->glyph->image = resource_create(request->scene);
    resource_send_image(request->scene, request->glyph->image, &image);
    free(image.pixels);
    return request->glyph->image;
}

static void mark_idle(struct scene_content *content, glyph_resource *glyph) {
    if (glyph->idle) return;
    glyph->idle = true;
    glyph->next_idle = content->idle_glyphs;
    content->idle_glyphs = glyph;
}

static void destroy_glyph(lilt_scene *scene, glyph_resource *glyph, bool sent) {
    map_remove(&scene->content->glyphs_by_font, key_of(glyph->font, glyph->index));
    map_remove(&scene->content->glyphs_by_id, glyph->id);
    if (glyph->id) resource_destroy(scene, glyph->id, sent);
    if (glyph->image) resource_destroy(scene, glyph->image, true);
    free(glyph);
}

// Makes its picture and sends that, under the ids that it has or under new ones. False without memory.
static bool send_glyph(lilt_scene *scene, glyph_resource *glyph) {
    compound *picture = NULL;
    bitmap_request request = {.scene = scene, .glyph = glyph};
    bool ok = font_glyph(glyph->font, glyph->index, add_bitmap, &request, &picture) &&
              request.error.code != LILT_ERROR_MEMORY;
    if (ok && picture && !glyph->id) {
        glyph->id = resource_create(scene);
        ok = map_put(&scene->content->glyphs_by_id, glyph->id, glyph);
    }
    if (ok && picture) scene_send(scene, &(command){COMMAND_ADD_GLYPH, glyph->id, .as.glyph = picture});
    compound_release(picture);
    return ok;
}

static glyph_resource *create_glyph(lilt_scene *scene, const font *f, uint32_t index) {
    glyph_resource *glyph = malloc(sizeof *glyph);
    if (!glyph) return NULL;
    *glyph = (glyph_resource){.font = f, .index = index};
    if (!map_put(&scene->content->glyphs_by_font, key_of(f, index), glyph) || !send_glyph(scene, glyph)) {
        destroy_glyph(scene, glyph, false);
        return NULL;
    }
    if (glyph->id) mark_idle(scene->content, glyph);
    return glyph;
}

bool glyph_bind(void *user, const font *f, uint32_t index, uint32_t *resource) {
    lilt_scene *scene = user;
    const glyph_resource *glyph = map_get(&scene->content->glyphs_by_font, key_of(f, index));
    if (!glyph) glyph = create_glyph(scene, f, index);
    if (glyph) *resource = glyph->id;
    return glyph != NULL;
}

bool glyphs_resend(lilt_scene *scene) {
    const map *glyphs = &scene->content->glyphs_by_id;
    for (size_t i = 0; i < glyphs->capacity; i++)
        if (glyphs->slots[i].item && !send_glyph(scene, glyphs->slots[i].item)) return false;
    return true;
}

void glyphs_count_users(lilt_scene *scene, const compound *list, int change) {
    for (uint32_t i = 0; list && i < list->part_count; i++) {
        const compound *part = compound_parts(list)[i];
        for (uint32_t word = 1; word < part->word_count; word++) { // the first is the node, and a rule has no other
            glyph_resource *glyph = map_get(&scene->content->glyphs_by_id, compound_words(part)[word]);
            glyph->users += change;
            if (!glyph->users) mark_idle(scene->content, glyph);
        }
    }
}

void glyphs_drop_unused(lilt_scene *scene) {
    for (glyph_resource *glyph; (glyph = scene->content->idle_glyphs);) {
        scene->content->idle_glyphs = glyph->next_idle;
        glyph->idle = false;
        if (!glyph->users) destroy_glyph(scene, glyph, true);
    }
}

void glyphs_finish(lilt_scene *scene) {
    struct scene_content *content = scene->content;
    for (size_t i = 0; i < content->glyphs_by_font.capacity; i++) free(content->glyphs_by_font.slots[i].item);
    map_finish(&content->glyphs_by_font);
    map_finish(&content->glyphs_by_id);
}
