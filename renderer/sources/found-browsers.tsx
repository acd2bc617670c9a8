import { useState, type ReactNode } from 'react';
import type { FoundBrowser } from '../../shared/commands/sources';
import { plural } from '../../shared/plural';
import { useQuery } from '../host/use-query';
import { Button } from '../ui/button';
import { Checkbox } from '../ui/fields';
import { Notice, Section } from '../ui/layout';
import styles from './sources.module.css';
import { importAndWatch } from './watch';

const countOf = ({ links }: FoundBrowser): string =>
  links === null
    ? 'Cannot be read yet'
    : links === 0
      ? 'No bookmarks yet'
      : plural(links, 'bookmark');

/** The browser profiles that are not watched yet, all chosen, and one button that takes them in. */
export function FoundBrowsers(): ReactNode {
  const found = useQuery('sources.findBrowsers', {}).data ?? [];
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [keepFolders, setKeepFolders] = useState(false);
  if (found.length === 0) return null;
  const chosen = found.filter(({ location }) => !leftOut.includes(location));
  const links = chosen.reduce((sum, browser) => sum + (browser.links ?? 0), 0);
  const choose = (location: string, isChosen: boolean): void =>
    setLeftOut(isChosen ? leftOut.filter((other) => other !== location) : [...leftOut, location]);
  return (
    <Section title="Found on this computer">
      <div className={styles.card}>
        <ul className={styles.found}>
          {found.map((browser) => (
            <li key={browser.location} title={browser.location}>
              <Checkbox
                label={browser.name}
                isSelected={chosen.includes(browser)}
                onChange={(isChosen) => choose(browser.location, isChosen)}
              />
              <span className="muted">{countOf(browser)}</span>
              {browser.error && <Notice tone="warning">{browser.error}</Notice>}
            </li>
          ))}
        </ul>
        <div className={styles.footer}>
          <Checkbox
            label="Keep my own folders"
            isSelected={keepFolders}
            onChange={setKeepFolders}
          />
          <Button
            variant="primary"
            isDisabled={chosen.length === 0}
            onPress={() =>
              importAndWatch({
                browsers: chosen.map(({ location }) => location),
                files: [],
                keepFolders,
              })
            }
          >
            {links > 0 ? `Import ${plural(links, 'bookmark')} and watch` : 'Watch'}
          </Button>
        </div>
      </div>
      <p className="note">
        What you save in these browsers is then filed as you save it. Their files are only read, and
        your history is never stored.
      </p>
    </Section>
  );
}
