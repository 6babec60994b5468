import { CATEGORY_RULES, CVE_CATEGORIES, type CveCategory } from './categoryRules';
import type { ProductName } from './products';

function anyPhrase(phrases?: string): RegExp | undefined {
  if (!phrases) return undefined;
  const choices = phrases.split(',').map((phrase) => phrase.trim().replaceAll(' ', '[^a-z0-9]'));
  return new RegExp(`(?:^|[^a-z0-9])(?:${choices.join('|')})(?![a-z0-9])`);
}

const RULES = CATEGORY_RULES.map((rule) => {
  const vendor = anyPhrase(rule.vendor);
  const product = anyPhrase(rule.product);
  const target = anyPhrase(rule.targetSoftware);
  const covers = (name: ProductName): boolean =>
    (!rule.parts || rule.parts.includes(name.part ?? '?')) &&
    (!vendor || vendor.test(name.vendor)) &&
    (!product || product.test(name.product)) &&
    (!target || target.test(name.targetSoftware ?? ''));
  return { ...rule, covers: (rule.parts ?? vendor ?? product ?? target) ? covers : null };
});

export function categoriesOf(
  products: readonly ProductName[],
  weaknesses: readonly string[],
): CveCategory[] {
  // A product's versions stand together, and one of them is enough.
  const distinct = products.filter((name, at) => {
    const previous = products[at - 1];
    return (
      name.product !== previous?.product ||
      name.vendor !== previous.vendor ||
      name.targetSoftware !== previous.targetSoftware
    );
  });
  return CVE_CATEGORIES.filter((category) =>
    RULES.some(
      (rule) =>
        rule.category === category &&
        (!rule.weaknesses || rule.weaknesses.some((cwe) => weaknesses.includes(cwe))) &&
        (!rule.covers || distinct.some(rule.covers)),
    ),
  );
}
