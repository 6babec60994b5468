import { CYBERCRIME, ESPIONAGE, PUBLIC } from '../audience';
import { inventedHash, type WrittenReport } from './writtenReport';

export const ADVISORIES: WrittenReport[] = [
  {
    id: 'AR-2099-018',
    title: 'Protecting the help desk from Patter Stoat',
    daysAgo: 7,
    tlp: 'CLEAR',
    priority: 'High',
    audience: PUBLIC,
    actors: ['Patter Stoat'],
    categories: ['Cybercrime', 'Social engineering'],
    tags: ['help desk', 'mfa', 'identity'],
    sectors: ['Insurance', 'Retail', 'Hospitality'],
    regions: ['Americas', 'Europe'],
    body: `Patter Stoat telephones the help desk as a senior engineer with a new phone and a deadline. The callers are fluent and friendly, and they know the answers to your security questions.

## A typical call

> "I'm on the bridge for the payments outage and my authenticator didn't come across. Can you clear it? My staff number is…"

The outage is invented (T1656). Once the factor is reset, the caller enrols a device (T1098) and searches the wiki for "break glass" (T1213).

## What works

1. **Call back** on the number in the staff directory.
2. For administrators, require a manager's approval on video.
3. Hold new factors for four hours before they open anything sensitive.
4. Tell agents, in writing, that nobody will be blamed for refusing.

## What does not

Dates of birth, staff numbers and managers' names are all on sale. Push prompts are worn down by repetition (T1621).

## Related domains

The group registers sign-in pages hours before it calls, such as staff-sso-reset[.]example and helpdesk-verify[.]example.`,
  },
  {
    id: 'AR-2099-016',
    title: 'The job interview that empties your wallet',
    daysAgo: 57,
    tlp: 'CLEAR',
    priority: 'Medium',
    audience: PUBLIC,
    actors: ['Pewter Godwit'],
    categories: ['Social engineering', 'Theft'],
    tags: ['developers', 'cryptocurrency'],
    sectors: ['Finance', 'Technology'],
    regions: ['Asia', 'Americas'],
    body: `Pewter Godwit poses as a recruiter and sets developers a coding exercise. Installing the exercise's dependencies installs a backdoor, often on the laptop of the candidate's present employer.

## For developers

The approach comes over a professional network (T1566.003) and the first interview is real. Be wary when you are asked to run a project *during* a call, with your screen shared: the hurry is there to stop you reading it (T1204.002).

Run exercises in a throwaway virtual machine. An honest employer will not mind.

## For security teams

People do not report an incident that reveals that they were job-hunting. Say in advance that you will not tell their manager, and mean it.

## Indicators

| Value | Note |
| --- | --- |
| talent[@]pewter-careers[.]example | The recruiter |
| hxxps://code-trial[.]example/exercise/order-book | The exercise |
| 203.0.113[.]150 | Tankardrop command server |
| ${inventedHash('Tankardrop')} | Tankardrop |`,
  },
  {
    id: 'AR-2099-013',
    title: 'Changed bank details: a guide for accounts payable',
    daysAgo: 150,
    tlp: 'GREEN',
    priority: 'Medium',
    audience: CYBERCRIME,
    actors: ['Ledger Stoat'],
    categories: ['Fraud'],
    tags: ['invoice fraud', 'email'],
    sectors: ['Construction', 'Legal', 'Education'],
    regions: ['Oceania', 'Europe', 'Africa'],
    body: `Ledger Stoat does not send false invoices. It waits in a supplier's mailbox for a true one, then follows it with a polite correction to the bank details. The average loss in our cases is $186,000.

## Why it convinces

The message continues a real thread and quotes the real amount. A mailbox rule hides your replies from the supplier (T1564.008), and colleagues on copy are swapped for look-alikes at rn-builders[.]example, where *r* and *n* stand in for *m* (T1583.001).

## One rule

Confirm every change of account by telephone, on a number that you held **before** the request.

## If the money has gone

| Reported to the bank within | Recovered |
| --- | ---: |
| 24 hours | 71% |
| 3 days | 29% |
| Later | 4% |

Ring the bank first and investigate afterwards (T1657).`,
  },
  {
    id: 'AR-2099-009',
    title: 'Hunting Hollow Godwit in carrier networks',
    daysAgo: 300,
    tlp: 'AMBER',
    priority: 'High',
    audience: ESPIONAGE,
    actors: ['Hollow Godwit'],
    categories: ['Espionage'],
    tags: ['routers', 'threat hunting'],
    sectors: ['Telecommunications'],
    regions: ['Asia', 'Africa', 'Oceania'],
    body: `Hollow Godwit lives on routers and signalling gateways, where there is no agent to find it. These four hunts need only data that a carrier already holds, and each has uncovered the actor at least once.

## Hunts

### Configuration drift

Fetch running configurations yourself and compare them with the approved ones. Look for tunnels that nobody ordered (T1572); those that we found ended at 198.51.100[.]205.

### Routers that start conversations

A router seldom has a reason to open SSH to another (T1021.004).

### Short captures

The actor records authentication traffic for a few minutes at shift change (T1040). Search command accounting for capture sessions that were deleted within the hour.

### The same few subscribers

Count call-record queries by subject and not by user. Thirty numbers that are looked up every day are a target list.

## Before you evict

Plan out of band. In one case the actor was reading the response team's mail, and moved the night before.`,
  },
  {
    id: 'AR-2099-006',
    title: 'Keeping a hospital running through ransomware',
    daysAgo: 345,
    tlp: 'CLEAR',
    priority: 'Medium',
    audience: PUBLIC,
    actors: ['Poultice Stoat'],
    categories: ['Ransomware', 'Resilience'],
    tags: ['continuity', 'medical imaging'],
    sectors: ['Healthcare'],
    regions: ['Europe', 'Americas', 'Oceania'],
    body: `Six hospitals that Poultice Stoat attacked told us what they wish they had prepared. All had plans for a four-hour outage. The shortest outage lasted nineteen days.

## What failed first

- **Telephones**, because they ran on the same network.
- **Laboratory results**, which needed a runner for every ward.
- **Imaging**. In four cases the ScanVault archive was also the way in, through CVE-2099-1090 (T1190).

## What helped

One hospital printed each patient's medication chart to a stand-alone computer every night. Another had agreed its order of restoration with clinicians beforehand, and was spared three days of argument.

## An exercise for this quarter

Run one ward on paper for a shift, with staff who qualified after paper was withdrawn. Then time a restore of the directory, assuming that the online backups are gone (T1490).`,
  },
];
