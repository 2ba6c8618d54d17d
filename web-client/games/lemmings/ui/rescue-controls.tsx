import type { JSX } from 'preact';
import { type RescueView, TICKS_PER_SECOND } from '../../../../shared/games/lemmings/view.ts';
import { messages } from '../i18n/messages.ts';
import { isPending, type LemmingsTable, send } from '../table.ts';
import { propose } from './banners.tsx';
import { Control, Stepper } from './controls.tsx';
import { PauseControl } from './pause-control.tsx';

/** None of these changes with a tick, so the controls are not rendered for one. */
interface Props extends Pick<RescueView, 'running' | 'fast' | 'interval' | 'slowest' | 'hasHints'> {
  readonly table: LemmingsTable;
  readonly halted: boolean;
  readonly voting: boolean;
  readonly choosingRewind: boolean;
  readonly pinging: boolean;
  setPinging(pinging: boolean): void;
}

export function RescueControls(props: Props): JSX.Element {
  const { table, running, fast, interval, slowest, hasHints, halted, voting, choosingRewind, pinging, setPinging } =
    props;
  return (
    <div class="lemmings-controls">
      <PauseControl table={table} running={running} primary={!running && !halted} disabled={halted} />
      <Control
        name="step"
        pending={isPending(table, { type: 'step' })}
        keys={['s']}
        disabled={halted}
        press={() => send(table, { type: 'step' })}
      />
      <Control
        name="fast"
        pending={isPending(table, { type: 'fast' })}
        keys={['f']}
        pressed={fast}
        disabled={halted}
        press={() => send(table, { type: 'fast', on: !fast })}
      />
      <Stepper
        labels={messages.release}
        shown={messages.every(interval / TICKS_PER_SECOND)}
        less={!halted && interval < slowest ? interval + 1 : undefined}
        more={!halted && interval > 1 ? interval - 1 : undefined}
        isPending={(chosen) => isPending(table, { type: 'release', interval: chosen })}
        choose={(chosen) => send(table, { type: 'release', interval: chosen })}
      />
      <Control name="ping" pressed={pinging} press={() => setPinging(!pinging)} />
      <Control
        name="hint"
        pending={isPending(table, { type: 'hint' })}
        keys={['h']}
        disabled={!hasHints}
        press={() => send(table, { type: 'hint' })}
      />
      <Control
        name="rewind"
        pending={isPending(table, { type: 'choose-rewind' })}
        keys={['r']}
        disabled={voting}
        press={() => send(table, { type: 'choose-rewind', on: !choosingRewind })}
      />
      <Control
        name="restart"
        pending={isPending(table, { type: 'restart' })}
        disabled={voting}
        press={() => propose(table, 'restart')}
      />
      <Control
        name="giveUp"
        pending={isPending(table, { type: 'give-up' })}
        disabled={voting}
        press={() => propose(table, 'give-up')}
      />
    </div>
  );
}
