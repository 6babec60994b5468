import { strictestTlp, type AiAnswer, type AiDraft } from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { aiSearchStrings, useStrings } from '../../../i18n';
import { TlpChip } from '../../../patterns';
import { Badge, Card, CopyButton, Disclosure, Heading, Text } from '../../../primitives';
import { Controls } from '../../../patterns/forms/formLayout';
import { Stack } from '../aiLayout';
import { References } from './References';
import { Statements } from './Statements';

export interface AiAnswerCardProps {
  question: string;
  /** Null before its first statement. */
  answer: AiDraft | AiAnswer | null;
  /** Progress, or why there is no answer. */
  status?: ReactNode;
  /** Buttons for the foot. */
  children?: ReactNode;
}

const Foot = styled(Controls)`
  padding-block-start: var(--fw-space-12);
  border-block-start: 1px solid var(--fw-divider);
`;
const English = styled(Stack)`
  white-space: pre-line;
`;

function withSources({ question, text, references }: AiAnswer): string {
  const sources = references.map(({ title, tlp }, index) => `[${index + 1}] ${title} (TLP:${tlp})`);
  return [question, text, sources.join('\n')].join('\n\n');
}

export function AiAnswerCard({
  question,
  answer,
  status,
  children,
}: AiAnswerCardProps): ReactElement {
  const t = useStrings(aiSearchStrings);
  const complete = answer && 'refId' in answer ? answer : null;
  const shown = answer?.statements.length ? answer : null;
  const tlp = strictestTlp(shown?.references.map((reference) => reference.tlp) ?? []);
  return (
    <Stack>
      <Card>
        <Stack>
          <Heading level={2} dir="auto">
            {question}
          </Heading>
          <Stack aria-live="polite">
            {shown && (
              <>
                <Controls>
                  {tlp && <TlpChip tlp={tlp} />}
                  <Badge>{t(`mode.${shown.mode}`)}</Badge>
                  <Text size="meta" tone="muted">
                    {t(`modeHint.${shown.mode}`)}
                  </Text>
                </Controls>
                <Statements draft={shown} />
              </>
            )}
            {complete && !shown && (
              <div>
                <Text as="p" size="prose">
                  {t('declined')}
                </Text>
                <Text as="p" size="table" tone="muted">
                  {t('declinedHint')}
                </Text>
              </div>
            )}
            {status}
          </Stack>
          {complete && shown && complete.language !== 'en' && (
            <Disclosure title={t('inEnglish')}>
              <English lang="en">
                <strong>{complete.englishQuestion}</strong>
                {complete.englishText}
              </English>
            </Disclosure>
          )}
          {children && (
            <Foot>
              {children}
              {complete && shown && (
                <CopyButton size="small" label={t('copy')} text={() => withSources(complete)} />
              )}
            </Foot>
          )}
        </Stack>
      </Card>
      {shown && <References draft={shown} />}
    </Stack>
  );
}
