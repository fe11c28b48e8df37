// Rounds played again under the rival's attacks, measured on people's matches. Usage: npx tsx tools/bot/rematches.ts FILE…
import { readFileSync } from 'node:fs';
import { counted } from '../../shared/coach/report/summary';
import { coachIn, whatIf } from '../../shared/coach/what-if';
import { formatBoard } from '../../shared/engine/board';
import { readMatch } from '../../shared/import';
import { reproduce } from '../../shared/import/reproduce';
import { rematchFrom } from '../../shared/modes/rematch';
import { finish } from '../../shared/work';

const PIECES_BEFORE_THE_END = 20;

const [ownPlay, coach]: [string[], string[]] = [[], []];
for (const match of process.argv.slice(2).map((path) => readMatch(readFileSync(path, 'utf8')))) {
  for (const side of match.rounds.flat()) {
    const { turns, barrage, position } = finish(reproduce(side, match.goal));
    if (!barrage || turns.length === 0) continue;
    const real = [
      ...turns.slice(1).map(({ situation }) => situation.board),
      formatBoard(position.rules, position.board),
    ];
    const { boards } = whatIf(rematchFrom(turns, barrage, 0), (_, index) => turns[index]?.played);
    ownPlay.push(JSON.stringify(boards) === JSON.stringify(real) ? 'sameBoards' : 'otherBoards');
    if (side.hasWon) continue;
    const from = Math.max(0, turns.length - PIECES_BEFORE_THE_END);
    const { survived } = coachIn(rematchFrom(turns, barrage, from), turns[from]?.situation.hands);
    coach.push(survived ? 'survived' : 'toppedOut');
  }
}
console.log(JSON.stringify({ ownPlay: counted(ownPlay), coach: counted(coach) }, null, 2));
