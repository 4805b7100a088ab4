// The data that is in the page.
import type { Row } from '../../batch/rows.js';
import type { ShownCheck } from '../../handback/handback.js';
import type { SubmittedFile } from '../../marks/mark.js';
import { finalTotal } from '../../policy/points.js';
import type { ClassData, Detail } from '../data.js';

export const data: ClassData = readJson<ClassData>('class')!;
export const total: number = finalTotal(data.lab);
export const hasManualRows: boolean = Object.keys(data.lab.manual).length > 0;

export type StaffGrade = Omit<Detail, 'checks'> & {
  checks: (ShownCheck & { forStaff?: string })[];
};

export function gradeOf({ submission }: Row): StaffGrade | undefined {
  const detail = readJson<Detail>(`submission-${submission}`);
  return (
    detail && { ...detail, checks: data.checks.map((usual, at) => detail.checks[at] ?? usual) }
  );
}

export function textOf({ key }: SubmittedFile): string {
  return readJson<string>(`text-${key}`) ?? '';
}

/** The student, and the rest of their group. */
export function membersOf(row: Row): Row[] {
  const { submission } = row;
  return submission === undefined
    ? [row]
    : data.rows.filter((each) => each.submission === submission);
}

function readJson<Data>(id: string): Data | undefined {
  const json = document.getElementById(id)?.textContent;
  return json ? JSON.parse(json) : undefined;
}
