import { defang, type IocRow } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { iocsStrings, useStrings } from '../../../i18n';
import { IndicatorText, type IndicatorTextProps } from '../../../patterns';
import { Badge } from '../../../primitives';
import { RowFacts } from '../../lists/rowLayout';
import { SearchedAs, SignatureHead, WarninglistNote } from '../signatureParts';

interface SignatureCellProps extends Pick<IndicatorTextProps, 'renderValue'> {
  row: IocRow;
}

export function SignatureCell({ row, renderValue }: SignatureCellProps): ReactElement {
  const t = useStrings(iocsStrings);
  const { signature, type, original, reason } = row;
  return (
    <SignatureHead scope="row">
      <IndicatorText value={signature} type={type} renderValue={renderValue} />
      <RowFacts>
        {original !== '' && original !== defang(signature, type) && (
          <SearchedAs original={original} />
        )}
        {reason !== 'EXACT' && <Badge>{t(`reasons.${reason}`)}</Badge>}
        {row.isBenign && <Badge tone="success">{t('benign')}</Badge>}
      </RowFacts>
      <WarninglistNote lists={row.warnings} />
    </SignatureHead>
  );
}
