import { defang, reportPath, type WatchedIoc } from '@farwatch/domain';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { iocsStrings, reportStrings, useStrings } from '../../../i18n';
import { DateText, IndicatorText } from '../../../patterns';
import { IconButton, Link, Table } from '../../../primitives';
import { ColumnHeads } from '../../lists/ColumnHeads';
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
  const t = useStrings(iocsStrings);
  const types = useStrings(reportStrings);
  return (
    <Table label={t('watch.title')}>
      <ColumnHeads names={COLUMNS.map((column) => t(`watch.columns.${column}`))} />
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
              <td data-nowrap>
                <IconButton
                  size="small"
                  label={t('watch.edit', { indicator })}
                  onPress={() => onEdit(ioc)}
                >
                  <Pencil />
                </IconButton>
                <IconButton
                  size="small"
                  label={t('watch.remove', { indicator })}
                  onPress={() => onRemove(ioc)}
                >
                  <Trash2 />
                </IconButton>
              </td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
