import {
  actorPath,
  hostOf,
  isSummaryOwnText,
  type Filter,
  type Loadable,
  type NamedOption,
  type ReaderView,
  type ReportForm,
} from '@farwatch/domain';
import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  iocsStrings,
  listsStrings,
  publishingStrings,
  reportStrings,
  useStrings,
} from '../../../i18n';
import { DateText, EmptyState, Loaded, Markdown, Notice, TlpChip } from '../../../patterns';
import { Card, Heading, Panel, Select, Text } from '../../../primitives';
import { PanelNote } from '../../lists/panelParts';
import { RowFacts } from '../../lists/rowLayout';
import { ReportDetails } from '../../reports/ReportDetails/ReportDetails';
import { IndicatorRows } from '../../reports/ReportIocs/IndicatorRows';
import { FieldRow, Stack } from '../layout';

export interface ReportPreviewProps {
  /** From `tidyReport`. */
  form: ReportForm;
  iocCount: number;
  /** Those that the user may preview as. */
  organisations: readonly NamedOption[];
  /** Null is the author's own view. */
  organisationId: string | null;
  onOrganisationChange: (id: string | null) => void;
  /** That organisation's. */
  view: Loadable<ReaderView>;
}

const AUTHOR = 'author';
const IOCS_SHOWN = 25;

function AsRead({
  form,
  iocCount,
  view,
}: Pick<ReportPreviewProps, 'form' | 'iocCount'> & { view?: ReaderView }): ReactElement {
  const t = useStrings(publishingStrings);
  const [tReport, tLists, tIocs] = [
    useStrings(reportStrings),
    useStrings(listsStrings),
    useStrings(iocsStrings),
  ];
  const isOrganisationReport = form.organisationIds.length > 0;
  const { title, summary, markdown, tlp, type, reportId, cveIds } = form;
  const iocs = form.iocs ?? [];
  const tagged = (key: string, values: readonly string[]): Filter[] =>
    values.map((value) => ({ key, value }));
  const actors = view?.actors.map(({ tag, name }) => ({ key: 'actor', value: tag, label: name }));
  const details = {
    ...{ isOrganisationReport, cveIds, original: null, favouriteUsers: [], uploadedDate: '' },
    subscriptions: view?.subscriptions ?? [],
    techniques: tagged('technique', form.techniqueIds),
    tags: [
      ...(actors ?? tagged('actor', form.actors)),
      ...tagged('category', form.categories),
      ...tagged('sector', form.sectors),
      ...tagged('region', form.regions),
      ...tagged('tag', form.tags),
    ],
  };
  const mentions = (view?.linksActors ? view.actors : []).flatMap(({ tag, mentions: names }) =>
    names.map((name) => ({ name, href: actorPath(tag, isOrganisationReport) })),
  );
  const rows = iocs
    .slice(0, IOCS_SHOWN)
    .map((ioc) => ({ ...ioc, comment: null, isBenign: false, warnings: [] }));
  return (
    <>
      <Card as="article">
        <Stack>
          <RowFacts>
            {tlp && <TlpChip tlp={tlp} />}
            <DateText value={form.date} />
            {type && <span>{tLists(`reportTypes.${type}`)}</span>}
            {reportId && <bdi>{reportId}</bdi>}
          </RowFacts>
          <Heading level={2} size="large" dir="auto">
            {title || t('preview.untitled')}
          </Heading>
          {isSummaryOwnText(summary, markdown ?? '') && (
            <Text as="p" size="prose" tone="muted" dir="auto">
              {summary}
            </Text>
          )}
          {markdown === null ? (
            <Notice>{t('hint.longText')}</Notice>
          ) : (
            <Markdown
              {...{ title, mentions }}
              text={markdown}
              topLevel={3}
              linksCves={view?.linksCves}
              hostileHosts={iocs.map((ioc) => (hostOf(ioc) ?? ioc).value)}
            />
          )}
        </Stack>
      </Card>
      <ReportDetails report={details} linksCves={view?.linksCves} />
      {iocCount > 0 && (
        <Panel title={tReport('iocs.all', { total: iocCount })} isFlush>
          {view?.canViewIocs === false ? (
            <PanelNote>{tIocs('noPermission')}</PanelNote>
          ) : (
            <IndicatorRows iocs={rows} isCopyable={false} />
          )}
          {view?.canViewIocs !== false && rows.length < iocCount && (
            <PanelNote>{t('preview.moreIocs', { count: iocCount - rows.length })}</PanelNote>
          )}
        </Panel>
      )}
    </>
  );
}

/** A report before it is published, as its author or one organisation's readers would see it. */
export function ReportPreview(props: ReportPreviewProps): ReactElement {
  const { form, iocCount, organisations, organisationId, view } = props;
  const t = useStrings(publishingStrings);
  const name = organisations.find(({ id }) => id === organisationId)?.name;
  const shelf = form.organisationIds.length > 0 ? 'myReports' : 'reports';
  const asOrganisation = (seen: ReaderView): ReactElement =>
    seen.verdict === 'reads' ? (
      <>
        <Notice tone="success">{t(`preview.${shelf}`, { name })}</Notice>
        <AsRead {...{ form, iocCount }} view={seen} />
      </>
    ) : (
      <Card role="status">
        <EmptyState
          icon={<EyeOff />}
          title={t('preview.hidden', { name })}
          description={t(`preview.${seen.verdict}`)}
        />
      </Card>
    );
  return (
    <Stack>
      {organisations.length > 0 && (
        <FieldRow>
          <Select
            label={t('preview.as')}
            options={[
              { id: AUTHOR, label: t('preview.author') },
              ...organisations.map(({ id, name: label }) => ({ id, label })),
            ]}
            value={organisationId ?? AUTHOR}
            onChange={(id) => props.onOrganisationChange(id === AUTHOR ? null : id)}
          />
        </FieldRow>
      )}
      {organisationId ? (
        <Loaded value={view}>{asOrganisation}</Loaded>
      ) : (
        <AsRead {...{ form, iocCount }} />
      )}
    </Stack>
  );
}
