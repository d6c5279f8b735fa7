// A node's rarer parts, and finding nodes by their ids.
#include "model/extras.h"

#include "base/hash.h"
#include "model/events.h"

node_extras *node_need_extras(lilt_scene *scene, node *n) {
    if (!n->extras) n->extras = calloc(1, sizeof *n->extras);
    if (!n->extras) scene_no_memory(scene);
    return n->extras;
}

// Salted, so that a document cannot be written to make its ids collide.
static uint64_t key_of(const lilt_scene *scene, const char *id) {
    return hash_bytes(scene->salt, id, strlen(id));
}

static void remove_id(lilt_scene *scene, node *n) {
    node_extras *extras = n->extras;
    if (!extras || !extras->id) return;
    uint64_t key = key_of(scene, extras->id);
    node *earlier = extras->earlier_namesake, *later = extras->later_namesake;
    earlier->extras->later_namesake = later;
    later->extras->earlier_namesake = earlier;
    if (map_get(&scene->names, key) == n) {
        map_remove(&scene->names, key);
        if (later != n) map_put(&scene->names, key, later); // cannot fail: it takes the room just left
    }
    free(extras->id);
    extras->id = NULL;
}

static bool replace_id(lilt_scene *scene, node *n, const char *id) {
    uint64_t key = key_of(scene, id);
    char *copy = strdup(id);
    if (!copy || (!map_get(&scene->names, key) && !map_put(&scene->names, key, n))) {
        free(copy);
        return scene_no_memory(scene);
    }
    remove_id(scene, n);
    node *first = map_get(&scene->names, key);
    node *last = first == n ? n : first->extras->earlier_namesake;
    n->extras->id = copy;
    n->extras->earlier_namesake = last;
    n->extras->later_namesake = first;
    last->extras->later_namesake = first->extras->earlier_namesake = n;
    return true;
}

void node_destroy_extras(lilt_scene *scene, node *n) {
    node_extras *extras = n->extras;
    if (!extras) return;
    remove_id(scene, n);
    events_forget_handlers(scene, n);
    array_finish(&extras->transitions);
    for (int state = 0; extras->layers && state < LILT_STATE_COUNT; state++) style_finish(&extras->layers[state]);
    free(extras->layers);
    style_finish(&extras->sampled);
    free(extras);
    n->extras = NULL;
}

bool lilt_node_set_id(lilt_scene *scene, lilt_node handle, const char *id) {
    node *n = scene_enter_node(scene, handle, __func__);
    if (!n) return false;
    if (!id) {
        remove_id(scene, n);
        return true;
    }
    if (!node_need_extras(scene, n)) return false;
    return (n->extras->id && strcmp(n->extras->id, id) == 0) || replace_id(scene, n, id);
}

const char *lilt_node_id(const lilt_scene *scene, lilt_node handle) {
    const node *n = scene_find_node(scene, handle);
    return n && n->extras ? n->extras->id : NULL;
}

lilt_node lilt_scene_find(const lilt_scene *scene, const char *id) {
    if (!scene_is_callers(scene) || !id) return 0;
    const node *first = map_get(&scene->names, key_of(scene, id)), *n = first;
    while (n && strcmp(n->extras->id, id) != 0)
        n = n->extras->later_namesake == first ? NULL : n->extras->later_namesake;
    return node_handle(scene, n);
}
