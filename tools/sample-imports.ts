// Files in the formats of TETR.IO and Jstris, for the tests and the benchmark. A shallow bot plays them on our own engine,
// with no frame loop, so their totals are a check on the readers.
import lz from 'lz-string';
import { pathTo } from '../shared/bot/path';
import { think } from '../shared/bot/search';
import type { Action } from '../shared/engine/actions';
import { act, spawnNext } from '../shared/engine/actions';
import { formatBoard, raiseGarbage } from '../shared/engine/board';
import type { Host } from '../shared/engine/events';
import { SILENT } from '../shared/engine/events';
import type { Exchange } from '../shared/engine/garbage';
import { exchangeGarbage } from '../shared/engine/garbage';
import type { Position } from '../shared/engine/position';
import { createPosition } from '../shared/engine/position';
import type { Goal } from '../shared/engine/situation';
import { viewOf } from '../shared/engine/situation';
import { jstrisPieces } from '../shared/import/jstris/rerun';
import { ParkMiller, tetrioPieces } from '../shared/import/tetrio/random';
import { league } from '../shared/rules/league';
import { modern } from '../shared/rules/modern';
import type { Kind } from '../shared/rules/ruleset';
import { burying } from './sample-games';

const KEYS: Partial<Record<Action, string>> = {
  left: 'moveLeft',
  right: 'moveRight',
  sink: 'softDrop',
  hard: 'hardDrop',
  cw: 'rotateCW',
  ccw: 'rotateCCW',
  flip: 'rotate180',
  hold: 'hold',
};
const JSTRIS_CODES: Partial<Record<Action, number[]>> = {
  left: [0],
  right: [1],
  ccw: [4],
  cw: [5],
  hard: [7],
  sink: [8, 9, 8],
  hold: [10],
};
const FRAMES_A_PIECE = 36;
const PIECES_AN_ATTACK = 9;

export interface SampleMatch {
  readonly layout?: 'current' | 'old';
  readonly names?: readonly string[];
  readonly rounds?: number;
  readonly pieces?: number;
  readonly seed?: number;
  readonly date?: string;
  readonly framesAPiece?: number;
  /** Laid over the game's own options. */
  readonly options?: object;
}

/** Every eleventh piece is thought about and then buries cells, so that a review has something to find. */
const errs = ({ pieces }: Position): boolean => pieces % 11 === 10;

function nextActions(position: Position, goal: Goal, known: object): Action[] {
  const situation = viewOf(position, goal);
  const ranked = goal === 'attack' && errs(position) ? burying(situation) : think(situation, { width: 6, depth: 3 });
  for (const placement of ranked) {
    const path = pathTo(position, placement);
    if (path?.every((action) => action in known)) return path;
  }
  return ['hard'];
}

function playSide(
  seed: number,
  { pieces = 30, framesAPiece = FRAMES_A_PIECE }: SampleMatch,
  isAttacked: boolean,
  isOld: boolean,
): { frames: number; events: object[]; position: Position; dug: number } {
  const position = createPosition(league, tetrioPieces(seed, pieces + 7, false));
  const hole = Math.floor(new ParkMiller(seed).draw() * 10);
  const events: object[] = [];
  let [frame, dug] = [0, 0];
  const host: Host = {
    ...SILENT,
    afterLock(_position, lock): Exchange {
      dug += lock.garbageRows;
      return exchangeGarbage(position, lock, { now: frame });
    },
  };
  const receiveAttack = (): void => {
    position.garbage = [...position.garbage, { rows: 2, hole, readyAt: frame + 20 }];
    for (const type of ['interaction', 'interaction_confirm']) {
      const message = {
        type,
        cid: frame,
        data: { type: 'garbage', amt: 2, iid: frame, ...(isOld && { column: hole }) },
      };
      events.push({ frame, type: 'ige', data: isOld ? { type: 'ige', data: message } : message });
    }
  };
  spawnNext(position, host);
  while (position.pieces < pieces && !position.over) {
    frame += errs(position) ? 2 * framesAPiece : framesAPiece;
    for (const action of nextActions(position, 'attack', KEYS)) {
      if (isAttacked && action === 'hard' && (position.pieces + 1) % PIECES_AN_ATTACK === 0) receiveAttack();
      act(position, action, host);
      for (const type of ['keydown', 'keyup'])
        events.push({ frame: frame++, type, data: { key: KEYS[action], subframe: 0.5 } });
    }
  }
  return { frames: frame, events, position, dug };
}

/** A .ttrm file, or with one name a .ttr. The first player wins the even rounds, and is listed second in the odd ones. */
export function tetrioFile(sample: SampleMatch = {}): Record<string, unknown> {
  const { layout = 'current', names = ['left', 'right'], rounds = 1, seed = 1 } = sample;
  const [isOld, isSolo] = [layout === 'old', names.length === 1];
  const sideOf = (round: number, username: string): Record<string, unknown> => {
    const own = seed * 7919 + 1_000_003 * (2 * round + names.indexOf(username));
    const { frames, events, position, dug } = playSide(own, sample, !isSolo, isOld);
    const options = {
      version: isOld ? 15 : 19,
      seed: own,
      username,
      g: 0,
      passthrough: false,
      messiness_change: 0,
      spinbonuses: 'all-mini+',
      b2bcharging: true,
      b2bcharge_base: 3,
      allclear_garbage: 5,
      allclear_b2b: 1,
      garbagespecialbonus: true,
      handling: { das: 10, arr: 2, dcd: 0, sdf: 41, safelock: true, cancel: false },
      ...sample.options,
    };
    const stats = {
      piecesplaced: position.pieces,
      lines: position.lines,
      garbage: { attack: isSolo ? 0 : position.attack, cleared: dug },
    };
    const rows = formatBoard(league, position.board).map((row) =>
      [...row].map((cell) => (cell === '.' ? null : cell === 'X' ? 'gb' : cell.toLowerCase())),
    );
    const game = { board: [...Array(league.height - rows.length).fill(Array(league.width).fill(null)), ...rows] };
    const end = { frame: frames, type: 'end', data: isOld ? { export: { stats, game } } : { game } };
    if (isOld) return { frames, events: [{ frame: 0, type: 'full', data: { options } }, ...events, end] };
    return { frames, events: [...events, end], options, results: { stats } };
  };
  const { date: ts = '2025-03-01T12:00:00.000Z' } = sample;
  const [first = ''] = names;
  if (isSolo)
    return isOld
      ? { ts, gametype: '40l', data: sideOf(0, first) }
      : { ts, gamemode: '40l', users: [{ username: first }], replay: sideOf(0, first), version: 1 };
  const played = Array.from({ length: rounds }, (_, round) =>
    (round % 2 === 0 ? names : names.toReversed()).map((username, seat) => ({
      username,
      alive: seat === 0,
      replay: sideOf(round, username),
    })),
  );
  if (!isOld) return { gamemode: 'league', ts, replay: { rounds: played }, version: 1 };
  const data = played.map((sides) => ({
    board: sides.toReversed().map(({ username, alive }) => ({ user: { username }, success: alive })),
    replays: sides.map(({ replay }) => replay),
  }));
  return { ts, gametype: 'league', data };
}

/** The JSON of a 20-line sprint or a 10-line cheese race. */
export function jstrisCode(mode: 'sprint' | 'cheese', seed = 'abc'): { c: Record<string, unknown>; d: string } {
  const isSprint = mode === 'sprint';
  const position = createPosition(modern, jstrisPieces(seed, 1000, isSprint) as Kind[]);
  let [bits, time, dug] = ['', 0, 0];
  const write = (value: number, width: number): void => {
    bits += value.toString(2).padStart(width, '0');
  };
  const record = (code: number): void => write((time % 4094) * 16 + code, 16);
  const host: Host = {
    emit(event): void {
      if (event.type === 'locked') dug += event.garbageRows;
    },
  };
  spawnNext(position, host);
  for (let row = 0; row < (isSprint ? 0 : 10); row++) {
    raiseGarbage(modern, position.board, (3 * row) % 10);
    record(11);
    write(16 + ((3 * row) % 10), 9);
  }
  while (isSprint ? position.lines < 20 : dug < 10) {
    for (const action of nextActions(position, isSprint ? 'sprint' : 'dig', JSTRIS_CODES)) {
      time += 130;
      act(position, action, host);
      JSTRIS_CODES[action]?.forEach(record);
    }
  }
  write(0xffff, 16);
  const bytes = (bits.match(/.{1,8}/g) ?? []).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
  const gameStart = Date.UTC(2026, 0, 1);
  const c = {
    v: 3.3,
    softDropId: 4,
    gameStart,
    gameEnd: gameStart + time,
    seed,
    m: isSprint ? 2 : (3 << 16) + 1,
    das: 100,
    r: 0,
  };
  return { c, d: Buffer.from(bytes).toString('base64') };
}

export const packed = (code: object): string => lz.compressToEncodedURIComponent(JSON.stringify(code));
