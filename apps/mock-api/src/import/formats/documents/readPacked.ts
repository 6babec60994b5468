import type { Document } from './document';

/** A document of a compressed format, which its library unpacks into memory without a bound. */
export interface Packed {
  readonly format: 'pdf' | 'docx';
  readonly bytes: Buffer;
}

export async function readPacked({ format, bytes }: Packed): Promise<Document> {
  return format === 'pdf'
    ? (await import('./pdf/readPdf')).readPdf(bytes)
    : (await import('./docx/readDocx')).readDocx(bytes);
}
