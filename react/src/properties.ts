// Generated from <lilt/property_table.h> by `npm run generate`.
import type { Kinds } from './values.js';

/** Every property, with the values that it takes. */
export interface Properties {
  /** Fades the node and its subtree as one group, so that their parts never show through each other. Default: `1`. */
  opacity: Kinds['NUMBER'];
  /** Moves the node, with no layout. Default: `0`. */
  translateX: Kinds['NUMBER'];
  /** Moves the node, with no layout. Default: `0`. */
  translateY: Kinds['NUMBER'];
  /** Turns the node clockwise about `transformOrigin`, in degrees. Default: `0`. */
  rotate: Kinds['NUMBER'];
  /** Scales the node about `transformOrigin`. Default: `1`. */
  scaleX: Kinds['NUMBER'];
  /** Scales the node about `transformOrigin`. Default: `1`. */
  scaleY: Kinds['NUMBER'];
  /** A point in the node's coordinates, or percentages of its box. Default: `50% 50%`. */
  transformOrigin: Kinds['ORIGIN'];
  /** Innermost on a node that is laid out, as in CSS; outermost in a canvas, as in SVG. Default: `none`. */
  transform: Kinds['TRANSFORM'];
  /** Cuts the node and its subtree, in its own coordinates. Default: `none`. */
  clip: Kinds['CLIPS'];
  /** Filters the node and its subtree as one group, in its own coordinates. Default: `none`. */
  filter: Kinds['FILTERS'];
  /** How the node and its subtree, as one group, mix with what lies below. Default: `src-over`. */
  mixBlendMode:
    | 'src-over'
    | 'clear'
    | 'src'
    | 'dst'
    | 'dst-over'
    | 'src-in'
    | 'dst-in'
    | 'src-out'
    | 'dst-out'
    | 'src-atop'
    | 'dst-atop'
    | 'xor'
    | 'plus'
    | 'modulate'
    | 'screen'
    | 'overlay'
    | 'darken'
    | 'lighten'
    | 'color-dodge'
    | 'color-burn'
    | 'hard-light'
    | 'soft-light'
    | 'difference'
    | 'exclusion'
    | 'multiply'
    | 'hue'
    | 'saturation'
    | 'color'
    | 'luminosity';
  /** `isolate` keeps the blending of descendants inside the node. Default: `auto`. */
  isolation: 'auto' | 'isolate';
  /** Sorts the node among its siblings, stably. The highest is on top. Default: `0`. */
  zIndex: Kinds['NUMBER'];
  /** A hidden node keeps its place, and is neither drawn nor hit. Default: `visible`. Inherited. */
  visibility: 'visible' | 'hidden';
  /** `none` lets the pointer through. Default: `auto`. Inherited. */
  pointerEvents: 'auto' | 'none';
  /** The pointer's shape over the node. Default: `auto`. Inherited. */
  cursor:
    | 'auto'
    | 'default'
    | 'none'
    | 'context-menu'
    | 'help'
    | 'pointer'
    | 'progress'
    | 'wait'
    | 'cell'
    | 'crosshair'
    | 'text'
    | 'vertical-text'
    | 'alias'
    | 'copy'
    | 'move'
    | 'no-drop'
    | 'not-allowed'
    | 'grab'
    | 'grabbing'
    | 'e-resize'
    | 'n-resize'
    | 'ne-resize'
    | 'nw-resize'
    | 's-resize'
    | 'se-resize'
    | 'sw-resize'
    | 'w-resize'
    | 'ew-resize'
    | 'ns-resize'
    | 'nesw-resize'
    | 'nwse-resize'
    | 'col-resize'
    | 'row-resize'
    | 'all-scroll'
    | 'zoom-in'
    | 'zoom-out';
  /** `none` takes the subtree out of layout, paint and hit testing. Default: `flex`. */
  display: 'flex' | 'none';
  /** Paints the inside of shapes. Once set, it paints glyphs too. Default: `black`. Inherited. */
  fill: Kinds['PAINT'];
  /** Paints the outline of shapes and glyphs. Default: `none`. Inherited. */
  stroke: Kinds['PAINT'];
  /** Fades that paint alone. Default: `1`. Inherited. */
  fillOpacity: Kinds['NUMBER'];
  /** Fades that paint alone. Default: `1`. Inherited. */
  strokeOpacity: Kinds['NUMBER'];
  /** Which parts of a path that overlaps itself are inside. Default: `nonzero`. Inherited. */
  fillRule: 'nonzero' | 'evenodd';
  /** A stroke that is thinner than a pixel fades with its width. Default: `1`. Inherited. */
  strokeWidth: Kinds['NUMBER'];
  /** The shape of a stroke's ends, and of its dashes'. Default: `butt`. Inherited. */
  strokeLinecap: 'butt' | 'round' | 'square';
  /** The shape of a stroke's corners. Default: `miter`. Inherited. */
  strokeLinejoin: 'miter' | 'round' | 'bevel';
  /** The longest miter, in stroke widths. A longer one is bevelled. Default: `4`. Inherited. */
  strokeMiterlimit: Kinds['NUMBER'];
  /** The lengths of dashes and gaps, in turn. Default: `none`. Inherited. */
  strokeDasharray: Kinds['NUMBERS'];
  /** How far into the dashes a stroke starts. Default: `0`. Inherited. */
  strokeDashoffset: Kinds['NUMBER'];
  /** How each fill and stroke, on its own, mixes with what lies below. Default: `src-over`. Inherited. */
  blendMode:
    | 'src-over'
    | 'clear'
    | 'src'
    | 'dst'
    | 'dst-over'
    | 'src-in'
    | 'dst-in'
    | 'src-out'
    | 'dst-out'
    | 'src-atop'
    | 'dst-atop'
    | 'xor'
    | 'plus'
    | 'modulate'
    | 'screen'
    | 'overlay'
    | 'darken'
    | 'lighten'
    | 'color-dodge'
    | 'color-burn'
    | 'hard-light'
    | 'soft-light'
    | 'difference'
    | 'exclusion'
    | 'multiply'
    | 'hue'
    | 'saturation'
    | 'color'
    | 'luminosity';
  /** Which is painted first. Default: `fill`. Inherited. */
  paintOrder: 'fill' | 'stroke';
  /** Filters that paint alone. Default: `none`. */
  fillFilter: Kinds['FILTERS'];
  /** Filters that paint alone. Default: `none`. */
  strokeFilter: Kinds['FILTERS'];
  /** Bounds the part of each contour that is drawn, as a fraction of its length. Default: `0`. */
  trimStart: Kinds['NUMBER'];
  /** Bounds the part of each contour that is drawn, as a fraction of its length. Default: `1`. */
  trimEnd: Kinds['NUMBER'];
  /** Shifts that part along the contour, and wraps round. Default: `0`. */
  trimOffset: Kinds['NUMBER'];
  /** The top left corner, in a canvas. Default: `0`. */
  x: Kinds['NUMBER'];
  /** The top left corner, in a canvas. Default: `0`. */
  y: Kinds['NUMBER'];
  /** The size. That of a node which is laid out includes its padding and border. Default: `auto`. */
  width: Kinds['LENGTH'];
  /** The size. That of a node which is laid out includes its padding and border. Default: `auto`. */
  height: Kinds['LENGTH'];
  /** A radius of an ellipse, or of a rectangle's corners. `auto` follows the other. Default: `auto`. */
  rx: Kinds['LENGTH'];
  /** A radius of an ellipse, or of a rectangle's corners. `auto` follows the other. Default: `auto`. */
  ry: Kinds['LENGTH'];
  /** The centre. Default: `0`. */
  cx: Kinds['NUMBER'];
  /** The centre. Default: `0`. */
  cy: Kinds['NUMBER'];
  /** The radius. Default: `0`. */
  r: Kinds['NUMBER'];
  /** An end of the line. Default: `0`. */
  x1: Kinds['NUMBER'];
  /** An end of the line. Default: `0`. */
  y1: Kinds['NUMBER'];
  /** An end of the line. Default: `0`. */
  x2: Kinds['NUMBER'];
  /** An end of the line. Default: `0`. */
  y2: Kinds['NUMBER'];
  /** The corners: x and y in turn. Default: `none`. */
  points: Kinds['POINTS'];
  /** The outline. Default: `none`. */
  d: Kinds['PATH'];
  /** The rectangle of the children's coordinates that is fitted to the node. Default: `none`. */
  viewBox: Kinds['RECT'];
  /** How the `viewBox` is fitted, as in SVG. Default: `xMidYMid meet`. */
  preserveAspectRatio:
    | 'none'
    | 'xMinYMin meet'
    | 'xMidYMin meet'
    | 'xMaxYMin meet'
    | 'xMinYMid meet'
    | 'xMidYMid meet'
    | 'xMaxYMid meet'
    | 'xMinYMax meet'
    | 'xMidYMax meet'
    | 'xMaxYMax meet'
    | 'xMinYMin slice'
    | 'xMidYMin slice'
    | 'xMaxYMin slice'
    | 'xMinYMid slice'
    | 'xMidYMid slice'
    | 'xMaxYMid slice'
    | 'xMinYMax slice'
    | 'xMidYMax slice'
    | 'xMaxYMax slice';
  /** How the picture is fitted to the node. It is centred and clipped. Default: `contain`. */
  objectFit: 'fill' | 'contain' | 'cover' | 'none' | 'scale-down' | 'fit-width' | 'fit-height';
  /** How the picture is scaled. `smooth` is bilinear, and filtered down so that it never shimmers. Default: `smooth`. */
  sampling: 'smooth' | 'nearest' | 'cubic';
  /** What of the mask lets its parent show. Default: `alpha`. */
  maskType: 'alpha' | 'luminance';
  /** Which of its parent's paints the pattern replaces. Default: `fill`. */
  patternTarget: 'fill' | 'stroke';
  /** Fills the border box. Default: `transparent`. */
  backgroundColor: Kinds['COLOR'];
  /** Paints over `backgroundColor`. A gradient's coordinates run from 0 to 1 over the border box. Default: `none`. */
  backgroundImage: Kinds['PAINT'];
  /** The colour of all four borders. Default: `black`. */
  borderColor: Kinds['COLOR'];
  /** Rounds the corners; four radii go clockwise from the top left. Default: `0`. */
  borderRadius: Kinds['RADII'];
  /** Shadows as in CSS, the first on top. Default: `none`. */
  boxShadow: Kinds['SHADOWS'];
  /** `hidden` and `scroll` clip to the rounded padding box, and `scroll` follows the wheel. Default: `visible`. */
  overflow: 'visible' | 'hidden' | 'scroll';
  /** Shifts the children of a box that clips, as far as they reach. Default: `0`. */
  scrollX: Kinds['NUMBER'];
  /** Shifts the children of a box that clips, as far as they reach. Default: `0`. */
  scrollY: Kinds['NUMBER'];
  /** The least size. `auto` is 0. Default: `0`. */
  minWidth: Kinds['LENGTH'];
  /** The least size. `auto` is 0. Default: `0`. */
  minHeight: Kinds['LENGTH'];
  /** The greatest size. Default: `auto`. */
  maxWidth: Kinds['LENGTH'];
  /** The greatest size. Default: `auto`. */
  maxHeight: Kinds['LENGTH'];
  /** Width over height, for when only one is known. Default: `auto`. */
  aspectRatio: Kinds['LENGTH'];
  /** The size along the parent's direction, before growing and shrinking. Default: `auto`. */
  flexBasis: Kinds['LENGTH'];
  /** The node's share of its parent's spare room. Default: `0`. */
  flexGrow: Kinds['NUMBER'];
  /** The node's share of what its parent lacks. At 0 it overflows instead. Default: `0`. */
  flexShrink: Kinds['NUMBER'];
  /** The axis along which children are placed. Default: `column`. */
  flexDirection: 'column' | 'column-reverse' | 'row' | 'row-reverse';
  /** Whether children that do not fit start a new line. Default: `nowrap`. */
  flexWrap: 'nowrap' | 'wrap' | 'wrap-reverse';
  /** Places the children along the direction. Default: `flex-start`. */
  justifyContent: 'flex-start' | 'center' | 'flex-end' | 'space-between' | 'space-around' | 'space-evenly';
  /** Places the children across the direction. Default: `stretch`. */
  alignItems: 'flex-start' | 'center' | 'flex-end' | 'stretch' | 'baseline';
  /** Replaces the parent's `alignItems` for this node. Default: `auto`. */
  alignSelf: 'auto' | 'flex-start' | 'center' | 'flex-end' | 'stretch' | 'baseline';
  /** Places the lines of a box that wraps. Default: `flex-start`. */
  alignContent: 'flex-start' | 'center' | 'flex-end' | 'stretch' | 'space-between' | 'space-around' | 'space-evenly';
  /** `absolute` takes the node out of the flow, and places it in its parent's padding box. Default: `relative`. */
  position: 'relative' | 'absolute';
  /** The room between children. Default: `0`. */
  gap: Kinds['SPACE'];
  /** Replaces `gap` between rows, or between columns. Default: `0`. */
  rowGap: Kinds['SPACE'];
  /** Replaces `gap` between rows, or between columns. Default: `0`. */
  columnGap: Kinds['SPACE'];
  /** The distance from that side of the parent, or for a relative node a shift from its place. Default: `auto`. */
  top: Kinds['LENGTH'];
  /** The distance from that side of the parent, or for a relative node a shift from its place. Default: `auto`. */
  right: Kinds['LENGTH'];
  /** The distance from that side of the parent, or for a relative node a shift from its place. Default: `auto`. */
  bottom: Kinds['LENGTH'];
  /** The distance from that side of the parent, or for a relative node a shift from its place. Default: `auto`. */
  left: Kinds['LENGTH'];
  /** The distance from that side of the parent, or for a relative node a shift from its place. Default: `auto`. */
  start: Kinds['LENGTH'];
  /** The distance from that side of the parent, or for a relative node a shift from its place. Default: `auto`. */
  end: Kinds['LENGTH'];
  /** The room outside the border. A percentage is of the parent's width. Default: `0`. */
  margin: Kinds['LENGTH'];
  /** Replaces `margin` on one side. Default: `0`. */
  marginTop: Kinds['LENGTH'];
  /** Replaces `margin` on one side. Default: `0`. */
  marginRight: Kinds['LENGTH'];
  /** Replaces `margin` on one side. Default: `0`. */
  marginBottom: Kinds['LENGTH'];
  /** Replaces `margin` on one side. Default: `0`. */
  marginLeft: Kinds['LENGTH'];
  /** Replaces `margin` on one side. Default: `0`. */
  marginStart: Kinds['LENGTH'];
  /** Replaces `margin` on one side. Default: `0`. */
  marginEnd: Kinds['LENGTH'];
  /** The room inside the border. A percentage is of the parent's width. Default: `0`. */
  padding: Kinds['SPACE'];
  /** Replaces `padding` on one side. Default: `0`. */
  paddingTop: Kinds['SPACE'];
  /** Replaces `padding` on one side. Default: `0`. */
  paddingRight: Kinds['SPACE'];
  /** Replaces `padding` on one side. Default: `0`. */
  paddingBottom: Kinds['SPACE'];
  /** Replaces `padding` on one side. Default: `0`. */
  paddingLeft: Kinds['SPACE'];
  /** Replaces `padding` on one side. Default: `0`. */
  paddingStart: Kinds['SPACE'];
  /** Replaces `padding` on one side. Default: `0`. */
  paddingEnd: Kinds['SPACE'];
  /** The width of the border. Default: `0`. */
  borderWidth: Kinds['NUMBER'];
  /** Replaces `borderWidth` on one side. Default: `0`. */
  borderTopWidth: Kinds['NUMBER'];
  /** Replaces `borderWidth` on one side. Default: `0`. */
  borderRightWidth: Kinds['NUMBER'];
  /** Replaces `borderWidth` on one side. Default: `0`. */
  borderBottomWidth: Kinds['NUMBER'];
  /** Replaces `borderWidth` on one side. Default: `0`. */
  borderLeftWidth: Kinds['NUMBER'];
  /** Which side is the start, for layout and text. With `auto`, a line follows its first letter. Default: `ltr`. Inherited. */
  direction: 'ltr' | 'rtl' | 'auto';
  /** The colour of text, and what `currentColor` stands for. Default: `black`. Inherited. */
  color: Kinds['COLOR'];
  /** A CSS list of names. The first that is known is used. Default: `sans-serif`. Inherited. */
  fontFamily: Kinds['STRING'];
  /** The height of an em. Default: `14`. Inherited. */
  fontSize: Kinds['NUMBER'];
  /** How bold the font is. Default: `400`. Inherited. */
  fontWeight: Kinds['WEIGHT'];
  /** A slant that the font lacks is synthesised. Default: `normal`. Inherited. */
  fontStyle: 'normal' | 'italic' | 'oblique';
  /** Room after each character. It turns optional ligatures off. Default: `0`. Inherited. */
  letterSpacing: Kinds['NUMBER'];
  /** Places each line in the paragraph's width. With no width, in a canvas, places it about `x`. Default: `start`. */
  textAlign: 'start' | 'end' | 'left' | 'right' | 'center';
  /** A multiple of the font's natural line, not a length. Default: `1`. */
  lineHeight: Kinds['NUMBER'];
  /** `nowrap` breaks lines at newlines alone. Default: `wrap`. */
  textWrap: 'wrap' | 'nowrap';
  /** The most lines that show; 0 is all. Default: `0`. */
  maxLines: Kinds['NUMBER'];
  /** `ellipsis` ends a line that is too long, and the last of `maxLines` if more follows. Default: `clip`. */
  textOverflow: 'clip' | 'ellipsis';
  /** A text's runs through its spans, and a span can add its own. Default: `none`. */
  textDecoration: 'none' | 'underline' | 'line-through';
  /** `crispEdges` gives up anti-aliasing, so that shapes abut without a seam. Default: `auto`. Inherited. */
  shapeRendering: 'auto' | 'crispEdges';
  /** `tabular-nums` gives all digits one width, if the font can, so that a count does not jitter. Default: `normal`. Inherited. */
  fontVariantNumeric: 'normal' | 'tabular-nums';
}

type OnDrawn =
  | 'opacity'
  | 'translateX'
  | 'translateY'
  | 'rotate'
  | 'scaleX'
  | 'scaleY'
  | 'transformOrigin'
  | 'transform'
  | 'clip'
  | 'filter'
  | 'mixBlendMode'
  | 'isolation'
  | 'zIndex'
  | 'visibility'
  | 'pointerEvents'
  | 'cursor'
  | 'display'
  | 'fillRule'
  | 'strokeLinecap'
  | 'strokeLinejoin'
  | 'strokeMiterlimit'
  | 'strokeDasharray'
  | 'strokeDashoffset'
  | 'blendMode'
  | 'paintOrder'
  | 'shapeRendering';
type OnAll =
  | 'fill'
  | 'stroke'
  | 'fillOpacity'
  | 'strokeOpacity'
  | 'strokeWidth'
  | 'direction'
  | 'color'
  | 'fontFamily'
  | 'fontSize'
  | 'fontWeight'
  | 'fontStyle'
  | 'letterSpacing'
  | 'fontVariantNumeric';
type OnShapes = 'fillFilter' | 'strokeFilter' | 'trimStart' | 'trimEnd' | 'trimOffset';
type OnPlaced = 'x' | 'y';
type OnSized = 'width' | 'height';
type OnRounded = 'rx' | 'ry';
type OnCentred = 'cx' | 'cy';
type OnCircle = 'r';
type OnLine = 'x1' | 'y1' | 'x2' | 'y2';
type OnPoly = 'points';
type OnPath = 'd';
type OnViews = 'viewBox' | 'preserveAspectRatio';
type OnImage = 'objectFit' | 'sampling';
type OnMask = 'maskType';
type OnPattern = 'patternTarget';
type OnBoxes =
  | 'backgroundColor'
  | 'backgroundImage'
  | 'borderColor'
  | 'borderRadius'
  | 'boxShadow'
  | 'overflow'
  | 'scrollX'
  | 'scrollY'
  | 'minWidth'
  | 'minHeight'
  | 'maxWidth'
  | 'maxHeight'
  | 'aspectRatio'
  | 'flexBasis'
  | 'flexGrow'
  | 'flexShrink'
  | 'flexDirection'
  | 'flexWrap'
  | 'justifyContent'
  | 'alignItems'
  | 'alignSelf'
  | 'alignContent'
  | 'position'
  | 'gap'
  | 'rowGap'
  | 'columnGap'
  | 'top'
  | 'right'
  | 'bottom'
  | 'left'
  | 'start'
  | 'end'
  | 'margin'
  | 'marginTop'
  | 'marginRight'
  | 'marginBottom'
  | 'marginLeft'
  | 'marginStart'
  | 'marginEnd'
  | 'padding'
  | 'paddingTop'
  | 'paddingRight'
  | 'paddingBottom'
  | 'paddingLeft'
  | 'paddingStart'
  | 'paddingEnd'
  | 'borderWidth'
  | 'borderTopWidth'
  | 'borderRightWidth'
  | 'borderBottomWidth'
  | 'borderLeftWidth';
type OnText = 'textAlign' | 'lineHeight' | 'textWrap' | 'maxLines' | 'textOverflow';
type OnWords = 'textDecoration';

/** The properties that each element takes. */
export interface PropertiesOf {
  box: OnDrawn | OnAll | OnSized | OnBoxes;
  canvas: OnDrawn | OnAll | OnPlaced | OnSized | OnViews | OnBoxes;
  svg: OnDrawn | OnAll | OnPlaced | OnSized | OnViews | OnBoxes;
  group: OnDrawn | OnAll;
  rect: OnDrawn | OnAll | OnShapes | OnPlaced | OnSized | OnRounded;
  circle: OnDrawn | OnAll | OnShapes | OnCentred | OnCircle;
  ellipse: OnDrawn | OnAll | OnShapes | OnRounded | OnCentred;
  line: OnDrawn | OnAll | OnShapes | OnLine;
  polyline: OnDrawn | OnAll | OnShapes | OnPoly;
  polygon: OnDrawn | OnAll | OnShapes | OnPoly;
  path: OnDrawn | OnAll | OnShapes | OnPath;
  text: OnDrawn | OnAll | OnPlaced | OnSized | OnBoxes | OnText | OnWords;
  span: OnAll | OnWords;
  image: OnDrawn | OnAll | OnPlaced | OnSized | OnImage | OnBoxes;
  mask: OnDrawn | OnAll | OnMask;
  pattern: OnDrawn | OnAll | OnPlaced | OnSized | OnViews | OnPattern;
}

/** The properties that interpolate, and so take transitions and timelines. */
export type SmoothProperty =
  | 'opacity'
  | 'translateX'
  | 'translateY'
  | 'rotate'
  | 'scaleX'
  | 'scaleY'
  | 'transformOrigin'
  | 'transform'
  | 'clip'
  | 'filter'
  | 'visibility'
  | 'fill'
  | 'stroke'
  | 'fillOpacity'
  | 'strokeOpacity'
  | 'strokeWidth'
  | 'strokeMiterlimit'
  | 'strokeDasharray'
  | 'strokeDashoffset'
  | 'fillFilter'
  | 'strokeFilter'
  | 'trimStart'
  | 'trimEnd'
  | 'trimOffset'
  | 'x'
  | 'y'
  | 'width'
  | 'height'
  | 'rx'
  | 'ry'
  | 'cx'
  | 'cy'
  | 'r'
  | 'x1'
  | 'y1'
  | 'x2'
  | 'y2'
  | 'points'
  | 'd'
  | 'viewBox'
  | 'backgroundColor'
  | 'backgroundImage'
  | 'borderColor'
  | 'borderRadius'
  | 'boxShadow'
  | 'scrollX'
  | 'scrollY'
  | 'minWidth'
  | 'minHeight'
  | 'maxWidth'
  | 'maxHeight'
  | 'aspectRatio'
  | 'flexBasis'
  | 'flexGrow'
  | 'flexShrink'
  | 'gap'
  | 'rowGap'
  | 'columnGap'
  | 'top'
  | 'right'
  | 'bottom'
  | 'left'
  | 'start'
  | 'end'
  | 'margin'
  | 'marginTop'
  | 'marginRight'
  | 'marginBottom'
  | 'marginLeft'
  | 'marginStart'
  | 'marginEnd'
  | 'padding'
  | 'paddingTop'
  | 'paddingRight'
  | 'paddingBottom'
  | 'paddingLeft'
  | 'paddingStart'
  | 'paddingEnd'
  | 'borderWidth'
  | 'borderTopWidth'
  | 'borderRightWidth'
  | 'borderBottomWidth'
  | 'borderLeftWidth'
  | 'color'
  | 'fontSize'
  | 'fontWeight'
  | 'letterSpacing'
  | 'lineHeight';

/** The properties that cause a layout on any node, and so stay out of state blocks. */
export type LayoutProperty =
  | 'display'
  | 'minWidth'
  | 'minHeight'
  | 'maxWidth'
  | 'maxHeight'
  | 'aspectRatio'
  | 'flexBasis'
  | 'flexGrow'
  | 'flexShrink'
  | 'flexDirection'
  | 'flexWrap'
  | 'justifyContent'
  | 'alignItems'
  | 'alignSelf'
  | 'alignContent'
  | 'position'
  | 'gap'
  | 'rowGap'
  | 'columnGap'
  | 'top'
  | 'right'
  | 'bottom'
  | 'left'
  | 'start'
  | 'end'
  | 'margin'
  | 'marginTop'
  | 'marginRight'
  | 'marginBottom'
  | 'marginLeft'
  | 'marginStart'
  | 'marginEnd'
  | 'padding'
  | 'paddingTop'
  | 'paddingRight'
  | 'paddingBottom'
  | 'paddingLeft'
  | 'paddingStart'
  | 'paddingEnd'
  | 'borderWidth'
  | 'borderTopWidth'
  | 'borderRightWidth'
  | 'borderBottomWidth'
  | 'borderLeftWidth'
  | 'direction'
  | 'fontFamily'
  | 'fontSize'
  | 'fontWeight'
  | 'fontStyle'
  | 'letterSpacing'
  | 'textAlign'
  | 'lineHeight'
  | 'textWrap'
  | 'maxLines'
  | 'textOverflow'
  | 'textDecoration'
  | 'fontVariantNumeric';
