// The process in which all parsing of submissions happens. A limit ends it.
import { Analyzer } from '../engine/analysis/analyzer.js';
import { serve } from './child.js';
import { FairClock } from './deadline.js';
import { nodeHost } from './host.js';
import { readReference } from './solution.js';

const clock = new FairClock();
const analyzer = new Analyzer({ ...nodeHost(), withDeadline: clock.withDeadline });
const api = {
  readReference,
  compile: analyzer.compile.bind(analyzer),
  lint: analyzer.lint.bind(analyzer),
  typeCheck: analyzer.typeCheck.bind(analyzer),
};
export type AnalysisApi = typeof api;
serve(api, clock);
