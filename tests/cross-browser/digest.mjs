// Fingerprints of results, the same in Node and in a browser.
import { simulate } from "../../dist/engine.mjs";

/** JSON has no way to write these. */
const isSpecial = (value) => typeof value === "number" && (!Number.isFinite(value) || Object.is(value, -0));

/** It differs whenever a bit does, but for the payload of a NaN. */
export async function digest(result) {
  const text = JSON.stringify(result, (_, value) => (isSpecial(value) ? `${value} ${1 / value}` : value));
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return btoa(String.fromCharCode(...new Uint8Array(hash)));
}

export async function digestJobs(jobs) {
  const digests = [];
  for (const { scenario, measure } of jobs) digests.push(await digest(await simulate(scenario, { measure })));
  return digests;
}
