import { CYBERCRIME, ESPIONAGE, INFRASTRUCTURE, PUBLIC } from '../audience';
import { inventedHash, type WrittenReport } from './writtenReport';

export const RESEARCH_REPORTS: WrittenReport[] = [
  {
    id: 'RR-2099-007',
    title: 'Borrowed feathers: how Mummer Godwit plants false flags',
    daysAgo: 16,
    tlp: 'CLEAR',
    priority: 'High',
    audience: PUBLIC,
    actors: ['Mummer Godwit'],
    categories: ['Espionage'],
    tags: ['false flag', 'attribution', 'phishing'],
    sectors: ['Government', 'Media', 'Defence'],
    regions: ['Europe'],
    body: `Mummer Godwit wants to be found, and to be taken for someone else. In eleven intrusions it left clues copied from public reporting on Fancy Bear. The two are unrelated, and this report shows how to tell the costume from the wearer.

## The way in

Each case began with a calendar invitation (T1566.001) that exploits CVE-2099-1021. Corvelle Mailroom fetches the invitation's reminder sound from the sender's server and signs in to do so, giving away the user's password hash (T1187). Nobody has to click.

## The costume

### What is planted

The Greasepaint backdoor carries strings, file names and a mutex lifted from old write-ups (T1036). None of them is used by the code. One even reproduces a typing error that appears in a vendor's blog and in no malware.

### What gives it away

| Evidence | Cost to fake | Points to |
| --- | --- | --- |
| Strings and file names | Minutes | The imitated group |
| Compile times | Minutes | The imitated group |
| A home-made cipher with a flawed key schedule | Months | Mummer Godwit |
| Servers renewed from one prepaid account | Years | Mummer Godwit |

## Assessment

We judge with **high confidence** that the clues are deliberate, and with **moderate confidence** that their purpose is to delay a diplomatic response rather than to fool analysts for good.

> Weigh each piece of evidence by what it would cost to forge.

## Indicators

- 203.0.113[.]17, which collects the hashes
- calendar-chimes[.]example
- protocol-office[@]summit-desk[.]example
- ${inventedHash('Greasepaint')} (Greasepaint)`,
  },
  {
    id: 'RR-2099-006',
    title: 'Four hundred days in the mailbox: Vellum Godwit at a foreign ministry',
    daysAgo: 39,
    tlp: 'AMBER+STRICT',
    priority: 'High',
    audience: ESPIONAGE,
    actors: ['Vellum Godwit'],
    categories: ['Espionage'],
    tags: ['email', 'cloud', 'long dwell'],
    sectors: ['Government', 'Non-profit'],
    regions: ['Europe', 'Africa'],
    body: `Vellum Godwit read the mail of 31 trade negotiators for thirteen months, and survived two password resets and a move to the cloud. After the first week it used no malware at all.

## Timeline

| Day | Event |
| ---: | --- |
| 0 | Exploits CVE-2099-1020 on a forgotten Mailroom server (T1190) |
| 3 | Dumps credentials with Blotterpad (T1003.001) |
| 6 | Grants a dormant archiving application access to all mailboxes (T1098) |
| 7 | Deletes its tools (T1070.004) |
| 190 | The ministry migrates, and carries the grant across |
| 402 | A licence audit asks why the archiver is still running |

## What it wanted

The application ran the same 14 searches each weekday morning (T1114.002). The terms followed the agenda of the talks, and twice ran a day *ahead* of it, which suggests a second victim at the table.

## Lessons

Password resets do not touch application grants. List every application that can read more than one mailbox, and find a person who will vouch for each.

## Indicators

All collection came from 198.51.100[.]201, and the application's reply address was hxxps://archive-connector[.]example/consent.`,
  },
  {
    id: 'RR-2099-005',
    title: 'Cinder Godwit rehearses a blackout',
    daysAgo: 84,
    tlp: 'AMBER',
    priority: 'High',
    audience: INFRASTRUCTURE,
    actors: ['Cinder Godwit', 'Lantern Godwit'],
    categories: ['Sabotage', 'Operational technology'],
    tags: ['living off the land', 'substations'],
    sectors: ['Energy', 'Water'],
    regions: ['Europe', 'Americas'],
    body: `At five electricity distributors, Cinder Godwit took relay settings, switching procedures and restoration plans, and nothing that could be sold. We assess that it is preparing the option of an outage, not planning one for a set date.

## Key judgements

1. The actor can reach control networks at two of the five (*high confidence*).
2. It has tested its Snuffwick tool against real relays in a laboratory (*moderate confidence*).
3. An attack is unlikely outside a wider crisis (*low confidence*: we see capability, not intent).

## Tradecraft

Operators arrive through home routers in the victim's own town, supplied by Lantern Godwit (T1090.003), and use a contractor's account (T1078). They return about every 80 days to copy the directory database (T1003.003), which keeps their passwords fresh:

~~~
ntdsutil "ac i ntds" ifm "create full C:\\Windows\\Temp\\pro" q q
~~~

They then clear the logs (T1070.001). An empty security log on a jump host was the first sign in four cases.

## Where to look

Compare remote sessions with work orders. Every hostile session that we found lacked one. The only fixed infrastructure is 198.51.100[.]222, which received the archives.`,
  },
  {
    id: 'RR-2099-004',
    title: 'The Gallows Stoat economy, from first password to payout',
    daysAgo: 112,
    tlp: 'GREEN',
    priority: 'High',
    audience: CYBERCRIME,
    actors: ['Gallows Stoat', 'Latchkey Stoat', 'Pilfer Stoat'],
    categories: ['Cybercrime', 'Ransomware'],
    tags: ['affiliates', 'access broker', 'leak site'],
    sectors: ['Manufacturing', 'Retail', 'Legal'],
    regions: ['Americas', 'Europe'],
    body: `A leak of 40,000 chat messages shows that a Gallows Stoat attack is the work of three businesses. Each hand-over leaves a pause, and those pauses are a defender's best chance.

## The supply chain

| Stage | Who | Sells for | Pause that follows |
| --- | --- | ---: | --- |
| Steals browser passwords (T1555.003) | Pilfer Stoat | $10 | 5 weeks |
| Proves that they open a VPN (T1133) | Latchkey Stoat | $2,800 | 4 days |
| Steals data and encrypts (T1567.002, T1486) | Gallows Stoat | $410,000 | |

## What makes them give up

Affiliates abandoned 58 of the 171 networks that they bought. Their reasons, in their own words:

- "keys on everything", meaning hardware tokens (24 networks)
- "backups not in domain" (19)
- "someone is watching", after an account was disabled within the hour (15)

No one mentioned the victim's brand of antivirus.

## Infrastructure

Victims are listed at gallows-ledger[.]example and data is staged on 198.51.100[.]212. Since the leak, affiliates have favoured hypervisors that are open to CVE-2099-1040.`,
  },
  {
    id: 'RR-2099-002',
    title: 'Nine thousand living rooms: mapping the Lantern Godwit relay network',
    daysAgo: 260,
    tlp: 'CLEAR',
    priority: 'Medium',
    audience: PUBLIC,
    actors: ['Lantern Godwit'],
    categories: ['Espionage', 'Botnet'],
    tags: ['routers', 'proxy network'],
    sectors: ['Telecommunications', 'Government'],
    regions: ['Americas', 'Asia', 'Europe'],
    body: `Lantern Godwit breaks into home routers and lends them to other state teams, so that an intrusion from abroad looks like an employee working from home. We tracked the network for six months through a quirk in its certificates.

## Three tiers

- **Exits** are Wrenhollow HomeHub routers, taken through CVE-2099-1110 (T1584.005).
  - The Glimwire implant lives in memory, and a reboot removes it.
  - The median exit lasts 17 days.
- **Relays** are rented servers in 2001:db8:a::/48.
- **Control** is a single host, 2001:db8::190, known as lamplighter[.]example.

## What this means for block lists

By the time an exit's address is published, it probably belongs to an innocent household again. Use such addresses to search *past* logs, and do not block them. A better signal is a managed account that signs in from an unmanaged device, however local its address.`,
  },
  {
    id: 'RR-2099-001',
    title: 'Opaline Cuttle and the market for one-tap phone spyware',
    daysAgo: 430,
    tlp: 'AMBER',
    priority: 'Medium',
    audience: ESPIONAGE,
    actors: ['Opaline Cuttle', 'Docket Cuttle'],
    categories: ['Surveillance'],
    tags: ['mobile', 'spyware', 'zero-day'],
    sectors: ['Media', 'Legal', 'Non-profit'],
    regions: ['Africa', 'Asia', 'Americas'],
    body: `Opaline Cuttle sells phone intrusion by the seat. Links sent to a reporter in Zürich and a lawyer in São Paulo led us to fourteen customers, one of which is a private investigator and not a government.

## The chain

A text message leads to a copy of a news story (T1189). The page checks the phone's model and language, and only then serves CVE-2099-1080 to take over the browser and CVE-2099-1081 to leave its sandbox (T1068). Each link works once.

## Lures

| Language | Text | Host |
| --- | --- | --- |
| German | Ihre Sendung wartet auf Bestätigung | paket-bücher[.]example |
| Japanese | 取材資料を共有しました | shiryou-share[.]example |
| Arabic | دعوة لحضور المؤتمر | mutamar-invite[.]example |

## The private customer

One cluster shares its targets with the phishing of Docket Cuttle, all of them parties to a single arbitration. People at risk should restart their phones daily: the Nacreglass implant does not survive it, and each new attempt costs the operator money and exposure.`,
  },
];
