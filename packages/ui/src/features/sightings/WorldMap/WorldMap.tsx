import { findCountry, type NamedCount } from '@farwatch/domain';
import { useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { sightingsStrings, useStrings } from '../../../i18n';
import { VisuallyHidden } from '../../../primitives';
import { RowFacts } from '../../lists/rowLayout';
import { useTerm } from '../../lists/useTerm';
import { drawOutlines, MAP_SIZE } from './outlines';

export interface WorldMapProps {
  /** Those too small to draw are left out, so offer a list as well. */
  countries: readonly NamedCount[];
  isSelected: (name: string) => boolean;
  onToggle: (name: string) => void;
}

const OUTLINES = drawOutlines();
const PATHS = new Map(OUTLINES.map(({ code, path }) => [code, path]));
const LAND = OUTLINES.map(({ path }) => path).join('');
const STEPS: Partial<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

const shade = (share: number): string =>
  `color-mix(in srgb, var(--fw-accent) ${Math.round(18 + 82 * share)}%, var(--fw-none-fill))`;

const Drawing = styled.svg`
  display: block;
  inline-size: 100%;
  block-size: auto;
  max-block-size: 280px;
  fill: var(--fw-none-fill);
  stroke: var(--fw-surface);
  stroke-width: 0.5;
  stroke-linejoin: round;

  [role='checkbox'] {
    outline: none;
    cursor: pointer;
  }

  [data-edge] {
    fill: none;
    stroke: var(--fw-text);
    stroke-width: 1.25;
    pointer-events: none;
  }

  [data-edge='pointed'] {
    stroke: var(--fw-warning);
    stroke-width: 2;
  }
`;
const Caption = styled(RowFacts)`
  gap: var(--fw-space-4);
  min-block-size: 20px;

  > :first-child {
    flex: 1;
    color: var(--fw-text);
  }
`;
const Scale = styled.span`
  inline-size: 56px;
  block-size: 8px;
  border-radius: 2px;
  background: linear-gradient(to right, ${shade(0)}, ${shade(1)});

  &:dir(rtl) {
    scale: -1 1;
  }
`;

export function WorldMap({ countries, isSelected, onToggle }: WorldMapProps): ReactElement {
  const t = useStrings(sightingsStrings);
  const term = useTerm();
  const hintId = useId();
  const [pointedName, setPointed] = useState<string | null>(null);
  const [focusedName, setFocused] = useState<string | null>(null);
  const most = Math.max(1, ...countries.map(({ count }) => count));
  const drawn = countries.flatMap((country) => {
    const path = PATHS.get(findCountry(country.name)?.numeric ?? country.name);
    return path ? { ...country, path } : [];
  });
  const pointed = drawn.find(({ name }) => name === pointedName);
  const tabStop = drawn.find(({ name }) => name === focusedName) ?? drawn[0];

  function onKeyDown(event: KeyboardEvent<SVGElement>, name: string, index: number): void {
    const step = STEPS[event.key];
    if (!step && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    if (!step) return onToggle(name);
    const all = event.currentTarget.parentElement?.querySelectorAll<SVGElement>('[role=checkbox]');
    all?.[(index + step + drawn.length) % drawn.length]?.focus();
  }

  return (
    <div>
      <Drawing
        viewBox={`0 0 ${MAP_SIZE.width} ${MAP_SIZE.height}`}
        role="group"
        aria-label={t('map')}
        aria-describedby={hintId}
      >
        <path d={LAND} />
        {drawn.map(({ name, count, path }, index) => (
          <path
            key={name}
            d={path}
            style={{ fill: shade(Math.sqrt(count / most)) }}
            role="checkbox"
            aria-label={t('place', { name: term(name), count })}
            aria-checked={isSelected(name)}
            tabIndex={name === tabStop?.name ? 0 : -1}
            onClick={() => onToggle(name)}
            onKeyDown={(event) => onKeyDown(event, name, index)}
            onPointerEnter={() => setPointed(name)}
            onPointerLeave={() => setPointed(null)}
            onFocus={() => {
              setFocused(name);
              setPointed(name);
            }}
            onBlur={() => setPointed(null)}
          />
        ))}
        {/* Drawn last, so that no neighbour covers an edge. */}
        {drawn.map(
          ({ name, path }) => isSelected(name) && <path key={name} d={path} data-edge="selected" />,
        )}
        {pointed && <path d={pointed.path} data-edge="pointed" />}
      </Drawing>
      <Caption aria-hidden>
        <span>{pointed && t('place', { name: term(pointed.name), count: pointed.count })}</span>
        {t('fewer')}
        <Scale />
        {t('more')}
      </Caption>
      <VisuallyHidden id={hintId}>{t('mapHint')}</VisuallyHidden>
    </div>
  );
}
