import {
  answerTo,
  earliestResponseDay,
  reportPath,
  type FieldKind,
  type FieldValues,
  type RequestField,
} from '@farwatch/domain';
import type { ReactElement } from 'react';
import { serviceRequestsStrings, useStrings } from '../../../i18n';
import type { Translate } from '../../../i18n/strings';
import { IocInput } from '../../../patterns';
import {
  Button,
  Checkbox,
  DatePicker,
  Link,
  Select,
  TagInput,
  Text,
  TextArea,
  TextField,
  ToggleButtonGroup,
} from '../../../primitives';
import type { FieldProps } from '../../../primitives/Field/Field';
import { FieldGroup } from '../../../primitives/Field/FieldGroup';
import { AttachmentsField } from '../AttachmentsField';
import { Row } from '../requestLayout';
import type { RequestDraft } from '../submission';
import { choiceOf, hintOf } from '../wording';

interface FieldControlProps<Kind extends FieldKind> {
  field: RequestField<Kind> & { readonly kind: Kind };
  draft: RequestDraft;
  now: Date;
  errorMessage?: string;
  onUnfinished: (reason: string) => void;
}

interface Given<Kind extends FieldKind> extends FieldControlProps<Kind> {
  t: Translate<'serviceRequests'>;
  words: FieldProps;
  isRequired: boolean;
  value: FieldValues[Kind] | undefined;
  onChange: (value: FieldValues[Kind]) => void;
}

const RENDERERS: { [Kind in FieldKind]: (given: Given<Kind>) => ReactElement } = {
  line: ({ field: { format }, words, isRequired, value = '', onChange }) => (
    <TextField
      {...words}
      {...{ isRequired, value, onChange }}
      inputMode={format && ({ phone: 'tel', hours: 'decimal' } as const)[format]}
    />
  ),
  text: ({ field, words, isRequired, value = '', onChange }) => (
    <TextArea
      {...words}
      {...{ isRequired, value, onChange }}
      rows={field.name === 'description' ? 6 : 3}
      spellCheck={String(!field.isHostile)}
    />
  ),
  choice: ({ t, field, words, value = null, onChange }) => (
    <Select
      {...words}
      {...{ value, onChange }}
      placeholder={t('choose')}
      options={field.options.map((id) => ({ id, label: choiceOf(t, field, id) }))}
    />
  ),
  yesNo: ({ t, words, value, onChange }) => (
    <FieldGroup {...words}>
      <Row>
        <ToggleButtonGroup
          label={words.label}
          options={[true, false].map((id) => ({ id: String(id), label: t(id ? 'yes' : 'no') }))}
          value={String(value)}
          onChange={(id) => onChange(id === 'true')}
        />
      </Row>
    </FieldGroup>
  ),
  check: ({ words, isRequired, value = false, onChange }) => (
    <FieldGroup {...words} isLabelHidden>
      <Checkbox
        {...{ isRequired, onChange }}
        validationBehavior="aria"
        isInvalid={Boolean(words.errorMessage)}
        isSelected={value}
      >
        {words.label}
      </Checkbox>
    </FieldGroup>
  ),
  day: ({ field, now, words, isRequired, value = '', onChange }) => (
    <DatePicker
      {...words}
      {...{ isRequired, value, onChange }}
      earliest={field.when === 'future' ? earliestResponseDay(now) : undefined}
    />
  ),
  tags: ({ field, words, isRequired, value = [], onChange }) => (
    <TagInput {...words} {...{ isRequired, value, onChange }} separator={field.separator} />
  ),
  iocs: ({ t, words, value = [], onChange, onUnfinished }) => (
    <IocInput
      {...words}
      {...{ value, onChange }}
      onUnaddedChange={(text) => onUnfinished(text && t('unaddedIoc'))}
    />
  ),
  report: ({ t, words, isRequired, value, onChange }) =>
    value?.id ? (
      <FieldGroup {...words} description={undefined}>
        <Row>
          <Link href={reportPath(value.id, value.isOrganisationReport)}>
            <Text dir="auto">{value.title}</Text>
          </Link>
          <Button size="small" onPress={() => onChange({ title: '' })}>
            {t('report.change')}
          </Button>
        </Row>
      </FieldGroup>
    ) : (
      <TextField
        {...words}
        isRequired={isRequired}
        value={value?.title ?? ''}
        onChange={(title) => onChange({ title })}
      />
    ),
  files: ({ draft, errorMessage, onUnfinished }) => (
    <AttachmentsField {...{ draft, errorMessage, onUnfinished }} />
  ),
};

export function FieldControl<Kind extends FieldKind>(props: FieldControlProps<Kind>): ReactElement {
  const t = useStrings(serviceRequestsStrings);
  const { field, draft, errorMessage } = props;
  const { name, isRequired = false, unless = [] } = field;
  const label = t(`fields.${name}`);
  const render: (typeof RENDERERS)[Kind] = RENDERERS[field.kind];
  return render({
    ...props,
    t,
    words: {
      label: isRequired || field.kind === 'check' ? label : t('optional', { label }),
      description: hintOf(t, name),
      errorMessage,
    },
    isRequired: isRequired && unless.length === 0,
    value: answerTo<Kind>(field, draft.answers),
    onChange: (value) => draft.onChange({ [name]: value }),
  });
}
