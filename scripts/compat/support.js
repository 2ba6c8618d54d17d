// Which of the browsers in .browserslistrc lack a feature, by MDN's compatibility data.
import { createRequire } from 'node:module';
import browserslist from 'browserslist';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const MDN_NAMES = { ios_saf: 'safari_ios', samsung: 'samsunginternet_android' };

/** The oldest version of each browser, by MDN's name for it. The list has the newest first. */
export const OLDEST = Object.fromEntries(
  browserslist(undefined, { path: import.meta.dirname }).map((entry) => {
    const [name, version] = entry.split(' ');
    return [MDN_NAMES[name] ?? name, Number.parseFloat(version)];
  }),
);

const isUpTo = (version, own) => typeof version === 'string' && Number.parseFloat(version.replace('≤', '')) <= own;

/** Whether this version has the feature under its own name, or with one of `prefixes`. Partial support counts. */
export function supports(feature, browser, version, prefixes = []) {
  return [feature.__compat.support[browser] ?? []]
    .flat()
    .filter(
      ({ flags, alternative_name, prefix }) => !flags && !alternative_name && (!prefix || prefixes.includes(prefix)),
    )
    .some(({ version_added, version_removed }) => isUpTo(version_added, version) && !isUpTo(version_removed, version));
}

/** The oldest browsers that have none of these features, as `chrome 85`. With no features, nothing is known to be lacking. */
export function lacking(features, prefixes = []) {
  const known = features.filter((feature) => feature?.__compat);
  if (known.length === 0) return [];
  return Object.entries(OLDEST)
    .filter(([browser, version]) => !known.some((feature) => supports(feature, browser, version, prefixes)))
    .map((entry) => entry.join(' '));
}

/** Collects what is used and lacking, once each. */
export class Gaps extends Map {
  note(name, features, prefixes) {
    const browsers = lacking(features, prefixes);
    if (browsers.length > 0) this.set(name, browsers);
  }
}
