// The entry point of embed-module.js. It shares its files with index.html, and loads each part on use.
import { startEmbed } from "../page/embed.ts";
import { useFilesBeside } from "../page/files.ts";

useFilesBeside(import.meta.url);
startEmbed();
