import { Tally } from '../../shared/tally';
import { similarity } from '../topics/word-vectors';
import type { Lead, Reading } from './guide';
import { Ordinary } from './ordinary';
import { type NameTraits, type PageTraits, Portrait, TraitReader, traitsOfAnchors } from './traits';

/** Measurements of a link or a page, by name. `weights.json` says what each is worth. */
export type Signs = Record<string, number>;

/** In the portrait of good pages, one of the user's own counts as this many sure finds. */
const BOOKMARK_WEIGHT = 2;
/** A bookmark that is known by its title alone says less. */
const UNREAD_WEIGHT = 0.1;

interface Known extends PageTraits {
  score: number;
  /** The scores of the fetched pages that it links to. */
  ledTo: Average;
}

/** A weighted mean that starts from a modest guess. */
class Average {
  private total = 0.3;
  private weights = 1;

  add(weight: number, score: number): void {
    this.total += weight * score;
    this.weights += weight;
  }

  get mean(): number {
    return this.total / this.weights;
  }
}

interface Anchors extends NameTraits {
  count: number;
  /** Over the first `compared` pages, so that each page is compared with it once. */
  neighbours: Average;
  nearestGood: number;
  compared: number;
}

/** All that a crawl has learnt so far, and how a link or a page measures against it. */
export class Experience {
  private readonly reader = new TraitReader();
  private readonly known = new Map<Reading, Known>();
  private readonly pages: Known[] = [];
  private readonly seeds: Known[] = [];
  private readonly anchors = new WeakMap<Lead, Anchors>();
  private readonly folder = new Portrait();
  private readonly good = new Portrait();
  private readonly poor = new Portrait();
  private readonly ordinary = new Ordinary();
  private contrasts: Record<'folder' | 'goodTitles', (vector: Float32Array) => number> | undefined;
  private readonly allShapes = new Tally<string>();
  private readonly goodShapes = new Tally<string>();
  /** How alike the folder's own pages are. A loose folder asks less of a find. */
  private readonly cohesion = new Average();

  scoreOf(reading: Reading): number {
    return this.known.get(reading)!.score;
  }

  /** `judge` gives a fetched page its score, before the page is learnt from. */
  add(reading: Reading, judge: (signs: Signs) => number): void {
    const traits = this.reader.read(reading);
    const score = reading.lead ? judge(this.pageSigns(reading, traits)) : 1;
    const page = { ...traits, score, ledTo: new Average() };
    const isRead = reading.lead !== undefined || reading.text !== '';
    const share = isRead ? 1 : UNREAD_WEIGHT;
    const goodness = reading.lead ? score ** 2 : BOOKMARK_WEIGHT * share;
    this.known.set(reading, page);
    this.contrasts = undefined;
    for (const citer of reading.lead?.citers ?? []) this.known.get(citer)!.ledTo.add(1, score);
    this.good.add(page, goodness);
    this.goodShapes.add(page.shape, goodness);
    if (isRead) this.pages.push(page);
    if (reading.lead) {
      this.poor.add(page, (1 - score) ** 2);
      return;
    }
    this.folder.add(page, share);
    if (!isRead) return;
    for (const seed of this.seeds) this.cohesion.add(2, similarity(seed.meaning, page.meaning));
    this.seeds.push(page);
  }

  /** Takes in a link's anchor texts, if they are new. */
  notice(lead: Lead): Anchors {
    const before = this.anchors.get(lead);
    if (before?.count === lead.anchors.length) return before;
    const traits = traitsOfAnchors(lead.anchors);
    if (!before) {
      this.ordinary.add(traits.name);
      this.allShapes.add(traits.shape);
    }
    const fresh = { neighbours: new Average(), nearestGood: 0, compared: 0 };
    const anchors = { ...traits, ...fresh, count: lead.anchors.length };
    this.anchors.set(lead, anchors);
    return anchors;
  }

  linkSigns(lead: Lead): Signs {
    const { folder, good, poor, allShapes, goodShapes } = this;
    const anchors = this.notice(lead);
    const { name, topics, shape } = anchors;
    for (; anchors.compared < this.pages.length; anchors.compared++) {
      const page = this.pages[anchors.compared]!;
      const likeness = similarity(page.name, name);
      anchors.neighbours.add(Math.exp(8 * (likeness - 0.5)), page.score);
      anchors.nearestGood = Math.max(anchors.nearestGood, likeness * page.score);
    }
    let votes = 0;
    let dividedVotes = 0;
    let breadth = 0;
    let record = 0;
    for (const citer of lead.citers) {
      const { score, ledTo } = this.known.get(citer)!;
      record += ledTo.mean / lead.citers.length;
      votes += score;
      dividedVotes += score / citer.links.length;
      breadth += Math.log(citer.links.length) / lead.citers.length;
    }
    const usualShare = allShapes.of(shape) / this.ordinary.count + 0.01;
    const goodShare = (goodShapes.of(shape) + 4 * usualShare) / (good.weight + 4);
    return {
      likeFolderTitles: folder.name.cosine(name),
      towardsFolder: this.contrast.folder(name) / 4,
      towardsGoodTitles: this.contrast.goodTitles(name) / 4,
      likeGoodTitles: good.name.cosine(name),
      likeGoodPages: good.meaning.cosine(name),
      likePoorTitles: poor.sureness * poor.name.cosine(name),
      likePoorPages: poor.sureness * poor.meaning.cosine(name),
      general: this.ordinary.generality(name),
      folderTopics: folder.topics.cosine(topics),
      goodTopics: good.topics.cosine(topics),
      neighbours: anchors.neighbours.mean,
      nearestGood: anchors.nearestGood,
      shape: Math.log(goodShare / usualShare),
      goodCiters: Math.log1p(votes),
      poorCiters: Math.log1p(lead.citers.length - votes),
      dividedVotes: Math.log(dividedVotes + 0.002),
      citersBreadth: breadth,
      citersRecord: record,
    };
  }

  private pageSigns({ links }: Reading, page: PageTraits): Signs {
    const { folder, good, poor } = this;
    const neighbours = new Average();
    for (const { meaning, score } of this.pages)
      neighbours.add(Math.exp(10 * (similarity(meaning, page.meaning) - 0.6)), score);
    return {
      bias: 1,
      cohesion: this.cohesion.mean,
      likeFolderTitles: folder.name.cosine(page.name),
      towardsFolder: this.contrast.folder(page.meaning) / 4,
      likePoorPages: poor.sureness * poor.meaning.cosine(page.meaning),
      goodTopics: good.topics.cosine(page.topics),
      likeFolder: folder.meaning.cosine(page.meaning),
      likeGoodPages: good.meaning.cosine(page.meaning),
      general: this.ordinary.generality(page.meaning),
      neighbours: neighbours.mean,
      folderTopics: folder.topics.cosine(page.topics),
      folderTerms: Math.sqrt(folder.terms.cosine(page.terms)),
      poorTerms: poor.sureness * Math.sqrt(poor.terms.cosine(page.terms)),
      folderWording: Math.sqrt(folder.wording.cosine(page.wording)),
      poorWording: poor.sureness * Math.sqrt(poor.wording.cosine(page.wording)),
      folderLinks: Math.sqrt(folder.links.cosine(page.links)),
      // Pages of the open web have far more links than those that the weights were fitted on.
      breadth: Math.log1p(Math.min(links.length, 60)),
    };
  }

  /** Worked out once for each page learnt. */
  private get contrast(): NonNullable<Experience['contrasts']> {
    return (this.contrasts ??= {
      folder: this.ordinary.contrastWith(this.folder.meaning.mean),
      goodTitles: this.ordinary.contrastWith(this.good.name.mean),
    });
  }
}
