// Modules that the build script supplies.

declare module '#base64' {
  const base64: string;
  export default base64;
}
