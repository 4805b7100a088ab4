/** It tells a student's page from a user's own file. The report's script needs it, so it is alone here. */
export const FEEDBACK_MARK = '<meta name="generator" content="classlab" />';
