import type { Operations } from '../../http/operations';
import { may } from '../../http/policy';
import { checkExposure } from './checkExposure';
import { verdictsOn } from './exposureRows';
import { suggestProducts } from './knownProducts';
import { readProducts } from './productFile';
import { addProducts, editProduct, listProducts, removeProducts } from './productList';
import { readQueue } from './queue';
import { triageExposure } from './triage';
import { recordVisit } from '../visits/visits';

type Resolver<Name extends keyof Operations> = NonNullable<Operations[Name]>[1];

const done = (work: Promise<void>): Promise<boolean> => work.then(() => true);

const check: Resolver<'checkExposure'> = ({ products }, { db }) => checkExposure(db, products);
const verdicts: Resolver<'cveVerdicts'> = ({ cveId }, context) => verdictsOn(context, cveId);
const suggest: Resolver<'knownProducts'> = ({ text }, { db }) => suggestProducts(db, text);
const list: Resolver<'ownedProducts'> = (_, context) => listProducts(context);
const queue: Resolver<'exposureQueue'> = ({ owner = null, product = null, ...filters }, context) =>
  readQueue(context, { ...filters, owner, product });
const add: Resolver<'addOwnedProduct'> = ({ name, key, version }, context) =>
  addProducts(context, [{ name, key: key ?? undefined, version: version ?? undefined }]);
const paste: Resolver<'pasteOwnedProducts'> = async ({ text }, context) =>
  addProducts(context, await readProducts(text));
const upload: Resolver<'uploadOwnedProducts'> = async ({ base64 }, context) =>
  addProducts(context, await readProducts(Buffer.from(base64, 'base64')));
const edit: Resolver<'editOwnedProduct'> = (args, context) => done(editProduct(context, args));
const remove: Resolver<'removeOwnedProducts'> = ({ ids }, context) =>
  done(removeProducts(context, ids));
const triage: Resolver<'triageExposure'> = (args, context) => done(triageExposure(context, args));
const visit: Resolver<'recordExposureVisit'> = (_, context) =>
  done(recordVisit(context, 'exposure'));

const cves = may('view', 'cve');

export const exposureOperations: Operations = {
  checkExposure: [cves, check],
  cveVerdicts: [cves, verdicts],
  knownProducts: [cves, suggest],
  ownedProducts: [cves, list],
  exposureQueue: [cves, queue],
  addOwnedProduct: [cves, add],
  pasteOwnedProducts: [cves, paste],
  uploadOwnedProducts: [cves, upload],
  editOwnedProduct: [cves, edit],
  removeOwnedProducts: [cves, remove],
  triageExposure: [cves, triage],
  recordExposureVisit: [cves, visit],
};
