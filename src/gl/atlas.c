#include "gl/atlas.h"

enum {
    SHELF_CLASSES = 60, // four heights to the octave
    SCRATCH_PAGES = 4,  // an atlas is crowded when it has opened more than this many pages' worth
    IDLE_FRAMES = 8,    // after which an empty page is given back
    SIZE_STEP = 256,    // of a scratch page for one large patch, so that it can be used again as the patch grows
};

typedef struct entry entry;
struct entry {
    patch patch;
    uint64_t key, used;
    entry *next, **link;
};

typedef struct {
    int x, y, height;
} shelf;

struct page {
    sheet sheet; // first, so that a patch leads to its page
    enum { PAGE_EMPTY, PAGE_KEPT, PAGE_SCRATCH } state;
    shelf shelves[SHELF_CLASSES]; // the one that is open for each class of height
    int bottom;
    entry *entries;
    int borrowers;
    uint64_t used;
    int64_t filled_area, used_area; // the second is of frame `used`
};

static size_t page_bytes(const page *p) {
    return sheet_bytes(p->sheet.format, p->sheet.width, p->sheet.height);
}

static size_t bytes_in_state(const atlas *a, unsigned state) {
    size_t total = 0;
    for (size_t i = 0; i < a->pages.count; i++)
        if (a->pages.items[i]->state == state) total += page_bytes(a->pages.items[i]);
    return total;
}

static void remove_entry(atlas *a, entry *e) {
    map_remove(&a->by_key, e->key);
    *e->link = e->next;
    if (e->next) e->next->link = e->link;
    free(e);
}

static void empty_page(atlas *a, page *p) {
    for (entry *e = p->entries, *next; e; e = next) {
        next = e->next;
        remove_entry(a, e);
    }
    *p = (page){.sheet = p->sheet, .used = p->used};
}

static void destroy_page(atlas *a, size_t index) {
    page *p = a->pages.items[index];
    empty_page(a, p);
    sheet_finish(a->gpu, &p->sheet);
    free(p);
    a->pages.items[index] = a->pages.items[--a->pages.count];
}

static void note_use(const atlas *a, page *p, pixel_rect bounds) {
    if (p->used != a->gpu->frame) p->used_area = 0;
    p->used = a->gpu->frame;
    p->used_area += pixel_rect_area(bounds);
}

// Rounds a height up to three significant bits.
static int shelf_class(int *height) {
    int shift = 0;
    while ((*height - 1) >> shift >= 8) shift++;
    int leading = ((*height - 1) >> shift) + 1;
    *height = leading << shift;
    return 4 * shift + leading - 1;
}

static bool pack(const atlas *a, page *p, pixel_rect bounds, patch *result) {
    const int width = bounds.right - bounds.left, height = bounds.bottom - bounds.top,
              room = p->sheet.height - p->bottom;
    if (width > p->sheet.width || height > p->sheet.height) return false;
    int shelf_height = height;
    shelf *s = &p->shelves[shelf_class(&shelf_height)];
    while (s->height < height || s->x + width > p->sheet.width) {
        if (height <= room) {
            *s = (shelf){0, p->bottom, min_int(shelf_height, room)};
            p->bottom += s->height;
        } else if (++s == p->shelves + SHELF_CLASSES) {
            return false;
        }
    }
    *result = (patch){&p->sheet, bounds, s->x - bounds.left, s->y - bounds.top, 0};
    s->x += width;
    p->filled_area += pixel_rect_area(bounds);
    note_use(a, p, bounds);
    return true;
}

// It starts with the page that took the last patch, since a change of page ends the draw call that reads them.
static page *pack_in_any(atlas *a, unsigned state, pixel_rect bounds, apart_from others, patch *result) {
    for (size_t i = 0; i < a->pages.count; i++) {
        const size_t index = (a->recent + i) % a->pages.count;
        page *p = a->pages.items[index];
        bool avoided = false;
        for (size_t k = 0; k < COUNT_OF(others.sheets); k++) avoided |= others.sheets[k] == &p->sheet;
        if (p->state != state || avoided || !pack(a, p, bounds, result)) continue;
        a->recent = index;
        return p;
    }
    return NULL;
}

static page *add_page(atlas *a, int width, int height) {
    page *p = array_reserve(&a->pages, a->pages.count + 1) ? calloc(1, sizeof *p) : NULL;
    if (!gpu_check_memory(a->gpu, p) || !sheet_init(a->gpu, &p->sheet, a->format, width, height)) {
        free(p);
        return NULL;
    }
    a->recent = a->pages.count;
    a->pages.items[a->pages.count++] = p;
    return p;
}

static bool make_room(atlas *a, size_t bytes) {
    if (bytes > a->budget) return false;
    while (bytes_in_state(a, PAGE_KEPT) + bytes > a->budget) {
        size_t oldest = SIZE_MAX;
        uint64_t used = a->gpu->frame - 1;
        for (size_t i = 0; i < a->pages.count; i++) {
            if (a->pages.items[i]->state != PAGE_KEPT || a->pages.items[i]->used >= used) continue;
            oldest = i;
            used = a->pages.items[i]->used;
        }
        a->was_full |= oldest == SIZE_MAX;
        if (oldest == SIZE_MAX) return false;
        destroy_page(a, oldest);
    }
    return true;
}

static page *pack_kept(atlas *a, pixel_rect bounds, patch *result) {
    page *p = pack_in_any(a, PAGE_KEPT, bounds, (apart_from){0}, result);
    if (p) return p;
    int width = bounds.right - bounds.left, height = bounds.bottom - bounds.top;
    if (width <= a->page_width && height <= a->page_height) {
        // Under a small budget, pages are shorter.
        size_t rows = a->budget / sheet_bytes(a->format, a->page_width, 1) / 2;
        width = a->page_width;
        height = max_int(height, rows < (size_t)a->page_height ? (int)rows : a->page_height);
    }
    p = make_room(a, sheet_bytes(a->format, width, height)) ? add_page(a, width, height) : NULL;
    if (!p) return NULL;
    p->state = PAGE_KEPT;
    return pack(a, p, bounds, result) ? p : NULL;
}

static int scratch_side(int length, int usual) {
    return length <= usual ? usual : (length + SIZE_STEP - 1) / SIZE_STEP * SIZE_STEP;
}

static page *pack_scratch(atlas *a, pixel_rect bounds, apart_from others, patch *result) {
    page *p = pack_in_any(a, PAGE_SCRATCH, bounds, others, result);
    if (p) return p;
    p = pack_in_any(a, PAGE_EMPTY, bounds, others, result);
    if (!p) {
        p = add_page(a, scratch_side(bounds.right - bounds.left, a->page_width),
                     scratch_side(bounds.bottom - bounds.top, a->page_height));
        if (!p || !pack(a, p, bounds, result)) return NULL;
    }
    p->state = PAGE_SCRATCH;
    a->is_crowded =
        bytes_in_state(a, PAGE_SCRATCH) > SCRATCH_PAGES * sheet_bytes(a->format, a->page_width, a->page_height);
    return p;
}

static patch *add_entry(atlas *a, page *p, uint64_t key, const patch *placed) {
    entry *e = malloc(sizeof *e);
    if (!gpu_check_memory(a->gpu, e && map_put(&a->by_key, key, e))) {
        free(e);
        return NULL;
    }
    *e = (entry){*placed, key, a->gpu->frame, p->entries, &p->entries};
    if (e->next) e->next->link = &e->next;
    p->entries = e;
    return &e->patch;
}

patch *atlas_find(atlas *a, uint64_t key) {
    entry *e = key ? map_get(&a->by_key, key) : NULL;
    if (!e) return NULL;
    if (e->used != a->gpu->frame) note_use(a, (page *)e->patch.sheet, e->patch.bounds);
    e->used = a->gpu->frame;
    return &e->patch;
}

patch *atlas_keep(atlas *a, uint64_t key, pixel_rect bounds) {
    patch placed;
    page *p = pack_kept(a, bounds, &placed);
    return p ? add_entry(a, p, key, &placed) : NULL;
}

patch atlas_upload(atlas *a, uint64_t key, int width, int height, const void *texels) {
    const pixel_rect bounds = {0, 0, width, height};
    patch placed;
    page *p = key ? pack_kept(a, bounds, &placed) : NULL;
    if (!p) p = pack_scratch(a, bounds, (apart_from){0}, &placed);
    if (!p || (key && !add_entry(a, p, key, &placed))) return (patch){0};
    patch_upload(a->gpu, &placed, texels);
    return placed;
}

void atlas_forget(atlas *a, uint64_t key) {
    entry *e = map_get(&a->by_key, key);
    if (e) remove_entry(a, e);
}

patch atlas_borrow(atlas *a, pixel_rect bounds, apart_from others, bool *is_first_on_page) {
    patch placed;
    page *p = pack_scratch(a, bounds, others, &placed);
    if (!p) return (patch){0};
    p->borrowers++;
    *is_first_on_page = p->filled_area == pixel_rect_area(bounds);
    return placed;
}

void atlas_release(patch *borrowed) {
    if (borrowed->sheet) ((page *)borrowed->sheet)->borrowers--;
    *borrowed = (patch){0};
}

void atlas_recycle(atlas *a) {
    for (size_t i = 0; i < a->pages.count; i++) {
        page *p = a->pages.items[i];
        if (p->state == PAGE_SCRATCH && !p->borrowers) empty_page(a, p);
    }
    a->is_crowded = false;
}

// Nobody says when a key is dead, so a few live patches can hold a page that is mostly waste. When there was no room,
// such a page goes, and what is still wanted of it is added again.
static bool is_mostly_waste(const atlas *a, const page *p) {
    return a->was_full && p->used == a->gpu->frame && p->used_area < p->filled_area / 4;
}

void atlas_end_frame(atlas *a) {
    for (size_t i = a->pages.count; i-- > 0;) {
        const page *p = a->pages.items[i];
        bool is_idle = p->used + IDLE_FRAMES < a->gpu->frame;
        if (p->state == PAGE_KEPT ? (!p->entries && is_idle) || is_mostly_waste(a, p) : is_idle) destroy_page(a, i);
    }
    a->was_full = false;
}

void atlas_finish(atlas *a) {
    while (a->pages.count) destroy_page(a, 0);
    array_finish(&a->pages);
    map_finish(&a->by_key);
    a->is_crowded = a->was_full = false;
}
