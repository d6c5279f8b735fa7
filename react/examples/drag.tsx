// A card that is dragged, and springs home with the velocity of its release. It renders once: the drag goes through
// `setStyle`, and the spring runs on the render thread.
import type { PointerEvent, Style, Transition } from 'lilt-react';
import { useRef } from 'react';

import { FONT, show } from './show.js';

// The velocity is that of the last moves, so a card that is held still before it is let go has none.
const VELOCITY_WINDOW = 80;
const DEGREES_PER_PIXEL = 0.06;

const SIZE = { width: 300, height: 188, borderRadius: 20 };

const page: Style<'box'> = {
  flexGrow: 1,
  alignItems: 'center',
  justifyContent: 'center',
  gap: 44,
  fontFamily: FONT,
  backgroundImage: { type: 'radial', center: [0.5, 0.4], radius: 0.8, stops: ['#1e293b', '#020617'] },
};

const card: Style<'box'> = {
  ...SIZE,
  padding: 22,
  justifyContent: 'space-between',
  overflow: 'hidden',
  color: '#fff',
  cursor: 'grab',
  backgroundImage: { type: 'linear', from: [0, 0], to: [1, 1], stops: ['#6366f1', '#d946ef', '#fb923c'] },
  boxShadow: { dy: 18, blur: 44, spread: -8, color: '#d946ef66' },
  ':active': { cursor: 'grabbing' },
};

const spring = (velocity: number): Transition => ({ easing: { spring: { stiffness: 170, damping: 15, velocity } } });

interface Sample {
  x: number;
  y: number;
  time: number;
}

function useDrag() {
  const drag = useRef<{ origin: { x: number; y: number }; samples: Sample[] }>(null);

  const follow = ({ x, y, time, currentTarget }: PointerEvent) => {
    if (!drag.current) return;
    const { origin, samples } = drag.current;
    drag.current.samples = [...samples.filter((sample) => time - sample.time <= VELOCITY_WINDOW), { x, y, time }];
    const translateX = x - origin.x;
    currentTarget.setStyle({
      transition: null,
      translateX,
      translateY: y - origin.y,
      rotate: translateX * DEGREES_PER_PIXEL,
    });
  };

  return {
    // It may be caught on its way home, so the drag starts from what is on screen.
    onPointerDown(event: PointerEvent) {
      const { x, y, currentTarget: node } = event;
      drag.current = {
        origin: { x: x - (node.get('translateX') ?? 0), y: y - (node.get('translateY') ?? 0) },
        samples: [],
      };
      follow(event);
    },
    onPointerMove: follow,
    onPointerUp({ x, y, time, currentTarget }: PointerEvent) {
      const earliest = drag.current?.samples.find(
        (sample) => time - sample.time <= VELOCITY_WINDOW && sample.time < time,
      );
      drag.current = null;
      const perSecond = earliest ? 1000 / (time - earliest.time) : 0;
      const [vx, vy] = [(x - (earliest?.x ?? x)) * perSecond, (y - (earliest?.y ?? y)) * perSecond];
      currentTarget.setStyle({
        translateX: 0,
        translateY: 0,
        rotate: 0,
        transition: { translateX: spring(vx), translateY: spring(vy), rotate: spring(vx * DEGREES_PER_PIXEL) },
      });
    },
  };
}

export function DraggableCard() {
  return (
    <box style={page}>
      <box style={[SIZE, { zIndex: 1, backgroundColor: '#ffffff08', boxShadow: { spread: 1, color: '#ffffff1a' } }]}>
        <box id="card" style={card} {...useDrag()}>
          <canvas style={{ position: 'absolute', left: 0, top: 0, right: 0, bottom: 0 }} fill="#fff" fillOpacity={0.1}>
            <circle cx={285} cy={10} r={110} />
            <circle cx={285} cy={10} r={66} />
            <circle cx={20} cy={215} r={90} />
          </canvas>
          <text style={{ fontSize: 22, fontWeight: 800, letterSpacing: -0.5 }}>Lilt</text>
          <box style={{ gap: 4 }}>
            <text style={{ fontSize: 12, fontWeight: 600, letterSpacing: 1.4, opacity: 0.75 }}>SEASON PASS</text>
            <text style={{ fontSize: 24, fontWeight: 600, letterSpacing: -0.3 }}>Admit one</text>
          </box>
        </box>
      </box>
      <text style={{ color: '#94a3b8' }}>Drag the card, and throw it.</text>
    </box>
  );
}

export const size = { width: 640, height: 480 };

await show(import.meta.url, { ...size, title: 'Drag', element: <DraggableCard />, duration: 0 });
