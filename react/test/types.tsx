// Type tests. Compiling this file is the test: each line that expects an error fails the build if it has none.
import { type NodeRef, Path2D, type Style } from 'lilt-react';

const spring = { easing: { spring: { stiffness: 400 } } };

export const accepted = [
  <box style={[{ width: '50%' }, false, [{ ':hover': { opacity: 0.5, transition: { opacity: spring } } }]]} />,
  <box style={{ animation: { rotate: { to: 360, duration: 800, repeat: Infinity } } }} />,
  <box onTransitionEnd={({ property }) => property satisfies keyof Style} onKeyDown={({ key }) => key.length} />,
  <box ref={(node) => void (node?.get('opacity') satisfies number | undefined)} />,
  <rect width={4} style={{ ':hover': { width: 8 } }} />,
  <path
    d={Path2D.op('union', new Path2D(), 'M0 0')}
    fill={{ type: 'sweep', center: [0, 0], stops: ['red', [1, 'blue']] }}
  />,
  <image src="photo.png" objectFit="cover" />,
];

export const refused = (node: NodeRef) => [
  // @ts-expect-error: not an element of Lilt
  <div />,
  // @ts-expect-error: not a property
  <box style={{ opacty: 1 }} />,
  // @ts-expect-error: not a property of a box
  <box style={{ r: 4 }} />,
  // @ts-expect-error: a box takes no properties as props
  <box width={4} />,
  // @ts-expect-error: not a keyword of this property
  <box style={{ justifyContent: 'stretch' }} />,
  // @ts-expect-error: lengths have no units
  <box style={{ width: '4px' }} />,
  // @ts-expect-error: a state block causes no layout
  <box style={{ ':hover': { width: 8 } }} />,
  // @ts-expect-error: a timeline needs a duration
  <box style={{ animation: { rotate: { to: 360 } } }} />,
  // @ts-expect-error: a spring takes none
  <box style={{ transition: { all: { duration: 100, ...spring } } }} />,
  // @ts-expect-error: a timeline's stops are the property's values
  <box style={{ animation: { rotate: { to: 'red', duration: 100 } } }} />,
  // @ts-expect-error: keywords do not interpolate
  <box style={{ animation: { overflow: { to: 'hidden', duration: 100 } } }} />,
  // @ts-expect-error: only an image and an svg have a src
  <circle src="photo.png" />,
  // @ts-expect-error: a click has no key
  <box onClick={(event: { key: string }) => event.key} />,
  // @ts-expect-error: not a property
  node.get('opacty'),
];
