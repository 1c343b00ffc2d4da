import type { ClipboardEvent } from 'react';

/**
 * Takes over a paste of several lines, which a one-line box would run together. Returns the box's text with
 * those lines in it, or undefined for a paste of one line, which is left to the browser.
 */
export function textWithPastedLines(
  event: ClipboardEvent<HTMLInputElement | HTMLTextAreaElement>,
): string | undefined {
  const pasted = event.clipboardData.getData('text/plain');
  const { value, selectionStart, selectionEnd, readOnly } = event.currentTarget;
  if (readOnly || !/[\r\n]/.test(pasted.trim())) return undefined;
  event.preventDefault();
  return [value.slice(0, selectionStart ?? 0), pasted, value.slice(selectionEnd ?? 0)]
    .filter(Boolean)
    .join('\n');
}
