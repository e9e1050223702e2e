// What a stylesheet loads.
import {
  isTokenAtKeyword,
  isTokenFunction,
  isTokenString,
  isTokenURL,
  isTokenWhiteSpaceOrComment,
  tokenize,
} from '@csstools/css-tokenizer';

export type AssetKind = 'stylesheet' | 'script' | 'image' | 'icon' | 'font';

export interface Asset {
  kind: AssetKind;
  /** As written. */
  href: string;
}

export function readCss(css: string): Asset[] {
  if (!/url\(|@import|image-set\(/i.test(css)) return [];
  const assets: Asset[] = [];
  let [kind, takesString]: [AssetKind | undefined, boolean] = ['image', false];
  for (const token of tokenize({ css })) {
    if (isTokenWhiteSpaceOrComment(token)) continue;
    const name = isTokenAtKeyword(token) || isTokenFunction(token) ? token[4].value.toLowerCase() : '';
    if (name === 'import') kind = 'stylesheet';
    else if (name === 'font-face') kind = 'font';
    else if (name === 'namespace') kind = undefined;
    else if (token[1] === '}' || (token[1] === ';' && kind !== 'font')) kind = 'image';
    else if (kind && (isTokenURL(token) || (takesString && isTokenString(token))))
      assets.push({ kind, href: token[4].value });
    takesString = name === 'import' || name === 'url' || name.endsWith('image-set');
  }
  return assets;
}
