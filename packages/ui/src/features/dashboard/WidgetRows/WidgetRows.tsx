import { actorPath, cvePath } from '@farwatch/domain';
import type { WidgetActor, WidgetCve, WidgetReport } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { dashboardStrings, listsStrings, useStrings } from '../../../i18n';
import { CvssBadge, DateText, LevelBadge, TlpChip } from '../../../patterns';
import { Badge } from '../../../primitives';
import { ellipsis, insetFocusRing } from '../../../theme';
import { ActorImage } from '../../actors/ActorImage/ActorImage';
import { useTerm } from '../../lists/useTerm';
import { BareList, Facts, ROW_PX } from '../widgetParts';

const Anchor = styled(Aria.Link)`
  position: relative;
  display: flex;
  align-items: center;
  gap: var(--fw-space-8);
  min-block-size: ${ROW_PX}px;
  padding-inline: var(--fw-space-16);
  color: var(--fw-text);
  text-decoration: none;
  ${insetFocusRing}

  li + li > & {
    border-block-start: 1px solid color-mix(in srgb, var(--fw-divider) 55%, transparent);
  }

  &[data-hovered] {
    background: var(--fw-hover);
  }
`;
const Words = styled.div`
  flex: 1;
  min-inline-size: 0;
`;
const Line = styled.div`
  display: flex;
  align-items: center;
  gap: 6px;
  min-block-size: 18px;

  > bdi {
    ${ellipsis}
    font: var(--fw-font-table);
    font-weight: 500;
    line-height: 1.125rem;
  }

  > span {
    padding-block: 0;
    padding-inline: var(--fw-space-4);
    font-size: 0.6875rem;
  }

  > :last-child:not(:first-child, bdi, div) {
    margin-inline-start: auto;
  }
`;

interface RowProps {
  href: string;
  name: string;
  isNew: boolean;
  facts: readonly (string | null | undefined)[];
  date?: string | null;
  /** What marks it as new. @default 'new' */
  mark?: 'new' | 'updated';
  picture?: ReactNode;
  /** Badges after the name, where that is short. */
  afterName?: ReactNode;
  afterFacts?: ReactNode;
}

function Row({ href, name, isNew, facts, date, ...props }: RowProps): ReactElement {
  const t = useStrings(dashboardStrings);
  return (
    <li>
      <Anchor href={href}>
        {props.picture}
        <Words>
          <Line>
            <bdi title={name}>{name}</bdi>
            {props.afterName}
          </Line>
          <Line>
            {isNew && <Badge tone="accent">{t(props.mark ?? 'new')}</Badge>}
            <Facts>
              <DateText value={date} />
              {facts.map((fact, index) => fact && <span key={index}>{fact}</span>)}
            </Facts>
            {props.afterFacts}
          </Line>
        </Words>
      </Anchor>
    </li>
  );
}

export interface ReportRowsProps {
  reports: readonly WidgetReport[];
  /** Shows how many indicators each holds. @default false */
  countsIocs?: boolean;
}

export function ReportRows({ reports, countsIocs = false }: ReportRowsProps): ReactElement {
  const lists = useStrings(listsStrings);
  return (
    <BareList>
      {reports.map(({ link, title, isNew, date, actors, publisher, tlp, iocCount }) => (
        <Row
          key={link}
          href={link}
          name={title}
          {...{ isNew, date }}
          facts={actors.length > 0 ? actors.slice(0, 3) : [publisher]}
          afterFacts={
            countsIocs ? (
              <Badge>{lists('report.iocs', { count: iocCount })}</Badge>
            ) : (
              tlp && <TlpChip tlp={tlp} />
            )
          }
        />
      ))}
    </BareList>
  );
}

export interface CveRowsProps {
  cves: readonly WidgetCve[];
  /** False where every row is known to be exploited. @default true */
  marksKev?: boolean;
}

export function CveRows({ cves, marksKev = true }: CveRowsProps): ReactElement {
  const t = useStrings(dashboardStrings);
  return (
    <BareList>
      {cves.map(({ cveId, subject, score, date, isKev, isNew }) => (
        <Row
          key={cveId}
          href={cvePath(cveId)}
          name={cveId}
          {...{ isNew, date }}
          facts={[subject]}
          afterName={
            <>
              {marksKev && isKev && <Badge tone="danger">{t('kev')}</Badge>}
              <CvssBadge score={score} />
            </>
          }
        />
      ))}
    </BareList>
  );
}

export function ActorRows({ actors }: { actors: readonly WidgetActor[] }): ReactElement {
  const term = useTerm();
  return (
    <BareList>
      {actors.map(({ tag, name, isNew, date, origin, actorType, imageUrl, priority }) => (
        <Row
          key={tag}
          href={actorPath(tag)}
          {...{ name, isNew, date }}
          mark="updated"
          facts={[term(origin), actorType]}
          picture={<ActorImage tag={tag} url={imageUrl} size={32} />}
          afterName={<LevelBadge level={priority} />}
        />
      ))}
    </BareList>
  );
}
