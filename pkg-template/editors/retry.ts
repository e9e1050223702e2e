/**
 * Makes a call again if the engine trapped under it, since it has restarted by then. CodeMirror switches
 * off for good a plugin that throws.
 */
export function retried<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (error instanceof RangeError || error instanceof TypeError) throw error;
    return call();
  }
}
