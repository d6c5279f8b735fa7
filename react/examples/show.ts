// Runs an example: in a window, or, given a file's name, into that file.
import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

import { createRoot, type FileOptions, renderToFile, type WindowOptions, type Content } from 'lilt-react';
import type { ReactNode } from 'react';

export const FONT = 'Inter, sans-serif';

export interface Example extends Pick<WindowOptions, 'title' | 'width' | 'height'> {
  element: ReactNode;
  /** What a file shows, if not `element`. */
  film?: Content;
  duration: FileOptions['duration'];
}

/** Does nothing unless `module` is the program that Node was given, so that tests can import the example. */
export async function show(module: string, { element, film = element, duration, ...options }: Example): Promise<void> {
  const [, program, path] = process.argv;
  if (program === undefined || realpathSync(program) !== fileURLToPath(module)) return;
  if (path === undefined) createRoot(options).render(element);
  else
    await renderToFile(film, { ...options, path, ...(/^[^%]*\.png$/.test(path) ? { time: duration } : { duration }) });
}
