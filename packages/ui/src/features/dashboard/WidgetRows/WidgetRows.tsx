import { actorPath, cvePath } from '@farwatch/domain';
import type { WidgetActor, WidgetCve, WidgetReport } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { useStrings } from '../../../i18n';
import { CvssBadge, DateText, LevelBadge, TlpChip } from '../../../patterns';
import { Badge } from '../../../primitives';
import { ellipsis, insetFocusRing } from '../../../theme';
import { ActorImage } from '../../actors/ActorImage/ActorImage';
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

  &[data-hovered] {
    background: var(--fw-hover);
  }
`;
const Words = styled.div`
  flex: 1;
  min-inline-size: 0;
`;
const Name = styled.div`
  display: flex;
  align-items: center;
  gap: 6px;
  font: var(--fw-font-table);
  font-weight: 500;

  > bdi {
    ${ellipsis}
  }

  > span {
    padding-block: 0;
    padding-inline: var(--fw-space-4);
  }
`;

interface RowProps {
  href: string;
  name: string;
  isNew: boolean;
  facts: readonly (string | null | undefined)[];
  date?: string | null;
  picture?: ReactNode;
  mark?: ReactNode;
  children: ReactNode;
}

function Row({ href, name, isNew, facts, date, picture, mark, children }: RowProps): ReactElement {
  const t = useStrings('dashboard');
  return (
    <li>
      <Anchor href={href}>
        {picture}
        <Words>
          <Name>
            <bdi title={name}>{name}</bdi>
            {mark}
            {isNew && <Badge tone="accent">{t('new')}</Badge>}
          </Name>
          <Facts>
            <DateText value={date} />
            {facts.map((fact, index) => fact && <span key={index}>{fact}</span>)}
          </Facts>
        </Words>
        {children}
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
  const lists = useStrings('lists');
  return (
    <BareList>
      {reports.map(({ link, title, isNew, date, actors, publisher, tlp, iocCount }) => (
        <Row
          key={link}
          href={link}
          name={title}
          {...{ isNew, date }}
          facts={actors.length > 0 ? actors.slice(0, 3) : [publisher]}
        >
          {countsIocs ? (
            <Badge>{lists('report.iocs', { count: iocCount })}</Badge>
          ) : (
            tlp && <TlpChip tlp={tlp} />
          )}
        </Row>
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
  const t = useStrings('dashboard');
  return (
    <BareList>
      {cves.map(({ cveId, subject, score, date, isKev, isNew }) => (
        <Row
          key={cveId}
          href={cvePath(cveId)}
          name={cveId}
          {...{ isNew, date }}
          facts={[subject]}
          mark={marksKev && isKev && <Badge tone="danger">{t('kev')}</Badge>}
        >
          <CvssBadge score={score} />
        </Row>
      ))}
    </BareList>
  );
}

export function ActorRows({ actors }: { actors: readonly WidgetActor[] }): ReactElement {
  return (
    <BareList>
      {actors.map(({ tag, name, isNew, date, origin, actorType, imageUrl, priority }) => (
        <Row
          key={tag}
          href={actorPath(tag)}
          {...{ name, isNew, date }}
          facts={[origin, actorType]}
          picture={<ActorImage tag={tag} url={imageUrl} size={32} />}
        >
          <LevelBadge level={priority} />
        </Row>
      ))}
    </BareList>
  );
}
