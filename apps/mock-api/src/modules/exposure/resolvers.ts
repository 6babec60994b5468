import type { Operations } from '../../http/operations';
import { may } from '../../http/policy';
import { checkExposure } from './checkExposure';
import { verdictsOn } from './exposureRows';
import { suggestProducts } from './knownProducts';
import { readProducts } from './productFile';
import { addProducts, editProduct, listProducts, removeProducts } from './productList';
import { readQueue } from './queue';
import { triageExposure } from './triage';
import { recordVisit } from './visits';

const cves = may('view', 'cve');
const done = (work: Promise<void>): Promise<boolean> => work.then(() => true);

export const exposureOperations: Operations = {
  checkExposure: [cves, ({ products }, { db }) => checkExposure(db, products)],
  cveVerdicts: [cves, ({ cveId }, context) => verdictsOn(context, cveId)],
  knownProducts: [cves, ({ text }, { db }) => suggestProducts(db, text)],
  ownedProducts: [cves, (_, context) => listProducts(context)],
  exposureQueue: [
    cves,
    ({ owner = null, product = null, ...filters }, context) =>
      readQueue(context, { ...filters, owner, product }),
  ],

  addOwnedProduct: [
    cves,
    ({ name, key, version }, context) =>
      addProducts(context, [{ name, key: key ?? undefined, version: version ?? undefined }]),
  ],
  pasteOwnedProducts: [
    cves,
    async ({ text }, context) => addProducts(context, await readProducts(text)),
  ],
  uploadOwnedProducts: [
    cves,
    async ({ base64 }, context) =>
      addProducts(context, await readProducts(Buffer.from(base64, 'base64'))),
  ],
  editOwnedProduct: [cves, (args, context) => done(editProduct(context, args))],
  removeOwnedProducts: [cves, ({ ids }, context) => done(removeProducts(context, ids))],
  triageExposure: [cves, (args, context) => done(triageExposure(context, args))],
  recordExposureVisit: [cves, (_, context) => done(recordVisit(context))],
};
