import { LONGEST_SERVICE_INFORMATION } from '@farwatch/domain';
import { useState, type FormEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { maintenanceStrings, useStrings } from '../../../i18n';
import { Markdown, Notice } from '../../../patterns';
import { Button, Heading, Panel, Text, TextArea } from '../../../primitives';
import { useUpdatedMark, type Leaving } from '../../administration/leaving';
import { TitledPage } from '../../shell/layouts/TitledPage';
import { Controls, Fields } from '../../../patterns/forms/formLayout';
import { useAttempt } from '../../../patterns/forms/useAttempt';
import { WindowsPanel, type WindowsPanelProps } from './WindowsPanel';

export interface ServicePageProps extends WindowsPanelProps {
  information: string;
  /** Rejects with an error whose message is for the user. */
  onSaveInformation: (text: string) => Promise<unknown>;
  leaving: Leaving;
}

const Halves = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: var(--fw-space-16) var(--fw-space-24);
`;
const Preview = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--fw-space-8);

  > h3 {
    font: var(--fw-font-table);
    font-weight: 500;
  }
`;

export function ServicePage(props: ServicePageProps): ReactElement {
  const { information, onSaveInformation, leaving, ...windows } = props;
  const t = useStrings(maintenanceStrings);
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? information;
  const { run, isPending, problem } = useAttempt();
  useUpdatedMark(leaving, text.trim() !== information);

  function submit(event: FormEvent): void {
    event.preventDefault();
    run(() => onSaveInformation(text));
  }
  return (
    <TitledPage title={t('title')} intro={t('intro')}>
      <WindowsPanel {...windows} />
      <Panel title={t('information.title')}>
        <Halves>
          <Fields onSubmit={submit}>
            <TextArea
              label={t('information.text')}
              description={t('information.hint', { count: LONGEST_SERVICE_INFORMATION })}
              rows={8}
              value={text}
              onChange={setTyped}
            />
            {problem && <Notice tone="error">{problem}</Notice>}
            <Controls>
              <Button variant="primary" type="submit" isPending={isPending}>
                {t('save')}
              </Button>
            </Controls>
          </Fields>
          <Preview>
            <Heading level={3}>{t('information.preview')}</Heading>
            {text.trim() ? (
              <Markdown text={text} size="compact" topLevel={4} />
            ) : (
              <Text size="table" tone="muted">
                {t('information.none')}
              </Text>
            )}
          </Preview>
        </Halves>
      </Panel>
    </TitledPage>
  );
}
