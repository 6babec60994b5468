import { parentDomains } from '@farwatch/domain';

/** Sites that reports cite. A value on one of them is an indicator only when it is defanged. */
const CITED = new Set(
  `microsoft.com aka.ms windows.com google.com apple.com adobe.com oracle.com cisco.com github.com
  twitter.com x.com facebook.com linkedin.com youtube.com wikipedia.org w3.org xmlsoap.org
  openxmlformats.org mitre.org cve.org first.org sans.org sans.edu cisecurity.org virustotal.com
  abuse.ch any.run urlscan.io shodan.io hybrid-analysis.com alienvault.com bleepingcomputer.com
  crowdstrike.com fireeye.com mandiant.com paloaltonetworks.com proofpoint.com securelist.com
  talosintelligence.com trendmicro.com welivesecurity.com zscaler.com fortinet.com sophos.com`.split(
    /\s+/,
  ),
);
const OFFICIAL = /(?:^|\.)(?:gov|mil|(?:gov|govt|gouv|gc)\.[a-z]{2})$/;

export function isReferenceHost(host: string): boolean {
  return OFFICIAL.test(host) || [host, ...parentDomains(host)].some((domain) => CITED.has(domain));
}
