import type { ReportIndicator } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { iocsStrings, reportStrings, useStrings } from '../../../i18n';
import { IndicatorText } from '../../../patterns';
import { Badge, Table } from '../../../primitives';

interface IndicatorRowsProps {
  iocs: readonly ReportIndicator[];
  isCopyable: boolean;
}

const Columns = styled(Table)`
  tbody th {
    min-inline-size: 220px;
  }

  td:first-child {
    inline-size: 1%;
    color: var(--fw-text-muted);
  }

  @media print {
    overflow: visible;

    && :is(th, td) {
      block-size: auto;
      padding-block: 1px;
    }

    tr {
      break-inside: avoid;
    }

    /* A positioned value is painted last, and a PDF's text would part it from its type. */
    && span {
      position: static;
    }
  }
`;
const Note = styled.div`
  color: var(--fw-text-muted);
  font: var(--fw-font-meta);
  overflow-wrap: anywhere;

  &[data-warning] {
    color: var(--fw-warning);
  }
`;

export function IndicatorRows({ iocs, isCopyable }: IndicatorRowsProps): ReactElement {
  const t = useStrings(reportStrings);
  const wording = useStrings(iocsStrings);
  return (
    <Columns label={t('iocs.title')}>
      <thead>
        <tr>
          <th scope="col">{t('iocs.type')}</th>
          <th scope="col">{t('iocs.indicator')}</th>
        </tr>
      </thead>
      <tbody>
        {iocs.map(({ type, value, comment, isBenign, warnings }) => (
          <tr key={`${type}:${value}`}>
            <td data-nowrap>{t(`iocTypes.${type}`)}</td>
            <th scope="row">
              <IndicatorText {...{ value, type, isCopyable }} />{' '}
              {isBenign && <Badge tone="success">{wording('benign')}</Badge>}
              {comment && <Note dir="auto">{comment}</Note>}
              {warnings.length > 0 && (
                <Note data-warning>{wording('warninglist', { lists: warnings })}</Note>
              )}
            </th>
          </tr>
        ))}
      </tbody>
    </Columns>
  );
}
