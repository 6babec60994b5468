import type { FederatedMatches, SearchSection } from '@farwatch/domain';
import type { ReactElement } from 'react';
import * as Aria from 'react-aria-components';
import { styled } from 'styled-components';
import { listsStrings, searchStrings, useStrings } from '../../../i18n';
import { Badge } from '../../../primitives';
import { optionRow } from '../../../theme';
import { AREA_ICONS } from '../../shell/areaIcons';
import { oneColumn } from '../pageLayout';

interface ResultTypesProps {
  sections: readonly SearchSection[];
  /** Absent until there is an answer. */
  matches?: FederatedMatches;
  onChoose: (section: SearchSection) => void;
}

const List = styled.ul`
  position: sticky;
  inset-block-start: var(--fw-space-16);
  display: grid;
  gap: 2px;
  margin: 0;
  padding: 0;
  list-style: none;

  @media ${oneColumn} {
    grid-template-columns: repeat(auto-fill, minmax(164px, 1fr));
  }
`;
const Entry = styled(Aria.Button)`
  ${optionRow}
  inline-size: 100%;
  border: 0;
  background: none;
  font-weight: 500;

  &[data-hovered] {
    background: var(--fw-hover);
  }

  &[data-disabled] {
    font-weight: 400;
  }

  > svg {
    color: var(--fw-text-muted);
  }

  > span {
    margin-inline-start: auto;
  }
`;

export function ResultTypes({ sections, matches, onChoose }: ResultTypesProps): ReactElement {
  const t = useStrings(searchStrings);
  const lists = useStrings(listsStrings);
  return (
    <nav aria-label={t('federated.types')}>
      <List>
        {sections.map((section) => {
          const count = matches?.[section].totalCount;
          return (
            <li key={section}>
              <Entry isDisabled={!count} onPress={() => onChoose(section)}>
                {AREA_ICONS[section]}
                {t(`federated.sections.${section}`)}{' '}
                {count !== undefined && (
                  <Badge tone={count > 0 ? 'accent' : 'none'}>
                    {lists('number', { value: count })}
                  </Badge>
                )}
              </Entry>
            </li>
          );
        })}
      </List>
    </nav>
  );
}
