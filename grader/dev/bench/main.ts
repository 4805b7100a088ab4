// npm run bench [-- cold class scale hostile workbench] [--beside <folder of another release>]
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { loadLab, selectLabs } from '../../node/lab.js';
import { ROOT, manifest } from '../../node/paths.js';
import { WORST_CASES, hostileSubmissions } from '../testing/hostile.js';
import { solutionIn } from '../../author/verify/samples.js';
import { baselineIn } from './baseline.js';
import { classOf, writeFiles } from './class.js';
import { type Measured, measure } from './measure.js';
import { benchWorkbench } from './workbench.js';

const CLASS_SIZE = 200;
/** The baseline starts afresh for each submission, so part of the class gives its rate. */
const BASELINE_SAMPLE = 40;
/** A shared machine's speed drifts, so the two take turns. */
const CLASS_ROUNDS = 3;
const COLD_RUNS = 5;

const { positionals, values: options } = parseArgs({
  allowPositionals: true,
  options: { beside: { type: 'string' } },
});
const lab = loadLab(manifest.config.defaultLab);
const solution = solutionIn(lab, 'ts').files;
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'classlab-bench-'));
const inScratch = (name: string): string => path.join(scratch, name);
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

async function classlab(args: string[], prefix: string[] = []): Promise<Measured> {
  const command = [...prefix, process.execPath, 'grader/classlab.js', ...args];
  const measured = await measure(command, ROOT);
  if (measured.code !== 0) throw new Error(`${command.join(' ')} failed.`);
  return measured;
}

/** Seconds for each submission. */
async function batch(size: number): Promise<number> {
  const dir = inScratch(`class-${size}`);
  classOf(lab, size).forEach((files, index) =>
    writeFiles(path.join(dir, `student-${index}`), files),
  );
  // An earlier round's folder would be resumed, with nothing left to grade.
  const out = fs.mkdtempSync(inScratch('out-'));
  const { seconds, peakMb } = await classlab(['batch', dir, '--out', out, '--jobs', '2']);
  console.log(
    `batch of ${size}: ${seconds.toFixed(1)} s, ${(seconds / size).toFixed(3)} s each, ${peakMb} MB`,
  );
  return seconds / size;
}

/** Seconds for each submission. */
async function threeTools(): Promise<number> {
  const waiting = classOf(lab, BASELINE_SAMPLE);
  const times: number[] = [];
  const lanes = ['a', 'b'].map(async (name) => {
    const baseline = baselineIn(inScratch(name), lab);
    for (let files = waiting.pop(); files; files = waiting.pop()) {
      const seconds = await baseline(files);
      if (seconds) times.push(seconds);
    }
  });
  await Promise.all(lanes);
  const each = times.reduce((sum, seconds) => sum + seconds) / times.length / lanes.length;
  console.log(
    `the three tools, two at a time: ${each.toFixed(3)} s each, on ${times.length} that did not hang`,
  );
  return each;
}

const parts: Record<string, () => Promise<void>> = {
  async cold() {
    const baseline = baselineIn(inScratch('cold'), lab);
    const [ours, theirs]: number[][] = [[], []];
    for (let run = 0; run < COLD_RUNS; run++) {
      ours.push((await classlab(['grade', lab.dirs.solution])).seconds);
      theirs.push((await baseline(solution, true))!);
    }
    console.log(
      `one cold grade: ${median(ours).toFixed(2)} s; the three tools: ${median(theirs).toFixed(2)} s`,
    );
  },

  async class() {
    const ratios: number[] = [];
    for (let round = 0; round < CLASS_ROUNDS; round++) {
      ratios.push((await threeTools()) / (await batch(CLASS_SIZE)));
    }
    const each = ratios.map((ratio) => ratio.toFixed(1)).join(', ');
    console.log(`classlab is ${median(ratios).toFixed(1)} times as fast (the median of ${each})`);
  },

  async scale() {
    await batch(100);
    await batch(1000);
  },

  async workbench() {
    for (const each of selectLabs(undefined)) await benchWorkbench(each, scratch, options.beside);
  },

  async hostile() {
    const out = inScratch('results.json');
    const oneCore = process.platform === 'linux' ? ['taskset', '--cpu-list', '0'] : [];
    for (const { name, files } of [...hostileSubmissions(), ...WORST_CASES]) {
      const dir = writeFiles(inScratch('hostile'), { ...solution, ...files });
      const { seconds, peakMb } = await classlab(['grade', dir, '--out', out], oneCore);
      console.log(
        `${name}: ${seconds.toFixed(1)} s, ${peakMb} MB, ${Math.ceil(fs.statSync(out).size / 1024)} KB`,
      );
    }
  },
};

const chosen = positionals.length > 0 ? positionals : Object.keys(parts);
try {
  console.log(
    `${os.availableParallelism()} cores of ${os.cpus()[0].model}, Node ${process.version}`,
  );
  for (const name of chosen) {
    if (!Object.hasOwn(parts, name))
      throw new Error(`The parts are ${Object.keys(parts).join(', ')}.`);
    await parts[name]();
  }
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
