// The guide is bundled with its style sheet as text, to go in a shadow root.
declare module '*.css' {
  const text: string;
  export default text;
}
