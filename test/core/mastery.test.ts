import { expect } from '@open-wc/testing';
import { isKnown, statusOf } from '../../src/core/mastery.js';

const memory = (streak) => ({ streak, lastMet: 100, due: 200 });

describe('the status of an item', () => {
  it('goes from new, through missed and learning, to known', () => {
    const statuses = [undefined, memory(0), memory(1), memory(2)].map((entry) => statusOf(entry, 150));
    expect(statuses).to.deep.equal(['new', 'missed', 'learning', 'known']);
  });

  it('is due from its due date, and still counts as known', () => {
    expect([199, 200, 8e15].map((today) => statusOf(memory(2), today))).to.deep.equal([
      'known',
      'due',
      'due',
    ]);
    expect([memory(1), memory(2)].map(isKnown)).to.deep.equal([false, true]);
  });

  it('is due when the clock has gone back to before it was met', () => {
    expect(statusOf(memory(2), 99)).to.equal('due');
  });

  it('stays missed whatever the clock says', () => {
    expect([0, 8e15].map((today) => statusOf(memory(0), today))).to.deep.equal(['missed', 'missed']);
  });
});
