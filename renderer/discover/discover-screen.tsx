import { FolderX, RotateCcw, Square, Telescope } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DEFAULT_BUDGET, type Discovery } from '../../shared/discovery';
import { messageOf } from '../../shared/errors';
import { plural } from '../../shared/plural';
import { call } from '../host/bridge';
import { useQuery } from '../host/use-query';
import type { ScreenParams } from '../state/navigation';
import { useOverview } from '../state/overview';
import { Button, IconButton } from '../ui/button';
import { Choice } from '../ui/fields';
import { Progress } from '../ui/indicators';
import { EmptyState, Notice, Screen } from '../ui/layout';
import { Menu } from '../ui/menu';
import styles from './discover.module.css';
import { Results } from './results';
import { startDiscovery } from './start';

const BUDGETS = [DEFAULT_BUDGET, 200, 500];
const BUDGET_OPTIONS = BUDGETS.map((pages) => ({ value: String(pages), label: `${pages} pages` }));

function statusOf({ state, spent, budget }: Discovery): string {
  const pages = plural(spent, 'page');
  if (state === 'running')
    return spent === 0
      ? 'Reading the folder’s own pages…'
      : `Looked at ${spent} of ${budget} pages…`;
  if (state === 'exhausted') return `Looked at ${pages}. There are no more links to follow.`;
  return state === 'done' ? `Looked at ${pages}.` : `Stopped after ${pages}.`;
}

function FolderDiscovery({ folderId, name }: { folderId: number; name: string }): ReactNode {
  const { data: discovery, error } = useQuery('discover.results', { folderId });
  const [budget, setBudget] = useState(String(DEFAULT_BUDGET));
  const [refusal, setRefusal] = useState<string>();
  const start = (further: boolean, pages = Number(budget)): Promise<void> =>
    startDiscovery({ folderId, budget: pages, further }).then(
      () => setRefusal(undefined),
      (failure: unknown) => setRefusal(messageOf(failure)),
    );
  const problem = refusal ?? error ?? discovery?.problem;
  const isRunning = discovery?.state === 'running';
  const hasBegun = discovery && (discovery.state !== 'failed' || discovery.spent > 0);
  const actions = isRunning ? (
    <Button icon={Square} onPress={() => call('discover.stop', { folderId })}>
      Stop
    </Button>
  ) : (
    <>
      <IconButton label="Start again" icon={RotateCcw} onPress={() => start(false)} />
      <Menu
        label="Look further"
        items={BUDGETS.map((pages) => ({
          label: `${pages} more pages`,
          icon: Telescope,
          run: () => start(true, pages),
        }))}
      >
        <Button icon={Telescope} isDisabled={discovery?.state === 'exhausted'}>
          Look further
        </Button>
      </Menu>
    </>
  );
  return (
    <Screen
      title={`More like ${name}`}
      subtitle={hasBegun && <span role="status">{statusOf(discovery)}</span>}
      actions={hasBegun && actions}
    >
      {isRunning && (
        <div className={styles.progress}>
          <Progress label="Pages looked at" share={discovery.spent / discovery.budget || null} />
        </div>
      )}
      {problem && <Notice tone="danger">{problem}</Notice>}
      {hasBegun && <Results discovery={discovery} folderId={folderId} />}
      {!hasBegun && discovery !== undefined && (
        <EmptyState
          icon={Telescope}
          title="Follow the links from this folder"
          actions={
            <>
              <Choice
                label="Pages to look at"
                hideLabel
                value={budget}
                options={BUDGET_OPTIONS}
                onChange={setBudget}
              />
              <Button variant="primary" onPress={() => start(false)}>
                Start
              </Button>
            </>
          }
        >
          CaterBook reads the pages that you keep here and visits their most promising links,
          learning as it goes. No search engine is asked, and nothing is added until you say so.
        </EmptyState>
      )}
    </Screen>
  );
}

export function DiscoverScreen({ params }: { params: ScreenParams }): ReactNode {
  const folder = useOverview(({ folderById }) => folderById.get(Number(params.folderId)));
  if (!folder) return <EmptyState icon={FolderX} title="That folder no longer exists" />;
  return <FolderDiscovery key={folder.id} folderId={folder.id} name={folder.name} />;
}
