import {
  answerTo,
  reportPath,
  requestFieldsOf,
  requestForm,
  type RequestAnswers,
  type RequestField,
  type ServiceRequest,
} from '@farwatch/domain';
import type { ReactElement, ReactNode } from 'react';
import { serviceRequestsStrings, useStrings } from '../../../i18n';
import type { Translate } from '../../../i18n/strings';
import { DateText, IndicatorText, Notice } from '../../../patterns';
import { DescriptionList, Link, Panel } from '../../../primitives';
import { Stack } from '../requestLayout';
import { choiceOf } from '../wording';
import { Written } from './Message';

function shown(
  t: Translate<'serviceRequests'>,
  field: RequestField,
  answers: RequestAnswers,
): ReactNode {
  switch (field.kind) {
    case 'files':
      return null;
    case 'line':
    case 'text':
      return <Written dir="auto">{answerTo(field, answers)}</Written>;
    case 'choice':
      return choiceOf(t, field, answerTo(field, answers) ?? '');
    case 'yesNo':
    case 'check':
      return t(answerTo(field, answers) ? 'yes' : 'no');
    case 'day':
      return <DateText value={answerTo(field, answers)} />;
    case 'tags':
      return <Written dir="auto">{answerTo(field, answers)?.join('\n')}</Written>;
    case 'iocs':
      return answerTo(field, answers)?.map((ioc, index) => (
        <div key={index}>
          <IndicatorText {...ioc} />
        </div>
      ));
    case 'report': {
      const { id, title, isOrganisationReport } = answerTo(field, answers) ?? {};
      return id ? <Link href={reportPath(id, isOrganisationReport)}>{title}</Link> : title;
    }
  }
}

/** What the form was told, beyond its subject and description. */
export function RequestFacts({ request }: { request: ServiceRequest }): ReactElement {
  const t = useStrings(serviceRequestsStrings);
  const { answers, senderName: name, senderEmail: email } = request;
  const items = requestFieldsOf(requestForm(request.type))
    .filter(
      (field) => field.name in answers && field.name !== 'subject' && field.name !== 'description',
    )
    .map((field) => ({ term: t(`fields.${field.name}`), value: shown(t, field, answers) }));
  return (
    <Panel title={t('sections.details')}>
      <Stack>
        {request.isBrief && <Notice>{t('conversation.brief')}</Notice>}
        <DescriptionList
          layout="stacked"
          items={[
            {
              term: t('columns.sender'),
              value: name === email ? email : t('conversation.sender', { name, email }),
            },
            { term: t('columns.organisation'), value: request.organisationName },
            ...items,
          ]}
        />
      </Stack>
    </Panel>
  );
}
