// Which pixels of a box need no formula: the kernels fill those, a clip leaves them alone, and they hide what is below.
#pragma once

#include "cpu/kernels.h"

// The pixels that a box covers wholly in every row from `top` up to `bottom`. It may be empty, and errs on the narrow
// side at corners.
static inline pixel_span box_full_span(const draw_box *box, int top, int bottom) {
    rect b = box->bounds;
    if (!(b.top <= (float)top && (float)bottom <= b.bottom)) return (pixel_span){0};
    float insets[4] = {0};
    for (int corner = 0; corner < 4; corner++) {
        // How far these rows reach from the corner's centre, towards the top or bottom side.
        float radius = box->radii[corner];
        float reach = radius - (corner < 2 ? (float)top - b.top : b.bottom - (float)bottom);
        float solid = max_float(radius - 1, 0); // the radius within which pixels are wholly covered
        if (reach > 0) insets[corner] = radius - sqrtf(max_float(solid * solid - reach * reach, 0));
    }
    const float far = 0x1p29f;
    return (pixel_span){ceil_int(clamp_float(b.left + max_float(insets[0], insets[3]), -far, far)),
                        floor_int(clamp_float(b.right - max_float(insets[1], insets[2]), -far, far))};
}

static inline bool box_covers(const draw_box *box, pixel_rect area) {
    pixel_span full = box_full_span(box, area.top, area.bottom);
    return full.left <= area.left && area.right <= full.right && full.left < full.right;
}

// Where a band of rows that starts at `top` should end, so that its full span is wide: a row that a side passes through
// stands alone, corners are taken a few rows at a time, and the straight part between them all at once.
static inline int box_band_bottom(const draw_box *box, int top, int limit) {
    const float corner_rows = 16;
    rect b = box->bounds;
    float y = (float)top, end = (float)limit;
    float straight_top = b.top + max_float(box->radii[0], box->radii[1]);
    float straight_bottom = b.bottom - max_float(box->radii[2], box->radii[3]);
    if (y < b.top) {
        end = b.top - y < 1 ? y + 1 : b.top;
    } else if (y >= straight_top && y + 1 <= straight_bottom) {
        end = straight_bottom;
    } else if (y < b.bottom) {
        end = min_float(y + corner_rows, b.bottom);
    }
    return clamp_int((int)clamp_float(end, y, (float)limit), top + 1, limit);
}
