import {
  CVE_FIGURES,
  LONGEST_WIDGET_TITLE,
  mayShowWidget,
  MOST_WIDGET_VENDORS,
  readWidgetSettings,
  WIDGET_SIZES,
  widgetChoices,
} from '@farwatch/domain';
import type { Ability, Widget, WidgetSettings } from '@farwatch/domain';
import { useId, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { coreStrings, dashboardStrings, useStrings, type StringKey } from '../../../i18n';
import { Button, Checkbox, Dialog, Select, TagInput, Text, TextField } from '../../../primitives';
import { useWidgetTitle } from '../useWidgetTitle';

export interface WidgetSettingsDialogProps {
  widget: Widget;
  ability: Ability;
  onSave: (widget: Widget) => void;
  onClose: () => void;
}

const Form = styled.form`
  display: grid;
  gap: var(--fw-space-16);
`;
const Pair = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--fw-space-4) var(--fw-space-16);
  margin: 0;
  padding: 0;
  border: 0;

  legend {
    padding: 0 0 var(--fw-space-4);
    font: var(--fw-font-table);
    font-weight: 500;
  }
`;

export function WidgetSettingsDialog(props: WidgetSettingsDialogProps): ReactElement {
  const t = useStrings(dashboardStrings);
  const core = useStrings(coreStrings);
  const titleOf = useWidgetTitle();
  const formId = useId();
  const [draft, setDraft] = useState(props.widget);
  const { settings } = draft;
  const { kind, source, figures, vendors } = settings;
  const choices = widgetChoices(kind, source);
  const set = (changes: Partial<WidgetSettings>): void =>
    setDraft({ ...draft, settings: { ...settings, ...changes } });
  const chooseSource = (next: WidgetSettings['source']): void => {
    const by = widgetChoices(kind, next).by?.find((one) => one === settings.by);
    set(readWidgetSettings({ ...settings, source: next, by }));
  };
  const optionsOf = <Id extends string>(group: string, ids: readonly Id[]) =>
    ids.map((id) => ({ id, label: t(`${group}.${id}` as StringKey<'dashboard'>) }));
  const hasBadVendors =
    vendors && (vendors.length > MOST_WIDGET_VENDORS || vendors.some((one) => one.length > 100));
  const actions = (
    <>
      <Button slot="close">{core('cancel')}</Button>
      <Button type="submit" form={formId} variant="primary">
        {t('settings.save')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('settings.heading')} isOpen onOpenChange={props.onClose} actions={actions}>
      <Form
        id={formId}
        onSubmit={(event) => {
          event.preventDefault();
          if (hasBadVendors || figures?.length === 0) return;
          props.onSave({ ...draft, title: draft.title?.trim() || undefined });
        }}
      >
        <TextField
          label={t('settings.title')}
          placeholder={titleOf({ settings })}
          maxLength={LONGEST_WIDGET_TITLE}
          value={draft.title ?? ''}
          onChange={(title) => setDraft({ ...draft, title })}
        />
        {choices.source && (
          <Select
            label={t('settings.source')}
            options={optionsOf(
              'subjects',
              choices.source.filter((one) => mayShowWidget(props.ability, { kind, source: one })),
            )}
            value={source ?? null}
            onChange={chooseSource}
          />
        )}
        {choices.subset && (
          <Select
            label={t('settings.subset')}
            options={optionsOf('subjects', choices.subset)}
            value={settings.subset ?? null}
            onChange={(subset) => set({ subset })}
          />
        )}
        {choices.by && (
          <Select
            label={t('settings.by')}
            options={optionsOf('groupings', choices.by)}
            value={settings.by ?? null}
            onChange={(by) => set({ by })}
          />
        )}
        {figures && (
          <Pair as="fieldset">
            <legend>{t('settings.figures')}</legend>
            {CVE_FIGURES.map((figure) => (
              <Checkbox
                key={figure}
                isSelected={figures.includes(figure)}
                onChange={(isOn) =>
                  set({
                    figures: CVE_FIGURES.filter((one) =>
                      one === figure ? isOn : figures.includes(one),
                    ),
                  })
                }
              >
                {t(`figures.${figure}`)}
              </Checkbox>
            ))}
            {figures.length === 0 && (
              <Text role="alert" size="meta" tone="danger">
                {t('settings.noFigures')}
              </Text>
            )}
          </Pair>
        )}
        {vendors && (
          <TagInput
            label={t('settings.vendors')}
            description={t('settings.vendorsHint')}
            errorMessage={
              hasBadVendors ? t('settings.badVendors', { count: MOST_WIDGET_VENDORS }) : undefined
            }
            value={vendors}
            onChange={(next) => set({ vendors: next })}
          />
        )}
        <Pair>
          {(['width', 'height'] as const).map((side) => {
            const { min, max } = WIDGET_SIZES[side];
            const wording = side === 'width' ? 'settings.columns' : 'settings.rows';
            return (
              <Select
                key={side}
                label={t(`settings.${side}`)}
                options={Array.from({ length: max - min + 1 }, (_, step) => ({
                  id: min + step,
                  label: t(wording, { count: min + step }),
                }))}
                value={draft[side]}
                onChange={(value) => setDraft({ ...draft, [side]: value })}
              />
            );
          })}
        </Pair>
      </Form>
    </Dialog>
  );
}
