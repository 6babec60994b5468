import { factAnchor, listPath, type ActorProfile } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { dossierStrings, useStrings } from '../../../i18n';
import { Cited } from '../../../patterns';
import { Chip, ChipRow, DescriptionList, Panel } from '../../../primitives';
import { useFolded } from '../../lists/useFolded';
import { useTerm } from '../../lists/useTerm';
import { EditedMark } from '../EditedMark';

export const TARGET_FIELDS = [
  'targetedSectors',
  'targetedRegions',
  'targetedCountries',
  'targetedOther',
] as const;
type TargetField = (typeof TARGET_FIELDS)[number];

const FILTER_KEYS = {
  targetedSectors: 'sector',
  targetedRegions: 'region',
  targetedCountries: 'country',
};
const MOST_TARGETS = 12;

const Values = styled(ChipRow)`
  margin-block-start: var(--fw-space-4);
`;

function TargetValues({ actor, field }: { actor: ActorProfile; field: TargetField }): ReactElement {
  const { shown, toggle } = useFolded(actor[field], MOST_TARGETS);
  const term = useTerm();
  return (
    <Values>
      {field === 'targetedOther'
        ? shown.join(' · ')
        : shown.map((value) => (
            <Chip
              key={value}
              href={listPath('actors', { filters: [{ key: FILTER_KEYS[field], value }] })}
            >
              {term(value)}
            </Chip>
          ))}
      {toggle}
      <EditedMark actor={actor} field={field} />
    </Values>
  );
}

/** Each chip leads to the actors with the same target. */
export function Targets({ actor }: { actor: ActorProfile }): ReactElement | null {
  const t = useStrings(dossierStrings);
  const items = TARGET_FIELDS.filter((field) => actor[field].length > 0).map((field) => ({
    term: t(`fields.${field}`),
    value: (
      <Cited anchor={factAnchor(field)}>
        <TargetValues actor={actor} field={field} />
      </Cited>
    ),
  }));
  if (items.length === 0) return null;
  return (
    <Panel title={t('targets')}>
      <DescriptionList layout="stacked" items={items} />
    </Panel>
  );
}
