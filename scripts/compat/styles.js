// Finds what a built style sheet uses that a supported browser lacks, and that has no fallback.
import { parse, walk } from 'css-tree';
import { data, Gaps, lacking } from './support.js';

const { properties, selectors, types, 'at-rules': atRules } = data.css;

/** MDN lists these under a name for the whole group. */
const UNITS = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^sv/, 'viewport_percentage_units_small'],
];

const FUNCTIONS = new Map(
  [types, ...Object.values(types)]
    .reverse()
    .flatMap((group) => Object.entries(group).filter(([, one]) => one.__compat)),
);

const PREFIX = /^-(webkit|moz)-/;

/** The features of a declaration's value, by name. */
function valueFeatures({ property, value }) {
  const found = [];
  walk(value, ({ type, name, unit }) => {
    if (type === 'Function') found.push([`${name}()`, FUNCTIONS.get(name)]);
    if (type === 'Dimension') found.push([unit, types.length[UNITS.find(([units]) => units.test(unit))?.[1] ?? unit]]);
    if (type === 'Identifier') found.push([`${property}: ${name}`, properties[property]?.[name]]);
  });
  return found;
}

function checkDeclaration(declaration, block, gaps) {
  const { property } = declaration;
  if (PREFIX.test(property)) return;
  const siblings = block?.children.toArray() ?? [];
  const prefixes = siblings.flatMap(
    (other) => (other.property?.replace(PREFIX, '') === property && PREFIX.exec(other.property)?.[0]) || [],
  );
  gaps.note(property, [properties[property]], prefixes);
  // A browser drops a value that it cannot parse, and keeps the one before. It cannot tell that of a value with a variable.
  const earlier = siblings.slice(0, siblings.indexOf(declaration)).filter((other) => other.property === property);
  const features = valueFeatures(declaration);
  const isPlain = (other) => valueFeatures(other).every(([, feature]) => lacking([feature]).length === 0);
  if (earlier.some(isPlain) && !property.startsWith('--') && features.every(([name]) => name !== 'var()')) return;
  for (const [name, feature] of features) gaps.note(name, [feature], prefixes);
}

/** Returns a map from each lacking name, such as `:has` or `cqw`, to the browsers that lack it. Rules inside `@supports` are not read. */
export function styleGaps(sources) {
  const gaps = new Gaps();
  for (const source of sources) {
    walk(parse(source, { parseCustomProperty: true }), function (node) {
      const { type, name } = node;
      if (type === 'Atrule' && name === 'supports') return this.skip;
      if (type === 'Atrule') gaps.note(`@${name}`, [atRules[name]]);
      if (type === 'Declaration') checkDeclaration(node, this.block, gaps);
      if (type === 'Feature') gaps.note(`@media (${name})`, [atRules.media[name]]);
      if (type === 'FeatureRange') gaps.note('@media range', [atRules.media.range_syntax]);
      if (type === 'NestingSelector' || (type === 'Rule' && this.rule)) gaps.note('nesting', [selectors.nesting]);
      if (type.startsWith('Pseudo') && !PREFIX.test(name)) gaps.note(`:${name}`, [selectors[name]]);
    });
  }
  return gaps;
}
