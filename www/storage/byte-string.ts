// Bytes as a string of one character each, which is what `btoa` takes and `atob` gives.

export const toByteString = (bytes: Uint8Array) =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

export const fromByteString = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));
