import {
  isSafeToFollow,
  REFERENCE_GROUPS,
  referenceGroupOf,
  type CveDetail,
} from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { cveStrings, useStrings } from '../../../i18n';
import { Badge, ChipRow, Heading, Link, Panel, Table } from '../../../primitives';
import { narrow } from '../../../theme';
import { PanelFoot, PanelNote } from '../../lists/panelParts';
import { useFolded } from '../../lists/useFolded';
import { useTerm } from '../../lists/useTerm';

export interface CveReferencesProps {
  references: CveDetail['references'];
}

const TONES = new Map<string, 'success' | 'danger'>([
  ['Patch', 'success'],
  ['Exploit', 'danger'],
]);

/** The vendor's advisory and the fix must not be folded away behind forty mirrors. */
const usefulnessOf = ({ tags }: CveDetail['references'][number]): number =>
  ['Mitigation', 'Patch', 'Vendor Advisory'].findLastIndex((tag) => tags.includes(tag));

const Address = styled.td`
  inline-size: 65%;
  font-variant-numeric: normal;
  overflow-wrap: anywhere;
`;

const Part = styled.div`
  & + & {
    border-block-start: 1px solid var(--fw-divider);
  }

  > h3 {
    padding-block: var(--fw-space-12) 0;
    padding-inline: var(--fw-space-16);
    font-size: 0.8125rem;
  }

  > p {
    padding-block: var(--fw-space-4) var(--fw-space-12);
  }

  /* An address needs the whole width, so its tags go under it. */
  @media ${narrow} {
    thead {
      display: none;
    }

    tbody tr {
      display: grid;
      gap: var(--fw-space-4);
      padding-block: var(--fw-space-8);

      &:first-child {
        border: 0;
      }
    }

    tbody td {
      inline-size: auto;
      block-size: auto;
      padding-block: 0;
      padding-inline: var(--fw-space-16);
    }
  }
`;

function Group({ title, references }: CveReferencesProps & { title: string }): ReactElement {
  const t = useStrings(cveStrings);
  const term = useTerm();
  const { shown, toggle } = useFolded(
    [...references].sort((one, other) => usefulnessOf(other) - usefulnessOf(one)),
    4,
  );
  return (
    <Part>
      <Heading level={3}>{title}</Heading>
      {references.length === 0 ? (
        <PanelNote>{t('references.none')}</PanelNote>
      ) : (
        <Table label={title}>
          <thead>
            <tr>
              <th scope="col">{t('references.url')}</th>
              <th scope="col">{t('references.tags')}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ url, tags }) => (
              <tr key={url}>
                <Address>
                  <bdi dir="ltr">
                    {isSafeToFollow(url) ? (
                      <Link href={url} isExternal>
                        {url}
                      </Link>
                    ) : (
                      url
                    )}
                  </bdi>
                </Address>
                <td>
                  <ChipRow>
                    {tags.map((tag) => (
                      <Badge key={tag} tone={TONES.get(tag)}>
                        {term(tag)}
                      </Badge>
                    ))}
                  </ChipRow>
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {toggle && <PanelFoot>{toggle}</PanelFoot>}
    </Part>
  );
}

export function CveReferences({ references }: CveReferencesProps): ReactElement {
  const t = useStrings(cveStrings);
  return (
    <Panel title={t('references.title')} isFlush>
      {references.length === 0 ? (
        <PanelNote>{t('references.none')}</PanelNote>
      ) : (
        REFERENCE_GROUPS.map((group) => (
          <Group
            key={group}
            title={t(`references.${group}`)}
            references={references.filter((reference) => referenceGroupOf(reference) === group)}
          />
        ))
      )}
    </Panel>
  );
}
