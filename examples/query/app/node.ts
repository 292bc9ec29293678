import { formatReport, translateError } from '@backtrail/errors';
import initSqlJs from 'sql.js';
import { listOrders } from './orders.ts';

const { Database } = await initSqlJs();
try {
  console.log(listOrders(new Database()));
} catch (error) {
  console.log(formatReport(translateError(error)));
}
