#!/usr/bin/env node
import '../dist/cli/bundled/main.js';
