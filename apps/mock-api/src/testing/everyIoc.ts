import type { IocType } from '@farwatch/domain';
import type { IocDraft } from '../import/records';

const VALUES: Record<IocType, string[]> = {
  ipv4: ['192.0.2.7'],
  ipv6: ['2001:db8::190'],
  cidr: ['198.51.100.0/24', '2001:db8:a::/48'],
  domain: ['xn--bcher-kva.example'],
  url: ["https://s.example/AbC?q='x'"],
  email: ["o'hara@mail.example"],
  md5: ['1'.repeat(32)],
  sha1: ['2'.repeat(40)],
  sha256: ['3'.repeat(64)],
  sha512: ['4'.repeat(128)],
  filename: ["it's.exe", 'a|b.exe'],
  filepath: ['C:\\Users\\Public\\'],
  regkey: ['HKCU\\Run'],
  mutex: ["Global\\'] OR [url:value = 'x"],
  process: ['updater --quiet'],
  'app-id': ['example.torch.app'],
  certificate: ['5'.repeat(32), '6'.repeat(40), '7'.repeat(64), '0a:1b:2c'],
  'user-agent': ['Mozilla/4.0 (דוח)'],
  'email-subject': ['Invoice "42"'],
  phone: ['+1 202 555 0100'],
  wallet: ['1Examp1eExamp1eExamp1eExamp1eEx', '0xexample'],
  other: ['/gate.php', 'two\nlines'],
};

/** Every type, with awkward values, and every confidence both as hostile and as benign. */
export const EVERY_IOC: readonly IocDraft[] = Object.entries(VALUES)
  .flatMap(([type, values]) => values.map((value) => ({ type: type as IocType, value })))
  .map((ioc, index) => ({
    ...ioc,
    original: ioc.value,
    confidence: ([undefined, 'High', 'Medium', 'Low'] as const)[index % 4],
    comment: index % 3 === 0 ? `Seen in stage ${index}` : undefined,
    isBenign: index % 7 === 6,
  }));
