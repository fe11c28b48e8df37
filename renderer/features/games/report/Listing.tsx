import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { formatDate, formatDateTime } from '../../../i18n/format';
import { menuHints } from '../../../widgets/Hints';
import { Dialog } from '../../../widgets/Menu';
import { Pager } from '../../../widgets/Pager';
import type { ReportController } from './controller';
import { rivalOf } from './games';

const PAGE_SIZE = 10;

export function Listing({ controller }: { controller: ReportController }): VNode | null {
  const { games, viewer, overview } = t();
  const listing = controller.listing.value;
  if (!listing) return null;
  const { title, entries, at } = listing;
  const from = at - (at % PAGE_SIZE);
  return (
    <Dialog
      title={title}
      class="listing asking"
      back={controller.closeListing}
      hints={menuHints(controller.closeListing)}
    >
      <div class="entries">
        {entries.slice(from, from + PAGE_SIZE).map((entry, offset) => {
          const { game, round, note } = entry;
          const result = round?.isWon === undefined ? 'open' : round.isWon ? 'won' : 'lost';
          return (
            <button
              key={from + offset}
              type="button"
              data-first={from + offset === at}
              onFocus={() => controller.moveInListing(from + offset)}
              onClick={() => controller.open(entry)}
            >
              <small>{'source' in game.listed ? formatDate(game.date) : formatDateTime(game.date)}</small>
              <bdi>{rivalOf(game)}</bdi>
              {round && <span class={result}>{`${viewer.round(round.round + 1)} · ${overview.results[result]}`}</span>}
              <b>{note}</b>
            </button>
          );
        })}
        {entries.length === 0 && <p class="empty">{games.noneOfThose}</p>}
      </div>
      <Pager
        label={games.inAll(entries.length)}
        page={from / PAGE_SIZE}
        pages={Math.ceil(entries.length / PAGE_SIZE)}
        onTurn={(page) => controller.moveInListing(page * PAGE_SIZE)}
      />
    </Dialog>
  );
}
