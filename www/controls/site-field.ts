// The Site field, which sets other sites' URLs aside.
import { button, byId, element } from '../dom.js';
import { fileHost, hasScheme, isSameSite, typedUrl } from '../site-name.js';
import type { Tester } from '../tester.js';
import { createField } from './field.js';

/** A host with no scheme means the site that the list is about, which may be served over http. */
function originOf(value: string, counts: ReadonlyMap<string, number>): string {
  const [secure, plain] = [typedUrl(value)?.origin, typedUrl(value, 'http')?.origin];
  if (!secure || !plain) throw new TypeError('Write a site, such as www.example.com.');
  if (hasScheme(value)) return value;
  return (counts.get(plain) ?? 0) > (counts.get(secure) ?? 0) ? plain : secure;
}

export function createSiteField(tester: Tester, onEdit: () => void) {
  function apply(value: string): string {
    const origin = value ? originOf(value, tester.origins()) : undefined;
    if (origin !== tester.session.origin) tester.setOrigin(origin);
    offerOwnSite(origin);
    if (!origin) return 'Optional: sets other sites aside';
    return `${origin === value ? '' : `Read as ${origin}. `}URLs of other sites are set aside`;
  }

  function offer(words: string, label: string, site: string): void {
    const use = () => {
      field.set(site);
      onEdit();
      byId('list-tab').parentElement!.querySelector<HTMLElement>('[aria-selected=true]')!.focus();
    };
    byId('site-offer').append(element('span', '', words), button('', use, label));
  }

  /** Speaks up if most of the list is of another site than the one in Site, or than the file's. */
  function offerOwnSite(origin: string | undefined): void {
    byId('site-offer').replaceChildren();
    const counts = tester.origins();
    let [own, most] = ['', (origin && counts.get(new URL(origin).origin)) || 0];
    for (const [other, count] of counts) if (count > most) [own, most] = [other, count];
    if (!own) return;
    if (origin) return offer('Another site has more of these URLs.', `Use ${own}`, own);
    const [listed, named] = [new URL(own).host, fileHost(tester.session.text)];
    if (named && !isSameSite(named, listed))
      offer(`These URLs are of ${listed}, but the file names ${named}.`, 'Set them aside', named);
  }

  const field = createField('origin', apply, onEdit);
  tester.onListLoaded = () => {
    const hint = apply(field.get());
    if (!byId('origin').ariaInvalid) byId('origin-hint').textContent = hint;
  };
  return field;
}
