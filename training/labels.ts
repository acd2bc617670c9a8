import { basename } from 'node:path/posix';
import { topicTree } from '../engine/topics/tree';
import { isWithin, parentTopic, topLevels } from '../shared/topic-names';

/** Paths of the training tables whose place in our tree is not simply their nearest ancestor. */
const RENAMED = Object.entries({
  'Computers/Programming/Operating_Systems': 'Computers/Programming/Mobile',
  'Science/Biology/Flora_and_Fauna/Animalia': 'Science/Biology/Zoology',
  'Science/Biology/Flora_and_Fauna/Plantae': 'Science/Biology/Botany',
});

/** Lists whose path says what kind of site they are, while their links are on any subject. */
const BY_LIST: Record<string, string> = {
  ...Object.fromEntries(
    `TrueReddit Foodforthought longtext indepthstories news worldnews worldevents inthenews
     UpliftingNews technology tech TechNewsToday business economy NPR podcasts Futurology`
      .split(/\s+/)
      .map((list) => [list, '']),
  ),
  science: 'Science',
  softscience: 'Science',
  Health: 'Health',
  productivity: 'Health/Mental_Health/Self-Help',
  politics: 'Society',
};

export const UNLABELLED = -1;
const numbers = new Map(topicTree().paths.map((path, topic) => [path, topic]));
const byName = new Map([...numbers.keys()].map((path) => [basename(path).toLowerCase(), path]));

/** The deepest topic of ours on a path. */
export function topicOf(path: string, list = ''): number {
  let rest = Object.hasOwn(BY_LIST, list) ? BY_LIST[list]! : path;
  for (const [from, to] of RENAMED) if (rest.startsWith(from)) rest = to;
  while (rest && !numbers.has(rest)) rest = parentTopic(rest);
  // A list called "kotlin" is on Kotlin, though its table knew only Java.
  const named = byName.get(list.toLowerCase());
  const isNear = named !== undefined && topLevels(named, 2) === topLevels(rest, 2);
  return numbers.get(isNear && !isWithin(rest, named) ? named : rest) ?? UNLABELLED;
}
