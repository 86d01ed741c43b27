// The goal and the rules of any puzzle, in a sentence.
import { isSamePosition, towerPegOf } from '../model/position.js';

/** @import { Scene } from '../model/scene.js' */

const MOST_DISKS_LISTED = 8;

const list = new Intl.ListFormat('en-GB');

/**
 * @param {Scene} scene
 * @returns {{goal: string, rules: string}} The two halves of the sentence.
 */
export function goalOf(scene) {
  if (scene.disks === 0) return { goal: 'There are no disks', rules: ', so nothing has to move.' };
  if (isSamePosition(scene.start, scene.goal)) {
    return { goal: 'The start is already the goal', rules: ', so nothing has to move.' };
  }
  const { names, rules = 'own' } = scene;
  const ways = {
    adjacent: ' only to a neighbouring peg,',
    cyclic: ` only to the next peg (after ${names.at(-1)} comes ${names[0]}),`,
    star: ` only to or from ${names[1]},`,
    own: ' only along the arrows,',
  }[rules];
  return { goal: taskOf(scene), rules: `: one at a time,${ways ?? ''} never onto a smaller disk.` };
}

/** @param {Scene} scene */
function taskOf({ start, goal, disks, names }) {
  const [from, to] = [start, goal].map((position) => names[towerPegOf(position)]);
  const what = ['the disk', 'both disks'][disks - 1] ?? `all ${disks} disks`;
  if (to) return `Move ${what} ${from ? `from ${from} ` : ''}to ${to}`;
  if (disks > MOST_DISKS_LISTED) return 'Move the disks into the dashed outlines';
  const stacks = goal.flatMap((stack, peg) => {
    const some = `disk${stack.length > 1 ? 's' : ''} ${list.format(stack.map(String))}`;
    const place = /^\d/.test(names[peg]) ? `peg ${names[peg]}` : names[peg];
    return stack.length > 0 ? `${some} to ${place}` : [];
  });
  return `Move ${stacks.join('; ')}`;
}
