import fs from 'node:fs';
import path from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const WINDOWS_ROOTS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];

/** The user's Chrome or Chromium. We never download one. `CHROME_PATH` overrides the search. */
export function findBrowser(): string | undefined {
  const { env } = process;
  const candidates = env.CHROME_PATH
    ? [env.CHROME_PATH]
    : [
        ...(env.PATH ?? '')
          .split(path.delimiter)
          .flatMap((dir) => COMMANDS.map((command) => path.join(dir, command))),
        '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
        '/Applications/Chromium.app/Contents/MacOS/Chromium',
        ...WINDOWS_ROOTS.flatMap((root) =>
          env[root] ? [path.join(env[root], 'Google/Chrome/Application/chrome.exe')] : [],
        ),
      ];
  return candidates.find((candidate) => fs.existsSync(candidate));
}

export const BROWSER_ARGS: string[] = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Chromium refuses to start its sandbox as root, which is how CI runs.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
