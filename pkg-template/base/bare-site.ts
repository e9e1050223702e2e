const HOST = String.raw`(?:[\p{L}\p{M}\d_-]+\.)+(?:[\p{L}\p{M}]{2,}|xn--[a-z\d-]+)\.?|\d+(?:\.\d+){3}|localhost`;
const BARE_SITE = new RegExp(String.raw`^(?:${HOST})(?::\d+)?(?:/\S*)?$`, 'iu');

/** Whether text has the form of an address with no scheme, as `example.com` has. So has `robots.txt`. */
export const isBareSite = (text: string): boolean => BARE_SITE.test(text);
