import { refuser } from './refusal.ts';

type Limit = { limit: number };

/** The refusals of profiles, shelves and seasons. They are apart from the rooms', which every page loads. */
export const profileRefusals = {
  'bad-request': ({ problem }: { problem: string }) => `That request is not valid: ${problem}`,
  'no-profile': () => 'This device has no profile on this server.',
  'too-many-profiles': ({ limit }: Limit) => `This address has reached its limit of ${limit} new profiles a day.`,
  'profiles-full': ({ limit }: Limit) => `This server has reached its limit of ${limit} profiles.`,
  'wrong-move-code': () => 'That code is wrong, has been used, or is over ten minutes old.',
  'no-such-file': () => 'That is no longer on the shelf.',
  'shelf-file-too-large': ({ limit }: Limit) => `A file on a shelf has at most ${limit} MiB.`,
  'shelf-full': ({ files, size }: { files: number; size: number }) =>
    `A shelf holds at most ${files} files and ${size} MiB. Delete something from it first.`,
  'shelves-full': ({ limit }: Limit) => `This server’s shelves have reached their limit of ${limit} MiB.`,
  'too-many-uploads': ({ limit }: Limit) => `This address has reached its limit of ${limit} MiB of files a day.`,
  'no-such-season': () => 'There is no such season here.',
  'no-such-night': () => 'That night is no longer in this season.',
  'no-such-player': () => 'That person is no longer in this season.',
  'not-your-season': () => 'Only the season’s host can do that.',
  'too-many-seasons': ({ limit }: Limit) => `A host has at most ${limit} seasons. Delete one first.`,
  'season-full': () => 'That season is full.',
};

export const refuseProfile = refuser(profileRefusals);
