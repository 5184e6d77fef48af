// Finds the site's files.

/** The address of a file of this version. @param {string} name */
export function addressOf(name) {
  return new URL(`${SITE.version}/${name}`, location.href);
}

/** @param {string} name */
export async function fetchFile(name) {
  const response = await fetch(addressOf(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** One host may serve several brands, so what the browser stores is named after the site's folder. @param {string} name */
export function storedName(name) {
  return new URL(name, location.href).pathname;
}
