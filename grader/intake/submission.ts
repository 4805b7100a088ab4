import type { Language } from '../lab/settings.js';

export interface SourceFile {
  /** The lab's module that this file is, such as `cards`. */
  module: string;
  /** Its path inside the upload, as the student named it. */
  path: string;
  language: Language;
  /** Decoded, without a byte order mark, and with `\n` line ends. */
  text: string;
}

/** What intake makes of an upload. Each of the lab's modules is in `files` or in `unusable`. */
export interface Submission {
  files: SourceFile[];
  /** By module: why there is no file to grade, in words for the student. */
  unusable: Record<string, string>;
  /** Anything else about the upload that the student should know. */
  notes: string[];
}
