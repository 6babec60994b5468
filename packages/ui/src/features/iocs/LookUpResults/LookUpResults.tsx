import { lastPageOf, narrowLookUp, summariseLookUp, type LookUpView } from '@farwatch/domain';
import { useMemo, useRef, type ReactElement } from 'react';
import { iocsStrings, useStrings } from '../../../i18n';
import { EmptyState } from '../../../patterns';
import { RemovableChip, Text } from '../../../primitives';
import { Pagination } from '../../lists/Pagination/Pagination';
import { PanelNote } from '../../lists/panelParts';
import { Sheet } from '../../lists/rowLayout';
import { LookUpSummary } from '../LookUpSummary/LookUpSummary';
import { LookUpTable, type LookUpTableProps } from '../LookUpTable/LookUpTable';
import { LookUpActions, type LookUpCallbacks } from './LookUpActions';

export interface LookUpResultsProps extends LookUpTableProps, LookUpCallbacks {
  view: LookUpView;
  onViewChange: (view: LookUpView) => void;
}

const PAGE_SIZE = 50;

/** The whole result of a look-up. Filters and pages need no further call. */
export function LookUpResults({
  iocs,
  view,
  onViewChange,
  onDownload,
  onWatch,
  ...rights
}: LookUpResultsProps): ReactElement {
  const t = useStrings(iocsStrings);
  const table = useRef<HTMLDivElement>(null);
  const { status, actor, report } = view;
  const summary = useMemo(() => summariseLookUp(iocs), [iocs]);
  const shown = useMemo(
    () => narrowLookUp(iocs, { status, actor, report }),
    [iocs, status, actor, report],
  );
  if (iocs.length === 0) {
    return (
      <Sheet>
        <EmptyState title={t('noMatch')} description={t('noneFound')} />
      </Sheet>
    );
  }

  const page = Math.min(view.page, lastPageOf(shown.length, PAGE_SIZE));
  const subject =
    summary.actors.find(({ tag }) => tag === actor)?.name ??
    summary.reports.find(({ id }) => id === report)?.title;
  const turnTo = (wanted: number): void => {
    onViewChange({ ...view, page: wanted });
    table.current?.scrollIntoView({ block: 'start' });
  };
  return (
    <>
      <LookUpSummary {...{ summary, view, onViewChange }} canViewActors={rights.canViewActors} />
      <LookUpActions {...{ iocs, onDownload, onWatch }} shownCount={shown.length}>
        {subject && (
          <RemovableChip onRemove={() => onViewChange({ page: 1 })}>{subject}</RemovableChip>
        )}
        {summary.totals.MATCHED + summary.totals.OUTSIDE_SUBSCRIPTION === 0 && (
          <div>
            <Text as="p">{t('noMatch')}</Text>
            <Text as="p" size="meta" tone="muted">
              {t('noMatchHint')}
            </Text>
          </div>
        )}
      </LookUpActions>
      <div ref={table}>
        {shown.length > 0 ? (
          <LookUpTable iocs={shown.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)} {...rights} />
        ) : (
          <Sheet>
            <PanelNote>{t('noneInView')}</PanelNote>
          </Sheet>
        )}
      </div>
      {shown.length > PAGE_SIZE && (
        <Pagination page={page} size={PAGE_SIZE} totalCount={shown.length} onPageChange={turnTo} />
      )}
    </>
  );
}
