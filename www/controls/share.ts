// Making share links, and opening them.
import { byId } from '../dom.js';
import { attempt } from '../notice.js';
import { fromFragment, isShared, toFragment } from '../storage/link.js';
import type { Stage, Workspace } from '../workspace.js';

async function share(stage: Stage): Promise<void> {
  const link = new URL(await toFragment(stage.read()), location.href).href;
  const panel = byId('shared');
  const [status, field] = [panel.querySelector('p')!, panel.querySelector('input')!];
  field.value = link;
  panel.showPopover();
  field.focus();
  field.select();
  const holds = 'It holds the file, the URLs and the crawler, and nothing is uploaded.';
  status.textContent = `Copy this link. ${holds}`;
  // The clipboard may be missing or refused, and then the selected field serves.
  navigator.clipboard?.writeText(link).then(
    () => (status.textContent = `Link copied. ${holds}`),
    () => {},
  );
}

export async function attachSharing(workspace: Workspace, stage: Stage): Promise<void> {
  async function openLink(): Promise<void> {
    const { hash, pathname, search } = location;
    if (!isShared(hash)) return;
    await attempt('The link could not be opened.', async () => workspace.open(await fromFragment(hash)));
    // A reload should bring back the edits, not the link.
    history.replaceState(null, '', pathname + search);
  }
  byId('share').addEventListener('click', () => attempt('No link was made.', () => share(stage)));
  addEventListener('hashchange', openLink);
  await openLink();
}
