// The tarball, installed in an empty folder outside the checkout.
import { expect, test } from "@playwright/test";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../scripts/shell.mjs";
import { handIn, HOMEWORK, sgd } from "./homework.mjs";

const BIN = "node_modules/sgd-lab/bin/sgd-lab.mjs";
let folder;

const attempt = (program, ...args) =>
  spawnSync(program, args, { cwd: folder, encoding: "utf8", shell: process.platform === "win32" });

function output(...command) {
  const { status, stdout, stderr } = attempt(...command);
  expect(status, stdout + stderr).toBe(0);
  return stdout.trim();
}

const npx = (...args) => ["npx", "--no", "--", "sgd-lab", ...args];
const read = (...path) => readFileSync(join(folder, ...path), "utf8");
const write = (name, text) => writeFileSync(join(folder, name), text);

test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "sgd-lab-package-"));
  write("package.json", '{ "type": "module" }');
  // dist/ is built already, and other tests are reading it.
  const tarball = output("npm", "pack", root, "--ignore-scripts", "--silent");
  output("npm", "install", `./${tarball}`, "--prefer-offline", "--no-audit");
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("Node imports the engine", () => {
  write(
    "use.mjs",
    'import { simulate } from "sgd-lab"; console.log((await simulate({ steps: 37 })).t.at(-1));',
  );
  expect(output("node", "use.mjs")).toContain("37");
});

test("the element's script is ASCII, so a host page may have any encoding", () => {
  expect(read("node_modules/sgd-lab/dist/sgd-lab.js").match(/[\x80-\uffff]/g)).toBeNull();
});

test("the types describe the engine and the element", () => {
  write(
    "use.ts",
    `import { simulate } from "sgd-lab";
     import "sgd-lab/element";
     const gaps: number[] = (await simulate({ noise: { kind: "box" } })).methods[0].gap.q50;
     // @ts-expect-error
     await simulate({ noise: { kind: "pink" } });
     const lab = document.createElement("sgd-lab");
     lab.state = { scenario: { steps: 10 }, view: { panel: "tail" } };
     lab.lesson = { id: "azuma", step: 2 };
     // @ts-expect-error
     lab.seek("end");`,
  );
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  output("node", tsc, "use.ts", "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022");
});

test("sgd-lab serves the lab on loopback, and says so if the port is taken", async () => {
  const server = spawn(process.execPath, [BIN, "--port", "0"], { cwd: folder });
  try {
    const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, "data"));
    expect(await (await fetch(url)).text()).toContain("<sgd-lab");
    expect((await fetch(`${url}sgd-lab_bg.wasm`)).headers.get("content-type")).toBe("application/wasm");
    expect(attempt("node", BIN, "--port", port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("in use"),
    });
  } finally {
    server.kill();
  }
});

test("sgd-lab run and sgd-lab check need nothing but the package", () => {
  write("scenario.json", JSON.stringify({ steps: 37, seeds: 2 }));
  expect(JSON.parse(output("node", BIN, "run", "scenario.json")).t.at(-1)).toBe(37);
  write("lesson.md", HOMEWORK);
  write("ada.json", handIn("Ada", [{ method: sgd(0.5) }]));
  expect(output("node", BIN, "check", "lesson.md", "ada.json")).toContain("ada.json,Ada,1,true,");
});

test("sgd-lab copy writes the whole site, and can be run again", () => {
  output(...npx("copy", "my site/lab"));
  output("node", BIN, "copy", "my site/lab");
  const site = readdirSync(join(root, "dist")).filter((name) => name !== "types");
  expect(readdirSync(join(folder, "my site/lab"))).toEqual(site);
});

test("sgd-lab copy replaces a user's file only when forced, and leaves the others", () => {
  mkdirSync(join(folder, "course"));
  write("course/index.html", "My course");
  write("course/notes.md", "My notes");
  expect(attempt("node", BIN, "copy", "course")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("index.html"),
  });
  expect(readdirSync(join(folder, "course"))).toEqual(["index.html", "notes.md"]);
  expect(read("course/index.html")).toBe("My course");
  output("node", BIN, "copy", "course", "--force");
  expect(read("course/index.html")).toContain("<sgd-lab");
  expect(read("course/notes.md")).toBe("My notes");
});

test("a mistyped command gets one plain message", () => {
  for (const args of [["cpy", "x"], ["copy"], ["--port", "eighty"], ["--prot"], ["copy", "package.json"]]) {
    const { status, stderr } = attempt("node", BIN, ...args);
    expect(status, args.join(" ")).toBe(1);
    expect(stderr).toMatch(/^sgd-lab: /);
  }
});
