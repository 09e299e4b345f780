import { parseAst } from "vite";

// Whose methods a call might be. With every interface, most of our own names would be someone's.
const COMMON = `Crypto CSS Document DOMTokenList Element EventTarget HTMLDialogElement HTMLElement
  HTMLInputElement HTMLMediaElement Navigator Node Response URLSearchParams Window`.split(/\s+/);

function* nodesIn(node) {
  if (!node || typeof node !== "object") return;
  if (node.type) yield node;
  for (const child of Object.values(node)) yield* nodesIn(child);
}

function syntaxOf({ type, operator, kind, regex }, { operators, classes, functions, ...rest }) {
  const byOperator = {
    "??": operators.nullish_coalescing,
    "??=": operators.nullish_coalescing_assignment,
    "||=": operators.logical_or_assignment,
    "&&=": operators.logical_and_assignment,
  };
  const byType = {
    ArrowFunctionExpression: functions.arrow_functions,
    TemplateLiteral: rest.grammar.template_literals,
    ChainExpression: operators.optional_chaining,
    PropertyDefinition: classes.public_class_fields,
    PrivateIdentifier: classes.private_class_fields,
    StaticBlock: classes.static.initialization_blocks,
  };
  if (/\(\?<[=!]/.test(regex?.pattern)) {
    return ["lookbehind", [rest.regular_expressions.lookbehind_assertion]];
  }
  if (type === "VariableDeclaration") return [kind, [rest.statements[kind]]];
  return operator in byOperator ? [operator, [byOperator[operator]]] : [type, [byType[type]]];
}

/** Each feature that a script uses: its name, and its possible entries in the compatibility data. */
export function scriptFeatures(text, { api, css, javascript }) {
  const interfaces = { ...api, ...javascript.builtins };
  const owners = { document: "Document", navigator: "Navigator", history: "History" };
  const methods = new Set();
  const used = [];

  for (const node of nodesIn(parseAst(text))) {
    used.push(syntaxOf(node, javascript));
    // A string may be a selector.
    const words = node.value?.raw ?? (typeof node.value === "string" ? node.value : "");
    for (const [, name] of words.matchAll(/:([a-z-]+)\(/g)) {
      used.push([`:${name}`, [css.selectors[name]]]);
    }
    if (node.type === "MemberExpression" && node.object.name && !node.computed) {
      const [owner, name] = [node.object.name, node.property.name];
      const members = interfaces[owners[owner] ?? owner];
      used.push([`${owner}.${name}`, [members?.[name], members?.[`${name}_static`]]]);
    }
    if (node.type !== "CallExpression" && node.type !== "NewExpression") continue;
    const { name, property, computed } = node.callee;
    if (name) used.push([name, [interfaces[name]]]);
    if (property && !computed) methods.add(property.name);
  }
  for (const name of methods) {
    const everywhere = [...Object.values(javascript.builtins), ...COMMON.map((each) => api[each])];
    used.push([`.${name}()`, everywhere.flatMap((each) => [each[name], each[`${name}_static`]])]);
  }
  return used;
}
