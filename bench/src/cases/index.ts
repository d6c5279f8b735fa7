import type { Case } from './case.js';
import { DRAWING } from './drawing.js';
import { INTERFACE } from './interface.js';
import { LOADING } from './loading.js';
import { SCENES } from './scenes.js';

export { SCENES };
export const SWEEP = [...DRAWING, ...INTERFACE, ...LOADING];

export const summaryOf = ({ does, count }: Case) => does.replace('#', count.toLocaleString('en'));

export function caseNamed(name: string): Case {
  const found = [...SCENES, ...SWEEP].find((each) => each.name === name);
  if (!found) throw new Error(`there is no case "${name}"; see --list`);
  return found;
}
