import {
  MOST_PRODUCT_FILE_MEGABYTES as megabytes,
  MOST_PRODUCTS,
  type ProductsAdded,
} from '@farwatch/domain';
import { Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import { exposureStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, Panel, Text, TextArea, ToggleButtonGroup } from '../../../primitives';
import { Controls, Fields } from '../../../patterns/forms/formLayout';
import {
  ProductPicker,
  type PickedProduct,
  type ProductPickerProps,
} from '../ProductPicker/ProductPicker';
import { useAttempt } from '../../../patterns/forms/useAttempt';

/** Each callback rejects with an error whose message is for the user. */
export interface AddProductsProps extends Pick<ProductPickerProps, 'useSuggestions'> {
  onAdd: (product: PickedProduct) => Promise<ProductsAdded>;
  onPaste: (text: string) => Promise<ProductsAdded>;
  onUpload: (file: File) => Promise<ProductsAdded>;
}

const WAYS = ['pick', 'paste', 'upload'] as const;

export function AddProducts({
  useSuggestions,
  onAdd,
  onPaste,
  onUpload,
}: AddProductsProps): ReactElement {
  const t = useStrings(exposureStrings);
  const [way, setWay] = useState<(typeof WAYS)[number]>('pick');
  const [text, setText] = useState('');
  const [result, setResult] = useState<ProductsAdded | null>(null);
  const { run, isPending, problem } = useAttempt();
  const report = async (add: () => Promise<ProductsAdded>): Promise<void> => {
    setResult(null);
    setResult(await add());
  };
  const upload = async (file: File): Promise<ProductsAdded> => {
    if (file.size <= megabytes * 1024 * 1024) return onUpload(file);
    throw new Error(t('add.tooLarge', { name: file.name, megabytes }));
  };
  const paste = (): void => run(() => report(() => onPaste(text)).then(() => setText('')));
  return (
    <Panel title={t('addProducts')}>
      <Fields as="div">
        <Controls>
          <ToggleButtonGroup
            label={t('add.how')}
            options={WAYS.map((id) => ({ id, label: t(`add.${id}`) }))}
            value={way}
            onChange={setWay}
          />
        </Controls>
        {way === 'pick' && (
          <ProductPicker
            useSuggestions={useSuggestions}
            onSubmit={(picked) => report(() => onAdd(picked))}
          />
        )}
        {way === 'paste' && (
          <>
            <TextArea
              label={t('add.lines')}
              description={t('add.linesHint')}
              rows={8}
              value={text}
              onChange={setText}
            />
            <Controls>
              <Button
                variant="primary"
                isDisabled={!text.trim()}
                isPending={isPending}
                onPress={paste}
              >
                {t('add.submit')}
              </Button>
            </Controls>
          </>
        )}
        {way === 'upload' && (
          <Controls>
            <Text as="p" size="table">
              {t('add.fileHint')}
            </Text>
            <FileTrigger
              onSelect={(files) => {
                const file = files?.[0];
                if (file) run(() => report(() => upload(file)));
              }}
            >
              <Button variant="primary" isPending={isPending}>
                <Upload />
                {t('add.chooseFile')}
              </Button>
            </FileTrigger>
          </Controls>
        )}
        {problem && way !== 'pick' && <Notice tone="error">{problem}</Notice>}
        {result && (
          <Notice tone={result.unmatched > 0 ? 'warning' : 'success'}>
            {(['added', 'alreadyListed', 'unmatched'] as const)
              .filter((kind) => result[kind] > 0)
              .map((kind) => t(`add.${kind}`, { count: result[kind] }))
              .join(' ')}
          </Notice>
        )}
        <Text as="p" size="meta" tone="muted">
          {t('add.limits', { count: MOST_PRODUCTS, megabytes })}
        </Text>
      </Fields>
    </Panel>
  );
}
