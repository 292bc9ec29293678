// Importing this module reports each uncaught error and unhandled rejection of a page or a worker in its console.
import { formatReport, translateError } from '@backtrail/errors';
import { explainErrors } from '../explain/explain-errors.ts';
import { onUncaught } from './browser-events.ts';

explainErrors();
onUncaught((error) => console.error('%s', formatReport(translateError(error), { color: false })));
