import { listPath, type ActorCve, type ActorProfile, type AttackDomain } from '@farwatch/domain';
import { Pencil, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { dossierStrings, useStrings } from '../../../i18n';
import { Loaded } from '../../../patterns';
import { Button, Panel } from '../../../primitives';
import { PanelStack } from '../../lists/panelParts';
import { ScreenOnly } from '../../reports/media';
import { ActivityTimeline } from '../ActivityTimeline/ActivityTimeline';
import { ActorBriefing, type ActorBriefingProps } from '../ActorBriefing/ActorBriefing';
import { AttackMatrix } from '../AttackMatrix/AttackMatrix';
import { DossierCves } from '../DossierCves/DossierCves';
import { Overview } from '../DossierFacts/Overview';
import { PriorityBasis } from '../DossierFacts/PriorityBasis';
import { Relationships } from '../DossierFacts/Relationships';
import { Targets } from '../DossierFacts/Targets';
import { Tools } from '../DossierFacts/Tools';
import { DossierHeader } from '../DossierHeader/DossierHeader';
import { DossierIocs, type DossierIocsProps } from '../DossierIocs/DossierIocs';
import { DossierReports } from '../DossierReports/DossierReports';
import { DossierSources } from '../DossierSources/DossierSources';
import { EditedMark } from '../EditedMark';
import type { Paged } from '../PagedPanel';
import { Columns, Page } from './DossierPage.styles';
import { usePrinting } from './usePrinting';

export interface DossierPageProps extends ActorBriefingProps {
  actor: ActorProfile;
  /** Left out for a user who may not see CVEs. */
  cves?: Paged<ActorCve>;
  iocs: DossierIocsProps;
  layerUrl: (domain: AttackDomain) => string;
  /** Related actors open among the tabs of My Reports. @default false */
  isInMyReports?: boolean;
  /** Left out for a user who may not edit. */
  onEdit?: () => void;
  onPrint: () => void;
}

function Activity({ actor, record }: Pick<DossierPageProps, 'actor' | 'record'>): ReactElement {
  const t = useStrings(dossierStrings);
  if (record.status !== 'ready') {
    return (
      <Panel title={t('activity.title')}>
        <Loaded value={record}>{() => null}</Loaded>
      </Panel>
    );
  }
  const filter = { key: 'actor', value: actor.tag, label: actor.primaryName };
  return (
    <>
      <ActivityTimeline
        record={record.data}
        sightingsHref={listPath('sightings', { filters: [filter] })}
      />
      <DossierReports kind="myReports" reports={record.data.myReports} filter={filter} />
      <DossierReports kind="reports" reports={record.data.reports} filter={filter} />
    </>
  );
}

/** On paper it is an `ActorBriefing`. */
export function DossierPage(props: DossierPageProps): ReactElement {
  const { actor, record, techniques, leadingCves, cves, iocs, isInMyReports = false } = props;
  const t = useStrings(dossierStrings);
  const isPrinting = usePrinting();
  const isLoading = [record, techniques, leadingCves].some((part) => part?.status === 'loading');
  return (
    <>
      {isPrinting && <ActorBriefing {...{ actor, record, techniques, leadingCves }} />}
      <ScreenOnly>
        <Page>
          <DossierHeader actor={actor}>
            <Button isDisabled={isLoading} onPress={() => props.onPrint()}>
              <Printer />
              {t('print')}
            </Button>
            {props.onEdit && (
              <Button onPress={() => props.onEdit?.()}>
                <Pencil />
                {t('edit')}
              </Button>
            )}
          </DossierHeader>
          <Columns>
            <PanelStack>
              <Overview actor={actor} linksCves={cves !== undefined} />
              <Activity actor={actor} record={record} />
            </PanelStack>
            <PanelStack>
              <Targets actor={actor} />
              <Relationships actor={actor} isInMyReports={isInMyReports} />
              {actor.priorityBasis && <PriorityBasis basis={actor.priorityBasis} />}
              <DossierSources actor={actor} />
            </PanelStack>
          </Columns>
          {techniques.status === 'ready' ? (
            <AttackMatrix techniques={techniques.data} layerUrl={props.layerUrl}>
              <EditedMark actor={actor} field="techniques" />
            </AttackMatrix>
          ) : (
            <Panel title={t('matrix.title')}>
              <Loaded value={techniques}>{() => null}</Loaded>
            </Panel>
          )}
          <Tools actor={actor} />
          {cves && <DossierCves {...cves} />}
          <DossierIocs {...iocs} />
        </Page>
      </ScreenOnly>
    </>
  );
}
