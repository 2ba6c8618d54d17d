import { expect, test } from 'vitest';
import { lantern } from '../../support/cli.ts';
import { Device } from '../../support/devices.ts';
import { folderWith } from '../../support/folder.ts';
import { serve } from '../../support/site.ts';

test('whoever runs the server can give a code to someone who has lost their address', async () => {
  const data = folderWith({})();
  const profiles = (...words) => lantern(['profiles', ...words, '--data', data]);
  expect(await profiles()).toMatchObject({ code: 1, stderr: expect.stringContaining('does not exist') });
  const first = await serve({ data });
  const [ann] = await Device.withProfiles(first, 'Ann', 'Bo\u001b[2J');
  await ann.shelve('Birds', 'heron');
  expect(await profiles()).toMatchObject({ code: 1, stdout: '' });
  await first.close();

  const { stdout: all } = await profiles();
  expect(all).toMatch(
    /^\w{20} {2}used [\d-]{10} {2}0 files, 0 seasons {2}Bo \[2J\n\w{20} .* 1 file, 0 seasons {2}Ann\n$/,
  );
  expect([(await profiles('--code')).code, (await profiles('Cy')).code]).toEqual([2, 1]);
  const { stdout } = await profiles('ann', '--code');
  expect(stdout).not.toContain('Bo');
  const moved = await new Device(await serve({ data })).ask('POST', 'api/profile/move', { code: stdout.slice(0, 9) });
  expect(moved).toMatchObject({ settings: { name: 'Ann' }, shelf: [{ name: 'Birds' }] });
});
