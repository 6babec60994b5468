import { strictestTlp, type PublishingOptions, type Tlp } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { coreStrings, publishingStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { MultiSelect, Select, Text } from '../../../primitives';
import { useFields, type FormControl } from './useFields';

interface AudienceFieldsProps {
  control: FormControl;
  options: PublishingOptions;
  markedTlp: Tlp | null;
}

const CATEGORIES = ['subscriptions', 'organisations'] as const;
const FIELD_OF = { subscriptions: 'subscriptionIds', organisations: 'organisationIds' } as const;

export function LooserTlp({
  tlp,
  markedTlp,
}: Record<'tlp' | 'markedTlp', Tlp | null>): ReactElement | null {
  const t = useStrings(publishingStrings);
  if (!tlp || strictestTlp([tlp, markedTlp]) === tlp) return null;
  return <Notice tone="warning">{t('hint.looserTlp', { label: markedTlp })}</Notice>;
}

export function AudienceFields({ control, options, markedTlp }: AudienceFieldsProps): ReactElement {
  const t = useStrings(publishingStrings);
  const tCore = useStrings(coreStrings);
  const field = useFields(control);
  const { scope } = options;
  const [category, setCategory] = useState<(typeof CATEGORIES)[number]>(
    control.form.organisationIds.length > 0 ? 'organisations' : 'subscriptions',
  );
  return (
    <>
      {scope.isFixed ? (
        <Text as="p" size="table">
          {t('hint.fixedAudience', { name: scope.organisations[0]?.name })}
        </Text>
      ) : (
        <>
          <Select
            label={t('field.category')}
            options={CATEGORIES.map((id) => ({ id, label: t(`category.${id}`) }))}
            value={category}
            onChange={(chosen) => {
              setCategory(chosen);
              control.onChange({ [FIELD_OF[category]]: [] });
            }}
          />
          <MultiSelect
            key={category}
            {...field(FIELD_OF[category])}
            options={scope[category].map(({ id, name }) => ({ id, label: name }))}
          />
        </>
      )}
      <Select<Tlp>
        {...field('tlp')}
        placeholder={t('hint.chooseTlp')}
        options={options.tlps.map((id) => ({ id, label: tCore('tlp', { label: id }) }))}
      />
      <LooserTlp tlp={control.form.tlp} markedTlp={markedTlp} />
    </>
  );
}
