// The build replaces these in service-worker.js.
declare const RELEASE: string;
declare const ASSETS: string[];
