import { getDomain } from 'tldts';
import { parseAddress } from '../library/address';

/** The registered domain. Blogs on a shared host, such as `a.github.io`, each count as their own. */
export const domainOf = (url: string): string =>
  getDomain(url, { allowPrivateDomains: true }) ?? parseAddress(url).site;
