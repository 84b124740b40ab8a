/** What a terminal would obey: controls but for line breaks and tabs, and marks that reorder or break a line. */
export const controls = /[^\P{Cc}\n\t]|[\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Text that a terminal shows and does not obey. Line breaks and tabs stay. */
export function printable(text: string): string {
  return text.replace(controls, (control) => {
    const hex = control.charCodeAt(0).toString(16);
    return hex.length <= 2 ? `\\x${hex.padStart(2, '0')}` : `\\u${hex.padStart(4, '0')}`;
  });
}
