import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** What a topic is about today. The files in `profiles/` are model-labelled. */
interface Profile {
  path: string;
  description: string;
  terms: string[];
  titles: string[];
  sites: string[];
  /** Made-up home pages of small firms, shops and clubs, as `Title: description`. */
  homes: string[];
}

const FOLDER = join(import.meta.dirname, 'profiles');

const items = (line: string, separator: string): string[] =>
  line
    .replace(/^(titles|sites|homes):/, '')
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);

function parseProfile(block: string): Profile {
  const [path = '', description = '', terms = '', titles = '', sites = '', homes = ''] =
    block.split(/\r?\n/);
  return {
    path: path.trim(),
    description,
    terms: items(terms, ','),
    titles: items(titles, '|'),
    sites: items(sites, ','),
    homes: items(homes, '|'),
  };
}

export const readProfiles = (): Profile[] =>
  readdirSync(FOLDER)
    .sort()
    .flatMap((name) => readFileSync(join(FOLDER, name), 'utf8').split(/^# /m).slice(1))
    .map(parseProfile);
