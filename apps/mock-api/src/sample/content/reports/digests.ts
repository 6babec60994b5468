import { CYBERCRIME, INFRASTRUCTURE, PUBLIC } from '../audience';
import type { WrittenReport } from './writtenReport';

export const DIGESTS: WrittenReport[] = [
  {
    id: 'TW-2099-051',
    title: 'Threat weekly: the long tail of Wick4Shell',
    daysAgo: 0,
    tlp: 'CLEAR',
    priority: 'Medium',
    audience: PUBLIC,
    actors: ['Tallow Godwit', 'Latchkey Stoat', 'Placard Firecrest'],
    categories: ['Round-up'],
    tags: ['wick4shell', 'moatdrain'],
    sectors: ['Finance', 'Technology', 'Mining'],
    regions: ['Europe', 'Americas'],
    body: `Six in ten exposed Tracewick servers are now patched, and the rest are mostly appliances that wait on a supplier. Meanwhile stolen VPN sessions are changing hands, and a much-publicised leak turns out to be old.

## Lead story

Tallow Godwit turned its list of hosts open to CVE-2099-1001 into intrusions (TF-2099-014). If you patched after the first weekend, look for Candlestub anyway: ME-2099-008 has a rule.

## Also this week

- Latchkey Stoat has sold about a third of the sessions described in TF-2099-013.
- Placard Firecrest announced "two terabytes" from a mining company. The sample is a set of public planning documents.

## Patch first

1. Tracewick, to 2.17.2
2. Drawbridge VPN (CVE-2099-1010), then revoke sessions
3. Pellucidra Browser, on any device that has missed its automatic updates`,
  },
  {
    id: 'TW-2099-050',
    title: 'Threat weekly: miners arrive first, as usual',
    daysAgo: 6,
    tlp: 'CLEAR',
    priority: 'Low',
    audience: PUBLIC,
    actors: ['Bellows Stoat', 'Klaxon Firecrest', 'Patter Stoat'],
    categories: ['Round-up'],
    tags: ['cryptomining', 'ddos'],
    sectors: ['Education', 'Transport', 'Insurance'],
    regions: ['Europe', 'Asia'],
    body: `A coin miner is a free penetration test. Bellows Stoat reached some 3,000 servers this week through the Tracewick flaw, and each of them was equally open to someone worse.

## Do not just kill the process

The Puffcoal miner returns from a scheduled job (T1053.003) that calls hxxp://bellows-pool[.]example/i every ten minutes. It also removes rival malware, and with it your evidence of who else came by. Rebuild, following VA-2099-031.

## The airport floods came and went

Of the 38 sites named in TF-2099-012, nine were slow and two were down for under an hour. No flight was delayed.

## Insurers are getting the calls

Patter Stoat works through one sector at a time, and three insurers reported its calls in five days. AR-2099-018 is written to be handed to a help-desk manager.`,
  },
  {
    id: 'TW-2099-048',
    title: 'Threat weekly: a stealer is taken down, and gets up again',
    daysAgo: 20,
    tlp: 'GREEN',
    priority: 'Low',
    audience: CYBERCRIME,
    actors: ['Pilfer Stoat', 'Tollgate Stoat'],
    categories: ['Round-up', 'Cybercrime'],
    tags: ['infostealer', 'takedown'],
    sectors: ['Retail', 'Finance'],
    regions: ['Americas', 'Asia'],
    body: `Registrars suspended 1,100 domains of the Pocketlint password stealer on Tuesday. By Friday, Pilfer Stoat was back at two-thirds of its usual volume and offering customers a free week.

## New lure

The replacement pages show a false "prove you are human" box, which tells the visitor to paste a command into the Run dialog (T1204.002, T1059.001). The first was human-check[.]example. Turning off that dialog for ordinary users costs little.

## FileFerry demands have started

They are a week earlier than we forecast in TF-2099-011. Tollgate Stoat seems not to know what it holds: two victims were sent each other's file listings.

## Number of the week

**46%** of the stolen corporate passwords that we reviewed came from a family computer.`,
  },
  {
    id: 'MOS-2099-11',
    title: 'Monthly summary: edge devices overtake phishing',
    daysAgo: 24,
    tlp: 'GREEN',
    priority: 'Medium',
    audience: PUBLIC,
    actors: ['Gallows Stoat', 'Hollow Godwit', 'Pewter Godwit'],
    categories: ['Round-up', 'Trends'],
    tags: ['edge device', 'statistics'],
    sectors: ['Manufacturing', 'Government', 'Telecommunications'],
    regions: ['Europe', 'Americas', 'Asia'],
    body: `For the first time, more of our cases began at a firewall, VPN or file-transfer server than in an inbox. The devices bought to keep intruders out are the least watched computers on most networks.

## How intrusions began

| Way in | This month | Last month |
| --- | ---: | ---: |
| Exploited edge device (T1190) | 38% | 27% |
| Phishing (T1566.001, T1566.002) | 26% | 33% |
| Stolen password (T1078) | 24% | 26% |
| Other or unknown | 12% | 14% |

These are 84 cases from our own customers, so read small changes with care.

## Actors

Gallows Stoat listed 41 victims, half of them manufacturers. Hollow Godwit is still finding firewalls open to CVE-2099-1011, six weeks after VA-2099-024. Pewter Godwit has added designers to the developers that it courts (AR-2099-016).

## A question for the board

*If our VPN needed patching tonight, who could approve the outage?*`,
  },
  {
    id: 'MOS-2099-10',
    title: 'Monthly summary: fewer victims pay, so the threats get louder',
    daysAgo: 54,
    tlp: 'AMBER',
    priority: 'Medium',
    audience: CYBERCRIME,
    actors: ['Gallows Stoat', 'Poultice Stoat', 'Ledger Stoat'],
    categories: ['Round-up', 'Ransomware'],
    tags: ['extortion', 'statistics'],
    sectors: ['Healthcare', 'Legal', 'Manufacturing'],
    regions: ['Americas', 'Europe'],
    body: `Only 23% of the extortion victims that we advised this month paid, against 41% a year ago. Better backups explain most of the fall, and the gangs are answering with pressure on people.

## New kinds of pressure

- Poultice Stoat wrote to patients, offering to remove one record for $50.
- Gallows Stoat reported a victim to its regulator for failing to disclose the breach.
- Both now telephone executives at home.

## Paying did not end it

Two of the seven who paid were approached again, by an affiliate who had kept a copy. This fits the disputes over shares in RR-2099-004.

## The quiet earner

Ledger Stoat took more from our customers than all ransomware together, and made no headline. The call-back rule in AR-2099-013 would have stopped every case.`,
  },
  {
    id: 'MOS-2099-09',
    title: 'Monthly summary for operators: the contractor’s laptop',
    daysAgo: 78,
    tlp: 'GREEN',
    priority: 'Low',
    audience: INFRASTRUCTURE,
    actors: ['Cinder Godwit', 'Sluice Firecrest'],
    categories: ['Round-up', 'Operational technology'],
    tags: ['third parties', 'removable media'],
    sectors: ['Energy', 'Water', 'Transport'],
    regions: ['Europe', 'Africa'],
    body: `Five of this month's seven control-system incidents arrived with a supplier. None crossed the firewall between office and plant, where most of the monitoring budget is spent.

## The incidents

A turbine engineer's memory stick carried a ten-year-old worm to three wind farms (T1091). A lift maintainer left a modem connected "for next time". The other three were shared remote-access accounts that outlived their contracts, the same weakness that Cinder Godwit uses in RR-2099-005.

## Exposure

Weirmaster controllers on the internet fell from 1,900 to 1,640 since VA-2099-012. Sluice Firecrest has begun posting screenshots of their sign-in pages, which usually precedes an attempt by a few weeks.

## Worth copying

One port authority lends visiting engineers its own laptops, and wipes them at the gate.`,
  },
];
