import { defang, type ReportIndicator } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { reportStrings, useStrings } from '../../../i18n';
import { Button, Menu, MenuItem, Text } from '../../../primitives';
import { COPY_ICONS, CopyAnnouncement } from '../../../primitives/CopyButton/CopyButton';
import { useCopy } from '../../../primitives/CopyButton/useCopy';

interface CopyIndicatorsProps {
  label: string;
  iocs: readonly ReportIndicator[];
}

/** One value a line. What is copied tends to end in a blocklist, so legitimate values stay out. */
export function CopyIndicators({ label, iocs }: CopyIndicatorsProps): ReactElement {
  const t = useStrings(reportStrings);
  const { outcome, copy } = useCopy();
  const hostile = iocs.filter(({ isBenign }) => !isBenign);
  const count = hostile.length;
  const copyAs = (write: (ioc: ReportIndicator) => string): void =>
    void copy(hostile.map(write).join('\n'));
  const trigger = (
    <Button size="small" isDisabled={count === 0}>
      {COPY_ICONS[outcome]}
      {label}
    </Button>
  );
  const header = count < iocs.length && (
    <Text size="meta" tone="muted">
      {t('iocs.benignLeftOut')}
    </Text>
  );
  return (
    <>
      <Menu trigger={trigger} header={header}>
        <MenuItem onAction={() => copyAs(({ value, type }) => defang(value, type))}>
          {t('iocs.copyDefanged', { count })}
        </MenuItem>
        <MenuItem onAction={() => copyAs(({ value }) => value)}>
          {t('iocs.copyLive', { count })}
        </MenuItem>
      </Menu>
      <CopyAnnouncement outcome={outcome} />
    </>
  );
}
