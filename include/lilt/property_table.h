// The property table: ROW(CONSTANT, setter, "name", kind, "default", range or keywords, nodes, cost, flags).
//
// The C setters, the file reader, the wire, `probe` and the reference page all come from these rows; the columns'
// words are defined in src/style/property.h. A row's position is its number in recordings, so new rows go at the end.
#pragma once

// clang-format off
#define LILT_PROPERTY_TABLE(ROW) \
    /* Every node but a span. */ \
    ROW(OPACITY, opacity, "opacity", NUMBER, "1", UNIT, DRAWN, PAINT, SMOOTH) \
    ROW(TRANSLATE_X, translate_x, "translateX", NUMBER, "0", ANY, DRAWN, TRANSFORM, SMOOTH) \
    ROW(TRANSLATE_Y, translate_y, "translateY", NUMBER, "0", ANY, DRAWN, TRANSFORM, SMOOTH) \
    ROW(ROTATE, rotate, "rotate", NUMBER, "0", ANY, DRAWN, TRANSFORM, SMOOTH) \
    ROW(SCALE_X, scale_x, "scaleX", NUMBER, "1", ANY, DRAWN, TRANSFORM, SMOOTH) \
    ROW(SCALE_Y, scale_y, "scaleY", NUMBER, "1", ANY, DRAWN, TRANSFORM, SMOOTH) \
    ROW(TRANSFORM_ORIGIN, transform_origin, "transformOrigin", ORIGIN, "50% 50%", ANY, DRAWN, TRANSFORM, SMOOTH) \
    ROW(TRANSFORM, transform, "transform", TRANSFORM, "none", ANY, DRAWN, TRANSFORM, SMOOTH) \
    ROW(CLIP, clip, "clip", CLIPS, "none", ANY, DRAWN, PAINT, SMOOTH) \
    ROW(FILTER, filter, "filter", FILTERS, "none", ANY, DRAWN, PAINT, SMOOTH) \
    ROW(MIX_BLEND_MODE, mix_blend_mode, "mixBlendMode", KEYWORD, "src-over", BLEND, DRAWN, PAINT, 0) \
    ROW(ISOLATION, isolation, "isolation", KEYWORD, "auto", ISOLATION, DRAWN, PAINT, 0) \
    ROW(Z_INDEX, z_index, "zIndex", NUMBER, "0", ANY, DRAWN, PAINT, 0) \
    ROW(VISIBILITY, visibility, "visibility", KEYWORD, "visible", VISIBILITY, DRAWN, PAINT, INHERITS | SMOOTH) \
    ROW(POINTER_EVENTS, pointer_events, "pointerEvents", KEYWORD, "auto", POINTER_EVENTS, DRAWN, INPUT, INHERITS) \
    ROW(CURSOR, cursor, "cursor", KEYWORD, "auto", CURSOR, DRAWN, INPUT, INHERITS) \
    ROW(DISPLAY, display, "display", KEYWORD, "flex", DISPLAY, DRAWN, LAYOUT, SHARED) \
    /* Shape paint. */ \
    ROW(FILL, fill, "fill", PAINT, "black", ANY, ALL, PAINT, INHERITS | SMOOTH) \
    ROW(STROKE, stroke, "stroke", PAINT, "none", ANY, ALL, PAINT, INHERITS | SMOOTH) \
    ROW(FILL_OPACITY, fill_opacity, "fillOpacity", NUMBER, "1", UNIT, ALL, PAINT, INHERITS | SMOOTH) \
    ROW(STROKE_OPACITY, stroke_opacity, "strokeOpacity", NUMBER, "1", UNIT, ALL, PAINT, INHERITS | SMOOTH) \
    ROW(FILL_RULE, fill_rule, "fillRule", KEYWORD, "nonzero", FILL_RULE, DRAWN, PAINT, INHERITS) \
    ROW(STROKE_WIDTH, stroke_width, "strokeWidth", NUMBER, "1", POSITIVE, ALL, GEOMETRY, INHERITS | SMOOTH) \
    ROW(STROKE_LINECAP, stroke_linecap, "strokeLinecap", KEYWORD, "butt", CAP, DRAWN, GEOMETRY, INHERITS) \
    ROW(STROKE_LINEJOIN, stroke_linejoin, "strokeLinejoin", KEYWORD, "miter", JOIN, DRAWN, GEOMETRY, INHERITS) \
    ROW(STROKE_MITERLIMIT, stroke_miterlimit, "strokeMiterlimit", NUMBER, "4", FROM_ONE, DRAWN, GEOMETRY, INHERITS | SMOOTH) \
    ROW(STROKE_DASHARRAY, stroke_dasharray, "strokeDasharray", NUMBERS, "none", POSITIVE, DRAWN, GEOMETRY, INHERITS | SMOOTH) \
    ROW(STROKE_DASHOFFSET, stroke_dashoffset, "strokeDashoffset", NUMBER, "0", ANY, DRAWN, GEOMETRY, INHERITS | SMOOTH) \
    ROW(BLEND_MODE, blend_mode, "blendMode", KEYWORD, "src-over", BLEND, DRAWN, PAINT, INHERITS) \
    ROW(PAINT_ORDER, paint_order, "paintOrder", KEYWORD, "fill", PAINT_ROLE, DRAWN, PAINT, INHERITS) \
    ROW(FILL_FILTER, fill_filter, "fillFilter", FILTERS, "none", ANY, SHAPES, PAINT, SMOOTH) \
    ROW(STROKE_FILTER, stroke_filter, "strokeFilter", FILTERS, "none", ANY, SHAPES, PAINT, SMOOTH) \
    ROW(TRIM_START, trim_start, "trimStart", NUMBER, "0", UNIT, SHAPES, GEOMETRY, SMOOTH) \
    ROW(TRIM_END, trim_end, "trimEnd", NUMBER, "1", UNIT, SHAPES, GEOMETRY, SMOOTH) \
    ROW(TRIM_OFFSET, trim_offset, "trimOffset", NUMBER, "0", ANY, SHAPES, GEOMETRY, SMOOTH) \
    /* Geometry. On a node that is laid out, width and height cost a layout instead. */ \
    ROW(X, x, "x", NUMBER, "0", ANY, PLACED, GEOMETRY, SMOOTH) \
    ROW(Y, y, "y", NUMBER, "0", ANY, PLACED, GEOMETRY, SMOOTH) \
    ROW(WIDTH, width, "width", LENGTH, "auto", POSITIVE, SIZED, GEOMETRY, SMOOTH) \
    ROW(HEIGHT, height, "height", LENGTH, "auto", POSITIVE, SIZED, GEOMETRY, SMOOTH) \
    ROW(RX, rx, "rx", LENGTH, "auto", POSITIVE, ROUNDED, GEOMETRY, SMOOTH) \
    ROW(RY, ry, "ry", LENGTH, "auto", POSITIVE, ROUNDED, GEOMETRY, SMOOTH) \
    ROW(CX, cx, "cx", NUMBER, "0", ANY, CENTRED, GEOMETRY, SMOOTH) \
    ROW(CY, cy, "cy", NUMBER, "0", ANY, CENTRED, GEOMETRY, SMOOTH) \
    ROW(R, r, "r", NUMBER, "0", POSITIVE, CIRCLE, GEOMETRY, SMOOTH) \
    ROW(X1, x1, "x1", NUMBER, "0", ANY, LINE, GEOMETRY, SMOOTH) \
    ROW(Y1, y1, "y1", NUMBER, "0", ANY, LINE, GEOMETRY, SMOOTH) \
    ROW(X2, x2, "x2", NUMBER, "0", ANY, LINE, GEOMETRY, SMOOTH) \
    ROW(Y2, y2, "y2", NUMBER, "0", ANY, LINE, GEOMETRY, SMOOTH) \
    ROW(POINTS, points, "points", POINTS, "none", ANY, POLY, GEOMETRY, SMOOTH) \
    ROW(D, d, "d", PATH, "none", ANY, PATH, GEOMETRY, SMOOTH) \
    /* Canvases, images, masks and patterns. */ \
    ROW(VIEW_BOX, view_box, "viewBox", RECT, "none", ANY, VIEWS, PAINT, SMOOTH) \
    ROW(PRESERVE_ASPECT_RATIO, preserve_aspect_ratio, "preserveAspectRatio", KEYWORD, "xMidYMid meet", ASPECT, VIEWS, PAINT, 0) \
    ROW(OBJECT_FIT, object_fit, "objectFit", KEYWORD, "contain", FIT, IMAGE, PAINT, 0) \
    ROW(SAMPLING, sampling, "sampling", KEYWORD, "smooth", SAMPLING, IMAGE, PAINT, 0) \
    ROW(MASK_TYPE, mask_type, "maskType", KEYWORD, "alpha", MASK_TYPE, MASK, PAINT, 0) \
    ROW(PATTERN_TARGET, pattern_target, "patternTarget", KEYWORD, "fill", PAINT_ROLE, PATTERN, PAINT, 0) \
    /* Box paint. */ \
    ROW(BACKGROUND_COLOR, background_color, "backgroundColor", COLOR, "transparent", ANY, BOXES, PAINT, SMOOTH) \
    ROW(BACKGROUND_IMAGE, background_image, "backgroundImage", PAINT, "none", ANY, BOXES, PAINT, SMOOTH) \
    ROW(BORDER_COLOR, border_color, "borderColor", COLOR, "black", ANY, BOXES, PAINT, SMOOTH) \
    ROW(BORDER_RADIUS, border_radius, "borderRadius", RADII, "0", POSITIVE, BOXES, PAINT, SMOOTH) \
    ROW(BOX_SHADOW, box_shadow, "boxShadow", SHADOWS, "none", ANY, BOXES, PAINT, SMOOTH) \
    ROW(OVERFLOW, overflow, "overflow", KEYWORD, "visible", OVERFLOW, BOXES, PAINT, 0) \
    ROW(SCROLL_X, scroll_x, "scrollX", NUMBER, "0", ANY, BOXES, PAINT, SMOOTH) \
    ROW(SCROLL_Y, scroll_y, "scrollY", NUMBER, "0", ANY, BOXES, PAINT, SMOOTH) \
    /* Layout. */ \
    ROW(MIN_WIDTH, min_width, "minWidth", LENGTH, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(MIN_HEIGHT, min_height, "minHeight", LENGTH, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(MAX_WIDTH, max_width, "maxWidth", LENGTH, "auto", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(MAX_HEIGHT, max_height, "maxHeight", LENGTH, "auto", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(ASPECT_RATIO, aspect_ratio, "aspectRatio", LENGTH, "auto", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(FLEX_BASIS, flex_basis, "flexBasis", LENGTH, "auto", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(FLEX_GROW, flex_grow, "flexGrow", NUMBER, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(FLEX_SHRINK, flex_shrink, "flexShrink", NUMBER, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(FLEX_DIRECTION, flex_direction, "flexDirection", KEYWORD, "column", FLEX_DIRECTION, BOXES, LAYOUT, 0) \
    ROW(FLEX_WRAP, flex_wrap, "flexWrap", KEYWORD, "nowrap", FLEX_WRAP, BOXES, LAYOUT, 0) \
    ROW(JUSTIFY_CONTENT, justify_content, "justifyContent", KEYWORD, "flex-start", JUSTIFY, BOXES, LAYOUT, 0) \
    ROW(ALIGN_ITEMS, align_items, "alignItems", KEYWORD, "stretch", ALIGN_ITEMS, BOXES, LAYOUT, 0) \
    ROW(ALIGN_SELF, align_self, "alignSelf", KEYWORD, "auto", ALIGN_SELF, BOXES, LAYOUT, 0) \
    ROW(ALIGN_CONTENT, align_content, "alignContent", KEYWORD, "flex-start", ALIGN_CONTENT, BOXES, LAYOUT, 0) \
    ROW(POSITION, position, "position", KEYWORD, "relative", POSITION, BOXES, LAYOUT, 0) \
    ROW(GAP, gap, "gap", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(ROW_GAP, row_gap, "rowGap", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(COLUMN_GAP, column_gap, "columnGap", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(TOP, top, "top", LENGTH, "auto", ANY, BOXES, LAYOUT, SMOOTH) \
    ROW(RIGHT, right, "right", LENGTH, "auto", ANY, BOXES, LAYOUT, SMOOTH) \
    ROW(BOTTOM, bottom, "bottom", LENGTH, "auto", ANY, BOXES, LAYOUT, SMOOTH) \
    ROW(LEFT, left, "left", LENGTH, "auto", ANY, BOXES, LAYOUT, SMOOTH) \
    ROW(START, start, "start", LENGTH, "auto", ANY, BOXES, LAYOUT, SMOOTH) \
    ROW(END, end, "end", LENGTH, "auto", ANY, BOXES, LAYOUT, SMOOTH) \
    ROW(MARGIN, margin, "margin", LENGTH, "0", ANY, BOXES, LAYOUT, SMOOTH) \
    ROW(MARGIN_TOP, margin_top, "marginTop", LENGTH, "0", ANY, BOXES, LAYOUT, SMOOTH) \
    ROW(MARGIN_RIGHT, margin_right, "marginRight", LENGTH, "0", ANY, BOXES, LAYOUT, SMOOTH) \
    ROW(MARGIN_BOTTOM, margin_bottom, "marginBottom", LENGTH, "0", ANY, BOXES, LAYOUT, SMOOTH) \
    ROW(MARGIN_LEFT, margin_left, "marginLeft", LENGTH, "0", ANY, BOXES, LAYOUT, SMOOTH) \
    ROW(MARGIN_START, margin_start, "marginStart", LENGTH, "0", ANY, BOXES, LAYOUT, SMOOTH) \
    ROW(MARGIN_END, margin_end, "marginEnd", LENGTH, "0", ANY, BOXES, LAYOUT, SMOOTH) \
    ROW(PADDING, padding, "padding", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(PADDING_TOP, padding_top, "paddingTop", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(PADDING_RIGHT, padding_right, "paddingRight", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(PADDING_BOTTOM, padding_bottom, "paddingBottom", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(PADDING_LEFT, padding_left, "paddingLeft", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(PADDING_START, padding_start, "paddingStart", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(PADDING_END, padding_end, "paddingEnd", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(BORDER_WIDTH, border_width, "borderWidth", NUMBER, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(BORDER_TOP_WIDTH, border_top_width, "borderTopWidth", NUMBER, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(BORDER_RIGHT_WIDTH, border_right_width, "borderRightWidth", NUMBER, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(BORDER_BOTTOM_WIDTH, border_bottom_width, "borderBottomWidth", NUMBER, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(BORDER_LEFT_WIDTH, border_left_width, "borderLeftWidth", NUMBER, "0", POSITIVE, BOXES, LAYOUT, SMOOTH) \
    ROW(DIRECTION, direction, "direction", KEYWORD, "ltr", DIRECTION, ALL, LAYOUT, INHERITS) \
    /* Text. */ \
    ROW(COLOR, color, "color", COLOR, "black", ANY, ALL, PAINT, INHERITS | SMOOTH) \
    ROW(FONT_FAMILY, font_family, "fontFamily", STRING, "sans-serif", ANY, ALL, SHAPING, INHERITS) \
    ROW(FONT_SIZE, font_size, "fontSize", NUMBER, "14", POSITIVE, ALL, SHAPING, INHERITS | SMOOTH) \
    ROW(FONT_WEIGHT, font_weight, "fontWeight", WEIGHT, "400", WEIGHT, ALL, SHAPING, INHERITS | SMOOTH) \
    ROW(FONT_STYLE, font_style, "fontStyle", KEYWORD, "normal", FONT_STYLE, ALL, SHAPING, INHERITS) \
    ROW(LETTER_SPACING, letter_spacing, "letterSpacing", NUMBER, "0", ANY, ALL, SHAPING, INHERITS | SMOOTH) \
    ROW(TEXT_ALIGN, text_align, "textAlign", KEYWORD, "start", TEXT_ALIGN, TEXT, SHAPING, 0) \
    ROW(LINE_HEIGHT, line_height, "lineHeight", NUMBER, "1", POSITIVE, TEXT, SHAPING, SMOOTH) \
    ROW(TEXT_WRAP, text_wrap, "textWrap", KEYWORD, "wrap", TEXT_WRAP, TEXT, SHAPING, 0) \
    ROW(MAX_LINES, max_lines, "maxLines", NUMBER, "0", POSITIVE, TEXT, SHAPING, 0) \
    ROW(TEXT_OVERFLOW, text_overflow, "textOverflow", KEYWORD, "clip", TEXT_OVERFLOW, TEXT, SHAPING, 0) \
    ROW(TEXT_DECORATION, text_decoration, "textDecoration", KEYWORD, "none", TEXT_DECORATION, WORDS, SHAPING, 0) \
    /* More shape paint. */ \
    ROW(SHAPE_RENDERING, shape_rendering, "shapeRendering", KEYWORD, "auto", SHAPE_RENDERING, DRAWN, PAINT, INHERITS)
// clang-format on
