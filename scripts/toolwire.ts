// Runs the command. pnpm starts scripts in the workspace root, but relative paths refer to the invoking directory.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../packages/toolwire/src/cli.ts');
