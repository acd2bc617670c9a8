import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { View } from '../../shared/commands/views';
import { OTHERS_ID } from '../../shared/folder';
import { plural } from '../../shared/plural';
import { useKeys } from '../actions/use-keys';
import { useQuery } from '../host/use-query';
import { goBack } from '../state/navigation';
import { Button } from '../ui/button';
import { EmptyState, Notice, Screen } from '../ui/layout';
import { TriageCard } from './triage-card';

const OTHERS: View = { kind: 'folder', folderId: OTHERS_ID, withSubfolders: false };

/** Holds a card's answers from before it shows, so that the next one appears whole. */
function KeepReady({ id }: { id: number }): ReactNode {
  useQuery('views.rows', { ids: [id] });
  useQuery('filing.suggest', { ids: [id] });
  return null;
}

/** Goes through Others, newest first. What is skipped stays, and an undone bookmark comes up again. */
export function TriageScreen(): ReactNode {
  const { data: ids, error } = useQuery('views.ids', { view: OTHERS });
  const [skipped, setSkipped] = useState<number[]>([]);
  useKeys([{ label: 'Done', shortcut: 'Escape', run: goBack }]);
  const waiting = ids?.filter((id) => !skipped.includes(id)) ?? [];
  const [id] = waiting;
  const passed = (ids?.length ?? 0) - waiting.length;
  return (
    <Screen
      title="Sort Others"
      subtitle={
        ids && `${plural(waiting.length, 'bookmark')} to go${passed ? `, ${passed} skipped` : ''}`
      }
      actions={<Button onPress={goBack}>Done</Button>}
    >
      {error && <Notice tone="danger">{error}</Notice>}
      {waiting.slice(0, 2).map((next) => (
        <KeepReady key={next} id={next} />
      ))}
      {id !== undefined && (
        <TriageCard
          key={id}
          id={id}
          waiting={waiting}
          skip={() => setSkipped([...skipped, id])}
          unskip={passed > 0 ? () => setSkipped(skipped.slice(0, -1)) : undefined}
        />
      )}
      {ids && id === undefined && (
        <EmptyState
          icon={CircleCheck}
          title={passed ? 'That was the last one' : 'Others is empty'}
          actions={
            passed > 0 && (
              <Button onPress={() => setSkipped([])}>Go through the skipped ones</Button>
            )
          }
        >
          CaterBook learns from each choice, so fewer links will need you next time.
        </EmptyState>
      )}
    </Screen>
  );
}
