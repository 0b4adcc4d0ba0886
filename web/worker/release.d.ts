/** A hash of all of the site's files. */
declare const RELEASE: string;
/** Each file's address, and its hash as an `integrity` value. */
declare const FILES: Record<string, string>;
