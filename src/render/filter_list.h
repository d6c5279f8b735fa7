// How far a filter list reaches. These hold for a paint's mask blurs too, wherever they stand in its list.
#pragma once

#include "style/compound.h"

// Where the result may be other than transparent, given where the content may be, in the node's coordinates.
rect filter_list_bounds(const compound *list, rect content);
// The same for the source, in each[0], and for each filter's result after it.
void filter_list_each_bounds(const compound *list, rect content, rect *each);
// The device pixels that rounding may add to those bounds. The list may be NULL.
int filter_list_margin(const compound *list);
// The furthest, in device pixels, that a pixel of the content can act.
int filter_list_spread(const compound *list, matrix to_device);

// Whether a filter paints where its inputs are transparent. It then fills its region, or else its inputs' bounds.
bool filter_fills(const compound *filter);
bool filter_list_fills(const compound *list);
// How many filters a paint's list opens with that are better applied to the paint than to what it painted: colour
// filters, up to the last that would otherwise fill the shape's bounds.
uint32_t filter_list_of_paint(const compound *list);
// Whether its result depends on which way the node's axes lie: it has a region, fills one, or smears unevenly.
bool filter_list_has_axes(const compound *list);
bool filter_list_has(const compound *list, lilt_filter_type type);
