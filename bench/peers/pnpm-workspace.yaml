# A workspace of its own, so that installing the project never installs the peers.
allowBuilds:
  "@google/genai": false
  protobufjs: false
