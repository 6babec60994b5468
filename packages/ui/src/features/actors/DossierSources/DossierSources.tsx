import type { ActorProfile } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { dossierStrings, useStrings } from '../../../i18n';
import { Heading, Link, Panel, Text } from '../../../primitives';
import { ellipsis } from '../../../theme';
import { useFolded } from '../../lists/useFolded';
import { CountedTitle } from '../CountedTitle';

const MOST_REFERENCES = 5;

const Parts = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: start;
  gap: var(--fw-space-4);
  font: var(--fw-font-table);

  h3 {
    margin-block-start: var(--fw-space-12);
  }

  ul {
    max-inline-size: 100%;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li > * {
    ${ellipsis}
    display: block;
    padding-block: 2px;
  }
`;

export function SourceCredit(props: {
  actor: ActorProfile;
  showsTechniques?: boolean;
}): ReactElement {
  const t = useStrings(dossierStrings);
  const { sources, editedFields } = props.actor;
  const fields = editedFields.map((field) => t(`fields.${field}`));
  return (
    <>
      <Text as="p">{t('sources.credit', { sources })}</Text>
      {fields.length > 0 && <Text as="p">{t('sources.edited', { fields })}</Text>}
      {(props.showsTechniques || sources.includes('MITRE ATT&CK')) && (
        <Text as="p" size="meta" tone="muted">
          {t('sources.mitre')}
        </Text>
      )}
    </>
  );
}

export function DossierSources({ actor }: { actor: ActorProfile }): ReactElement {
  const t = useStrings(dossierStrings);
  const { shown, toggle } = useFolded(actor.references, MOST_REFERENCES);
  return (
    <Panel title={t('sources.title')}>
      <Parts>
        <SourceCredit actor={actor} />
        {shown.length > 0 && (
          <>
            <Heading level={3}>
              <CountedTitle title={t('fields.references')} count={actor.references.length} />
            </Heading>
            <ul dir="ltr">
              {shown.map((address) => (
                <li key={address}>
                  {/^https?:\/\//i.test(address) ? (
                    <Link href={address} isExternal>
                      {address}
                    </Link>
                  ) : (
                    <span>{address}</span>
                  )}
                </li>
              ))}
            </ul>
            {toggle}
          </>
        )}
      </Parts>
    </Panel>
  );
}
