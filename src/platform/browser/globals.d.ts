// What the page's scripts offer to each other.

/** A file of the release. A development page knows no hashes. */
type ReleaseFile = { file: string; integrity?: string };

interface Window {
  /** From `boot.js`. */
  nimLaunch(start: () => Promise<void>): Promise<void>;
  /** From `download.js`. */
  nimDownload(wanted: ReleaseFile): Promise<Blob>;
  /** From `finish-site.js`: the first wasm file, if it could be compiled as it arrived. */
  nimHeadStart: Promise<WebAssembly.Module | null>;
}
