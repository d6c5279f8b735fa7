// Hands each change of the tree to the texts or the sources, and gives out resource ids.
#include "model/content_parts.h"

bool content_init(lilt_scene *scene) {
    scene->content = calloc(1, sizeof *scene->content);
    if (scene->content) scene->content->fonts = font_set_create();
    return scene->content && scene->content->fonts;
}

void content_finish(lilt_scene *scene) {
    struct scene_content *content = scene->content;
    if (!content) return;
    sources_finish(scene);
    glyphs_finish(scene);
    font_set_destroy(content->fonts);
    array_finish(&content->free_resources);
    array_finish(&content->texts_to_place);
    array_finish(&content->spans);
    free(content);
    scene->content = NULL;
}

struct node_content *content_of(node *n) {
    if (n->content) return n->content;
    n->content = malloc(sizeof *n->content);
    if (n->content) *n->content = (struct node_content){.layout_width = NAN};
    return n->content;
}

uint32_t resource_create(lilt_scene *scene) {
    struct scene_content *content = scene->content;
    return content->free_resources.count ? content->free_resources.items[--content->free_resources.count]
                                         : ++content->last_resource;
}

void resource_send_image(lilt_scene *scene, uint32_t id, const bitmap *image) {
    scene_send(scene, &(command){COMMAND_ADD_IMAGE, id, .as.image = {image->width, image->height, image->pixels}});
}

void resource_destroy(lilt_scene *scene, uint32_t id, bool sent) {
    if (sent) scene_send(scene, &(command){.kind = COMMAND_DROP_RESOURCE, .id = id});
    (void)array_push(&scene->content->free_resources, id); // without memory, the id is merely not used again
}

void content_node_moved(lilt_scene *scene, node *n, node *from) {
    if (n->type == LILT_SPAN) {
        text_touch(scene, from);
        text_touch(scene, n);
    } else if (from && n->parent && from != n->parent) {
        texts_touch_under(scene, n, LILT_ALL);
    }
}

void content_node_destroyed(lilt_scene *scene, node *n) {
    if (!n->content) return;
    text_finish(scene, n);
    svg_node_finish(n);
    source_release(scene, n->content->source);
    source_release(scene, n->content->outgoing);
    free(n->content);
    n->content = NULL;
}

bool content_resend(lilt_scene *scene) {
    sources_resend(scene);
    return glyphs_resend(scene) || scene_no_memory(scene);
}

void content_node_entered(lilt_scene *scene, node *n) {
    text_touch(scene, n);
    if (n->type == LILT_IMAGE && n->content && !n->content->outgoing) source_show(scene, n);
}

void content_value_changed(lilt_scene *scene, node *n, lilt_property property) {
    if (property != LILT_DIRECTION && node_cost(n, property) != COST_SHAPING) return;
    if (property_table[property].flags & INHERITS)
        texts_touch_under(scene, n, property);
    else
        text_touch(scene, n);
}

content_size content_measure(lilt_scene *scene, node *n, float width) {
    if (n->type == LILT_TEXT) return text_measure(scene, n, width);
    return n->content && n->content->source ? source_size(n->content->source) : (content_size){0};
}

void content_commit(lilt_scene *scene) {
    texts_commit(scene);
    glyphs_drop_unused(scene);
    sources_commit(scene);
}
