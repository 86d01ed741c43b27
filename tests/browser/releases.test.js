// What earlier releases handed out, or left in the browser, must still open.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useBrowser } from './support/browser.js';
import { eventually, withPlayground } from './support/playground.js';

/** As releases 1.1.0 and 1.2.0 wrote them. Release 1.0.0 kept nothing. */
const KEPT = {
  localStorage: {
    'hanoi best 2//1/ /2,1// 0>1,0>2,0>3,1>0,1>2,1>3,2>0,2>1,2>3,3>0,3>1,3>2':
      '{"moves":2,"seconds":0}',
  },
  sessionStorage: {
    'hanoi game 3,2,1// //3,2,1 0>1,1>2,2>0':
      '{"moves":[[0,1,false],[1,2,false],[0,1,false]],"made":2,"seconds":0,"wasHelped":false}',
    'hanoi pasted': '"A -> C"',
    'hanoi names': '"A,C,B"',
  },
};

describe('from earlier releases', () => {
  const rig = useBrowser();

  for (const [link, position, mode] of [
    ['?n=3&step=3', 'left: 3; mid: 2 1; right: empty', 'Watch'],
    ['?n=2&rules=adjacent&method=stack&step=3', 'left: empty; mid: 2; right: 1', 'Watch'],
    ['?n=2&pegs=4&from=B&to=A#play', 'A: empty; B: 2 1; C: empty; D: empty', 'Play'],
    ['?names=x,y,z&allow=x%3Ey,y%3Ez,z%3Ex&start=3/2,1/#play', 'x: 3; y: 2 1; z: empty', 'Play'],
    [
      '?start=%5B%5B2%5D,%5B%5D,%5B1%5D%5D&goal=/2,1/#check',
      'left: 2; mid: empty; right: 1',
      'Check',
    ],
  ]) {
    it(`a link opens, and stays as it is: ${link}`, () =>
      withPlayground(rig, `/${link}`, async (ui) => {
        assert.equal(await ui.position(), position);
        assert.deepEqual(await ui.rows('.modes [aria-pressed=true]'), [mode]);
        assert.equal(await ui.text('#link'), `${rig.server.url}/${link}`);
      }));
  }

  it('a game, a best result and a pasted text with its options open', () =>
    withPlayground(rig, '/', async (ui) => {
      await ui.page.evaluate((kept) => {
        for (const [area, items] of Object.entries(kept)) Object.assign(window[area], items);
      }, KEPT);
      await ui.page.goto(`${rig.server.url}/?n=3&rules=cyclic&names=x,y,z#play`);
      await eventually(ui.position, 'x: 3 2; y: empty; z: 1');
      await ui.press('Redo');
      assert.equal(await ui.position(), 'x: 3; y: 2; z: 1');
      await ui.page.goto(`${rig.server.url}/?pegs=4&start=2//1/&to=B#play`);
      await eventually(() => ui.text('#best'), '2 in 0:00');
      await ui.page.goto(`${rig.server.url}/?n=1#check`);
      await eventually(ui.position, 'A: empty; C: 1; B: empty');
    }));
});
