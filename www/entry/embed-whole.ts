// The entry point of embed-whole.js, which holds everything. It serves a frame that may neither import nor fetch.
import program from "#worker";
import { embeddedEngine } from "../engine/embedded.ts";
import { engineSource } from "../engine/load.ts";
import { fromBlob, fromUrl, inPage } from "../engine/routes.ts";
import { startEmbed } from "../page/embed.ts";

engineSource.fetchBytes = embeddedEngine;
engineSource.routes = [fromUrl("embed-whole.js"), fromBlob(program), inPage(() => program)];
startEmbed();
