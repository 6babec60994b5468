import { isSafeToFollow, type CveDetail } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { useStrings } from '../../../i18n';
import { Badge, ChipRow, Link, Panel, Table } from '../../../primitives';
import { PanelFoot, PanelNote } from '../../lists/panelParts';
import { useFolded } from '../../lists/useFolded';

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
  overflow-wrap: anywhere;
`;

export function CveReferences({ references }: CveReferencesProps): ReactElement {
  const t = useStrings('cve');
  const { shown, toggle } = useFolded(
    [...references].sort((one, other) => usefulnessOf(other) - usefulnessOf(one)),
    8,
  );
  return (
    <Panel title={t('references.title')} isFlush>
      {references.length === 0 ? (
        <PanelNote>{t('references.none')}</PanelNote>
      ) : (
        <Table label={t('references.title')}>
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
                        {tag}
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
    </Panel>
  );
}
