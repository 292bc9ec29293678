import { backtrail } from '@backtrail/plugin';
import { defineConfig } from 'vite';

// The library's package.json says what to track, so there is nothing to configure.
export default defineConfig({ plugins: [backtrail.vite()], build: { outDir: '.cache/site' } });
