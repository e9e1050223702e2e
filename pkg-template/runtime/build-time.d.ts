// Modules that the build script supplies.

declare module '#inlined' {
  export const bytesByRank: readonly number[];
  export const text: string;
}

declare module '#precompiled' {
  const module: WebAssembly.Module;
  export default module;
}
