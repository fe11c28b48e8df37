import type { VNode } from 'preact';
import { DEFAULT_HANDLING, type Handling } from '../../shared/engine/handling';
import { t } from '../i18n';
import { importedModeName } from '../i18n/names';
import { useStores } from '../services/context';
import type { IdentityQuestion } from '../services/identity';
import { Button } from './controls';
import { menuHints } from './Hints';
import { Dialog } from './Menu';

function HandlingOffer({ question }: { question: IdentityQuestion }): VNode | null {
  const { imports, settings } = t();
  const [offer, own] = [question.handling.value, useStores().settings.value.handling];
  if (!offer) return null;
  const keep = (): void => question.takeHandling(false);
  // A second Enter must not undo timings that the player has set.
  const isUntouched = JSON.stringify(own) === JSON.stringify(DEFAULT_HANDLING);
  return (
    <Dialog title={imports.takeHandling(imports.sources[offer.source])} class="who" hints={menuHints(keep)}>
      <table class="table">
        <thead>
          <tr>
            <td class="wide" />
            <th>{imports.handlingNow}</th>
            <th>{imports.sources[offer.source]}</th>
          </tr>
        </thead>
        <tbody>
          {(Object.keys(own) as (keyof Handling)[]).map((name) => (
            <tr key={name}>
              <td class="wide">{settings.handling[name].label}</td>
              <td>{own[name]} ms</td>
              <td class="figure">{offer.handling[name]} ms</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="help">{imports.handlingWhere}</p>
      <div class="row">
        <Button primary first={isUntouched} onClick={() => question.takeHandling(true)}>
          {imports.useHandling}
        </Button>
        <Button first={!isUntouched} onClick={keep}>
          {imports.keepHandling}
        </Button>
      </div>
    </Dialog>
  );
}

export function WhoIsYou({ question }: { question: IdentityQuestion }): VNode | null {
  const { imports } = t();
  const names = question.names.value;
  const { mine } = useStores().settings.value.identity;
  if (!names) return <HandlingOffer question={question} />;
  const isSolo = names.length === 1;
  const games = question.gamesOf(names[0] ?? '');
  // A stray Enter must not add a stranger to a player who has a name.
  const isLikelyOther = !isSolo && mine.some((name) => name !== 'Jstris') && !names.some((name) => mine.includes(name));
  return (
    <Dialog
      title={isSolo ? imports.isYours(games.length) : imports.whoIsYou}
      class="who"
      hints={menuHints(question.dismiss)}
    >
      {isSolo && <bdi>{[...new Set([names[0], ...games.map(importedModeName)])].slice(0, 4).join(' / ')}</bdi>}
      <p class="help">{imports.whyAsked}</p>
      {names.map((name, index) => (
        <Button key={name} first={index === 0 && !isLikelyOther} onClick={() => question.answer(name)}>
          {isSolo ? imports.yes : <bdi>{name}</bdi>}
        </Button>
      ))}
      <Button first={isLikelyOther} onClick={() => question.answer(null)}>
        {isSolo ? imports.no : imports.nobody}
      </Button>
    </Dialog>
  );
}
