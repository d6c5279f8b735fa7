import type { Results } from './results.js';
export function publish(results: Results): void {
  console.log(results);
}
