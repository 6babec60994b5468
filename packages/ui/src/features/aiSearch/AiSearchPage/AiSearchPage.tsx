import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { aiSearchStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Badge, Button, Heading, Text } from '../../../primitives';
import { oneColumn, ResultsColumn } from '../../search/pageLayout';
import { AiConsent } from '../AiConsent/AiConsent';
import { Controls } from '../../../patterns/forms/formLayout';
import { PlainList, Stack } from '../aiLayout';
import { PastSearches, type PastSearchesProps } from '../PastSearches/PastSearches';
import { QuestionButton } from '../QuestionButton';
import { Outcome, type AiOutcome, type OutcomeActions } from './Outcome';
import { QuestionForm } from './QuestionForm';

export interface AiSearchPageProps extends OutcomeActions {
  vendorName: string;
  /** Null while it is pending. */
  consent: boolean | null;
  /** False when the user's details could not be loaded. @default true */
  isUserKnown?: boolean;
  question: string;
  /** Null until a question has been sent. */
  outcome: AiOutcome | null;
  examples: readonly string[];
  past: Omit<PastSearchesProps, 'onAsk' | 'isBusy'>;
  onAsk: (question: string) => void;
  onConsent: (consent: boolean) => void;
}

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 860px) 300px;
  align-items: start;
  gap: var(--fw-space-24);

  @media ${oneColumn} {
    grid-template-columns: minmax(0, 1fr);
  }
`;
const Examples = styled(PlainList)`
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
  gap: var(--fw-space-8);

  li {
    display: grid;
    border: 1px solid var(--fw-divider);
    border-radius: var(--fw-radius);
    background: var(--fw-surface);
  }

  button {
    padding: var(--fw-space-12);
    font: var(--fw-font-control);
  }
`;

export function AiSearchPage(props: AiSearchPageProps): ReactElement {
  const {
    vendorName,
    consent,
    isUserKnown = true,
    question,
    outcome,
    examples,
    past,
    onAsk,
    onConsent,
  } = props;
  const t = useStrings(aiSearchStrings);
  const isBusy = outcome?.status === 'searching';
  return (
    <ResultsColumn>
      <Controls>
        <Heading level={1} size="medium">
          {t('title')}
        </Heading>
        <Badge tone="accent">{t('alpha')}</Badge>
      </Controls>
      <Columns>
        <Stack>
          <Text as="p" size="table" tone="muted">
            {t('caveat')}
          </Text>
          {!isUserKnown && <Notice tone="error">{t('noUser')}</Notice>}
          {isUserKnown && !consent && (
            <AiConsent
              vendorName={vendorName}
              wasRefused={consent === false}
              hasQuestion={question !== ''}
              onDecide={onConsent}
            />
          )}
          <QuestionForm {...{ question, isBusy, onAsk }} />
          {outcome && <Outcome {...props} outcome={outcome} />}
          {!outcome && examples.length > 0 && (
            <>
              <Heading level={2} size="small">
                {t('examples')}
              </Heading>
              <Examples>
                {examples.map((example) => (
                  <li key={example}>
                    <QuestionButton onPress={() => onAsk(example)}>{example}</QuestionButton>
                  </li>
                ))}
              </Examples>
            </>
          )}
        </Stack>
        <Stack>
          <PastSearches {...past} {...{ isBusy, onAsk }} />
          {consent && (
            <Controls>
              <Button variant="quiet" size="small" onPress={() => onConsent(false)}>
                {t('consent.withdraw')}
              </Button>
            </Controls>
          )}
        </Stack>
      </Columns>
    </ResultsColumn>
  );
}
