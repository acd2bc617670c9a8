import { ChartPie } from 'lucide-react';
import type { Feature } from '../feature';
import { openScreen } from '../state/navigation';
import { InsightsScreen } from './insights-screen';

export const insightsFeature: Feature = {
  sidebar: [{ label: 'Insights', icon: ChartPie, place: { screen: 'insights' } }],
  screens: { insights: InsightsScreen },
  actions: [
    {
      id: 'insights.open',
      label: 'Show insights',
      icon: ChartPie,
      on: 'app',
      run: () => openScreen('insights'),
    },
  ],
};
