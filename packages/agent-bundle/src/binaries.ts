const processors: Record<string, Record<number, string>> = {
  linux: { 0x03: 'ia32', 0x15: 'ppc64', 0x16: 's390x', 0x28: 'arm', 0x3e: 'x64', 0xb7: 'arm64', 0xf3: 'riscv64' },
  darwin: { 0x1000007: 'x64', 0x100000c: 'arm64' },
  win32: { 0x14c: 'ia32', 0x8664: 'x64', 0xaa64: 'arm64' },
};

/** Where a program or an addon runs, as in `linux-x64`, by its ELF, Mach-O or PE header. Other files have none. */
export function platformsOf(contents: string | Uint8Array): string[] {
  if (typeof contents === 'string' || contents.length < 64) return [];
  const bytes = Buffer.from(contents.buffer, contents.byteOffset, contents.length);
  const on = (system: string, code: number): string[] => [`${system}-${processors[system]![code] ?? 'other'}`];
  const magic = bytes.readUInt32BE(0);
  if (magic === 0x7f454c46) return on('linux', bytes[5] === 2 ? bytes.readUInt16BE(18) : bytes.readUInt16LE(18));
  if (magic === 0xcffaedfe) return on('darwin', bytes.readUInt32LE(4));
  // A Java class starts as a universal binary does, but goes on with a larger number.
  if (magic === 0xcafebabe && bytes.readUInt32BE(4) < 5) return ['darwin-arm64', 'darwin-x64'];
  const header = magic >>> 16 === 0x4d5a ? bytes.readUInt32LE(60) : Infinity;
  const isWindows = header + 6 <= bytes.length && bytes.readUInt32BE(header) === 0x50450000;
  return isWindows ? on('win32', bytes.readUInt16LE(header + 4)) : [];
}

/** The version of Node's interface that an addon was compiled for. One that uses Node-API suits them all. */
export function nodeAbiOf(addon: Buffer): string | undefined {
  return /node_register_module_v(\d+)/.exec(addon.toString('latin1'))?.[1];
}
