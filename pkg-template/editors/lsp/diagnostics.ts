import type { Diagnostic } from 'robotlens/tools';
import * as Lsp from 'vscode-languageserver';
import type { Lines } from './lines.js';

const SEVERITIES = {
  error: Lsp.DiagnosticSeverity.Error,
  warning: Lsp.DiagnosticSeverity.Warning,
  info: Lsp.DiagnosticSeverity.Information,
};

export function diagnosticIn(lines: Lines, found: Diagnostic): Lsp.Diagnostic {
  const { code, message, severity } = found;
  return { range: lines.range(found), severity: SEVERITIES[severity], code, source: 'robotlens', message };
}
