import { formatReport, translateError } from '@backtrail/errors';
import initSqlJs from 'sql.js';
import wasm from 'sql.js/dist/sql-wasm-browser.wasm?url';
import { listOrders } from './orders.ts';

const { Database } = await initSqlJs({ locateFile: () => wasm });
const output = document.body.appendChild(document.createElement('pre'));
try {
  output.textContent = JSON.stringify(listOrders(new Database()));
} catch (error) {
  output.textContent = formatReport(translateError(error));
}
