// Chrome's activeTab lets the extension fetch from the tab's origin. Firefox's does not, so that build has
// optional host permissions. Fetching from inside the tab is no way round: the page's `connect-src` can
// forbid it, and the page's service worker can answer in the server's place.
import type { AccessNeeded } from '../messages.js';

export async function missingAccess(pageUrl: string): Promise<AccessNeeded['access'] | null> {
  const allSites: string[] | undefined = chrome.runtime.getManifest().optional_host_permissions;
  if (!allSites) return null;
  // Both schemes, since robots.txt often redirects from one to the other. A pattern covers every port.
  const thisSite = [`*://${new URL(pageUrl).hostname}/*`];
  return (await chrome.permissions.contains({ origins: thisSite })) ? null : { thisSite, allSites };
}
