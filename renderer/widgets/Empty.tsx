import type { VNode } from 'preact';
import type { Invitation } from '../services/invitation';
import { Diagram } from '../view/Diagram';
import { Button } from './controls';

const WAITING = ['...ttt....', '....t.....', '..........', 'JJ......OO', 'JZZ...SSOO', 'JLZZ.SSIII'];

/** What stands where there is nothing to show until a game has been played. */
export function Empty({ text, invitation }: { text: string; invitation: Invitation }): VNode {
  return (
    <div class="empty fill inviting">
      <span aria-hidden="true">
        <Diagram rows={WAITING} cell={18} label="" />
      </span>
      <p>{text}</p>
      <Button primary onClick={invitation.accept}>
        {invitation.label}
      </Button>
    </div>
  );
}
