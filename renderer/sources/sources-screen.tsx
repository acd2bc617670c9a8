import { Cable, Eye, FolderSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SourceStatus } from '../../shared/commands/sources';
import { bridge } from '../host/bridge';
import { useQuery } from '../host/use-query';
import { Button } from '../ui/button';
import { EmptyState, Notice, Screen, Section } from '../ui/layout';
import { FoundBrowsers } from './found-browsers';
import { SourceCard } from './source-card';
import { chooseAndWatch } from './watch';

const Group = ({ title, sources }: { title: string; sources: SourceStatus[] }): ReactNode =>
  sources.length > 0 && (
    <Section title={title}>
      {sources.map((source) => (
        <SourceCard key={source.id} source={source} />
      ))}
    </Section>
  );

export function SourcesScreen(): ReactNode {
  const { data: sources, error } = useQuery('sources.list', {});
  const found = useQuery('sources.findBrowsers', {}).data;
  const canChoose = bridge.host === 'desktop';
  return (
    <Screen
      title="Sources"
      subtitle="Where your bookmarks come from, and the folders that they had there"
      actions={
        canChoose && (
          <>
            <Button icon={Eye} onPress={() => chooseAndWatch('files')}>
              Watch a file…
            </Button>
            <Button icon={FolderSearch} onPress={() => chooseAndWatch('folder')}>
              Watch a folder…
            </Button>
          </>
        )
      }
    >
      {error && <Notice tone="danger">{error}</Notice>}
      {sources?.length === 0 && found?.length === 0 && (
        <EmptyState icon={Cable} title="No sources yet">
          No browser was found on this computer. Files that you import are listed here.
        </EmptyState>
      )}
      <Group title="Watched" sources={sources?.filter(({ watch }) => watch) ?? []} />
      <FoundBrowsers />
      <Group title="Imported once" sources={sources?.filter(({ watch }) => !watch) ?? []} />
      {!canChoose && (
        <p className="note">
          To watch any other file or folder, run <code>caterbook sources add PATH</code>.
        </p>
      )}
    </Screen>
  );
}
