// What the page says under the board: about a game, a solution's step, or moves that were checked.
import { countOf, formatCount } from '../model/counts.js';

/**
 * @import { Move, Offer, Reading } from '../client/api.js'
 * @import { Coach, Way } from '../model/coach.js'
 * @import { Game } from '../model/game.js'
 * @import { Scene } from '../model/scene.js'
 * @import { Judgement } from '../model/verdict.js'
 * @typedef {{text: string, tone?: 'hint' | 'good' | 'bad' | 'doubt'}} Comment
 */

const MAYBE_SHORTER = ' A shorter solution may exist.';

const list = new Intl.ListFormat('en-GB');

/**
 * @param {Game} game
 * @param {Coach} coach
 * @returns {Comment}
 */
export function commentOnGame(game, coach) {
  const { moves, position, heldPeg, refusal, scene } = game;
  const hint = coach.hint();
  const last = moves.at(-1);
  const caveat = coach.wayFrom()?.optimality === 'approximate' ? MAYBE_SHORTER : '';
  if (refusal) return { tone: 'bad', text: `Not a legal move: ${refusal}.` };
  if (game.isSolved && !last) return { text: 'Nothing to solve. Choose another puzzle.' };
  if (game.isSolved) return { tone: 'good', text: praise(game, coach.wayFrom(scene.start)) };
  if (coach.isSolving) return { tone: 'hint', text: `Solving from here.${caveat}` };
  if (hint) return { tone: 'hint', text: `Move disk ${hint.disk} ${wayText(hint)}.` };
  if (heldPeg !== undefined) return { text: `Choose a peg for disk ${position[heldPeg].at(-1)}.` };
  if (last) return { text: `Disk ${last.disk} went ${wayText(last)}.` };
  return { text: 'Drag a disk, or choose a peg to lift its top disk.' };
}

/** @param {Move} move */
function wayText({ from, to }) {
  return `from ${from} to ${to}`;
}

/**
 * @param {Game} game
 * @param {Way | null | undefined} way From the start.
 */
function praise({ moves, wasHelped }, way) {
  const solved = `Solved in ${countOf(moves.length, 'move')}`;
  const given = moves.filter((move) => move.isGiven).length;
  const help = wasHelped ? ' You had help.' : '';
  if (given > 0) return `${solved}, ${formatCount(given)} of them made for you.`;
  if (way && moves.length > way.left) {
    return `${solved}. It can be done in ${formatCount(way.left)}.${help}`;
  }
  if (!way || way.optimality === 'approximate') return `${solved}.${help}`;
  return `${solved}, the fewest ${way.optimality === 'proven' ? 'possible' : 'known'}.${help}`;
}

/**
 * @param {Move | undefined} move The one that led to the step.
 * @param {{step: bigint, total: bigint, isApproximate: boolean}} solution
 * @returns {Comment}
 */
export function commentOnSolution(move, { step, total, isApproximate }) {
  const length = `${countOf(total, 'move')}.${isApproximate ? MAYBE_SHORTER : ''}`;
  if (!move) return { text: `This solution takes ${length}` };
  if (step === total) return { tone: 'good', text: `Solved in ${length}` };
  return { text: `Disk ${move.disk} went ${wayText(move)}.` };
}

/**
 * @param {Move | undefined} move The one that led to the step.
 * @param {bigint} step
 * @param {Judgement} verdict
 * @param {Scene} scene
 * @returns {Comment}
 */
export function commentOnCheckedMove(move, step, verdict, { diskNames }) {
  const { count, illegal, trace, isDoubtful, detour, read } = verdict;
  if (step === count && isDoubtful) {
    return { tone: 'doubt', text: `Look at line ${read.doubts[0].line}, which leaves a doubt.` };
  }
  if (step === count && illegal) {
    return { tone: 'bad', text: `The next move, on line ${illegal.line}, is not legal.` };
  }
  if (!move) return { text: 'Step through the moves as they were read.' };
  const moved = `Disk ${diskNames?.[move.disk - 1] ?? move.disk} went ${wayText(move)}.`;
  if (step < count && Number(step) === trace.length) {
    return { text: `${moved} The board stops here, at move ${formatCount(step)}.` };
  }
  if (Number(step) !== detour) return { text: moved };
  return { tone: 'hint', text: `${moved} It is the first move off a shortest way.` };
}

/**
 * @param {Offer} offer
 * @param {string | undefined} goalLabel What the text calls the peg that is offered as the goal.
 */
export function offerText({ n, rules, disk_names, names }, goalLabel) {
  const changes = [
    n !== undefined && countOf(n, 'disk'),
    goalLabel && `the goal on ${goalLabel}`,
    rules && `${rules} rules`,
    disk_names && `the disks named ${disk_names}`,
    names && `the pegs named ${names}`,
  ];
  return `Check with ${list.format(changes.flatMap((change) => change || []))}`;
}

/** @param {Reading} reading */
export function readingText({ moves, first_line, last_line, skipped_lines, pegs, cut_off }) {
  if (moves === 0) return 'There are no moves in this text.';
  const lines =
    first_line === last_line ? `line ${first_line}` : `lines ${first_line} to ${last_line}`;
  const skipped = `line${skipped_lines.length > 1 ? 's' : ''} ${list.format(skipped_lines.map(String))}`;
  return [
    `Read ${countOf(moves, 'move')} on ${lines}, with the pegs as ${list.format(pegs)}.`,
    ...(skipped_lines.length > 0 ? [`Skipped ${skipped}.`] : []),
    ...(cut_off ? ['The list breaks off.'] : []),
  ].join(' ');
}
