import { defang, iocClarificationPath, type LookedUpIoc } from '@farwatch/domain';
import { Eye, MessageCircleQuestion } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { iocsStrings, reportStrings, useStrings } from '../../../i18n';
import { IndicatorText, type IndicatorTextProps } from '../../../patterns';
import { Badge, ButtonLink, Tooltip } from '../../../primitives';
import { RowFacts } from '../../lists/rowLayout';
import { SearchedAs, SignatureHead, StatusBadge, WarninglistNote } from '../signatureParts';

interface IndicatorCellProps extends Pick<IndicatorTextProps, 'renderValue'> {
  ioc: LookedUpIoc;
  rowSpan: number;
  canRequestClarification?: boolean;
}

const Line = styled.div`
  display: flex;
  align-items: center;
`;
const Clarify = styled(ButtonLink)`
  && {
    flex: none;
    inline-size: 24px;
    padding-inline: 0;
    color: var(--fw-text-muted);
  }
`;
const Facts = styled(RowFacts)`
  column-gap: var(--fw-space-8);
  margin-block-end: 2px;
`;

export function IndicatorCell({
  ioc,
  rowSpan,
  renderValue,
  canRequestClarification,
}: IndicatorCellProps): ReactElement {
  const t = useStrings(iocsStrings);
  const report = useStrings(reportStrings);
  const { original, status } = ioc;
  const value = ioc.value ?? original;
  const type = ioc.type ?? undefined;
  const shown = defang(value, type);
  const clarify = t('clarify', { indicator: shown });
  const isWarningTheReason = status === 'BENIGN' && ioc.matches.length === 0;
  return (
    <SignatureHead scope="row" rowSpan={rowSpan}>
      <Line>
        <IndicatorText {...{ value, type, renderValue }} />
        {canRequestClarification && (
          <Tooltip text={clarify}>
            <Clarify
              href={iocClarificationPath(ioc)}
              variant="quiet"
              size="small"
              aria-label={clarify}
            >
              <MessageCircleQuestion />
            </Clarify>
          </Tooltip>
        )}
      </Line>
      <Facts>
        <StatusBadge status={status} />
        {ioc.isWatched && (
          <Badge tone="accent">
            <Eye />
            {t('watched')}
          </Badge>
        )}
        {type && <span>{report(`iocTypes.${type}`)}</span>}
        {original !== value && original !== shown && <SearchedAs original={original} />}
      </Facts>
      {!isWarningTheReason && <WarninglistNote lists={ioc.warnings} />}
    </SignatureHead>
  );
}
