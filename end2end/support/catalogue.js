import { readFileSync } from "node:fs";

import { FluentBundle, FluentResource } from "@fluent/bundle";

export const catalogue = (code) => readFileSync(new URL(`../../locales/${code}/nim.ftl`, import.meta.url), "utf8");

function bundleOf(code) {
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(catalogue(code)));
  return bundle;
}

/** From the English of a label, or of a part of one, to another language's label. So one script can drive any language. */
export function translator(code) {
  const [english, other] = [bundleOf("en"), bundleOf(code)];
  const keys = [...catalogue("en").matchAll(/^([\w-]+) =/gm)].map(([, key]) => key);
  return (label) => {
    const number = Number(label.match(/\d+/)?.[0] ?? 0);
    const values = Object.fromEntries(["amount", "count", "number", "size"].map((name) => [name, number]));
    const say = (bundle, key) => bundle.formatPattern(bundle.getMessage(key).value, values, []);
    const key = keys.find((key) => say(english, key) === label) ?? keys.find((key) => say(english, key).includes(label));
    if (!key) throw new Error(`No message says “${label}”.`);
    return say(other, key);
  };
}
