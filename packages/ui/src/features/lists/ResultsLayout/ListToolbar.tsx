import { LISTS, refineList, sortOf } from '@farwatch/domain';
import { Download, Rows3, Table2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { listsStrings, useStrings } from '../../../i18n';
import { ButtonLink, Select, ToggleButtonGroup, Tooltip } from '../../../primitives';
import { DateFilter } from '../DateFilter/DateFilter';
import type { ListControl } from '../listControl';

interface ListToolbarProps {
  list: ListControl;
  exportUrl?: string;
  children?: ReactNode;
}

const Root = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-8);
`;
const DownloadLink = styled(ButtonLink)`
  && {
    inline-size: var(--fw-size-control);
    padding: 0;
  }
`;

export function ListToolbar({
  list: { state, onChange },
  exportUrl,
  children,
}: ListToolbarProps): ReactElement {
  const t = useStrings(listsStrings);
  return (
    <Root data-tour="listToolbar">
      {children}
      <DateFilter
        dates={state.dates}
        onChange={(dates) => onChange(refineList(state, { dates }))}
      />
      <Select
        label={t('sort.label')}
        isLabelHidden
        options={LISTS[state.kind].sorts.map(({ id }) => ({ id, label: t(`sort.${id}`) }))}
        value={sortOf(state).id}
        onChange={(sort) => onChange(refineList(state, { sort }))}
      />
      <ToggleButtonGroup
        label={t('display.label')}
        options={[
          { id: 'list', label: t('display.list'), icon: <Rows3 /> },
          { id: 'table', label: t('display.table'), icon: <Table2 /> },
        ]}
        value={state.display}
        onChange={(display) => onChange({ ...state, display })}
      />
      <Tooltip text={t('download')}>
        <DownloadLink aria-label={t('download')} href={exportUrl} isDisabled={!exportUrl} download>
          <Download />
        </DownloadLink>
      </Tooltip>
    </Root>
  );
}
