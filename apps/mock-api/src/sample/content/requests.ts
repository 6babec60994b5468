import type { RequestAnswers, RequestFormId, RequestStatus } from '@farwatch/domain';

export interface SampleRequest {
  readonly sender: string;
  readonly type: RequestFormId;
  readonly hoursAgo: number;
  readonly answers: RequestAnswers;
  /** Each with the status that it leaves the request in. */
  readonly messages?: readonly (readonly [RequestStatus, string])[];
}

export const DESK_ADMIN = 'ada@farwatch.example';

export const REQUESTS: readonly SampleRequest[] = [
  {
    sender: 'quinn@quillfeather.example',
    type: 'ioc-clarification',
    hoursAgo: 290,
    answers: {
      subject: 'Is this address still hostile?',
      description: 'Our proxy blocked it 40 times last week, all from one branch office.',
      iocs: [{ type: 'ipv4', value: '203.0.113.250' }],
    },
    messages: [
      [
        'ANSWERED',
        'The host gave the address to a new tenant last month. Which names did the branch look up?',
      ],
      ['OPEN', 'Only the update server of our printers.'],
      ['CLOSED', 'Then it is harmless, and you can lift the block.'],
    ],
  },
  {
    sender: 'quinn@quillfeather.example',
    type: 'request-for-information',
    hoursAgo: 50,
    answers: {
      subject: 'Gallows Stoat and regional banks',
      description:
        'Our board meets next week. How likely is this group to target a bank of our size?',
      aspect: 'actor',
      severity: 'medium',
    },
    messages: [
      [
        'ANSWERED',
        'They buy access and do not choose by size, so the likelihood follows your exposure.\n\nCheck first that every remote login asks for a second factor, and that backups cannot be reached from the domain.',
      ],
    ],
  },
  {
    sender: 'olive@quillfeather.example',
    type: 'web-app-testing',
    hoursAgo: 26,
    answers: {
      subject: 'Test of the new mortgage portal',
      description: 'We launch next quarter, and would like a test of the staging site first.',
      targets: ['Mortgage portal (staging)'],
      urls: ['https://staging.quillfeather.example'],
      roles: ['Applicant', 'Underwriter'],
      hasAuthority: true,
    },
  },
  {
    sender: 'tess@tidewrack.example',
    type: 'emergency-ir',
    hoursAgo: 1,
    answers: {
      subject: 'Ransom note on two file servers',
      description: 'Both servers are off the network. The control network seems untouched.',
      severity: 'critical',
      systems: ['files-01', 'files-02'],
      isOngoing: true,
      phone: '+1 202 555 0142',
    },
  },
];
