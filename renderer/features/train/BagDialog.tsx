import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { modern } from '../../../shared/rules/modern';
import { t } from '../../i18n';
import { openerName } from '../../i18n/names';
import { Diagram } from '../../view/Diagram';
import { Pieces } from '../../view/Pieces';
import { Button, Switch } from '../../widgets/controls';
import { menuHints } from '../../widgets/Hints';
import { Dialog } from '../../widgets/Menu';
import type { BagQuestion, BagQuiz } from './bag-quiz';

export function BagDialog({ quiz, question }: { quiz: BagQuiz; question: BagQuestion }): VNode {
  const { train, exercise, lesson, hud, common } = t();
  const { queue, openers, allowed } = question;
  const [chosen, setChosen] = useState(openers.map(() => false));
  const isRight = quiz.isRight.value;
  const isAnswered = isRight !== undefined;
  const names = openers.map(({ name }) => openerName(name));
  return (
    <Dialog title={train.bags.task} class="form asking" hints={menuHints(quiz.close)}>
      <Pieces rules={modern} kinds={queue} count={queue.length} across cell={14} label={hud.next} />
      {openers.map(({ name, shapes: [{ rows = [] } = {}] }, index) => (
        <div key={name} class="option">
          <Diagram rows={rows} cell={Math.min(12, Math.floor(60 / rows.length))} label={names[index] as string} />
          <Switch
            label={names[index] as string}
            value={chosen[index] === true}
            onChange={(is) => setChosen(chosen.with(index, is))}
          />
        </div>
      ))}
      <p class={isRight === false ? 'answer problem' : 'answer'} role="status">
        {isAnswered &&
          `${isRight ? lesson.solved : lesson.notYet} · ${train.bags.answer(names.filter((_, index) => allowed[index]))}`}
      </p>
      <div class="row">
        <Button primary onClick={() => (isAnswered ? void quiz.deal() : quiz.answer(chosen))}>
          {isAnswered ? exercise.next : train.bags.check}
        </Button>
        <Button onClick={quiz.close}>{common.back}</Button>
      </div>
    </Dialog>
  );
}
