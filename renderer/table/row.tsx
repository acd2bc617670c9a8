import { CircleDot, CornerDownRight } from 'lucide-react';
import { Fragment, memo, type MouseEvent, type ReactNode } from 'react';
import type { Range, Row } from '../../shared/bookmark';
import type { CountedFolder } from '../../shared/folder';
import { topicLabel } from '../../shared/topic-label';
import { topicNames } from '../../shared/topic-names';
import { runAction } from '../actions/offered';
import { startRowDrag } from '../drag/dragged';
import { isInside } from '../folders/relations';
import { folderOf } from '../state/overview';
import { selectOnly, whileSelecting } from '../state/selection';
import { attempt } from '../state/toasts';
import { formatDate, formatPath } from '../ui/format';
import { Badge, Marker } from '../ui/indicators';
import { holdsMod } from '../ui/shortcuts';
import { SiteIcon } from '../ui/site-icon';
import { rowElementId, selectRange, toggleRow } from './select';
import styles from './table.module.css';

const TAGS_SHOWN = 2;

const marked = (text: string, marks: Range[] = []): ReactNode =>
  marks.length === 0 ? (
    text
  ) : (
    <>
      {marks.map(([start, end], at) => (
        <Fragment key={start}>
          {text.slice(marks[at - 1]?.[1] ?? 0, start)}
          <mark>{text.slice(start, end)}</mark>
        </Fragment>
      ))}
      {text.slice(marks.at(-1)![1])}
    </>
  );

function subfolderHolding(
  { folderIds }: Row,
  openId: number | undefined,
): CountedFolder | undefined {
  if (openId === undefined || folderIds.includes(openId)) return undefined;
  return folderIds.map(folderOf).find((folder) => folder && isInside(folder, openId));
}

interface Props {
  row: Row;
  index: number;
  isTall: boolean;
  /** The open folder. */
  folderId: number | undefined;
  isSelected: boolean;
  hasCursor: boolean;
  startsGroup: boolean;
}

export const TableRow = memo(function TableRow({
  row,
  index,
  isTall,
  folderId,
  isSelected,
  hasCursor,
  startsGroup,
}: Props): ReactNode {
  const { title, url, site, topic, added, tags, match } = row;
  const subfolder = subfolderHolding(row, folderId);
  // A selected row keeps its company until the button is released, so that all can be dragged.
  const onMouseDown = (event: MouseEvent): void => {
    if (event.button === 0 && event.shiftKey) {
      void attempt(() => whileSelecting(selectRange(row, index, { adds: holdsMod(event) })));
    } else if (!isSelected && !(event.button === 0 && holdsMod(event))) selectOnly(row, index);
  };
  const onClick = (event: MouseEvent): void => {
    if (event.shiftKey) return;
    if (holdsMod(event)) toggleRow(row, index);
    else selectOnly(row, index);
  };
  return (
    <div
      id={rowElementId(index)}
      role="row"
      className={styles.row}
      style={{ top: `calc(${index} * var(--row-height) - var(--shift))` }}
      aria-rowindex={index + 2}
      aria-selected={isSelected}
      data-cursor={hasCursor || undefined}
      data-fresh={row.fresh || undefined}
      data-starts-group={(startsGroup && index > 0) || undefined}
      draggable
      onDragStart={(event) => startRowDrag(event, row, index)}
      onMouseDown={onMouseDown}
      onClick={onClick}
      onDoubleClick={() => void runAction('open')}
      onAuxClick={({ button }) => {
        if (button !== 1) return;
        selectOnly(row, index);
        void runAction('open');
      }}
    >
      <div role="gridcell" className={styles.title}>
        <SiteIcon site={site} icon={row.icon} />
        <div className={styles.lines}>
          <div className={styles.line}>
            <span className="truncate" title={`${title}\n${url}`.trim()}>
              {title ? marked(title, match?.title) : url}
            </span>
            {row.fresh && <Marker icon={CircleDot} tone="accent" label="New" />}
            {row.health === 'dead' && <Badge tone="danger">Dead</Badge>}
            {match?.byMeaning && <Badge tone="info">Related</Badge>}
            {tags.length > 0 && (
              <span className={styles.tags}>
                {tags.slice(0, TAGS_SHOWN).map((tag) => (
                  <Badge key={tag}>{tag}</Badge>
                ))}
              </span>
            )}
          </div>
          {isTall && (
            <div className={styles.snippet}>
              {match?.snippet ? marked(match.snippet.text, match.snippet.marks) : url}
            </div>
          )}
        </div>
      </div>
      <div role="gridcell" className={styles.site}>
        {marked(site, match?.site)}
      </div>
      <div
        role="gridcell"
        className={styles.topic}
        title={topic ? formatPath(topicNames(topic)) : undefined}
      >
        {subfolder && (
          <Marker icon={CornerDownRight} tone="info" label={`In ${formatPath(subfolder.path)}`} />
        )}
        {topic && topicLabel(topic)}
      </div>
      <div role="gridcell" className={styles.added}>
        {added !== null && formatDate(added)}
      </div>
    </div>
  );
});
