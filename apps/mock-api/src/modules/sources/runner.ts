import { readClusterUrls } from '../../cluster/urls';
import { openInstallation } from '../../installation';
import { runSource } from './runSource';
import { readSourceSettings } from './settings';

// The process that the server starts for one run. It ends with the server.
const [folder = '', sourceId = '', runId = ''] = process.argv.slice(2);
process.once('disconnect', () => process.exit(1));

const installation = await openInstallation(folder, {
  isBulkLoad: true,
  uploadReader: new URL('./uploadReader.js', import.meta.url),
  cluster: readClusterUrls(process.env),
});
const claim = { sourceId: Number(sourceId), runId };
await runSource(installation, claim, readSourceSettings(process.env));
await installation.close();
process.exit(0);
