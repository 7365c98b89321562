// Three browsers behind one interface. Playwright drives only its own builds of Firefox and WebKit, so the
// released ones are spoken to in W3C WebDriver.
import { chromium, firefox } from "@playwright/test";
import { spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { launchOptions } from "../../scripts/browser.mjs";
import { listen } from "../../scripts/serve.mjs";

const VIEWPORT = { width: 1280, height: 720 };

async function playwright(kind, options) {
  const browser = await kind.launch(options);
  const page = await browser.newPage({ viewport: VIEWPORT });
  return {
    version: browser.version(),
    visit: (url) => page.goto(url),
    evaluate: (work, argument) => page.evaluate(work, argument),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** Starts a driver on a free port, until this process ends. Resolves to a function that sends it a command. */
async function startDriver([program, ...args]) {
  const probe = await listen();
  probe.close();
  // In a group of its own, so that the browser and its display end with it.
  const driver = spawn(program, [...args, `--port=${new URL(probe.url).port}`], {
    detached: true,
    stdio: "ignore",
  });
  driver.unref();
  process.on("exit", () => driver.exitCode === null && process.kill(-driver.pid));
  process.on("SIGINT", () => process.exit(130));
  while (!(await fetch(`${probe.url}status`).catch(() => false))) {
    if (driver.exitCode !== null) throw new Error(`${[program, ...args].join(" ")} did not start.`);
    await setTimeout(200);
  }
  return async (method, path, body) => {
    const response = await fetch(probe.url + path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
}

async function webDriver(command, options) {
  const send = await startDriver(command);
  const { sessionId, capabilities } = await send("POST", "session", {
    capabilities: { alwaysMatch: { timeouts: { script: 280_000 }, ...options } },
  });
  const session = (method, path, body) => send(method, `session/${sessionId}${path}`, body);
  // The argument goes inside the script, since geckodriver changes the last digit of some numbers in `args`.
  const evaluate = (work, argument = null) =>
    session("POST", "/execute/sync", { script: `return (${work})(${JSON.stringify(argument)})`, args: [] });
  const frame = await evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
  await session("POST", "/window/rect", {
    width: VIEWPORT.width + frame[0],
    height: VIEWPORT.height + frame[1],
  });
  return {
    version: capabilities.browserVersion,
    visit: (url) => session("POST", "/url", { url }),
    evaluate,
    screenshot: async () => Buffer.from(await session("GET", "/screenshot"), "base64"),
    close: () => session("DELETE", ""),
  };
}

export const BROWSERS = {
  chromium: () => playwright(chromium, launchOptions()),
  firefox: () =>
    process.env.FIREFOX
      ? webDriver(["geckodriver", `--binary=${process.env.FIREFOX}`, "--websocket-port=0"], {
          "moz:firefoxOptions": { args: ["-headless"] },
        })
      : playwright(firefox),
  webkit: () =>
    webDriver(
      ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1000x24", "WebKitWebDriver"],
      {},
    ),
};
