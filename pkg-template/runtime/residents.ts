// Gives the module's memory back. It never shrinks, so the instance is replaced once most of the files that it
// kept have been collected.
import { buffer } from './input.js';
import { forgetInstance, memoryBytes } from './instance.js';

/** Less is not worth compiling the remaining files again. */
const MIN_BYTES = 8 << 20;

let [alive, most] = [0, 0];

// Finalizers run between tasks, so no call is under way.
const registry =
  typeof FinalizationRegistry === 'function'
    ? new FinalizationRegistry(() => {
        if (--alive > most / 4 || memoryBytes() < MIN_BYTES) return;
        forgetInstance();
        // The old views would keep the old memory alive.
        buffer(0);
        most = alive;
      })
    : undefined;

/** Notes that the module has started to keep a file. */
export function addResident(file: object): void {
  registry?.register(file, 0);
  most = Math.max(most, ++alive);
}
