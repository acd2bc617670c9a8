import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import type { View } from '../../shared/commands/views';
import { OTHERS_ID } from '../../shared/folder';
import type { Feature } from '../feature';
import { openScreen } from '../state/navigation';
import { useOverview } from '../state/overview';
import { Button } from '../ui/button';
import { Notice } from '../ui/layout';
import { TriageScreen } from './triage-screen';

const start = (): void => openScreen('triage', { folderId: OTHERS_ID });

function TriageBanner({ view }: { view: View }): ReactNode {
  const hasSome = useOverview(({ folderById }) => Boolean(folderById.get(OTHERS_ID)?.total));
  if (view.kind !== 'folder' || view.folderId !== OTHERS_ID || !hasSome) return null;
  return (
    <Notice
      tone="accent"
      icon={Inbox}
      actions={
        <Button small variant="primary" onPress={start}>
          Sort them
        </Button>
      }
    >
      CaterBook was not sure about these. Sorting takes one key for each, and teaches it.
    </Notice>
  );
}

export const triageFeature: Feature = {
  screens: { triage: TriageScreen },
  Banner: TriageBanner,
  actions: [
    { id: 'triage', label: 'Sort Others', icon: Inbox, shortcut: 'Mod+J', on: 'app', run: start },
  ],
};
