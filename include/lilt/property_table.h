// The property table:
// ROW(CONSTANT, setter, "name", kind, "default", range or keywords, nodes, cost, flags, "what it does").
//
// The C setters, the file reader, the wire, `probe` and the reference page all come from these rows; the columns'
// words are defined in src/style/property.h. A row's position is its number in recordings, so new rows go at the end.
#pragma once

// clang-format off
#define LILT_PROPERTY_TABLE(ROW) \
    /* Every node but a span. */ \
    ROW(OPACITY, opacity, "opacity", NUMBER, "1", UNIT, DRAWN, PAINT, SMOOTH, \
        "Fades the node and its subtree as one group, so that their parts never show through each other.") \
    ROW(TRANSLATE_X, translate_x, "translateX", NUMBER, "0", ANY, DRAWN, TRANSFORM, SMOOTH, \
        "Moves the node, with no layout.") \
    ROW(TRANSLATE_Y, translate_y, "translateY", NUMBER, "0", ANY, DRAWN, TRANSFORM, SMOOTH, \
        "Moves the node, with no layout.") \
    ROW(ROTATE, rotate, "rotate", NUMBER, "0", ANY, DRAWN, TRANSFORM, SMOOTH, \
        "Turns the node clockwise about `transformOrigin`, in degrees.") \
    ROW(SCALE_X, scale_x, "scaleX", NUMBER, "1", ANY, DRAWN, TRANSFORM, SMOOTH, \
        "Scales the node about `transformOrigin`.") \
    ROW(SCALE_Y, scale_y, "scaleY", NUMBER, "1", ANY, DRAWN, TRANSFORM, SMOOTH, \
        "Scales the node about `transformOrigin`.") \
    ROW(TRANSFORM_ORIGIN, transform_origin, "transformOrigin", ORIGIN, "50% 50%", ANY, DRAWN, TRANSFORM, SMOOTH, \
        "A point in the node's coordinates, or percentages of its box.") \
    ROW(TRANSFORM, transform, "transform", TRANSFORM, "none", ANY, DRAWN, TRANSFORM, SMOOTH, \
        "Innermost on a node that is laid out, as in CSS; outermost in a canvas, as in SVG.") \
    ROW(CLIP, clip, "clip", CLIPS, "none", ANY, DRAWN, PAINT, SMOOTH, \
        "Cuts the node and its subtree, in its own coordinates.") \
    ROW(FILTER, filter, "filter", FILTERS, "none", ANY, DRAWN, PAINT, SMOOTH, \
        "Filters the node and its subtree as one group, in its own coordinates.") \
    ROW(MIX_BLEND_MODE, mix_blend_mode, "mixBlendMode", KEYWORD, "src-over", BLEND, DRAWN, PAINT, 0, \
        "How the node and its subtree, as one group, mix with what lies below.") \
    ROW(ISOLATION, isolation, "isolation", KEYWORD, "auto", ISOLATION, DRAWN, PAINT, 0, \
        "`isolate` keeps the blending of descendants inside the node.") \
    ROW(Z_INDEX, z_index, "zIndex", NUMBER, "0", ANY, DRAWN, PAINT, 0, \
        "Sorts the node among its siblings, stably. The highest is on top.") \
    ROW(VISIBILITY, visibility, "visibility", KEYWORD, "visible", VISIBILITY, DRAWN, PAINT, INHERITS | SMOOTH, \
        "A hidden node keeps its place, and is neither drawn nor hit.") \
    ROW(POINTER_EVENTS, pointer_events, "pointerEvents", KEYWORD, "auto", POINTER_EVENTS, DRAWN, INPUT, INHERITS, \
        "`none` lets the pointer through.") \
    ROW(CURSOR, cursor, "cursor", KEYWORD, "auto", CURSOR, DRAWN, INPUT, INHERITS, \
        "The pointer's shape over the node.") \
    ROW(DISPLAY, display, "display", KEYWORD, "flex", DISPLAY, DRAWN, LAYOUT, SHARED, \
        "`none` takes the subtree out of layout, paint and hit testing.") \
    /* Shape paint. */ \
    ROW(FILL, fill, "fill", PAINT, "black", ANY, ALL, PAINT, INHERITS | SMOOTH, \
        "Paints the inside of shapes. Once set, it paints glyphs too.") \
    ROW(STROKE, stroke, "stroke", PAINT, "none", ANY, ALL, PAINT, INHERITS | SMOOTH, \
        "Paints the outline of shapes and glyphs.") \
    ROW(FILL_OPACITY, fill_opacity, "fillOpacity", NUMBER, "1", UNIT, ALL, PAINT, INHERITS | SMOOTH, \
        "Fades that paint alone.") \
    ROW(STROKE_OPACITY, stroke_opacity, "strokeOpacity", NUMBER, "1", UNIT, ALL, PAINT, INHERITS | SMOOTH, \
        "Fades that paint alone.") \
    ROW(FILL_RULE, fill_rule, "fillRule", KEYWORD, "nonzero", FILL_RULE, DRAWN, PAINT, INHERITS, \
        "Which parts of a path that overlaps itself are inside.") \
    ROW(STROKE_WIDTH, stroke_width, "strokeWidth", NUMBER, "1", POSITIVE, ALL, GEOMETRY, INHERITS | SMOOTH, \
        "A stroke that is thinner than a pixel fades with its width.") \
    ROW(STROKE_LINECAP, stroke_linecap, "strokeLinecap", KEYWORD, "butt", CAP, DRAWN, GEOMETRY, INHERITS, \
        "The shape of a stroke's ends, and of its dashes'.") \
    ROW(STROKE_LINEJOIN, stroke_linejoin, "strokeLinejoin", KEYWORD, "miter", JOIN, DRAWN, GEOMETRY, INHERITS, \
        "The shape of a stroke's corners.") \
    ROW(STROKE_MITERLIMIT, stroke_miterlimit, "strokeMiterlimit", NUMBER, "4", FROM_ONE, DRAWN, GEOMETRY, INHERITS | SMOOTH, \
        "The longest miter, in stroke widths. A longer one is bevelled.") \
    ROW(STROKE_DASHARRAY, stroke_dasharray, "strokeDasharray", NUMBERS, "none", POSITIVE, DRAWN, GEOMETRY, INHERITS | SMOOTH, \
        "The lengths of dashes and gaps, in turn.") \
    ROW(STROKE_DASHOFFSET, stroke_dashoffset, "strokeDashoffset", NUMBER, "0", ANY, DRAWN, GEOMETRY, INHERITS | SMOOTH, \
        "How far into the dashes a stroke starts.") \
    ROW(BLEND_MODE, blend_mode, "blendMode", KEYWORD, "src-over", BLEND, DRAWN, PAINT, INHERITS, \
        "How each fill and stroke, on its own, mixes with what lies below.") \
    ROW(PAINT_ORDER, paint_order, "paintOrder", KEYWORD, "fill", PAINT_ROLE, DRAWN, PAINT, INHERITS, \
        "Which is painted first.") \
    ROW(FILL_FILTER, fill_filter, "fillFilter", FILTERS, "none", ANY, SHAPES, PAINT, SMOOTH, \
        "Filters that paint alone.") \
    ROW(STROKE_FILTER, stroke_filter, "strokeFilter", FILTERS, "none", ANY, SHAPES, PAINT, SMOOTH, \
        "Filters that paint alone.") \
    ROW(TRIM_START, trim_start, "trimStart", NUMBER, "0", UNIT, SHAPES, GEOMETRY, SMOOTH, \
        "Bounds the part of each contour that is drawn, as a fraction of its length.") \
    ROW(TRIM_END, trim_end, "trimEnd", NUMBER, "1", UNIT, SHAPES, GEOMETRY, SMOOTH, \
        "Bounds the part of each contour that is drawn, as a fraction of its length.") \
    ROW(TRIM_OFFSET, trim_offset, "trimOffset", NUMBER, "0", ANY, SHAPES, GEOMETRY, SMOOTH, \
        "Shifts that part along the contour, and wraps round.") \
    /* Geometry. On a node that is laid out, width and height cost a layout instead. */ \
    ROW(X, x, "x", NUMBER, "0", ANY, PLACED, GEOMETRY, SMOOTH, \
        "The top left corner, in a canvas.") \
    ROW(Y, y, "y", NUMBER, "0", ANY, PLACED, GEOMETRY, SMOOTH, \
        "The top left corner, in a canvas.") \
    ROW(WIDTH, width, "width", LENGTH, "auto", POSITIVE, SIZED, GEOMETRY, SMOOTH, \
        "The size. That of a node which is laid out includes its padding and border.") \
    ROW(HEIGHT, height, "height", LENGTH, "auto", POSITIVE, SIZED, GEOMETRY, SMOOTH, \
        "The size. That of a node which is laid out includes its padding and border.") \
    ROW(RX, rx, "rx", LENGTH, "auto", POSITIVE, ROUNDED, GEOMETRY, SMOOTH, \
        "A radius of an ellipse, or of a rectangle's corners. `auto` follows the other.") \
    ROW(RY, ry, "ry", LENGTH, "auto", POSITIVE, ROUNDED, GEOMETRY, SMOOTH, \
        "A radius of an ellipse, or of a rectangle's corners. `auto` follows the other.") \
    ROW(CX, cx, "cx", NUMBER, "0", ANY, CENTRED, GEOMETRY, SMOOTH, \
        "The centre.") \
    ROW(CY, cy, "cy", NUMBER, "0", ANY, CENTRED, GEOMETRY, SMOOTH, \
        "The centre.") \
    ROW(R, r, "r", NUMBER, "0", POSITIVE, CIRCLE, GEOMETRY, SMOOTH, \
        "The radius.") \
    ROW(X1, x1, "x1", NUMBER, "0", ANY, LINE, GEOMETRY, SMOOTH, \
        "An end of the line.") \
    ROW(Y1, y1, "y1", NUMBER, "0", ANY, LINE, GEOMETRY, SMOOTH, \
        "An end of the line.") \
    ROW(X2, x2, "x2", NUMBER, "0", ANY, LINE, GEOMETRY, SMOOTH, \
        "An end of the line.") \
    ROW(Y2, y2, "y2", NUMBER, "0", ANY, LINE, GEOMETRY, SMOOTH, \
        "An end of the line.") \
    ROW(POINTS, points, "points", POINTS, "none", ANY, POLY, GEOMETRY, SMOOTH, \
        "The corners: x and y in turn.") \
    ROW(D, d, "d", PATH, "none", ANY, PATH, GEOMETRY, SMOOTH, \
        "The outline.") \
    /* Canvases, images, masks and patterns. */ \
    ROW(VIEW_BOX, view_box, "viewBox", RECT, "none", ANY, VIEWS, PAINT, SMOOTH, \
        "The rectangle of the children's coordinates that is fitted to the node.") \
    ROW(PRESERVE_ASPECT_RATIO, preserve_aspect_ratio, "preserveAspectRatio", KEYWORD, "xMidYMid meet", ASPECT, VIEWS, PAINT, 0, \
        "How the `viewBox` is fitted, as in SVG.") \
    ROW(OBJECT_FIT, object_fit, "objectFit", KEYWORD, "contain", FIT, IMAGE, PAINT, 0, \
        "How the picture is fitted to the node. It is centred and clipped.") \
    ROW(SAMPLING, sampling, "sampling", KEYWORD, "smooth", SAMPLING, IMAGE, PAINT, 0, \
        "How the picture is scaled. `smooth` is bilinear, and filtered down so that it never shimmers.") \
    ROW(MASK_TYPE, mask_type, "maskType", KEYWORD, "alpha", MASK_TYPE, MASK, PAINT, 0, \
        "What of the mask lets its parent show.") \
    ROW(PATTERN_TARGET, pattern_target, "patternTarget", KEYWORD, "fill", PAINT_ROLE, PATTERN, PAINT, 0, \
        "Which of its parent's paints the pattern replaces.") \
    /* Box paint. */ \
    ROW(BACKGROUND_COLOR, background_color, "backgroundColor", COLOR, "transparent", ANY, BOXES, PAINT, SMOOTH, \
        "Fills the border box.") \
    ROW(BACKGROUND_IMAGE, background_image, "backgroundImage", PAINT, "none", ANY, BOXES, PAINT, SMOOTH, \
        "Paints over `backgroundColor`. A gradient's coordinates run from 0 to 1 over the border box.") \
    ROW(BORDER_COLOR, border_color, "borderColor", COLOR, "black", ANY, BOXES, PAINT, SMOOTH, \
        "The colour of all four borders.") \
    ROW(BORDER_RADIUS, border_radius, "borderRadius", RADII, "0", POSITIVE, BOXES, PAINT, SMOOTH, \
        "Rounds the corners; four radii go clockwise from the top left.") \
    ROW(BOX_SHADOW, box_shadow, "boxShadow", SHADOWS, "none", ANY, BOXES, PAINT, SMOOTH, \
        "Shadows as in CSS, the first on top.") \
    ROW(OVERFLOW, overflow, "overflow", KEYWORD, "visible", OVERFLOW, BOXES, PAINT, 0, \
        "`hidden` and `scroll` clip to the rounded padding box, and `scroll` follows the wheel.") \
    ROW(SCROLL_X, scroll_x, "scrollX", NUMBER, "0", ANY, BOXES, PAINT, SMOOTH, \
        "Shifts the children of a box that clips, as far as they reach.") \
    ROW(SCROLL_Y, scroll_y, "scrollY", NUMBER, "0", ANY, BOXES, PAINT, SMOOTH, \
        "Shifts the children of a box that clips, as far as they reach.") \
    /* Layout. */ \
    ROW(MIN_WIDTH, min_width, "minWidth", LENGTH, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "The least size. `auto` is 0.") \
    ROW(MIN_HEIGHT, min_height, "minHeight", LENGTH, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "The least size. `auto` is 0.") \
    ROW(MAX_WIDTH, max_width, "maxWidth", LENGTH, "auto", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "The greatest size.") \
    ROW(MAX_HEIGHT, max_height, "maxHeight", LENGTH, "auto", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "The greatest size.") \
    ROW(ASPECT_RATIO, aspect_ratio, "aspectRatio", LENGTH, "auto", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "Width over height, for when only one is known.") \
    ROW(FLEX_BASIS, flex_basis, "flexBasis", LENGTH, "auto", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "The size along the parent's direction, before growing and shrinking.") \
    ROW(FLEX_GROW, flex_grow, "flexGrow", NUMBER, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "The node's share of its parent's spare room.") \
    ROW(FLEX_SHRINK, flex_shrink, "flexShrink", NUMBER, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "The node's share of what its parent lacks. At 0 it overflows instead.") \
    ROW(FLEX_DIRECTION, flex_direction, "flexDirection", KEYWORD, "column", FLEX_DIRECTION, BOXES, LAYOUT, 0, \
        "The axis along which children are placed.") \
    ROW(FLEX_WRAP, flex_wrap, "flexWrap", KEYWORD, "nowrap", FLEX_WRAP, BOXES, LAYOUT, 0, \
        "Whether children that do not fit start a new line.") \
    ROW(JUSTIFY_CONTENT, justify_content, "justifyContent", KEYWORD, "flex-start", JUSTIFY, BOXES, LAYOUT, 0, \
        "Places the children along the direction.") \
    ROW(ALIGN_ITEMS, align_items, "alignItems", KEYWORD, "stretch", ALIGN_ITEMS, BOXES, LAYOUT, 0, \
        "Places the children across the direction.") \
    ROW(ALIGN_SELF, align_self, "alignSelf", KEYWORD, "auto", ALIGN_SELF, BOXES, LAYOUT, 0, \
        "Replaces the parent's `alignItems` for this node.") \
    ROW(ALIGN_CONTENT, align_content, "alignContent", KEYWORD, "flex-start", ALIGN_CONTENT, BOXES, LAYOUT, 0, \
        "Places the lines of a box that wraps.") \
    ROW(POSITION, position, "position", KEYWORD, "relative", POSITION, BOXES, LAYOUT, 0, \
        "`absolute` takes the node out of the flow, and places it in its parent's padding box.") \
    ROW(GAP, gap, "gap", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "The room between children.") \
    ROW(ROW_GAP, row_gap, "rowGap", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "Replaces `gap` between rows, or between columns.") \
    ROW(COLUMN_GAP, column_gap, "columnGap", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "Replaces `gap` between rows, or between columns.") \
    ROW(TOP, top, "top", LENGTH, "auto", ANY, BOXES, LAYOUT, SMOOTH, \
        "The distance from that side of the parent, or for a relative node a shift from its place.") \
    ROW(RIGHT, right, "right", LENGTH, "auto", ANY, BOXES, LAYOUT, SMOOTH, \
        "The distance from that side of the parent, or for a relative node a shift from its place.") \
    ROW(BOTTOM, bottom, "bottom", LENGTH, "auto", ANY, BOXES, LAYOUT, SMOOTH, \
        "The distance from that side of the parent, or for a relative node a shift from its place.") \
    ROW(LEFT, left, "left", LENGTH, "auto", ANY, BOXES, LAYOUT, SMOOTH, \
        "The distance from that side of the parent, or for a relative node a shift from its place.") \
    ROW(START, start, "start", LENGTH, "auto", ANY, BOXES, LAYOUT, SMOOTH, \
        "The distance from that side of the parent, or for a relative node a shift from its place.") \
    ROW(END, end, "end", LENGTH, "auto", ANY, BOXES, LAYOUT, SMOOTH, \
        "The distance from that side of the parent, or for a relative node a shift from its place.") \
    ROW(MARGIN, margin, "margin", LENGTH, "0", ANY, BOXES, LAYOUT, SMOOTH, \
        "The room outside the border. A percentage is of the parent's width.") \
    ROW(MARGIN_TOP, margin_top, "marginTop", LENGTH, "0", ANY, BOXES, LAYOUT, SMOOTH, \
        "Replaces `margin` on one side.") \
    ROW(MARGIN_RIGHT, margin_right, "marginRight", LENGTH, "0", ANY, BOXES, LAYOUT, SMOOTH, \
        "Replaces `margin` on one side.") \
    ROW(MARGIN_BOTTOM, margin_bottom, "marginBottom", LENGTH, "0", ANY, BOXES, LAYOUT, SMOOTH, \
        "Replaces `margin` on one side.") \
    ROW(MARGIN_LEFT, margin_left, "marginLeft", LENGTH, "0", ANY, BOXES, LAYOUT, SMOOTH, \
        "Replaces `margin` on one side.") \
    ROW(MARGIN_START, margin_start, "marginStart", LENGTH, "0", ANY, BOXES, LAYOUT, SMOOTH, \
        "Replaces `margin` on one side.") \
    ROW(MARGIN_END, margin_end, "marginEnd", LENGTH, "0", ANY, BOXES, LAYOUT, SMOOTH, \
        "Replaces `margin` on one side.") \
    ROW(PADDING, padding, "padding", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "The room inside the border. A percentage is of the parent's width.") \
    ROW(PADDING_TOP, padding_top, "paddingTop", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "Replaces `padding` on one side.") \
    ROW(PADDING_RIGHT, padding_right, "paddingRight", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "Replaces `padding` on one side.") \
    ROW(PADDING_BOTTOM, padding_bottom, "paddingBottom", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "Replaces `padding` on one side.") \
    ROW(PADDING_LEFT, padding_left, "paddingLeft", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "Replaces `padding` on one side.") \
    ROW(PADDING_START, padding_start, "paddingStart", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "Replaces `padding` on one side.") \
    ROW(PADDING_END, padding_end, "paddingEnd", SPACE, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "Replaces `padding` on one side.") \
    ROW(BORDER_WIDTH, border_width, "borderWidth", NUMBER, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "The width of the border.") \
    ROW(BORDER_TOP_WIDTH, border_top_width, "borderTopWidth", NUMBER, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "Replaces `borderWidth` on one side.") \
    ROW(BORDER_RIGHT_WIDTH, border_right_width, "borderRightWidth", NUMBER, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "Replaces `borderWidth` on one side.") \
    ROW(BORDER_BOTTOM_WIDTH, border_bottom_width, "borderBottomWidth", NUMBER, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "Replaces `borderWidth` on one side.") \
    ROW(BORDER_LEFT_WIDTH, border_left_width, "borderLeftWidth", NUMBER, "0", POSITIVE, BOXES, LAYOUT, SMOOTH, \
        "Replaces `borderWidth` on one side.") \
    ROW(DIRECTION, direction, "direction", KEYWORD, "ltr", DIRECTION, ALL, LAYOUT, INHERITS, \
        "Which side is the start, for layout and text. With `auto`, a line follows its first letter.") \
    /* Text. */ \
    ROW(COLOR, color, "color", COLOR, "black", ANY, ALL, PAINT, INHERITS | SMOOTH, \
        "The colour of text, and what `currentColor` stands for.") \
    ROW(FONT_FAMILY, font_family, "fontFamily", STRING, "sans-serif", ANY, ALL, SHAPING, INHERITS, \
        "A CSS list of names. The first that is known is used.") \
    ROW(FONT_SIZE, font_size, "fontSize", NUMBER, "14", POSITIVE, ALL, SHAPING, INHERITS | SMOOTH, \
        "The height of an em.") \
    ROW(FONT_WEIGHT, font_weight, "fontWeight", WEIGHT, "400", WEIGHT, ALL, SHAPING, INHERITS | SMOOTH, \
        "How bold the font is.") \
    ROW(FONT_STYLE, font_style, "fontStyle", KEYWORD, "normal", FONT_STYLE, ALL, SHAPING, INHERITS, \
        "A slant that the font lacks is synthesised.") \
    ROW(LETTER_SPACING, letter_spacing, "letterSpacing", NUMBER, "0", ANY, ALL, SHAPING, INHERITS | SMOOTH, \
        "Room after each character. It turns optional ligatures off.") \
    ROW(TEXT_ALIGN, text_align, "textAlign", KEYWORD, "start", TEXT_ALIGN, TEXT, SHAPING, 0, \
        "Places each line in the paragraph's width. With no width, in a canvas, places it about `x`.") \
    ROW(LINE_HEIGHT, line_height, "lineHeight", NUMBER, "1", POSITIVE, TEXT, SHAPING, SMOOTH, \
        "A multiple of the font's natural line, not a length.") \
    ROW(TEXT_WRAP, text_wrap, "textWrap", KEYWORD, "wrap", TEXT_WRAP, TEXT, SHAPING, 0, \
        "`nowrap` breaks lines at newlines alone.") \
    ROW(MAX_LINES, max_lines, "maxLines", NUMBER, "0", POSITIVE, TEXT, SHAPING, 0, \
        "The most lines that show; 0 is all.") \
    ROW(TEXT_OVERFLOW, text_overflow, "textOverflow", KEYWORD, "clip", TEXT_OVERFLOW, TEXT, SHAPING, 0, \
        "`ellipsis` ends a line that is too long, and the last of `maxLines` if more follows.") \
    ROW(TEXT_DECORATION, text_decoration, "textDecoration", KEYWORD, "none", TEXT_DECORATION, WORDS, SHAPING, 0, \
        "A text's runs through its spans, and a span can add its own.") \
    /* More shape paint. */ \
    ROW(SHAPE_RENDERING, shape_rendering, "shapeRendering", KEYWORD, "auto", SHAPE_RENDERING, DRAWN, PAINT, INHERITS, \
        "`crispEdges` gives up anti-aliasing, so that shapes abut without a seam.") \
    /* More text. */ \
    ROW(FONT_VARIANT_NUMERIC, font_variant_numeric, "fontVariantNumeric", KEYWORD, "normal", NUMERIC, ALL, SHAPING, INHERITS, \
        "`tabular-nums` gives all digits one width, if the font can, so that a count does not jitter.")
// clang-format on
