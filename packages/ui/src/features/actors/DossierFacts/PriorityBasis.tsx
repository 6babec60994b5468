import {
  ACTIVITY_DAYS,
  activityPoints,
  PRIORITY_POINTS,
  type ActorActivity,
} from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { dossierStrings, useStrings } from '../../../i18n';
import { DescriptionList, Panel, Text } from '../../../primitives';

const Sum = styled(DescriptionList)`
  && {
    grid-template-columns: minmax(0, 1fr) auto;
    row-gap: var(--fw-space-4);
    margin-block-end: var(--fw-space-12);
    font-variant-numeric: tabular-nums;
  }

  dd {
    text-align: end;
  }

  > :last-child > * {
    color: var(--fw-text);
    font-weight: 600;
  }
`;

export function PriorityBasis({ basis }: { basis: ActorActivity }): ReactElement {
  const t = useStrings(dossierStrings);
  const recent = (part: keyof typeof ACTIVITY_DAYS) => ({
    term: t(`priority.${part}`, { days: ACTIVITY_DAYS[part] }),
    value: basis[part] > 0 && t('count', { count: basis[part] }),
  });
  return (
    <Panel title={t('priority.title')}>
      <Sum
        items={[
          { term: t('priority.reports'), value: t('count', { count: basis.reports }) },
          recent('recentReports'),
          recent('recentSightings'),
          {
            term: t('priority.points'),
            value: t('priority.total', { points: activityPoints(basis) }),
          },
        ]}
      />
      <Text as="p" size="meta" tone="muted">
        {t('priority.rule', PRIORITY_POINTS)}
      </Text>
    </Panel>
  );
}
