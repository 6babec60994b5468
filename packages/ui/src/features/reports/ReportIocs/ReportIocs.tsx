import { refang, type IocType, type Loadable, type ReportIndicator } from '@farwatch/domain';
import { Download } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { iocsStrings, listsStrings, reportStrings, useStrings } from '../../../i18n';
import { Loaded } from '../../../patterns';
import { Controls } from '../../../patterns/forms/formLayout';
import {
  Badge,
  ButtonLink,
  ChipRow,
  Panel,
  Skeleton,
  TextField,
  ToggleChip,
} from '../../../primitives';
import { Pagination } from '../../lists/Pagination/Pagination';
import { PanelFoot, PanelNote } from '../../lists/panelParts';
import { Row } from '../../lists/rowLayout';
import { PrintOnly, ScreenOnly } from '../media';
import { CopyIndicators } from './CopyIndicators';
import { IndicatorRows } from './IndicatorRows';

export interface ReportIocsProps {
  /** These may be the first of `totalCount`. */
  iocs: Loadable<readonly ReportIndicator[]>;
  totalCount: number;
  /** Null for a user who may not view them. */
  downloadUrl: string | null;
  id?: string;
}

const PAGE_SIZE = 15;
const MOST_PRINTED = 250;
const NONE: readonly ReportIndicator[] = [];

const Filters = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--fw-space-8) var(--fw-space-12);
  padding-block: var(--fw-space-12) var(--fw-space-4);
  padding-inline: var(--fw-space-16);

  > :first-child {
    flex: 1 1 200px;
  }
`;

function countTypes(iocs: readonly ReportIndicator[]): [IocType, number][] {
  const counts = new Map<IocType, number>();
  for (const { type } of iocs) counts.set(type, (counts.get(type) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one);
}

function matching(iocs: readonly ReportIndicator[], words: string, type: IocType | null) {
  const wanted = refang(words).trim().toLowerCase();
  return iocs.filter(
    (ioc) =>
      (!type || ioc.type === type) &&
      `${ioc.value} ${ioc.comment ?? ''}`.toLowerCase().includes(wanted),
  );
}

export function ReportIocs({ iocs, totalCount, downloadUrl, id }: ReportIocsProps): ReactElement {
  const t = useStrings(reportStrings);
  const wording = useStrings(iocsStrings);
  const lists = useStrings(listsStrings);
  const [view, setView] = useState({ words: '', type: null as IocType | null, page: 1 });
  const { words, type, page } = view;
  const all = iocs.status === 'ready' ? iocs.data : NONE;
  const types = useMemo(() => countTypes(all), [all]);
  const matches = useMemo(() => matching(all, words, type), [all, words, type]);
  const printed = useMemo(
    () => <IndicatorRows iocs={all.slice(0, MOST_PRINTED)} isCopyable={false} />,
    [all],
  );
  const title = (
    <>
      {t('iocs.title')} <Badge>{lists('number', { value: totalCount })}</Badge>
    </>
  );
  if (!downloadUrl) {
    return (
      <Panel id={id} title={title} isFlush>
        <PanelNote>{wording('noPermission')}</PanelNote>
      </Panel>
    );
  }

  const cutAt = (shown: number): ReactElement | false =>
    shown < totalCount && <PanelNote>{t('iocs.cut', { shown, total: totalCount })}</PanelNote>;
  const actions = (
    <ScreenOnly>
      <Controls>
        <CopyIndicators
          label={t(
            matches.length < totalCount && all.length > 0 ? 'iocs.copyShown' : 'iocs.copyAll',
          )}
          iocs={matches}
        />
        <ButtonLink size="small" href={downloadUrl} download>
          <Download />
          {t('iocs.download')}
        </ButtonLink>
      </Controls>
    </ScreenOnly>
  );
  const filters = (
    <Filters>
      <TextField
        label={t('iocs.filter')}
        placeholder={t('iocs.filter')}
        isLabelHidden
        value={words}
        onChange={(typed) => setView({ words: typed, type, page: 1 })}
      />
      {types.length > 1 && (
        <ChipRow>
          {types.map(([one, count]) => (
            <ToggleChip
              key={one}
              isSelected={one === type}
              onChange={(isOn) => setView({ words, type: isOn ? one : null, page: 1 })}
            >
              {t('iocs.typeCount', { type: t(`iocTypes.${one}`), count })}
            </ToggleChip>
          ))}
        </ChipRow>
      )}
    </Filters>
  );
  const skeleton = (
    <Row as="div">
      <Skeleton lines={Math.min(totalCount, PAGE_SIZE)} height={24} />
    </Row>
  );
  return (
    <Panel id={id} title={title} actions={actions} isFlush>
      <Loaded value={iocs} skeleton={skeleton}>
        {() => (
          <>
            <ScreenOnly>
              {all.length > PAGE_SIZE && filters}
              {matches.length === 0 ? (
                <PanelNote role="status">{t('iocs.noMatch')}</PanelNote>
              ) : (
                <IndicatorRows
                  iocs={matches.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
                  isCopyable
                />
              )}
              {matches.length > PAGE_SIZE && (
                <PanelFoot>
                  <Pagination
                    page={page}
                    size={PAGE_SIZE}
                    totalCount={matches.length}
                    onPageChange={(next) => setView({ ...view, page: next })}
                  />
                </PanelFoot>
              )}
              {cutAt(all.length)}
            </ScreenOnly>
            <PrintOnly>
              {printed}
              {cutAt(MOST_PRINTED)}
            </PrintOnly>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
