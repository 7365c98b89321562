// The entry point of sgd-lab.html.
import { setEngineSource } from "../engine/load.ts";
import { defineLab } from "../lab/element.ts";
import { unpackEngine } from "./packed-engine.ts";


setEngineSource(unpackEngine);
defineLab();
