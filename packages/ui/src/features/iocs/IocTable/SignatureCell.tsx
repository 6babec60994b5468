import { defang, reportPath, type IocRow } from '@farwatch/domain';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { useStrings } from '../../../i18n';
import { IndicatorText } from '../../../patterns';
import { Badge, Link, Text } from '../../../primitives';
import { RowFacts, TextButton } from '../../lists/rowLayout';

interface SignatureCellProps {
  row: IocRow;
  /** Runs in place of opening the event, for a user who may not. */
  onRefused?: () => void;
}

const Cell = styled.th`
  inline-size: 28%;
  min-inline-size: 240px;
  overflow-wrap: anywhere;
`;
const Warning = styled.div`
  display: flex;
  gap: var(--fw-space-4);
  margin-block: 2px;
  color: var(--fw-warning);
  font: var(--fw-font-meta);
`;

export function SignatureCell({ row, onRefused }: SignatureCellProps): ReactElement {
  const t = useStrings('iocs');
  const { signature, type, original, reason, report, warnings } = row;
  const clickable = (value: ReactElement): ReactElement => {
    if (!row.isSubscribed || !report) return value;
    if (onRefused) return <TextButton onClick={onRefused}>{value}</TextButton>;
    return <Link href={reportPath(report.id, report.isOrganisationReport)}>{value}</Link>;
  };
  return (
    <Cell scope="row">
      <IndicatorText value={signature} type={type} renderValue={clickable} />
      <RowFacts>
        {original !== '' && original !== defang(signature, type) && (
          <span>
            {t('searchedAs')}{' '}
            <Text size="mono" dir="ltr">
              {original}
            </Text>
          </span>
        )}
        {reason !== 'EXACT' && <Badge>{t(`reasons.${reason}`)}</Badge>}
        {row.isBenign && <Badge tone="success">{t('benign')}</Badge>}
      </RowFacts>
      {warnings.length > 0 && (
        <Warning>
          <TriangleAlert />
          {t('warninglist', { lists: warnings })}
        </Warning>
      )}
    </Cell>
  );
}
