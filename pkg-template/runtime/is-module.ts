/** `instanceof` would miss a module compiled in another realm, as those of Next.js's edge runtime are. */
export const isModule = (value: unknown): value is WebAssembly.Module =>
  Object.prototype.toString.call(value) === '[object WebAssembly.Module]';
