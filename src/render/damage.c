#include "render/damage.h"

// A rectangle has a fixed cost, so merging two may waste this many pixels.
enum { FREE_WASTE = 256 };

void damage_clear(damage_region *damage) {
    damage->everything = false;
    damage->count = 0;
}

void damage_claim_everything(damage_region *damage) {
    damage->everything = true;
    damage->rects[0] = damage->surface;
    damage->count = 1;
}

// The rectangle that `claim` must or should be merged with, or `count` if it can stand alone.
static size_t find_partner(const damage_region *damage, pixel_rect claim) {
    size_t best = damage->count;
    int64_t least = damage->count == DAMAGE_MAX_RECTS ? INT64_MAX : FREE_WASTE;
    for (size_t i = damage->count; i-- > 0;) {
        pixel_rect other = damage->rects[i];
        if (!pixel_rect_is_empty(pixel_rect_intersect(other, claim))) return i;
        int64_t waste =
            pixel_rect_area(pixel_rect_union(other, claim)) - pixel_rect_area(other) - pixel_rect_area(claim);
        if (waste >= least) continue;
        least = waste;
        best = i;
    }
    return best;
}

void damage_claim(damage_region *damage, pixel_rect claim) {
    claim = pixel_rect_intersect(claim, damage->surface);
    if (damage->everything || pixel_rect_is_empty(claim)) return;
    for (size_t i; (i = find_partner(damage, claim)) < damage->count;) {
        if (pixel_rect_contains(damage->rects[i], claim)) return;
        claim = pixel_rect_union(claim, damage->rects[i]);
        damage->rects[i] = damage->rects[--damage->count];
    }
    damage->rects[damage->count++] = claim;
    // Sparing the last eighth is not worth working out the claims that are still to come.
    if (8 * pixel_rect_area(claim) > 7 * pixel_rect_area(damage->surface)) damage_claim_everything(damage);
}
