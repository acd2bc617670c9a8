import { textOf } from '../contents';
import { NotBookmarks, titleFromName, type Reader } from '../input';
import { parseIni } from '../parsing/ini';

const ESCAPES: Partial<Record<string, string>> = { s: ' ', n: '\n', t: '\t', r: '\r', '\\': '\\' };

export const read: Reader = async (input, found) => {
  const sections = parseIni(await textOf(input));
  const entry = sections.get('desktop entry') ?? sections.get('kde desktop entry');
  const value = (key: string): string | undefined =>
    entry?.get(key)?.replace(/\\(.)/g, (escape, letter: string) => ESCAPES[letter] ?? escape);
  if (value('type')?.toLowerCase() !== 'link')
    throw new NotBookmarks('it is a launcher, not a link');
  found.add(input.place, {
    url: value('url') ?? value('url[$e]'),
    title: value('name') ?? titleFromName(input),
    note: value('comment'),
  });
  return undefined;
};
