// What was asked for, what the page shows and what it hands out must agree.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { describeOnEachScreen, eventually } from './support/playground.js';

describeOnEachScreen("the page's state", (open, rig) => {
  it('hands out a step that was just typed, before the board has it', () =>
    open('/?n=12', async (ui) => {
      const field = ui.page.getByLabel('Step', { exact: true });
      await ui.delayAnswers(/step=\d+$/);
      await field.fill('3000');
      await ui.press('Copy the link');
      await eventually(ui.clipboard, `${rig.server.url}/?n=12&step=3000`);
      await field.fill('2000');
      assert.match((await ui.download('Download the picture')).text, /step 2000 of 4095/);
    }));

  it('hands out a typed step where a button takes no focus, as in Safari', () =>
    open('/?n=12', async (ui) => {
      await ui.page.evaluate(() =>
        addEventListener('mousedown', (event) => event.preventDefault()),
      );
      await ui.page.getByLabel('Step', { exact: true }).fill('3000');
      await ui.press('Copy the link');
      await eventually(ui.clipboard, `${rig.server.url}/?n=12&step=3000`);
    }));

  it("keeps a link's step in the address on a failing line, and on a slow one", () =>
    open('/', async (ui) => {
      await ui.page.route(/state\?.*step=3000$/, (route) => route.abort());
      await ui.page.goto(`${rig.server.url}/?n=12&step=3000`);
      await eventually(ui.notice, /^The service cannot be reached/);
      await ui.page.unrouteAll();
      const slow = await ui.delayAnswers(/step=3000$/);
      await ui.press('Try again');
      await slow.held(1);
      await ui.page.getByText('Waiting for the service').waitFor();
      assert.equal(await ui.address(), '/?n=12&step=3000');
      await slow.release();
      await eventually(ui.lastMove, /^3,000 /);
    }));

  it('keeps the steps through a quick Back and Forward', () =>
    open('/?n=12&step=3000', async (ui) => {
      await ui.enter('Disks', '11');
      await eventually(ui.address, '/?n=11');
      await ui.enter('Step', '2000');
      await eventually(ui.address, '/?n=11&step=2000');
      const slow = await ui.delayAnswers(/step=[1-9]/);
      await ui.page.goBack();
      await slow.held(1);
      await ui.page.getByText('Waiting for the service').waitFor();
      await ui.page.goForward();
      await ui.page.goBack();
      await slow.release();
      await eventually(ui.lastMove, /^3,000 /);
      await ui.page.goForward();
      await eventually(ui.lastMove, /^2,000 /);
    }));

  it('takes back a change of rules or mode that the service did not answer', () =>
    open('/?n=3#play', async (ui) => {
      await ui.setOffline(true);
      await ui.field('rules').selectOption('Cyclic');
      await eventually(ui.notice, /^The service cannot be reached/);
      assert.deepEqual(await ui.valuesOf('rules'), ['classic']);
      await ui.press('Watch');
      await ui.settled();
      await ui.setOffline(false);
      await ui.type('1', '3');
      await eventually(ui.score, ['1', '6']);
      await ui.press('More disks');
      await eventually(ui.address, '/?n=4#play');
    }));

  it('goes on watching from the same step after a game, or under new names', () =>
    open('/?n=5&step=12', async (ui) => {
      await ui.switchTo('Play');
      await ui.switchTo('Watch');
      await eventually(ui.address, '/?n=5&step=12');
      await ui.openMore();
      await ui.enter('Peg names', 'x,y,z');
      await eventually(ui.lastMove, '12 disk 3 z → y');
      await ui.page.goto(`${rig.server.url}/?n=5`);
      await eventually(ui.step, '0');
    }));

  it('carries own rules, names and positions through new names and sizes', () =>
    open('/?names=x,y,d&allow=x>y>d>x&start=3/2,1/&goal=/3,2,1/', async (ui) => {
      const values = () => ui.valuesOf('names', 'allow', 'start', 'goal');
      await ui.openMore();
      await ui.enter('Peg names', 'y,x,d');
      await eventually(values, ['y,x,d', 'y>x,x>d,d>y', '3/2,1/', '/3,2,1/']);
      await ui.press('More pegs');
      await eventually(values, ['y,x,d,E', 'y>x,x>d,d>y,d>E,E>d', '3/2,1//', '/3,2,1//']);
      await ui.press('More disks');
      await eventually(ui.position, 'y: 4 3; x: 2 1; d: empty; E: empty');
      await ui.press('Fewer pegs');
      await eventually(values, ['y,x,d', 'y>x,x>d,d>y', '4,3/2,1/', '/4,3,2,1/']);
      await ui.enter('Peg names', '');
      await eventually(ui.allowedMoves, 'Allowed moves: left to mid, mid to right, right to left');
    }));

  it('keeps the ends on their pegs as pegs come and go', () =>
    open('/?n=2&names=3,1,2&from=1&to=2', async (ui) => {
      await ui.press('More pegs');
      await eventually(ui.position, '3: empty; 1: 2 1; 2: empty; 4: empty');
      assert.match(await ui.goal(), /^Move both disks from 1 to 2/);
      await ui.page.goto(`${rig.server.url}/?n=2&pegs=4&from=D&to=B`);
      await ui.settled();
      await ui.press('Fewer pegs');
      await eventually(ui.goal, /^Move both disks from right to mid/);
    }));

  it('keeps the goal on its peg in the next level', () =>
    open('/?goal=/2,1/#play', async (ui) => {
      await ui.type(...'131232');
      await ui.press('Next level');
      await eventually(ui.goal, /^Move all 3 disks .*to mid/);
    }));

  it('reads a puzzle as the service does', () =>
    open(`/?n=1&goal=／／１&allow=A＞B→C>A,#play`, async (ui) => {
      await ui.type(...'1223');
      await eventually(ui.commentary, 'Solved in 2 moves, the fewest possible.');
    }));

  for (const mode of ['watch', 'play', 'check']) {
    it(`finishes a download though the puzzle changes first: ${mode}`, () =>
      open(`/?n=3#${mode}`, async (ui) => {
        const slow = await ui.delayAnswers(/format=svg/);
        const saved = ui.download('Download the picture');
        await slow.held(1);
        await ui.press('More disks');
        await eventually(ui.goal, /^Move all 4 disks/);
        await slow.release();
        assert.match((await saved).text, /step 0 of 7/);
      }));
  }

  it('names no other step than a file holds', () =>
    open(`/?n=1000&step=${2n ** 999n}`, async (ui) => {
      const { name, text } = await ui.download('Download the moves');
      assert.equal(name, 'hanoi-moves-part.txt');
      const steps = text.split('\n')[0].replaceAll(',', '').match(/\d+/g).map(BigInt);
      assert.deepEqual(steps, [2n ** 999n, 2n ** 999n + 100_000n, 2n ** 1000n - 1n]);
      assert.equal((await ui.download('Download the animation')).name, 'hanoi-animation-part.svg');
    }));

  it('says on the page and in the file which part of a long solution is saved', () =>
    open('/?n=20&step=500', async (ui) => {
      assert.equal(
        await ui.text('#download-note'),
        'The animation will hold only steps 500 to 1,524 of 1,048,575. ' +
          'The moves will hold only steps 500 to 100,500 of 1,048,575.',
      );
      const animation = await ui.download('Download the animation');
      assert.equal(animation.name, 'hanoi-animation-steps-500-to-1524.svg');
      assert.match(animation.text, />steps 500 to 1524 of 1048575<\/text>/);

      await ui.enter('Step', '0');
      const { name, text } = await ui.download('Download the moves');
      assert.equal(name, 'hanoi-moves-steps-0-to-100000.txt');
      assert.match(text, /^# Part of a solution: steps 0 to 100,000 of 1,048,575\nMove 1 from/);
      const answer = await fetch(`${rig.server.url}/verify?n=20`, { method: 'POST', body: text });
      const { valid, count } = await answer.json();
      assert.deepEqual([valid, count], [true, 100_000]);

      await ui.enter('Disks', '10');
      await eventually(() => ui.text('#download-note'), '');
    }));
});
