// The little that runs in the page. Each `func` is copied as text, so it can use nothing around it.
import { messageOf } from '../../words.js';

const ATTRIBUTE = 'data-robotlens-blocked';

export async function readTab(tabId: number) {
  // A browser may withhold the address of its own pages.
  const { url = '' } = await chrome.tabs.get(tabId);
  if (!/^https?:/.test(url)) throw Error('This is not an http or https page, so no robots.txt governs it.');
  const [frame] = await chrome.scripting
    .executeScript({
      target: { tabId },
      injectImmediately: true,
      args: [ATTRIBUTE],
      func: (attribute) => ({
        url: location.href,
        meta: Array.from(document.querySelectorAll<HTMLMetaElement>('meta[name]'), (tag) => ({
          name: tag.getAttribute('name')!,
          content: tag.getAttribute('content') ?? '',
        })),
        links: Array.from(document.links, (link) => link.href),
        marked: document.documentElement.getAttribute(`${attribute}-for`),
      }),
    })
    .catch((error) => {
      throw Error(`It did not load, or the browser keeps extensions out of it. (${messageOf(error)})`);
    });
  if (!frame?.result) throw Error('Its content could not be read. Reload it and try again.');
  return { ...frame.result, target: { tabId, documentIds: [frame.documentId] } };
}

/** Replaces the marks. They go by address, because the page may have changed since it was read. */
export async function showMarks(
  target: chrome.scripting.InjectionTarget,
  agent: string | null,
  blocked: string[],
): Promise<void> {
  // A style sheet inserted this way is exempt from the page's `style-src`.
  const sheet = { target, files: ['marks.css'], origin: 'USER' as const };
  await chrome.scripting.removeCSS(sheet);
  if (agent) await chrome.scripting.insertCSS(sheet);
  await chrome.scripting.executeScript({
    target,
    injectImmediately: true,
    args: [ATTRIBUTE, agent ?? '', blocked],
    func: (attribute: string, name: string, addresses: string[]) => {
      const wanted = new Set(addresses);
      for (const link of document.links) link.toggleAttribute(attribute, wanted.has(link.href));
      if (name) document.documentElement.setAttribute(`${attribute}-for`, name);
      else document.documentElement.removeAttribute(`${attribute}-for`);
    },
  });
}
