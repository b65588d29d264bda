/** A file of the browser, bundled into one text by scripts/bundle.js. */
declare module "inline:*" {
  const text: string;
  export default text;
}
