// Removes the current package's `dist`, in any shell.
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true, maxRetries: 5 });
