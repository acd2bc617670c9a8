import type { Interest, Timeline } from '../../shared/commands/insights';
import { isWithin, stepTowards } from '../../shared/topic-names';
import { idRange } from '../library/ids';
import type { Library } from '../library/library';
import { keptWhileSame } from '../library/revisions';
import { markOutsideTrash } from '../views/id-marks';

/** Nobody had bookmarks before the first web browsers, so earlier dates are a file's errors. */
const EARLIEST = Date.UTC(1993, 0);
const MOST_PERIODS = 48;
const FEWEST_PERIODS = 12;
const PERIOD_MONTHS = [1, 3, 6, 12];

// Two passes over an index each are three times as quick as one that visits every bookmark.
const idsByTopic = keptWhileSame(['topic'], (library) =>
  library
    .tuples<[string | null, string]>(
      'SELECT topic, json_group_array(id) FROM bookmarks GROUP BY topic',
    )
    .map(([topic, ids]) => ({ topic, ids: JSON.parse(ids) as number[] })),
);

/** By id, and zero for a bookmark without a date. */
const datesOf = keptWhileSame(['added'], (library) => {
  const [ids, times] = library
    .tuples<string[]>(
      'SELECT json_group_array(id), json_group_array(added) FROM bookmarks WHERE added > 0',
    )[0]!
    .map((json) => JSON.parse(json) as number[]);
  const dates = new Float64Array(idRange(library));
  ids!.forEach((id, at) => (dates[id] = times![at]!));
  return dates;
});

function monthOf(time: number): number {
  const date = new Date(time);
  return date.getFullYear() * 12 + date.getMonth();
}

/** The shortest calendar periods, in local time, of which few enough cover both times. */
function periodsCovering(first: number, last: number): Omit<Timeline, 'interests' | 'undated'> {
  const span = (months: number): number =>
    Math.floor(monthOf(last) / months) - Math.floor(monthOf(first) / months) + 1;
  const months = PERIOD_MONTHS.find((length) => span(length) <= MOST_PERIODS) ?? 12;
  const count = Math.max(span(months), FEWEST_PERIODS);
  const start = Math.floor(monthOf(last) / months) + 1 - count;
  const edges = Array.from({ length: count + 1 }, (_, period) => {
    const month = (start + period) * months;
    return new Date(Math.floor(month / 12), month % 12).getTime();
  });
  return { monthsPerPeriod: months, edges };
}

function periodOf(edges: number[], time: number): number {
  let [low, high] = [0, edges.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (time < edges[middle]!) high = middle;
    else low = middle;
  }
  return low;
}

/** When the bookmarks of each topic one level below `within` were added. */
export function timelineOf(library: Library, within?: string): Timeline {
  const tomorrow = Date.now() + 86_400_000;
  let [first, last, undated] = [Infinity, -Infinity, 0];
  const [dateOf, isShown] = [datesOf(library), markOutsideTrash(library)];
  const dated = idsByTopic(library)
    .filter(({ topic }) => within === undefined || (topic !== null && isWithin(topic, within)))
    .map(({ topic, ids }) => {
      const dates: number[] = [];
      for (const id of ids) {
        if (!isShown[id]) continue;
        const time = dateOf[id]!;
        if (time >= EARLIEST && time <= tomorrow) dates.push(time);
        else undated++;
      }
      first = dates.reduce((a, b) => Math.min(a, b), first);
      last = dates.reduce((a, b) => Math.max(a, b), last);
      return { topic: topic && stepTowards(topic, within), dates };
    })
    .filter(({ dates }) => dates.length > 0);
  if (dated.length === 0) return { monthsPerPeriod: 1, edges: [], interests: [], undated };

  const { monthsPerPeriod, edges } = periodsCovering(first, last);
  const interests = new Map<string | null, Interest>();
  for (const { topic, dates } of dated) {
    const interest = interests.get(topic) ?? {
      topic,
      withSubtopics: topic !== within,
      count: 0,
      counts: edges.slice(1).fill(0),
    };
    interests.set(topic, interest);
    interest.count += dates.length;
    for (const time of dates) interest.counts[periodOf(edges, time)]!++;
  }
  const largestFirst = [...interests.values()].sort((a, b) => b.count - a.count);
  return { monthsPerPeriod, edges, interests: largestFirst, undated };
}
