import { BANK, HOSPITAL, UTILITY } from '../audience';
import { inventedHash, type WrittenReport } from './writtenReport';

const forBank = { audience: BANK, sectors: ['Finance'], regions: ['Europe'] };
const forUtility = { audience: UTILITY, sectors: ['Energy'], regions: ['Europe'] };
const forHospital = { audience: HOSPITAL, sectors: ['Healthcare'], regions: ['Oceania'] };

export const CUSTOMER_REPORTS: WrittenReport[] = [
  {
    ...forBank,
    id: 'RR-2099-101',
    title: 'Incident findings: the Quillfeather card gateway',
    daysAgo: 2,
    tlp: 'RED',
    priority: 'High',
    actors: ['Tallow Godwit'],
    categories: ['Incident response'],
    tags: ['wick4shell', 'operation inkpot'],
    body: `Tallow Godwit controlled one of your two card gateways for 31 hours. It copied a signing key and tried, without success, to reach the settlement network. We found no sign that card numbers were read.

## What happened

| Hour | Event |
| ---: | --- |
| 0 | Gateway B is exploited through CVE-2099-1001 (T1190) |
| 2 | The merchant signing key is read (T1552.001) |
| 9 | 214 connections towards settlement are refused (T1046) |
| 31 | Your night shift isolates the host |

Gateway A had been patched. B was missed because the inventory lists it as a spare.

## Still open

- [x] Signing key replaced
- [x] Gateway rebuilt
- [ ] Merchants told to distrust the old key
- [ ] Regulator's 72-hour notice

## Indicators

The operator used 198.51.100[.]231 and quillfeather-settle[.]example against you alone. **Do not share them**: doing so would identify you. The implant is the one in ME-2099-008.`,
  },
  {
    ...forBank,
    id: 'TF-2099-102',
    title: 'A copy of the Quillfeather staff sign-in page is live',
    daysAgo: 10,
    tlp: 'AMBER',
    priority: 'High',
    actors: ['Patter Stoat'],
    categories: ['Brand abuse', 'Social engineering'],
    tags: ['phishing', 'help desk'],
    body: `A copy of your staff portal appeared at 06:10 this morning, built with the kit that Patter Stoat uses. Calls to staff or to the help desk usually follow within a day.

## Details

The page is hxxps://quillfeather-sso[.]example/login, on 198.51.100[.]232. It relays the password and the one-time code as they are typed (T1557). It shows the logo that you introduced last week, so someone has looked recently.

## Actions

We have asked the registrar to suspend it. Please:

1. Block the domain, and search proxy logs for visits.
2. Pause factor resets by telephone until Monday.
3. Warn the treasury team, whose names were in the page's test data.`,
  },
  {
    ...forBank,
    id: 'AR-2099-103',
    title: 'What an outsider can learn about Quillfeather Bank',
    daysAgo: 72,
    tlp: 'AMBER+STRICT',
    priority: 'Medium',
    actors: ['Pilfer Stoat'],
    categories: ['Digital footprint'],
    tags: ['attack surface', 'leaked credentials'],
    body: `We spent five days looking at the bank as an intruder would, using public sources only. The main estate is in good order. The risk lies in what came with last year's purchase of a mortgage broker.

## Findings

| Finding | Risk | Owner |
| --- | --- | --- |
| The broker's PageLoom site is open to CVE-2099-1050 | High | Marketing |
| 17 staff passwords in Pilfer Stoat logs, 3 with live cookies (T1539) | High | Identity |
| Two names point at deleted cloud storage | Medium | Platform |
| Job adverts give firewall models and versions | Low | Recruitment |

## What we did not find

No exposed remote desktop, no keys in public code, and no mention of the bank in access auctions. We suggest repeating the exercise once the broker's systems are merged.`,
  },
  {
    ...forUtility,
    id: 'RR-2099-201',
    title: 'Hunt results: a dormant account on the Tidewrack jump host',
    daysAgo: 14,
    tlp: 'RED',
    priority: 'High',
    actors: ['Cinder Godwit'],
    categories: ['Incident response', 'Operational technology'],
    tags: ['substations', 'operation ebbtide'],
    body: `The hunt that you commissioned found three sessions on the substation jump host that match no work order. We attribute them to Cinder Godwit with moderate confidence. Discuss this by telephone only until the eviction is over.

## Evidence

The account belongs to a relay contractor whose engagement ended two years ago (T1078). The sessions were 79 and 82 days apart, the rhythm described in RR-2099-005. In the last, the visitor opened the black-start procedure and sent an archive (T1560.001) to 198.51.100[.]241.

Relay settings match your offline copies at all 46 sites.

## Eviction

The next visit is due in about five weeks. We advise one co-ordinated change before then:

1. Disable all 23 lapsed contractor accounts together.
2. Reset the domain's ticket-signing key, twice.
3. Open remote access only for the length of a work order.`,
  },
  {
    ...forUtility,
    id: 'VA-2099-202',
    title: 'Four Tidewrack controllers answer on the internet',
    daysAgo: 45,
    tlp: 'AMBER+STRICT',
    priority: 'High',
    actors: ['Sluice Firecrest'],
    categories: ['Vulnerability', 'Digital footprint'],
    tags: ['plc', 'attack surface'],
    body: `After the pump stoppages at other utilities we looked for your equipment in public scan data. Four Weirmaster controllers at your hydro intakes are reachable, and their banners give your name.

## The sites

| Site | Firmware | Open to CVE-2099-1060 |
| --- | --- | --- |
| Upper Weir | 3.8 | Yes |
| Otter Leat | 3.8 | Yes |
| Millrace | 4.0 | Yes |
| Tail Pond | 4.2 | No |

We did not try to sign in.

## Quickest fix

All four use one mobile carrier, which can move them to a private network without a site visit. Ask for that today: Sluice Firecrest picks its targets from the same scan data (TF-2099-010).`,
  },
  {
    ...forUtility,
    id: 'MOS-2099-203',
    title: 'Tidewrack Energy: your month in review',
    daysAgo: 28,
    tlp: 'AMBER',
    priority: 'Low',
    actors: ['Klaxon Firecrest'],
    categories: ['Round-up'],
    tags: ['service review'],
    body: `A quiet month, with one real improvement: the intake controllers are off the internet. Fraud against your customers rose after the tariff announcement.

## Closed

The four controllers in VA-2099-202 no longer answer. From notice to fix took three days.

## Watching

- Text messages that promise a "winter rebate" lead to tidewrack-rebate[.]example (T1566.002). We have had five such sites removed, in a median of 11 hours.
- Klaxon Firecrest mentioned your outage map once, and did not follow up.

## Next month

The threat hunt on the substation network begins. We still need a year of jump-host logs, and the work orders for the same period.`,
  },
  {
    ...forHospital,
    id: 'ME-2099-301',
    title: 'The attachment sent to Puddlecombe radiology',
    daysAgo: 4,
    tlp: 'AMBER',
    priority: 'Medium',
    actors: ['Poultice Stoat'],
    categories: ['Malware'],
    tags: ['phishing', 'loader'],
    body: `The referral that your radiographer reported is malicious. It holds Lintgauze, the loader with which Poultice Stoat starts its ransomware attacks. It was not opened on any of your computers.

## Your questions

**What does it do?** The archive holds a shortcut dressed as a scan (T1204.002). That starts PowerShell (T1059.001), adds a scheduled task (T1053.005) and calls 198.51.100[.]251.

**Was it aimed at us?** Partly. It names a real clinic nearby, but the same file went to other hospitals.

**What should we do?** Delete the six unread copies, refuse shortcuts inside archives at the mail gateway, and thank the radiographer.

## Indicators

- referrals[@]clinic-scans[.]example
- ${inventedHash('Lintgauze')}`,
  },
  {
    ...forHospital,
    id: 'TF-2099-302',
    title: 'Access to a hospital that resembles Puddlecombe is for sale',
    daysAgo: 18,
    tlp: 'RED',
    priority: 'High',
    actors: ['Latchkey Stoat'],
    categories: ['Initial access'],
    tags: ['access broker', 'vpn'],
    body: `Latchkey Stoat is offering VPN access to a regional hospital with 412 beds. A source obtained a screenshot, and the host names in it follow your pattern. The auction closes in two days.

## Handling

Only three buyers were shown the screenshot. Any sign that you know of it would expose the source, so present the steps below as routine maintenance.

## Tonight

1. Upgrade the gateway (CVE-2099-1010, see VA-2099-029) and revoke all sessions.
2. Reset the pharmacy supplier's account, which is the one shown.
3. Send us its sign-ins for the last month. We expect to see 198.51.100[.]252.
4. Take one backup off the network.`,
  },
  {
    ...forHospital,
    id: 'AR-2099-303',
    title: 'Notes from the Puddlecombe downtime exercise',
    daysAgo: 120,
    tlp: 'AMBER',
    priority: 'Low',
    actors: [],
    categories: ['Resilience'],
    tags: ['continuity', 'exercise'],
    body: `Twenty-two of your staff worked through a three-day loss of all systems. Clinical teams adapted quickly. Decisions were slower, because nobody was sure who may disconnect the hospital.

## Went well

The emergency department was on paper in twelve minutes, and pharmacy had yesterday's charts, as AR-2099-006 recommends.

## To fix

| Gap | Proposal | By |
| --- | --- | --- |
| Authority to disconnect took 50 minutes to find | Give it to the on-call engineer | This month |
| The contact list is on the intranet | Print it each quarter | This month |
| ScanVault has never been restored | Time a full restore | Next quarter |

We suggest that the next exercise starts at 02:00 on a Sunday.`,
  },
];
