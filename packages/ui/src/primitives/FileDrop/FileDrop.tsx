import { Paperclip, Upload, X } from 'lucide-react';
import { useState, type DragEvent, type ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import { styled } from 'styled-components';
import { coreStrings, useStrings } from '../../i18n';
import { ellipsis } from '../../theme/mixins';
import { Button } from '../Button/Button';
import type { FieldProps } from '../Field/Field';
import { FieldGroup } from '../Field/FieldGroup';
import { IconButton } from '../IconButton/IconButton';
import { Text } from '../Text/Text';
import { useFileSize } from './useFileSize';

export interface FileDropProps extends FieldProps {
  /** Called with the files just dropped or chosen, never with none. */
  onSelect: (files: File[]) => void;
  /** Listed under the zone. */
  files?: readonly Pick<File, 'name' | 'size'>[];
  onRemove?: (index: number) => void;
  /** @default false */
  allowsMultiple?: boolean;
  /** Narrows the file dialog, as `['.pdf', 'text/csv']`. A dropped file is not checked. */
  acceptedFileTypes?: readonly string[];
  isDisabled?: boolean;
}

const Zone = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--fw-space-8);
  padding: var(--fw-space-16);
  border: 1px dashed var(--fw-control-border);
  border-radius: var(--fw-radius);

  [data-invalid] > & {
    border-color: var(--fw-danger);
  }

  &[data-drop-target] {
    border-color: var(--fw-accent);
    background: var(--fw-selected);
  }
`;
const Row = styled.div`
  display: flex;
  align-items: center;
  gap: var(--fw-space-8);
  font: var(--fw-font-table);

  > bdi {
    ${ellipsis}
  }

  > :not(bdi) {
    flex: none;
  }
`;

export function FileDrop({
  onSelect,
  files = [],
  onRemove,
  allowsMultiple = false,
  acceptedFileTypes,
  isDisabled,
  ...field
}: FileDropProps): ReactElement {
  const t = useStrings(coreStrings);
  const sizeOf = useFileSize();
  const [isTarget, setTarget] = useState(false);
  const [wasFolder, setWasFolder] = useState(false);
  const count = allowsMultiple ? 2 : 1;

  function select(chosen: FileList | null): void {
    const picked = [...(chosen ?? [])].slice(0, allowsMultiple ? undefined : 1);
    setWasFolder(false);
    if (picked.length > 0) onSelect(picked);
  }

  function onDragOver(event: DragEvent): void {
    event.preventDefault();
    setTarget(!isDisabled);
  }

  function onDrop(event: DragEvent): void {
    event.preventDefault();
    setTarget(false);
    if (isDisabled) return;
    const { items, files: dropped } = event.dataTransfer;
    if ([...items].some((item) => item.webkitGetAsEntry()?.isDirectory)) setWasFolder(true);
    else select(dropped);
  }

  return (
    <FieldGroup {...field} errorMessage={wasFolder ? t('fileDrop.folder') : field.errorMessage}>
      <Zone
        {...{ onDragOver, onDrop }}
        onDragLeave={() => setTarget(false)}
        data-drop-target={isTarget || undefined}
      >
        <Text size="table" tone="muted">
          {t('fileDrop.drop', { count })}
        </Text>
        <FileTrigger {...{ allowsMultiple, acceptedFileTypes }} onSelect={select}>
          <Button isDisabled={isDisabled}>
            <Upload />
            {t('fileDrop.choose', { count })}
          </Button>
        </FileTrigger>
      </Zone>
      {files.map(({ name, size }, index) => (
        <Row key={`${index} ${name}`}>
          <Paperclip />
          <bdi>{name}</bdi>
          <Text size="meta" tone="muted">
            {sizeOf(size)}
          </Text>
          {onRemove && (
            <IconButton
              label={t('remove', { name })}
              size="small"
              isDisabled={isDisabled}
              onPress={() => onRemove(index)}
            >
              <X />
            </IconButton>
          )}
        </Row>
      ))}
    </FieldGroup>
  );
}
