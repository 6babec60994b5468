import type { Sighting } from '@farwatch/domain';
import {
  AffectedConfigurations,
  CvssBadge,
  FederatedResults,
  GlobalSearchBar,
  ResearchTabBar,
  ServiceRequestForm,
  SightingsTable,
  useServiceRequestForm,
} from '@farwatch/ui';

const sighting: Sighting = {
  id: 'S-1',
  firstSeen: '2099-02-03T23:30:00Z',
  lastSeen: '2099-02-20T10:00:00Z',
  evidence: ['DNS'],
  infectionConfidence: 'High',
  orgConfidence: 'Medium',
  actor: { tag: 'paper-heron', name: 'Paper Heron', hasDossier: true },
  actorClass: 'Espionage',
  orgId: '5f1c9a7e20b4',
  country: 'Norway',
  sector: 'Energy',
  region: 'Europe',
};
const none = { totalCount: 0, rows: [] };
const sightings = { totalCount: 1, rows: [{ ...sighting, actor: null }] };
const data = { reports: none, myReports: none, actors: none, iocs: none, cves: none, sightings };

// @ts-expect-error A score is a number. This would pass if the types had decayed to `any`.
export const wronglyTyped = <CvssBadge score="9.8" />;

export function Widgets({ tell }: { tell: (what: string) => void }) {
  const form = useServiceRequestForm('feedback', {
    prefill: { area: 'search', rating: '5', responseEmails: ['quinn@customer.example'] },
    onSend({ subject }) {
      if (subject === 'Refused') throw new Error('The desk is closed.');
      tell(`sent ${String(subject)}`);
    },
    onUpload: async ({ name, size }) => ({ id: name, name, size }),
  });
  return (
    <>
      <p data-testid="badges">
        <CvssBadge score={9.8} /> <CvssBadge score={null} />
      </p>
      <GlobalSearchBar onSubmit={({ scope, term }) => tell(`search ${scope} ${term}`)} />
      <ResearchTabBar
        listTabs={[{ id: '/actors', type: 'actors' }]}
        activeId={null}
        onSelect={(id) => tell(`select ${id}`)}
        onClose={(id) => tell(`close ${id}`)}
      />
      <FederatedResults
        term="heron"
        results={{ status: 'ready', data }}
        onSearch={({ term }) => tell(term)}
      />
      <AffectedConfigurations
        configurations={[
          { operator: 'OR', matches: [{ uri: 'cpe:2.3:a:acme:anvil:4.1', vulnerable: true }] },
        ]}
      />
      <SightingsTable sightings={[sighting]} />
      <ServiceRequestForm {...form} />
    </>
  );
}
