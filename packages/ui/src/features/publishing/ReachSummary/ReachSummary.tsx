import type { Loadable, ReportForm, ReportReach } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { publishingStrings, useStrings } from '../../../i18n';
import { Loaded } from '../../../patterns';
import { Chip, ChipRow, Text } from '../../../primitives';
import { useFolded } from '../../lists/useFolded';
import { Stack } from '../layout';

export interface ReachSummaryProps {
  reach: Loadable<ReportReach>;
  form: Pick<ReportForm, 'tlp' | 'organisationIds'>;
  notifies: boolean;
}

function Readers({ readers }: Pick<ReportReach, 'readers'>): ReactElement {
  const { shown, toggle } = useFolded(readers, 8);
  return (
    <ChipRow>
      {shown.map(({ id, name }) => (
        <Chip key={id}>{name}</Chip>
      ))}
      {toggle}
    </ChipRow>
  );
}

/** Who will be able to read a report, and how many will be mailed. */
export function ReachSummary({ reach, form, notifies }: ReachSummaryProps): ReactElement {
  const t = useStrings(publishingStrings);
  const note = (text: string): ReactElement => (
    <Text as="p" size="meta" tone="muted">
      {text}
    </Text>
  );
  return (
    <Stack data-gap="small" aria-live="polite">
      <Loaded value={reach}>
        {({ readers, lockedOut, mailCount }) => (
          <>
            <Text as="p" size="table">
              {readers.length > 0 ? t('reach.readers', { count: readers.length }) : t('reach.none')}
            </Text>
            {readers.length > 0 && <Readers readers={readers} />}
            {form.organisationIds.length > 0 && note(t('reach.admins'))}
            {lockedOut.length > 0 &&
              note(t('reach.lockedOut', { names: lockedOut.map(({ name }) => name) }))}
            <Text as="p" size="table">
              {notifies ? t('reach.mailed', { count: mailCount }) : t('reach.silent')}
            </Text>
            {notifies && form.tlp === 'RED' && note(t('reach.red'))}
          </>
        )}
      </Loaded>
    </Stack>
  );
}
