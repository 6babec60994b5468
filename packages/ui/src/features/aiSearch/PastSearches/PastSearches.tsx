import { AI_LIMITS, type PastAiSearch } from '@farwatch/domain';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { aiSearchStrings, useStrings } from '../../../i18n';
import { Button, Checkbox, IconButton, Panel, Text } from '../../../primitives';
import { PlainList, Stack } from '../aiLayout';
import { QuestionButton } from '../QuestionButton';

export interface PastSearchesProps {
  /** Newest first. */
  searches: readonly PastAiSearch[];
  isSaving: boolean;
  /** Keeps them from being asked, while another question is. @default false */
  isBusy?: boolean;
  onSavingChange: (isSaving: boolean) => void;
  onAsk: (question: string) => void;
  onRemove: (ids: readonly number[]) => void;
}

const Item = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  margin-inline: calc(-1 * var(--fw-space-8));

  bdi {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
`;

export function PastSearches(props: PastSearchesProps): ReactElement {
  const { searches, isSaving, isBusy = false, onSavingChange, onAsk, onRemove } = props;
  const t = useStrings(aiSearchStrings);
  const clear = searches.length > 0 && (
    <Button variant="quiet" size="small" onPress={() => onRemove(searches.map(({ id }) => id))}>
      {t('past.clear')}
    </Button>
  );
  return (
    <Panel title={t('past.title')} actions={clear}>
      <Stack>
        <div>
          <Checkbox isSelected={isSaving} onChange={onSavingChange}>
            {t('past.save')}
          </Checkbox>
          <Text as="p" size="meta" tone="muted">
            {t('past.where', { most: AI_LIMITS.pastSearches })}
          </Text>
        </div>
        {searches.length === 0 ? (
          <Text size="table" tone="muted">
            {t('past.none')}
          </Text>
        ) : (
          <PlainList>
            {searches.map(({ id, search }) => (
              <Item key={id}>
                <QuestionButton isDisabled={isBusy} onPress={() => onAsk(search)}>
                  <bdi>{search}</bdi>
                </QuestionButton>
                <IconButton
                  variant="quiet"
                  size="small"
                  label={t('past.remove', { search })}
                  onPress={() => onRemove([id])}
                >
                  <X />
                </IconButton>
              </Item>
            ))}
          </PlainList>
        )}
      </Stack>
    </Panel>
  );
}
