export { type DataFile, parseData, readData } from './data.ts';
export { importModule, isModulePath } from './module.ts';
export type { DataPath } from './syntax.ts';
export { escapeMultilineText, formatTable, printable } from './terminal.ts';
export { filterExistingFiles, readText } from './text.ts';
export { extractTools, loadTools, type ToolList } from './tools.ts';
