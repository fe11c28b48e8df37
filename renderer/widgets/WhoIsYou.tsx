import type { VNode } from 'preact';
import { t } from '../i18n';
import type { IdentityQuestion } from '../services/identity';
import { Button } from './controls';
import { menuHints } from './Hints';
import { Dialog } from './Menu';

export function WhoIsYou({ question }: { question: IdentityQuestion }): VNode | null {
  const { imports } = t();
  const names = question.names.value;
  if (!names) return null;
  const isSolo = names.length === 1;
  return (
    <Dialog title={isSolo ? imports.isYours : imports.whoIsYou} class="who" hints={menuHints(question.dismiss)}>
      {isSolo && <bdi>{names[0]}</bdi>}
      <p class="help">{imports.whyAsked}</p>
      {names.map((name, index) => (
        <Button key={name} first={index === 0} onClick={() => question.answer(name)}>
          {isSolo ? imports.yes : <bdi>{name}</bdi>}
        </Button>
      ))}
      <Button onClick={() => question.answer(null)}>{isSolo ? imports.no : imports.nobody}</Button>
    </Dialog>
  );
}
