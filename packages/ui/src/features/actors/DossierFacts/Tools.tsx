import { factAnchor, listPath, type ActorProfile } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { dossierStrings, useStrings } from '../../../i18n';
import { Cited } from '../../../patterns';
import { Link, Panel, Text } from '../../../primitives';
import { PanelFoot } from '../../lists/panelParts';
import { useFolded } from '../../lists/useFolded';
import { CountedTitle } from '../CountedTitle';
import { EditedMark } from '../EditedMark';

const MOST_TOOLS = 9;

const Grid = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
  gap: var(--fw-space-16) var(--fw-space-24);
  margin: 0;
  padding: var(--fw-space-16);
  font: var(--fw-font-table);
  list-style: none;
  overflow-wrap: anywhere;

  a {
    font-weight: 500;
  }
`;

/** Each name leads to the actors that use the tool. */
export function Tools({ actor }: { actor: ActorProfile }): ReactElement | null {
  const t = useStrings(dossierStrings);
  const { shown, toggle } = useFolded(actor.tools, MOST_TOOLS);
  if (shown.length === 0) return null;
  return (
    <Panel
      title={<CountedTitle title={t('fields.tools')} count={actor.tools.length} />}
      actions={<EditedMark actor={actor} field="tools" />}
      isFlush
    >
      <Cited anchor={factAnchor('tools')}>
        <Grid>
          {shown.map(({ name, description }, index) => (
            <li key={index}>
              <Cited anchor={factAnchor('tools', name)}>
                <Link href={listPath('actors', { filters: [{ key: 'tool', value: name }] })}>
                  {name}
                </Link>
                <Text as="div" tone="muted">
                  {description}
                </Text>
              </Cited>
            </li>
          ))}
        </Grid>
      </Cited>
      {toggle && <PanelFoot>{toggle}</PanelFoot>}
    </Panel>
  );
}
