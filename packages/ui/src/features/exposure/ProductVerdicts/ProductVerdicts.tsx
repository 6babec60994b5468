import type { ProductVerdict } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { configurationsStrings, exposureStrings, useStrings } from '../../../i18n';
import { Badge, Text } from '../../../primitives';
import { useFolded } from '../../lists/useFolded';

export interface ProductVerdictsProps {
  verdicts: readonly ProductVerdict[];
  /** Whether to word the deciding range too. @default true */
  isRangeShown?: boolean;
}

const TONES = {
  AFFECTED: 'danger',
  POSSIBLY_AFFECTED: 'warning',
  NOT_AFFECTED: 'success',
} as const;

const List = styled.ul`
  display: grid;
  gap: 6px;
  margin: 0;
  padding: 0;
  font: var(--fw-font-table);
  list-style: none;

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px var(--fw-space-8);
  }

  strong {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
`;

function useRangeWords(): (range: NonNullable<ProductVerdict['range']>) => string {
  const t = useStrings(configurationsStrings);
  return ({ version, update, from, after, before, through }) => {
    const [min, max] = [from ?? after ?? '', before ?? through ?? ''];
    const lower = from ? 'from' : 'after';
    if (min && max) return t(`range.${lower}${before ? 'Before' : 'Through'}`, { min, max });
    if (max) return t(`range.${before ? 'before' : 'through'}`, { max });
    if (min) return t(`range.${lower}`, { min });
    if (version === '-') return t('range.notApplicable');
    if (!version) return t('range.all');
    return t('range.exactly', { min: update && update !== '-' ? `${version} ${update}` : version });
  };
}

/** Each product with its verdict, and why. */
export function ProductVerdicts({
  verdicts,
  isRangeShown = true,
}: ProductVerdictsProps): ReactElement {
  const t = useStrings(exposureStrings);
  const wordsOf = useRangeWords();
  const { shown, toggle } = useFolded(verdicts, 4);
  return (
    <List>
      {shown.map(({ productId, label, version, verdict, reason, range }) => {
        const isAboutRange = reason !== 'RUNNING_ON' && reason !== 'MAY_BE_BUNDLED';
        const words = isRangeShown && isAboutRange && range && wordsOf(range);
        return (
          <li key={productId}>
            <Badge tone={TONES[verdict]}>{t(`verdicts.${verdict}`)}</Badge>
            <strong>
              <bdi>{label}</bdi> <bdi>{version}</bdi>
            </strong>
            <Text size="table" tone="muted">
              {words
                ? t('reasonWithRange', { reason: t(`reasons.${reason}`), range: words })
                : t(`reasons.${reason}`)}
            </Text>
          </li>
        );
      })}
      {toggle && <li>{toggle}</li>}
    </List>
  );
}
