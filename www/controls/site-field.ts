// The Site field, which sets other sites' URLs aside.
import { button, byId, element } from '../dom.js';
import type { Tester } from '../tester.js';
import { createField } from './field.js';

/** A host with no scheme means the site that the list is about, which may be served over http. */
function originOf(value: string, counts: ReadonlyMap<string, number>): string {
  const hasScheme = value.includes('://');
  const rest = value.replace(/^\/\//, '');
  const addresses = hasScheme ? [value] : [`https://${rest}`, `http://${rest}`];
  if (rest.startsWith('/') || /\s/.test(value) || !addresses.every((address) => URL.canParse(address)))
    throw new TypeError('Write a site, such as www.example.com.');
  if (hasScheme) return value;
  const [secure, plain] = addresses.map((address) => new URL(address).origin) as [string, string];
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

  /** Offers the site that has the most URLs in the list, if Site sets it aside. */
  function offerOwnSite(origin: string | undefined): void {
    const offer = byId('site-offer');
    offer.replaceChildren();
    if (!origin) return;
    const counts = tester.origins();
    let [own, most] = ['', counts.get(new URL(origin).origin) ?? 0];
    for (const [other, count] of counts) if (count > most) [own, most] = [other, count];
    if (!own) return;
    const use = () => {
      field.set(own);
      onEdit();
      byId('list-tab').parentElement!.querySelector<HTMLElement>('[aria-selected=true]')!.focus();
    };
    offer.append(element('span', '', 'Another site has more of these URLs.'), button('', use, `Use ${own}`));
  }

  const field = createField('origin', apply, onEdit);
  tester.onListLoaded = () => {
    const hint = apply(field.get());
    if (!byId('origin').ariaInvalid) byId('origin-hint').textContent = hint;
  };
  return field;
}
