import { setPriority } from 'node:os';
import { openInstallation } from '../../installation';
import { runSource } from './runSource';
import { readSourceSettings } from './settings';

// The process that the server starts for one run. It ends with the server, and gives way to it.
const [folder = '', sourceId = '', runId = ''] = process.argv.slice(2);
process.once('disconnect', () => process.exit(1));
setPriority(19);

const installation = await openInstallation(folder, { isBulkLoad: true });
const claim = { sourceId: Number(sourceId), runId };
await runSource(installation, claim, readSourceSettings(process.env));
await installation.close();
process.exit(0);
