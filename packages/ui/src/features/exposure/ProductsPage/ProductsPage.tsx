import { nameLetters, type Loadable, type OwnedProduct } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { exposureStrings, useStrings } from '../../../i18n';
import { Loaded, Notice } from '../../../patterns';
import { ConfirmDialog, Dialog, Panel, Skeleton } from '../../../primitives';
import { FindableList } from '../../lists/FindableList/FindableList';
import { PanelNote, PanelStack } from '../../lists/panelParts';
import { AddProducts, type AddProductsProps } from '../AddProducts/AddProducts';
import { ExposureFrame } from '../exposureLayout';
import { ProductPicker } from '../ProductPicker/ProductPicker';
import { useAttempt } from '../../../patterns/forms/useAttempt';
import { ProductTable, titleOf } from './ProductTable';

export interface ProductsPageProps extends AddProductsProps {
  products: Loadable<readonly OwnedProduct[]>;
  onEdit: (id: string, changes: { key?: string; version: string }) => Promise<unknown>;
  onRemove: (ids: readonly string[]) => Promise<unknown>;
}

const Columns = styled(PanelStack)`
  @container (min-width: 820px) {
    grid-template-columns: 344px minmax(0, 1fr);
    align-items: start;
  }
`;

function finder(sought: string): (product: OwnedProduct) => boolean {
  const letters = nameLetters(sought);
  return (product) => nameLetters(product.name + titleOf(product)).includes(letters);
}

function ProductList({
  all,
  useSuggestions,
  onEdit,
  onRemove,
}: ProductsPageProps & { all: readonly OwnedProduct[] }): ReactElement {
  const t = useStrings(exposureStrings);
  const [edited, setEdited] = useState<OwnedProduct | null>(null);
  const [doomed, setDoomed] = useState<readonly OwnedProduct[]>([]);
  const { run, problem } = useAttempt();
  return (
    <Panel title={t('list.title', { count: all.length })} isFlush>
      {problem && <Notice tone="error">{problem}</Notice>}
      {all.length === 0 ? (
        <PanelNote>{t('list.empty')}</PanelNote>
      ) : (
        <FindableList
          items={all}
          finder={finder}
          wording={{
            find: t('list.find'),
            removeFound: t('list.removeAll'),
            notFound: t('list.notFound'),
          }}
          onRemoveFound={setDoomed}
        >
          {(products) => (
            <ProductTable
              products={products}
              onEdit={setEdited}
              onRemove={(product) => setDoomed([product])}
            />
          )}
        </FindableList>
      )}
      {edited && (
        <Dialog
          title={t('list.edit', { name: titleOf(edited) })}
          isOpen
          onOpenChange={() => setEdited(null)}
        >
          <ProductPicker
            product={edited}
            useSuggestions={useSuggestions}
            onSubmit={({ key, version }) =>
              onEdit(edited.id, { key, version }).then(() => setEdited(null))
            }
          />
        </Dialog>
      )}
      {doomed[0] && (
        <ConfirmDialog
          title={t('list.removeTitle', { count: doomed.length, name: titleOf(doomed[0]) })}
          isOpen
          isDestructive
          confirmLabel={t('list.confirm')}
          onOpenChange={() => setDoomed([])}
          onConfirm={() => run(() => onRemove(doomed.map(({ id }) => id)))}
        >
          {t('list.removeHint')}
        </ConfirmDialog>
      )}
    </Panel>
  );
}

/** The organisation's product list, and the ways to add to it. */
export function ProductsPage(props: ProductsPageProps): ReactElement {
  const t = useStrings(exposureStrings);
  return (
    <ExposureFrame view="products" title={t('productsTitle')} intro={t('productsIntro')}>
      <Columns>
        <AddProducts {...props} />
        <Loaded value={props.products} skeleton={<Skeleton lines={8} height={32} />}>
          {(all) => <ProductList {...props} all={all} />}
        </Loaded>
      </Columns>
    </ExposureFrame>
  );
}
