import type { Transport } from '../transport';
import type { ViewLogRequest } from './rest';

export async function logView(transport: Transport, view: ViewLogRequest): Promise<void> {
  await transport.send('POST', '/ioc/event/view', view);
}
