// Loaded into the backend before its own code, so that every recording is the same.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import MockDate from 'mockdate';

MockDate.set(process.env.STORY_TIME);

let draws = 0;
crypto.randomBytes = (outputLength) =>
  crypto.createHash('shake256', { outputLength }).update(`seed ${draws++}`).digest();
syncBuiltinESMExports();
