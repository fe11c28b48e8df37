#!/usr/bin/env node
// The command that npm installs. The game is already built; only the runtime may be missing.
import { play } from './game.js';
import { main } from './shell.js';

await main(() => play(process.argv.slice(2), process.cwd()));
