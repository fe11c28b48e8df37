import type { VNode } from 'preact';
import { t } from '../i18n';
import type { Task } from '../services/today';
import { Icon } from './Icon';

/** Today's plan. */
export function Tasks({ tasks, onStart }: { tasks: readonly Task[]; onStart(task: Task): void }): VNode {
  const { today } = t().train;
  const next = tasks.find(({ isDone }) => !isDone);
  return (
    <div class="choices tasks" data-group>
      {tasks.map((task, index) => (
        <button
          key={task.part}
          type="button"
          class={task === next ? 'selected' : undefined}
          onClick={() => onStart(task)}
        >
          <span
            class={task.isDone ? 'number done' : 'number'}
            role="img"
            aria-label={task.isDone ? t().train.done : String(index + 1)}
          >
            {task.isDone ? <Icon name="tick" /> : index + 1}
          </span>
          <b>{task.label}</b>
          <small>{today.about[task.part]}</small>
        </button>
      ))}
    </div>
  );
}
