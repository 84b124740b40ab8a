packages: []

supportedArchitectures:
  os: [win32]
  cpu: [x64]

# Wine hides Linux's links, so Node would not find a package's own dependencies behind one.
nodeLinker: hoisted
