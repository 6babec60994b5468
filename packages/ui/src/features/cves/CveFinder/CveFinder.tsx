import { hasFilter, toggleFilter, type FacetValue, type Loadable } from '@farwatch/domain';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { cveListStrings, useStrings } from '../../../i18n';
import { ErrorState } from '../../../patterns';
import { Button, Card, Skeleton, Text, TextField } from '../../../primitives';
import { CountedCheckbox } from '../../lists/CountedCheckbox';
import type { ListControl } from '../../lists/listControl';
import { FieldSearchForm } from './FieldSearchForm';

export interface CveFinderProps {
  list: ListControl;
  /** A `CveFinderColumn` for the key. It is asked for only while the panel is open. */
  renderColumn: (key: CveFinderColumnProps['filterKey']) => ReactNode;
}

export interface CveFinderColumnProps {
  list: ListControl;
  filterKey: 'vendor' | 'product' | 'report';
  sought: string;
  onSoughtChange: (text: string) => void;
  /** Those that match `sought`, the commonest first. */
  values: Loadable<readonly FacetValue[]>;
}

const MOST_SHOWN = 50;

const Bar = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: var(--fw-space-8);
`;
const Columns = styled(Card)`
  display: grid;
  flex-basis: 100%;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 200px), 1fr));
  gap: var(--fw-space-16);
  min-inline-size: 0;
`;
const Values = styled.div`
  block-size: 216px;
  margin-block-start: var(--fw-space-8);
  margin-inline: -3px;
  padding: 3px;
  overflow-y: auto;
  scrollbar-width: thin;
`;

export function CveFinderColumn(props: CveFinderColumnProps): ReactElement {
  const { list, filterKey: key, values } = props;
  const t = useStrings(cveListStrings);
  const found = values.status === 'ready' ? values.data : [];
  return (
    <div role="group" aria-label={t(`panel.${key}.title`)}>
      <TextField
        label={t(`panel.${key}.title`)}
        placeholder={t(`panel.${key}.find`)}
        autoComplete="off"
        value={props.sought}
        onChange={props.onSoughtChange}
      />
      <Values>
        {values.status === 'loading' && <Skeleton lines={5} />}
        {values.status === 'error' && (
          <ErrorState message={values.message} onRetry={values.retry} />
        )}
        {found.slice(0, MOST_SHOWN).map(({ value, label, count }) => (
          <CountedCheckbox
            key={value}
            label={label}
            count={count}
            isSelected={hasFilter(list.state.filters, { key, value })}
            onChange={() => list.onChange(toggleFilter(list.state, { key, value, label }))}
          />
        ))}
        <Text as="div" role="status" size="meta" tone="muted">
          {values.status === 'ready' && found.length === 0 && t(`panel.${key}.none`)}
          {found.length > MOST_SHOWN && t('panel.more')}
        </Text>
      </Values>
    </div>
  );
}

/** Search in one field, and the panel that picks among all vendors, products and reports. */
export function CveFinder({ list, renderColumn }: CveFinderProps): ReactElement {
  const t = useStrings(cveListStrings);
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  return (
    <Bar>
      <FieldSearchForm list={list} />
      <Button
        aria-expanded={isOpen}
        aria-controls={isOpen ? id : undefined}
        onPress={() => setOpen(!isOpen)}
      >
        {t('panel.title')}
        {isOpen ? <ChevronUp /> : <ChevronDown />}
      </Button>
      {isOpen && (
        <Columns id={id}>
          {renderColumn('vendor')}
          {renderColumn('product')}
          {renderColumn('report')}
        </Columns>
      )}
    </Bar>
  );
}
