// The command "Test a URL".
import { InputBoxValidationSeverity as Severity, type Uri, window } from 'vscode';
import { messageOf } from '../words.js';
import type { Client } from './client.js';
import { type CurrentFile, goToLine } from './current-file.js';
import { plain } from './plain.js';

async function verdictOn(client: Client, file: Uri, url: string) {
  try {
    const result = await client.test(file, url);
    if (!result) throw new Error('The robots.txt is no longer open.');
    const { allowed, line, message } = result;
    return { line, message: plain(message), severity: allowed ? Severity.Info : Severity.Warning };
  } catch (error) {
    return { line: 0, message: plain(messageOf(error)), severity: Severity.Error };
  }
}

export async function testUrl(client: Client, { uri }: CurrentFile): Promise<void> {
  if (!uri) return void window.showInformationMessage('Open a robots.txt to test a URL against it.');
  const url = await window.showInputBox({
    title: 'Test a URL',
    placeHolder: 'https://example.com/page, or /page',
    validateInput: (typed) => (typed.trim() ? verdictOn(client, uri, typed) : undefined),
  });
  if (!url?.trim()) return;
  const { line, message } = await verdictOn(client, uri, url);
  void window.showInformationMessage(message);
  if (line > 0) await goToLine(uri, line);
}
