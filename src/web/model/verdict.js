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
  const disksNamed = read.largest_disk || disks;
  const hasPlayedLarger = trace.some(([disk]) => disk > disksNamed);
  // Under a doubt, the move of a larger disk may be the one that was not read.
  const namesFewer = disksNamed < disks && !solved && !isDoubtful && !hasPlayedLarger;
  return {
    ...verdict,
    isDoubtful,
    spans: trace.map(([, , , line], index) => ({ line, columns: trace_columns[index] })),
    illegal: illegal && { ...illegal, columns: [illegal.column, illegal.end_column] },
    // A way that is right for more disks is no detour.
    detour: isDoubtful || disksNamed > disks ? 0 : (verdict.first_detour ?? 0),
    offer: would_solve ?? (disksNamed > disks || namesFewer ? { n: disksNamed } : null),
  };
}
