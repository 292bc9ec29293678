packages:
  - packages/*
  - examples/*
  - tools/*

shellEmulator: true

# Their binaries come as optional dependencies, so no install script is needed.
allowBuilds:
  '@nubjs/nub': false
  '@parcel/watcher': false
  '@swc/core': false
  core-js: false
  esbuild: false
  protobufjs: false
  sharp: false
