import assert from 'node:assert/strict';
import { it } from 'node:test';
import { describeOnEachScreen, eventually } from './support/playground.js';

const REPLY = `Here is <b>my</b> solution:
1. Move disk 1 from A to C
2. Move disk 1 from C to B
That frees the next one.
3. Move disk 2 from A to C
4. Move disk 3 from A to C
5. Move disk 1 from B to C`;

/** The classic solution, with a line for each move that `write(disk, from, to)` words. */
function solution(n, [from, spare, to], write = (d, a, b) => `Move disk ${d} from ${a} to ${b}\n`) {
  if (n === 0) return '';
  const away = solution(n - 1, [from, to, spare], write);
  return away + write(n, from, to) + solution(n - 1, [spare, from, to], write);
}

const FROM_LARGEST = solution(
  3,
  'ABC',
  (disk, from, to) => `Move disk ${4 - disk} from ${from} to ${to}\n`,
);

describeOnEachScreen('the Check mode', (open, rig) => {
  const tone = (ui) => ui.page.locator('#verdict:visible').getAttribute('data-tone');
  const offered = (ui) => ui.rows('#options label');

  it("shows the service's message and the lines read, and steps to what went wrong", () =>
    open('/?n=3#check', async (ui) => {
      const answer = await fetch(`${rig.server.url}/verify?n=3`, { method: 'POST', body: REPLY });
      await ui.paste(REPLY);
      await eventually(ui.verdict, (await answer.json()).message);
      assert.equal(await ui.commentary(), 'The next move, on line 6, is not legal.');
      assert.equal(
        await ui.text('#reading'),
        'Read 5 moves on lines 2 to 7, with the pegs as A, B and C. Skipped line 4.',
      );
      const marks = { 2: 'played', 3: 'detour', 4: 'skipped', 5: 'played', 6: 'illegal' };
      assert.deepEqual(await ui.marks(), marks);
      assert.equal(await ui.text('[data-line="1"]'), 'Here is <b>my</b> solution:\n');
      assert.deepEqual(await offered(ui), []);

      await ui.press('First detour');
      await eventually(ui.commentary, /^Disk 1 went from C to B\. .* off a shortest way\.$/);
      await ui.type('ArrowLeft');
      await eventually(ui.position, 'A: 3 2; B: empty; C: 1');
      assert.match(await ui.text('#lines [aria-current=true]'), /^1\. Move disk 1 from A to C/);
      await ui.press('Illegal move');
      await eventually(ui.step, '3');
    }));

  it("uses the text's own labels on the board, and the puzzle's in the form", () =>
    open('/?n=2#check', async (ui) => {
      await ui.paste('1 2\n1 3\n2 3\n');
      await eventually(ui.position, '1: empty; 2: empty; 3: 2 1');
      assert.deepEqual(await ui.rows('.peg'), ['1', '2', '3']);
      assert.match(await ui.goal(), /^Move both disks from 1 to 3/);
      assert.deepEqual(await ui.valuesOf('from', 'to'), ['left', 'right']);
    }));

  it('checks the text again after a reload, and for another puzzle', () =>
    open('/?n=2#check', async (ui) => {
      await ui.paste(solution(2, 'ABC'));
      await eventually(() => tone(ui), 'good');
      await ui.reload();
      await eventually(ui.position, 'A: empty; B: empty; C: 2 1');
      await ui.press('More disks');
      await eventually(() => tone(ui), 'bad');
    }));

  for (const [query, text, offer, changed] of [
    ['', solution(5, 'ABC'), '5 disks', '?n=5'],
    ['', solution(4, 'ACB'), 'the goal on B', '?n=4&to=mid'],
    ['', solution(3, 'ACB'), '3 disks and the goal on B', '?n=3&to=mid'],
    ['?n=2&rules=cyclic', solution(2, 'ABC'), 'classic rules', '?n=2&rules=classic'],
    ['?n=1', '{"to":"mid","moves":[["left","mid"]]}', 'the goal on mid', '?n=1&to=mid'],
    ['?n=3', FROM_LARGEST, 'the disks named 3,2,1', '?n=3'],
  ]) {
    it(`offers the puzzle that the moves do solve: ${offer}`, () =>
      open(`/${query}#check`, async (ui) => {
        await ui.paste(text);
        await eventually(() => tone(ui), 'bad');
        await ui.settled();
        await ui.button(`Check with ${offer}`).press('Enter');
        await eventually(() => tone(ui), 'good');
        await eventually(ui.address, `/${changed}#check`);
        assert.equal(await ui.focused(), 'check-moves');
      }));
  }

  for (const [disks, first] of [
    [5, 1],
    [3, 1],
    [3, 0],
  ]) {
    it(`offers the size that a faulty text names: ${disks} disks from ${first}`, () =>
      open('/#check', async (ui) => {
        const write = (disk, from, to) => `Move disk ${disk - 1 + first} from ${from} to ${to}\n`;
        const lines = solution(disks, 'ABC', write).trim().split('\n');
        await ui.paste([...lines.slice(0, -1), write(1, 'B', 'C')].join('\n'));
        await ui.button(`Check with ${disks} disks`).waitFor();
        if (disks > 4) assert.deepEqual(await ui.rows('#to-detour'), []);
        await ui.press(`Check with ${disks} disks`);
        await eventually(ui.address, `/?n=${disks}#check`);
        await eventually(ui.commentary, `The next move, on line ${lines.length}, is not legal.`);
        assert.deepEqual(await ui.rows('#offer'), []);
      }));
  }

  it('blames no move for one that was not read, and points at the doubt', () =>
    open('/?n=2#check', async (ui) => {
      const unread = 'Now we need to move disk 2 from A to C';
      await ui.paste(
        `Move disk 1 from A to B\n${unread}\nMove disk 1 from B to C\nMove disk 2 from C to B`,
      );
      await eventually(ui.commentary, 'Look at line 2, which leaves a doubt.');
      assert.equal(await tone(ui), 'doubt');
      assert.deepEqual(await ui.marks(), { 1: 'played', 2: 'doubt', 3: 'played' });
      assert.equal(await ui.text('#lines [aria-current=true]'), `${unread}\n`);
      assert.deepEqual(await ui.rows('#result button, #offer'), ['Line 2']);
      assert.equal((await offered(ui)).length, 4);
    }));

  it('reads only the answer tag that is named', () =>
    open('/?n=1#check', async (ui) => {
      await ui.paste('<final>A -> C</final>\n<draft>\nA -> B\n</draft>');
      await ui.settled();
      if ((await offered(ui)).length === 0) await ui.press('Options');
      await ui.enter('Answer tag', 'final');
      await eventually(ui.position, 'A: empty; B: empty; C: 1');
      assert.equal(await tone(ui), 'good');
      await ui.enter('Answer tag', '<final');
      await eventually(ui.notice, /^Answer tag must be/);
    }));

  it('shows the options after a wrong disk, and whenever they are asked for', () =>
    open('/?n=2#check', async (ui) => {
      await ui.press('Options');
      assert.deepEqual(await offered(ui), [
        'Pattern',
        'Answer tag',
        'Peg names in the text',
        'Disk names',
      ]);
      await ui.press('Options');
      await ui.paste('Move disk 2 from A to B');
      await eventually(ui.marks, { 1: 'illegal' });
      assert.equal((await offered(ui)).length, 4);
    }));

  for (const [text, offer] of [
    [FROM_LARGEST, 'the disks named 3,2,1'],
    [solution(3, ['green', 'red', 'yellow']), /the pegs named/],
  ]) {
    it(`keeps what an offer filled in for its own text only: ${offer}`, () =>
      open('/?n=3#check', async (ui) => {
        await ui.paste(text);
        await ui.page.getByRole('button', { name: offer }).click();
        await eventually(ui.verdict, /^Solved/);
        await ui.reload();
        await ui.page.evaluate(() => navigator.clipboard.writeText('Done.'));
        await ui.editor().press('Control+End');
        await ui.type('Control+V');
        await ui.settled();
        assert.match(await ui.verdict(), /^Solved/);
        await ui.paste(solution(3, 'ABC'));
        await eventually(ui.position, 'A: empty; B: empty; C: 3 2 1');
        assert.deepEqual([await tone(ui), await offered(ui)], ['good', []]);
      }));
  }

  it('keeps an option that is still being typed through a reload, and Clear can be undone', () =>
    open('/?n=1#check', async (ui) => {
      await ui.paste('C gets 1');
      await ui.page.getByLabel('Pattern').fill('{to} gets {disk}');
      await ui.reload();
      await eventually(ui.verdict, /^Solved/);
      await ui.press('Clear');
      await eventually(ui.verdict, undefined);
      await ui.press('Undo clear');
      await eventually(ui.verdict, /^Solved/);
      assert.equal(await ui.editor().inputValue(), 'C gets 1');
      await ui.press('Clear');
      await ui.type('A');
      await ui.button('Clear').waitFor();
    }));

  it('marks a doubt on its line, and says what it is', () =>
    open('/?n=2#check', async (ui) => {
      await ui.paste(`${solution(2, 'ABC')}It needs 8 steps!`);
      await eventually(ui.marks, { 1: 'played', 2: 'played', 3: 'played', 4: 'doubt' });
      assert.match(`${await ui.rows('#doubts li')}`, /^Line 4 .*8/);
      await ui.press('Line 4');
      assert.equal(await ui.text('#lines [aria-current=true]'), 'It needs 8 steps!\n');
    }));

  it('marks the detour and the illegal move in a list on one line', () =>
    open('/?n=2#check', async (ui) => {
      const text = '🗼 moves = [[1,0,1], [1,1,2], [2,0,2], [1,1,2]]';
      await ui.paste(text);
      await eventually(() => ui.rows('#lines mark[data-mark=detour]'), ['[1,1,2]']);
      assert.deepEqual(await ui.rows('#lines mark[data-mark=illegal]'), ['[2,0,2]']);
      assert.equal(await ui.text('#lines'), `${text}\n`);
      assert.equal(await ui.page.locator('mark').first().getAttribute('data-column'), '21');
    }));

  it('says that an empty box, or a poem, has no moves, and drops the last verdict', () =>
    open('/?n=1#check', async (ui) => {
      await ui.press('Check the moves');
      await eventually(ui.notice, /^There is nothing to check yet\./);
      await ui.paste('A -> C');
      await eventually(ui.position, 'A: empty; B: empty; C: 1');
      await ui.paste('Roses are red,\nViolets are blue');
      await eventually(ui.notice, /^No move/);
      assert.doesNotMatch(await ui.notice(), /\\|curl|body|=/);
      assert.deepEqual([await ui.verdict(), await ui.marks()], [undefined, {}]);
      assert.equal(await ui.position(), 'left: 1; mid: empty; right: empty');
    }));

  it('offers a pattern where no move is found, and Clear takes it away', () =>
    open('/?n=2#check', async (ui) => {
      await ui.paste('I have no idea.');
      await eventually(ui.invalidFields, ['pattern']);
      await ui.enter('Pattern', '{to}');
      await eventually(ui.notice, /^Pattern /);
      await ui.paste('B gets 1\nC gets 2\nC gets 1');
      await ui.enter('Pattern', '{to} gets {disk}');
      await eventually(() => tone(ui), 'good');
      await ui.reload();
      await eventually(() => tone(ui), 'good');
      await ui.press('Clear');
      await eventually(() => offered(ui), []);
      assert.deepEqual([await ui.editor().inputValue(), await ui.verdict()], ['', undefined]);
      assert.equal(await ui.focused(), 'pasted');
    }));

  it('offers peg names for unknown labels, and keeps the puzzle as it is', () =>
    open('/?n=2&allow=left>mid>right>mid>left>right&to=right#check', async (ui) => {
      await ui.paste(solution(2, ['red', 'green', 'blue']));
      await eventually(ui.invalidFields, ['names']);
      assert.match(await ui.notice(), /Peg names "/);
      await ui.enter('Peg names in the text', 'red, green, blue, pink');
      await eventually(ui.notice, /^Pegs gives 3 pegs, but Peg names gives 4/);
      await ui.enter('Peg names in the text', 'red, green, blue');
      await eventually(ui.position, 'red: empty; green: empty; blue: 2 1');
      assert.deepEqual([await tone(ui), await ui.notice()], ['good', '']);
      assert.deepEqual(await ui.valuesOf('names', 'to'), ['', 'right']);
    }));

  it('offers disk names for unknown labels, and puts them on the disks', () =>
    open('/?n=2#check', async (ui) => {
      await ui.paste(
        solution(
          2,
          'ABC',
          (disk, _, to) => `Move the ${['red', 'blue'][disk - 1]} disk to ${to}\n`,
        ),
      );
      await eventually(ui.invalidFields, ['disk_names']);
      await ui.enter('Disk names', 'red, blue');
      await eventually(() => tone(ui), 'good');
      assert.deepEqual(await ui.page.locator('.disk').allTextContents(), ['blue', 'red']);
      assert.equal(await ui.commentary(), 'Disk red went from B to C.');
    }));

  it('reads back every kind of solution that the service writes', () =>
    open('/?n=3#check', async (ui) => {
      for (const format of ['json', 'object', 'compact', 'ndjson', 'sse', 'csv', 'text']) {
        await ui.editor().clear();
        await ui.paste(await (await fetch(`${rig.server.url}/solve?n=3&format=${format}`)).text());
        await eventually(() => tone(ui), 'good');
      }
    }));
});
