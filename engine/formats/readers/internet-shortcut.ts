import { textOf } from '../contents';
import { fromMicrosecondsSince1601 } from '../dates';
import { titleFromName, type Reader } from '../input';
import { parseIni } from '../parsing/ini';

const fromUtf7 = async (text: string): Promise<string> =>
  (await import('iconv-lite')).default.decode(Buffer.from(text), 'utf-7');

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
    url: wide ? await fromUtf7(wide) : shortcut?.get('url'),
    title: titleFromName(input),
    added: fromFileTime(shortcut?.get('modified')),
  });
  return undefined;
};
