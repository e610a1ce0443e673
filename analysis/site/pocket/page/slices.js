/** Long work that lets the page go on. */

/** In milliseconds. Most rankings fit one, so their row and their advice take a single frame. */
const SLICE = 70;

/**
 * Run a generator in slices. Gives null if it stops being wanted.
 * @template Result @param {Generator<void, Result>} steps @param {() => boolean} wanted
 */
export async function inSlices(steps, wanted) {
  while (wanted()) {
    for (const until = performance.now() + SLICE; performance.now() < until;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    await new Promise((resume) => setTimeout(resume));
  }
  return null;
}
