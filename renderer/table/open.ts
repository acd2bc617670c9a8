import type { Sort, View } from '../../shared/commands/views';
import { subscribe } from '../host/bridge';
import { coalesce } from '../host/coalesce';
import { setLayout, useLayout } from '../state/layout';
import { useNavigation, type Place } from '../state/navigation';
import { clearSelection } from '../state/selection';
import { followSelection } from './follow-selection';
import { firstRowLeftAt, load, want, wantedSource, type Source } from './listing';

/** Searches and duplicates have an order of their own, which a sort overrides only for the visit. */
export const hasOwnOrder = (view: View): boolean =>
  view.kind === 'search' || view.kind === 'duplicates';

const reload = (): Promise<void> => load().then(followSelection).catch(clearSelection);

function open(source: Source | null, first: number): void {
  want(source, first);
  void reload();
}

export function sortBy(sort: Sort | undefined): void {
  const wanted = wantedSource();
  if (!wanted) return;
  if (sort && !hasOwnOrder(wanted.view)) setLayout({ sort });
  open({ view: wanted.view, sort }, 0);
}

/** Keeps the listing in step with the navigation and the library, from now on. */
export function followNavigation(): void {
  const enter = (place: Place): void => {
    const { view } = place;
    const wanted = wantedSource();
    const keptSort = view?.kind === wanted?.view.kind ? wanted?.sort : undefined;
    clearSelection();
    open(
      view ? { view, sort: hasOwnOrder(view) ? keptSort : useLayout.getState().sort } : null,
      firstRowLeftAt(place),
    );
  };
  enter(useNavigation.getState().place);
  useNavigation.subscribe(({ place }, before) => {
    if (place !== before.place) enter(place);
  });
  subscribe('changed', coalesce(reload));
}
