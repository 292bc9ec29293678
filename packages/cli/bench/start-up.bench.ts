import { compareStartUp, createProject } from './start-up.ts';

const MAIN = "import { basename } from 'node:path'; enum Size { Small } console.log(basename(Size[0]!));";

await compareStartUp('one file, no package type', createProject(undefined, MAIN), { rounds: 11 });
await compareStartUp('one file, module', createProject('module', MAIN), { rounds: 11 });
