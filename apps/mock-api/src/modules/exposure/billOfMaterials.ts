import { draftOfCpe, draftOfPurl, type ProductDraft } from '@farwatch/domain';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';

type Json = Readonly<Record<string, unknown>>;

const objectsOf = (value: unknown): Json[] =>
  [value].flat().filter((one): one is Json => typeof one === 'object' && one !== null);

function textOf(value: unknown): string | undefined {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
  return /^(?:noassertion|none|unknown|)$/i.test(text) ? undefined : text;
}

export type Identifiers = Partial<Record<'cpe' | 'purl' | 'name' | 'vendor' | 'version', string>>;

/** By the most exact identifier that can be read. */
export function draftOfIdentifiers({
  cpe,
  purl,
  name,
  vendor,
  version,
}: Identifiers): ProductDraft[] {
  const exact = draftOfCpe(cpe ?? '') ?? draftOfPurl(purl ?? '');
  if (exact) return [{ ...exact, version: exact.version ?? version }];
  const fallback = name ?? purl ?? cpe;
  return fallback ? [{ name: fallback, vendor, version }] : [];
}

function cycloneDx(document: Json): ProductDraft[] {
  const components = [
    ...objectsOf(objectsOf(document.metadata)[0]?.component),
    ...objectsOf(document.components),
  ];
  // The list grows as it is walked, which takes in nested components at any depth.
  for (const component of components)
    for (const part of objectsOf(component.components)) components.push(part);
  return components
    .filter(({ type }) => type !== 'file')
    .flatMap((component) =>
      draftOfIdentifiers({
        cpe: textOf(component.cpe),
        purl: textOf(component.purl),
        name: textOf(component.name),
        vendor: textOf(component.group) ?? textOf(objectsOf(component.supplier)[0]?.name),
        version: textOf(component.version),
      }),
    );
}

function spdx(document: Json): ProductDraft[] {
  const elements = objectsOf(document['@graph']).filter(({ type }) => type === 'software_Package');
  return [...objectsOf(document.packages), ...elements].flatMap((one) => {
    const locators = [...objectsOf(one.externalRefs), ...objectsOf(one.externalIdentifier)].flatMap(
      (reference) => textOf(reference.referenceLocator ?? reference.identifier) ?? [],
    );
    return draftOfIdentifiers({
      cpe: locators.find(draftOfCpe),
      purl: locators.find(draftOfPurl) ?? textOf(one.software_packageUrl),
      name: textOf(one.name),
      vendor: /^Organization:\s*([^(]*[^(\s])/.exec(textOf(one.supplier) ?? '')?.[1],
      version: textOf(one.versionInfo ?? one.software_packageVersion),
    });
  });
}

export function readBillOfMaterials(text: string): ProductDraft[] {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw new Refusal(
      'BAD_USER_INPUT',
      say('exposure:notJson', { cause: (error as Error).message }),
    );
  }
  const [outer = {}] = objectsOf(parsed);
  // GitHub's export wraps the document.
  const [document = outer] = objectsOf(outer.sbom);
  if (textOf(document.bomFormat)?.toLowerCase() === 'cyclonedx') return cycloneDx(document);
  if (document.spdxVersion ?? document['@graph']) return spdx(document);
  throw new Refusal('BAD_USER_INPUT', say('exposure:notABill'));
}
