// The tree of URLs: Blocked and Allowed, then the deciding rule, then the URLs.
import type { Report } from 'robotlens/lsp';
import {
  Disposable,
  ThemeColor,
  ThemeIcon,
  type TreeItem,
  TreeItemCollapsibleState,
  Uri,
  commands,
  window,
  workspace,
} from 'vscode';
import { number, urlCount } from '../words.js';
import type { Client } from './client.js';
import { type CurrentFile, goToLine } from './current-file.js';
import { plain } from './plain.js';
import { crawlerLabel, totalOf } from './status.js';

const { Collapsed, Expanded } = TreeItemCollapsibleState;
const GO_TO_LINE = 'robotlens.goToLine';
/** The most children that a row has. */
const PAGE = 100;
/** As many blocked URLs as this are shown without a click. */
const FEW = 20;

type Rule = Report['rules'][number];

/** VS Code keeps a row open from one report to the next by its `id`. */
interface Row extends TreeItem {
  children?: () => Row[] | Promise<Row[]>;
}

/** The rows from `from` up to `to`, or pages of them if they are many. Only an open page is read. */
function paged(
  id: string,
  from: number,
  to: number,
  read: (from: number, to: number) => Row[] | Promise<Row[]>,
) {
  if (to - from <= PAGE) return read(from, to);
  let size = PAGE;
  while (size * PAGE < to - from) size *= PAGE;
  return Array.from({ length: Math.ceil((to - from) / size) }, (_, i): Row => {
    const start = from + i * size;
    const end = Math.min(start + size, to);
    return {
      id: `${id} ${start}+${size}`,
      label: `${number(start + 1)} to ${number(end)}`,
      collapsibleState: Collapsed,
      children: () => paged(id, start, end, read),
    };
  });
}

/** The path comes first, since a narrow side bar would show nothing but the origin. */
function urlRow(url: string): Row {
  const [, origin, path = url] = /^(https?:\/\/[^/?#]+)(\/.*)$/is.exec(url) ?? [];
  return { label: path, description: origin, tooltip: url };
}

function ruleRow(client: Client, file: Uri, { allowed, line, text, count }: Rule, isOpen: boolean): Row {
  const id = `${file} ${allowed} line ${line}`;
  const command =
    line > 0 ? { command: GO_TO_LINE, title: 'Go to Line', arguments: [file, line] } : undefined;
  const read = async (from: number, to: number) => {
    const urls = await client.urls(file, { line, skip: from, limit: to - from });
    return (urls ?? []).map((url) => ({ ...urlRow(url), command }));
  };
  return {
    id,
    label: text,
    description: line > 0 ? `${urlCount(count)} · line ${line}` : urlCount(count),
    collapsibleState: isOpen ? Expanded : Collapsed,
    command,
    children: () => paged(id, 0, count, read),
  };
}

function verdictRow(client: Client, file: Uri, report: Report, allowed: boolean): Row {
  const id = `${file} ${allowed}`;
  const rules = report.rules.filter((rule) => rule.allowed === allowed);
  const total = totalOf(rules);
  const read = (from: number, to: number) =>
    rules.slice(from, to).map((rule) => ruleRow(client, file, rule, !allowed && total <= FEW));
  return {
    id,
    label: allowed ? 'Allowed' : 'Blocked',
    description: urlCount(total),
    iconPath: allowed
      ? new ThemeIcon('pass', new ThemeColor('charts.green'))
      : new ThemeIcon('circle-slash', new ThemeColor('charts.red')),
    collapsibleState: Expanded,
    children: () => paged(id, 0, rules.length, read),
  };
}

function sourcesRow(file: Uri, { sources }: Report): Row {
  const read = (from: number, to: number) =>
    sources.slice(from, to).map((source): Row => {
      const uri = Uri.parse(source);
      const command = { command: 'vscode.open', title: 'Open', arguments: [uri] };
      return { label: workspace.asRelativePath(uri), command };
    });
  const id = `${file} sources`;
  return {
    id,
    label: 'Read from',
    description:
      sources.length === 1
        ? workspace.asRelativePath(Uri.parse(sources[0]!))
        : `${number(sources.length)} files`,
    iconPath: new ThemeIcon('files'),
    collapsibleState: Collapsed,
    children: () => paged(id, 0, sources.length, read),
  };
}

function topRows(client: Client, { uri, report }: CurrentFile): Row[] {
  // "Blocked: 0 URLs" would read as a pass where nothing was checked.
  if (!uri || !report?.rules.length) return [];
  return [
    verdictRow(client, uri, report, false),
    verdictRow(client, uri, report, true),
    sourcesRow(uri, report),
  ];
}

export function showUrlTree(client: Client, file: CurrentFile): Disposable {
  const view = window.createTreeView<Row>('robotlens.urls', {
    treeDataProvider: {
      onDidChangeTreeData: file.onDidChange,
      getTreeItem: (row) => row,
      getChildren: (row) => (row ? row.children?.() : topRows(client, file)),
    },
  });
  const listener = file.onDidChange(() => {
    const { uri, report, failure } = file;
    const caveat = report?.caveat ? ` (${report.caveat})` : '';
    const about =
      uri && report && `${workspace.asRelativePath(uri)}, for ${crawlerLabel(report.crawler)}${caveat}.`;
    view.message = plain(failure ?? [about, report?.note].filter(Boolean).join(' '));
  });
  return Disposable.from(view, listener, commands.registerCommand(GO_TO_LINE, goToLine));
}
