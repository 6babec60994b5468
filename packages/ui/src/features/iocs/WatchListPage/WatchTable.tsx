import { defang, reportPath, type WatchedIoc } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { iocWatchStrings, reportStrings, useStrings } from '../../../i18n';
import { DateText, IndicatorText } from '../../../patterns';
import { Link, Table } from '../../../primitives';
import { ColumnHeads } from '../../lists/ColumnHeads';
import { EditAndRemoveCell } from '../../lists/EditAndRemoveCell';
import { RowFacts } from '../../lists/rowLayout';
import { SignatureHead, StatusBadge } from '../signatureParts';

interface WatchTableProps {
  iocs: readonly WatchedIoc[];
  onEdit: (ioc: WatchedIoc) => void;
  onRemove: (ioc: WatchedIoc) => void;
}

const COLUMNS = ['indicator', 'status', 'note', 'added', 'actions'] as const;

const Prose = styled.td`
  min-inline-size: 140px;
  overflow-wrap: anywhere;
`;

export function WatchTable({ iocs, onEdit, onRemove }: WatchTableProps): ReactElement {
  const t = useStrings(iocWatchStrings);
  const types = useStrings(reportStrings);
  return (
    <Table label={t('title')}>
      <ColumnHeads names={COLUMNS.map((column) => t(`columns.${column}`))} />
      <tbody>
        {iocs.map((ioc) => {
          const { value, type, report } = ioc;
          const indicator = defang(value, type);
          return (
            <tr key={ioc.id}>
              <SignatureHead scope="row">
                <IndicatorText {...{ value, type }} />
                <RowFacts>{types(`iocTypes.${type}`)}</RowFacts>
              </SignatureHead>
              <Prose>
                <StatusBadge status={ioc.status} />
                {report && (
                  <div>
                    <Link href={reportPath(report.id, report.isOrganisationReport)}>
                      {report.title}
                    </Link>
                  </div>
                )}
              </Prose>
              <Prose dir="auto">{ioc.note}</Prose>
              <td data-nowrap>
                <DateText value={ioc.addedAt} />
                <RowFacts>{ioc.addedBy}</RowFacts>
              </td>
              <EditAndRemoveCell
                editLabel={t('edit', { indicator })}
                removeLabel={t('remove', { indicator })}
                onEdit={() => onEdit(ioc)}
                onRemove={() => onRemove(ioc)}
              />
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
