#include "render/dirt.h"

static bool is_trim(lilt_property property) {
    return property == LILT_TRIM_START || property == LILT_TRIM_END || property == LILT_TRIM_OFFSET;
}

uint8_t dirt_of(lilt_property property) {
    const property_info *info = &property_table[property];
    if (property == LILT_TRANSLATE_X || property == LILT_TRANSLATE_Y) return DIRTY_PLACE;
    if (property == LILT_OPACITY) return DIRTY_OPACITY;
    if (info->flags & INHERITS) return DIRTY_STYLE | DIRTY_INHERITED;
    if (property >= LILT_PROPERTY_COUNT) return DIRTY_STYLE | DIRTY_GEOMETRY;
    if (info->cost == COST_TRANSFORM) return DIRTY_TRANSFORM;
    return info->cost == COST_GEOMETRY && !is_trim(property) ? DIRTY_STYLE | DIRTY_GEOMETRY : DIRTY_STYLE;
}

static uint8_t moves_of(lilt_property property) {
    switch (property) {
    case LILT_TRANSLATE_X:
    case LILT_TRANSLATE_Y: return MOVES_PLACE;
    case LILT_ROTATE: return MOVES_ANGLE;
    case LILT_SCALE_X:
    case LILT_SCALE_Y:
    case LILT_TRANSFORM:
    case LILT_VIEW_BOX: return MOVES_SCALE;
    case LILT_OPACITY: return MOVES_OPACITY;
    case LILT_CLIP: return MOVES_CLIP;
    case LILT_BORDER_RADIUS: return MOVES_GEOMETRY;
    default: return is_trim(property) ? MOVES_TRIM : dirt_of(property) & DIRTY_GEOMETRY ? MOVES_GEOMETRY : 0;
    }
}

bool node_put_value(render_node *node, value v) {
    uint16_t count_before = node->style.count;
    if (!style_put(&node->style, v)) return false;
    if (v.kind == VALUE_UNSET && node->style.count == count_before) return true;
    uint8_t dirt = dirt_of(v.property);
    if (!v.overlay && dirt & DIRTY_GEOMETRY) node->geometry_version++;
    if (!v.overlay && v.property == LILT_CLIP) node->clip_version++;
    if (v.overlay && node->style.count != count_before) {
        node->moves = 0;
        for (size_t i = 0; i < node->style.count; i++)
            if (node->style.values[i].overlay) node->moves |= moves_of(node->style.values[i].property);
    }
    node_mark(node, dirt);
    return true;
}
