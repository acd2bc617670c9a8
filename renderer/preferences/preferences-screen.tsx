import type { ReactNode } from 'react';
import type { Preferences } from '../../shared/preferences';
import { setPreferences, usePreferences } from '../state/preferences';
import { attempt } from '../state/toasts';
import { Contributed } from '../ui/contributed';
import { Choice, NumberField, Switch } from '../ui/fields';
import { Screen, Section } from '../ui/layout';
import styles from './preferences.module.css';

const THEMES = [
  { value: 'system', label: 'Like the system' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const;

const setter =
  <Name extends keyof Preferences>(name: Name) =>
  (value: Preferences[Name]): void => {
    // A number field that is left empty gives NaN, and then shows its value again.
    if (!Number.isNaN(value)) void attempt(() => setPreferences({ [name]: value }));
  };

export function PreferencesScreen(): ReactNode {
  const preferences = usePreferences();
  return (
    <Screen title="Preferences" subtitle="Changes take effect at once.">
      <div className={styles.sections}>
        <Section title="Appearance">
          <Choice
            label="Theme"
            value={preferences.theme}
            options={THEMES}
            onChange={setter('theme')}
          />
        </Section>
        <Section title="Topic folders">
          <div className={styles.pair}>
            <NumberField
              label="Largest size"
              description="A folder with more bookmarks than this can split."
              minValue={5}
              maxValue={10_000}
              value={preferences.maxFolderSize}
              onChange={setter('maxFolderSize')}
            />
            <NumberField
              label="Smallest size"
              description="A folder with fewer can merge into its parent."
              minValue={1}
              maxValue={1000}
              value={preferences.minFolderSize}
              onChange={setter('minFolderSize')}
            />
          </div>
          <Switch
            label="Split and merge automatically"
            description="Otherwise CaterBook offers each change, with a preview."
            isSelected={preferences.reshapeAutomatically}
            onChange={setter('reshapeAutomatically')}
          />
        </Section>
        <Contributed part="Preferences" />
      </div>
    </Screen>
  );
}
