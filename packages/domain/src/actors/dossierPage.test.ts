import { describe, expect, it } from 'vitest';
import type { Dossier } from './actorSource';
import { applyEdits, type DossierEdit } from './applyEdits';
import { attackMatrix, type ActorTechnique } from './attackMatrix';
import { tidyDossierValues } from './dossierValues';
import { timelineOf } from './timeline';

describe('attackMatrix', () => {
  const technique = (id: string, tactics: string[], reportCount = 0): ActorTechnique => ({
    ...{ id, tactics, reportCount, name: null, parentName: null, isInDossier: true },
    domain: id.startsWith('T0') ? 'ics-attack' : 'enterprise-attack',
  });
  const techniques = [
    technique('T1901', ['impact', 'execution']),
    technique('T1902', ['execution'], 3),
    technique('T1903', []),
    technique('T1904', ['a-new-tactic', 'reconnaissance']),
    technique('T0891', ['impact']),
    technique('T0892', ['impair-process-control', 'evasion']),
  ];

  it('follows the kill chain, then unknown tactics, with the most reported first', () => {
    const columns = attackMatrix(techniques, 'enterprise-attack');
    expect(
      columns.map((column) => [column.tactic, ...column.techniques.map(({ id }) => id)]),
    ).toEqual([
      ['reconnaissance', 'T1904'],
      ['execution', 'T1902', 'T1901'],
      ['impact', 'T1901'],
      ['a-new-tactic', 'T1904'],
      [null, 'T1903'],
    ]);
  });

  it('keeps ICS apart', () => {
    expect(attackMatrix(techniques, 'ics-attack').map(({ tactic }) => tactic)).toEqual([
      'evasion',
      'impair-process-control',
      'impact',
    ]);
  });
});

describe('timelineOf', () => {
  const active = ['0201-01', '2024-11', '2026-01'].map((month) => ({
    month,
    reports: 1,
    sightings: 0,
  }));

  it('fills quiet months up to today', () => {
    const year = timelineOf(active, '2026-02-10', 'year');
    expect([year.length, year[0]?.month, year.at(-1)?.month]).toEqual([12, '2025-03', '2026-02']);
    expect(year.map(({ reports }) => reports).join('')).toBe('000000000010');
  });

  it('reaches back to the first activity, but not to a mistyped year', () => {
    expect(timelineOf(active, '2026-02-10', 'all')[0]).toEqual(active[1]);
  });
});

describe('applyEdits', () => {
  const dossier = (tag: string, ...sourceKeys: string[]): Dossier => ({
    ...{ tag, sourceKeys },
    name: tag,
    sourceNames: [],
    relationships: [],
  });
  const origin = (value: string, ...sourceKeys: string[]): DossierEdit => ({
    ...{ sourceKeys, value },
    field: 'origin',
    editedAt: '2026-01-01',
  });

  it('keeps an edit with one half of a dossier that was split', () => {
    const halves = applyEdits([dossier('a', '1'), dossier('b', '2')], [origin('Peru', '2', '1')]);
    expect(halves.map((half) => half.origin)).toEqual([undefined, 'Peru']);
  });

  it('takes the later edit when two edited dossiers merge', () => {
    const [merged] = applyEdits(
      [dossier('a', '1', '2')],
      [origin('Peru', '1'), origin('Fiji', '2')],
    );
    expect(merged).toMatchObject({ origin: 'Fiji', editedFields: ['origin'] });
  });
});

it('tidies pasted lists', () => {
  expect(
    tidyDossierValues({
      aliases: [' Dust  wing\r', '', 'DUST WING'],
      techniques: ['t1059.001, T1190'],
    }),
  ).toEqual({
    aliases: ['Dust wing'],
    techniques: ['T1059.001', 'T1190'],
  });
});
