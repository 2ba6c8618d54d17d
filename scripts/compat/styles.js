// Finds what a built style sheet uses that a supported browser lacks, and that has no fallback.
import { parse as parseScript } from 'acorn';
import { parse, walk } from 'css-tree';
import { nameOf, nodesIn, textOf } from './scripts.js';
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

/** A rule does not say whether it is for a grid or a flex box, which got `start` and `end` later. */
const keywordOf = (property, name) => property?.context_flex?.[`${name}_in_flex`] ?? property?.[name];

/** The features of a declaration's value, by name. */
function valueFeatures({ property, value }) {
  const found = [];
  walk(value, ({ type, name, unit }) => {
    if (type === 'Function') found.push([`${name}()`, FUNCTIONS.get(name)]);
    if (type === 'Dimension') found.push([unit, types.length[UNITS.find(([units]) => units.test(unit))?.[1] ?? unit]]);
    if (type === 'Identifier') found.push([`${property}: ${name}`, keywordOf(properties[property], name)]);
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

const TAKES_SELECTOR = /^(matches|closest|querySelector(All)?)$/;
const LENGTH = /\b\d+(cq|[dls]v)(w|h|i|b|min|max)\b/g;

const isStyle = (node) => node !== undefined && nameOf(node) === 'style';

function ruleWith(name, value = '0') {
  return `a { ${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}: ${value} }`;
}

function rulesOfObject({ properties: fields = [] }) {
  return fields.filter(({ key }) => key).map(({ key }) => ruleWith(key.name ?? textOf(key)));
}

function rulesAt({ node }) {
  const { type, callee, arguments: given } = node;
  if (type === 'Property' && isStyle(node.key)) return rulesOfObject(node.value);
  if (type === 'MemberExpression' && isStyle(node.object) && !node.computed) return ruleWith(nameOf(node));
  if (callee && nameOf(callee) === 'assign' && isStyle(given[0])) return given.flatMap(rulesOfObject);
  if (callee && TAKES_SELECTOR.test(nameOf(callee)))
    return (textOf(given[0]).match(/:[a-z-]+/g) ?? []).map((pseudo) => `a${pseudo} {}`);
  const lengths = type === 'Literal' || type === 'TemplateLiteral' ? textOf(node).match(LENGTH) : null;
  return (lengths ?? []).map((length) => ruleWith('width', length));
}

/**
 * Returns a style sheet of what a built script uses: the properties that it sets inline, the pseudo-classes that it
 * queries, and the container and viewport units in its strings.
 */
export function stylesInScript(source) {
  return [...nodesIn(parseScript(source, { ecmaVersion: 'latest', sourceType: 'module' }))].flatMap(rulesAt).join('\n');
}
