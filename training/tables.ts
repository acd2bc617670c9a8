import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** One line of a training table. */
interface TableRow {
  url: string;
  title: string;
  description: string;
  path: string;
  /** Where the link was listed, such as a subreddit. */
  label: string;
}

const LONGEST_TEXT = 200;

export function readTable(folder: string, name: string): TableRow[] {
  const lines = gunzipSync(readFileSync(join(folder, `${name}.tsv.gz`)))
    .toString()
    .split('\n');
  const rows = lines
    .slice(1)
    .filter(Boolean)
    .map((line) => {
      const [url = '', title = '', description = '', path = '', label = ''] = line.split('\t');
      return { url, title, description, path, label };
    });
  // Posts without a link are mostly chatter, and a third of them is plenty.
  return name === 'reddit' ? rows.filter(({ url }, at) => url || at % 3 === 0) : rows;
}

/** What the encoder reads of a row. */
export const textOf = ({ title, description }: Pick<TableRow, 'title' | 'description'>): string =>
  [title, description].filter(Boolean).join(': ').slice(0, LONGEST_TEXT);
