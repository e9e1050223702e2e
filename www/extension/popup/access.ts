// The buttons that ask the browser for access to the site.
import { byId } from '../../dom.js';
import type { AccessNeeded } from '../messages.js';

export function offerAccess({ access }: AccessNeeded, onGranted: () => void): void {
  const offer = (id: string, origins: string[]) =>
    byId(id).addEventListener('click', async () => {
      const isGranted = await chrome.permissions.request({ origins });
      // A second click may be answered after the first was.
      if (!isGranted || byId('access').hidden) return;
      byId('access').hidden = true;
      onGranted();
    });
  offer('this-site', access.thisSite);
  offer('all-sites', access.allSites);
  byId('access').hidden = false;
}
