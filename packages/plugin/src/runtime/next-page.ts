import '@backtrail/origins/register';
import { installPageHost } from '../next/page-host.ts';

installPageHost();
