/** A module bundled to run inside a web page; see scripts/inline-plugin.mjs. */
declare module '*?script' {
  const source: string;
  export default source;
}

/** The text of a file. */
declare module '*?raw' {
  const text: string;
  export default text;
}
