import type { Loadable, Widget, WidgetData, WidgetDates } from '@farwatch/domain';
import { ChartColumn, Table2 } from 'lucide-react';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { coreStrings, dashboardStrings, useStrings } from '../../../i18n';
import { Button, Card, Heading, IconButton, Skeleton } from '../../../primitives';
import { ellipsis } from '../../../theme';
import { useWidgetTitle } from '../useWidgetTitle';
import { ROW_PX, rowsIn } from '../widgetParts';
import { WidgetContent, WidgetNote } from './WidgetContent';
import { WidgetFoot } from './WidgetFoot';

export interface WidgetCardProps {
  widget: Widget;
  /** Null when the subscription no longer has what the widget shows. */
  data: Loadable<WidgetData> | null;
  onDatesChange: (dates: WidgetDates) => void;
  /** Offers Sources while nothing has been imported. @default false */
  maySetUpSources?: boolean;
  /** Shown before the title. */
  grip?: ReactNode;
  /** Shown at the end of the title's row. */
  menu?: ReactNode;
}

const CHARTS = ['chart', 'cveChart', 'actor'];

const Frame = styled(Card)`
  display: flex;
  flex-direction: column;
  padding: 0;
`;
const Head = styled.div`
  display: flex;
  align-items: center;
  gap: var(--fw-space-4);
  min-block-size: 42px;
  padding-inline: var(--fw-space-16) var(--fw-space-8);
  border-block-end: 1px solid var(--fw-divider);

  h2 {
    flex: 1;
    ${ellipsis}
  }
`;
const Body = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;

  > [role='progressbar'] {
    padding: var(--fw-space-8) var(--fw-space-16);
  }

  > [role='alert'] {
    display: flex;
    flex: 1;
  }
`;

/** One widget: its title, what it shows, its dates and its link. */
export function WidgetCard(props: WidgetCardProps): ReactElement {
  const { widget, data, onDatesChange, maySetUpSources = false } = props;
  const t = useStrings(dashboardStrings);
  const core = useStrings(coreStrings);
  const title = useWidgetTitle()(widget);
  const titleId = useId();
  const [isTable, setTable] = useState(false);
  const { settings } = widget;
  const rows = rowsIn(widget.height);
  const shown = data?.status === 'ready' ? data.data : undefined;
  return (
    <Frame as="section" aria-labelledby={titleId} style={{ '--body': `${rows * ROW_PX}px` }}>
      <Head>
        {props.grip}
        <Heading id={titleId} level={2} size="small" title={title}>
          {title}
        </Heading>
        {CHARTS.includes(settings.kind) && (
          <IconButton
            size="small"
            label={t(isTable ? 'widget.showChart' : 'widget.showTable')}
            onPress={() => setTable(!isTable)}
          >
            {isTable ? <ChartColumn /> : <Table2 />}
          </IconButton>
        )}
        {props.menu}
      </Head>
      <Body>
        {data === null && <WidgetNote text={t('empty.outside')} />}
        {data?.status === 'loading' && <Skeleton lines={rows} height={ROW_PX - 12} />}
        {data?.status === 'error' && (
          <div role="alert">
            <WidgetNote text={data.message ?? core('failed')}>
              <Button size="small" onPress={data.retry}>
                {core('retry')}
              </Button>
            </WidgetNote>
          </div>
        )}
        {shown && (
          <WidgetContent
            {...{ title, settings, rows, isTable, maySetUpSources }}
            data={shown}
            onShowAllTime={() => onDatesChange('ALL_TIME')}
          />
        )}
      </Body>
      <WidgetFoot {...{ settings, onDatesChange }} data={shown} />
    </Frame>
  );
}
