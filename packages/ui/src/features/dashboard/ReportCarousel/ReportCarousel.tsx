import type { WidgetReport } from '@farwatch/domain';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { useLocale } from 'react-aria-components';
import { styled } from 'styled-components';
import { dashboardStrings, useStrings } from '../../../i18n';
import { DateText, TlpChip } from '../../../patterns';
import { Badge, IconButton, Link } from '../../../primitives';
import { BareList, Clamped, Facts, ROW_PX } from '../widgetParts';

export interface ReportCarouselProps {
  reports: readonly WidgetReport[];
  /** Its height, which decides how much of each summary is shown. */
  rows: number;
}

const AROUND_SUMMARY_PX = 156;
const LINE_PX = 20;

const Root = styled.div`
  --abreast: 1;
  position: relative;
  display: grid;
  flex: 1;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--fw-space-4);
  padding-inline: var(--fw-space-4);
  container-type: inline-size;

  button svg:dir(rtl) {
    scale: -1 1;
  }
`;
const Track = styled(BareList)`
  position: relative;
  display: grid;
  grid-auto-columns: calc((100% + var(--fw-space-8)) / var(--abreast) - var(--fw-space-8));
  grid-auto-flow: column;
  align-self: stretch;
  gap: var(--fw-space-8);
  padding-block: var(--fw-space-12);
  overflow-x: auto;
  scroll-snap-type: x mandatory;
  scrollbar-width: none;

  ${[2, 3, 4].map((count) => `@container (min-width: ${count * 270}px) { --abreast: ${count}; }`)}

  @media (prefers-reduced-motion: no-preference) {
    scroll-behavior: smooth;
  }

  li {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: var(--fw-space-12);
    border-radius: var(--fw-radius);
    background: var(--fw-canvas);
    scroll-snap-align: start;
  }

  li > :last-child {
    margin-block-start: auto;
  }
`;
const Marks = styled.div`
  display: flex;
  gap: 6px;
`;
const Title = styled(Clamped)`
  --lines: 2;
  color: var(--fw-text);
  font: var(--fw-font-control);
  font-weight: 600;
`;

/** It turns only when asked to, and goes round at either end. */
export function ReportCarousel({ reports, rows }: ReportCarouselProps): ReactElement {
  const t = useStrings(dashboardStrings);
  const track = useRef<HTMLUListElement>(null);
  const sign = useLocale().direction === 'rtl' ? -1 : 1;
  const turn = (step: 1 | -1): void => {
    if (!track.current) return;
    const { scrollLeft, scrollWidth, clientWidth } = track.current;
    const [at, end] = [Math.abs(scrollLeft), scrollWidth - clientWidth];
    const isAtEdge = step > 0 ? at >= end - 1 : at <= 1;
    track.current.scrollTo({ left: sign * (isAtEdge ? end - at : at + step * clientWidth) });
  };
  const lines = Math.max(1, Math.floor((rows * ROW_PX - AROUND_SUMMARY_PX) / LINE_PX));
  return (
    <Root style={{ '--lines': lines }}>
      <IconButton size="small" label={t('widget.previous')} onPress={() => turn(-1)}>
        <ChevronLeft />
      </IconButton>
      <Track ref={track}>
        {reports.map(({ link, title, summary, date, tlp, actors, isNew }) => (
          <li key={link}>
            <Marks>
              {tlp && <TlpChip tlp={tlp} />}
              {isNew && <Badge tone="accent">{t('new')}</Badge>}
            </Marks>
            <Title dir="auto">
              <Link variant="quiet" href={link}>
                {title}
              </Link>
            </Title>
            <Clamped dir="auto">{summary}</Clamped>
            <Facts>
              <DateText value={date} />
              {actors.map((name) => (
                <span key={name}>{name}</span>
              ))}
            </Facts>
          </li>
        ))}
      </Track>
      <IconButton size="small" label={t('widget.next')} onPress={() => turn(1)}>
        <ChevronRight />
      </IconButton>
    </Root>
  );
}
