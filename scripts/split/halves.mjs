// Cuts one WebAssembly module in two that share its memory. A function that moves out of a half
// leaves a stub there, which calls it through a table. www/engine/rest.ts joins the halves again.
import binaryen from "binaryen";

const TABLE = "halves";
/** The slot of the function that loads the rest. Function i has slot i + 1. */
const LOADER = 0;

const count = (length) => Array.from({ length }, (_, index) => index);

function open(bytes) {
  const { MutableGlobals, NontrappingFPToInt, SIMD128, SignExt, ReferenceTypes, Multivalue } =
    binaryen.Features;
  const { BulkMemory, BulkMemoryOpt } = binaryen.Features;
  const module = binaryen.readBinary(bytes);
  module.setFeatures(
    MutableGlobals |
      NontrappingFPToInt |
      SIMD128 |
      SignExt |
      ReferenceTypes |
      Multivalue |
      BulkMemory |
      BulkMemoryOpt,
  );
  const functions = count(module.getNumFunctions()).map((index) => {
    const handle = module.getFunctionByIndex(index);
    return { ...binaryen.getFunctionInfo(handle), handle, index };
  });
  const tables = count(module.getNumTables()).map((index) =>
    binaryen.getTableInfo(module.getTableByIndex(index)),
  );
  const globals = count(module.getNumGlobals()).map((index) =>
    binaryen.getGlobalInfo(module.getGlobalByIndex(index)),
  );
  return { module, functions, tables, globals };
}

function close(module) {
  module.runPasses(["remove-unused-module-elements"]);
  if (!module.validate()) throw new Error("Splitting made an invalid module.");
  return module.emitBinary();
}

/** The module, changed so that function i sets byte i of the memory, which is the far end of Rust's stack. */
export function instrumented(bytes) {
  const { module, functions } = open(bytes);
  for (const { handle, index, body, results } of functions.filter(({ body }) => body)) {
    const mark = module.i32.store8(0, 1, module.i32.const(index), module.i32.const(1));
    binaryen.Function.setBody(handle, module.block(null, [mark, body], results));
  }
  return close(module);
}

/** Keeps the functions that `stays` picks, and publishes them in the table. `before(slot)` starts each stub. */
function keep({ module, functions }, stays, before) {
  for (const { name, index, params, results } of functions.filter((item) => !stays(item))) {
    const args = binaryen.expandType(params).map((type, place) => module.local.get(place, type));
    const call = module.call_indirect(TABLE, module.i32.const(index + 1), args, params, results);
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.block(null, [...before(index + 1), call], results));
  }
  // One segment for all slots is far smaller than one for each, so the slots are numbered half by half.
  const own = functions.filter(stays);
  module.addActiveElementSegment(
    TABLE,
    "own",
    own.map(({ name }) => name),
    module.i32.const(own[0].index + 1),
  );
}

/** Numbers the functions so that those of the first half come first. JavaScript's all count as its own. */
function sorted(bytes, ran) {
  const opened = open(bytes);
  const early = opened.functions.filter(({ body, index }) => !body || ran[index]);
  const late = opened.functions.filter((item) => !early.includes(item));
  const functions = [...early, ...late].map((item, index) => ({ ...item, index }));
  return { ...opened, functions, isEarly: ({ index }) => index < early.length };
}

/** The data, and the functions i with `ran[i]`. The table is also exported as `restFile`, which fills it. */
export function firstHalf(bytes, ran, restFile) {
  const half = sorted(bytes, ran);
  const { module, functions, tables, globals } = half;
  module.addTable(TABLE, functions.length + 1, functions.length + 1);
  for (const { name } of [...tables, { name: TABLE }]) module.addTableExport(name, `table.${name}`);
  for (const { name } of globals) module.addGlobalExport(name, name);
  module.addTableExport(TABLE, restFile);
  const { none, funcref } = binaryen;
  const loadIfEmpty = (slot) => [
    module.if(
      module.ref.is_null(module.table.get(TABLE, module.i32.const(slot), funcref)),
      module.call_indirect(TABLE, module.i32.const(LOADER), [], none, none),
    ),
  ];
  keep(half, half.isEarly, loadIfEmpty);
  return close(module);
}

/** All other functions. It imports the first half's exports, and fills the table's empty slots. */
export function secondHalf(bytes, ran) {
  const half = sorted(bytes, ran);
  const { module, tables, globals } = half;
  const exports = count(module.getNumExports()).map((index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  );
  for (const { name } of exports) module.removeExport(name);
  module.removeElementSegment("0");
  // Setting the memory anew drops the data, which would otherwise overwrite the running program's.
  module.setMemory(1, -1, null, [], false, false, "0");
  module.addMemoryImport("0", "first", "memory");
  for (const { name } of [...tables, { name: TABLE }]) module.addTableImport(name, "first", `table.${name}`);
  for (const { name, type, mutable } of globals) module.addGlobalImport(name, "first", name, type, mutable);
  keep(
    half,
    (item) => !half.isEarly(item),
    () => [],
  );
  return close(module);
}
