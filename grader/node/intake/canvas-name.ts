/** What Canvas puts in the name of each file of "Download Submissions". */
export interface CanvasName {
  /** The student's name, or `anon` when grading is anonymous. */
  owner: string;
  userId: string;
  isLate: boolean;
  /** Absent for a text entry or a link, which Canvas saves as a page. */
  attachmentId?: string;
  fileName: string;
}

const MAX_NAME_LENGTH = 500;
const FORMS = [
  /^(?<owner>.*?)_(?<late>LATE_)?(?<userId>\d+)_(?<attachmentId>\d+)_(?<fileName>.+)$/,
  /^(?<owner>.*?)_(?<late>LATE_)?(?<userId>\d+)_(?<fileName>(text|link)\.html)$/,
];
const ANONYMOUS_FORMS = [
  /^(?<late>LATE_)?(?<owner>anon)_(?<userId>[\da-zA-Z]+)_(?<attachmentId>\d+)_(?<fileName>.+)$/,
  /^(?<late>LATE_)?(?<owner>anon)_(?<userId>[\da-zA-Z]+)_(?<fileName>(text|link)\.html)$/,
];

export function parseCanvasName(name: string, isAnonymous = false): CanvasName | undefined {
  if (name.length > MAX_NAME_LENGTH) return undefined;
  const forms = isAnonymous ? ANONYMOUS_FORMS : FORMS;
  const groups = forms.map((form) => form.exec(name)?.groups).find(Boolean);
  if (!groups) return undefined;
  const { owner, late, userId, attachmentId, fileName } = groups;
  const parsed = { owner, userId, isLate: Boolean(late), attachmentId, fileName };
  // Three numbers in a row: one belongs to the owner's name or the file's. Ids are the longer two.
  const [, third = '', rest] = /^(\d+)_(.+)$/.exec(fileName) ?? [];
  if (late || isAnonymous || userId.length > 2 || third.length <= userId.length) return parsed;
  const shifted = { userId: attachmentId, attachmentId: third, fileName: rest };
  return { ...parsed, ...shifted, owner: `${owner}_${userId}` };
}
