import { Search, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { call } from '../host/bridge';
import { goBack, goTo, useNavigation, type Place } from '../state/navigation';
import { focusTable } from '../table/select';
import { Button } from '../ui/button';
import { Keys } from '../ui/indicators';
import { ToolField } from '../ui/tool-field';

export const SEARCH_FIELD_ID = 'search';

export const queryOf = ({ view }: Place): string => (view?.kind === 'search' ? view.query : '');

/** A search is one step of the history however long it is typed, and clearing it goes back. */
function searchFor(query: string): void {
  const isSearching = (): boolean => queryOf(useNavigation.getState().place) !== '';
  if (query.trim()) goTo({ view: { kind: 'search', query } }, { replace: isSearching() });
  else while (isSearching()) goBack();
}

export function startTyping(query: string): void {
  searchFor(query);
  document.getElementById(SEARCH_FIELD_ID)?.focus();
}

export const useIsTyping = create(() => false);

function onFocus(): void {
  useIsTyping.setState(true);
  // Done while the user reaches for the first key. Without it a search is only slower.
  call('search.prepare', {}).catch(() => undefined);
}

export function SearchField(): ReactNode {
  const query = useNavigation(({ place }) => queryOf(place));
  return (
    <ToolField
      id={SEARCH_FIELD_ID}
      type="search"
      icon={Search}
      label="Search"
      value={query}
      onChange={searchFor}
      onFocus={onFocus}
      onBlur={() => useIsTyping.setState(false)}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing) return;
        if (event.key === 'Escape' && query) searchFor('');
        else if (['Escape', 'Enter', 'ArrowDown'].includes(event.key)) focusTable();
        else return;
        event.preventDefault();
      }}
    >
      {query ? (
        <Button
          small
          variant="quiet"
          icon={X}
          aria-label="Clear the search"
          onPress={() => searchFor('')}
        />
      ) : (
        <Keys shortcut="Mod+F" />
      )}
    </ToolField>
  );
}
