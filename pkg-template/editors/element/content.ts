/** What the element holds, whether or not it is connected. */
export interface Content {
  text: string;
  /** One on each line. */
  urls: string;
  agent: string;
  origin: string | undefined;
}
