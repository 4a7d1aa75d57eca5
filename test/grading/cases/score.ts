// npm run score: prints how the grader does on the labelled cases, and names those that it misses.
import { CASES, scoreOf } from './table.js';

const totals = {};
for (const each of CASES) {
  const score = scoreOf(each);
  totals[each.group] ??= { right: 0, advised: 0, refused: 0, misadvised: 0, wrong: 0 };
  totals[each.group][score]++;
  if (score !== 'right' && score !== 'advised') console.log(`${score}: ${each.name}`);
}
console.table(totals);
