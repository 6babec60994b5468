import { canNotify, matchCountCap, type SavedSearch } from '@farwatch/domain';
import { Bell, Ellipsis, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { savedSearchesStrings, useStrings, type StringKey } from '../../../i18n';
import { Button, DescriptionList, Heading, IconButton, Popover, Text } from '../../../primitives';
import { CriteriaChips } from '../CriteriaChips';
import { NotifySwitch } from '../NotifySwitch';
import { Choice, Count, Details, Item } from './SavedSearchPanel.styles';

interface SavedSearchRowProps {
  search: SavedSearch;
  href: string;
  isActive: boolean;
  /** Null while it is not known. */
  count: number | null;
  onNotifyChange: (isOn: boolean) => void;
  onDelete: () => void;
}

export function SavedSearchRow({ search, count, ...props }: SavedSearchRowProps): ReactElement {
  const t = useStrings(savedSearchesStrings);
  const name = search.isSystem
    ? t(`system.${search.id}` as StringKey<'savedSearches'>, { defaultValue: search.name })
    : search.name;
  const isCapped = count !== null && count >= matchCountCap(search.kind);
  const label = count === null ? name : t(isCapped ? 'cappedMatches' : 'matches', { name, count });
  const options = (
    <IconButton size="small" label={t('options', { name })}>
      <Ellipsis />
    </IconButton>
  );
  const term = (
    <Text size="mono" dir="auto">
      {search.term}
    </Text>
  );

  return (
    <Item data-active={props.isActive}>
      <Choice href={props.href} aria-label={label} aria-current={props.isActive || undefined}>
        <bdi title={name}>{name}</bdi>
        {search.notifyOnIngest && <Bell role="img" aria-label={t('notifyOn')} />}{' '}
        {count !== null && <Count>{t(isCapped ? 'cappedCount' : 'count', { count })}</Count>}
      </Choice>
      <Popover label={name} trigger={options}>
        {({ close }) => (
          <Details>
            <Heading level={3}>{name}</Heading>
            <DescriptionList layout="stacked" items={[{ term: t('term'), value: term }]} />
            <CriteriaChips search={search} />
            {canNotify(search) && (
              <NotifySwitch isSelected={search.notifyOnIngest} onChange={props.onNotifyChange} />
            )}
            {search.isSystem ? (
              <Text size="meta" tone="muted">
                {t('isSystem')}
              </Text>
            ) : (
              <Button
                onPress={() => {
                  close();
                  props.onDelete();
                }}
              >
                <Trash2 />
                {t('delete')}
              </Button>
            )}
          </Details>
        )}
      </Popover>
    </Item>
  );
}
