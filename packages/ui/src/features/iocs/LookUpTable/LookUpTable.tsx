import { defang, type IocRow, type LookedUpIoc } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { iocsStrings, useStrings } from '../../../i18n';
import { TlpChip } from '../../../patterns';
import { Badge } from '../../../primitives';
import { RowFacts } from '../../lists/rowLayout';
import { useFolded } from '../../lists/useFolded';
import {
  IocSheet,
  OutsideCell,
  ReportCells,
  WideCell,
  type IocRights,
  type ToEvent,
} from '../iocCells';
import { IndicatorCell } from './IndicatorCell';

export interface LookUpTableProps extends IocRights {
  iocs: readonly LookedUpIoc[];
  /** Offers an IOC clarification request on each row. @default false */
  canRequestClarification?: boolean;
}

const MATCHES_AT_FIRST = 3;

const Group = styled.tbody`
  && tr + tr {
    border-block-start-style: dotted;
  }

  && tr:hover {
    background: none;
  }

  &:hover {
    background: var(--fw-hover);
  }

  th:not([rowspan='1']) {
    vertical-align: top;
  }
`;

function Grounds({ match }: { match: IocRow }): ReactElement {
  const t = useStrings(iocsStrings);
  return (
    <RowFacts>
      {t(`why.${match.reason}`, { signature: defang(match.signature, match.type) })}
      {match.isBenign && <Badge tone="success">{t('benign')}</Badge>}
      {match.tlp && match.tlp !== 'CLEAR' && <TlpChip tlp={match.tlp} />}
    </RowFacts>
  );
}

function IndicatorRows({
  ioc,
  toEvent,
  ...rights
}: Omit<LookUpTableProps, 'iocs'> & { ioc: LookedUpIoc; toEvent: ToEvent }): ReactElement {
  const t = useStrings(iocsStrings);
  const { shown, toggle } = useFolded(ioc.matches, MATCHES_AT_FIRST);
  const lines = shown.map((match) => (
    <ReportCells key={match.id} row={match} canViewActors={rights.canViewActors}>
      <Grounds match={match} />
    </ReportCells>
  ));
  if (toggle) lines.push(<WideCell key="more">{toggle}</WideCell>);
  if (ioc.status === 'OUTSIDE_SUBSCRIPTION')
    lines.unshift(<OutsideCell key="outside" contactHref={rights.contactHref} />);
  if (lines.length === 0) {
    const unmatched =
      ioc.status === 'BENIGN' ? t('onWarninglist', { lists: ioc.warnings }) : t('unknown');
    lines.push(
      <WideCell key="none">{ioc.problem ? t(`problems.${ioc.problem}`) : unmatched}</WideCell>,
    );
  }
  return (
    <Group>
      {lines.map((line, index) => (
        <tr key={line.key}>
          {index === 0 && (
            <IndicatorCell
              ioc={ioc}
              rowSpan={lines.length}
              renderValue={toEvent(ioc.matches[0])}
              canRequestClarification={rights.canRequestClarification}
            />
          )}
          {line}
        </tr>
      ))}
    </Group>
  );
}

/** A row for each indicator, whatever is known of it, with a line for each report that matches. */
export function LookUpTable({ iocs, ...rights }: LookUpTableProps): ReactElement {
  return (
    <IocSheet {...rights} hasLevels={iocs.some(({ matches }) => matches.length > 0)}>
      {(toEvent) =>
        iocs.map((ioc) => (
          <IndicatorRows key={`${ioc.value} ${ioc.original}`} {...{ ioc, toEvent }} {...rights} />
        ))
      }
    </IocSheet>
  );
}
