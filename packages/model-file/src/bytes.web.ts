/** Fetches a file that is served with the package. */
export async function readBytes(url: URL): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok)
    throw new Error(`${url} returned HTTP status ${response.status}. Serve the model file at that URL.`);
  return new Uint8Array(await response.arrayBuffer());
}
