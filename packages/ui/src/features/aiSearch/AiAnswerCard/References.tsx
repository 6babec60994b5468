import { aiReferencePath, type AiDraft } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { aiSearchStrings, useStrings } from '../../../i18n';
import { DateText, TlpChip } from '../../../patterns';
import { Link, Panel, Text } from '../../../primitives';
import { RowFacts } from '../../lists/rowLayout';
import { PlainList, Stack } from '../aiLayout';

const Item = styled.li`
  display: grid;
  grid-template-columns: var(--fw-space-24) minmax(0, 1fr);
  align-items: baseline;
  padding: var(--fw-space-12) var(--fw-space-16);

  & + & {
    border-block-start: 1px solid var(--fw-divider);
  }

  > div {
    gap: var(--fw-space-4);
  }

  a {
    font-weight: 500;
  }
`;

export function References({ draft: { mode, references } }: { draft: AiDraft }): ReactElement {
  const t = useStrings(aiSearchStrings);
  return (
    <Panel title={t('sources')} level={3} isFlush>
      <PlainList as="ol">
        {references.map((reference, index) => (
          <Item key={index}>
            <Text size="table" tone="muted">
              {index + 1}
            </Text>
            <Stack>
              <div>
                <Link href={aiReferencePath(reference)}>
                  <bdi>{reference.title}</bdi>
                </Link>
              </div>
              <RowFacts>
                <TlpChip tlp={reference.tlp} />
                <span>{t(`sourceKind.${reference.kind}`)}</span>
                <DateText value={reference.date} />
              </RowFacts>
              {mode === 'model' && (
                <Text as="p" size="table" tone="muted" dir="auto">
                  {reference.passage}
                </Text>
              )}
            </Stack>
          </Item>
        ))}
      </PlainList>
    </Panel>
  );
}
