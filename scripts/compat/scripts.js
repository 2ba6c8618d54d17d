// Finds the syntax and APIs in built scripts that a supported browser lacks. Built code has no types, so a member counts as
// lacking if a browser has it on no interface at all.
import { parse } from 'acorn';
import { data, Gaps } from './support.js';

const { builtins, classes, operators, regular_expressions: patterns } = data.javascript;
const INTL = Object.fromEntries(Object.entries(builtins.Intl).filter(([name]) => /^[A-Z]/.test(name)));
const HOSTS = { navigator: [data.api.Navigator], document: [data.api.Document, data.api.Node] };
const GLOBAL_OBJECTS = ['window', 'globalThis', 'self'];

function membersOf(owners) {
  const members = new Map();
  for (const owner of Object.values(owners)) {
    for (const [key, feature] of Object.entries(owner)) {
      const name = key.replace(/_static$/, '');
      members.set(name, [...(members.get(name) ?? []), feature]);
    }
  }
  return members;
}

const LANGUAGE_MEMBERS = membersOf({ ...builtins, ...INTL });
const MEMBERS = membersOf([...Object.values(builtins), ...Object.values(INTL), ...Object.values(data.api)]);

const globalNamed = (name) => builtins[name] ?? data.api[name];

const PATTERN_SYNTAX = [
  [/\(\?<[=!]/, 'lookbehind_assertion'],
  [/\(\?[ims-]+:/, 'modifier'],
];
const PATTERN_FLAGS = { d: 'hasIndices', v: 'unicodeSets' };

export function* nodesIn(node, parent = null, inFunction = false) {
  yield { node, parent, inFunction };
  for (const child of Object.values(node).flat()) {
    if (typeof child?.type === 'string') yield* nodesIn(child, node, inFunction || node.type.includes('Function'));
  }
}

export const nameOf = (node) => (node.type === 'MemberExpression' && !node.computed ? node.property.name : node.name);
export const textOf = (node) => String(node?.value ?? node?.quasis?.map(({ value }) => value.cooked).join('') ?? '');

/**
 * Returns a map from each lacking name, such as `Object.hasOwn` or `.toSorted`, to the browsers that lack it. The sources are
 * read together, since a name that one of them defines is taken to be the page's own in all of them. So are `dataFields`.
 */
export function scriptGaps(sources, dataFields = []) {
  const nodes = sources.flatMap((source) => [
    ...nodesIn(parse(source, { ecmaVersion: 'latest', sourceType: 'module' })),
  ]);
  const definitions = nodes.flatMap(definitionAt);
  const methods = definitions.filter(({ value }) => value?.type.includes('Function'));
  const namesOf = (some) => some.map(({ name }) => name);
  const own = { fields: new Set([...dataFields, ...namesOf(definitions)]), methods: new Set(namesOf(methods)) };
  const gaps = new Gaps();
  for (const place of nodes) {
    checkSyntax(place, gaps);
    checkName(place, own, gaps);
    if (place.node.callee) checkOptions(place.node, gaps);
  }
  return gaps;
}

/** A member that is defined in a literal, a class or an export, or assigned to `this` or a prototype. */
function definitionAt({ node, parent }) {
  if (node.key && !node.computed && parent.type !== 'ObjectPattern') return { name: node.key.name, value: node.value };
  if (node.type === 'ExportSpecifier') return { name: node.exported.name };
  const owner = node.type === 'AssignmentExpression' && node.left.object;
  const isOwn = owner && (owner.type === 'ThisExpression' || nameOf(owner) === 'prototype');
  return isOwn ? { name: nameOf(node.left), value: node.right } : [];
}

function checkSyntax({ node, inFunction }, gaps) {
  if ((node.type === 'AwaitExpression' || node.await) && !inFunction)
    gaps.note('top-level await', [operators.await.top_level]);
  if (node.type === 'StaticBlock') gaps.note('static block', [classes.static.initialization_blocks]);
  if (node.left?.type === 'PrivateIdentifier') gaps.note('#field in', [classes.private_class_fields_in]);
  // The build turns a literal that a browser cannot parse into a call, which then throws.
  const [pattern, flags] =
    node.callee?.name === 'RegExp' ? node.arguments.map(textOf) : [node.regex?.pattern, node.regex?.flags];
  for (const [syntax, name] of PATTERN_SYNTAX) if (syntax.test(pattern ?? '')) gaps.note(name, [patterns[name]]);
  for (const flag of flags ?? '') gaps.note(`RegExp flag ${flag}`, [builtins.RegExp[PATTERN_FLAGS[flag]]]);
}

function checkName({ node, parent }, own, gaps) {
  if (node.type === 'Identifier') {
    const isLabel = (parent.property === node || parent.key === node) && !parent.computed;
    if (!isLabel && !parent.type.endsWith('Specifier')) gaps.note(node.name, [globalNamed(node.name)]);
  }
  const isDestructured = node.type === 'Property' && parent.type === 'ObjectPattern' && !node.computed;
  const member = isDestructured ? node.key.name : node.type === 'MemberExpression' && nameOf(node);
  if (!member || node.object?.type === 'ThisExpression') return;
  const owner = node.object?.name;
  const known = owner && (globalNamed(owner)?.[`${member}_static`] ?? builtins[owner]?.[member]);
  // A call of `at` is the array's, although the page also has fields of that name.
  const isOwn = (parent.callee === node && LANGUAGE_MEMBERS.has(member) ? own.methods : own.fields).has(member);
  if (GLOBAL_OBJECTS.includes(owner)) gaps.note(member, [globalNamed(member), data.api.Window[member]]);
  else if (known) gaps.note(`${owner}.${member}`, [known]);
  else if (Object.hasOwn(HOSTS, owner))
    gaps.note(
      `${owner}.${member}`,
      HOSTS[owner].map((host) => host[member]),
    );
  else if (!isOwn) gaps.note(`.${member}`, MEMBERS.get(member) ?? []);
}

/** Options in an object literal, such as `signal` for `addEventListener`. */
function checkOptions({ callee, arguments: given }, gaps) {
  const name = nameOf(callee);
  const callees =
    callee.type === 'Identifier' ? [globalNamed(name), globalNamed(name)?.[name]] : (MEMBERS.get(name) ?? []);
  const parameters = callees.flatMap((feature) => (feature ? [feature, feature.options_parameter ?? {}] : []));
  for (const { key } of given.flatMap((argument) => argument.properties ?? [])) {
    gaps.note(
      `${name}({ ${key?.name} })`,
      parameters.map((feature) => feature[`options_${key?.name}_parameter`]),
    );
  }
}
