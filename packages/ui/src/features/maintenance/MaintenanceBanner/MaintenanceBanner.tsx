import type { MaintenanceWindow } from '@farwatch/domain';
import { Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { shellStrings, useStrings } from '../../../i18n';
import { BannerStrip } from '../../shell/SampleBanner/BannerStrip';
import { useTimeText } from '../../../patterns/DateText/useTimeText';

export interface MaintenanceBannerProps {
  window: MaintenanceWindow;
}

/** Warns of a window in the week before it, and reminds global admins while it is under way. */
export function MaintenanceBanner({ window }: MaintenanceBannerProps): ReactElement | null {
  const t = useStrings(shellStrings);
  const timeText = useTimeText();
  if (window.phase === 'planned') return null;
  const times = { from: timeText(window.fromDate), to: timeText(window.toDate) };
  return (
    <BannerStrip role="note">
      <Wrench />
      <span>
        {t(`maintenance.${window.phase}`, times)} <bdi>{window.message}</bdi>
      </span>
    </BannerStrip>
  );
}
