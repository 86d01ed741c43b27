// Runs the builders' command-line tools.
import { execFileSync } from 'node:child_process';

/** Returns the command's output, and throws with its errors if it fails. */
export function run(command, args, env = {}) {
  try {
    return execFileSync(command, args, {
      env: { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin`, ...env },
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'pipe'],
      maxBuffer: Infinity,
    }).trim();
  } catch (error) {
    // debootstrap and make say on standard output what went wrong.
    throw new Error(`${error.message}\n${error.stdout?.slice(-2000) ?? ''}`);
  }
}
