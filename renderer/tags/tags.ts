import type { Overview } from '../../shared/commands/views';
import { openView } from '../state/navigation';

export const mostUsedTags = (tags: Overview['tags']): Overview['tags'] =>
  tags.toSorted((a, b) => b.count - a.count);

export const openTag = (tag: string): void => openView({ kind: 'tag', tag });
