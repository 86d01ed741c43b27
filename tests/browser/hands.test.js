// Presses and drags that are quick, or not quite where they should be.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { describeOnEachScreen, eventually } from './support/playground.js';

describeOnEachScreen('hands', (open) => {
  const buttonPlaces = (ui) =>
    ui.page
      .locator('.deck button:visible')
      .evaluateAll((all) => all.map((b) => `${b.id} ${b.offsetLeft} ${b.offsetWidth}`));

  async function drag(ui, from, end) {
    const start = await ui.centreOf(ui.button(from));
    await ui.page.mouse.move(start.x, start.y);
    await ui.page.mouse.down();
    await ui.page.mouse.move(end.x, end.y, { steps: 4 });
    await ui.page.mouse.up();
  }

  it('spoil no level by a second click on Next level', () =>
    open('/?n=1#play', async (ui) => {
      await ui.type('1', '3');
      const { x, y } = await ui.centreOf(ui.button('Next level'));
      await ui.page.mouse.click(x, y);
      await eventually(ui.goal, /^Move both disks/);
      await ui.page.mouse.click(x, y);
      await ui.settled();
      assert.match(await ui.commentary(), /^Drag a disk/);
    }));

  it('go up one level by a double click', () =>
    open('/?n=1#play', async (ui) => {
      await ui.type('1', '3');
      await ui.button('Next level').dblclick();
      await eventually(ui.goal, /^Move both disks/);
      await ui.settled();
      assert.match(await ui.commentary(), /^Drag a disk/);
      await ui.page.goBack();
      await eventually(ui.goal, /^Move the disk/);
    }));

  it('keep the focus on a button, and no button takes the place of another', () =>
    open('/?n=3#play', async (ui) => {
      const places = await buttonPlaces(ui);
      for (const [name, id, comment] of [
        ['Shuffle', 'shuffle', /^Drag/],
        ['Unshuffle', 'unshuffle', /^Drag/],
        ['Solve from here', 'solve', /^Solving/],
        ['Next level', 'next', /^Drag/],
      ]) {
        await ui.page.getByRole('button', { name, exact: true, disabled: false }).press('Enter');
        await ui.settled();
        await eventually(ui.commentary, comment);
        assert.deepEqual([await ui.focused(), await buttonPlaces(ui)], [id, places]);
      }
    }));

  it('move the disk that is dragged, though another was lifted', () =>
    open('/?start=3,1/2/#play', async (ui) => {
      await ui.press('left');
      await drag(ui, 'mid', await ui.centreOf(ui.button('right')));
      await eventually(ui.position, 'left: 3 1; mid: empty; right: 2');
    }));

  it('play no disk that is let go far from the board', () =>
    open('/?n=3#play', async (ui) => {
      const { x } = await ui.centreOf(ui.button('right'));
      await drag(ui, 'left', { x, y: (await ui.centreOf(ui.button('Shuffle'))).y });
      await eventually(ui.paintedPosition, [[3, 2, 1], [], []]);
      assert.equal(await ui.text('#made'), '0');
    }));

  it('reach every button during an outage, and can close its notice', () =>
    open('/?n=3#play', async (ui) => {
      await ui.setOffline(true);
      await ui.type('1', '2');
      await eventually(ui.notice, /^The service cannot be reached/);
      assert.deepEqual(await ui.covered('button', 'input', 'select'), []);
      await ui.press('Close');
      assert.equal(await ui.notice(), '');
    }));
});
