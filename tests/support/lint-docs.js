// Reads the lint rules' own docs. Run it to write the manual's rule reference.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../pkg-template/scripts/setup.js';

const read = (name) => readFileSync(join(root, 'src/lint/rules', name), 'utf8');

/** Each rule, with its heading in the registry, its text and its examples. */
export function lintRules() {
  let heading;
  return [
    ...read('mod.rs').matchAll(/^ {4}(?:\/\/ (.+)|rule\(\s*"(.+)",\s*(?:Some\((\w+)\)|None),\s*(\w+))/gm),
  ].flatMap(([, title, code, severity, stage]) => {
    heading = title ?? heading;
    if (title) return [];
    const docs = read(`${code.replaceAll('-', '_')}.rs`)
      .match(/^\/\/!.*\n/gm)
      .join('')
      .replace(/^\/\/! ?/gm, '');
    const block = (kind) => new RegExp(`^\`\`\`robots,${kind}\n(.*?)^\`\`\``, 'ms').exec(docs)?.[1];
    const text = docs
      .split('\n```')[0]
      .trim()
      .replace(/(?<=.)\n(?=.)/g, ' ');
    const [bad, good, urls] = [block('bad'), block('good'), block('urls')?.trim().split('\n')];
    return {
      heading,
      code,
      severity: severity?.toLowerCase() ?? 'off',
      deep: stage === 'Deep',
      text,
      bad,
      good,
      urls,
    };
  });
}

export function reference() {
  const rules = lintRules();
  const example = (label, text) => (text ? `\n${label}:\n\n\`\`\`text\n${text}\`\`\`\n` : '');
  const sections = rules.map(({ heading, code, severity, deep, text, bad, good, urls }, i) => {
    const title = heading === rules[i - 1]?.heading ? '' : `## ${heading}\n\n`;
    const examples =
      example('With the URLs', urls && `${urls.join('\n')}\n`) +
      example('Reported', bad) +
      example('Not reported', good);
    return `${title}### ${code}\n\n*${severity}${deep ? ', deep' : ''}.* ${text}\n${examples}`;
  });
  const note = '<!-- Generated from src/lint/rules by `node tests/support/lint-docs.js`. -->';
  const intro =
    'An `error` means that the file does not do what it plainly tries to do, a `warning` that it probably does not, and `info` is advice. Editors run *deep* rules only after a pause. See [Finding mistakes](lint.md) for how to change a severity.';
  const ignoring =
    'To turn a rule off for one line, write `# robotlens-ignore ID` at the end of that line or alone above it. Editors offer this as a quick fix. [Ignoring a finding](lint.md#ignoring-a-finding) has the details.';
  return [`# Lint rules\n\n${note}\n\n${intro}\n\n${ignoring}\n`, ...sections].join('\n');
}

export const REFERENCE_PATH = join(root, 'docs/lint-rules.md');

if (process.argv[1] === import.meta.filename) writeFileSync(REFERENCE_PATH, reference());
