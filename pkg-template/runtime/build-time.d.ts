// Modules that the build script supplies.

declare module '#inlined' {
  export const bytesByRank: readonly number[];
  export const operands: readonly number[];
  export const starts: readonly number[];
  export const codeEnd: number;
  export const size: number;
  export const text: string;
}

declare module '#precompiled' {
  const module: WebAssembly.Module;
  export default module;
}
