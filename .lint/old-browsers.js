// An ESLint rule that refuses whatever MDN's data says one of the oldest supported browsers lacks.
// The published rules see only globals, and so miss a method of an array or an element.
import { createRequire } from "node:module";
import ts from "typescript";

const { api, html, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari_ios: 15.0, webview_android: 86 };
const INTERFACES = { ...api, ...javascript.builtins };
// What a value of type `any` is likely to be.
const BUILT_IN = ["Array", "String", "Promise", "Set", "Map"];
const OF_A_PAGE = Object.keys(api).filter((name) =>
  /^(Node|Element|Document|Event|Blob|HTML\w*Element)$/.test(name),
);

const HARMLESS = ["autofocus"];

const versionOf = (written) => parseFloat(String(written).replace("≤", ""));

function isIn(feature, browser) {
  return [feature.__compat.support[browser]]
    .flat()
    .some(
      ({
        version_added: added,
        version_removed: removed,
        flags,
        prefix,
        alternative_name: other,
      }) =>
        versionOf(added) <= OLDEST[browser] &&
        !(versionOf(removed) <= OLDEST[browser] || flags || prefix || other),
    );
}

const lacking = (feature) =>
  feature?.__compat ? Object.keys(OLDEST).filter((browser) => !isIn(feature, browser)) : [];

const memberOf = (owner, name) =>
  [`${name}_static`, name, `${name.replace(/^on/, "")}_event`]
    .filter((key) => Object.hasOwn(INTERFACES[owner] ?? {}, key))
    .map((key) => INTERFACES[owner][key])[0];

/** The names of a type's interfaces, those that it extends included. */
function ownersOf(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((one) => ownersOf(one, checker));
  const apparent = checker.getApparentType(type);
  const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
  const name = apparent.symbol?.name.replace(/^Readonly|Constructor$/, "");
  return [name, ...bases.flatMap((base) => ownersOf(base, checker))];
}

function create(context) {
  const { program, getTypeAtLocation } = context.sourceCode.parserServices;
  const checker = program.getTypeChecker();

  function refuse(node, name, features) {
    if (HARMLESS.includes(name)) return;
    if (features.length === 0 || features.some((one) => lacking(one).length === 0)) return;
    const browsers = lacking(features[0]).map((browser) => `${browser} ${OLDEST[browser]}`);
    context.report({ node, message: `${name} is missing in ${browsers.join(" and ")}.` });
  }

  function checkMember(node) {
    const { object, property, parent } = node;
    const isGuarded = parent.optional && (parent.callee === node || parent.object === node);
    if (isGuarded) return;
    const type = getTypeAtLocation(object);
    const among = (owners) => owners.map((each) => memberOf(each, property.name)).filter(Boolean);
    const known = among([object.name, ...ownersOf(type, checker)]);
    const isUntyped = getTypeAtLocation(node).flags & ts.TypeFlags.Any;
    // The API's own fields, such as `at`, are never called and never in camel case.
    const likely = [
      ...(parent.callee === node ? BUILT_IN : []),
      ...(/[A-Z]/.test(property.name) ? OF_A_PAGE : []),
    ];
    refuse(property, property.name, known.length === 0 && isUntyped ? among(likely) : known);
  }

  function checkGlobals(node) {
    const scope = context.sourceCode.getScope(node);
    const declared = scope.variables.flatMap((variable) => variable.references);
    for (const { identifier } of [...declared, ...scope.through]) {
      const { name } = identifier;
      refuse(identifier, name, [INTERFACES[name] ?? memberOf("Window", name)].filter(Boolean));
    }
  }

  function checkElement({ arguments: [selector, attributes] }) {
    const tag = String(selector?.value).split(".")[0];
    refuse(selector, `<${tag}>`, [html.elements[tag]].filter(Boolean));
    for (const { key } of attributes?.properties ?? []) {
      const feature = html.elements[tag]?.[key?.name] ?? html.global_attributes[key?.name];
      refuse(key, key?.name, [feature].filter(Boolean));
    }
  }

  return {
    "MemberExpression[computed=false]": checkMember,
    "CallExpression[callee.name='h']": checkElement,
    "CallExpression[callee.property.name='createElement']": checkElement,
    Program: checkGlobals,
  };
}

export default { meta: { type: "problem" }, create };
