import { existsSync } from 'node:fs';
import type { Guide } from '../engine/discover/guide';
import { GUIDES } from '../engine/discover/methods';
import { likenessByModel, ssvsm, TextGuide } from '../engine/discover/ssvsm';
import { GOOD_SCORE } from '../shared/discovery';
import {
  encyclopedia,
  isHeldOut,
  manual,
  runTrial,
  type Trial,
  trialsOn,
} from './support/crawl-grounds';
import { POSTGRESQL_MANUAL } from './support/manuals';
import { printTable } from './support/measure';
import { likenessByTopicTree, likenessByWordNet } from './support/word-likeness';

// Every method on the same crawls. Each argument is an encyclopedia (.jsonl.gz) or a manual's folder.
const given = process.argv.slice(2);
const paths = given.length > 0 ? given : [POSTGRESQL_MANUAL].filter(existsSync);
if (paths.length === 0) throw new Error('Name an encyclopedia or a manual. See docs/discover.md.');

const [wordNet, topicTree] = [likenessByWordNet(), likenessByTopicTree()];
const METHODS: Record<string, () => Guide> = {
  'Breadth-first': GUIDES['breadth-first'],
  VSM: GUIDES.vsm,
  'SSVSM, word vectors, pairs only': () => new TextGuide(ssvsm(likenessByModel(), false)),
  'SSVSM, WordNet': () => new TextGuide(ssvsm(wordNet)),
  'SSVSM, topic tree': () => new TextGuide(ssvsm(topicTree)),
  'SSVSM, word vectors': GUIDES.ssvsm,
  'Learning (default)': GUIDES.learning,
};

const columns = paths.flatMap((path): [string, Trial[]][] => {
  if (!path.endsWith('.gz')) return [['Manual, 3 seeds', trialsOn(manual(path), [3])]];
  const ground = encyclopedia(path);
  return [
    ['Encyclopedia, 1 seed', trialsOn(ground, [1], isHeldOut)],
    ['3 seeds', trialsOn(ground, [3, 3], isHeldOut)],
    ['10 seeds', trialsOn(ground, [10], isHeldOut)],
  ];
});

const share = (found: { isWanted: boolean }[]): string =>
  (found.filter(({ isWanted }) => isWanted).length / found.length).toFixed(2);

const rows = [];
const verdicts = [];
for (const [name, newGuide] of Object.entries(METHODS)) {
  const start = process.cpuUsage();
  const harvests = [];
  let pages = 0;
  for (const [column, trials] of columns) {
    const all = [];
    let harvest = 0;
    for (const trial of trials) {
      const found = await runTrial(trial, newGuide());
      harvest += found.filter(({ isWanted }) => isWanted).length / trial.budget;
      all.push(...found);
    }
    harvests.push((harvest / trials.length).toFixed(2));
    pages += all.length;
    if (newGuide !== GUIDES.learning) continue;
    const good = all.filter(({ score }) => score >= GOOD_SCORE);
    const weak = all.filter(({ score }) => score < GOOD_SCORE);
    verdicts.push([column, trials.length, good.length, share(good), weak.length, share(weak)]);
  }
  rows.push([name, ...harvests, process.cpuUsage(start).user / 1000 / pages]);
}
printTable(['Harvest', ...columns.map(([name]) => name), 'CPU ms a page'], rows);
printTable(
  ['Default', 'Crawls', 'Good matches', 'on the subject', 'Weaker', 'on the subject'],
  verdicts,
);
