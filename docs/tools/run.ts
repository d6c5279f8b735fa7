// Running another program.
import { spawnSync } from 'node:child_process';

const LONGEST_RUN = 300_000;

/** Its standard output. Throws with what it said, unless it succeeds. */
export function run([program, ...words]: [string, ...string[]], cwd = '.', input = ''): Buffer {
  const { error, status, stdout, stderr } = spawnSync(program, words, {
    cwd,
    input,
    maxBuffer: Infinity,
    timeout: LONGEST_RUN,
  });
  if (error) throw error;
  if (status !== 0) throw new Error(`${program} failed:\n${stderr.toString() || stdout.toString()}`);
  return stdout;
}
