import { isWithin } from '../../shared/topic-names';
import { directoryOf, type Directory } from '../directory/directory';
import { listedTopic } from '../directory/look-up';
import type { Reason } from '../folders/placements';
import { folderTree } from '../folders/tree';
import type { Library } from '../library/library';
import { decide, type Evidence } from '../topics/classifier';
import { inContext, meaningOf, type Hints } from '../topics/meaning';
import { similarity } from '../topics/word-vectors';
import type { FolderLearner } from './folder-learner';
import { lessonsOf } from './lessons';
import { signatureOf } from './link-vectors';

/** Where a link should go. */
export interface Placing {
  topic: string | null;
  /** Another topic that it clearly belongs to. */
  second: string | null;
  /** Set when what the user taught outranks the topic. */
  folderId?: number | undefined;
  reason: Reason;
}

export interface Filing extends Placing {
  signature: Uint8Array;
}

/** When hints turn a link's vector further than this cosine, they are what decided. */
const TURNED_BY_CONTEXT = 0.75;

/** Files links by the topic model, a loaded directory and what the user has taught. It writes nothing. */
export class Filer {
  private readonly lessons: FolderLearner;
  private readonly directory: Directory | undefined;

  constructor(private readonly library: Library) {
    this.lessons = lessonsOf(library);
    this.directory = directoryOf(library);
  }

  file(evidence: Evidence, own = meaningOf(evidence), hints?: Hints): Filing {
    const meaning = hints ? inContext(own, hints) : own;
    const { topic: guess, second } = decide(meaning);
    const listed = this.directory && listedTopic(this.directory, evidence.url, guess);
    const topic = listed ?? guess;
    const signature = signatureOf(own.vector);
    const fit = this.lessons.clearFit(evidence, own.vector, topic);
    if (fit) {
      const { id: folderId, isOwn } = fit.folder;
      if (isOwn) return { topic, second: null, folderId, reason: 'lesson', signature };
      const tree = folderTree(this.library);
      const taught = tree.has(folderId) ? tree.get(folderId).topic : null;
      if (taught && !isWithin(topic ?? '', taught))
        return { topic: taught, second: null, folderId, reason: 'lesson', signature };
    }
    if (listed) return { topic, second: null, reason: 'directory', signature };
    const isTurned = hints && similarity(own.vector, meaning.vector) < TURNED_BY_CONTEXT;
    const reason = isTurned ? 'context' : evidence.text ? 'page' : 'model';
    return { topic, second, reason, signature };
  }
}
