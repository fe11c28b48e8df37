import { type Signal, signal } from '@preact/signals';
import { MAX_TREE_MOVES, type StoredMove, storedMove, storedTree } from '../../shared/modes/stored-tree';
import { identityOf, nodesUnder, rootOf, type Tree, type TreeNode } from '../../shared/modes/tree';
import type { Study } from '../../shared/records/study';
import { storedRules } from '../../shared/rules/stored';
import type { Cancel } from '../../shared/session/clock';
import { t } from '../i18n';
import type { Notices } from './notices';
import type { Platform } from './platform';
import type { SavedGame } from './saved-games';

export type Naming = Pick<Study, 'name' | 'isDraft'>;

/** Keeps a board's file in step with its tree. A new move is added to the file, and any other change rewrites it. */
export class StudyKeeper {
  readonly naming: Signal<Naming>;
  /** The grades that are stored with the moves. */
  gradeOf = ({ grade }: TreeNode): string | undefined => grade;
  /** The number of each move in the file. */
  private numbers: Map<object, number>;
  private hasChanged = false;
  private screens = 0;
  /** While one of its deletions can be taken back, it stays open with no screen. */
  private withdrawals: Cancel[] = [];

  /** A board that is only looked at never gets a file. */
  constructor(
    private readonly services: Platform & { notices: Notices; openStudies: Map<string, StudyKeeper> },
    readonly session: SavedGame,
    readonly file: string,
    { name, isDraft }: Naming,
    private hasFile: boolean,
  ) {
    this.naming = signal({ name, isDraft });
    const nodes = nodesUnder(rootOf(this.tree));
    this.numbers = new Map(nodes.map(({ node }, index) => [identityOf(node), node.number ?? index]));
    session.feed.onChange(() => this.addNewMoves());
  }

  private get tree(): Tree {
    return this.session.game.tree as Tree;
  }

  /** If it has none, the player is told so. */
  hasRoomFor(moves: number): boolean {
    const hasRoom = this.numbers.size + moves <= 1 + MAX_TREE_MOVES;
    if (!hasRoom) this.services.notices.tell(t().board.full(MAX_TREE_MOVES), true);
    return hasRoom;
  }

  open(): void {
    this.screens++;
    this.services.openStudies.set(this.file, this);
  }

  /** The grades have come by now, and are written with the rest. */
  close(): void {
    if (this.hasChanged) void this.rewrite();
    this.hasChanged = false;
    if (--this.screens === 0 && this.withdrawals.length === 0) this.services.openStudies.delete(this.file);
  }

  stayOpenFor(withdraw: Cancel): void {
    this.withdrawals.push(withdraw);
  }

  /** Its file was deleted. A screen that still shows it writes it again at the next change. */
  forget(): void {
    for (const withdraw of this.withdrawals.splice(0)) withdraw();
    this.hasChanged = false;
    if (this.screens === 0) this.services.openStudies.delete(this.file);
  }

  /** Resolves to whether it is then on disk. */
  rename(name: string): Promise<boolean> {
    this.naming.value = { name };
    return this.rewrite();
  }

  async rewrite(): Promise<boolean> {
    const { bridge, clock, notices } = this.services;
    const { rules, source } = this.tree.node.start;
    const isNew = !this.hasFile;
    this.hasFile = this.hasChanged = true;
    this.renumber();
    const study: Study = {
      ...this.naming.peek(),
      ...storedRules(rules),
      date: clock.date().toISOString(),
      seed: Number(source),
      tree: storedTree(this.tree, this.gradeOf),
    };
    const isSaved = await bridge.saveStudy({ file: this.file, study });
    if (isSaved && isNew) notices.tell(study.isDraft ? t().board.keptDraft : t().board.kept(study.name));
    return isSaved;
  }

  private renumber(): void {
    this.numbers = new Map(nodesUnder(rootOf(this.tree)).map(({ node }, number) => [identityOf(node), number]));
  }

  private addNewMoves(): void {
    const { bridge, clock } = this.services;
    const { numbers, file } = this;
    const fresh: Tree[] = [];
    for (let at: Tree | null = this.tree; at && !numbers.has(identityOf(at.node)); at = at.parent) fresh.unshift(at);
    if (fresh.length === 0) return;
    if (!this.hasRoomFor(fresh.length)) {
      // Each step back comes here again, until the board is as it was.
      this.session.input({ type: 'prune', isFinal: true });
      return;
    }
    if (!this.hasFile) {
      void this.rewrite();
      return;
    }
    const from = numbers.size;
    const added = fresh.map(({ node, parent }): StoredMove => {
      numbers.set(identityOf(node), numbers.size);
      return storedMove(node, numbers.get(identityOf((parent as Tree).node)) as number);
    });
    this.hasChanged = true;
    const addition = { added, from, date: clock.date().toISOString() };
    void bridge.extendStudy({ file, addition }).then((isAdded) => isAdded || this.rewrite());
  }
}
