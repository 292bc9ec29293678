import { from, type Query } from '@backtrail/example-query';
import type { Database } from 'sql.js';

function openOrders(): Query {
  return from('orders')
    .select('id', 'total')
    .where('staus', 'open') // <- blame
    .orderBy('total');
}

export function listOrders(database: Database): unknown[] {
  database.run('CREATE TABLE orders (id, status, total)');
  const query = openOrders();
  return query.all(database); // <- origin
}
