/** Runs `action` once calls have paused. */
export function afterPause(ms: number, action: () => void): () => void {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  };
}

/** Runs `action` before the next paint, once however often it is asked for. */
export function beforePaint(action: () => void): () => void {
  let frame = 0;
  return () => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      action();
    });
  };
}

/** Lets the browser paint and take input between the steps of a long job. */
export const breathe = () => new Promise((resolve) => setTimeout(resolve));
