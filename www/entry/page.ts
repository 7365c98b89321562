// The entry point of index.html.
import { useFilesBeside } from "../page/files.ts";
import { startPage } from "../page/start.ts";

useFilesBeside(import.meta.url);
void startPage();
