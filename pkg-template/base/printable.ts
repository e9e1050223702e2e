/** Controls, and the invisible characters that hide or reorder text. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u200b\u2028\u2029\u2060\ufeff]/gu;
const NOT_PLAIN = /[^ -~]/;

const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One line that a terminal shows and does not obey. The escapes are also JSON's. */
export const printable = (text: string) => (NOT_PLAIN.test(text) ? text.replace(UNSAFE, escape) : text);
