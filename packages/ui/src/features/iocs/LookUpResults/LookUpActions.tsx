import {
  IOC_DOWNLOAD_FORMATS,
  paths,
  type Indicator,
  type IocDownloadFormat,
  type IocsWatched,
  type LookedUpIoc,
} from '@farwatch/domain';
import { Download, Eye } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { iocsStrings, iocWatchStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, Link, Menu, MenuItem, Text } from '../../../primitives';
import { Controls } from '../../../patterns/forms/formLayout';
import { useAttempt } from '../../../patterns/forms/useAttempt';
import { WatchOutcome } from '../WatchOutcome';

/** Each rejects with an error whose message is for the user. */
export interface LookUpCallbacks {
  onDownload: (format: IocDownloadFormat) => Promise<unknown>;
  onWatch: (indicators: Pick<Indicator, 'type' | 'value'>[]) => Promise<IocsWatched>;
}

interface LookUpActionsProps extends LookUpCallbacks {
  iocs: readonly LookedUpIoc[];
  /** How many of them pass the filter. */
  shownCount: number;
  /** At the start of the row. */
  children: ReactNode;
}

const Start = styled(Controls)`
  flex: auto;
  min-inline-size: 0;
`;

export function LookUpActions({
  iocs,
  shownCount,
  onDownload,
  onWatch,
  children,
}: LookUpActionsProps): ReactElement {
  const t = useStrings(iocsStrings);
  const watchText = useStrings(iocWatchStrings);
  const [watching, downloading] = [useAttempt(), useAttempt()];
  const [outcome, setOutcome] = useState<IocsWatched | null>(null);
  const unknown = iocs.flatMap(({ status, isWatched, type, value }) =>
    status === 'UNKNOWN' && !isWatched && type && value ? { type, value } : [],
  );
  const trigger = (
    <Button isPending={downloading.isPending} isDisabled={shownCount === 0}>
      {!downloading.isPending && <Download />}
      {t('download.label')}
    </Button>
  );
  const scope = shownCount < iocs.length && (
    <Text size="meta" tone="muted">
      {t('download.scope', { count: shownCount })}
    </Text>
  );
  return (
    <>
      <Controls>
        <Start>{children}</Start>
        <Button
          isDisabled={unknown.length === 0}
          isPending={watching.isPending}
          onPress={() => watching.run(() => onWatch(unknown).then(setOutcome))}
        >
          {!watching.isPending && <Eye />}
          {watchText('unknown')}
        </Button>
        <Menu trigger={trigger} header={scope}>
          {IOC_DOWNLOAD_FORMATS.map((format) => (
            <MenuItem key={format} onAction={() => downloading.run(() => onDownload(format))}>
              {t(`download.${format}`)}
            </MenuItem>
          ))}
        </Menu>
      </Controls>
      {watching.problem && <Notice tone="error">{watching.problem}</Notice>}
      {downloading.problem && <Notice tone="error">{downloading.problem}</Notice>}
      {outcome && (
        <WatchOutcome
          outcome={outcome}
          action={
            <Link href={paths.watchedIocs} variant="inline">
              {watchText('open')}
            </Link>
          }
        />
      )}
    </>
  );
}
