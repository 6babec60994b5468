import { TOTP } from 'otpauth';
import type { TestServer } from './testServer';

export interface Answer {
  readonly status: number;
  readonly body: Record<string, unknown> | null;
}

/** Someone using the API with cookies, from one network address. */
export class Browser {
  readonly cookies = new Map<string, string>();

  constructor(
    private readonly server: TestServer,
    private readonly address = '192.0.2.1',
    private readonly headers: Record<string, string> = {},
  ) {}

  async call(method: string, path: string, body?: object): Promise<Answer> {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const init = { method, body: JSON.stringify(body), headers: { ...this.headers, cookie } };
    const reply = await this.server.fetch(`/api/${path}`, init, this.address);
    for (const line of reply.headers.getSetCookie()) {
      const [name = '', value] = line.split(/[=;]/);
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return { status: reply.status, body: JSON.parse((await reply.text()) || 'null') as never };
  }

  signIn(email: string, password: string): Promise<Answer> {
    return this.call('POST', 'auth/login', { email, password });
  }

  async isSignedIn(): Promise<boolean> {
    return (await this.call('GET', 'user/detail')).status === 200;
  }

  /** Turns two-factor on, and moves the clock past the code that this used. */
  async enrol(proof: object = {}): Promise<{ secret: string; recoveryCodes: string[] }> {
    const key = (await this.call('POST', 'user/registration/totp', proof)).body;
    const secret = String(key?.secret);
    const { body } = await this.call('PUT', 'user/registration/totp', {
      ticket: key?.ticket,
      code: codeFor(this.server, secret),
    });
    passMinutes(this.server, 2);
    return { secret, recoveryCodes: body?.recoveryCodes as string[] };
  }
}

export function codeFor({ clock }: TestServer, secret: string, stepsAhead = 0): string {
  return new TOTP({ secret }).generate({ timestamp: clock.now.getTime() + stepsAhead * 30_000 });
}

export function passMinutes({ clock }: TestServer, minutes: number): void {
  clock.now = new Date(clock.now.getTime() + minutes * 60_000);
}
