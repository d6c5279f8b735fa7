// A list with a staggered entrance. Each row declares the same two timelines, a little later than the row before.
import { ProgressBar, Spinner, type Style } from 'lilt-react';

import { FONT, show } from './show.js';

const STAGGER = 70;

const UPLOADS = [
  { name: 'Title sequence.mp4', detail: '48.2 MB', hue: 265, progress: 1 },
  { name: 'Storyboard.pdf', detail: '6.1 MB', hue: 340, progress: 1 },
  { name: 'Score, final mix.wav', detail: '31 of 42 MB', hue: 25, progress: 0.74 },
  { name: 'Poster.svg', detail: '180 of 520 kB', hue: 160, progress: 0.35 },
  { name: 'Colour grade.cube', detail: 'Preparing', hue: 205 },
];

const page: Style<'box'> = {
  flexGrow: 1,
  padding: 32,
  gap: 10,
  overflow: 'scroll',
  fontFamily: FONT,
  color: '#f1f5f9',
  backgroundImage: { type: 'radial', center: [0.15, 0], radius: 1.1, stops: ['#312e81', '#0b1020'] },
};

const row: Style<'box'> = {
  flexDirection: 'row',
  alignItems: 'center',
  gap: 14,
  padding: 14,
  borderRadius: 16,
  borderWidth: 1,
  borderColor: '#ffffff14',
  backgroundColor: '#ffffff0d',
  transition: 160,
  ':hover': { backgroundColor: '#ffffff1f', translateX: 4 },
};

const entrance = (delay: number): Style<'box'> => ({
  animation: {
    opacity: { from: 0, duration: 320, delay, easing: 'ease-out', repeat: 1 },
    translateY: { from: 28, delay, easing: { spring: { stiffness: 240, damping: 20 } }, repeat: 1 },
  },
});

function FileIcon({ hue }: { hue: number }) {
  const stops = [`hsl(${hue} 90% 68%)`, `hsl(${hue + 25} 80% 52%)`];
  return (
    <canvas
      viewBox="-8 -8 40 40"
      style={{
        width: 42,
        height: 42,
        borderRadius: 12,
        backgroundImage: { type: 'linear', from: [0, 0], to: [1, 1], stops },
      }}
    >
      <path
        d="M14 3H7a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V8zv5h5"
        fill="none"
        stroke="#fff"
        strokeWidth={1.8}
        strokeLinejoin="round"
      />
    </canvas>
  );
}

function Tick({ delay }: { delay: number }) {
  return (
    <canvas width={22} height={22}>
      <circle cx={11} cy={11} r={11} fill="#34d39933" />
      <polyline
        points={[6.5, 11.5, 9.8, 14.6, 15.5, 8]}
        fill="none"
        stroke="#34d399"
        strokeWidth={2}
        strokeLinecap="round"
        strokeLinejoin="round"
        style={{ animation: { trimEnd: { from: 0, duration: 280, delay, easing: 'ease-out', repeat: 1 } } }}
      />
    </canvas>
  );
}

export function Uploads() {
  return (
    <box style={page}>
      <text style={{ fontSize: 28, fontWeight: 700, letterSpacing: -0.6, marginBottom: 10 }}>
        Uploads <span style={{ fontWeight: 500, color: '#818cf8' }}>{UPLOADS.length}</span>
      </text>
      {UPLOADS.map(({ name, detail, hue, progress }, index) => (
        <box key={name} id={`row-${index}`} style={[row, entrance(index * STAGGER)]}>
          <FileIcon hue={hue} />
          <box style={{ flexGrow: 1, gap: 9 }}>
            <box style={{ flexDirection: 'row', justifyContent: 'space-between', alignItems: 'baseline' }}>
              <text style={{ fontSize: 15, fontWeight: 600 }}>{name}</text>
              <text style={{ fontSize: 12, color: '#94a3b8' }}>{detail}</text>
            </box>
            <ProgressBar
              value={progress}
              color={`hsl(${hue} 90% 68%)`}
              style={{ height: 4, backgroundColor: '#ffffff1a' }}
            />
          </box>
          {progress === 1 ? <Tick delay={400 + index * STAGGER} /> : <Spinner size={22} color="#a5b4fc" />}
        </box>
      ))}
    </box>
  );
}

export const size = { width: 480, height: 520 };

await show(import.meta.url, { ...size, title: 'Uploads', element: <Uploads />, duration: 2000 });
