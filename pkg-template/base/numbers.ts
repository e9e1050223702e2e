// Numbers in sentences.

/** `toLocaleString` would load the locale data, which takes longer than a whole check. */
export const number = (value: number) => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

export const count = (value: number, noun: string) => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;
