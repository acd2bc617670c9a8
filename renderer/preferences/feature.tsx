import { Settings } from 'lucide-react';
import type { Feature } from '../feature';
import { openScreen } from '../state/navigation';
import { PreferencesScreen } from './preferences-screen';

export const preferencesFeature: Feature = {
  screens: { preferences: PreferencesScreen },
  actions: [
    {
      id: 'preferences',
      label: 'Preferences',
      icon: Settings,
      shortcut: 'Mod+,',
      on: 'app',
      run: () => openScreen('preferences'),
    },
  ],
};
