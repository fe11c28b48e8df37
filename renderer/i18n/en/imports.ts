import { IMPORT_PROBLEMS, type ImportProblem } from '../../../shared/import/problem';
import { count, sentences } from '../count';

export const importsEn = {
  sources: { tetrio: 'TETR.IO', jstris: 'Jstris', fumen: 'Pasted fumen' },
  modes: {
    league: 'League',
    room: 'Room',
    sprint: 'Sprint',
    blitz: 'Blitz',
    cheese: 'Cheese race',
    ultra: 'Ultra',
    perfectClears: 'PC Mode',
    custom: 'Custom',
  },
  pasted: 'What you pasted',
  importing: (file: number, files: number) => `Importing file ${file} of ${files}…`,
  done: (games: number, failed: number, copies = 0): string => {
    if (games + failed === 0) return 'No replay files were found there.';
    const kept = `${count(games, 'game')} ${games === 1 ? 'is' : 'are'} in your history.`;
    const twice = copies > 0 ? ` ${count(copies, 'file')} had a game that another had too.` : '';
    return kept + twice + (failed > 0 ? ` ${count(failed, 'file')} could not be imported.` : '');
  },
  cancelled: (done: number, files: number) => `The import was stopped after ${done} of ${files} files. Those stay.`,
  whoIsYou: 'Which of these is you?',
  isYours: (games: number): string => (games > 1 ? `Did you play these ${games} games?` : 'Did you play this game?'),
  whyAsked: 'Your games count in your report, and you can train their mistakes. They never enter the score tables.',
  yes: 'Yes, I did',
  no: 'No, someone else did',
  nobody: 'None of them',
  askAgain: 'Which is me?',
  takeHandling: (source: string) => `Use your ${source} handling here?`,
  handlingNow: 'Now',
  handlingWhere: 'You can change it later in Settings, under Handling.',
  useHandling: 'Use it',
  keepHandling: 'Keep mine',
  perfectClears: (clears: number) => count(clears, 'perfect clear'),
  notReproduced: 'This round could not be reproduced.',
  notGraded: 'This round could not be reproduced, so it is not graded.',
  problem: (sentence: string, option?: string) => (option ? `${sentence.slice(0, -1)} (${option}).` : sentence),
  problems: sentences<ImportProblem>(IMPORT_PROBLEMS),
};
