import { nameLetters, paths, type OwnedProduct } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { exposureStrings, useStrings } from '../../../i18n';
import { Badge, Link, Table, Text, VisuallyHidden } from '../../../primitives';
import { EditAndRemoveCell } from '../../lists/EditAndRemoveCell';
import { TextButton } from '../../lists/rowLayout';
import { Controls } from '../../../patterns/forms/formLayout';

interface ProductTableProps {
  products: readonly OwnedProduct[];
  onEdit: (product: OwnedProduct) => void;
  onRemove: (product: OwnedProduct) => void;
}

export function titleOf({ match, name, version }: OwnedProduct): string {
  return `${match?.label ?? name} ${version ?? ''}`.trim();
}

export function ProductTable({ products, onEdit, onRemove }: ProductTableProps): ReactElement {
  const t = useStrings(exposureStrings);
  return (
    <Table label={t('productsTitle')}>
      <thead>
        <tr>
          <th scope="col">{t('product')}</th>
          <th scope="col">{t('version')}</th>
          <th scope="col" data-numeric>
            {t('list.cves')}
          </th>
          <th scope="col">
            <VisuallyHidden>{t('list.actions')}</VisuallyHidden>
          </th>
        </tr>
      </thead>
      <tbody>
        {products.map((product) => {
          const { id, match, version, exposureCount: count } = product;
          const name = titleOf(product);
          return (
            <tr key={id}>
              <th scope="row">
                <Controls>
                  <bdi>{match?.label ?? product.name}</bdi>
                  {match && !nameLetters(match.label).includes(nameLetters(product.name)) && (
                    <Text size="meta" tone="muted">
                      {t('list.givenAs', { name: product.name })}
                    </Text>
                  )}
                  {!match && (
                    <>
                      <Badge tone="warning">{t('list.unmatched')}</Badge>
                      <TextButton onClick={() => onEdit(product)}>{t('list.choose')}</TextButton>
                    </>
                  )}
                </Controls>
              </th>
              <td data-nowrap>
                {version ?? (
                  <Text size="table" tone="muted">
                    {t('list.noVersion')}
                  </Text>
                )}
              </td>
              <td data-numeric>
                {count > 0 ? (
                  <Link
                    href={`${paths.exposure}?status=any&product=${id}`}
                    aria-label={t('list.showCves', { count, name })}
                  >
                    {t('number', { value: count })}
                  </Link>
                ) : (
                  match && t('number', { value: 0 })
                )}
              </td>
              <EditAndRemoveCell
                editLabel={t('list.edit', { name })}
                removeLabel={t('list.remove', { name })}
                onEdit={() => onEdit(product)}
                onRemove={() => onRemove(product)}
              />
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
