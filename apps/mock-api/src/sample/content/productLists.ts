import type { ProductDraft } from '@farwatch/domain';
import { BANK, UTILITY } from './audience';
import { PRODUCTS, type Product } from './cves/products';

const owned = ({ vendor, name }: Product, version?: string): ProductDraft => ({
  vendor,
  name,
  version,
});

export const PRODUCT_LISTS: Readonly<Record<string, readonly ProductDraft[]>> = {
  [BANK.organisation]: [
    owned(PRODUCTS.logging, '2.14.1'),
    owned(PRODUCTS.vpn, '6.4.6'),
    owned(PRODUCTS.vpn, '6.4.10'),
    owned(PRODUCTS.firewall, '10.2.7'),
    owned(PRODUCTS.mail, '15.2.9'),
    owned(PRODUCTS.transfer, '14.1.2'),
    owned(PRODUCTS.tls, '1.1.1k'),
    owned(PRODUCTS.hypervisor, '8.0.3'),
    owned(PRODUCTS.builds),
    { name: 'PageLoom intranet', version: '5.2' },
  ],
  [UTILITY.organisation]: [
    owned(PRODUCTS.controller, '3.1'),
    owned(PRODUCTS.vpn, '6.2.1'),
    owned(PRODUCTS.remote, '23.4.0'),
    owned(PRODUCTS.camera),
    owned(PRODUCTS.system, '16.6.1'),
  ],
};
