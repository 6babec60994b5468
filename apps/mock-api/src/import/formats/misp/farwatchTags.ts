import { LEVELS, NAMED_IOC_TYPES, type IocType } from '@farwatch/domain';
import type { IocDraft } from '../../records';
import { fieldsOf, listOf, textOf, type Fields } from '../intel/looseJson';

// Another Farwatch says in machine tags what MISP has no field for.

export const FARWATCH_TAG = /^farwatch:([\w-]+)="(.*)"$/s;

export const tagNames = (holder: Fields): string[] =>
  listOf(holder.Tag).flatMap((tag) => textOf(fieldsOf(tag).name ?? tag) ?? []);

export function farwatchValues(holder: Fields, predicate: string): string[] {
  return tagNames(holder).flatMap((name) => {
    const [, found, value] = FARWATCH_TAG.exec(name) ?? [];
    return found === predicate && value ? [value] : [];
  });
}

export function taggedType(attribute: Fields): IocType | undefined {
  const [name] = farwatchValues(attribute, 'type');
  return NAMED_IOC_TYPES.find((type) => type === name);
}

export function taggedDetails(attribute: Fields): Pick<IocDraft, 'confidence' | 'isBenign'> {
  const [confidence] = farwatchValues(attribute, 'confidence');
  return {
    ...(confidence && { confidence: LEVELS.find((level) => level === confidence) }),
    ...(farwatchValues(attribute, 'verdict').includes('benign') && { isBenign: true }),
  };
}
