import { IOC_LOOK_UP_LIMITS, type IocPaste } from '@farwatch/domain';
import { Search } from 'lucide-react';
import { useState, type DragEvent, type KeyboardEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { iocPasteStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, Card, FileDrop, Text, TextArea } from '../../../primitives';
import { narrow } from '../../../theme';
import { Controls } from '../../../patterns/forms/formLayout';

export interface PasteBoxProps {
  /** What the results are for. The box returns to it whenever it changes. */
  paste: IocPaste | null;
  /** Null clears the results. */
  onPasteChange: (paste: IocPaste | null) => void;
}

/** A browser's text box crawls beyond this, so a longer paste is handled as a file. */
const LONGEST_EDITABLE = 1_000_000;

const Box = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 296px;
  gap: var(--fw-space-8) var(--fw-space-12);
  padding: var(--fw-space-12);

  > :nth-child(n + 3) {
    grid-column: 1 / -1;
  }

  /* The drop zone is as tall as the text box. */
  > [role='group'] {
    grid-template-rows: 1fr;
  }

  textarea {
    font: var(--fw-font-mono);
  }

  @media ${narrow} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const textOf = (paste: IocPaste | null): string =>
  paste && paste.fileName === undefined ? paste.text : '';

export function PasteBox({ paste, onPasteChange }: PasteBoxProps): ReactElement {
  const t = useStrings(iocPasteStrings);
  const [text, setText] = useState(textOf(paste));
  const [problem, setProblem] = useState<string | null>(null);
  const [followed, setFollowed] = useState(paste);
  if (paste !== followed) {
    setFollowed(paste);
    setText(textOf(paste));
    setProblem(null);
  }
  const { indicators, megabytes } = IOC_LOOK_UP_LIMITS;

  function submit(): void {
    if (text.trim() !== '') onPasteChange({ text });
  }

  function open(file: File | undefined): void {
    if (!file) return;
    const { name } = file;
    if (file.size > megabytes * 2 ** 20) return setProblem(t('tooLarge', { name, megabytes }));
    file.arrayBuffer().then(
      (bytes) => onPasteChange({ fileName: name, bytes }),
      () => setProblem(t('unreadable', { name })),
    );
  }

  function change(typed: string): void {
    setProblem(null);
    if (typed.length > LONGEST_EDITABLE) open(new File([typed], t('longText')));
    else setText(typed);
  }

  function clear(): void {
    change('');
    if (paste) onPasteChange(null);
  }

  // A file that misses the drop zone would otherwise be opened by the browser, in place of the page.
  function onDrag(event: DragEvent): void {
    if (event.defaultPrevented || !event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') open(event.dataTransfer.files[0]);
  }

  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key === 'Enter' && (ctrlKey || metaKey)) submit();
  }

  return (
    <Box onDragOver={onDrag} onDrop={onDrag}>
      <TextArea
        label={t('label')}
        isLabelHidden
        placeholder={t('placeholder')}
        spellCheck="false"
        rows={paste ? 3 : 5}
        value={text}
        onChange={change}
        onKeyDown={onKeyDown}
      />
      <FileDrop
        label={t('file')}
        isLabelHidden
        files={
          paste?.fileName === undefined
            ? []
            : [{ name: paste.fileName, size: paste.bytes.byteLength }]
        }
        onSelect={([file]) => open(file)}
      />
      {problem && <Notice tone="error">{problem}</Notice>}
      <Controls>
        <Button variant="primary" isDisabled={text.trim() === ''} onPress={submit}>
          <Search />
          {t('submit')}
        </Button>
        {(paste !== null || text !== '') && (
          <Button variant="quiet" onPress={clear}>
            {t('clear')}
          </Button>
        )}
        <Text size="meta" tone="muted">
          {t('limits', { count: indicators, megabytes })}
        </Text>
      </Controls>
    </Box>
  );
}
