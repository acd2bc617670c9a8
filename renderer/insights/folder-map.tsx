import { Radar } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { MappedFolder } from '../../shared/commands/insights';
import type { CountedFolder } from '../../shared/folder';
import { plural } from '../../shared/plural';
import { Tally } from '../../shared/tally';
import { topicLabel } from '../../shared/topic-label';
import { isWithin, topicName } from '../../shared/topic-names';
import { useQuery } from '../host/use-query';
import { openView } from '../state/navigation';
import { useOverview } from '../state/overview';
import { formatPath } from '../ui/format';
import { EmptyState, Notice } from '../ui/layout';
import { branchesOf, nameOf, type PictureProps } from './branches';
import { Canvas, Caption, type Size } from './canvas';
import styles from './folder-map.module.css';
import { placeLabels, type Spot } from './labels';

type Named = MappedFolder & { name: string; path: string };

/** Room for the labels, as shares of the width and the height. */
const MARGIN = { x: 0.14, y: 0.06 };
/** As a share of the shorter side. */
const LARGEST_RADIUS = 0.025;
const SMALLEST_RADIUS = 4;
const WIDEST_LABEL = 150;

/** A topic's folder goes by the topic's label. Any other that has a namesake names its parent too. */
function withNames(mapped: MappedFolder[], byId: ReadonlyMap<number, CountedFolder>): Named[] {
  const names = new Tally(mapped.map(({ folderId }) => byId.get(folderId)?.name));
  return mapped.map((one) => {
    const { name, topic, path = [] } = byId.get(one.folderId) ?? {};
    return {
      ...one,
      name:
        topic && name === topicName(topic)
          ? topicLabel(topic)
          : formatPath(path.slice(names.of(name) > 1 ? -2 : -1)),
      path: formatPath(path),
    };
  });
}

/** One scale for both axes, so that distances on the screen stay true. */
function spotsOf(folders: Named[], { width, height }: Size): Spot[] {
  const extent = (values: number[]): { middle: number; span: number } => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, span: high - low || 1e-9 };
  };
  const across = extent(folders.map(({ x }) => x));
  const down = extent(folders.map(({ y }) => y));
  const scale = Math.min(
    (width * (1 - 2 * MARGIN.x)) / across.span,
    (height * (1 - 2 * MARGIN.y)) / down.span,
  );
  const largest = LARGEST_RADIUS * Math.min(width, height);
  const ruler = document.createElement('canvas').getContext('2d')!;
  ruler.font = `12px ${getComputedStyle(document.body).fontFamily}`;
  return folders.map(({ x, y, count, name }) => ({
    x: width / 2 + (x - across.middle) * scale,
    y: height / 2 + (y - down.middle) * scale,
    radius: Math.max(SMALLEST_RADIUS, largest * Math.sqrt(count / folders[0]!.count)),
    width: Math.min(WIDEST_LABEL, Math.ceil(ruler.measureText(name).width) + 5),
  }));
}

interface PlotProps extends Pick<PictureProps, 'tint'> {
  folders: Named[];
  size: Size;
  active: Named | undefined;
  onPoint: (folderId: number | undefined) => void;
}

function Plot({ folders, size, tint, active, onPoint }: PlotProps): ReactNode {
  const spots = spotsOf(folders, size);
  const labels = placeLabels(spots, size);
  const spotOf = (id: number): Spot => spots[folders.findIndex(({ folderId }) => folderId === id)]!;
  const from = active && spotOf(active.folderId);
  const lit = active && [active.folderId, ...active.nearestIds];
  return (
    <>
      <svg className={styles.threads} aria-hidden>
        {from &&
          active.nearestIds
            .map(spotOf)
            .map((to, at) => <line key={at} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />)}
      </svg>
      {folders.map(({ folderId, name, path, count, topic }, at) => {
        const { x, y, radius } = spots[at]!;
        const { left, top, width, fits } = labels[at]!;
        const corner = { left: x - radius, top: y - radius };
        return (
          <button
            key={folderId}
            type="button"
            className={styles.folder}
            style={{ ...corner, width: 2 * radius, height: 2 * radius, ...tint(topic) }}
            data-lit={lit?.includes(folderId)}
            aria-label={`${path}, ${plural(count, 'bookmark')}`}
            onPointerEnter={() => onPoint(folderId)}
            onPointerLeave={() => onPoint(undefined)}
            onFocus={() => onPoint(folderId)}
            onBlur={() => onPoint(undefined)}
            onClick={() => openView({ kind: 'folder', folderId, withSubfolders: false })}
          >
            <span
              className="truncate"
              data-crowded={!fits || undefined}
              style={{ left: left - corner.left, top: top - corner.top, width }}
            >
              {name}
            </span>
          </button>
        );
      })}
    </>
  );
}

/** Sammon's map of the folders. */
export function FolderMap({ within, counts, tint }: PictureProps): ReactNode {
  const { data, error } = useQuery('insights.map', { within });
  const folderById = useOverview((overview) => overview.folderById);
  const [activeId, setActiveId] = useState<number>();
  if (!data) return error && <Notice tone="danger">{error}</Notice>;
  if (data.folders.length < 3) {
    return (
      <EmptyState icon={Radar} title="Too few folders for a map">
        The map shows which folders are alike. It needs three that hold bookmarks.
      </EmptyState>
    );
  }
  const folders = withNames(data.folders, folderById);
  const named = (id: number | undefined): Named | undefined =>
    folders.find(({ folderId }) => folderId === id);
  const active = named(activeId);
  const legend = branchesOf(counts, within).filter(
    ({ topic, withSubtopics }) =>
      topic !== null &&
      folders.some((one) =>
        withSubtopics ? isWithin(one.topic ?? '', topic) : one.topic === topic,
      ),
  );
  return (
    <>
      <div className={styles.map}>
        <Canvas label="Map of folders">
          {(size) => <Plot {...{ folders, size, tint, active }} onPoint={setActiveId} />}
        </Canvas>
        <ul className={styles.legend} aria-label="Colours">
          {legend.slice(0, 16).map((branch) => (
            <li key={branch.topic} className="truncate" style={tint(branch.topic)}>
              {nameOf(branch)}
            </li>
          ))}
        </ul>
      </div>
      <Caption>
        {active ? (
          <>
            <b>{active.path}</b>, {plural(active.count, 'bookmark')}. Most like{' '}
            {active.nearestIds.map((id) => named(id)!.name).join(', ')}.
          </>
        ) : (
          <>
            Folders that are near each other hold similar things, and larger dots hold more.
            {data.leftOut > 0 && ` These are the ${folders.length} largest.`}
          </>
        )}
      </Caption>
    </>
  );
}
