import { nameLetters, type Loadable, type OwnedProduct } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useStrings } from '../../../i18n';
import { Loaded, Notice } from '../../../patterns';
import { Button, ConfirmDialog, Dialog, Panel, Skeleton, TextField } from '../../../primitives';
import { Pagination } from '../../lists/Pagination/Pagination';
import { PanelFoot, PanelNote, PanelStack } from '../../lists/panelParts';
import { AddProducts, type AddProductsProps } from '../AddProducts/AddProducts';
import { Controls, ExposureFrame } from '../exposureLayout';
import { ProductPicker } from '../ProductPicker/ProductPicker';
import { useAttempt } from '../useAttempt';
import { ProductTable, titleOf } from './ProductTable';

export interface ProductsPageProps extends AddProductsProps {
  products: Loadable<readonly OwnedProduct[]>;
  onEdit: (id: string, changes: { key?: string; version: string }) => Promise<unknown>;
  onRemove: (ids: readonly string[]) => Promise<unknown>;
}

const PAGE_SIZE = 50;

const Columns = styled(PanelStack)`
  @container (min-width: 820px) {
    grid-template-columns: 344px minmax(0, 1fr);
    align-items: start;
  }
`;
const Tools = styled(Controls)`
  justify-content: space-between;
  padding: var(--fw-space-8) var(--fw-space-16);
`;

function ProductList({
  all,
  useSuggestions,
  onEdit,
  onRemove,
}: ProductsPageProps & { all: readonly OwnedProduct[] }): ReactElement {
  const t = useStrings('exposure');
  const [sought, setSought] = useState('');
  const [wantedPage, setPage] = useState(1);
  const [edited, setEdited] = useState<OwnedProduct | null>(null);
  const [doomed, setDoomed] = useState<readonly OwnedProduct[]>([]);
  const { run, problem } = useAttempt();
  const letters = nameLetters(sought);
  const found = all.filter((one) => nameLetters(one.name + titleOf(one)).includes(letters));
  const page = Math.max(1, Math.min(wantedPage, Math.ceil(found.length / PAGE_SIZE)));
  return (
    <Panel title={t('list.title', { count: all.length })} isFlush>
      {problem && <Notice tone="error">{problem}</Notice>}
      {all.length > 0 && (
        <Tools>
          <TextField
            label={t('list.find')}
            isLabelHidden
            placeholder={t('list.find')}
            value={sought}
            onChange={setSought}
          />
          <Button variant="quiet" isDisabled={found.length === 0} onPress={() => setDoomed(found)}>
            {t('list.removeAll')}
          </Button>
        </Tools>
      )}
      {found.length === 0 ? (
        <PanelNote>{t(all.length === 0 ? 'list.empty' : 'list.notFound')}</PanelNote>
      ) : (
        <ProductTable
          products={found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
          onEdit={setEdited}
          onRemove={(product) => setDoomed([product])}
        />
      )}
      {found.length > PAGE_SIZE && (
        <PanelFoot>
          <Pagination
            page={page}
            size={PAGE_SIZE}
            totalCount={found.length}
            onPageChange={setPage}
          />
        </PanelFoot>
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
  const t = useStrings('exposure');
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
