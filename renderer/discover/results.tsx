import { useState, type ReactNode } from 'react';
import { GOOD_SCORE, type Discovery } from '../../shared/discovery';
import { plural } from '../../shared/plural';
import { Button } from '../ui/button';
import { Section } from '../ui/layout';
import { addFinds, FindList } from './find-list';

export function Results({
  discovery,
  folderId,
}: {
  discovery: Discovery;
  folderId: number;
}): ReactNode {
  const [showsWeak, setShowsWeak] = useState(false);
  const isRunning = discovery.state === 'running';
  // While pages arrive they join at the end, so that no button moves from under the pointer.
  const finds = isRunning ? discovery.finds : discovery.finds.toSorted((a, b) => b.score - a.score);
  const good = finds.filter(({ score }) => score >= GOOD_SCORE);
  const weak = finds.filter(({ score }) => score < GOOD_SCORE);
  const fresh = good.filter(({ isBookmarked }) => !isBookmarked);
  return (
    <>
      <Section
        title="Good matches"
        actions={
          fresh.length > 1 && (
            <Button small variant="quiet" onPress={() => addFinds(fresh, folderId)}>
              Add all {fresh.length}
            </Button>
          )
        }
      >
        {good.length === 0 && (
          <p className="muted">
            {isRunning ? 'None yet.' : 'None of the pages was much like this folder.'}
          </p>
        )}
        <FindList finds={good} folderId={folderId} />
      </Section>
      {weak.length > 0 && (
        <Section title="Weaker matches">
          {showsWeak || (good.length === 0 && !isRunning) ? (
            <FindList finds={weak} folderId={folderId} />
          ) : (
            <Button small onPress={() => setShowsWeak(true)}>
              Show {plural(weak.length, 'page')}
            </Button>
          )}
        </Section>
      )}
    </>
  );
}
