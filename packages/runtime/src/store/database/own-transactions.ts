const textOrComment = /'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|--.*|\/\*[^]*?(?:\*\/|$)/g;
/** Its body has a BEGIN and an END of another kind. */
const trigger = /\bCREATE\s+(?:TEMP\w*\s+)?TRIGGER\b[^]*?;\s*END\b/gi;
const control = /(?:^|;)\s*(?:BEGIN|COMMIT|END|ROLLBACK(?!\s+(?:TRANSACTION\s+)?TO\b))\b/i;

/** SQLite would obey a COMMIT, and what came before it could not be undone when a later statement fails. */
export function refuseOwnTransactions(sql: string): void {
  if (!control.test(sql.replace(textOrComment, ' ').replace(trigger, ' '))) return;
  throw new Error(
    'Leave out BEGIN, COMMIT and ROLLBACK. A migration or a call is one transaction, and transaction() joins calls.',
  );
}
