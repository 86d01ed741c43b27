/**
 * @import { Verdict } from '../client/api.js'
 * @typedef {ReturnType<typeof withConclusions>} Judgement
 */

/**
 * Adds what follows from a verdict: the places to point at, and another way to check the text.
 * @param {Verdict} verdict
 * @param {number} disks
 */
export function withConclusions(verdict, disks) {
  const { trace, trace_columns, read, illegal, solved, would_solve } = verdict;
  const isDoubtful = verdict.outcome === 'doubtful';
  // Where the numbers begin at 0, the largest disk that was played is one more than its number.
  const named = trace.reduce((most, [disk]) => Math.max(most, disk), read.largest_disk || disks);
  // Under a doubt, the move of a larger disk may be the one that was not read.
  const namesFewer = named < disks && !solved && !isDoubtful;
  return {
    ...verdict,
    isDoubtful,
    spans: trace.map(([, , , line], index) => ({ line, columns: trace_columns[index] })),
    illegal: illegal && { ...illegal, columns: [illegal.column, illegal.end_column] },
    // A way that is right for more disks is no detour.
    detour: isDoubtful || named > disks ? 0 : (verdict.first_detour ?? 0),
    offer: would_solve ?? (named > disks || namesFewer ? { n: named } : null),
  };
}
