import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

// Holds the styles and scripts to the oldest browsers that the README names, by MDN's compatibility data.
const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const [root = CHECKOUT] = process.argv.slice(2);
const fromLinters = createRequire(join(CHECKOUT, ".ci/package.json"));
const DATA = fromLinters("@mdn/browser-compat-data");
const css = fromLinters("css-tree");

const [, safari, chrome, firefox] =
  readFileSync(join(CHECKOUT, "README.md"), "utf8").match(/Safari ([\d.]+), Chrome (\d+) or Firefox (\d+)/) ?? [];
const OLDEST = { safari, safari_ios: safari, chrome, firefox };
/** The scripts look for these before they use them. docs/architecture.md says what happens without each. */
const OPTIONAL = ["wakeLock", "share", "showPopover", "hidePopover", "togglePopover", "popover"];

/** A browser that lacks one of these styles passes over it, and the page loses only some polish. */
const POLISH =
  `accent-color contain-intrinsic-block-size content-visibility cursor forced-color-adjust overscroll-behavior
  paint-order print-color-adjust resize text-size-adjust text-wrap break-after @page`.split(/\s+/);

/** Whether one of MDN's statements gives plain support by some version. @param {any} statement @param {string} version */
function isSupported({ version_added, version_removed, prefix, alternative_name, flags }, version) {
  if (!version_added || version_removed || prefix || alternative_name || flags) return false;
  return Number.parseFloat(version_added.replace("≤", "")) <= Number(version);
}

/** The browsers that are too old for a feature. @param {any} feature */
function lacking(feature) {
  if (!feature?.__compat) return [];
  const tooOld = [];
  for (const [browser, oldest] of Object.entries(OLDEST)) {
    const statements = [feature.__compat.support[browser]].flat();
    if (!statements.some((statement) => isSupported(statement, oldest))) tooOld.push(`${browser} ${oldest}`);
  }
  return tooOld;
}

/** A feature by its name, wherever it stands under a heading of the data. @param {any} group @param {string} name @returns {any} */
function within(group, name) {
  if (group[name]) return group[name];
  for (const [key, part] of Object.entries(group)) {
    if (key !== "__compat" && part[name]) return part[name];
  }
  return undefined;
}

/** @param {string} text @returns {[string, any][]} */
function inStyles(text) {
  /** @type {[string, any][]} */
  const used = [];
  const { properties, selectors, types, "at-rules": atRules } = DATA.css;
  css.walk(css.parse(text), {
    /** @this {any} @param {any} node */
    enter(node) {
      const { type, name, property, unit } = node;
      if (type === "Atrule" && name === "supports") return css.walk.skip;
      if (type === "Atrule") used.push([`@${name}`, atRules[name]]);
      if (type === "Declaration") used.push([property, properties[property]]);
      if (type === "Identifier" && this.declaration) {
        used.push([`${this.declaration.property}: ${name}`, properties[this.declaration.property]?.[name]]);
      }
      if (type === "Function") used.push([`${name}()`, within(types, name)]);
      if (type === "Dimension") used.push([unit, types.length[unit]]);
      if (type === "NestingSelector") used.push(["&", selectors.nesting]);
      if (type.startsWith("Pseudo")) used.push([`:${name}`, selectors[name]]);
    },
  });
  return used;
}

/** By name, the method or property that is most widely supported, since a script's text does not say whose it is. */
const MEMBERS = new Map();
for (const owner of [...Object.values(DATA.api), ...Object.values(DATA.javascript.builtins)]) {
  for (const [key, member] of Object.entries(owner)) {
    const name = key.replace(/_static$/, "");
    if (!MEMBERS.has(name) || lacking(member).length < lacking(MEMBERS.get(name)).length) MEMBERS.set(name, member);
  }
}

/** @param {string} folder @param {string} ending */
const files = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => ({ path: join(root, folder, name), text: readFileSync(join(root, folder, name), "utf8") }));

const COMMENT = /\/\*[\s\S]*?\*\/|\/\/ .*/g;
/** A name that a script gives to something: a key, a method, a variable or a field of `this`. */
const OWN_NAME = /(?<![.\w])\w+(?=[:,(]| [=}])|(?<=this\.)\w+(?= =)/g;

const scripts = files("tools/web", ".js").map(({ path, text }) => ({ path, text: text.replace(COMMENT, "") }));
const ownNames = new Set(scripts.flatMap(({ text }) => text.match(OWN_NAME) ?? []));

/** The methods that a script calls and the classes that it makes, other than the project's own.
 * @param {string} text @returns {[string, any][]} */
function inScript(text) {
  /** @type {[string, any][]} */
  const used = [];
  for (const [, method, made] of text.matchAll(/\.(\w+)\(|new (\w+)\(/g)) {
    if (made) used.push([made, DATA.api[made] ?? DATA.javascript.builtins[made]]);
    else if (!ownNames.has(method) && !OPTIONAL.includes(method)) used.push([`${method}()`, MEMBERS.get(method)]);
  }
  return used;
}

const found = [
  ...files("templates/styles", ".css").map(({ path, text }) => ({ path, used: inStyles(text) })),
  ...scripts.map(({ path, text }) => ({ path, used: inScript(text) })),
];
for (const { path, used } of found) {
  for (const [name, feature] of new Map(used)) {
    if (!lacking(feature).length || POLISH.includes(name.split(": ")[0])) continue;
    console.error(`${relative(root, path)}: ${name} is too new for ${lacking(feature).join(", ")}.`);
    process.exitCode = 1;
  }
}
