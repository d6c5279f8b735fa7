// Gathers the kernels into the table named KERNELS, for the instruction set whose header came before this one.
#pragma once

#include "cpu/kernels/capsules.h"
#include "cpu/kernels/filter.h"
#include "cpu/kernels/glyphs.h"
#include "cpu/kernels/mask.h"
#include "cpu/kernels/outline.h"
#include "cpu/kernels/shadow.h"

static bool draw_shape(const canvas *c, const draw_item *item) {
    if (item->kind == DRAW_BOX || item->kind == DRAW_RING) {
        (item->kind == DRAW_BOX ? draw_solid_box : draw_ring)(c, item);
        return true;
    }
    brush b;
    brush_init(&b, c->target, item);
    arena mark = workspace_mark(c->scratch);
    bool ok = true;
    switch (item->kind) {
    case DRAW_BORDERED:
    case DRAW_OUTLINE: ok = draw_outline(c, &b, item); break;
    case DRAW_CENTRE_LINE: ok = draw_centre_line(c, &b, item); break;
    case DRAW_GLYPHS: draw_glyphs(c, &b, item->as.glyphs.items, item->as.glyphs.count); break;
    case DRAW_SHADOW: draw_box_shadow(c, &b, item->as.shadow); break;
    default: break;
    }
    workspace_release(c->scratch, mark);
    return ok;
}

const kernels KERNELS = {
    .clear = clear,
    .draw_shape = draw_shape,
    .draw_picture = draw_picture,
    .apply_mask = apply_mask,
    .save_backdrop = save_backdrop,
    .mix_backdrop = mix_backdrop,
    .filter = run_filter_step,
};
