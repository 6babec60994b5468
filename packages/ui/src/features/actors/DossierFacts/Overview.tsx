import { factAnchor, type ActorProfile } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { dossierStrings, useStrings } from '../../../i18n';
import { Cited, Markdown } from '../../../patterns';
import { DescriptionList, Panel, Text } from '../../../primitives';
import { EditedMark } from '../EditedMark';

const Parts = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-16);

  > dl:empty {
    display: none;
  }

  > div + dl {
    padding-block-start: var(--fw-space-16);
    border-block-start: 1px solid var(--fw-divider);
  }
`;

export function Overview({
  actor,
  linksCves,
}: {
  actor: ActorProfile;
  linksCves: boolean;
}): ReactElement {
  const t = useStrings(dossierStrings);
  const { summary, attribution, capabilities } = actor;
  const fact = (field: 'attribution' | 'capabilities', text: string | null) => ({
    term: t(`fields.${field}`),
    value: text && (
      <Cited anchor={factAnchor(field)}>
        {text} <EditedMark actor={actor} field={field} />
      </Cited>
    ),
  });
  return (
    <Panel title={t('overview')} actions={<EditedMark actor={actor} field="summary" />}>
      <Parts>
        {summary && <Markdown text={summary} topLevel={3} linksCves={linksCves} />}
        {!summary && !attribution && capabilities.length === 0 && (
          <Text size="table" tone="muted">
            {t('noOverview')}
          </Text>
        )}
        <DescriptionList
          items={[fact('attribution', attribution), fact('capabilities', capabilities.join(' · '))]}
        />
      </Parts>
    </Panel>
  );
}
