import type { VNode } from 'preact';
import { t } from '../../i18n';
import { GAMES_TABS } from '../../services/routes';
import { Button, Tabs } from '../../widgets/controls';
import { menuHints } from '../../widgets/Hints';
import { Page } from '../../widgets/Menu';
import { WhoIsYou } from '../../widgets/WhoIsYou';
import type { GamesController } from './controller';
import { History, historyHints } from './History';
import { Report } from './report/Report';
import { Scores } from './Scores';

export function Games({ controller }: { controller: GamesController }): VNode {
  const { games, history, scores } = t();
  const tab = controller.tab.value;
  const isOnRow = tab === 'history' && controller.history.focused.value !== null;
  const heading = (
    <header>
      <h1>{games.title}</h1>
      <Tabs
        tabs={GAMES_TABS}
        value={tab}
        names={{ report: games.report, history: history.title, scores: scores.title }}
        first={!isOnRow && controller.report.focused.value === null}
        onChange={(chosen) => controller.showTab(chosen)}
      />
    </header>
  );
  const hints = menuHints(controller.leave, ...(tab === 'history' ? historyHints(controller.history) : []), {
    keys: [['Ctrl+V']],
    label: history.paste,
  });
  const importing = <Button onClick={() => void controller.importFiles()}>{history.import}</Button>;
  return (
    <Page title={games.title} heading={heading} class={`your-games ${tab}`} back={controller.leave} hints={hints}>
      {tab === 'report' && <Report controller={controller.report}>{importing}</Report>}
      {tab === 'history' && (
        <History controller={controller.history}>
          <Button onClick={controller.paste}>{history.paste}</Button>
          {importing}
        </History>
      )}
      {tab === 'scores' && <Scores controller={controller.scores} />}
      <WhoIsYou question={controller.identity} />
    </Page>
  );
}
