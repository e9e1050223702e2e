import { type Verdict, parse } from 'robotlens';
import robotsParser, { type Robot } from 'robotlens/robots-parser';
import { lint } from 'robotlens/tools';

const file = 'User-agent: *\nDisallow: /cart\nDisalow: /tmp';
const verdict: Verdict = parse(file).explain('/cart');
const robot: Robot = robotsParser('https://a.example/robots.txt', file);
const lines: number[] = lint(file).map(({ line }) => line);
console.log(JSON.stringify([verdict.rule?.line, robot.isAllowed('https://a.example/cart'), lines]));

// @ts-expect-error The types must not have decayed to `any`.
export const wrong = (): string => parse(file).isAllowed('/');
