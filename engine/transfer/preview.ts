import type { ImportPreview } from '../../shared/commands/transfer';
import { Tally } from '../../shared/tally';
import { topicNames } from '../../shared/topic-names';
import type { Filing } from '../filing/filer';
import type { ImportPlan } from '../importing/plan';
import { parseAddress } from '../library/address';
import type { Prepared } from './prepare';

const fullestFirst = (names: string[]): ImportPreview['folders'] =>
  new Tally(names).ranked().map(([name, links]) => ({ name, links }));

/** For each link in a folder, by its identity, the top-level folders that hold it. */
function topFoldersOf(plans: ImportPlan[]): Map<string, string[]> {
  const holders = new Map<string, string[]>();
  for (const { arrivals, reading } of plans) {
    const identities = new Map(arrivals.map(({ entry, identity }) => [entry, identity]));
    for (const entry of reading.entries) {
      const name = entry.folder[entry.builtInLevels];
      if (name === undefined) continue;
      const identity = identities.get(entry) ?? parseAddress(entry.url).identity;
      const names = holders.get(identity) ?? [];
      if (!names.includes(name)) holders.set(identity, [...names, name]);
    }
  }
  return holders;
}

/** The two trees that the user chooses between, each by its top level. */
export function previewOf({ planned, restored, unreadable }: Prepared): ImportPreview {
  const plans = planned.map(({ plan }) => plan);
  // A link that is listed twice becomes one bookmark.
  const filings = new Map<string, Filing>();
  for (const { identity, filing } of plans.flatMap(({ arrivals }) => arrivals))
    if (filing && !filings.has(identity)) filings.set(identity, filing);
  const branches = [
    ...[...filings.values()].map(({ topic }) =>
      topic === null ? 'Others' : topicNames(topic)[0]!,
    ),
    ...restored.flatMap(({ plan }) => plan.branches),
  ];
  const holders = topFoldersOf(plans);
  const saved = restored.reduce((sum, { plan }) => sum + plan.saved.bookmarks.length, 0);
  return {
    links: plans.reduce((sum, { reading }) => sum + reading.entries.length, saved),
    looseLinks: [...filings.keys()].filter((identity) => !holders.has(identity)).length + saved,
    folders: fullestFirst([...holders.values()].flat()),
    topics: fullestFirst(branches),
    unreadable,
  };
}
