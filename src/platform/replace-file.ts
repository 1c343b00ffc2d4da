/** Writes to a temporary file, which replaces the original unless `beforeReplacing` rejects. */
export async function replaceFile(
  handle: FileSystemFileHandle,
  bytes: Uint8Array,
  beforeReplacing: () => Promise<void>,
): Promise<void> {
  const writable = await handle.createWritable();
  try {
    await writable.write(new Uint8Array(bytes));
    await beforeReplacing();
  } catch (error) {
    await writable.abort().catch(() => undefined);
    throw error;
  }
  await writable.close();
}
