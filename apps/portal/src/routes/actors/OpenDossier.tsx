import {
  useActorCves,
  useActorDownloads,
  useActorIocs,
  useActorRecord,
  useActorTechniques,
} from '@farwatch/api-client';
import type { ActorProfile } from '@farwatch/domain';
import { DossierPage } from '@farwatch/ui';
import { useState, type ReactElement } from 'react';
import { useMatch } from 'react-router-dom';
import { useLoadable } from '../../failures/useLoadable';
import { useRowRights } from '../../search/useRowRights';
import { useSession } from '../../session/useSession';
import { DossierEditor } from './DossierEditor';

export function OpenDossier({ actor }: { actor: ActorProfile }): ReactElement {
  const { id } = actor;
  const { ability } = useSession();
  const { canViewEvents, contactHref, onViewEvent } = useRowRights();
  const isInMyReports = useMatch('/my-reports/*') !== null;
  const [isEditing, setEditing] = useState(false);
  const [cvePage, setCvePage] = useState(1);
  const [iocPage, setIocPage] = useState(1);

  const enabled = ability.can('view', 'cve');
  const record = useLoadable(useActorRecord(id));
  const techniques = useLoadable(useActorTechniques(id));
  const leadingCves = useLoadable(useActorCves(id, 1, { enabled }));
  const cves = useLoadable(useActorCves(id, cvePage, { enabled }));
  const iocs = useLoadable(useActorIocs(id, iocPage));
  const { iocsUrl, layerUrl } = useActorDownloads(id);

  if (isEditing) return <DossierEditor actor={actor} onClose={() => setEditing(false)} />;
  return (
    <DossierPage
      {...{ actor, record, techniques, layerUrl, isInMyReports }}
      {...(enabled && {
        leadingCves,
        cves: { value: cves, page: cvePage, onPageChange: setCvePage },
      })}
      iocs={{
        value: iocs,
        page: iocPage,
        onPageChange: setIocPage,
        downloadUrl: iocsUrl,
        canViewEvents,
        contactHref,
        onViewEvent,
      }}
      onEdit={ability.can('change', 'dossier') ? () => setEditing(true) : undefined}
      onPrint={() => window.print()}
    />
  );
}
