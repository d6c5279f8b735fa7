// Generated from <lilt/property_table.h> by `npm run generate`.
import type { Kinds } from './values.js';

/** Every property, with the values that it takes. */
export interface Properties {
  /** Default: `1`. */
  opacity: Kinds['NUMBER'];
  /** Default: `0`. */
  translateX: Kinds['NUMBER'];
  /** Default: `0`. */
  translateY: Kinds['NUMBER'];
  /** Default: `0`. */
  rotate: Kinds['NUMBER'];
  /** Default: `1`. */
  scaleX: Kinds['NUMBER'];
  /** Default: `1`. */
  scaleY: Kinds['NUMBER'];
  /** Default: `50% 50%`. */
  transformOrigin: Kinds['ORIGIN'];
  /** Default: `none`. */
  transform: Kinds['TRANSFORM'];
  /** Default: `none`. */
  clip: Kinds['CLIPS'];
  /** Default: `none`. */
  filter: Kinds['FILTERS'];
  /** Default: `src-over`. */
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
  /** Default: `auto`. */
  isolation: 'auto' | 'isolate';
  /** Default: `0`. */
  zIndex: Kinds['NUMBER'];
  /** Default: `visible`. Inherited. */
  visibility: 'visible' | 'hidden';
  /** Default: `auto`. Inherited. */
  pointerEvents: 'auto' | 'none';
  /** Default: `auto`. Inherited. */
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
  /** Default: `flex`. */
  display: 'flex' | 'none';
  /** Default: `black`. Inherited. */
  fill: Kinds['PAINT'];
  /** Default: `none`. Inherited. */
  stroke: Kinds['PAINT'];
  /** Default: `1`. Inherited. */
  fillOpacity: Kinds['NUMBER'];
  /** Default: `1`. Inherited. */
  strokeOpacity: Kinds['NUMBER'];
  /** Default: `nonzero`. Inherited. */
  fillRule: 'nonzero' | 'evenodd';
  /** Default: `1`. Inherited. */
  strokeWidth: Kinds['NUMBER'];
  /** Default: `butt`. Inherited. */
  strokeLinecap: 'butt' | 'round' | 'square';
  /** Default: `miter`. Inherited. */
  strokeLinejoin: 'miter' | 'round' | 'bevel';
  /** Default: `4`. Inherited. */
  strokeMiterlimit: Kinds['NUMBER'];
  /** Default: `none`. Inherited. */
  strokeDasharray: Kinds['NUMBERS'];
  /** Default: `0`. Inherited. */
  strokeDashoffset: Kinds['NUMBER'];
  /** Default: `src-over`. Inherited. */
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
  /** Default: `fill`. Inherited. */
  paintOrder: 'fill' | 'stroke';
  /** Default: `none`. */
  fillFilter: Kinds['FILTERS'];
  /** Default: `none`. */
  strokeFilter: Kinds['FILTERS'];
  /** Default: `0`. */
  trimStart: Kinds['NUMBER'];
  /** Default: `1`. */
  trimEnd: Kinds['NUMBER'];
  /** Default: `0`. */
  trimOffset: Kinds['NUMBER'];
  /** Default: `0`. */
  x: Kinds['NUMBER'];
  /** Default: `0`. */
  y: Kinds['NUMBER'];
  /** Default: `auto`. */
  width: Kinds['LENGTH'];
  /** Default: `auto`. */
  height: Kinds['LENGTH'];
  /** Default: `auto`. */
  rx: Kinds['LENGTH'];
  /** Default: `auto`. */
  ry: Kinds['LENGTH'];
  /** Default: `0`. */
  cx: Kinds['NUMBER'];
  /** Default: `0`. */
  cy: Kinds['NUMBER'];
  /** Default: `0`. */
  r: Kinds['NUMBER'];
  /** Default: `0`. */
  x1: Kinds['NUMBER'];
  /** Default: `0`. */
  y1: Kinds['NUMBER'];
  /** Default: `0`. */
  x2: Kinds['NUMBER'];
  /** Default: `0`. */
  y2: Kinds['NUMBER'];
  /** Default: `none`. */
  points: Kinds['POINTS'];
  /** Default: `none`. */
  d: Kinds['PATH'];
  /** Default: `none`. */
  viewBox: Kinds['RECT'];
  /** Default: `xMidYMid meet`. */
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
  /** Default: `contain`. */
  objectFit: 'fill' | 'contain' | 'cover' | 'none' | 'scale-down' | 'fit-width' | 'fit-height';
  /** Default: `smooth`. */
  sampling: 'smooth' | 'nearest' | 'cubic';
  /** Default: `alpha`. */
  maskType: 'alpha' | 'luminance';
  /** Default: `fill`. */
  patternTarget: 'fill' | 'stroke';
  /** Default: `transparent`. */
  backgroundColor: Kinds['COLOR'];
  /** Default: `none`. */
  backgroundImage: Kinds['PAINT'];
  /** Default: `black`. */
  borderColor: Kinds['COLOR'];
  /** Default: `0`. */
  borderRadius: Kinds['RADII'];
  /** Default: `none`. */
  boxShadow: Kinds['SHADOWS'];
  /** Default: `visible`. */
  overflow: 'visible' | 'hidden' | 'scroll';
  /** Default: `0`. */
  scrollX: Kinds['NUMBER'];
  /** Default: `0`. */
  scrollY: Kinds['NUMBER'];
  /** Default: `0`. */
  minWidth: Kinds['LENGTH'];
  /** Default: `0`. */
  minHeight: Kinds['LENGTH'];
  /** Default: `auto`. */
  maxWidth: Kinds['LENGTH'];
  /** Default: `auto`. */
  maxHeight: Kinds['LENGTH'];
  /** Default: `auto`. */
  aspectRatio: Kinds['LENGTH'];
  /** Default: `auto`. */
  flexBasis: Kinds['LENGTH'];
  /** Default: `0`. */
  flexGrow: Kinds['NUMBER'];
  /** Default: `0`. */
  flexShrink: Kinds['NUMBER'];
  /** Default: `column`. */
  flexDirection: 'column' | 'column-reverse' | 'row' | 'row-reverse';
  /** Default: `nowrap`. */
  flexWrap: 'nowrap' | 'wrap' | 'wrap-reverse';
  /** Default: `flex-start`. */
  justifyContent: 'flex-start' | 'center' | 'flex-end' | 'space-between' | 'space-around' | 'space-evenly';
  /** Default: `stretch`. */
  alignItems: 'flex-start' | 'center' | 'flex-end' | 'stretch' | 'baseline';
  /** Default: `auto`. */
  alignSelf: 'auto' | 'flex-start' | 'center' | 'flex-end' | 'stretch' | 'baseline';
  /** Default: `flex-start`. */
  alignContent: 'flex-start' | 'center' | 'flex-end' | 'stretch' | 'space-between' | 'space-around' | 'space-evenly';
  /** Default: `relative`. */
  position: 'relative' | 'absolute';
  /** Default: `0`. */
  gap: Kinds['SPACE'];
  /** Default: `0`. */
  rowGap: Kinds['SPACE'];
  /** Default: `0`. */
  columnGap: Kinds['SPACE'];
  /** Default: `auto`. */
  top: Kinds['LENGTH'];
  /** Default: `auto`. */
  right: Kinds['LENGTH'];
  /** Default: `auto`. */
  bottom: Kinds['LENGTH'];
  /** Default: `auto`. */
  left: Kinds['LENGTH'];
  /** Default: `auto`. */
  start: Kinds['LENGTH'];
  /** Default: `auto`. */
  end: Kinds['LENGTH'];
  /** Default: `0`. */
  margin: Kinds['LENGTH'];
  /** Default: `0`. */
  marginTop: Kinds['LENGTH'];
  /** Default: `0`. */
  marginRight: Kinds['LENGTH'];
  /** Default: `0`. */
  marginBottom: Kinds['LENGTH'];
  /** Default: `0`. */
  marginLeft: Kinds['LENGTH'];
  /** Default: `0`. */
  marginStart: Kinds['LENGTH'];
  /** Default: `0`. */
  marginEnd: Kinds['LENGTH'];
  /** Default: `0`. */
  padding: Kinds['SPACE'];
  /** Default: `0`. */
  paddingTop: Kinds['SPACE'];
  /** Default: `0`. */
  paddingRight: Kinds['SPACE'];
  /** Default: `0`. */
  paddingBottom: Kinds['SPACE'];
  /** Default: `0`. */
  paddingLeft: Kinds['SPACE'];
  /** Default: `0`. */
  paddingStart: Kinds['SPACE'];
  /** Default: `0`. */
  paddingEnd: Kinds['SPACE'];
  /** Default: `0`. */
  borderWidth: Kinds['NUMBER'];
  /** Default: `0`. */
  borderTopWidth: Kinds['NUMBER'];
  /** Default: `0`. */
  borderRightWidth: Kinds['NUMBER'];
  /** Default: `0`. */
  borderBottomWidth: Kinds['NUMBER'];
  /** Default: `0`. */
  borderLeftWidth: Kinds['NUMBER'];
  /** Default: `ltr`. Inherited. */
  direction: 'ltr' | 'rtl' | 'auto';
  /** Default: `black`. Inherited. */
  color: Kinds['COLOR'];
  /** Default: `sans-serif`. Inherited. */
  fontFamily: Kinds['STRING'];
  /** Default: `14`. Inherited. */
  fontSize: Kinds['NUMBER'];
  /** Default: `400`. Inherited. */
  fontWeight: Kinds['WEIGHT'];
  /** Default: `normal`. Inherited. */
  fontStyle: 'normal' | 'italic' | 'oblique';
  /** Default: `0`. Inherited. */
  letterSpacing: Kinds['NUMBER'];
  /** Default: `start`. */
  textAlign: 'start' | 'end' | 'left' | 'right' | 'center';
  /** Default: `1`. */
  lineHeight: Kinds['NUMBER'];
  /** Default: `wrap`. */
  textWrap: 'wrap' | 'nowrap';
  /** Default: `0`. */
  maxLines: Kinds['NUMBER'];
  /** Default: `clip`. */
  textOverflow: 'clip' | 'ellipsis';
  /** Default: `none`. */
  textDecoration: 'none' | 'underline' | 'line-through';
  /** Default: `auto`. Inherited. */
  shapeRendering: 'auto' | 'crispEdges';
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
  | 'letterSpacing';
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
  | 'textDecoration';
