export { savingToDisk } from "./plots.ts";
export { loadFit, saveFit } from "./saving.ts";
export { readTable } from "./table.ts";
