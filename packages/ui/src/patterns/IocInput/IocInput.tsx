import {
  defang,
  NAMED_IOC_TYPES,
  parseIndicator,
  SHAPED_IOC_TYPES,
  type Indicator,
  type IocType,
} from '@farwatch/domain';
import { Plus, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { coreStrings, reportStrings, useStrings } from '../../i18n';
import { Button, IconButton, Select, Text, TextArea } from '../../primitives';
import type { FieldProps } from '../../primitives/Field/Field';
import { FieldGroup } from '../../primitives/Field/FieldGroup';
import { narrow } from '../../theme/mixins';
import { IndicatorText } from '../IndicatorText/IndicatorText';

type Ioc = Pick<Indicator, 'type' | 'value'>;

export interface IocInputProps extends FieldProps {
  value: readonly Ioc[];
  onChange: (iocs: Ioc[]) => void;
  /** Tells of text that is typed and not yet added, so that a form need not go without it. */
  onUnaddedChange?: (text: string) => void;
}

const TYPES = [...SHAPED_IOC_TYPES, ...NAMED_IOC_TYPES];
/** Thousands of rows would freeze the page. The last are shown, since new ones go there. */
const SHOWN_AT_ONCE = 200;

const Entry = styled.div`
  display: grid;
  grid-template-columns: 160px minmax(0, 1fr) auto;
  align-items: start;
  gap: var(--fw-space-8);

  textarea {
    field-sizing: content;
    max-block-size: 160px;
    padding-block: 5px;
  }

  @media ${narrow} {
    grid-template-columns: minmax(0, 1fr) auto;

    > div:first-of-type {
      grid-column: 1 / -1;
    }
  }
`;
const List = styled.ul`
  max-block-size: 280px;
  margin: 0;
  padding: 0;
  overflow: auto;
  list-style: none;

  li {
    display: grid;
    grid-template-columns: 96px minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--fw-space-8);
    padding: var(--fw-space-4);
    border-block-end: 1px solid var(--fw-divider);
  }
`;

/** A name or a path may hold spaces and commas, and a URL commas. */
function split(text: string, type: IocType): string[] {
  const isNamed = NAMED_IOC_TYPES.some((named) => named === type);
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  if (isNamed) return lines;
  return lines.flatMap((line) =>
    parseIndicator(line, type) && !/\s/.test(line.trim())
      ? [line]
      : line.split(/[,;]*\s+|[,;]+/).filter(Boolean),
  );
}

/** Indicators by type and value. Defanged values and pasted lists are read as they are. */
export function IocInput({
  value,
  onChange,
  onUnaddedChange,
  ...field
}: IocInputProps): ReactElement {
  const t = useStrings(coreStrings);
  const tReport = useStrings(reportStrings);
  const [type, setType] = useState<IocType | null>(null);
  const [typed, setTyped] = useState('');
  const [shownCount, setShownCount] = useState(SHOWN_AT_ONCE);
  const [problem, setProblem] = useState<{ type?: string; value?: string }>({});

  function edit(text: string): void {
    setTyped(text);
    setProblem({});
    onUnaddedChange?.(text.trim());
  }

  function add(): void {
    if (!type) return setProblem({ type: t('iocInput.needsType') });
    const iocs = new Map(value.map((ioc) => [ioc.value, ioc]));
    const refused = split(typed, type).filter((text) => {
      const read = parseIndicator(text, type);
      if (read) iocs.set(read.value, { type: read.type, value: read.value });
      return !read;
    });
    onChange([...iocs.values()]);
    edit(refused.join('\n'));
    if (refused.length > 0) setProblem({ value: t('iocInput.refused', { count: refused.length }) });
  }

  return (
    <FieldGroup {...field}>
      <Entry>
        <Select
          label={t('iocInput.type')}
          isLabelHidden
          placeholder={t('iocInput.chooseType')}
          options={TYPES.map((id) => ({ id, label: tReport(`iocTypes.${id}`) }))}
          value={type}
          errorMessage={problem.type}
          onChange={(chosen) => {
            setType(chosen);
            setProblem({});
          }}
        />
        <TextArea
          label={t('iocInput.value')}
          isLabelHidden
          placeholder={t('iocInput.value')}
          rows={1}
          spellCheck="false"
          value={typed}
          errorMessage={problem.value}
          onChange={edit}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey) return event.continuePropagation();
            event.preventDefault();
            add();
          }}
        />
        <Button onPress={add}>
          <Plus />
          {t('iocInput.add')}
        </Button>
      </Entry>
      {value.length > shownCount && (
        <Button size="small" variant="quiet" onPress={() => setShownCount(shownCount * 2)}>
          {t('iocInput.showEarlier', { count: value.length - shownCount })}
        </Button>
      )}
      {value.length > 0 && (
        <List>
          {value.slice(-shownCount).map((ioc) => (
            <li key={`${ioc.type} ${ioc.value}`}>
              <Text size="meta" tone="muted">
                {tReport(`iocTypes.${ioc.type}`)}
              </Text>
              <IndicatorText type={ioc.type} value={ioc.value} isCopyable={false} />
              <IconButton
                label={t('remove', { name: defang(ioc.value, ioc.type) })}
                size="small"
                onPress={() => onChange(value.filter((other) => other !== ioc))}
              >
                <X />
              </IconButton>
            </li>
          ))}
        </List>
      )}
    </FieldGroup>
  );
}
