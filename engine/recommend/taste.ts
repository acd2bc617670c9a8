import { UserError } from '../../shared/errors';
import { Tally } from '../../shared/tally';
import { IN_LIST_ORDER } from '../bookmarks/describe';
import { folderTree } from '../folders/tree';
import { list, type Library } from '../library/library';
import { classify, embedEvidence } from '../topics/classifier';
import { addScaled, newVector, normalise } from '../topics/vectors';
import { idsInFolders } from '../views/members';

const SAMPLE_SIZE = 48;
/** A folder with fewer bookmarks of its own is judged with those of its subfolders. */
export const WELL_FILLED = 5;
/** How much a topic folder's own topic counts beside the topics of its bookmarks. */
const FOLDER_TOPIC_SHARE = 0.4;

interface Example {
  url: string;
  title: string;
  topic: string | null;
}

/** What a folder or a bookmark is about. */
export interface Taste {
  titles: string[];
  vectors: Float32Array[];
  centre: Float32Array;
  /** Shares that add up to 1. */
  topics: Tally<string>;
  mainTopic: string;
}

function tasteOf(examples: Example[], folderTopic: string | null = null): Taste {
  const topics = new Tally<string>();
  if (folderTopic !== null) topics.add(folderTopic, FOLDER_TOPIC_SHARE);
  const each = (folderTopic === null ? 1 : 1 - FOLDER_TOPIC_SHARE) / examples.length;
  for (const example of examples) {
    // A bare top level says little about which sites would fit, so the model's guesses stand in.
    const guesses = example.topic?.includes('/') ? [example.topic] : guessesFor(example);
    for (const topic of guesses) topics.add(topic, each / guesses.length);
  }
  const vectors = examples.map(({ url, title }) => embedEvidence({ url, title }));
  const centre = normalise(vectors.reduce((sum, vector) => addScaled(sum, vector, 1), newVector()));
  const [mainTopic] = topics.ranked()[0]!;
  return { titles: examples.map(({ title }) => title), vectors, centre, topics, mainTopic };
}

function guessesFor({ url, title, topic }: Example): string[] {
  const { topics } = classify({ url, title });
  return topic === null ? topics : [topic, ...topics.filter((guess) => guess.startsWith(topic))];
}

const examplesOf = (library: Library, ids: number[]): Example[] =>
  library.all<Example>(`SELECT url, title, topic FROM ${IN_LIST_ORDER}`, list(ids));

/** Evenly spread from the oldest to the newest. */
function sampleOf(ids: number[]): number[] {
  const sorted = Uint32Array.from(ids).sort();
  const size = Math.min(SAMPLE_SIZE, sorted.length);
  return Array.from({ length: size }, (_, at) => sorted[Math.floor((at * sorted.length) / size)]!);
}

/** Undefined for an empty folder. */
export function tasteOfFolder(library: Library, folderId: number): Taste | undefined {
  const subtree = folderTree(library).subtree(folderId);
  let ids = idsInFolders(library, [folderId]);
  if (ids.length < WELL_FILLED) {
    ids = idsInFolders(
      library,
      subtree.map(({ id }) => id),
    );
  }
  if (ids.length === 0) return undefined;
  return tasteOf(examplesOf(library, sampleOf(ids)), subtree[0]!.topic);
}

/** Undefined when neither its words nor its folder say what it is about. */
export function tasteOfBookmark(library: Library, id: number): Taste | undefined {
  const [example] = examplesOf(library, [id]);
  if (!example) throw new UserError(`There is no bookmark ${id}.`);
  const taste = tasteOf([example]);
  return example.topic !== null || taste.centre.some(Boolean) ? taste : undefined;
}
