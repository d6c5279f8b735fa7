import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';

import type { Style, StyleProp } from '../elements.js';
import type { NodeRef } from '../node-ref.js';
import { Overlay } from '../reconciler.js';

export interface TooltipProps {
  label: string;
  /** Milliseconds before it fades in; 300. */
  delay?: number;
  /** Of the box that wraps the children. */
  style?: StyleProp<'box'>;
  children?: ReactNode;
}

const MARGIN = 8;
const FADE = 120;

const LAYER: Style<'box'> = {
  position: 'absolute',
  left: 0,
  top: 0,
  right: 0,
  bottom: 0,
  padding: MARGIN,
  alignItems: 'flex-start',
  zIndex: 1000,
  pointerEvents: 'none',
};

const BUBBLE: Style<'text'> = {
  maxWidth: 280,
  padding: 6,
  paddingLeft: 10,
  paddingRight: 10,
  borderRadius: 8,
  backgroundColor: '#0f172a',
  boxShadow: { dy: 4, blur: 12, color: '#0f172a40' },
  color: '#f8fafc',
  fontSize: 12,
};

// Above the anchor if there is room, or else below, and within the surface's sides.
function place(bubble: NodeRef, layer: NodeRef, anchor: NodeRef): void {
  bubble.setStyle({ fontFamily: String(anchor.get('fontFamily')) });
  const [own, surface, box] = [bubble.layout(), layer.layout(), anchor.layout()];
  const top = box && anchor.mapTo({ x: box.width / 2, y: 0 });
  const bottom = box && anchor.mapTo({ x: box.width / 2, y: box.height });
  if (!own || !surface || !top || !bottom) return;
  const x = Math.max(MARGIN, Math.min(top.x - own.width / 2, surface.width - MARGIN - own.width));
  const above = top.y - MARGIN - own.height;
  bubble.setStyle({
    translateX: Math.round(x) - own.x,
    translateY: Math.round(above >= 0 ? above : bottom.y + MARGIN) - own.y,
  });
}

/** Shows a label while its children are hovered or hold the focus. Escape, a press or the wheel dismisses it. */
export function Tooltip({ label, delay = 300, style, children }: TooltipProps): ReactNode {
  const anchor = useRef<NodeRef>(null);
  const layer = useRef<NodeRef>(null);
  const bubble = useRef<NodeRef>(null);
  const pressed = useRef(false);
  const [phase, setPhase] = useState<'absent' | 'shown' | 'leaving'>('absent');

  useLayoutEffect(() => {
    if (phase !== 'shown' || !bubble.current || !layer.current || !anchor.current) return;
    place(bubble.current, layer.current, anchor.current);
  }, [phase, label]);

  const show = () => setPhase('shown');
  // One that has not finished appearing goes at once.
  const hide = () => {
    const opaque = bubble.current?.get('opacity') === 1;
    setPhase((now) => (now !== 'shown' ? now : opaque ? 'leaving' : 'absent'));
  };
  const fade = phase === 'shown' ? { from: 0, to: 1, delay } : { from: 1, to: 0 };

  return (
    <box
      ref={anchor}
      style={style}
      onPointerEnter={show}
      onPointerLeave={hide}
      onPointerDownCapture={() => {
        pressed.current = true;
        hide();
      }}
      onPointerUpCapture={() => (pressed.current = false)}
      onWheelCapture={hide}
      onFocusCapture={() => {
        if (!pressed.current) show();
      }}
      onBlurCapture={hide}
      onKeyDownCapture={({ key }) => {
        if (key === 'Escape') hide();
      }}
    >
      {children}
      {phase !== 'absent' && (
        <Overlay>
          <box ref={layer} style={LAYER}>
            <text
              ref={bubble}
              style={[BUBBLE, { opacity: fade.to, animation: { opacity: { ...fade, duration: FADE, repeat: 1 } } }]}
              onAnimationEnd={() => setPhase((now) => (now === 'leaving' ? 'absent' : now))}
            >
              {label}
            </text>
          </box>
        </Overlay>
      )}
    </box>
  );
}
