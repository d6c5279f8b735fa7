// What a src names: an image, shared by every node and paint with that src, or one svg node's document.
//
// A commit reads a new image and its header, so that layout has its size at once; its pixels follow from another
// thread. Each user holds a reference to the source's own string, so paints can be copied and mixed freely, and a
// source is unused when only its own reference is left.
#include "base/hash.h"
#include "model/boxes.h"
#include "model/content_parts.h"
#include "model/group_box.h"

// Nothing reports the release of a paint, so each commit looks at this many painted sources, and two more for each new.
enum { PAINTED_PER_COMMIT = 32 };

typedef enum { SOURCE_UNREAD, SOURCE_DECODING, SOURCE_READY, SOURCE_BROKEN } source_state;

typedef struct {
    lilt_node node;
    bool for_paint; // hears of a failure only
} waiter;

struct source {
    compound *src;
    uint64_t key;
    source *next_alike; // with the same key
    uint32_t id;
    source_state state;
    lilt_node document_of; // zero for an image
    float width, height;
    decode_job *job;
    bitmap image;        // its pixels, until they are sent; the application's are kept, having no file to be read again
    lilt_error *failure; // if it is broken, and there was memory to say why
    ARRAY(waiter) waiters;
    bool given;            // its pixels are the application's
    bool named;            // and it has not given the name up
    bool changed, painted; // in those lists of the scene's
    bool measured;         // layout may have seen its size
    bool sent, needs_sending;
};

static const char *src_of(const source *s) {
    return compound_string(s->src);
}

static const lilt_error *failure_of(const source *s) {
    static const lilt_error no_memory = {.code = LILT_ERROR_MEMORY, .message = "out of memory"};
    return s->failure ? s->failure : &no_memory;
}

content_size source_size(const source *s) {
    return (content_size){s->width, s->height, s->height};
}

// Lifetime.

// Cannot fail: the list has room for every source.
static void mark_changed(struct scene_content *content, source *s) {
    if (!s->changed) content->changed_sources.items[content->changed_sources.count++] = s;
    s->changed = true;
}

static void free_source(source *s) {
    compound_release(s->src);
    free(s->image.pixels);
    free(s->failure);
    array_finish(&s->waiters);
    free(s);
}

static void set_state(struct scene_content *content, source *s, source_state state) {
    if (s->job) decoder_cancel(content->decoder, s->job);
    s->job = NULL;
    content->broken_count += (state == SOURCE_BROKEN) - (s->state == SOURCE_BROKEN);
    s->state = state;
}

static void destroy_source(lilt_scene *scene, source *s) {
    struct scene_content *content = scene->content;
    set_state(content, s, SOURCE_UNREAD);
    map_remove(&content->sources_by_id, s->id);
    if (!s->document_of) {
        source *first = map_remove(&content->sources_by_src, s->key), **link = &first;
        while (*link && *link != s) link = &(*link)->next_alike;
        if (*link) *link = s->next_alike;
        if (first) map_put(&content->sources_by_src, s->key, first); // into the room just made
    }
    resource_destroy(scene, s->id, s->sent);
    free_source(s);
}

static uint64_t key_of(const char *src) {
    return hash_bytes(0, src, strlen(src));
}

static source *find_image(const struct scene_content *content, const char *src) {
    source *s = map_get(&content->sources_by_src, key_of(src));
    while (s && strcmp(src_of(s), src) != 0) s = s->next_alike;
    return s;
}

// Want of memory is no fault of the file's, so the source is read again when it is next asked for.
static void forgive(lilt_scene *scene, source *s) {
    if (s->state != SOURCE_BROKEN || failure_of(s)->code != LILT_ERROR_MEMORY) return;
    set_state(scene->content, s, SOURCE_UNREAD);
    free(s->failure);
    s->failure = NULL;
    mark_changed(scene->content, s);
}

// Finds or creates the source, and has the next commit look at it. NULL without memory.
static source *open_source(lilt_scene *scene, const char *src, lilt_node document_of) {
    struct scene_content *content = scene->content;
    source *s = document_of ? NULL : find_image(content, src);
    if (!s) {
        s = calloc(1, sizeof *s);
        if (!s) return NULL;
        s->src = compound_of_string(src);
        s->id = resource_create(scene);
        s->key = key_of(src);
        s->next_alike = map_get(&content->sources_by_src, s->key);
        s->document_of = document_of;
        if (!s->src || !array_reserve(&content->changed_sources, content->sources_by_id.count + 1) ||
            !map_put(&content->sources_by_id, s->id, s) ||
            !(document_of || map_put(&content->sources_by_src, s->key, s))) {
            destroy_source(scene, s);
            return NULL;
        }
    }
    scene->unsettled = true;
    forgive(scene, s);
    mark_changed(content, s);
    return s;
}

void source_release(lilt_scene *scene, source *s) {
    if (!s) return;
    compound_release(s->src);
    mark_changed(scene->content, s);
}

static bool is_unused(const source *s) {
    return s->src->references == 1 && !s->named;
}

void sources_finish(lilt_scene *scene) {
    struct scene_content *content = scene->content;
    decoder_destroy(content->decoder);
    for (size_t i = 0; i < content->sources_by_id.capacity; i++)
        if (content->sources_by_id.slots[i].item) free_source(content->sources_by_id.slots[i].item);
    map_finish(&content->sources_by_id);
    map_finish(&content->sources_by_src);
    array_finish(&content->changed_sources);
    array_finish(&content->painted_sources);
}

// Users.

void source_show(lilt_scene *scene, node *n) {
    const source *s = n->content->source;
    source_release(scene, n->content->outgoing);
    n->content->outgoing = NULL;
    node_force_value(scene, n,
                     (value){s ? VALUE_NUMBER : VALUE_UNSET, .property = PROPERTY_IMAGE, .number = s ? s->id : 0});
}

static void size_changed(lilt_scene *scene, node *n) {
    boxes_content_changed(scene, n);
    group_box_child_changed(scene, n);
}

bool content_set_src(lilt_scene *scene, node *n, const char *src, lilt_error *error) {
    struct node_content *own = content_of(n);
    if (!own) return error_no_memory(error);
    if (!src) src = "";
    if (strcmp(src, own->source ? src_of(own->source) : "") == 0) return true;
    lilt_node handle = node_handle(scene, n);
    source *s = *src ? open_source(scene, src, n->type == LILT_SVG ? handle : 0) : NULL;
    if (*src && !(s && array_push(&s->waiters, (waiter){handle, false}))) return error_no_memory(error);
    if (s) s->src->references++;
    if (own->source && own->source->sent && !own->outgoing)
        own->outgoing = own->source;
    else
        source_release(scene, own->source);
    own->source = s;
    own->awaits_event = true;
    if (n->type == LILT_IMAGE && !(s && own->outgoing)) source_show(scene, n);
    if (n->type == LILT_SVG && !s) svg_node_clear(scene, n);
    size_changed(scene, n);
    return true;
}

bool content_bind_image(lilt_scene *scene, node *n, compound *paint, lilt_error *error) {
    struct scene_content *content = scene->content;
    compound **src = compound_parts(paint);
    source *s = open_source(scene, compound_string(*src), 0);
    if (!s || !(s->painted || array_push(&content->painted_sources, s))) return error_no_memory(error);
    content->paints_bound += !s->painted;
    s->painted = true;
    if (!array_push(&s->waiters, (waiter){node_handle(scene, n), true})) return error_no_memory(error);
    compound_release(*src);
    *src = s->src;
    s->src->references++;
    compound_words(paint)[IMAGE_RESOURCE] = s->id;
    return true;
}

// A size that changes once it is known is rare enough that the source keeps no list of its nodes.
static void resize(lilt_scene *scene, source *s, float width, float height) {
    bool was_measured = s->measured && (s->width != width || s->height != height);
    s->width = width;
    s->height = height;
    for (node *n = scene->root; was_measured && n; n = node_after(n, scene->root))
        if (n->content && n->content->source == s) size_changed(scene, n);
}

static void take_pixels(lilt_scene *scene, source *s, bitmap image) {
    resize(scene, s, (float)image.width, (float)image.height);
    set_state(scene->content, s, SOURCE_READY);
    free(s->image.pixels);
    s->image = image;
    s->needs_sending = true;
}

bool source_set_pixels(lilt_scene *scene, const char *name, bitmap *image) {
    source *s = open_source(scene, name, 0);
    if (!s) return false;
    s->named = image != NULL;
    s->given |= s->named;
    if (image) take_pixels(scene, s, *image);
    return true;
}

// Loading.

static void break_source(struct scene_content *content, source *s, lilt_error *error) {
    set_state(content, s, SOURCE_BROKEN);
    src_blame(src_of(s), error);
    s->failure = malloc(sizeof *s->failure);
    if (s->failure) *s->failure = *error;
}

static void wake(void *scene) {
    scene_wake(scene);
}

static bool read_image(lilt_scene *scene, source *s, lilt_error *error) {
    struct scene_content *content = scene->content;
    if (!content->decoder) content->decoder = decoder_create(wake, scene);
    if (!content->decoder) return error_no_memory(error);
    lilt_bytes bytes;
    bitmap header;
    if (!src_read(scene, src_of(s), &bytes, error)) return false;
    if (!image_read_size(bytes.data, bytes.size, &header, error)) {
        free(bytes.data);
        return false;
    }
    resize(scene, s, (float)header.width, (float)header.height);
    set_state(content, s, SOURCE_DECODING);
    s->job = decoder_start(content->decoder, bytes, s);
    return s->job || error_no_memory(error);
}

static bool read_document(lilt_scene *scene, source *s, lilt_error *error) {
    double width, height;
    if (!svg_node_fill(scene, scene_find_node(scene, s->document_of), src_of(s), &width, &height, error)) return false;
    resize(scene, s, (float)width, (float)height);
    set_state(scene->content, s, SOURCE_READY);
    return true;
}

static bool has_loaded(const source *s) {
    return s->state == SOURCE_READY || s->state == SOURCE_BROKEN;
}

static void replace_outgoing(lilt_scene *scene, const source *s) {
    for (size_t i = 0; i < s->waiters.count; i++) {
        node *n = scene_find_node(scene, s->waiters.items[i].node);
        if (n && n->content && n->content->source == s && n->content->outgoing) source_show(scene, n);
    }
}

void content_load(lilt_scene *scene) {
    struct scene_content *content = scene->content;
    for (decode_job *job; content->decoder && (job = decoder_take(content->decoder)); free(job)) {
        source *s = job->owner;
        if (!s) {
            free(job->image.pixels);
            continue;
        }
        mark_changed(content, s);
        if (job->image.pixels)
            take_pixels(scene, s, job->image);
        else
            break_source(content, s, &job->error);
    }
    // A document adds its own images to the list as it goes.
    for (size_t i = 0; i < content->changed_sources.count; i++) {
        source *s = content->changed_sources.items[i];
        if (is_unused(s)) continue;
        lilt_error error;
        if (s->state == SOURCE_UNREAD && !(s->document_of ? read_document : read_image)(scene, s, &error))
            break_source(content, s, &error);
        if (has_loaded(s)) replace_outgoing(scene, s);
    }
}

bool content_wait(lilt_scene *scene) {
    return scene->content->decoder && decoder_wait(scene->content->decoder);
}

// Ids rise much as sources are added, so the lowest is the one to name first.
bool content_check(lilt_scene *scene, lilt_error *error) {
    const struct scene_content *content = scene->content;
    for (uint32_t id = 1; content->required && content->broken_count && id <= content->last_resource; id++) {
        source *s = map_get(&content->sources_by_id, id);
        if (!s || s->state != SOURCE_BROKEN || is_unused(s)) continue;
        error_set(error, failure_of(s)->code, "%s", failure_of(s)->message);
        forgive(scene, s);
        return false;
    }
    return true;
}

// Committing.

static void tell_waiters(lilt_scene *scene, source *s) {
    bool broken = s->state == SOURCE_BROKEN;
    lilt_event event = {.type = broken ? LILT_EVENT_ERROR : LILT_EVENT_LOAD,
                        .time = scene->commit_time,
                        .message = broken ? failure_of(s)->message : NULL};
    for (const waiter *w = s->waiters.items; w < s->waiters.items + s->waiters.count; w++) {
        node *n = scene_find_node(scene, w->node);
        if (!n || !(w->for_paint ? broken : n->content->source == s && n->content->awaits_event)) continue;
        if (!w->for_paint) n->content->awaits_event = false;
        event.target = w->node;
        if (scene_wants_event(scene, n, event.type)) scene_queue_event(scene, &event);
    }
    array_finish(&s->waiters);
}

static void find_unused_painted(struct scene_content *content) {
    size_t looks = PAINTED_PER_COMMIT + 2 * content->paints_bound;
    if (looks > content->painted_sources.count) looks = content->painted_sources.count;
    for (content->paints_bound = 0; looks > 0; looks--) {
        if (content->next_painted >= content->painted_sources.count) content->next_painted = 0;
        source **place = &content->painted_sources.items[content->next_painted], *s = *place;
        if (s->src->references > 1) {
            content->next_painted++;
            continue;
        }
        *place = content->painted_sources.items[--content->painted_sources.count];
        s->painted = false;
        mark_changed(content, s);
    }
}

static void send_pixels(lilt_scene *scene, source *s) {
    resource_send_image(scene, s->id, &s->image);
    s->sent = true;
    s->needs_sending = false;
    if (s->given) return;
    free(s->image.pixels);
    s->image.pixels = NULL;
}

void sources_resend(lilt_scene *scene) {
    struct scene_content *content = scene->content;
    for (size_t i = 0; i < content->sources_by_id.capacity; i++) {
        source *s = content->sources_by_id.slots[i].item;
        if (!s || !s->sent) continue;
        s->sent = false;
        s->needs_sending = s->image.pixels != NULL;
        if (!s->needs_sending) set_state(content, s, SOURCE_UNREAD);
        mark_changed(content, s);
    }
}

void sources_commit(lilt_scene *scene) {
    struct scene_content *content = scene->content;
    find_unused_painted(content);
    for (size_t i = 0; i < content->changed_sources.count; i++) {
        source *s = content->changed_sources.items[i];
        s->changed = false;
        if (is_unused(s) && !s->painted) {
            destroy_source(scene, s);
            continue;
        }
        s->measured = true;
        if (s->needs_sending) send_pixels(scene, s);
        if (s->waiters.count && has_loaded(s)) tell_waiters(scene, s);
    }
    content->changed_sources.count = 0;
}
