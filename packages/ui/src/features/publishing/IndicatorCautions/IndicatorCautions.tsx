import type { IndicatorCaution } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { publishingStrings, useStrings } from '../../../i18n';
import { IndicatorText, Notice } from '../../../patterns';
import { Button, Text } from '../../../primitives';
import { useFolded } from '../../lists/useFolded';

export interface IndicatorCautionsProps {
  cautions: readonly IndicatorCaution[];
  /** Takes them all off the report. */
  onRemove?: () => void;
}

const List = styled.ul`
  display: grid;
  gap: var(--fw-space-4);
  margin-block: var(--fw-space-8);
  padding: 0;
  list-style: none;

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--fw-space-8);
  }
`;
const Foot = styled.div`
  display: flex;
  gap: var(--fw-space-12);
`;

export function CautionRows({ cautions }: IndicatorCautionsProps): ReactElement {
  const t = useStrings(publishingStrings);
  return (
    <List>
      {cautions.map(({ type, value, reason, warninglists }) => (
        <li key={value}>
          <IndicatorText {...{ type, value }} isCopyable={false} />
          <Text size="meta" tone="muted">
            {t(`caution.${reason}`, { warninglists })}
          </Text>
        </li>
      ))}
    </List>
  );
}

/** Warns of a report's private and benign indicators. */
export function IndicatorCautions({
  cautions,
  onRemove,
}: IndicatorCautionsProps): ReactElement | null {
  const t = useStrings(publishingStrings);
  const { shown, toggle } = useFolded(cautions, 5);
  const count = cautions.length;
  if (count === 0) return null;
  return (
    <Notice tone="warning">
      {t('caution.listed', { count })}
      <CautionRows cautions={shown} />
      <Foot>
        {onRemove && (
          <Button size="small" onPress={onRemove}>
            {t('caution.remove', { count })}
          </Button>
        )}
        {toggle}
      </Foot>
    </Notice>
  );
}
