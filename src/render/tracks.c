#include "render/tracks.h"

#include "render/dirt.h"

enum { PREFETCH_DISTANCE = 12 };

static uint64_t key_of(const render_node *node, uint32_t property) {
    return (uint64_t)node->id << 16 | property;
}

static track *find(const track_set *tracks, const render_node *node, uint32_t property) {
    uintptr_t place = (uintptr_t)map_get(&tracks->places, key_of(node, property));
    return place ? &tracks->all.items[place - 1] : NULL;
}

static bool record_place(track_set *tracks, size_t place) {
    const track *t = &tracks->all.items[place];
    return map_put(&tracks->places, key_of(t->node, tracks->entries.items[place].property),
                   (void *)(uintptr_t)(place + 1));
}

static void swap(track_set *tracks, size_t a, size_t b) {
    if (a == b) return;
    track held = tracks->all.items[a];
    tracks->all.items[a] = tracks->all.items[b];
    tracks->all.items[b] = held;
    motion entry = tracks->entries.items[a];
    tracks->entries.items[a] = tracks->entries.items[b];
    tracks->entries.items[b] = entry;
    record_place(tracks, a); // replacing a key cannot fail
    record_place(tracks, b);
}

static void drop_last(track_set *tracks) {
    motion *entry = &tracks->entries.items[--tracks->entries.count];
    map_remove(&tracks->places, key_of(tracks->all.items[--tracks->all.count].node, entry->property));
    motion_finish(entry);
}

void tracks_stop(track_set *tracks, render_node *node, lilt_property property) {
    track *t = find(tracks, node, property);
    if (!t) return;
    size_t place = (size_t)(t - tracks->all.items);
    if (place < tracks->moving) {
        swap(tracks, place, --tracks->moving);
        place = tracks->moving;
    } else {
        tracks->wake_time = -INFINITY; // the next tick works it out again
    }
    swap(tracks, place, tracks->all.count - 1);
    drop_last(tracks);
}

void tracks_rebind(track_set *tracks, render_node *node) {
    for (size_t i = 0; i < node->style.count; i++) {
        value *v = &node->style.values[i];
        track *t = v->overlay ? find(tracks, node, v->property) : NULL;
        if (t) t->overlay = v;
    }
}

static bool put_overlay(track_set *tracks, render_node *node, value overlay) {
    if (!node_put_value(node, overlay)) return false;
    tracks_rebind(tracks, node);
    return true;
}

bool tracks_start(track_set *tracks, render_node *node, motion *m, double time) {
    lilt_property property = m->property;
    tracks_stop(tracks, node, property);
    value first = {.property = m->property, .overlay = true};
    if (motion_sample(m, time, &first) == MOTION_ENDED) return put_overlay(tracks, node, first);

    size_t place = tracks->all.count;
    bool added = array_reserve(&tracks->entries, place + 1) &&
                 array_push(&tracks->all, (track){.node = node, .digest = motion_digest_of(m)});
    if (added) {
        tracks->entries.items[tracks->entries.count++] = *m;
        *m = (motion){0};
        tracks->dirt[property] = dirt_of(property);
        added = record_place(tracks, place) && first.kind != VALUE_UNSET && put_overlay(tracks, node, first);
        if (added)
            swap(tracks, place, tracks->moving++);
        else
            drop_last(tracks);
    }
    value_release(first);
    return added;
}

static void wake_due(track_set *tracks, double time) {
    tracks->wake_time = INFINITY;
    for (size_t i = tracks->moving; i < tracks->all.count; i++) {
        double change = motion_next_change(&tracks->entries.items[i], tracks->time);
        if (change <= time)
            swap(tracks, i, tracks->moving++);
        else
            tracks->wake_time = min_double(tracks->wake_time, change);
    }
}

// A compound may have been written over, so it counts as changed.
static bool differs(value before, value after) {
    if (before.kind == VALUE_NUMBER && after.kind == VALUE_NUMBER) return before.number != after.number;
    return before.kind == VALUE_COMPOUND || !value_equal(before, after);
}

bool tracks_tick(track_set *tracks, double time) {
    bool ok = true;
    if (time >= tracks->wake_time) wake_due(tracks, time);
    tracks->time = time;
    for (size_t i = 0; i < tracks->moving;) {
        track *t = &tracks->all.items[i];
        if (i + PREFETCH_DISTANCE < tracks->moving) {
            __builtin_prefetch(t[PREFETCH_DISTANCE].node);
            __builtin_prefetch(t[PREFETCH_DISTANCE].overlay);
        }
        render_node *node = t->node;
        value before = *t->overlay;
        motion_state state = motion_sample_digest(&tracks->entries.items[i], &t->digest, time, t->overlay);
        if (state == MOTION_ENDED) {
            value none = {.property = before.property, .overlay = true};
            tracks_stop(tracks, node, none.property);
            put_overlay(tracks, node, none); // removing cannot fail
            continue;
        }
        if (differs(before, *t->overlay)) node_mark(node, tracks->dirt[before.property]);
        bool failed = value_take_mix_failure(t->overlay);
        ok &= !failed;
        if (state == MOTION_MOVING || failed) {
            i++;
            continue;
        }
        tracks->wake_time = min_double(tracks->wake_time, motion_next_change(&tracks->entries.items[i], time));
        swap(tracks, i, --tracks->moving);
    }
    return ok;
}

double tracks_next_change(const track_set *tracks) {
    return tracks->moving ? tracks->time : max_double(tracks->wake_time, tracks->time);
}

void tracks_finish(track_set *tracks) {
    for (size_t i = 0; i < tracks->all.count; i++) motion_finish(&tracks->entries.items[i]);
    array_finish(&tracks->all);
    array_finish(&tracks->entries);
    map_finish(&tracks->places);
}
