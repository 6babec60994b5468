import { paths, type MaintenanceDraft } from '@farwatch/domain';
import { CircleCheck, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { maintenanceStrings, useStrings } from '../../../i18n';
import { ButtonLink, Link, Text } from '../../../primitives';
import { useTimeText } from '../../../patterns/DateText/useTimeText';
import { CentredMessage } from '../../shell/layouts/CentredMessage';

export interface MaintenancePageProps {
  /** Null once it is over, and undefined while the server has not said. */
  window: MaintenanceDraft | null | undefined;
  /** The page that was asked for. */
  returnHref: string;
}

export function MaintenancePage({ window, returnHref }: MaintenancePageProps): ReactElement {
  const t = useStrings(maintenanceStrings);
  const timeText = useTimeText();
  if (window === null) {
    const onward = (
      <ButtonLink variant="primary" href={returnHref}>
        {t('page.continue')}
      </ButtonLink>
    );
    return (
      <CentredMessage level={1} icon={<CircleCheck />} title={t('page.over')} action={onward} />
    );
  }
  const description = window ? (
    <>
      <Text as="p">{t('page.until', { time: timeText(window.toDate) })}</Text>
      <Text as="p" dir="auto">
        {window.message}
      </Text>
    </>
  ) : (
    t('page.unknown')
  );
  return (
    <CentredMessage
      level={1}
      icon={<Wrench />}
      title={t('page.title')}
      description={description}
      action={<Link href={paths.login}>{t('page.adminSignIn')}</Link>}
    />
  );
}
