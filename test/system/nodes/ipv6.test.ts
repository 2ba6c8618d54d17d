import { once } from 'node:events';
import { request } from 'node:https';
import { expect, test } from 'vitest';
import { HAS_IPV6, startNginx } from '../../support/nginx.ts';
import { freePort } from '../../support/ports.ts';
import { describeWith } from '../../support/programs.ts';
import { serve } from '../../support/site.ts';

describeWith('nginx', 'behind the shipped nginx.conf', () => {
  test.runIf(HAS_IPV6)('a visitor over IPv6 has limits of their own', async () => {
    const [node, port] = [await serve({ trustProxy: ['127.0.0.1'], maxPerAddress: 1 }), await freePort()];
    const ca = await startNginx(port, [node.port]);
    const statuses = [];
    for (const host of ['127.0.0.1', '127.0.0.1', '::1', '::1']) {
      const asking = request({ host, port, path: '/games/api/rooms', method: 'POST', ca, servername: 'party.test' });
      const [response] = await once(asking.end(), 'response');
      statuses.push(response.resume().statusCode);
    }
    expect(statuses).toEqual([201, 429, 201, 429]);
  });
});
