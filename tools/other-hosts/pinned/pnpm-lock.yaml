lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .:
    devDependencies:
      '@anthropic-ai/claude-code':
        specifier: 2.1.138
        version: 2.1.138
      '@openai/codex':
        specifier: 0.170.0
        version: 0.170.0

packages:

  '@anthropic-ai/claude-code-darwin-arm64@2.1.138':
    resolution: {integrity: sha512-xksuMMRvBPx4Zp5vyqHQqi+JkU0s/0+kdFXmoQEuJtRJSSDYaNeYEPVqvot2V3vvJOcjO+7KVr66rpcPdjRDTQ==}
    cpu: [arm64]
    os: [darwin]

  '@anthropic-ai/claude-code-darwin-x64@2.1.138':
    resolution: {integrity: sha512-hPzS8cpFKNRWtL3iSYX5V9jsrRLouH59e6KrovnfAbstQK1xz14zIcvcxXX5rQUfYACXzcUwqU254sj/u8BjTA==}
    cpu: [x64]
    os: [darwin]

  '@anthropic-ai/claude-code-linux-arm64-musl@2.1.138':
    resolution: {integrity: sha512-GvFWX+35KOtrA2mkQfuCm3r/2IkPoKaokU/MeS1NhGY4zALoplQnDdcc1XjRO1Lil+17YxeIrRx+z4K6Y+7Mzw==}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@anthropic-ai/claude-code-linux-arm64@2.1.138':
    resolution: {integrity: sha512-WizGav9up41f9EfPc6hwfC8IfL1gsdLjD3P6S87mOdVV1j8WHv/kyJEH0z9ErIb8GR7SlVX2e28wSbuPYMMCKA==}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@anthropic-ai/claude-code-linux-x64-musl@2.1.138':
    resolution: {integrity: sha512-nOtQZcqTDGph/UVBNvzWgWnLU3GW4l+5apPEdDQPGYa8NLfdht/0FXdWuH+fxfNkow2J+no+UKDy2OZ+rAet0A==}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@anthropic-ai/claude-code-linux-x64@2.1.138':
    resolution: {integrity: sha512-ItNAQka/Nu4Q7Qq2jTM1+sN1dk13fcAe1JoiyWPxF63PB5hxcYe8dRfC7vH+5d/aPtJ5CQBE60tHCpf7xcKPxw==}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@anthropic-ai/claude-code-win32-arm64@2.1.138':
    resolution: {integrity: sha512-1nj96S8Y7F0nM5ton7bU0KxTA4V6QaNOrIInbLdghqZbf0eLryBjaCrEyMn2SqTTnMox5fEHzghPwrf6TxmNiw==}
    cpu: [arm64]
    os: [win32]

  '@anthropic-ai/claude-code-win32-x64@2.1.138':
    resolution: {integrity: sha512-G9CQA5k809OjnZHSkyM6d8/gumf6QG/m21gNOk4ragipG5CnN5n5hoUQJkxKxlqGDtpmtTTNfW50mtAVh4PeLQ==}
    cpu: [x64]
    os: [win32]

  '@anthropic-ai/claude-code@2.1.138':
    resolution: {integrity: sha512-1W43po9BFdeoU/e+sKbLblrtOkx1bSJ+SAM4KtSNtMNN8dRFTejHLk4oBin6I66dbx0zifzxwEk6b+NeL6wu3g==}
    engines: {node: '>=18.0.0'}
    hasBin: true

  '@openai/codex@0.170.0':
    resolution: {integrity: sha512-dwoughgqjiik++CFaNkjQ5y6pJO6LUzu5P1z8Hy4LUeJ+aIYcX/QO1P5rOQnHmBG4agOM7Y+hc4LtVo/a4GFiw==}
    engines: {node: '>=16'}
    hasBin: true

  '@openai/codex@0.170.0-linux-arm64':
    resolution: {integrity: sha512-mJLm5eia/GcukCrRfVEnYVD5dOXGE7cmpd9dJ/ixkSiKifzDAPaGq83ZEmwVhk3PxbdTPUSLRpnXZQKbNS5HoA==}
    engines: {node: '>=16'}
    cpu: [arm64]
    os: [linux]

  '@openai/codex@0.170.0-linux-x64':
    resolution: {integrity: sha512-6cCZJaZL17tiTAvhd1Pirt8vsV1dP8CfG94+IHygUO4m24oYLQrIInJJLyKzcMv/uUonbu1dF2JmcXhA/s5bsg==}
    engines: {node: '>=16'}
    cpu: [x64]
    os: [linux]

snapshots:

  '@anthropic-ai/claude-code-darwin-arm64@2.1.138':
    optional: true

  '@anthropic-ai/claude-code-darwin-x64@2.1.138':
    optional: true

  '@anthropic-ai/claude-code-linux-arm64-musl@2.1.138':
    optional: true

  '@anthropic-ai/claude-code-linux-arm64@2.1.138':
    optional: true

  '@anthropic-ai/claude-code-linux-x64-musl@2.1.138':
    optional: true

  '@anthropic-ai/claude-code-linux-x64@2.1.138':
    optional: true

  '@anthropic-ai/claude-code-win32-arm64@2.1.138':
    optional: true

  '@anthropic-ai/claude-code-win32-x64@2.1.138':
    optional: true

  '@anthropic-ai/claude-code@2.1.138':
    optionalDependencies:
      '@anthropic-ai/claude-code-darwin-arm64': 2.1.138
      '@anthropic-ai/claude-code-darwin-x64': 2.1.138
      '@anthropic-ai/claude-code-linux-arm64': 2.1.138
      '@anthropic-ai/claude-code-linux-arm64-musl': 2.1.138
      '@anthropic-ai/claude-code-linux-x64': 2.1.138
      '@anthropic-ai/claude-code-linux-x64-musl': 2.1.138
      '@anthropic-ai/claude-code-win32-arm64': 2.1.138
      '@anthropic-ai/claude-code-win32-x64': 2.1.138

  '@openai/codex@0.170.0':
    optionalDependencies:
      '@openai/codex-linux-arm64': '@openai/codex@0.170.0-linux-arm64'
      '@openai/codex-linux-x64': '@openai/codex@0.170.0-linux-x64'

  '@openai/codex@0.170.0-linux-arm64':
    optional: true

  '@openai/codex@0.170.0-linux-x64':
    optional: true
