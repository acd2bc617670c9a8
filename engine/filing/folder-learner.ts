import { topLevels } from '../../shared/topic-names';
import { embedEvidence } from '../topics/classifier';
import { addScaled, newVector, normalise } from '../topics/vectors';
import { similarity } from '../topics/word-vectors';
import type { Example } from './example';
import { tellingPart, vectorOfName } from './folder-names';
import type { Link } from './link-vectors';
import { spellingOf, Spellings } from './spellings';
import { whitenerOf } from './whitening';

interface Member {
  /** The position of its folder among those taught. */
  folderAt: number;
  example: Example;
  topic: string | null;
}

export interface TaughtFolder {
  id: number;
  path: string[];
  isOwn: boolean;
}

interface Fit {
  folder: TaughtFolder;
  /** Ranks folders: one that leads by 1 is about e times as likely. */
  score: number;
  /** How alike the link and the folder are, whatever other folders there are. */
  likeness: number;
  /** The member that is most like the link. */
  example: Example | undefined;
}

interface Learnt {
  name: Float32Array;
  centre: Float32Array;
  /** The whitened centre, name and parent's name, each by its weight. */
  profile: Float32Array;
}

/** The cosines of a link's spelling with one folder's. */
interface Spelt {
  sum: number;
  nearest: number;
  name: number;
}

/** Fitted by cross-validation on real people's folders. */
const WEIGHT = { centre: 6.9, name: 2.4, parent: 2.3, nearest: 1.4, size: 0.24 };
const SPELLING_WEIGHT = { centre: 3.4, nearest: 2.1, name: 2.5, inLikeness: 0.4 };
const CLEAR = { likeness: 0.72, lead: 1.5 };
const SHORT_LIST = 6;
const FEW_FOLDERS = 40;
const UNSPELT: Spelt = { sum: 0, nearest: 0, name: 0 };

/** A topic folder's name is the model's business; only its corrections teach. */
const namesOf = ({ isOwn, path }: TaughtFolder): string[] => (isOwn ? path.toReversed() : []);

const centreOf = (vectors: Float32Array[]): Float32Array =>
  normalise(vectors.reduce((sum, vector) => addScaled(sum, vector, 1), newVector()));

/** Tells which of the user's folders a link belongs in, from their members and their names. */
export class FolderLearner {
  private readonly examples: Example[][];
  private readonly learnt: (Learnt | undefined)[];
  private readonly whiten: (vector: Float32Array) => Float32Array;
  /** Of each folder's name, then of each member. */
  private readonly spellings: Spellings;
  private readonly folderOfSpelling: number[];
  /** The folders with a member on each subject, so that bulk filing need not try them all. */
  private readonly bySubject = new Map<string, Set<number>>();

  constructor(
    private readonly folders: TaughtFolder[],
    members: Member[],
  ) {
    this.examples = folders.map(() => []);
    this.learnt = folders.map(() => undefined);
    for (const { folderAt, example, topic } of members) {
      const subject = topLevels(topic ?? '', 2);
      this.examples[folderAt]!.push(example);
      this.bySubject.set(subject, (this.bySubject.get(subject) ?? new Set()).add(folderAt));
    }
    this.whiten = whitenerOf(members.map(({ example }) => example));
    const names = folders.map((folder) =>
      spellingOf({ url: '', title: tellingPart(namesOf(folder)[0] ?? '') }),
    );
    this.spellings = new Spellings([...names, ...members.map(({ example }) => example.spelling)]);
    this.folderOfSpelling = [...folders.keys(), ...members.map(({ folderAt }) => folderAt)];
  }

  private learn(at: number): Learnt {
    const [folder, members] = [this.folders[at]!, this.examples[at]!];
    const [own = '', parent = own] = namesOf(folder);
    const name = vectorOfName(own);
    const centre = members[0] ? centreOf(members.map(({ vector }) => vector)) : name;
    const profile = addScaled(newVector(), this.whiten(centre), WEIGHT.centre);
    addScaled(profile, this.whiten(folder.isOwn ? name : centre), WEIGHT.name);
    addScaled(profile, this.whiten(folder.isOwn ? vectorOfName(parent) : centre), WEIGHT.parent);
    return { name, centre, profile };
  }

  private speltLike(link: Link): Map<number, Spelt> {
    const byFolder = new Map<number, Spelt>();
    for (const [spelling, cosine] of this.spellings.cosines(spellingOf(link))) {
      const at = this.folderOfSpelling[spelling]!;
      const spelt = byFolder.get(at) ?? { ...UNSPELT };
      byFolder.set(at, spelt);
      if (spelling < this.folders.length) spelt.name = cosine;
      else [spelt.sum, spelt.nearest] = [spelt.sum + cosine, Math.max(spelt.nearest, cosine)];
    }
    return byFolder;
  }

  private fits(vector: Float32Array, spelling: Map<number, Spelt>, among: number[]): Fit[] {
    const whitened = this.whiten(vector);
    return among
      .map((at) => {
        const learnt = (this.learnt[at] ??= this.learn(at));
        const spelt = spelling.get(at) ?? UNSPELT;
        const size = this.examples[at]!.length;
        const score =
          similarity(whitened, learnt.profile) +
          WEIGHT.size * Math.log1p(size) +
          (SPELLING_WEIGHT.centre * spelt.sum) / Math.sqrt(size || 1) +
          SPELLING_WEIGHT.nearest * spelt.nearest +
          SPELLING_WEIGHT.name * spelt.name;
        return { at, learnt, spelt, score };
      })
      .sort((a, b) => b.score - a.score)
      .slice(0, SHORT_LIST)
      .map(({ at, learnt: { name, centre }, spelt, score }): Fit => {
        const members = this.examples[at]!;
        const likenesses = members.map((member) => similarity(vector, member.vector));
        const nearest = Math.max(...likenesses, similarity(vector, name));
        return {
          folder: this.folders[at]!,
          example: members[likenesses.indexOf(nearest)],
          score: score + WEIGHT.nearest * nearest,
          likeness:
            Math.max(nearest, similarity(vector, centre)) +
            SPELLING_WEIGHT.inLikeness * Math.max(spelt.nearest, spelt.name),
        };
      })
      .sort((a, b) => b.score - a.score);
  }

  private fitsWhere(
    link: Link,
    vector: Float32Array,
    isWanted: (folder: TaughtFolder) => boolean,
  ): Fit[] {
    const wanted = [...this.folders.keys()].filter((at) => isWanted(this.folders[at]!));
    return wanted.length > 0 ? this.fits(vector, this.speltLike(link), wanted) : [];
  }

  /** The three own folders that fit best, however badly. */
  ownFoldersFor(link: Link, vector = embedEvidence(link)): Fit[] {
    return this.fitsWhere(link, vector, ({ isOwn }) => isOwn).slice(0, 3);
  }

  closestExample(link: Link, folderId: number): Example | undefined {
    return this.fitsWhere(link, embedEvidence(link), ({ id }) => id === folderId)[0]?.example;
  }

  /** The folder that a link clearly belongs in, if there is one. */
  clearFit(link: Link, vector: Float32Array, topic: string | null): Fit | undefined {
    if (this.folders.length === 0) return undefined;
    const spelling = this.speltLike(link);
    const among = new Set(
      this.folders.length <= FEW_FOLDERS
        ? this.folders.keys()
        : this.bySubject.get(topLevels(topic ?? '', 2)),
    );
    for (const [at, { nearest, name }] of spelling) if (nearest + name > 0.2) among.add(at);
    const [best, next] = this.fits(vector, spelling, [...among]);
    if (!best || best.likeness < CLEAR.likeness) return undefined;
    return best.score - (next?.score ?? 0) >= CLEAR.lead ? best : undefined;
  }
}
