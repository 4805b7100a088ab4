export type Details = Partial<Record<string, string>>;

/** In a string, `{{name}}` stands for that detail of the finding. */
type Text = string | ((details: Details) => string | undefined);

/** All that is said about one slip. */
export interface Wording {
  /** What happened. It must be true of every finding that has this slip. */
  what: Text;
  /** The idea behind it, or what to try. */
  hint?: Text;
  /** For a class report. It completes "23 students …". */
  topic?: Text;
  /** Why a person should look. It is for staff, and may use no detail that a student wrote. */
  flag?: Text;
}

export type Wordings = Record<string, Wording>;
