// Errors, as the page words them.

/** A message may quote the user's text, of any length, so a long one loses its middle. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.length > 900 ? `${message.slice(0, 150)}…${message.slice(-700)}` : message;
}
