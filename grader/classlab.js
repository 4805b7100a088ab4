#!/usr/bin/env node
import './build.js';

await import('../dist/cli.js');
