import { FlaskConical } from 'lucide-react';
import type { ReactElement } from 'react';
import { shellStrings, useStrings } from '../../../i18n';
import { BannerStrip } from './BannerStrip';

export function SampleBanner(): ReactElement {
  const t = useStrings(shellStrings);
  return (
    <BannerStrip role="note">
      <FlaskConical />
      <span>
        {t('sampleData')} <code dir="ltr">{t('sampleDataCommand')}</code>
      </span>
    </BannerStrip>
  );
}
