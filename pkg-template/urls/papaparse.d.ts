// The part of Papa Parse in use. Its main build and its published types both bring in Node's streams.
declare module 'papaparse/papaparse.min.js' {
  interface Config {
    delimiter: string;
    newline: string;
    quoteChar: string;
    fastMode: boolean;
    /** `cursor` is where the row ends in the text. */
    step(row: { data: string[]; errors: unknown[]; meta: { cursor: number } }): void;
  }
  const Papa: { parse(text: string, config: Config): void };
  export default Papa;
}
