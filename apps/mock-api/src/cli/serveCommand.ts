import { InvalidArgumentError, type Command } from 'commander';
import type { ServeOptions } from './serve';

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the portal and the API')
    .option('--port <port>', 'for the portal, whose origin also serves /api', port, 3000)
    .option('--api-port <port>', 'for the API alone', port, 5000)
    .option('--host <host>', 'the address to listen on', '127.0.0.1')
    .option('--sample', 'load the fictional sample on the first start, and offer its accounts')
    .action(async (options: ServeOptions, command: Command) =>
      (await import('./serve')).serve(options, command),
    );
}
