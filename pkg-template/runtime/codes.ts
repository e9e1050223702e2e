import { fileTooLarge } from '../base/source.js';
import { originError } from '../base/url.js';

/** What the module answers in place of a result. */
export const enum Code {
  Miss = -1,
  TooLong = -2,
  BadOrigin = -3,
}

/** Why the module did not take a file. */
export function loadError(code: number, origin = ''): Error {
  return code === Code.BadOrigin ? originError(origin) : fileTooLarge();
}
