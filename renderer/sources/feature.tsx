import { Cable, Eye, FolderSearch, TriangleAlert } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { plural } from '../../shared/plural';
import type { Feature } from '../feature';
import { bridge, subscribe } from '../host/bridge';
import { useQuery } from '../host/use-query';
import { openScreen, revealBookmark } from '../state/navigation';
import { toast } from '../state/toasts';
import { Button } from '../ui/button';
import { formatPath } from '../ui/format';
import { FoundBrowsers } from './found-browsers';
import { SourcesScreen } from './sources-screen';
import { chooseAndWatch } from './watch';

function TroubleStatus(): ReactNode {
  const troubled = useQuery('sources.unreadable', {}, { canWait: true }).data ?? [];
  if (!troubled[0]) return null;
  return (
    <Button small variant="quiet" icon={TriangleAlert} onPress={() => openScreen('sources')}>
      Cannot read {troubled.length === 1 ? troubled[0] : plural(troubled.length, 'source')}
    </Button>
  );
}

function Arrivals(): ReactNode {
  useEffect(
    () =>
      subscribe('filed', ({ id, url, title, folder }) =>
        toast(`Filed “${(title || url).slice(0, 80)}” under ${formatPath(folder)}`, {
          slot: 'filed',
          buttons: [{ label: 'Show', run: () => revealBookmark(id) }],
        }),
      ),
    [],
  );
  return null;
}

const onDesktop = (): boolean => bridge.host === 'desktop';

export const sourcesFeature: Feature = {
  sidebar: [{ label: 'Sources', icon: Cable, place: { screen: 'sources' } }],
  screens: { sources: SourcesScreen },
  actions: [
    {
      id: 'sources.watchFile',
      label: 'Watch a file…',
      icon: Eye,
      on: 'app',
      when: onDesktop,
      run: () => chooseAndWatch('files'),
    },
    {
      id: 'sources.watchFolder',
      label: 'Watch a folder…',
      icon: FolderSearch,
      on: 'app',
      when: onDesktop,
      run: () => chooseAndWatch('folder'),
    },
  ],
  Welcome: FoundBrowsers,
  StatusItem: TroubleStatus,
  Overlay: Arrivals,
};
