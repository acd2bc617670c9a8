import { lookup } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';

export type Reach = 'public' | 'private' | 'loopback';

export interface Location {
  addresses: { address: string; family: number }[];
  reach: Reach;
}

export type Locate = (hostname: string) => Promise<Location>;

const LOCAL_NAME = /^[^.]*$|\.(local|localdomain|internal|intranet|lan|home|corp|home\.arpa)$/;

const bare = (hostname: string): string => hostname.replace(/^\[|\]$|\.$/g, '');

function reachOfAddress(address: string): Reach {
  const parsed = ipaddr.process(address);
  const range = parsed.range();
  // On IPv6-only networks every IPv4 site is reached through a translating prefix.
  if (range === 'rfc6052') return reachOfAddress(parsed.toByteArray().slice(12).join('.'));
  return range === 'unicast' ? 'public' : range === 'loopback' ? 'loopback' : 'private';
}

/** What a host's spelling alone says. A public-looking name may still resolve to a private address. */
export function reachOfName(hostname: string): Reach {
  const name = bare(hostname);
  if (ipaddr.isValid(name)) return reachOfAddress(name);
  if (/(^|\.)localhost$/.test(name)) return 'loopback';
  return LOCAL_NAME.test(name) ? 'private' : 'public';
}

/** One private address among public ones is enough, since a connection may use any of them. */
function reachOfAll(addresses: string[]): Reach {
  const reaches = new Set(addresses.map(reachOfAddress));
  return reaches.size === 1 ? [...reaches][0]! : 'private';
}

export const locateByDns: Locate = async (hostname) => {
  const addresses = await lookup(bare(hostname), { all: true });
  return { addresses, reach: reachOfAll(addresses.map(({ address }) => address)) };
};

/** Whether an address names a public host, as far as can be told without looking it up. */
export const isPublic = (url: string): boolean =>
  URL.canParse(url) && reachOfName(new URL(url).hostname) === 'public';
