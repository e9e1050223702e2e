// Modules that the build script supplies.

declare module '#inlined' {
  export const bytesByRank: readonly number[];
  export const text: string;
}
