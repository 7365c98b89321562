// Trunk's hook. The scripts take in the whole engine, so it is split only afterwards.
import "./bundle.mjs";
import { splitEngine } from "./split/index.mjs";

await splitEngine(process.env.TRUNK_STAGING_DIR);
