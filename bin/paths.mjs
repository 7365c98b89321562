import { fileURLToPath } from "node:url";

/** Where one of the package's own files is, wherever the package is installed. */
export const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
