// Times two contestants in interleaved rounds. Runs in Node and in browsers.

/** A round is about as long as the peer's, and outlasts the collection of the other's garbage. */
const ROUND_MS = 100;

/** The mean milliseconds of as many runs as fill a round. */
function round(run) {
  const start = performance.now();
  let runs = 0;
  do {
    run();
    runs++;
  } while (performance.now() - start < ROUND_MS);
  return (performance.now() - start) / runs;
}

/** The best round of each, in milliseconds. */
export function race(ours, peer, rounds = 9) {
  const best = { ours: Infinity, peer: Infinity };
  for (let i = 0; i < rounds; i++) {
    best.peer = Math.min(best.peer, round(peer));
    best.ours = Math.min(best.ours, round(ours));
  }
  return best;
}

export const bestOf = (run, rounds = 5) => Math.min(...Array.from({ length: rounds }, () => round(run)));

export const percentile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

export function duration(ms) {
  const [value, unit] =
    ms < 1e-3 ? [ms * 1e6, 'ns'] : ms < 1 ? [ms * 1e3, 'µs'] : ms < 1e3 ? [ms, 'ms'] : [ms / 1e3, 's'];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

const times = (ratio) => `${ratio.toFixed(ratio < 100 ? 1 : 0)}x`;

/** A row of the report, for work that should be `target` times as fast as the peer's. */
export function fasterRow(name, { ours, peer }, count, target) {
  const figures = {
    name,
    ours: duration(ours / count),
    peer: duration(peer / count),
    result: times(peer / ours),
  };
  return target ? { ...figures, target: `≥ ${target}x`, met: peer / ours >= target } : figures;
}

/** A row for work that may take `target` times as long as the peer's. */
export function withinRow(name, { ours, peer }, target) {
  const result = `${times(ours / peer)} the time`;
  return {
    name,
    ours: duration(ours),
    peer: duration(peer),
    result,
    target: `≤ ${target}x`,
    met: ours / peer <= target,
  };
}
