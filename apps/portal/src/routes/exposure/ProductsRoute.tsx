import { useExposureActions, useKnownProducts, useOwnedProducts } from '@farwatch/api-client';
import type { KnownProduct, Loadable } from '@farwatch/domain';
import { ProductsPage } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useLoadable } from '../../failures/useLoadable';
import { useExplained } from '../../failures/useExplained';
import { useAfterPause } from '../../shell/useAfterPause';

const TYPING_PAUSE_MS = 150;

function useSuggestions(text: string): Loadable<readonly KnownProduct[]> {
  const asked = useAfterPause(text, TYPING_PAUSE_MS);
  const known = useLoadable(useKnownProducts(asked));
  return known.status === 'ready' && asked !== text ? { ...known, isRefreshing: true } : known;
}

export function ProductsRoute(): ReactElement {
  const { add, paste, upload, edit, remove } = useExposureActions();
  const explained = useExplained();
  return (
    <ProductsPage
      products={useLoadable(useOwnedProducts())}
      useSuggestions={useSuggestions}
      onAdd={(product) => explained(add(product))}
      onPaste={(text) => explained(paste(text))}
      onUpload={(file) => explained(upload(file))}
      onEdit={(id, changes) => explained(edit(id, changes))}
      onRemove={(ids) => explained(remove(ids))}
    />
  );
}
