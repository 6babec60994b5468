import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { dashboardStrings, useStrings } from '../../../i18n';
import { Heading, Skeleton } from '../../../primitives';
import { appearsLate } from '../../../primitives/Skeleton/Skeleton';
import { Cell, Grid, Measured, Toolbar, WidePage } from './DashboardPage.styles';

const SHAPES = [
  { width: 12, height: 4 },
  { width: 4, height: 7 },
  { width: 4, height: 7 },
  { width: 4, height: 7 },
];

const TitleRow = styled(Toolbar)`
  min-block-size: var(--fw-size-control);
`;

const Card = styled(Cell)`
  ${appearsLate}
  align-content: start;
  padding: var(--fw-space-16);
  border: 1px solid var(--fw-divider);
  background: var(--fw-surface);
`;

/** Stands in for the dashboard while its layout loads. */
export function DashboardPlaceholder(): ReactElement {
  const t = useStrings(dashboardStrings);
  return (
    <WidePage>
      <TitleRow>
        <Heading level={1} size="medium">
          {t('title')}
        </Heading>
      </TitleRow>
      <Measured>
        <Grid>
          {SHAPES.map(({ width, height }, place) => (
            <Card
              key={place}
              aria-hidden={place > 0}
              style={{ '--width': width, '--height': height }}
            >
              <Skeleton lines={height} />
            </Card>
          ))}
        </Grid>
      </Measured>
    </WidePage>
  );
}
