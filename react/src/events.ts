// Events as handlers see them. The engine finds their targets and does the capturing and bubbling.
import { addon, eventType, type NativeEvent, PREVENT_DEFAULT, STOP_PROPAGATION } from './native.js';
import type { NodeRef } from './node-ref.js';
import type { SmoothProperty } from './properties.js';

export interface LiltEvent {
  /** The DOM's name, such as `pointerdown`. */
  readonly type: string;
  /** When it was due, in milliseconds on the root's clock. */
  readonly time: number;
  readonly target: NodeRef;
  readonly currentTarget: NodeRef;
  readonly defaultPrevented: boolean;
  stopPropagation(): void;
  /** No scrolling for this wheel, and no change of focus for this press or Tab. */
  preventDefault(): void;
}

export interface MotionEvent extends LiltEvent {
  readonly property: SmoothProperty;
}

/** The border box in the parent, before transforms. */
export interface LayoutEvent extends LiltEvent {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface ErrorEvent extends LiltEvent {
  readonly message: string;
}

export interface ScrollEvent extends LiltEvent {
  readonly scrollX: number;
  readonly scrollY: number;
}

export interface Modifiers {
  readonly shiftKey: boolean;
  readonly ctrlKey: boolean;
  readonly altKey: boolean;
  readonly metaKey: boolean;
}

export interface PointerEvent extends LiltEvent, Modifiers {
  /** In the surface's coordinates. */
  readonly x: number;
  readonly y: number;
  /** In the target's. */
  readonly localX: number;
  readonly localY: number;
  /** As in the DOM: 0 is the primary button, 1 the middle and 2 the secondary; -1 if none has changed. */
  readonly button: number;
  /** Those held, as the DOM's bits. */
  readonly buttons: number;
}

export interface WheelEvent extends PointerEvent {
  readonly dx: number;
  readonly dy: number;
}

export interface KeyEvent extends LiltEvent, Modifiers {
  /** Named as in the DOM. */
  readonly key: string;
  /** What the key types, which may be nothing. */
  readonly text: string;
}

interface Events {
  TransitionEnd: MotionEvent;
  AnimationEnd: MotionEvent;
  Layout: LayoutEvent;
  Load: LiltEvent;
  Error: ErrorEvent;
  Scroll: ScrollEvent;
  PointerEnter: PointerEvent;
  PointerLeave: PointerEvent;
  PointerDown: PointerEvent;
  PointerUp: PointerEvent;
  PointerMove: PointerEvent;
  Click: PointerEvent;
  Wheel: WheelEvent;
  Focus: LiltEvent;
  Blur: LiltEvent;
  KeyDown: KeyEvent;
  KeyUp: KeyEvent;
}

export type Handlers = { [Name in keyof Events as `on${Name}` | `on${Name}Capture`]?: (event: Events[Name]) => void };

/** The engine's bit for each of the DOM's button numbers. */
export const BUTTON_BITS = [1, 4, 2];
export const MODIFIER_BITS: Record<keyof Modifiers, number> = { shiftKey: 1, ctrlKey: 2, altKey: 4, metaKey: 8 };

function modifiers({ modifiers: bits }: NativeEvent) {
  return Object.fromEntries(Object.entries(MODIFIER_BITS).map(([name, bit]) => [name, (bits & bit) !== 0]));
}

function pointer(event: NativeEvent) {
  const { x, y, localX, localY, buttons } = event;
  return { x, y, localX, localY, buttons, button: BUTTON_BITS.indexOf(event.button), ...modifiers(event) };
}

const motion = ({ property }: NativeEvent) => ({ property });
const key = (event: NativeEvent) => ({ key: event.key, text: event.text ?? '', ...modifiers(event) });
const nothing = () => undefined;

// The fields that each type of event has of its own.
const DETAILS: Record<keyof Events, (event: NativeEvent, target: NodeRef) => object | undefined> = {
  TransitionEnd: motion,
  AnimationEnd: motion,
  Layout: (_, target) => target.layout(),
  Load: nothing,
  Error: ({ message }) => ({ message }),
  Scroll: (_, target) => ({ scrollX: target.get('scrollX'), scrollY: target.get('scrollY') }),
  PointerEnter: pointer,
  PointerLeave: pointer,
  PointerDown: pointer,
  PointerUp: pointer,
  PointerMove: pointer,
  Click: pointer,
  Wheel: (event) => ({ ...pointer(event), dx: event.dx, dy: event.dy }),
  Focus: nothing,
  Blur: nothing,
  KeyDown: key,
  KeyUp: key,
};

const NAMES: (keyof Events)[] = [];
const HANDLER_PROPS = new Map<string, { type: number; capture: boolean }>();
for (const name of Object.keys(DETAILS) as (keyof Events)[]) {
  const type = eventType(name.toLowerCase());
  NAMES[type] = name;
  HANDLER_PROPS.set(`on${name}`, { type, capture: false }).set(`on${name}Capture`, { type, capture: true });
}

/** What a handler prop listens to. The error for an unknown one offers the nearest. */
export function findHandlerProp(name: string): { type: number; capture: boolean } {
  return HANDLER_PROPS.get(name) ?? addon.throwUnknownName('handler', name, [...HANDLER_PROPS.keys()]);
}

/** Calls the handler that `props` has for an event, and gives the answer for the engine. */
export function callHandler(
  props: Readonly<Record<string, unknown>>,
  native: NativeEvent,
  target: NodeRef,
  currentTarget: NodeRef,
): number {
  const name = NAMES[native.type];
  const handler = name && props[native.capture ? `on${name}Capture` : `on${name}`];
  if (!name || !handler) return 0;
  let answer = native.prevented ? PREVENT_DEFAULT : 0;
  (handler as (event: LiltEvent) => void)({
    ...DETAILS[name](native, target),
    type: addon.eventTypes[native.type] ?? '',
    time: native.time,
    target,
    currentTarget,
    get defaultPrevented() {
      return (answer & PREVENT_DEFAULT) !== 0;
    },
    stopPropagation: () => void (answer |= STOP_PROPAGATION),
    preventDefault: () => void (answer |= PREVENT_DEFAULT),
  });
  return answer;
}
