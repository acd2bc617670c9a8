import { linesOf } from '../contents';
import { fromUnix } from '../dates';
import { NotBookmarks, type Reader } from '../input';
import { inside, top, type Place } from '../place';

/** Opera 12 and earlier: records that start with `#KIND`, and a line of `-` to close a folder. */
export const read: Reader = async (input, found) => {
  const folders: Place[] = [];
  const fields = new Map<string, string>();
  let kind = '';

  function finishRecord(): void {
    const place = folders.at(-1) ?? top;
    if (kind === '#NOTE' || kind === '#CONTACT') {
      throw new NotBookmarks('it holds Opera’s notes or contacts, not its bookmarks');
    } else if (kind === '#FOLDER') {
      const trash = fields.get('TRASH FOLDER') === 'YES';
      folders.push(inside(place, fields.get('NAME'), trash ? 'trash' : 'own'));
    } else if (kind === '#URL') {
      found.add(place, {
        url: fields.get('URL'),
        title: fields.get('NAME'),
        note: fields.get('DESCRIPTION')?.replaceAll('\x02\x02', '\n'),
        added: fromUnix(fields.get('CREATED')),
      });
    }
    fields.clear();
  }

  for await (const lines of linesOf(input)) {
    for (const raw of lines) {
      const line = raw.trim();
      const equals = line.indexOf('=');
      if (line === '-' || line.startsWith('#')) {
        finishRecord();
        kind = line;
        if (line === '-') folders.pop();
      } else if (equals > 0) fields.set(line.slice(0, equals), line.slice(equals + 1));
    }
  }
  finishRecord();
  return undefined;
};
