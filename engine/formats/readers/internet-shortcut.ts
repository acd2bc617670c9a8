import { fromMicrosecondsSince1601 } from '../dates';
import { parseIni } from '../ini';
import { textOf } from '../contents';
import type { Reader } from '../input';
import { titleFromName } from './shortcut';

/** In UTF-7, what lies between `+` and `-` is UTF-16 in Base64. */
const fromUtf7 = (text: string): string =>
  text.replace(/\+([A-Za-z\d+/]*)-?/g, (_, base64: string) =>
    base64 ? new TextDecoder('utf-16be').decode(Buffer.from(base64, 'base64')) : '+',
  );

/** A Windows FILETIME in hex, low byte first. It counts tenths of a microsecond. */
function fromFileTime(hex = ''): number | null {
  const bytes = Buffer.from(hex, 'hex');
  return bytes.length < 8 ? null : fromMicrosecondsSince1601(Number(bytes.readBigUInt64LE()) / 10);
}

export const read: Reader = async (input, found) => {
  const sections = parseIni(await textOf(input));
  const shortcut = sections.get('internetshortcut');
  const wide = sections.get('internetshortcut.w')?.get('url');
  found.add(input.place, {
    url: wide ? fromUtf7(wide) : shortcut?.get('url'),
    title: titleFromName(input),
    added: fromFileTime(shortcut?.get('modified')),
  });
  return undefined;
};
