import { readdirSync, readFileSync } from 'node:fs';
import { LOCALES } from '@farwatch/domain';
import { expect, it } from 'vitest';
import { english } from './english';
import { loadCatalogue } from './loadCatalogue';

const SOURCE = new URL('..', import.meta.url);

/**
 * A `Refusal` takes no string, so English can only pass as `untranslated`. These files use that for
 * what the portal cannot cause, or words itself. If a portal user can meet yours, use `say`.
 */
const MAY_SPEAK_ENGLISH = `
  cli/listening cli/serve cli/serveCommand cluster/urls config database/migrate http/app http/backendProxy
  http/identify http/origins http/readJson modules/accounts/organisations modules/accounts/users
  modules/actors/checkUpdate modules/actors/routes modules/actors/updateDossier
  modules/administration/auditLog modules/aiSearch/model/settings modules/aiSearch/routes
  modules/alerts/inbox modules/dashboard/computeWidget modules/dashboard/metrics
  modules/dashboard/routes modules/exposure/affectsUs modules/exposure/checkExposure
  modules/exposure/queue modules/feeds/mispFeed modules/feeds/routes modules/feeds/taxii/filters
  modules/feeds/taxii/routes modules/iocs/routes modules/maintenance/gate modules/profile/routes
  modules/publishing/routes modules/publishing/upload/unreadable modules/reports/favourites
  modules/reports/routes modules/savedSearches/routes modules/savedSearches/service
  modules/search/facets modules/search/listRequest modules/search/queryRefusal
  modules/serviceRequests/attachments modules/serviceRequests/raise modules/serviceRequests/reading
  modules/session/resolvers modules/sources/editing modules/sources/network/addressGuard
  modules/sources/routes modules/sources/settings modules/tokens/createTokenFor
  cli/passwordInput cli/serverSettings modules/health/routes monitoring/metrics
  backup/refusal search/openSearch/client modules/tokens/presented modules/tokens/routes
  backup/manifest backup/packArchive backup/restoreBackup backup/unpackArchive backup/writeBackup
  cli/backupCommands cli/moveCommand cluster/fillCluster cluster/openDatabase cluster/recordsFile
  refusal
`
  .trim()
  .split(/\s+/);

it('keeps English out of the refusals that the portal shows', () => {
  const speakers = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((path) => /(?<!\.test)\.ts$/.test(path))
    .filter((path) =>
      /(?<!function )\buntranslated(?:Refusal)?\(|new Refusal\([^,]+,\s*['"`]/.test(
        readFileSync(new URL(path, SOURCE), 'utf8'),
      ),
    )
    .map((path) => path.replaceAll('\\', '/').slice(0, -'.ts'.length));
  expect(speakers.filter((path) => !MAY_SPEAK_ENGLISH.includes(path))).toEqual([]);
});

it('lists every English file as a namespace', () => {
  const files = readdirSync(new URL('../locales/en-US', SOURCE)).sort();
  expect(
    Object.keys(english)
      .map((name) => `${name}.json`)
      .sort(),
  ).toEqual(files);
});

it.each(LOCALES)('loads %s, which has no namespace that English lacks', async (locale) => {
  expect(Object.keys(english)).toEqual(
    expect.arrayContaining(Object.keys(await loadCatalogue(locale))),
  );
});
