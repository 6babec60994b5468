import {
  cpeMatchesOf,
  parseCpe,
  rangeOfMatch,
  readableName,
  type ConfigurationNode,
  type CpeMatch,
} from '@farwatch/domain';
import { Fragment, memo, type ReactElement, type ReactNode } from 'react';
import { configurationsStrings, useStrings } from '../../../i18n';
import { Badge, Text } from '../../../primitives';
import { useFolded } from '../../lists/useFolded';
import {
  Branch,
  Caption,
  CardBody,
  CardTitle,
  Entries,
  Entry,
} from './AffectedConfigurations.styles';

interface NodeProps {
  node: ConfigurationNode;
  annotate: (match: CpeMatch) => ReactNode;
  /** Entries that it picks stand first, so that they are never folded away. */
  isSought: (match: CpeMatch) => boolean;
}

const FIRST_ENTRIES = 8;
const DETAILS = [
  'update',
  'edition',
  'softwareEdition',
  'language',
  'targetSoftware',
  'targetHardware',
  'other',
] as const;

const isPlatform = (node: ConfigurationNode): boolean =>
  cpeMatchesOf([node]).every((match) => !match.vulnerable);

function MatchEntry(props: { match: CpeMatch; note: ReactNode; isMixed: boolean }): ReactElement {
  const t = useStrings(configurationsStrings);
  const { match, note, isMixed } = props;
  const cpe = parseCpe(match.uri);
  const { kind, ...bounds } = rangeOfMatch(match);
  const details = DETAILS.flatMap((name) =>
    cpe && !['*', '-'].includes(cpe[name]) ? t(`details.${name}`, { value: cpe[name] }) : [],
  );
  return (
    <Entry>
      <bdi title={match.uri}>
        {cpe && <Text tone="muted">{readableName(cpe.vendor)} </Text>}
        {cpe ? readableName(cpe.product, cpe.vendor) : match.uri}{' '}
        {isMixed && !match.vulnerable && <Badge>{t('platform')}</Badge>}
      </bdi>
      <span>
        {t(`range.${kind}`, bounds)}
        {details.length > 0 && <Text tone="muted"> · {details.join(' · ')}</Text>}
      </span>
      {note && <div data-annotation>{note}</div>}
    </Entry>
  );
}

function Members({ node, annotate, isSought }: NodeProps): ReactElement {
  const t = useStrings(configurationsStrings);
  const { matches = [], children = [], operator } = node;
  const rank = (match: CpeMatch): number => (annotate(match) ? 2 : Number(isSought(match)));
  const ranked = matches
    .map((match, place) => ({ match, place, rank: rank(match) }))
    .sort((a, b) => b.rank - a.rank);
  const annotated = ranked.filter((entry) => entry.rank === 2).length;
  const { shown, toggle } = useFolded(ranked, Math.max(FIRST_ENTRIES, annotated));
  const isMixed = !isPlatform(node);
  return (
    <>
      {shown.length > 0 && (
        <Entries>
          {shown.map(({ match, place }) => (
            <MatchEntry key={place} match={match} note={annotate(match)} isMixed={isMixed} />
          ))}
        </Entries>
      )}
      {toggle}
      {children.map((child, index) => {
        const isHost = operator === 'AND' && isMixed && !child.negate && isPlatform(child);
        const count = (child.matches?.length ?? 0) + (child.children?.length ?? 0);
        const isJoined = index > 0 || matches.length > 0;
        const words = [
          isHost && t('group.runningOn'),
          (count > 1 || child.negate) && t(`group.${child.negate ? 'not' : ''}${child.operator}`),
        ].filter(Boolean);
        return (
          <Fragment key={index}>
            {(isJoined || words.length > 0) && (
              <Caption>
                {isJoined && <Badge tone="accent">{t(operator)}</Badge>}
                {child.negate && <Badge tone="warning">{t('NOT')}</Badge>}
                {words.join(' · ')}
              </Caption>
            )}
            <Branch>
              <Members node={child} {...{ annotate, isSought }} />
            </Branch>
          </Fragment>
        );
      })}
    </>
  );
}

export const ConfigurationTitle = memo(function ConfigurationTitle(props: {
  node: ConfigurationNode;
  number: number;
}): ReactElement {
  const t = useStrings(configurationsStrings);
  const { node, number } = props;
  const matches = cpeMatchesOf([node]);
  const vulnerable = matches.filter((match) => match.vulnerable);
  const cpes = (vulnerable.length > 0 ? vulnerable : matches).flatMap(
    ({ uri }) => parseCpe(uri) ?? [],
  );
  const [first = '', ...others] = new Set(cpes.map(({ product }) => product));
  const name = readableName(first, cpes[0]?.vendor);
  return (
    <CardTitle>
      <span>{t('card', { number })}</span> {node.negate && <Badge tone="warning">{t('NOT')}</Badge>}{' '}
      <Badge>{t(node.operator)}</Badge>{' '}
      <bdi>{others.length > 0 ? t('andMore', { name, count: others.length }) : name}</bdi>
    </CardTitle>
  );
});

export function ConfigurationBody(props: NodeProps): ReactElement {
  const t = useStrings(configurationsStrings);
  const { negate, operator } = props.node;
  return (
    <CardBody>
      {negate && <Caption>{t(`group.not${operator}`)}</Caption>}
      <Members {...props} />
    </CardBody>
  );
}
