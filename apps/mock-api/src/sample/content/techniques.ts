import type { ImportRecord } from '../../import/records';

// Ids, names and tactics are those of MITRE ATT&CK®, © The MITRE Corporation.
const TECHNIQUES = `
T1003 | OS Credential Dumping | credential-access
T1003.001 | LSASS Memory | credential-access
T1003.003 | NTDS | credential-access
T1018 | Remote System Discovery | discovery
T1021 | Remote Services | lateral-movement
T1021.001 | Remote Desktop Protocol | lateral-movement
T1021.004 | SSH | lateral-movement
T1027 | Obfuscated Files or Information | defense-evasion
T1036 | Masquerading | defense-evasion
T1040 | Network Sniffing | credential-access discovery
T1041 | Exfiltration Over C2 Channel | exfiltration
T1046 | Network Service Discovery | discovery
T1053 | Scheduled Task/Job | execution persistence privilege-escalation
T1053.003 | Cron | execution persistence privilege-escalation
T1053.005 | Scheduled Task | execution persistence privilege-escalation
T1056 | Input Capture | collection credential-access
T1056.003 | Web Portal Capture | collection credential-access
T1059 | Command and Scripting Interpreter | execution
T1059.001 | PowerShell | execution
T1059.004 | Unix Shell | execution
T1059.007 | JavaScript | execution
T1068 | Exploitation for Privilege Escalation | privilege-escalation
T1070 | Indicator Removal | defense-evasion
T1070.001 | Clear Windows Event Logs | defense-evasion
T1070.004 | File Deletion | defense-evasion
T1071 | Application Layer Protocol | command-and-control
T1071.001 | Web Protocols | command-and-control
T1071.004 | DNS | command-and-control
T1078 | Valid Accounts | defense-evasion persistence privilege-escalation initial-access
T1078.001 | Default Accounts | defense-evasion persistence privilege-escalation initial-access
T1082 | System Information Discovery | discovery
T1090 | Proxy | command-and-control
T1090.003 | Multi-hop Proxy | command-and-control
T1091 | Replication Through Removable Media | lateral-movement initial-access
T1098 | Account Manipulation | persistence privilege-escalation
T1105 | Ingress Tool Transfer | command-and-control
T1110 | Brute Force | credential-access
T1110.003 | Password Spraying | credential-access
T1114 | Email Collection | collection
T1114.002 | Remote Email Collection | collection
T1133 | External Remote Services | persistence initial-access
T1136 | Create Account | persistence
T1136.001 | Local Account | persistence
T1140 | Deobfuscate/Decode Files or Information | defense-evasion
T1187 | Forced Authentication | credential-access
T1189 | Drive-by Compromise | initial-access
T1190 | Exploit Public-Facing Application | initial-access
T1195 | Supply Chain Compromise | initial-access
T1195.002 | Compromise Software Supply Chain | initial-access
T1199 | Trusted Relationship | initial-access
T1203 | Exploitation for Client Execution | execution
T1204 | User Execution | execution
T1204.002 | Malicious File | execution
T1213 | Data from Information Repositories | collection
T1219 | Remote Access Tools | command-and-control
T1485 | Data Destruction | impact
T1486 | Data Encrypted for Impact | impact
T1489 | Service Stop | impact
T1490 | Inhibit System Recovery | impact
T1491 | Defacement | impact
T1491.002 | External Defacement | impact
T1496 | Resource Hijacking | impact
T1497 | Virtualization/Sandbox Evasion | defense-evasion discovery
T1498 | Network Denial of Service | impact
T1499 | Endpoint Denial of Service | impact
T1505 | Server Software Component | persistence
T1505.003 | Web Shell | persistence
T1539 | Steal Web Session Cookie | credential-access
T1547 | Boot or Logon Autostart Execution | persistence privilege-escalation
T1547.001 | Registry Run Keys / Startup Folder | persistence privilege-escalation
T1550 | Use Alternate Authentication Material | defense-evasion lateral-movement
T1550.004 | Web Session Cookie | defense-evasion lateral-movement
T1552 | Unsecured Credentials | credential-access
T1552.001 | Credentials In Files | credential-access
T1553 | Subvert Trust Controls | defense-evasion
T1553.002 | Code Signing | defense-evasion
T1555 | Credentials from Password Stores | credential-access
T1555.003 | Credentials from Web Browsers | credential-access
T1557 | Adversary-in-the-Middle | credential-access collection
T1560 | Archive Collected Data | collection
T1560.001 | Archive via Utility | collection
T1562 | Impair Defenses | defense-evasion
T1562.001 | Disable or Modify Tools | defense-evasion
T1564 | Hide Artifacts | defense-evasion
T1564.008 | Email Hiding Rules | defense-evasion
T1566 | Phishing | initial-access
T1566.001 | Spearphishing Attachment | initial-access
T1566.002 | Spearphishing Link | initial-access
T1566.003 | Spearphishing via Service | initial-access
T1567 | Exfiltration Over Web Service | exfiltration
T1567.002 | Exfiltration to Cloud Storage | exfiltration
T1572 | Protocol Tunneling | command-and-control
T1583 | Acquire Infrastructure | resource-development
T1583.001 | Domains | resource-development
T1584 | Compromise Infrastructure | resource-development
T1584.005 | Botnet | resource-development
T1595 | Active Scanning | reconnaissance
T1595.002 | Vulnerability Scanning | reconnaissance
T1621 | Multi-Factor Authentication Request Generation | credential-access
T1656 | Impersonation | defense-evasion
T1657 | Financial Theft | impact`;

/** Their empty version is older than any real edition, which therefore replaces them. */
export function techniqueRecords(): ImportRecord[] {
  return TECHNIQUES.trim()
    .split('\n')
    .map((line) => {
      const [id = '', name = '', tactics = ''] = line.split(' | ');
      return {
        kind: 'technique',
        place: id,
        version: '',
        technique: {
          id,
          name,
          domain: 'enterprise-attack',
          tactics: tactics.split(' '),
          isRetired: false,
        },
      };
    });
}
