// Every closing mark is optional, so that the time stays linear whatever the text.
const STRING_COMMENT_OR_SPACE =
  /("(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\[^]|[^`\\])*`?)|\/\/.*|\/\*[^]*?(?:\*\/|$)|\s+/g;

/**
 * The text without its comments and spacing, to compare and never to run. It uses no parser,
 * because this process must not stall on what a student wrote.
 */
export function bareCode(text: string): string {
  return text.replace(STRING_COMMENT_OR_SPACE, '$1');
}
