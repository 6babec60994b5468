import {
  readDirectoryState,
  type Counted,
  type Loadable,
  type ManagedOrganisation,
  type ManagedSubscription,
  type ManagedUser,
} from '@farwatch/domain';
import { ready } from '../../storyStates';
import type { Leaving } from './leaving';

export function counted<Row>(...content: Row[]): Loadable<Counted<Row>> {
  return ready({ totalCount: content.length, content });
}

export const storyState = readDirectoryState(() => null);
export const storyLeaving: Leaving = { setUpdated: () => {}, guard: (leave) => leave() };

export const storySubscriptions: ManagedSubscription[] = [
  { id: 's1', name: 'Cybercrime', isPublic: false, organisationCount: 12, reportCount: 1480 },
  { id: 's2', name: 'Maritime', isPublic: false, organisationCount: 0, reportCount: 0 },
  { id: 's3', name: 'Public', isPublic: true, organisationCount: 31, reportCount: 920 },
];

export const storyOrganisation: ManagedOrganisation = {
  organisationId: '5f0c2a91d7be44c3a810',
  organisationName: 'Marram Freight',
  codename: 'Blue Heron',
  isVendor: false,
  status: 'trial',
  trialEndsOn: '2099-02-01',
  scope: {
    subscriptions: [{ id: 's3', name: 'Public' }],
    dossiers: true,
    sightings: false,
    cves: true,
    feed: false,
  },
  activityRange: { start: '2098-12-01', end: null },
  allowedDomains: ['marram.example'],
  accountsAllowed: 5,
  accountsUsed: 2,
  administrators: ['ada@marram.example'],
  techContact: 'soc@marram.example',
  requiresTwoFactor: false,
};

export const storyUser: ManagedUser = {
  userId: '9b1e77c04a2d4f6e8c35',
  userName: 'Bo Specimen',
  email: 'bo@marram.example',
  firstName: 'Bo',
  surname: 'Specimen',
  organisationId: storyOrganisation.organisationId,
  organisationName: storyOrganisation.organisationName,
  isVendorStaff: false,
  groups: ['Content', 'Contributor'],
  role: 'CNTRBR',
  status: 'active',
  hasTwoFactor: true,
  lastLogin: '2099-01-04T09:30:00.000Z',
};
