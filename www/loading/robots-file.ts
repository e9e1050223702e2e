// Opens a robots.txt as a new draft.
import { binaryKind, textOf } from 'robotlens/tools';
import { siteUrl } from '../site-name.js';
import { bytesField } from '../storage/content.js';
import type { Workspace } from '../workspace.js';

/** `address` is the site's, if known. If it throws, the draft on show stays. */
export type OpenRobots = (name: string, bytes: Uint8Array, address?: string) => void;

export const robotsOpener =
  (workspace: Workspace): OpenRobots =>
  (name, bytes, address = '') => {
    const kind = binaryKind(bytes);
    if (kind) throw new TypeError(`It is ${kind}, not a robots.txt. Open a plain text file in UTF-8.`);
    const text = textOf(bytes);
    workspace.openFile({ name, text, bytes: bytesField(bytes, text), host: siteUrl(address)?.host });
  };
