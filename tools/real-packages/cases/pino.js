import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import pino from 'pino';

export default async () => {
  const options = { destination: 'pino.log', append: false, colorize: false };
  const transport = pino.transport({ target: 'pino-pretty', options });
  await once(transport, 'ready');
  pino({ base: null, timestamp: false }, transport).info('Logged.');
  transport.ref();
  transport.end();
  await once(transport, 'close');
  return readFileSync('pino.log', 'utf8');
};
