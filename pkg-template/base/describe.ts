/** The class of an object, even one from another realm. */
export const tagOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);

/** A value, short enough for a message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}…` : value);
  return Object(value) === value ? `of type ${tagOf(value)}` : String(value);
}
