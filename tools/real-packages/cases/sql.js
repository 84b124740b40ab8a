import openSql from 'sql.js';

export default async () => JSON.stringify(new (await openSql()).Database().exec('select 6 * 7')[0].values);
