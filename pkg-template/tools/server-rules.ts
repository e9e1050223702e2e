import * as wasm from '#tools';
import { checkFields, checkStrings } from '../base/checks.js';
import { describe } from '../base/describe.js';
import { written } from './written.js';

const SERVERS = ['apache', 'nginx', 'caddy'];

export interface ServerRulesOptions {
  /** IPv4 or IPv6 addresses and CIDR ranges to refuse, whatever name they give. */
  addresses?: readonly string[];
}

/** Server configuration that answers 403 to these crawlers or purposes, except for `/robots.txt`. */
export function serverRules(
  agents: readonly string[],
  server: 'apache' | 'nginx' | 'caddy',
  options: ServerRulesOptions = {},
): string {
  const names = checkStrings(agents, 'list of agents');
  if (!SERVERS.includes(server))
    throw new TypeError(`The server ${describe(server)} is unknown. Pass "apache", "nginx" or "caddy".`);
  const { addresses = [] } = checkFields(options, 'options argument', ['addresses']);
  const request = { agents: names, server, addresses: checkStrings(addresses, 'list of addresses') };
  return written(() => wasm.server_rules(request));
}
