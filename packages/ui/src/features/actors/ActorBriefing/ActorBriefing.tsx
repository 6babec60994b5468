import {
  attackMatrix,
  domainsOf,
  LEVELS,
  strictestTlp,
  TACTICS,
  type ActorCve,
  type ActorProfile,
  type ActorRecord,
  type ActorTechnique,
  type Level,
  type Loadable,
  type Matches,
} from '@farwatch/domain';
import type { ReactElement } from 'react';
import { coreStrings, dossierStrings, useStrings, type Translate } from '../../../i18n';
import { Markdown, MarkedPages, Notice } from '../../../patterns';
import { DescriptionList, Heading, Text, type DescriptionListProps } from '../../../primitives';
import { ActorImage } from '../ActorImage/ActorImage';
import { tacticName, techniqueName } from '../AttackMatrix/wording';
import { NamedCveTable } from '../DossierCves/DossierCves';
import { TARGET_FIELDS } from '../DossierFacts/Targets';
import { KeyFacts } from '../DossierHeader/KeyFacts';
import { SourceCredit } from '../DossierSources/DossierSources';
import { Masthead, Sheet } from './ActorBriefing.styles';
import { reasonsToCare } from './reasonsToCare';
import { RecentActivity } from './RecentActivity';

export interface ActorBriefingProps {
  actor: ActorProfile;
  record: Loadable<ActorRecord>;
  techniques: Loadable<readonly ActorTechnique[]>;
  /** The first page of its CVEs. Left out for a user who may not see them. */
  leadingCves?: Loadable<Matches<ActorCve>>;
}

const MOST = { aliases: 8, targets: 20, tools: 12, techniques: 2, cves: 5 };

const dataOf = <T,>(value?: Loadable<T>): T | undefined =>
  value?.status === 'ready' ? value.data : undefined;

function inWords(t: Translate<'dossier'>, items: readonly string[], most = Infinity): string {
  return items.length > most + 1
    ? t('briefing.listAndMore', { items: items.slice(0, most), count: items.length - most })
    : t('briefing.list', { items });
}

function byTactic(
  t: Translate<'dossier'>,
  techniques: readonly ActorTechnique[],
): DescriptionListProps['items'] {
  const columns = domainsOf(techniques).flatMap((domain) => attackMatrix(techniques, domain));
  return TACTICS.map((tactic) => {
    const used = columns.flatMap((column) => (column.tactic === tactic ? column.techniques : []));
    const names = new Set(used.map((one) => one.parentName ?? techniqueName(t, one)));
    return { term: tacticName(t, tactic), value: inWords(t, [...names], MOST.techniques) };
  });
}

function FactSection({
  title,
  items,
}: { title: string } & DescriptionListProps): ReactElement | null {
  if (!items.some(({ value }) => value)) return null;
  return (
    <section>
      <h2>{title}</h2>
      <DescriptionList items={items} />
    </section>
  );
}

/** A dossier for readers who are not analysts, marked on every printed page. */
export function ActorBriefing(props: ActorBriefingProps): ReactElement {
  const t = useStrings(dossierStrings);
  const tCore = useStrings(coreStrings);
  const { actor } = props;
  const [record, cves] = [dataOf(props.record), dataOf(props.leadingCves)];
  // A report may name several actors, so only the dossier's own techniques are stated as this one's.
  const techniques = dataOf(props.techniques)?.filter(({ isInDossier }) => isInDossier);
  const reasons = [props.record, props.techniques, props.leadingCves].flatMap((part) =>
    part?.status === 'error' ? (part.message ?? []) : [],
  );
  const listed = record ? [...record.reports.rows, ...record.myReports.rows] : [];
  const known = LEVELS.find((name) => name === actor.priority);
  const level = known ? tCore(`level.${known.toLowerCase() as Lowercase<Level>}`) : actor.priority;
  const related = actor.relationships.map((other) => t('briefing.related', other));
  const tools = actor.tools.map(({ name }) => name);
  const identity = [
    { term: t('alsoKnownAs'), value: inWords(t, actor.aliases, MOST.aliases) },
    { term: t('fields.attribution'), value: actor.attribution },
    { term: t('fields.relationships'), value: related.join(' · ') },
  ];
  return (
    <MarkedPages tlp={strictestTlp([actor.tlp, ...listed.map(({ tlp }) => tlp)]) ?? actor.tlp}>
      <Sheet>
        <Masthead>
          <ActorImage tag={actor.tag} url={actor.imageUrl} size={56} />
          <div>
            <Text tone="muted">{t('briefing.kind')}</Text>
            <Heading level={1}>{actor.primaryName}</Heading>
          </div>
          <Text tone="muted">{record && t('briefing.asOf', { day: record.today })}</Text>
          <KeyFacts actor={actor} />
        </Masthead>
        {(!record || !techniques || (props.leadingCves && !cves)) && (
          <Notice tone="warning">
            {[t('briefing.incomplete'), ...new Set(reasons)].join(' ')}
          </Notice>
        )}
        <section data-may-break>
          <h2>{t('briefing.who')}</h2>
          <Markdown text={actor.summary ?? t('noOverview')} size="compact" topLevel={3} />
          <DescriptionList items={identity} />
        </section>
        <section>
          <h2>{t('briefing.why')}</h2>
          <ul>
            {reasonsToCare(t, { actor, level, record, cveCount: cves?.totalCount }).map(
              (reason) => (
                <li key={reason}>{reason}</li>
              ),
            )}
          </ul>
        </section>
        <FactSection
          title={t('briefing.whom')}
          items={TARGET_FIELDS.map((field) => ({
            term: t(`fields.${field}`),
            value: inWords(t, actor[field], MOST.targets),
          }))}
        />
        {record && <RecentActivity record={record} />}
        <FactSection
          title={t('briefing.how')}
          items={[
            { term: t('fields.capabilities'), value: inWords(t, actor.capabilities) },
            { term: t('fields.tools'), value: inWords(t, tools, MOST.tools) },
            ...byTactic(t, techniques ?? []),
          ]}
        />
        {cves && cves.totalCount > 0 && (
          <section>
            <h2>{t('briefing.vulnerabilities')}</h2>
            <NamedCveTable rows={cves.rows.slice(0, MOST.cves)} />
          </section>
        )}
        <section>
          <h2>{t('sources.title')}</h2>
          <SourceCredit actor={actor} showsTechniques={Boolean(techniques?.length)} />
        </section>
      </Sheet>
    </MarkedPages>
  );
}
