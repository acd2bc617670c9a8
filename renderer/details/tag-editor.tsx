import { X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { call } from '../host/bridge';
import { useOverview } from '../state/overview';
import { attempt } from '../state/toasts';
import { mostUsedTags, openTag } from '../tags/tags';
import styles from './details.module.css';

const MOST_OFFERED = 8;

export function TagEditor({ id, tags }: { id: number; tags: string[] }): ReactNode {
  const list = useId();
  const known = useOverview((overview) => overview.tags);
  const [typed, setTyped] = useState('');
  const apply = (add: string[], remove: string[]): void =>
    void attempt(() => call('tags.apply', { ids: [id], add, remove }));
  const add = (): void => {
    if (typed.trim()) apply(typed.split(','), []);
    setTyped('');
  };
  const offered = typed
    ? known.filter(
        ({ tag }) => tag.toLowerCase().includes(typed.toLowerCase()) && !tags.includes(tag),
      )
    : [];
  return (
    <div className={styles.tags}>
      {tags.map((tag) => (
        <span key={tag} className={styles.tag}>
          <button type="button" className="truncate" onClick={() => openTag(tag)}>
            {tag}
          </button>
          <button
            type="button"
            aria-label={`Remove the tag ${tag}`}
            onClick={() => apply([], [tag])}
          >
            <X />
          </button>
        </span>
      ))}
      <input
        aria-label="Add a tag"
        placeholder="Add a tag"
        list={list}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={add}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing) return;
          if (event.key === 'Enter' || event.key === ',') add();
          else if (event.key === 'Escape') setTyped('');
          else if (event.key === 'Backspace' && !typed && !event.repeat) apply([], tags.slice(-1));
          else return;
          event.preventDefault();
        }}
      />
      <datalist id={list}>
        {mostUsedTags(offered)
          .slice(0, MOST_OFFERED)
          .map(({ tag }) => (
            <option key={tag} value={tag} />
          ))}
      </datalist>
    </div>
  );
}
