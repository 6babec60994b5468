import { aiReferencePath, type AiDraft } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { aiSearchStrings, useStrings } from '../../../i18n';
import { Badge, Link } from '../../../primitives';
import { Stack } from '../aiLayout';

const Statement = styled.p`
  max-inline-size: var(--fw-size-prose);
  margin: 0;
  font: var(--fw-font-prose);

  &[data-kind='quoted'] {
    padding-inline-start: var(--fw-space-12);
    border-inline-start: 2px solid var(--fw-divider);
  }

  &[data-kind='unsupported'] {
    color: var(--fw-text-muted);
  }

  > :not(:first-child) {
    margin-inline-start: var(--fw-space-4);
  }
`;

const Citation = styled(Link)`
  display: inline-block;
  min-inline-size: 24px;
  border-radius: var(--fw-radius);
  background: var(--fw-selected);
  font: var(--fw-font-meta);
  font-weight: 600;
  line-height: 24px;
  text-align: center;
`;

/** Statements are plain text, so nothing in one can load or link. */
export function Statements({ draft }: { draft: AiDraft }): ReactElement {
  const t = useStrings(aiSearchStrings);
  const { mode, language, statements, references } = draft;
  return (
    <Stack>
      {statements.map(({ text, kind, citations }, index) => (
        <Statement key={index} dir="auto" data-kind={kind}>
          <span lang={kind === 'written' || kind === 'unsupported' ? language : undefined}>
            {text}
          </span>
          {citations.map((number) => {
            const reference = references[number - 1];
            return (
              reference && (
                <Citation
                  key={number}
                  href={aiReferencePath(reference)}
                  aria-label={t('citation', { number, title: reference.title })}
                >
                  {number}
                </Citation>
              )
            );
          })}
          {kind === 'unsupported' && <Badge tone="warning">{t('statement.unsupported')}</Badge>}
          {mode === 'model' && (kind === 'quoted' || kind === 'fact') && (
            <Badge>{t('statement.quoted')}</Badge>
          )}
        </Statement>
      ))}
    </Stack>
  );
}
