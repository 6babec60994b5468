import type { Database } from '../../database/tables';
import { organisationNamed, type Organisation } from '../../modules/accounts/organisations';
import { findOrAddSubscription, type Subscription } from '../../modules/accounts/subscriptions';

export type AudienceName = { readonly subscription: string } | { readonly organisation: string };

/** Whom imported reports are for. */
export type Audience =
  | { readonly subscription: Subscription; readonly organisation?: undefined }
  | { readonly organisation: Organisation; readonly subscription?: undefined };

export async function audienceNamed(
  db: Database,
  name: AudienceName,
  isSample = false,
): Promise<Audience> {
  return 'organisation' in name
    ? { organisation: await organisationNamed(db, name.organisation) }
    : { subscription: await findOrAddSubscription(db, name.subscription, isSample) };
}

/** One customer's copy of a record is a record of its own, so that it never changes anyone else's. */
export function keyWithin({ organisation }: Audience, key: string): string {
  return organisation ? `${organisation.publicId}/${key}` : key;
}
