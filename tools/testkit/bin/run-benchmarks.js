#!/usr/bin/env node
import '../dist/run-benchmarks.js';
