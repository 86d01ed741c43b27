import assert from 'node:assert/strict';
import { it } from 'node:test';
import { describeOnEachScreen, eventually } from './support/playground.js';

describeOnEachScreen('the editor of the Check mode', (open, rig) => {
  const served = async (path) => (await fetch(`${rig.server.url}${path}`)).text();

  it('keeps the verdict, and the marks of other lines, while a line is corrected', () =>
    open('/?n=2#check', async (ui) => {
      await ui.paste('A -> B\nA -> B\nB -> C');
      await eventually(ui.marks, { 1: 'played', 2: 'illegal' });
      const verdict = await ui.verdict();
      await ui.type('Control+Home', 'Enter');
      assert.deepEqual(await ui.marks(), { 2: 'played', 3: 'illegal' });
      await ui.type('Backspace', 'ArrowDown', 'End', 'Backspace', 'C');
      assert.deepEqual(await ui.marks(), { 1: 'played' });
      assert.equal(await ui.verdict(), verdict);
      await ui.type('Control+Enter');
      await eventually(ui.marks, { 1: 'played', 2: 'played', 3: 'played' });
      assert.equal(await ui.editor().inputValue(), 'A -> B\nA -> C\nB -> C');
    }));

  it('ticks no line that was typed since, and says that the verdict is old', () =>
    open('/?n=2#check', async (ui) => {
      const solved = 'A -> B\nA -> C\nB -> C';
      await ui.paste(solved);
      await eventually(ui.verdict, /^Solved/);
      assert.deepEqual(await ui.rows('#outdated'), []);
      await ui.type('Control+A', ...'x\ny\nz');
      assert.deepEqual(await ui.marks(), {});
      assert.deepEqual(await ui.rows('#outdated'), ['The text has changed since this verdict.']);
      await ui.editor().fill('A -> B\nA -> C');
      assert.equal((await ui.rows('#outdated')).length, 1);
      await ui.editor().fill(solved);
      assert.deepEqual(await ui.rows('#outdated'), []);
    }));

  it('stays at the caret after a small paste, and during a run', () =>
    open('/?n=7#check', async (ui) => {
      const isAtTop = () => ui.page.locator('#editor').evaluate(({ scrollTop }) => scrollTop < 10);
      await ui.paste(await served('/solve?n=7&format=text'));
      await eventually(ui.step, '127');
      await ui.type('Control+Home');
      await eventually(isAtTop, true);
      await ui.page.evaluate(() => navigator.clipboard.writeText('Here it is:\n'));
      await ui.type('Control+V');
      await eventually(() => ui.text('#reading'), /on lines 2 to 128/);
      assert(await isAtTop());

      await ui.enter('Step', '60');
      assert(!(await isAtTop()));
      await ui.page.getByLabel('Speed').selectOption('12');
      await ui.press('Run');
      await ui.editor().press('Control+Home');
      await eventually(ui.step, '127');
      assert(await isAtTop());
    }));

  it('is one Tab from the Check button, and gives the keys to the board on Escape', () =>
    open('/?n=1', async (ui) => {
      await ui.button('Check').press('Enter');
      await ui.editor().waitFor();
      await ui.type('Tab', ...'A C', 'Control+Enter');
      await eventually(ui.step, '1');
      await ui.type('Escape', 'ArrowLeft');
      await eventually(ui.step, '0');
    }));

  it('keeps the focus through a paste and its verdict', () =>
    open('/?n=2#check', async (ui) => {
      await ui.paste('A -> B\n');
      await eventually(ui.step, '1');
      await ui.type(...'A -> C\n', 'Control+V');
      await eventually(ui.step, '2');
      assert.equal(await ui.editor().inputValue(), 'A -> B\nA -> C\nA -> B\n');
    }));

  it('wraps the text and its marks alike', () =>
    open('/?n=1#check', async (ui) => {
      const lines = [
        'word '.repeat(40),
        'x'.repeat(200),
        '\t河内塔 🗼 '.repeat(20),
        '',
        'עמוד ימין '.repeat(9),
      ];
      await ui.editor().fill(`${Array(50).fill(lines).flat().join('\n')}\nA -> C`);
      await ui.press('Check the moves');
      await eventually(ui.marks, { 251: 'played' });
      const { textHeight, rowsEnd, overflow } = await ui.editor().evaluate((field) => {
        const { top } = field.getBoundingClientRect();
        const { bottom } = document.querySelector('[data-line="251"]').getBoundingClientRect();
        const { scrollWidth, clientWidth } = field.closest('#editor');
        field.style.height = '0';
        return {
          textHeight: field.scrollHeight,
          rowsEnd: bottom - top,
          overflow: scrollWidth - clientWidth,
        };
      });
      assert.deepEqual([textHeight, overflow], [rowsEnd, 0]);
    }));

  it('takes 65,535 lines, again and again, and draws only those in view', () =>
    open('/?n=16#check', async (ui) => {
      const solution = await served('/solve?n=16&format=text');
      await ui.paste(solution);
      await eventually(ui.step, '65,535');
      await ui.paste(solution.replace('Move 16 from left to right', 'Move 16 from left to mid'));
      await eventually(ui.commentary, 'The next move, on line 32768, is not legal.');
      await eventually(() => ui.outOfView('div[data-mark=illegal]'), []);
      assert((await ui.count('[data-line]')) <= 1000);
    }));

  it('says when the browser cannot keep a text, and brings back no older one', () =>
    open('/?n=1#check', async (ui) => {
      await ui.paste('A -> B');
      await eventually(ui.step, '1');
      await ui.paste(`${`${'thinking '.repeat(1000)}\n`.repeat(667)}A -> C`);
      await eventually(ui.position, 'A: empty; B: empty; C: 1');
      assert.match(await ui.text('#pasted-note'), /cannot keep this text/);
      await ui.reload();
      assert.equal(await ui.editor().inputValue(), '');
      assert.match(await ui.text('#pasted-note'), /too long for the browser to keep/);
    }));
});
