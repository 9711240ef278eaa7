packages:
  - apps/*
  - packages/*
  - bench

# onnxruntime-node's script only downloads its CUDA provider, from outside npm. The others need none.
allowBuilds:
  esbuild: false
  msgpackr-extract: false
  onnxruntime-node: false
  protobufjs: false
  sharp: false

# The TensorFlow back end is optional: `lectkit setup tensorflow` installs it.
autoInstallPeers: false

# Tests import the packages by name. The root cannot list them, as npm reads its package.json for a git install.
publicHoistPattern:
  - "@lectkit/*"

catalog:
  ts-pattern: ^5.9.3
  zod: ^4.7.3
