// A live chart. React renders once for each sample, and a timeline slides the curve along in between.
import { Path2D, type Style } from 'lilt-react';
import { useEffect, useState } from 'react';

import { FONT, show } from './show.js';

export const PERIOD = 500;
const SAMPLES = 26;
const PLOT = { width: 576, height: 220 };
const STEP = PLOT.width / (SAMPLES - 2);
const CEILING = 1000;
const COLOR = '#22d3ee';

const reading = (n: number) => 520 + 190 * Math.sin(n * 0.31) + 110 * Math.sin(n * 0.83 + 1) + 45 * Math.sin(n * 2.1);
const heightOf = (value: number) => PLOT.height * (1 - value / CEILING);

function curveUpTo(latest: number): Path2D {
  const curve = new Path2D();
  const y = (i: number) => heightOf(reading(latest - (SAMPLES - 1) + i));
  curve.moveTo(-STEP, y(0));
  for (let i = 1; i < SAMPLES; i++) {
    const x = (i - 1) * STEP;
    const [leaving, arriving] = [(y(i) - y(i - 2)) / 6, (y(i + 1) - y(i - 1)) / 6];
    curve.bezierCurveTo(x - (2 * STEP) / 3, y(i - 1) + leaving, x - STEP / 3, y(i) - arriving, x, y(i));
  }
  return curve;
}

const page: Style<'box'> = {
  flexGrow: 1,
  padding: 32,
  justifyContent: 'space-between',
  fontFamily: FONT,
  color: '#f8fafc',
  backgroundImage: { type: 'linear', from: [0, 0], to: [0, 1], stops: ['#0f172a', '#020617'] },
};

const pulse: Style<'circle'> = {
  opacity: 0,
  animation: {
    r: { from: 4, to: 10, duration: 1400, easing: 'ease-out' },
    opacity: { from: 0.7, duration: 1400 },
  },
};

export function Chart({ latest }: { latest: number }) {
  const curve = curveUpTo(latest);
  const area = new Path2D(curve).lineTo(PLOT.width, PLOT.height).lineTo(-STEP, PLOT.height).closePath();
  return (
    <box style={page}>
      <box style={{ flexDirection: 'row', justifyContent: 'space-between', alignItems: 'flex-start' }}>
        <box style={{ gap: 2 }}>
          <text style={{ color: '#94a3b8', fontWeight: 500 }}>Throughput</text>
          <text style={{ fontSize: 40, fontWeight: 700, letterSpacing: -1, fontVariantNumeric: 'tabular-nums' }}>
            {Math.round(reading(latest))}
            <span style={{ fontSize: 16, fontWeight: 500, letterSpacing: 0, color: '#64748b' }}> requests/s</span>
          </text>
        </box>
        <box style={{ flexDirection: 'row', alignItems: 'center', gap: 4 }}>
          <canvas width={20} height={20} fill="#34d399">
            <circle cx={10} cy={10} style={pulse} />
            <circle cx={10} cy={10} r={4} />
          </canvas>
          <text style={{ fontSize: 12, fontWeight: 700, letterSpacing: 1, color: '#34d399' }}>LIVE</text>
        </box>
      </box>
      <canvas viewBox={[0, 0, PLOT.width, PLOT.height]} style={{ aspectRatio: PLOT.width / PLOT.height }}>
        {[250, 500, 750].map((value) => (
          <group key={value} translateY={heightOf(value)}>
            <line x2={PLOT.width} stroke="#ffffff1a" strokeDasharray={[2, 5]} />
            <text y={-17} fontSize={11} color="#64748b">
              {value}
            </text>
          </group>
        ))}
        <group
          id="curve"
          style={{ animation: { translateX: { from: STEP, duration: PERIOD, repeat: 1, key: latest } } }}
        >
          <path
            d={area}
            fill={{ type: 'linear', from: [0, 0], to: [0, PLOT.height], stops: [`${COLOR}66`, `${COLOR}00`] }}
          />
          <path
            d={curve}
            fill="none"
            stroke={COLOR}
            strokeWidth={2.5}
            strokeFilter={{ dropShadow: { blur: 5, color: `${COLOR}aa` } }}
          />
        </group>
      </canvas>
    </box>
  );
}

function LiveChart() {
  const [latest, setLatest] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setLatest((n) => n + 1), PERIOD);
    return () => clearInterval(timer);
  }, []);
  return <Chart latest={latest} />;
}

export const size = { width: 640, height: 380 };

// A file's clock is not the wall's, so there the samples follow the frame's time.
const film = (time: number) => <Chart latest={Math.floor(time / PERIOD)} />;

await show(import.meta.url, { ...size, title: 'Throughput', element: <LiveChart />, film, duration: 4000 });
