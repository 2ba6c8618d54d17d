// Makes JSON Schemas of types, with the compiler's own checker. The generators on npm need TypeScript 5 or 6.
import { API, SymbolFlags, TypeFlags } from 'typescript/sync';

const PRIMITIVES = new Map([
  [TypeFlags.String, 'string'],
  [TypeFlags.Number, 'number'],
  [TypeFlags.Null, 'null'],
]);

/** Returns a schema for each `{ file, name }` of an exported type. It throws for a type that it cannot describe. */
export function schemasOfTypes(wanted) {
  const api = new API();
  try {
    const options = { strict: true, noEmit: true, allowImportingTsExtensions: true, types: [] };
    const files = wanted.map(({ file }) => file);
    const { checker } = api.createProgram(files, options).getProject();
    return wanted.map(({ file, name }) => {
      const symbol = checker.getMemberInModuleExports(checker.getSymbolOfSourceFile(file), name);
      if (!symbol) throw new Error(`${file} does not export ${name}.`);
      return schemaOf(checker.getDeclaredTypeOfSymbol(symbol), checker);
    });
  } finally {
    api.close();
  }
}

/** Named types go in `$defs`, and doc comments become descriptions. An object may have fields that a later version adds. */
function schemaOf(root, checker) {
  const $defs = {};
  const named = new Map();
  const commentOf = (symbol) => (symbol ? checker.getDocumentationCommentOfSymbol(symbol) : '');

  function refer(type) {
    const alias = type.getAliasSymbol();
    if (!alias || type.getAliasTypeArguments().length > 0) return define(type);
    const { name } = alias;
    if (!named.has(name)) {
      named.set(name, type.id);
      $defs[name] = described(commentOf(alias), define(type));
    }
    if (named.get(name) !== type.id) throw new Error(`Two types are named ${name}.`);
    return { $ref: `#/$defs/${name}` };
  }

  function define(type) {
    if (PRIMITIVES.has(type.flags)) return { type: PRIMITIVES.get(type.flags) };
    if (isLiteral(type)) return { const: type.value };
    if (type.isUnionType()) return union(type.getTypes().filter(({ flags }) => flags !== TypeFlags.Undefined));
    if (checker.isArrayType(type)) return { type: 'array', items: refer(checker.getTypeArguments(type)[0]) };
    if (partsOf(type).every(isPlainObject)) return described(commentInUnion(type), object(type));
    throw new Error(`The type ${checker.typeToString(type)} has no JSON Schema.`);
  }

  function union(members) {
    const isBoolean = members.filter((one) => one.isBooleanLiteralType()).length === 2;
    const rest = members.filter((one) => !(isBoolean && one.isBooleanLiteralType()));
    const values = rest.filter(isLiteral).map(({ value }) => value);
    const choices = [
      ...(isBoolean ? [{ type: 'boolean' }] : []),
      ...(values.length > 0 ? [{ enum: values }] : []),
      ...rest.filter((one) => !isLiteral(one)).map(refer),
    ];
    return choices.length === 1 ? choices[0] : { anyOf: choices };
  }

  function object(type) {
    const values = type.getStringIndexType();
    const fields = type.getProperties();
    const entries = fields.map((one) => [one.name, described(commentOf(one), refer(checker.getTypeOfSymbol(one)))]);
    const required = fields.filter(({ flags }) => !(flags & SymbolFlags.Optional)).map(({ name }) => name);
    return {
      type: 'object',
      ...(fields.length > 0 && { properties: Object.fromEntries(entries), required }),
      ...(values && { additionalProperties: refer(values) }),
    };
  }

  const schema = described(commentOf(root.getAliasSymbol()), define(root));
  return { $schema: 'https://json-schema.org/draft/2020-12/schema', ...schema, $defs };
}

const isLiteral = (type) => type.isStringLiteralType() || type.isNumberLiteralType() || type.isBooleanLiteralType();
const isPlainObject = (type) => type.isObjectType() && !type.isTupleType() && type.getCallSignatures().length === 0;
const partsOf = (type) => (type.isIntersectionType() ? type.getTypes() : [type]);
const described = (text, schema) => (text ? { ...schema, description: text.replace(/\s+/g, ' ').trim() } : schema);

/** The comment above a member of a union, which the compiler attaches to nothing. */
function commentInUnion(type) {
  const node = partsOf(type)[0].getSymbol()?.declarations[0]?.resolve();
  const before = node?.getSourceFile().text.slice(0, node.pos) ?? '';
  return /\*\/\s*\|$/.test(before)
    ? before.slice(before.lastIndexOf('/**')).replace(/^\/\*\*|\*\/\s*\|$|^ *\* /gm, '')
    : '';
}
