import type { english } from './english';

type Unnumbered<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

type PathsOf<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string
    ? Unnumbered<Key>
    : `${Key}.${PathsOf<Tree[Key]>}`;
}[keyof Tree & string];

type English = typeof english;

export type MessageKey = {
  [Area in keyof English]: `${Area}:${PathsOf<English[Area]>}`;
}[keyof English];

export type MessageValues = Readonly<Record<string, string | number | Message>>;

/** Words whose language is not chosen yet. As plain data, they can be stored or sent to a thread. */
export type Message =
  | { readonly key: MessageKey; readonly values: MessageValues }
  | { readonly parts: readonly Message[]; readonly separator: string }
  | { readonly text: string };

/** A value named `count` chooses the plural form. */
export function say(key: MessageKey, values: MessageValues = {}): Message {
  return { key, values };
}

export function joined(parts: readonly Message[], separator = ' '): Message {
  return { parts, separator };
}

/** What is wrong, after the name of the field that it is wrong with. */
export function atField(field: string | Message, problem: string | Message): Message {
  return say('request:atField', { field, problem });
}

/** Only for what the portal never shows: the answer to a command or a script. */
export function untranslated(text: string): Message {
  return { text };
}
