import type { Role, Switches } from '@farwatch/domain';
import { BANK, CYBERCRIME, ESPIONAGE, HOSPITAL, INFRASTRUCTURE, PUBLIC, UTILITY } from './audience';

export interface SampleOrganisation {
  name: string;
  domain: string;
  subscriptions: string[];
  switches: Switches;
}

export interface SampleUser {
  email: string;
  firstName: string;
  surname: string;
  role: Role;
  /** Null for the vendor's own. */
  organisation: string | null;
}

export const SUBSCRIPTIONS = [PUBLIC, CYBERCRIME, ESPIONAGE, INFRASTRUCTURE].map(
  ({ subscription }) => subscription,
);

const ALL_ON: Switches = { dossiers: true, sightings: true, cves: true, feed: true };

const bank: SampleOrganisation = {
  name: BANK.organisation,
  domain: 'quillfeather.example',
  subscriptions: SUBSCRIPTIONS,
  switches: ALL_ON,
};
const utility: SampleOrganisation = {
  name: UTILITY.organisation,
  domain: 'tidewrack.example',
  subscriptions: [PUBLIC.subscription, INFRASTRUCTURE.subscription],
  switches: ALL_ON,
};
const hospital: SampleOrganisation = {
  name: HOSPITAL.organisation,
  domain: 'puddlecombe.example',
  subscriptions: [PUBLIC.subscription],
  switches: { dossiers: false, sightings: false, cves: false, feed: false },
};

export const ORGANISATIONS = [bank, utility, hospital];

function user(name: string, surname: string, role: Role, at?: SampleOrganisation): SampleUser {
  return {
    email: `${name.toLowerCase()}@${at?.domain ?? 'farwatch.example'}`,
    firstName: name,
    surname,
    role,
    organisation: at?.name ?? null,
  };
}

export const USERS = [
  user('Ada', 'Sample', 'GLBADM'),
  user('Gus', 'Specimen', 'GLBACCTMNGMT'),
  user('Cora', 'Mockup', 'CNTRBR'),
  user('Olive', 'Example', 'ORGADM', bank),
  user('Max', 'Placeholder', 'ORGACCTMNGMT', bank),
  user('Quinn', 'Standin', 'CNTNT', bank),
  user('Tess', 'Testcase', 'CNTNT', utility),
  user('Pip', 'Pretend', 'CNTNT', hospital),
];
