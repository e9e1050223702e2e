// Breaks the wasm instance under an editor in a browser.

/** Run it in the page before the engine starts. */
export function exposeInstances() {
  window.instances = [];
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct: (Instance, args) => window.instances[window.instances.push(new Instance(...args)) - 1],
  });
}

/** Scribbles over the heap and pastes in one task, so that the edit meets the trap. Returns the restarts. */
export const trapAndPaste = (box, text) =>
  box.evaluate((node, text) => {
    const before = window.instances.length;
    new Uint8Array(window.instances.at(-1).exports.memory.buffer).fill(0xf7, 1 << 20);
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    node.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    return window.instances.length - before;
  }, text);
