import type { DiscoveryMethod, Find } from '../../shared/discovery';
import type { Library } from '../library/library';
import { Explorer } from './explorer';
import type { Guide } from './guide';
import { LearningGuide } from './learning';
import { startFrom } from './seeds';
import { likenessByModel, ssvsm, TextGuide, vsm } from './ssvsm';

export const GUIDES: Record<DiscoveryMethod, () => Guide> = {
  learning: () => new LearningGuide(),
  ssvsm: () => new TextGuide(ssvsm(likenessByModel())),
  vsm: () => new TextGuide(vsm),
  'breadth-first': () => Object.assign(new TextGuide(vsm), { priority: () => 1 }),
};

export const explorerOf = (
  library: Library,
  folderId: number,
  { method = 'learning', earlier = [] }: { method?: DiscoveryMethod; earlier?: Find[] },
): Explorer => new Explorer(startFrom(library, folderId, earlier), GUIDES[method]());
