import { writeFileSync } from 'node:fs';
import ts from 'typescript';

export default () => {
  writeFileSync('wrong.ts', 'const size: string = [1].map(String).length;');
  const errors = ts.getPreEmitDiagnostics(ts.createProgram(['wrong.ts'], { types: [], lib: ['lib.es5.d.ts'] }));
  return errors.map(({ messageText }) => messageText).join();
};
