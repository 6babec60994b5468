import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from './environment';
import { compress } from './images';
import type { Reference } from './judge';
import { imageNames, type Images, type Take } from './shoot';

const EXTENSION = '.webp';
export const MOST_BYTES = 15_000_000;

/** The accepted images, and a note of what drew them. */
export class Baselines implements Reference {
  readonly note: string;

  constructor(readonly folder: string) {
    this.note = join(folder, 'accepted.json');
  }

  /** Undefined until something has been accepted. */
  environment(): Environment | undefined {
    if (!existsSync(this.note)) return undefined;
    return (JSON.parse(readFileSync(this.note, 'utf8')) as { environment: Environment })
      .environment;
  }

  names(): string[] {
    return (existsSync(this.folder) ? readdirSync(this.folder) : [])
      .filter((file) => file.endsWith(EXTENSION))
      .map((file) => file.slice(0, -EXTENSION.length))
      .sort();
  }

  bytes(): number {
    return this.names().reduce((sum, name) => sum + readFileSync(this.fileOf(name)).length, 0);
  }

  async imagesOf(take: Take): Promise<Images> {
    const held = imageNames(take).filter((name) => existsSync(this.fileOf(name)));
    return new Map(held.map((name) => [name, readFileSync(this.fileOf(name))]));
  }

  async write(name: string, image: Buffer): Promise<void> {
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(this.fileOf(name), await compress(image));
  }

  remove(name: string): void {
    rmSync(this.fileOf(name));
  }

  /** The digest changes the note with every acceptance, so its last commit is the accepted one. */
  seal(environment: Environment): void {
    const digest = createHash('sha256');
    for (const name of this.names()) digest.update(name).update(readFileSync(this.fileOf(name)));
    const note = { environment, images: digest.digest('hex') };
    writeFileSync(this.note, `${JSON.stringify(note, null, 2)}\n`);
  }

  private fileOf(name: string): string {
    return join(this.folder, name + EXTENSION);
  }
}
