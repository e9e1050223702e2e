// Modules that the build script supplies.

declare module '#inlined' {
  export const bytesByRank: readonly number[];
  export const operands: readonly number[];
  export const starts: readonly number[];
  export const codeEnd: number;
  export const size: number;
  /** The code of the digit 0, and how many digits stand for a byte on their own. */
  export const firstDigit: number;
  export const singles: number;
  export function readDigits(): Uint8Array;
}

declare module '#precompiled' {
  const module: WebAssembly.Module;
  export default module;
}

declare module '#base64' {
  const base64: string;
  export default base64;
}
