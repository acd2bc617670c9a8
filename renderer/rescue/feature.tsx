import { LifeBuoy } from 'lucide-react';
import type { Feature } from '../feature';
import { openScreen } from '../state/navigation';
import { RescueDetails } from './rescue-details';
import { RescueScreen } from './rescue-screen';
import { SearxngPreference } from './searxng-preference';

export const rescueFeature: Feature = {
  screens: { rescue: RescueScreen },
  actions: [
    {
      id: 'rescue.open',
      label: 'Find lost pages',
      icon: LifeBuoy,
      on: 'app',
      run: () => openScreen('rescue'),
    },
  ],
  TroubleDetails: RescueDetails,
  Preferences: SearxngPreference,
};
