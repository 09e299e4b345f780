import postcss from "postcss";

const UNITS = { dv: "dynamic", sv: "small", lv: "large" };

/** Each feature that a style sheet uses: its name, and its entries in the compatibility data. */
export function cssFeatures(text, { css }) {
  const used = [];
  const sheet = postcss.parse(text);
  const { types } = css;

  sheet.walkAtRules(({ name, params }) => {
    used.push([`@${name}`, [css["at-rules"][name]]]);
    if (name !== "media") return;
    if (/[<>]/.test(params)) used.push(["@media ranges", [css["at-rules"].media.range_syntax]]);
    for (const [, feature] of params.matchAll(/\(([a-z-]+)/g)) {
      used.push([`@media ${feature}`, [css["at-rules"].media[feature]]]);
    }
  });
  sheet.walkRules(({ selector }) => {
    if (selector.includes("&")) used.push(["nesting", [css.selectors.nesting]]);
    for (const [, name] of selector.matchAll(/:([a-z][a-z-]*)/g)) {
      used.push([`:${name}`, [css.selectors[name]]]);
    }
    if (/:not\([^)]*[ ,>]/.test(selector))
      used.push([":not(a, b)", [css.selectors.not.selector_list]]);
  });
  sheet.walkDecls(({ prop, value, parent }) => {
    if (parent.name === "font-face") return;
    const property = css.properties[prop];
    used.push([prop, [property]]);
    if (prop.endsWith("gap")) used.push(["gap in a flex box", [css.properties.gap.flex_context]]);
    for (const word of value.split(" ")) used.push([`${prop}: ${word}`, [property?.[word]]]);
    for (const [, name] of value.matchAll(/([a-z][a-z-]*)\(/gi)) {
      const families = [types, types.color, types.gradient, types["transform-function"]];
      used.push([`${name}()`, families.map((family) => family?.[name])]);
    }
    for (const [, unit, kind] of value.matchAll(/\d(([dsl]v)[a-z]+|cq[a-z]+|r?lh)\b/g)) {
      const name = kind ? `viewport_percentage_units_${UNITS[kind]}` : unit;
      used.push([unit, [types.length[name] ?? types.length.container_query_length_units]]);
    }
  });
  return used;
}
