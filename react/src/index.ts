// `lilt-react`: React for Lilt.
export { Button, type ButtonProps } from './components/button.js';
export { ProgressBar, type ProgressBarProps } from './components/progress-bar.js';
export { Spinner, type SpinnerProps } from './components/spinner.js';
export { Switch, type SwitchProps } from './components/switch.js';
export { Tooltip, type TooltipProps } from './components/tooltip.js';
export type { ElementName, Property, Props, Style, StyleProp } from './elements.js';
export type {
  ErrorEvent,
  Handlers,
  KeyEvent,
  LayoutEvent,
  LiltEvent,
  MotionEvent,
  PointerEvent,
  ScrollEvent,
  WheelEvent,
} from './events.js';
export { type BufferOptions, type Content, type FileOptions, renderToBuffer, renderToFile } from './export.js';
export type { Pixels, Point, Rect, TextMetrics, WindowState } from './native.js';
export type { NodeRef, Rgba } from './node-ref.js';
export { Path2D } from './path.js';
export { flushSync, Overlay } from './reconciler.js';
export type { SceneOptions } from './root.js';
export type { Stats } from './scene.js';
export type { Clip, Color, Easing, Filter, Paint, Path, Shadow, Spring, Timeline, Transition } from './values.js';
export { createRoot, type Root, type WindowOptions } from './window.js';
