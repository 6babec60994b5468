import { actorNameKey } from './actorNameKey';
import { isAmbiguousName, isTopicName } from './ambiguousNames';
import { createNameScanner } from './nameScanner';

export interface NamedActor {
  readonly tag: string;
  readonly name: string;
  readonly aliases?: readonly string[];
  /** See `Dossier.entryNames`. */
  readonly entryNames?: readonly string[];
}

export interface ActorMention {
  readonly tag: string;
  /** As the text spells it. */
  readonly name: string;
}

export interface ActorMatcher {
  /** The tag of the actor that a name means. Null when it is unknown, or several actors' alias. */
  resolve(name: string): string | null;
  /** Each distinct spelling of an actor's name in prose, in order of first occurrence. */
  findMentions(text: string): ActorMention[];
}

interface Claim {
  tag: string | null;
  readonly strength: number;
  readonly spellings: string[];
}

const ACTOR_BEFORE =
  /\b(?:tracked as|tracks as|attributed to|(?:threat|activity|APT|hacking|hacker|espionage) (?:group|actor)(?:,? (?:known as|called|named|dubbed))?) ["“'*]*$/i;
const ACTOR_AFTER =
  /^["”'*]* (?:APT\b|(?:ransomware |threat |hacking |activity |cybercrime )?(?:[Gg]roup\b(?! Polic)|gang\b|actors?\b|crew\b)|hackers\b)/;

function claimNames(actors: readonly NamedActor[]): Map<string, Claim> {
  const claims = new Map<string, Claim>();
  for (const { tag, name, entryNames = [], aliases = [] } of actors) {
    [aliases, entryNames, [name]].forEach((names, strength) => {
      for (const spelling of names) {
        const key = actorNameKey(spelling);
        const claim = claims.get(key);
        const spellings = claim?.spellings ?? [];
        spellings.push(spelling);
        if (!claim || claim.strength < strength) claims.set(key, { tag, strength, spellings });
        else if (claim.strength === strength && claim.tag !== tag) claim.tag = null;
      }
    });
  }
  claims.delete('');
  return claims;
}

/** Words, also where only a capital or a digit starts the next. */
const wordsOf = (name: string): string =>
  name
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu, ' ')
    .split(/[^\p{L}\p{N}\p{M}]+/u)
    .map(actorNameKey)
    .join(' ');

/** `Fancy Bear` and `apt28` are names; `fancy bear` and `Fancy. Bear` are not. */
function isWrittenAsName(written: string, spellings: readonly string[]): boolean {
  if (spellings.includes(written) && !/^[\p{Ll} ]+$/u.test(written)) return true;
  if (/[^\p{L}\p{N}\p{M}\s.‑–-]|\.\s|\n\s*\n| -|- /u.test(written)) return false;
  if (!/[^\p{L}\p{N}\p{M}]/u.test(written)) return /^\p{Lu}|\d/u.test(written);
  if (/(?:^|[\s-])(?!(?:group|team|gang|of)$)\p{Ll}/u.test(written) && !/^apt.\d/.test(written)) {
    return false;
  }
  return spellings.some((spelling) => wordsOf(spelling) === wordsOf(written));
}

/** Part of a path, an address, a file's name or an antivirus label. */
const isInsideToken = (before: string, after: string): boolean =>
  /\w[._@=]$|\\$|(?:32|64|MSIL|Linux|OSX)\/$|(?:\/\/|\w\.\w+\/)\S*$/.test(before) ||
  /^(?:[._][a-z\d]|@|\[\.\]|\\\w)/.test(after);

export function createActorMatcher(actors: readonly NamedActor[]): ActorMatcher {
  const claims = claimNames(actors);
  let scan: ReturnType<typeof createNameScanner> | undefined;
  return {
    resolve(name) {
      const bare = name.replace(/\s(?:group|team|gang|apt)\s*$/i, '');
      return (claims.get(actorNameKey(name)) ?? claims.get(actorNameKey(bare)))?.tag ?? null;
    },
    findMentions(text) {
      scan ??= createNameScanner(claims.keys());
      const mentions = new Map<string, ActorMention>();
      scan(text, (start, end) => {
        const name = text.slice(start, end);
        if (mentions.has(name)) return true;
        const claim = claims.get(actorNameKey(name));
        if (!claim || isTopicName(name) || !isWrittenAsName(name, claim.spellings)) return false;
        const before = text.slice(Math.max(0, start - 80), start);
        const after = text.slice(end, end + 32);
        if (isInsideToken(before, after)) return false;
        if (isAmbiguousName(name) && !ACTOR_BEFORE.test(before) && !ACTOR_AFTER.test(after)) {
          return false;
        }
        if (claim.tag !== null) mentions.set(name, { tag: claim.tag, name });
        return true;
      });
      return [...mentions.values()];
    },
  };
}
