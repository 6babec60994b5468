import type { Bitset } from './bitset';

// The layout of these pages is part of SQLite's file format, and is set out in fts5_index.c.

/** A position in one of FTS5's records. */
export class Cursor {
  constructor(
    readonly bytes: Uint8Array,
    public at: number,
  ) {}

  varint(): number {
    let value = 0;
    for (;;) {
      const byte = this.bytes[this.at++] ?? 0;
      if (byte < 128) return value + byte;
      value = (value + (byte & 127)) * 128;
    }
  }
}

/** A walk through one segment's leaves, in search of a token or of all that begin with it. */
export interface Walk {
  readonly token: Uint8Array;
  readonly isPrefix: boolean;
  readonly isDeleted: ((rowId: number) => boolean) | null;
  readonly found: Bitset;
  /** The last term passed is wanted, and its rows may go on in the next leaf. */
  isInWanted: boolean;
}

/** Each row is its distance from the last, twice the size of its positions, and those positions. */
function readRows(cursor: Cursor, end: number, { found, isDeleted }: Walk): void {
  const { bytes } = cursor;
  // Bits gather here, since writing each to memory would hold up the next read.
  let word = 0;
  let bits = 0;
  for (let { at } = cursor, rowId = 0; at < end;) {
    let distance = bytes[at] ?? 0;
    let size = bytes[at + 1] ?? 0;
    if ((distance | size) < 128) at += 2;
    else {
      cursor.at = at;
      distance = cursor.varint();
      size = cursor.varint();
      at = cursor.at;
    }
    at += size >>> 1;
    rowId += distance;
    if (isDeleted?.(rowId)) continue;
    // Shifting drops the bits above 32, which number the rows of one record.
    if (rowId >>> 5 !== word) {
      found.addWord(word, bits);
      word = rowId >>> 5;
      bits = 0;
    }
    bits |= 1 << (rowId & 31);
  }
  found.addWord(word, bits);
}

/** Adds the wanted rows of one leaf, and tells whether a later leaf may have more. */
export function readLeaf(leaf: Buffer, walk: Walk): boolean {
  const { token, isPrefix } = walk;
  const [firstRow, footerStart] = [leaf.readUInt16BE(0), leaf.readUInt16BE(2)];
  const [cursor, footer] = [new Cursor(leaf, firstRow), new Cursor(leaf, footerStart)];
  let next = footer.at < leaf.length ? footer.varint() : footerStart;
  if (walk.isInWanted && firstRow > 0) readRows(cursor, next, walk);

  // Each term is stored as what it adds to the one before, and `agreed` of its bytes are the token's.
  for (let agreed = -1; next < footerStart;) {
    cursor.at = next;
    next = footer.at < leaf.length ? next + footer.varint() : footerStart;
    const shared = agreed < 0 ? 0 : cursor.varint();
    const end = cursor.varint() + cursor.at;
    if (agreed < 0 || shared <= agreed) {
      let { at } = cursor;
      for (agreed = shared; agreed < token.length && at < end && leaf[at] === token[agreed]; at++)
        agreed++;
      const isWhole = agreed === token.length;
      walk.isInWanted = isWhole && (isPrefix || at === end);
      const isPast = isWhole || (at < end && (leaf[at] ?? 0) > (token[agreed] ?? 0));
      if (!walk.isInWanted && isPast) return false;
    }
    cursor.at = end;
    if (walk.isInWanted) readRows(cursor, next, walk);
  }
  return walk.isInWanted || isPrefix;
}
