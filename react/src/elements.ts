// The types of styles and of each element's props.
import type { Key, ReactNode, Ref } from 'react';

import type { Handlers } from './events.js';
import type { NodeRef } from './node-ref.js';
import type { LayoutProperty, Properties, PropertiesOf, SmoothProperty } from './properties.js';
import type { Timeline, Transition } from './values.js';

export type ElementName = keyof PropertiesOf;
export type Property = keyof Properties;

/** What `condition && value` may give instead of a value. */
type Absent = false | null | undefined;

/** A block, or a nested array of them in which later keys win. */
type Merged<Block> = Block | readonly Merged<Block>[] | Absent;

type Values<P extends Property> = { [K in P]?: Properties[K] | Absent };

type Transitions<P extends Property> = Merged<number | { [K in (P & SmoothProperty) | 'all']?: Transition | Absent }>;

type StateBlock<P extends Property> = Values<P> & { transition?: Transitions<P> };

// These are geometry on a shape, and layout on a box.
type Costly<E extends ElementName> = LayoutProperty | (E extends 'box' | 'canvas' | 'svg' ? 'width' | 'height' : never);

/** One style object for an element. In a list of them `null` unsets a key, and `undefined` leaves it alone. */
export type Style<E extends ElementName = ElementName> = Values<PropertiesOf[E]> & {
  transition?: Transitions<PropertiesOf[E]>;
  animation?: Merged<{ [K in PropertiesOf[E] & SmoothProperty]?: Timeline<Properties[K]> | Absent }>;
} & {
  [State in ':hover' | ':focus' | ':active' | ':disabled']?: Merged<StateBlock<Exclude<PropertiesOf[E], Costly<E>>>>;
};

/** A style, or a nested array of them in which later keys win. */
export type StyleProp<E extends ElementName = ElementName> = Merged<Style<E>>;

export interface CommonProps<E extends ElementName> extends Handlers {
  key?: Key | null;
  ref?: Ref<NodeRef>;
  /** A name for error messages, and for `find` in a test. */
  id?: string;
  style?: StyleProp<E>;
  focusable?: boolean;
  /** Gives a `focusable` element the focus as it mounts. */
  autoFocus?: boolean;
  disabled?: boolean;
  children?: ReactNode;
}

export type Props<E extends ElementName> = CommonProps<E> &
  (E extends 'box' | 'span' ? unknown : Values<PropertiesOf[E]>) &
  (E extends 'image' | 'svg' ? { src?: string } : unknown);

export type Elements = { [E in ElementName]: Props<E> };
