import {
  checkRequest,
  paths,
  requestSectionsOf,
  type RequestFieldName,
  type RequestForm,
  type RequestSection,
  type RequestSetting,
} from '@farwatch/domain';
import { Send } from 'lucide-react';
import { useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { serviceRequestsStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, ConfirmDialog, Link, Panel, Text } from '../../../primitives';
import { narrow } from '../../../theme';
import { TitledPage } from '../../shell/layouts/TitledPage';
import { Row, Stack } from '../requestLayout';
import { SendFailure, useFocusOnProblem, type RequestDraft } from '../submission';
import { problemOf } from '../wording';
import { FieldControl } from './FieldControl';

export interface ServiceRequestFormProps {
  form: RequestForm;
  draft: RequestDraft;
  /** The time and the sender, against which answers are checked. */
  setting: RequestSetting;
  /** Stands above an emergency form. */
  hotline?: string | null;
  /** Whether the host keeps the draft, and whether it was there already. Unsaid by default. */
  keeping?: 'kept' | 'restored' | 'failed';
  /** Shown above the fields. */
  notice?: ReactNode;
  onSubmit: (isValid: boolean) => void;
  onDiscard?: () => void;
}

const SHORT_KINDS = new Set(['choice', 'day', 'yesNo']);

const Fields = styled(Stack)`
  grid-template-columns: repeat(2, minmax(0, 1fr));

  > [data-short='false'] {
    grid-column: 1 / -1;
  }

  @media ${narrow} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

function Hotline({ number }: { number?: string | null }): ReactElement {
  const t = useStrings(serviceRequestsStrings);
  if (!number) return <Notice tone="warning">{t('noHotline')}</Notice>;
  // Beside other words, such as "(24/7)", a link could dial the wrong digits.
  const isNumberAlone = /^\+?[\d ().-]+\d$/.test(number);
  const dialled = number.replace('(0)', '').replace(/[^\d+]/g, '');
  const shown = <strong dir="ltr">{number}</strong>;
  return (
    <Notice tone="warning">
      <Row>
        {t('hotline')}
        {isNumberAlone ? (
          <Link variant="inline" href={`tel:${dialled}`}>
            {shown}
          </Link>
        ) : (
          shown
        )}
      </Row>
    </Notice>
  );
}

/** Draws any request form from its definition. */
export function ServiceRequestForm(props: ServiceRequestFormProps): ReactElement {
  const { form, draft, setting, keeping, onDiscard } = props;
  const t = useStrings(serviceRequestsStrings);
  const element = useFocusOnProblem(draft.refusals);
  const [unfinished, setUnfinished] = useState<{ [Name in RequestFieldName]?: string }>({});
  const [isDiscarding, setDiscarding] = useState(false);
  const { problems } = checkRequest(form, draft.answers, setting);
  const isValid = Object.keys(problems).length === 0 && !Object.values(unfinished).some(Boolean);
  const sections = requestSectionsOf(form);

  function errorOf(name: RequestFieldName): string | undefined {
    if (draft.refusals === 0) return undefined;
    return unfinished[name] || (problems[name] && problemOf(t, problems[name]));
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    props.onSubmit(isValid);
  }

  const discard = onDiscard && (
    <Button size="small" isDisabled={draft.isSending} onPress={() => setDiscarding(true)}>
      {t('draft.discard')}
    </Button>
  );
  return (
    <TitledPage
      width="narrow"
      title={t(`forms.${form.id}.title`)}
      intro={t(`forms.${form.id}.summary`)}
      back={{ href: paths.serviceRequest, label: t('title') }}
    >
      {form.isEmergency && <Hotline number={props.hotline} />}
      {keeping === 'restored' && <Notice action={discard}>{t('draft.restored')}</Notice>}
      {props.notice}
      <Stack as="form" ref={element} noValidate onSubmit={submit}>
        {(Object.keys(sections) as RequestSection[]).map((section) => (
          <Panel key={section} title={t(`sections.${section}`)}>
            <Fields>
              {sections[section].map((field) => (
                <div
                  key={field.name}
                  data-short={
                    SHORT_KINDS.has(field.kind) || (field.kind === 'line' && field.isShort === true)
                  }
                >
                  <FieldControl
                    {...{ field, draft }}
                    now={setting.now}
                    errorMessage={errorOf(field.name)}
                    onUnfinished={(reason) =>
                      setUnfinished((all) => ({ ...all, [field.name]: reason }))
                    }
                  />
                </div>
              ))}
            </Fields>
          </Panel>
        ))}
        {draft.refusals > 0 && !isValid && <Notice tone="error">{t('invalid')}</Notice>}
        <SendFailure failure={draft.failure} />
        <Row>
          <Button type="submit" variant="primary" isPending={draft.isSending}>
            {!draft.isSending && <Send />}
            {t('send')}
          </Button>
          {keeping && (
            <Text size="meta" tone={keeping === 'failed' ? 'danger' : 'muted'}>
              {t(keeping === 'failed' ? 'draft.notKept' : 'draft.kept')}
            </Text>
          )}
        </Row>
      </Stack>
      <ConfirmDialog
        title={t('draft.discard')}
        confirmLabel={t('draft.discard')}
        isDestructive
        isOpen={isDiscarding}
        onOpenChange={setDiscarding}
        onConfirm={() => onDiscard?.()}
      >
        {t('draft.confirm')}
      </ConfirmDialog>
    </TitledPage>
  );
}
