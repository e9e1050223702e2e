// Modules that the build script supplies.

declare module '#inlined' {
  export const bytesByRank: readonly number[];
  export const text: string;
}

declare module '#crawlers' {
  const table: import('../tools/types.js').Crawler[];
  export default table;
}

declare module '#precompiled' {
  const module: WebAssembly.Module;
  export default module;
}
