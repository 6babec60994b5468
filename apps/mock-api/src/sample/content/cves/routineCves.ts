import type { ConfigurationNode, CpeMatch, CvssMetric } from '@farwatch/domain';
import { seededRandom, type Random } from '../random';
import { FLAWS, metricOf, type Flaw } from './flaws';
import { appliance, cpeOf, domainOf, PRODUCTS, versionRange, type Product } from './products';
import { DATABASE, type SampleCve } from './sampleCve';

const COUNT = 320;
const OLDEST_DAYS = 1400;

function metricsOf(
  { ratings }: Flaw,
  product: Product,
  daysAgo: number,
  random: Random,
): CvssMetric[] {
  const v2 = metricOf('2.0', ratings['2.0'], DATABASE);
  const v3 = metricOf('3.1', ratings['3.1'], DATABASE);
  const v4 = metricOf('4.0', ratings['4.0'], `security@${domainOf(product)}`, 'Secondary');
  if (daysAgo > 1150) return [v2];
  if (daysAgo > 800) return [v3, v2];
  return random.favour(daysAgo < 20 ? [[v4], [], [v3]] : [[v3], [v3, v4], [v4]]);
}

function configurationOf(product: Product, match: CpeMatch): ConfigurationNode {
  const software: ConfigurationNode = { operator: 'OR', matches: [match] };
  if (!product.name.endsWith(' Firmware')) return software;
  const device = appliance(product, product.name.replace(' Firmware', ''));
  return { operator: 'AND', children: [software, { operator: 'OR', matches: [device] }] };
}

function routineCve(index: number, random: Random): SampleCve {
  const product = random.favour(Object.values(PRODUCTS));
  const flaw = random.favour(FLAWS);
  const component = random.pick(product.components);
  const daysAgo = OLDEST_DAYS * (1 - (index + 1) / COUNT) ** 2;
  const branch = `${random.between(1, 12)}.${random.between(0, 6)}`;
  const version = `${branch}.${random.between(1, 14)}`;
  const isRange = random.chance(0.8);
  const match = isRange
    ? versionRange(product, branch, version)
    : { uri: cpeOf(product, version), vulnerable: true };
  const versions = isRange ? `from ${branch} before ${version}` : version;
  const metrics = metricsOf(flaw, product, daysAgo, random);
  const isSevere = metrics.some(({ score }) => score >= 8.5);
  return {
    number: 2000 + index * 7,
    product,
    title: `${flaw.name} in ${product.vendor} ${product.name}`,
    description: `${flaw.name} in the ${component} of ${product.vendor} ${product.name} ${versions} allows ${flaw.effect}.`,
    daysAgo,
    weakness: flaw.weakness,
    metrics,
    configurations: metrics.length > 0 ? [configurationOf(product, match)] : [],
    use: random.chance(0.25) ? random.pick(['proof', isSevere ? 'exploited' : 'proof']) : undefined,
    isRejected: index % 53 === 20,
  };
}

/** The everyday flow of CVEs, denser towards today. */
export function routineCves(): SampleCve[] {
  const random = seededRandom(2099);
  return Array.from({ length: COUNT }, (_, index) => routineCve(index, random));
}
