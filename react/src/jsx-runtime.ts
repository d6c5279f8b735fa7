// React's own runtime, under types whose elements are Lilt's and not the DOM's.
import type * as React from 'react';

import type { Elements } from './elements.js';

export { Fragment, jsx, jsxs } from 'react/jsx-runtime';

// eslint-disable-next-line @typescript-eslint/no-namespace -- TypeScript looks for a namespace of this name
export declare namespace JSX {
  type ElementType = keyof Elements | Exclude<React.JSX.ElementType, string>;
  type Element = React.JSX.Element;
  type ElementClass = React.JSX.ElementClass;
  type ElementAttributesProperty = React.JSX.ElementAttributesProperty;
  type ElementChildrenAttribute = React.JSX.ElementChildrenAttribute;
  type LibraryManagedAttributes<C, P> = React.JSX.LibraryManagedAttributes<C, P>;
  type IntrinsicAttributes = React.JSX.IntrinsicAttributes;
  type IntrinsicClassAttributes<T> = React.JSX.IntrinsicClassAttributes<T>;
  type IntrinsicElements = Elements;
}
