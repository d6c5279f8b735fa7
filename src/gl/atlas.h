// Many patches on a few sheets, so that one draw call can reach them all.
//
// A page is filled in shelves and emptied whole. Kept pages hold patches that are found again by key, within a budget;
// the page that has gone unused longest makes room, unless this frame or the last one used it. Everything else goes on
// scratch pages, which are emptied whenever the schedule has been flushed. So adding never disturbs a patch that a
// waiting draw call will read, and a scene that outgrows the budget keeps what fits rather than churning.
#pragma once

#include "base/array.h"
#include "base/map.h"
#include "gl/sheet.h"

typedef struct page page;

// A zeroed one with the first fields set is empty.
typedef struct {
    gpu *gpu;
    sheet_format format;
    int page_width, page_height; // a larger patch has a page of its own size
    size_t budget;               // bytes of kept pages

    ARRAY(page *) pages;
    size_t recent; // of the pages
    map by_key;
    bool is_crowded; // its scratch pages have grown enough to be worth a flush
    bool was_full;   // something could not be kept in this frame
} atlas;

// Sheets that a new patch must not be on, since one draw call cannot read a sheet and write it. Any may be NULL.
typedef struct {
    const sheet *sheets[3];
} apart_from;

// The patch under a key, which then stays through this frame, or NULL.
patch *atlas_find(atlas *a, uint64_t key);
// Room under a key that is not in use. NULL if the budget does not allow it.
patch *atlas_keep(atlas *a, uint64_t key, pixel_rect bounds);
// The same but, past the budget or with a key of 0, on a scratch page. It is filled with `texels`. No sheet on failure.
patch atlas_upload(atlas *a, uint64_t key, int width, int height, const void *texels);
void atlas_forget(atlas *a, uint64_t key);

// Room on a scratch page, which lasts until it is released and the atlas is next recycled. No sheet on failure.
patch atlas_borrow(atlas *a, pixel_rect bounds, apart_from others, bool *is_first_on_page);
// Accepts a patch with no sheet, and leaves one.
void atlas_release(patch *borrowed);

// Call when no draw call is waiting.
void atlas_recycle(atlas *a);
void atlas_end_frame(atlas *a);
void atlas_finish(atlas *a);
