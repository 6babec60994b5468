import {
  paths,
  vendorsByRelevance,
  type ActorSummary,
  type CveDetail,
  type ListState,
  type Loadable,
} from '@farwatch/domain';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { cveStrings, shellStrings, useStrings } from '../../../i18n';
import { EmptyState, ErrorState, Notice } from '../../../patterns';
import { ButtonLink, Heading, Panel, Skeleton, Text } from '../../../primitives';
import { narrow } from '../../../theme';
import { ActorCard } from '../../actors/ActorCard/ActorCard';
import {
  CveVerdicts,
  verdictMarks,
  type CveVerdictsProps,
} from '../../exposure/ProductVerdicts/CveVerdicts';
import { PanelStack } from '../../lists/panelParts';
import { CardGrid } from '../../lists/rowLayout';
import { useFolded } from '../../lists/useFolded';
import {
  AffectedConfigurations,
  type AffectedConfigurationsProps,
} from '../AffectedConfigurations/AffectedConfigurations';
import { CveExploitation } from '../CveExploitation/CveExploitation';
import { CveHistory } from '../CveHistory/CveHistory';
import { CveMetrics } from '../CveMetrics/CveMetrics';
import { CveReferences } from '../CveReferences/CveReferences';
import { CveReports } from '../CveReports/CveReports';
import { CveSidebar } from '../CveSidebar/CveSidebar';
import { NicknameEditor, type NicknameEditorProps } from '../NicknameEditor/NicknameEditor';
import { CveHeader } from './CveHeader';

export interface CvePageProps extends Pick<
  AffectedConfigurationsProps,
  'annotate' | 'annotateAffected'
> {
  /** As it was asked for. */
  cveId: string;
  /** The data is null when there is no such CVE. */
  cve: Loadable<CveDetail | null> | { readonly status: 'withheld' };
  /** The CVE search that a vendor or product adds its filter to. */
  search?: ListState;
  /** Given for a user who may edit nicknames. */
  onSaveNicknames?: NicknameEditorProps['onSave'];
  /** On the viewer's own products. Each is also marked on the configuration that decided it. */
  verdicts?: CveVerdictsProps['verdicts'];
}

const Page = styled(PanelStack)`
  container-type: inline-size;
  max-inline-size: 1280px;
  margin-inline: auto;
  padding: var(--fw-space-24);

  @media ${narrow} {
    padding-inline: var(--fw-space-12);
  }
`;
const Columns = styled(PanelStack)`
  @container (min-width: 860px) {
    grid-template-columns: minmax(0, 1fr) 304px;
    align-items: start;
  }
`;
const Description = styled.p`
  margin: 0;
  font: var(--fw-font-control);
  line-height: 1.6;
  white-space: pre-line;
  overflow-wrap: anywhere;
`;

function RelatedActors({ actors }: { actors: readonly ActorSummary[] }): ReactElement {
  const t = useStrings(cveStrings);
  const { shown, toggle } = useFolded(actors, 4);
  return (
    <PanelStack as="section" aria-label={t('actors')}>
      <div>
        <Heading level={2} size="small">
          {t('actors')}
        </Heading>
        <Text size="table" tone="muted">
          {t('actorsHint')}
        </Text>
      </div>
      <CardGrid>
        {shown.map((actor) => (
          <ActorCard key={actor.id} actor={actor} />
        ))}
      </CardGrid>
      {toggle}
    </PanelStack>
  );
}

function Record({
  verdicts,
  cve,
  search,
  onSaveNicknames,
  annotate,
  annotateAffected,
}: Omit<CvePageProps, 'cve' | 'cveId'> & { cve: CveDetail }): ReactElement {
  const t = useStrings(cveStrings);
  return (
    <Page>
      <CveHeader cve={cve} search={search}>
        {onSaveNicknames && <NicknameEditor cve={cve} onSave={onSaveNicknames} />}
      </CveHeader>
      {cve.isRejected && <Notice tone="warning">{t('rejected')}</Notice>}
      <Columns>
        <PanelStack>
          {verdicts && !cve.isRejected && <CveVerdicts verdicts={verdicts} />}
          <Panel title={t('description')}>
            <Description dir="auto">{cve.description}</Description>
          </Panel>
          <CveExploitation cve={cve} />
          <CveMetrics cve={cve} />
          <CveReferences references={cve.references} />
          <CveReports reports={cve.reports} />
          {cve.actors.length > 0 && <RelatedActors actors={cve.actors} />}
          <AffectedConfigurations
            configurations={cve.configurations}
            annotate={annotate ?? verdictMarks(cve.configurations, verdicts)}
            affected={cve.affected}
            mainVendor={vendorsByRelevance(cve)[0]?.vendor}
            annotateAffected={annotateAffected}
          />
          <CveHistory cve={cve} />
        </PanelStack>
        <CveSidebar cve={cve} search={search} />
      </Columns>
      <Text as="p" size="meta" tone="muted">
        {t('nvdNotice')} {t('cveNotice')}
      </Text>
    </Page>
  );
}

export function CvePage({ cveId, cve, ...props }: CvePageProps): ReactElement {
  const t = useStrings(cveStrings);
  const shell = useStrings(shellStrings);
  switch (cve.status) {
    case 'loading':
      return (
        <Page>
          <Skeleton lines={1} height={32} width="40%" />
          <Skeleton lines={3} height={160} />
        </Page>
      );
    case 'withheld':
      return <EmptyState level={1} icon={<Lock />} title={shell('withheld.cves')} />;
    case 'error':
      return <ErrorState level={1} message={cve.message} onRetry={cve.retry} />;
    case 'ready':
      return cve.data ? (
        <Record key={cve.data.cveId} {...props} cve={cve.data} />
      ) : (
        <EmptyState
          level={1}
          title={t('notFound')}
          description={t('notFoundHint', { id: cveId })}
          action={<ButtonLink href={paths.cves}>{t('backToList')}</ButtonLink>}
        />
      );
  }
}
