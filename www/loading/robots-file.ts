// Opens a robots.txt as a new draft.
import { textOf } from 'robotlens/tools';
import { download } from '../controls/download.js';
import { checkEncoding } from '../controls/encoding.js';
import { byId } from '../dom.js';
import { attempt } from '../notice.js';
import type { Stage, Workspace } from '../workspace.js';

/** If it throws, the draft on show stays. */
export type OpenRobots = (name: string, bytes: Uint8Array) => void;

export function robotsOpener(workspace: Workspace, stage: Stage): OpenRobots {
  let opened: Uint8Array | undefined;
  byId('download').addEventListener('click', () => download(stage.read(), opened));
  return (name, bytes) => {
    const text = textOf(bytes);
    workspace.open({ ...stage.read(), name, text, loaded: text });
    opened = bytes;
    void attempt('The file’s encoding could not be checked.', () => checkEncoding(name, bytes));
  };
}
