/** Folds case, accents, spaces and punctuation: `APT 28`, `apt-28` and `APT28` have one key. */
export function actorNameKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
}
