import { useCveFacet } from '@farwatch/api-client';
import { CveFinderColumn, type CveFinderColumnProps } from '@farwatch/ui';
import { useState, type ReactElement } from 'react';
import { useLoadable } from '../../failures/useLoadable';

export function CveFinderValues(
  props: Pick<CveFinderColumnProps, 'list' | 'filterKey'>,
): ReactElement {
  const [sought, setSought] = useState('');
  const facet = useLoadable(
    useCveFacet(props.list.state, { key: props.filterKey, prefix: sought.trim() }),
  );
  return (
    <CveFinderColumn
      {...props}
      sought={sought}
      onSoughtChange={setSought}
      values={facet.status === 'ready' ? { ...facet, data: facet.data.values } : facet}
    />
  );
}
