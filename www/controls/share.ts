// Making share links, and opening them.
import { byId } from '../dom.js';
import { attempt } from '../notice.js';
import type { Stage } from '../stage.js';
import { isEdited } from '../storage/draft.js';
import { fromFragment, isShared, toFragment } from '../storage/link.js';
import type { Workspace } from '../workspace.js';

const panel = byId('shared');
const status = panel.querySelector('p')!;
const field = panel.querySelector<HTMLInputElement>('[readonly]')!;
const [comparison, paths] = [byId<HTMLInputElement>('share-loaded'), byId<HTMLInputElement>('share-paths')];

/**
 * A link holds what is on the screen. It holds the file as it was loaded, and a list with a log's paths, only if
 * that is asked for: nobody has read through those paths, and their queries may hold tokens or people's names.
 */
async function share(stage: Stage): Promise<void> {
  const draft = stage.read();
  const [compares, sharesPaths, isFromLog] = [comparison.checked, paths.checked, stage.list.isFromLog()];
  const isWithheld = isFromLog && !sharesPaths;
  const urls = isWithheld ? '' : draft.urls;
  const loaded = compares ? draft.loaded : draft.text;
  // No link of another kind may be copied while this one is made, or if it cannot be.
  field.value = status.textContent = '';
  const link = new URL(await toFragment({ ...draft, loaded, urls, bytes: '' }), location.href).href;
  if (compares !== comparison.checked || sharesPaths !== paths.checked) return;
  comparison.parentElement!.hidden = !isEdited(draft);
  paths.parentElement!.hidden = !isFromLog;
  field.value = link;
  panel.togglePopover(true);
  field.focus();
  field.select();
  const file = compares ? 'the file both as opened and as it is now' : 'the file as it is now';
  const without = isWithheld ? ' The URLs are left out, since they have paths from a log.' : '';
  const holds = `It holds ${file}, the draft’s name, ${isWithheld ? '' : 'the URLs, '}the crawler and the site.${without} Nothing is uploaded.`;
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
  const makeLink = () => attempt('No link was made.', () => share(stage));
  byId('share').addEventListener('click', () => {
    comparison.checked = paths.checked = false;
    void makeLink();
  });
  for (const box of [comparison, paths]) box.addEventListener('change', makeLink);
  addEventListener('hashchange', openLink);
  await openLink();
}
