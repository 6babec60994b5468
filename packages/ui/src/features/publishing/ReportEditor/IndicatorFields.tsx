import type { IndicatorCaution } from '@farwatch/domain';
import { memo, useCallback, type ComponentProps, type ReactElement } from 'react';
import { listsStrings, publishingStrings, useStrings } from '../../../i18n';
import { IocInput, Notice } from '../../../patterns';
import { Badge, Disclosure, Panel } from '../../../primitives';
import { CautionRows, IndicatorCautions } from '../IndicatorCautions/IndicatorCautions';
import { Stack } from '../layout';
import { useFields, type FormControl } from './useFields';

interface IndicatorFieldsProps {
  control: FormControl;
  iocCount: number;
  cautions: readonly IndicatorCaution[];
  setAside: readonly IndicatorCaution[];
  /** A value was typed and not added, and the user has tried to save. */
  hasUnadded: boolean;
  onUnaddedChange: (text: string) => void;
}

// Hundreds of rows must not be drawn again for each key typed in another field.
const SteadyIocInput = memo(IocInput);

export function IndicatorFields(props: IndicatorFieldsProps): ReactElement {
  const { control, iocCount, cautions, setAside, hasUnadded, onUnaddedChange } = props;
  const t = useStrings(publishingStrings);
  const tLists = useStrings(listsStrings);
  const { label, value, errorMessage } = useFields(control)('iocs');
  const { onChange } = control;
  const setIocs = useCallback<ComponentProps<typeof IocInput>['onChange']>(
    (iocs) => onChange({ iocs }),
    [onChange],
  );
  const title = (
    <>
      {t('editor.indicators')} <Badge>{tLists('number', { value: iocCount })}</Badge>
    </>
  );
  if (value === null) {
    return (
      <Panel title={title}>
        <Notice>{t('hint.manyIocs', { count: iocCount })}</Notice>
      </Panel>
    );
  }
  const removeCautioned = (): void => {
    const cautioned = new Set(cautions.map((caution) => caution.value));
    setIocs(value.filter((ioc) => !cautioned.has(ioc.value)));
  };
  const unadded = t('problem.any', { cause: t('problem.unaddedIoc') });
  return (
    <Panel title={title}>
      <Stack>
        <IndicatorCautions cautions={cautions} onRemove={removeCautioned} />
        <SteadyIocInput
          {...{ label, value, onUnaddedChange }}
          errorMessage={hasUnadded ? unadded : errorMessage}
          onChange={setIocs}
        />
        {setAside.length > 0 && (
          <Disclosure title={t('caution.setAside', { count: setAside.length })}>
            <CautionRows cautions={setAside} />
          </Disclosure>
        )}
      </Stack>
    </Panel>
  );
}
