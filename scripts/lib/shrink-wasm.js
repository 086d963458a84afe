// Optimises the wasm and its glue together. docs/performance.md says why.

import binaryen from "binaryen";
import { transformSync } from "esbuild";
import { similarOrder } from "./similar-order.js";
import { constants, functionBodies } from "./wasm-sections.js";

// None of these returns. They format a message that nothing prints, and then trap; trapping at once is the same.
const PANICS = /^core::(panicking::|cell::.*panic_|(option|result|slice|str)::.*_fail(ed)?\b)/;
// Only those messages use these, but they stay reachable through the function table.
const DEBUG_FORMATTERS = /^<(str|char) as core::fmt::Debug>::fmt|^<core::fmt::(Formatter>::debug_\w+_finish|builders::PadAdapter )/;
// Leptos's server functions export stream classes, which keep a good deal of code alive. A client-only app makes none.
const STREAM_EXPORTS = /intounderlying/;
const STREAM_FUNCTIONS = /^js_sys::futures::future_to_promise::/;
const STREAM_CLASSES = /^export class IntoUnderlying.*?^if \(Symbol\.dispose\).*?$|^const IntoUnderlying.*?;$/gms;
// The names that the two halves call each other by. Their hashes do not compress.
const SHARED_NAMES = /^(__wbg_\w+_[0-9a-f]{16}|__wbindgen_generic_\w+|wasm_bindgen__\w+)$/;

/** Undoes binaryen's escapes, and drops the hash after each crate's name. */
const demangled = (/** @type {string} */ name) =>
  name.replace(/\\([0-9a-f]{2})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16))).replace(/\[[0-9a-f]{8,}\]/g, "");

/** @param {binaryen.Module} module */
const functionsOf = (module) =>
  Array.from({ length: module.getNumFunctions() }, (_, index) => binaryen.getFunctionInfo(module.getFunctionByIndex(index)));

/** @param {binaryen.Module} module */
const exportsOf = (module) =>
  Array.from({ length: module.getNumExports() }, (_, index) => binaryen.getExportInfo(module.getExportByIndex(index)));

/**
 * Blanks the file, line and column that Rust keeps for each panic. Only the messages used them,
 * and the file names would publish the folders of whoever built the site.
 * @param {Uint8Array} original
 */
function withoutPanicLocations(original) {
  const wasm = Buffer.from(original);
  const { address, bytes } = constants(wasm);
  const before = Buffer.from(bytes);
  for (let at = 0; at + 16 <= before.length; at += 4) {
    const [start, length] = [before.readUInt32LE(at) - address, before.readUInt32LE(at + 4)];
    if (start >= 0 && length < 500 && /^[^\0]+\.rs\0$/.test(before.toString("latin1", start, start + length + 1))) {
      bytes.fill(0, at, at + 16).fill(0, start, start + length);
    }
  }
  return wasm;
}

/**
 * @param {Uint8Array} wasm It must still have its function names.
 * @param {string} glue The JavaScript that wasm-bindgen wrote for it.
 * @returns {{ wasm: Uint8Array, glue: string }}
 */
export function shrink(wasm, glue) {
  const { code, mangleCache: shortNames = {} } = transformSync(glue.replace(STREAM_CLASSES, ""), {
    minify: true,
    format: "esm",
    mangleProps: SHARED_NAMES,
    mangleCache: {},
  });

  const module = binaryen.readBinary(withoutPanicLocations(wasm));
  const { BulkMemory, BulkMemoryOpt, Multivalue, MutableGlobals, NontrappingFPToInt, ReferenceTypes, SignExt } = binaryen.Features;
  module.setFeatures(BulkMemory | BulkMemoryOpt | Multivalue | MutableGlobals | NontrappingFPToInt | ReferenceTypes | SignExt);

  for (const { name, value } of exportsOf(module)) {
    const short = shortNames[name];
    if (short || STREAM_EXPORTS.test(name)) module.removeExport(name);
    if (short) module.addFunctionExport(value, short);
  }
  for (const { name, base, module: from, params, results } of functionsOf(module)) {
    const readable = demangled(name);
    const replaceBody = (/** @type {binaryen.ExpressionRef} */ body) => {
      module.removeFunction(name);
      module.addFunction(name, params, results, [], body);
    };
    if (base && from) {
      module.removeFunction(name);
      module.addFunctionImport(name, from, shortNames[base] || base, params, results);
    } else if (PANICS.test(readable) || STREAM_FUNCTIONS.test(readable)) {
      replaceBody(module.unreachable());
    } else if (DEBUG_FORMATTERS.test(readable) && results === binaryen.i32) {
      replaceBody(module.i32.const(0));
    }
  }

  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // Rust puts its stack first in memory and grows it downwards, so the lowest addresses hold nothing.
  binaryen.setLowMemoryUnused(true);
  binaryen.setOneCallerInlineMaxSize(30);
  // gzip packs near-copies of a function better than this pass does.
  binaryen.addPassToSkip("merge-similar-functions");
  module.optimize();
  module.runPasses(["flatten", "rereloop"]);
  module.optimize();
  module.optimize();
  module.runPasses(["strip-producers", "strip-target-features"]);

  const defined = functionsOf(module).filter(({ base }) => !base);
  for (const index of similarOrder(functionBodies(Buffer.from(module.emitBinary())))) {
    const { name, params, results, vars, body } = defined[index];
    module.removeFunction(name);
    module.addFunction(name, params, results, vars, body);
  }
  if (!module.validate()) throw new Error("The shrunk wasm is not valid.");
  return { wasm: module.emitBinary(), glue: code };
}
