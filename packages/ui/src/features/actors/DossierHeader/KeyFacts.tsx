import { factAnchor, type ActorProfile, type DossierField } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { dossierStrings, useStrings } from '../../../i18n';
import { Cited, DateText } from '../../../patterns';
import { DescriptionList } from '../../../primitives';
import { useTerm } from '../../lists/useTerm';
import { ActorPriority } from '../ActorCard/actorFacts';
import { EditedMark } from '../EditedMark';

const Strip = styled(DescriptionList)`
  && {
    display: flex;
    flex-wrap: wrap;
    gap: var(--fw-space-12) var(--fw-space-32);
  }

  dt {
    margin-block-end: 2px;
    font: var(--fw-font-meta);
  }

  dd {
    font-weight: 500;
  }
`;

export function KeyFacts({ actor }: { actor: ActorProfile }): ReactElement {
  const t = useStrings(dossierStrings);
  const term = useTerm();
  const fact = (field: DossierField, value: ReactNode) => ({
    term: t(`fields.${field}`),
    value: value && (
      <Cited anchor={factAnchor(field)}>
        {value} <EditedMark actor={actor} field={field} />
      </Cited>
    ),
  });
  const day = (value: string | null): ReactNode => value && <DateText value={value} />;
  return (
    <Strip
      layout="stacked"
      items={[
        fact('priority', <ActorPriority actor={{ ...actor, highlights: [] }} />),
        fact('origin', term(actor.origin)),
        fact('actorType', actor.actorType),
        fact('severity', term(actor.severity)),
        fact('capabilityLevel', term(actor.capabilityLevel)),
        fact('firstSeen', day(actor.firstSeen)),
        { term: t('fields.lastUpdated'), value: day(actor.lastUpdated) },
      ]}
    />
  );
}
