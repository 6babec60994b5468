import { useExposureActions, useKnownProducts, useOwnedProducts } from '@farwatch/api-client';
import type { KnownProduct, Loadable } from '@farwatch/domain';
import { ProductsPage } from '@farwatch/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { useLoadable } from '../../failures/useLoadable';
import { useExplained } from '../../failures/useExplained';

const TYPING_PAUSE_MS = 150;

function useSuggestions(text: string): Loadable<readonly KnownProduct[]> {
  const [asked, setAsked] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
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
