// Turns a pasted table or sitemap into the list that opening it would give.
import { EditorView } from '@codemirror/view';
import { readUrlLine, readUrls } from 'robotlens/urls';

const linesOf = (text: string) => text.trimEnd().split(/\r\n?|\n/);
const asComments = (texts: string[]) => texts.flatMap(linesOf).map((line) => `# ${line}`);

function asList(text: string): string[] | undefined {
  try {
    const { format, urls, skipped } = readUrls(text);
    if (format === 'list' || urls.length === 0) return undefined;
    return [...urls, ...asComments(skipped.map((row) => `Row ${row.line}, ${row.reason}: ${row.text}`))];
  } catch (error) {
    // As they are, rows with commas would pass for URLs and get wrong verdicts.
    const lines = linesOf(text);
    const couldPass = lines.some((line) => readUrlLine(line).kind === 'url');
    return couldPass ? asComments([`Not tested. ${(error as Error).message}`, ...lines]) : undefined;
  }
}

export const urlPaste = EditorView.clipboardInputFilter.of((text) => {
  const lines = asList(text);
  return lines ? lines.join('\n') + (text.endsWith('\n') ? '\n' : '') : text;
});
