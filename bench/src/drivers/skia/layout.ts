// Giving a style's layout to Yoga.
import type { Layout } from '../../scene.js';
import type { Yoga, YogaNode } from './libraries.js';

export function setLayout(yoga: Yoga, node: YogaNode, layout: Layout): void {
  if (layout.width !== undefined) node.setWidth(layout.width);
  if (layout.height !== undefined) node.setHeight(layout.height);
  if (layout.left) node.setPosition(yoga.EDGE_LEFT, layout.left);
  if (layout.top) node.setPosition(yoga.EDGE_TOP, layout.top);
  if (layout.gap) node.setGap(yoga.GUTTER_ALL, layout.gap);
  if (layout.padding) node.setPadding(yoga.EDGE_ALL, layout.padding);
  if (layout.flexGrow) node.setFlexGrow(layout.flexGrow);
  if (layout.flexShrink) node.setFlexShrink(layout.flexShrink);
  if (layout.flexDirection) node.setFlexDirection(yoga.FLEX_DIRECTION_ROW);
  if (layout.flexWrap) node.setFlexWrap(yoga.WRAP_WRAP);
  if (layout.alignItems) node.setAlignItems(yoga.ALIGN_CENTER);
  if (layout.position) node.setPositionType(yoga.POSITION_TYPE_ABSOLUTE);
}
