import { factAnchor } from '@farwatch/domain';
import type { Actor, ActorDirectory } from '../../actors/directory';
import { mitreAttackOf, type Techniques } from '../../actors/techniques';
import { withoutMarkup } from '../inertText';
import { wordsOf } from '../question/stems';
import type { Term } from '../question/terms';
import { sentencesOf, splitSentences } from './sentences';
import type { Sentence, Source } from './source';

const MOST_LISTED = 20;

type Fact = readonly [field: string, text: string | false | undefined, topic?: string];

/** What the question names comes first, so that shortening a list never loses it. */
function listOf(values: readonly string[] | undefined, terms: readonly Term[]): string | undefined {
  if (!values?.length) return undefined;
  const asked = terms
    .filter(({ importance }) => importance === 1)
    .flatMap(({ wordings }) => wordings.map(({ text }) => text.toLowerCase()))
    .filter((text) => text.length > 2);
  const isAsked = (value: string): number =>
    Number(asked.some((text) => value.toLowerCase().includes(text)));
  const shown = values.toSorted((a, b) => isAsked(b) - isAsked(a)).slice(0, MOST_LISTED);
  const rest = values.length - shown.length;
  return shown.join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

function factsOf(
  actor: Actor,
  terms: readonly Term[],
  directory: ActorDirectory,
  techniques: Techniques,
): Fact[] {
  const { name, origin, actorType, attribution, firstSeen } = actor;
  const listing = (
    field: string,
    start: string,
    values?: readonly string[],
    topic?: string,
  ): Fact => {
    const list = listOf(values, terms);
    return [field, list && `${name} ${start} ${list}.`, topic];
  };
  const related = actor.relationships.flatMap(({ tag, relationship }) => {
    const other = directory.find(tag);
    // This dossier may go to the model, and a RED one's name may not.
    return other && other.tlp !== 'RED' ? [`${other.name} (${relationship})`] : [];
  });
  const used = actor.techniques?.map((id) => mitreAttackOf(id, techniques).value);
  return [
    listing('aliases', 'is also known as', actor.aliases, 'aliases names'),
    ['origin', origin && `${name}'s country of origin is ${origin}.`, 'based attributed'],
    ['actorType', actorType && `${name}'s type is: ${actorType}.`, 'motivation'],
    ['attribution', attribution && `Attribution of ${name}: ${attribution}.`],
    ['firstSeen', firstSeen && `${name} was first seen on ${firstSeen.slice(0, 10)}.`],
    listing('capabilities', 'has these capabilities:', actor.capabilities),
    listing('targetedSectors', 'targets these sectors:', actor.targetedSectors, 'industries'),
    listing('targetedRegions', 'targets these regions:', actor.targetedRegions),
    listing('targetedCountries', 'targets these countries:', actor.targetedCountries),
    listing('targetedOther', 'also targets', actor.targetedOther),
    listing(
      'tools',
      'uses these tools:',
      actor.tools?.map((tool) => tool.name),
      'malware software',
    ),
    listing('techniques', 'uses these techniques:', used),
    listing('relationships', 'is related to', related),
  ];
}

/** The caller has checked the right to dossiers. */
export function dossierSource(
  actor: Actor,
  terms: readonly Term[],
  directory: ActorDirectory,
  techniques: Techniques,
): Source {
  const facts = factsOf(actor, terms, directory, techniques).flatMap(([field, text, topic = '']) =>
    text ? [{ text, heading: topic, factAnchor: factAnchor(field) }] : [],
  );
  const asked = new Set(terms.flatMap(({ wordings: [typed] }) => wordsOf(typed?.text ?? '')));
  const isAsked = (name: string): boolean => {
    const words = wordsOf(name);
    return words.length > 0 && words.every((word) => asked.has(word));
  };
  const tools = (actor.tools ?? [])
    .filter(({ name }) => isAsked(name))
    .map(({ name, description = '' }) => ({
      text: [
        `${actor.name} uses ${name}.`,
        ...splitSentences(withoutMarkup(description)).slice(0, 2),
      ].join(' '),
      heading: 'tool',
      factAnchor: factAnchor('tools', name),
    }));
  return {
    id: actor.id,
    kind: 'dossier',
    title: actor.name,
    tlp: actor.tlp ?? 'CLEAR',
    date: actor.lastUpdated ?? null,
    actor,
    askedNames: [
      ...[actor.name, ...(actor.aliases ?? [])].filter(isAsked),
      ...terms.flatMap((term) => (term.actor === actor ? (term.wordings[0]?.text ?? []) : [])),
    ],
    sentences: [
      ...sentencesOf(actor.summary ?? ''),
      ...[...tools, ...facts].map((fact, index): Sentence => ({ ...fact, section: -1 - index })),
    ],
  };
}
