import { InvalidArgumentError, Option, type Command } from 'commander';
import { untranslated } from '../i18n/message';
import { Refusal } from '../refusal';
import type { ServeOptions } from './serve';

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

function backend(text: string): string | undefined {
  if (!text.trim()) return undefined;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (
    !url ||
    !/^https?:$/.test(url.protocol) ||
    url.search ||
    url.hash ||
    url.username ||
    url.password
  ) {
    // Commander's own error would repeat the value, which may hold a password.
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated(
        'The backend must be an http:// or https:// address without credentials or a query.',
      ),
    );
  }
  return url.origin + url.pathname.replace(/(\/api)?\/*$/, '');
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the portal and the API')
    .option('--port <port>', 'for the portal, whose origin also serves /api', port, 3000)
    .option('--api-port <port>', 'for the API alone', port, 5000)
    .option('--host <host>', 'the address to listen on', '127.0.0.1')
    .option('--sample', 'load the fictional sample on the first start, and offer its accounts')
    .addOption(
      new Option('--backend <url>', 'serve only the portal, and pass its calls to this backend')
        .env('FARWATCH_BACKEND_URL')
        .argParser(backend),
    )
    .action(async (options: ServeOptions, command: Command) => {
      // Otherwise graphql, as it loads, chooses checks that slow every field of every answer.
      process.env.NODE_ENV ??= 'production';
      await (await import('./serve')).serve(options, command);
    });
}
