import { once } from 'node:events';
import { expect, test } from 'vitest';
import { Failure } from '../../../server/failure.ts';
import { openDatabase } from '../../../server/store/database.ts';

test('a call to a closed database fails, and says so', async () => {
  const { archive, close } = await openDatabase({});
  await close();
  await expect(archive.highScores()).rejects.toEqual(new Failure('the database is closed.'));
});

test('when the worker dies, a pending call and later ones fail with the cause', async () => {
  const started = once(process, 'worker');
  const { archive } = await openDatabase({});
  const [worker] = await started;
  // Dropping the reply leaves the call pending.
  worker.removeAllListeners('message');
  const pending = archive.highScores();
  worker.emit('error', new Error('out of memory'));
  const failure = new Failure('the database’s thread failed: out of memory');
  await expect(pending).rejects.toEqual(failure);
  await expect(archive.highScores()).rejects.toEqual(failure);
});
