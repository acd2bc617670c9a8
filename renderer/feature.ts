import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { BookmarkDetails, Row } from '../shared/bookmark';
import type { View } from '../shared/commands/views';
import type { CountedFolder } from '../shared/folder';
import type { Place, ScreenParams } from './state/navigation';

export interface SidebarEntry {
  label: string;
  icon: LucideIcon;
  place: Place;
  /** Other places in which the entry shows as the open one. */
  covers?: (place: Place) => boolean;
  /** A hook that gives the count beside the label. Null hides the entry. */
  useCount?: () => number | null | undefined;
}

interface Acting<On, Subject> {
  on: On;
  when?: (subject: Subject) => boolean;
  /** If it fails, the user is told why. */
  run: (subject: Subject) => unknown;
}

/**
 * Something that the user can do. It is in the command palette, in the context menu of what it
 * acts `on` (`bookmark` is exactly one), and the desktop's menu runs it by its id.
 */
export type Action = {
  id: string;
  label: string;
  icon?: LucideIcon;
  /** Such as `Mod+Shift+N`. Mod is Command on a Mac and Control elsewhere. */
  shortcut?: string;
  /** Reached by its shortcut alone, and left out of menus. */
  keyOnly?: boolean;
  /** Menus draw a line between groups. */
  group?: 'open' | 'organise' | 'more' | 'remove';
} & (
  | Acting<'app', undefined>
  | Acting<'folder', CountedFolder>
  | Acting<'bookmark', Row>
  | Acting<'bookmarks', number[]>
);

/**
 * What a feature adds to the window. It exports one of these from its folder's `feature.tsx` and
 * is listed in `features.ts`. Every part is optional, and a component with nothing to show returns
 * null. A feature reads with `useQuery`, acts with `call`, moves about with `state/navigation`,
 * and builds from `ui/` and the tokens in `ui/tokens.css`.
 */
export interface Feature {
  sidebar?: SidebarEntry[];
  /**
   * Main-area screens by name, for `openScreen`, each built on `Screen`. Only a large one is worth
   * `lazy`, since React holds a suspended screen back for 300 ms.
   */
  screens?: Record<string, ComponentType<{ params: ScreenParams }>>;
  actions?: Action[];
  /** A part of the sidebar below the folders. */
  SidebarSection?: ComponentType;
  /** Controls in the toolbar. */
  Tool?: ComponentType;
  /** Above the table. */
  Banner?: ComponentType<{ view: View }>;
  /** `Section`s in the details pane, for one selected bookmark. */
  Details?: ComponentType<{ bookmark: BookmarkDetails }>;
  /** The same for a bookmark whose link is in trouble. These come first, right below its fields. */
  TroubleDetails?: ComponentType<{ bookmark: BookmarkDetails }>;
  /** `Section`s in the details pane, while a folder is open and nothing is selected. */
  FolderPanel?: ComponentType<{ folder: CountedFolder }>;
  /** `Section`s in the details pane, for several selected bookmarks. */
  SelectionPanel?: ComponentType<{ ids: number[] }>;
  /** A `Marker` after a folder's name in the tree. */
  FolderMarker?: ComponentType<{ folder: CountedFolder }>;
  StatusItem?: ComponentType;
  /** `Section`s of the preferences screen. */
  Preferences?: ComponentType;
  /** A block in the first screen of an empty library. */
  Welcome?: ComponentType;
  /** Always mounted: dialogs that open by themselves, and listeners. */
  Overlay?: ComponentType;
  /** Replaces the window when the library cannot be opened. */
  LibraryFailure?: ComponentType<{ message: string }>;
}

let installed: readonly Feature[] = [];

/** Called once at the start. The window's parts read the list from here, so none imports a feature. */
export function installFeatures(features: readonly Feature[]): void {
  installed = features;
}

export const contributions = <Part extends keyof Feature>(
  part: Part,
): NonNullable<Feature[Part]>[] =>
  installed.map((feature) => feature[part]).filter((found) => found !== undefined);
