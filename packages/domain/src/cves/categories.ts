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

const RULES_FOR_ANY_PRODUCT = RULES.filter((rule) => !rule.covers);

const MAX_REMEMBERED = 50_000;
const rulesByProduct = new Map<string, typeof RULES>();

/** Remembered, because the same products recur in thousands of CVEs. */
function rulesCovering(name: ProductName): typeof RULES {
  const key = `${name.part}:${name.vendor}:${name.product}:${name.targetSoftware}`;
  let rules = rulesByProduct.get(key);
  if (!rules) {
    if (rulesByProduct.size >= MAX_REMEMBERED) rulesByProduct.clear();
    rulesByProduct.set(key, (rules = RULES.filter((rule) => rule.covers?.(name))));
  }
  return rules;
}

export function categoriesOf(
  products: readonly ProductName[],
  weaknesses: readonly string[],
): CveCategory[] {
  const found = new Set<CveCategory>();
  for (const rules of [RULES_FOR_ANY_PRODUCT, ...products.map(rulesCovering)]) {
    for (const rule of rules) {
      if (rule.weaknesses?.some((cwe) => weaknesses.includes(cwe)) ?? true)
        found.add(rule.category);
    }
  }
  return CVE_CATEGORIES.filter((category) => found.has(category));
}
