import { linesOf } from '../contents';
import type { Reader } from '../input';
import { BARE_LINK, label, withoutPunctuation } from '../parsing/bare-links';
import { top } from '../place';

/** OneTab's `address | title`, or an address alone. Either is taken exactly as it is. */
const WHOLE_LINE =
  /^([a-z][\w+.-]*:\/\/\S+|(?:about|mailto|javascript|magnet):\S+)(?:\s\|(?:\s(.*))?)?$/is;
const HOST_ALONE =
  /^[a-z\d-]+(\.[a-z\d-]+){0,8}\.(com|org|net|edu|gov|io|dev|info|co|uk|de|fr)(\/\S*)?$/i;

/** Any text with addresses in it. */
export const read: Reader = async (input, found) => {
  let format = 'list';
  for await (const lines of linesOf(input)) {
    for (const line of lines.map((raw) => raw.trim())) {
      const [, url, title] = WHOLE_LINE.exec(line) ?? [];
      if (title) format = 'onetab';
      if (url ?? HOST_ALONE.test(line)) {
        found.add(top, { url: url ?? line, title });
        continue;
      }
      const addresses = (line.match(BARE_LINK) ?? []).map(withoutPunctuation);
      const beside = addresses.length === 1 ? line.split(addresses[0]!).map(label) : [];
      for (const address of addresses)
        found.add(top, { url: address, title: beside.find(Boolean) });
    }
  }
  return format;
};
