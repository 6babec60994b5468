import {
  cpeMatchesOf,
  parseCpe,
  readableName,
  type AffectedProduct,
  type ConfigurationNode,
  type CpeMatch,
} from '@farwatch/domain';
import { ChevronDown } from 'lucide-react';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { configurationsStrings, useStrings } from '../../../i18n';
import { Button, Panel, Select, Text } from '../../../primitives';
import { CardFrame, CardToggle, Choosers, Stack } from './AffectedConfigurations.styles';
import { ConfigurationBody, ConfigurationTitle } from './ConfigurationCard';
import { DeclaredBody, DeclaredTitle, namesOfDeclared } from './DeclaredCard';

export interface AffectedConfigurationsProps {
  configurations: readonly ConfigurationNode[];
  /** What the record's publishers state. It is shown when there are no configurations. */
  affected?: readonly AffectedProduct[];
  /** Its configurations stand before those of vendors that only ship its product. */
  mainVendor?: string;
  /**
   * A note under one entry, or null. `index` is its configuration's place in `configurations`.
   * Cards and entries with a note stand first, and are never folded away.
   */
  annotate?: (match: CpeMatch, index: number) => ReactNode;
  /** The same for one of `affected`. */
  annotateAffected?: (entry: AffectedProduct, index: number) => ReactNode;
}

interface Names {
  readonly vendor?: string;
  readonly product?: string;
}

const FIRST_CARDS = 5;
const ANY = '';

const namesOfMatch = ({ uri }: CpeMatch): Names => parseCpe(uri) ?? {};

function optionsOf(names: readonly Names[], part: keyof Names, anyLabel: string) {
  const options = [...new Map(names.map((one) => [one[part], one.vendor]))]
    .flatMap(([id, vendor]) => (id ? { id, label: readableName(id, vendor) } : []))
    .sort((a, b) => a.label.localeCompare(b.label));
  return [{ id: ANY, label: anyLabel }, ...options];
}

export function AffectedConfigurations({
  configurations,
  affected,
  mainVendor,
  annotate,
  annotateAffected,
}: AffectedConfigurationsProps): ReactElement {
  const t = useStrings(configurationsStrings);
  const [choice, setChoice] = useState({ vendor: ANY, product: ANY });
  const [isShowingAll, setShowingAll] = useState(false);
  const [toggled, setToggled] = useState<Readonly<Record<string, boolean>>>({});
  const cards = useMemo(
    () =>
      configurations.length > 0
        ? configurations.map((node, index) => {
            const matches = cpeMatchesOf([node]);
            return { index, node, matches, names: matches.map(namesOfMatch) };
          })
        : (affected ?? [])
            .map((entry, index) => ({ index, entry, names: [namesOfDeclared(entry)] }))
            .filter(({ names }) => names.some(({ vendor, product }) => vendor ?? product)),
    [configurations, affected],
  );

  const names: Names[] = cards.flatMap((card) => card.names);
  // A refresh may take away what was chosen.
  const vendor = names.some((one) => one.vendor === choice.vendor) ? choice.vendor : ANY;
  const ofVendor = names.filter((one) => vendor === ANY || one.vendor === vendor);
  const product = ofVendor.some((one) => one.product === choice.product) ? choice.product : ANY;
  const isFiltered = vendor !== ANY || product !== ANY;
  const isChosen = (one: Names): boolean =>
    (vendor === ANY || one.vendor === vendor) && (product === ANY || one.product === product);

  const matching = cards
    .filter((card) => !isFiltered || card.names.some(isChosen))
    .map((card) => ({
      ...card,
      isMain: card.names.some((one) => one.vendor === mainVendor),
      hasNote:
        'node' in card
          ? card.matches.some((match) => annotate?.(match, card.index))
          : Boolean(annotateAffected?.(card.entry, card.index)),
    }))
    .sort((a, b) => Number(b.hasNote) - Number(a.hasNote) || Number(b.isMain) - Number(a.isMain));
  const limit = Math.max(FIRST_CARDS, matching.filter((card) => card.hasNote).length);
  const vendors = optionsOf(names, 'vendor', t('allVendors'));
  const products = optionsOf(ofVendor, 'product', t('allProducts'));

  return (
    <Panel title={t('title', { count: cards.length })}>
      <Stack>
        {configurations.length === 0 && (
          <Text as="p" size="table" tone="muted">
            {t(cards.length === 0 ? 'none' : 'declaredOnly')}
          </Text>
        )}
        {(isFiltered || vendors.length > 2 || products.length > 2) && (
          <Choosers>
            <Select
              label={t('vendor')}
              isLabelHidden
              options={vendors}
              value={vendor}
              onChange={(chosen) => setChoice({ vendor: chosen, product: ANY })}
            />
            <Select
              label={t('product')}
              isLabelHidden
              options={products}
              value={product}
              onChange={(chosen) => setChoice({ vendor, product: chosen })}
            />
            <Text role="status" size="meta" tone="muted">
              {isFiltered && t('matching', { count: matching.length, total: cards.length })}
            </Text>
          </Choosers>
        )}
        {matching.slice(0, isShowingAll ? undefined : limit).map((card, place) => {
          const { index } = card;
          const isExpanded = toggled[index] ?? place < limit;
          return (
            <CardFrame key={index}>
              <h3>
                <CardToggle
                  type="button"
                  aria-expanded={isExpanded}
                  onClick={() => setToggled({ ...toggled, [index]: !isExpanded })}
                >
                  {'node' in card ? (
                    <ConfigurationTitle node={card.node} number={index + 1} />
                  ) : (
                    <DeclaredTitle entry={card.entry} />
                  )}
                  <ChevronDown />
                </CardToggle>
              </h3>
              {isExpanded &&
                ('node' in card ? (
                  <ConfigurationBody
                    node={card.node}
                    annotate={(match) => annotate?.(match, index)}
                    isSought={(match) => isFiltered && isChosen(namesOfMatch(match))}
                  />
                ) : (
                  <DeclaredBody entry={card.entry} note={annotateAffected?.(card.entry, index)} />
                ))}
            </CardFrame>
          );
        })}
        {matching.length > limit && (
          <Button aria-expanded={isShowingAll} onPress={() => setShowingAll(!isShowingAll)}>
            {isShowingAll ? t('showFewer') : t('showAll', { count: matching.length - limit })}
          </Button>
        )}
      </Stack>
    </Panel>
  );
}
