import { paths, type WidgetData, type WidgetSettings } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { dashboardStrings, useStrings } from '../../../i18n';
import { Button, ButtonLink } from '../../../primitives';
import { ActorOfTheMonth } from '../ActorOfTheMonth/ActorOfTheMonth';
import { FigureTiles } from '../FigureTiles/FigureTiles';
import { ReportCarousel } from '../ReportCarousel/ReportCarousel';
import { ServiceInformation } from '../ServiceInformation/ServiceInformation';
import { WidgetChart } from '../WidgetChart/WidgetChart';
import { Scroller } from '../widgetParts';
import { TagCloud } from '../WidgetRows/TagCloud';
import { ActorRows, CveRows, ReportRows } from '../WidgetRows/WidgetRows';

interface WidgetContentProps {
  title: string;
  settings: WidgetSettings;
  data: WidgetData;
  rows: number;
  isTable: boolean;
  maySetUpSources: boolean;
  onShowAllTime: () => void;
}

const Centred = styled.div`
  display: grid;
  flex: 1;
  place-content: center;
  justify-items: center;
  gap: var(--fw-space-8);
  padding: var(--fw-space-16);
  color: var(--fw-text-muted);
  font: var(--fw-font-table);
  text-align: center;
`;

export function WidgetNote(props: { text: string; children?: ReactNode }): ReactElement {
  return (
    <Centred>
      <span>{props.text}</span>
      {props.children}
    </Centred>
  );
}

function Nothing(props: WidgetContentProps): ReactElement {
  const t = useStrings(dashboardStrings);
  const { hint } = props.data;
  const { kind, dates } = props.settings;
  if (hint === 'noRecords' || hint === 'noProducts') {
    const isSources = hint === 'noRecords';
    return (
      <WidgetNote text={t(`empty.${hint}`)}>
        {(!isSources || props.maySetUpSources) && (
          <ButtonLink size="small" href={isSources ? paths.sources : paths.products}>
            {t(isSources ? 'empty.sources' : 'empty.addProducts')}
          </ButtonLink>
        )}
      </WidgetNote>
    );
  }
  if (dates === 'ALL_TIME' || kind === 'actorOfTheMonth')
    return <WidgetNote text={t(kind === 'exposure' ? 'empty.exposure' : 'empty.ever')} />;
  return (
    <WidgetNote text={t('empty.period')}>
      <Button size="small" onPress={props.onShowAllTime}>
        {t('empty.allTime')}
      </Button>
    </WidgetNote>
  );
}

export function WidgetContent(props: WidgetContentProps): ReactElement {
  const { title, settings, data, rows, isTable } = props;
  const { figures = [], bars = [], reports = [], cves = [], actors = [] } = data;
  const { kind } = settings;
  const ifAny = (items: readonly unknown[], content: ReactElement): ReactElement =>
    items.length > 0 ? content : <Nothing {...props} />;

  switch (kind) {
    case 'changes':
      if (data.hint === 'noRecords') return <Nothing {...props} />;
      return <FigureTiles figures={figures} wording="changes" />;
    case 'stat':
    case 'cveStat':
      return <FigureTiles figures={figures} />;
    case 'exposure':
      return ifAny(
        cves,
        <>
          <FigureTiles figures={figures} isCompact />
          <CveRows cves={cves.slice(0, rows - 1)} />
        </>,
      );
    case 'cveList':
      return ifAny(
        cves,
        <CveRows cves={cves.slice(0, rows)} marksKev={settings.subset !== 'kev'} />,
      );
    case 'reportEvent':
    case 'indicatorEvent':
      return ifAny(
        reports,
        <ReportRows reports={reports.slice(0, rows)} countsIocs={kind === 'indicatorEvent'} />,
      );
    case 'reportCarousel':
      return ifAny(reports, <ReportCarousel {...{ reports, rows }} />);
    case 'actorEvent':
      return ifAny(actors, <ActorRows actors={actors.slice(0, rows)} />);
    case 'actorOfTheMonth':
      if (!actors[0]) return <Nothing {...props} />;
      return <ActorOfTheMonth actor={actors[0]} {...{ figures, rows }} />;
    case 'actor':
    case 'chart':
    case 'cveChart':
      return ifAny(bars, <WidgetChart {...{ title, settings, bars, rows, isTable }} />);
    case 'tags':
      return ifAny(
        bars,
        <Scroller aria-label={title}>
          <TagCloud tags={bars} />
        </Scroller>,
      );
    case 'serviceInformation':
      return (
        <Scroller aria-label={title}>
          <ServiceInformation text={data.text ?? ''} subscriptions={bars} />
        </Scroller>
      );
  }
}
