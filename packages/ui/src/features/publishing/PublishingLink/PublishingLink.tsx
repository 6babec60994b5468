import { paths } from '@farwatch/domain';
import { FilePen } from 'lucide-react';
import type { ReactElement } from 'react';
import { publishingStrings, useStrings } from '../../../i18n';
import { ButtonLink } from '../../../primitives';

/** Leads from a list of reports to the user's own. */
export function PublishingLink(): ReactElement {
  const t = useStrings(publishingStrings);
  return (
    <ButtonLink size="small" href={paths.publishing}>
      <FilePen />
      {t('title')}
    </ButtonLink>
  );
}
