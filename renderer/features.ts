import { backupsFeature } from './backups/feature';
import { bookmarksFeature } from './bookmarks/feature';
import { contactFeature } from './contact/feature';
import { detailsFeature } from './details/feature';
import { desktopFeature } from './desktop/feature';
import { discoverFeature } from './discover/feature';
import { dragFeature } from './drag/feature';
import { duplicatesFeature } from './duplicates/feature';
import type { Feature } from './feature';
import { foldersFeature } from './folders/feature';
import { insightsFeature } from './insights/feature';
import { pagesFeature } from './pages/feature';
import { paletteFeature } from './palette/feature';
import { preferencesFeature } from './preferences/feature';
import { recommendFeature } from './recommend/feature';
import { relatedFeature } from './related/feature';
import { rescueFeature } from './rescue/feature';
import { searchFeature } from './search/feature';
import { shellFeature } from './shell/feature';
import { sitemapFeature } from './sitemap/feature';
import { sourcesFeature } from './sources/feature';
import { tableFeature } from './table/feature';
import { tagsFeature } from './tags/feature';
import { transferFeature } from './transfer/feature';
import { trashFeature } from './trash/feature';
import { triageFeature } from './triage/feature';

/** In the order in which their parts appear. */
export const FEATURES: Feature[] = [
  searchFeature,
  bookmarksFeature,
  detailsFeature,
  dragFeature,
  foldersFeature,
  triageFeature,
  duplicatesFeature,
  tagsFeature,
  trashFeature,
  preferencesFeature,
  pagesFeature,
  rescueFeature,
  contactFeature,
  sitemapFeature,
  discoverFeature,
  // These two answer last, so they are at the foot of the details pane, and push nothing down.
  recommendFeature,
  relatedFeature,
  insightsFeature,
  sourcesFeature,
  transferFeature,
  desktopFeature,
  backupsFeature,
  tableFeature,
  shellFeature,
  paletteFeature,
];
