import { boundsOf, replaceFilters, type DayRange, type ListState } from '@farwatch/domain';
import { CalendarDays } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { DialogTrigger } from 'react-aria-components';
import { styled } from 'styled-components';
import { cveListStrings, listsStrings, useStrings } from '../../../i18n';
import { Button, Select, Switch } from '../../../primitives';
import { CustomRange } from '../../lists/DateFilter/CustomRange';
import { DateSurface } from '../../lists/DateFilter/DateFilter';
import { FilterGroup } from '../../lists/FacetFilters/FacetFilters';
import type { ListControl } from '../../lists/listControl';
import { CvssSelector } from '../CvssSelector/CvssSelector';

export interface CveFiltersProps {
  list: ListControl;
}

const EPSS_FLOORS = [0.01, 0.1, 0.5, 0.9];
const LIKELIHOOD_KEYS = ['epss', 'kev_added', 'kev_due'];

const Controls = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--fw-space-8);
  padding-block: var(--fw-space-4) var(--fw-space-12);

  > button {
    justify-content: start;
  }
`;
const Rejected = styled.div`
  padding-block-end: var(--fw-space-8);

  label {
    font: var(--fw-font-table);
  }
`;
const Padded = styled.div`
  max-block-size: inherit;
  padding: var(--fw-space-16);
  overflow: auto;
`;

const valuesOf = ({ filters }: ListState, key: string): string[] =>
  filters.filter((filter) => filter.key === key).map(({ value }) => value);

function KevDates(props: CveFiltersProps & { field: 'kev_added' | 'kev_due' }): ReactElement {
  const t = useStrings(listsStrings);
  const { field, list } = props;
  const [isOpen, setOpen] = useState(false);
  const apply = (days: DayRange | string): void => {
    setOpen(false);
    const values = typeof days === 'string' ? [] : [`[${days.from ?? '*'} TO ${days.to ?? '*'}]`];
    list.onChange(replaceFilters(list.state, field, values));
  };
  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button>
        <CalendarDays />
        {t(`keys.${field}`)}
      </Button>
      <DateSurface placement="bottom start" offset={4}>
        <Padded>
          <CustomRange initial={boundsOf(valuesOf(list.state, field)[0])} onApply={apply} />
        </Padded>
      </DateSurface>
    </DialogTrigger>
  );
}

/** The CVE list's filters that are no list of values. */
export function CveFilters({ list }: CveFiltersProps): ReactElement {
  const t = useStrings(cveListStrings);
  const { state, onChange } = list;
  const [epss = ''] = valuesOf(state, 'epss');
  const floors = EPSS_FLOORS.map((floor) => ({
    id: `[${floor} TO 1]`,
    label: t('epss.atLeast', { floor }),
  }));
  const isOwnRange = epss !== '' && !floors.some(({ id }) => id === epss);
  return (
    <>
      <Rejected>
        <Switch
          isSelected={valuesOf(state, 'rejected').includes('true')}
          onChange={(isOn) =>
            onChange(replaceFilters(state, 'rejected', isOn ? ['false', 'true'] : []))
          }
        >
          {t('showRejected')}
        </Switch>
      </Rejected>
      <FilterGroup title={t('score.title')} defaultExpanded>
        <CvssSelector list={list} />
      </FilterGroup>
      <FilterGroup
        title={t('likelihood')}
        defaultExpanded={state.filters.some(({ key }) => LIKELIHOOD_KEYS.includes(key))}
      >
        <Controls>
          <Select
            label={t('epss.label')}
            isLabelHidden
            options={[
              { id: '', label: t('epss.any') },
              ...floors,
              ...(isOwnRange ? [{ id: epss, label: epss }] : []),
            ]}
            value={epss}
            onChange={(value) => onChange(replaceFilters(state, 'epss', value ? [value] : []))}
          />
          <KevDates list={list} field="kev_added" />
          <KevDates list={list} field="kev_due" />
        </Controls>
      </FilterGroup>
    </>
  );
}
