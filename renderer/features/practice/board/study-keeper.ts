import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { MAX_TREE_MOVES, storedTree } from '../../../../shared/modes/stored-tree';
import type { Tree, TreeNode } from '../../../../shared/modes/tree';
import { STUDY_EXTENSION } from '../../../../shared/records/study';
import { storedRules } from '../../../../shared/rules/stored';
import { t } from '../../../i18n';
import type { Services } from '../../../services/services';

/** Once a board has a name, writes it to its file after each change. */
export class StudyKeeper {
  readonly study = signal<{ readonly file: string; readonly name: string } | null>(null);
  /** Of the moves as they were last written. Looking through them changes nothing. */
  private written = '';
  readonly close: () => void;

  constructor(
    private readonly services: Services,
    private readonly tree: ReadonlySignal<Tree>,
    private readonly gradeOf: (node: TreeNode) => string | undefined,
  ) {
    const stop = effect(() => {
      // The key's own picture goes first.
      if (this.study.value && tree.value) queueMicrotask(() => void this.save());
    });
    this.close = () => {
      stop();
      void this.save();
    };
  }

  /** For a study that has just been opened. */
  takeUp(file: string, name: string): void {
    this.written = JSON.stringify([name, storedTree(this.tree.peek()).moves]);
    this.study.value = { file, name };
  }

  /** Names or renames it. Resolves to whether it is then on disk. */
  name(name: string): Promise<boolean> {
    const { clock, chance } = this.services;
    const begun = clock.date().toISOString().slice(0, 10);
    this.study.value = {
      file: this.study.peek()?.file ?? `${begun}-${chance().toString(36)}.${STUDY_EXTENSION}`,
      name,
    };
    this.written = '';
    return this.save();
  }

  private async save(): Promise<boolean> {
    const { bridge, clock, notices } = this.services;
    const study = this.study.peek();
    if (!study) return false;
    const tree = storedTree(this.tree.peek(), this.gradeOf);
    if (tree.moves.length > 1 + MAX_TREE_MOVES) {
      notices.tell(t().board.tooLong(MAX_TREE_MOVES), true);
      if (!this.written) this.study.value = null;
      return false;
    }
    const [before, { file, name }] = [this.written, study];
    this.written = JSON.stringify([name, tree.moves]);
    if (this.written === before) return true;
    const { rules, source } = this.tree.peek().node.start;
    const date = clock.date().toISOString();
    return bridge.saveStudy({ file, study: { name, date, ...storedRules(rules), seed: Number(source), tree } });
  }
}
