import { DropIn, type Robot } from '../drop-in/robot.js';

export type { Robot };

/** The API of npm's `robots-parser`. `url` is the address of the file. */
export default function robotsParser(url: string, robotstxt: string): Robot {
  return new DropIn(url, robotstxt);
}
