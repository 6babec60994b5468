import type { WrittenActor } from './writtenActor';

export const MERCENARY_ACTORS: WrittenActor[] = [
  {
    name: 'Opaline Cuttle',
    aliases: ['FWX-401', 'Nacreworks'],
    summary:
      'Opaline Cuttle sells phone spyware, with the exploits and servers to deliver it. It says that it serves only police forces; its targets include reporters and lawyers.',
    origin: 'Port Averil',
    priority: 'Medium',
    severity: 'High',
    attribution: 'A company that trades under changing names (high confidence)',
    capabilityLevel: 'Advanced',
    capabilities: ['Mobile exploits', 'Surveillance'],
    yearsActive: 8,
    countries: ['Switzerland', 'Brazil', 'Morocco', 'Japan', 'Mexico'],
    sectors: ['Media', 'Legal', 'Non-profit'],
    otherTargets: ['Journalists', 'Opposition politicians'],
    tools: { Nacreglass: 'A phone implant that reads messages.' },
    techniques: 'T1583.001 T1566.002 T1189 T1203 T1068 T1497 T1041',
    related: { 'Docket Cuttle': 'Supplies' },
  },
  {
    name: 'Docket Cuttle',
    aliases: ['FWX-402', 'Briefsnatch'],
    summary:
      'Docket Cuttle steals mail to order for private investigators, usually from the other side of a lawsuit. It will send one target a hundred tailored lures over a year.',
    origin: 'Port Averil',
    severity: 'Moderate',
    attribution: 'A firm that advertises reputation services (moderate confidence)',
    capabilityLevel: 'Intermediate',
    capabilities: ['Targeted phishing', 'Hacking for hire'],
    yearsActive: 6,
    countries: ['United Kingdom', 'Switzerland', 'United Arab Emirates', 'United States'],
    sectors: ['Legal', 'Finance', 'Non-profit'],
    otherTargets: ['Parties to arbitration'],
    tools: { Subpoenaut: 'Tracks which lures a target opens.' },
    techniques: 'T1583.001 T1566.002 T1656 T1557 T1539 T1114.002',
    related: { 'Opaline Cuttle': 'Buys from' },
  },
];
