// The entry point of sgd-lab.html.
import { setEngineSource } from "../engine/load.ts";
import { startPage } from "../page/start.ts";
import { unpackEngine } from "./packed-engine.ts";

setEngineSource(unpackEngine);
void startPage();
