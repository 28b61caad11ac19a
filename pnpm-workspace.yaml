packages:
  - packages/*
  - bench

# Every script installs first, so a fresh clone needs one command.
verifyDepsBeforeRun: install

# `npx pnpm` fetches the newest pnpm, which can then run as it is.
pmOnFail: warn

allowBuilds:
  "@google/genai": false
  esbuild: false
  protobufjs: false

# arktype offers instructions for coding agents. Left undecided, every install asks about them.
permissions:
  arktype:
    skills: false

# Lets examples, tests and benchmarks import the packages. The root manifest cannot list them: npm must be able to
# read it, to install toolwire from git.
publicHoistPattern:
  - "@toolwire/*"
  - toolwire

# Scripts set variables the POSIX way, on Windows too.
shellEmulator: true
