// Hosts that only the caller's own machine or network can reach, as `URL` spells them.

const IPV4 =
  /^(?:0|10|127|169\.254|172\.(?:1[6-9]|2\d|3[01])|192\.168|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(?:\.\d+)+$/;
/** Loopback, those with an IPv4 address inside, unique local and link-local. */
const IPV6 = /^\[(?:::|64:ff9b:|f[cde][\da-f]{2}:)/;
/** One label alone is looked up in the local network. */
const NAME = /^[\w-]+\.?$|\.(?:localhost|local|localdomain|internal|home\.arpa)\.?$/;

/** A public name that resolves to such a host cannot be told from here. */
export const isPrivate = ({ hostname }: URL) => [IPV4, IPV6, NAME].some((kind) => kind.test(hostname));
