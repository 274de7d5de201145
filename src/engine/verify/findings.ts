import { counted } from '../../text/words.ts';
import { hasEnded } from '../game/game.ts';
import { ofDeal } from './deal-findings.ts';
import { isHidden } from './difference.ts';
import { checked, count, drawsIn, unchecked, type Evidence, type Noted } from './evidence.ts';
import type { Finding, Report } from './report.ts';
import { actsOf, keysIn } from './seat-keys.ts';

function* ofChain({ events }: Evidence): Generator<Noted> {
  yield checked('chain', `The chain of ${counted(events.length, 'event')} holds, and time never goes back.`);
  const open = events.filter(({ secret }) => secret !== null).length;
  const hidden = events.filter(isHidden).length;
  if (open > 0)
    yield checked('secrets', `${counted(open, 'secret matches its seal', 'secrets match their seals')}.`);
  if (hidden > 0)
    yield unchecked('secrets', `${counted(hidden, 'secret is', 'secrets are')} hidden until the game ends.`);
}

function* ofPlay({ events, game, upTo, stop }: Evidence): Generator<Noted> {
  const replayed = events.slice(0, upTo);
  const commands = count(replayed, 'declared');
  const rules = `version ${game.ruleset.version} of the rules of ${game.ruleset.title}`;
  if (commands > 0)
    yield checked(
      'rules',
      `Replaying ${counted(commands, 'command')} by ${rules} gives exactly the recorded events.`,
    );
  const undone = count(replayed, 'command-undone');
  if (undone > 0)
    yield checked(
      'rules',
      `${counted(undone, 'command was', 'commands were')} taken back, with every player's agreement.`,
    );
  if (stop === 'hidden-secret')
    yield unchecked(
      'rules',
      `Replay stops at the first hidden secret, at seq ${upTo + 1}. From there on, only the chain is checked.`,
    );
  if (stop === 'mid-command')
    yield unchecked('rules', 'More events must follow the last one, so the record has been cut short.');
  if (count(replayed, 'seat-taken') > 0)
    yield checked('seats', 'The seats were taken as the terms of the game allow.');
  if (count(replayed, 'timed-out') > 0)
    yield checked('seats', 'The side that timed out was the one to act, and its deadline had passed.');
}

function* ofFork({ events }: Evidence): Generator<Noted> {
  const fork = events.find(({ type }) => type === 'forked');
  if (!fork) return;
  const inherited = events.slice(0, fork.seq);
  if (count(inherited, 'declared') === 0)
    yield unchecked('fork', 'The game is a fork, and its parent is not in the record.');
  else
    yield unchecked(
      'fork',
      `The game is a fork. The ${drawsIn(inherited)} before seq ${fork.seq} are inherited and count as reported: only the parent's record shows how they were dealt.`,
    );
}

function* ofSignature({ game, signedBy }: Evidence): Generator<Noted> {
  if (signedBy !== null)
    yield checked('signature', `The service signed this very record, with its key ${signedBy}.`);
  else if (hasEnded(game))
    yield unchecked(
      'signature',
      "The service's keys were not given, so nothing shows that it made this record.",
    );
}

function* ofPlayers({ events, game, upTo }: Evidence): Generator<Noted> {
  const keys = keysIn(events);
  if (keys.length === 0) return;
  for (const { side, bot } of game.seats) {
    const name = game.ruleset.sideName(game.scenario, side);
    const added = keys.find(({ data }) => data.side === side);
    if (!added) {
      if (!bot)
        yield unchecked('players', `${name} has no key, so the service could have made its commands.`);
      continue;
    }
    const acts = actsOf(events, side).map(({ seq }) => seq);
    const signed = acts.filter((seq) => seq > added.seq && seq <= upTo);
    const earlier = acts.filter((seq) => seq < added.seq).length;
    yield checked(
      'players',
      `${name} signed ${counted(signed.length, 'act')} with the key ${added.data.publicKey}.`,
    );
    if (earlier > 0)
      yield unchecked('players', `${name} made ${counted(earlier, 'act')} before it had that key.`);
  }
  yield unchecked('players', 'Only its player can tell you that a key is theirs.');
  if (count(events, 'timed-out') > 0)
    yield unchecked(
      'players',
      'Nobody signs a timeout, so nothing shows that the service did not ignore a move.',
    );
}

function* ofReceipt({ events, receipt, signedReceipt, signedBy }: Evidence): Generator<Noted> {
  const seq = Math.max(receipt?.seq ?? 0, signedReceipt ?? 0);
  if (seq === 0) {
    const edit = signedBy === null ? 'an edit' : "an edit of the service's own";
    yield unchecked(
      'receipt',
      `No receipt was given, so ${edit} that keeps the rules and the deal, such as a changed time, would not show.`,
    );
    return;
  }
  const which = seq === signedReceipt ? 'the receipt, which the service signed' : 'the receipt';
  yield checked('receipt', `The record holds ${which}, so nothing up to seq ${seq} has been edited.`);
  if (seq < events.length) yield unchecked('receipt', `The receipt proves nothing after seq ${seq}.`);
}

/** What was checked and what could not be, in plain words. */
export function findingsOf(evidence: Evidence): Pick<Report, 'checked' | 'unchecked'> {
  const noted = [ofChain, ofPlay, ofDeal, ofFork, ofSignature, ofPlayers, ofReceipt].flatMap((notes) => [
    ...notes(evidence),
  ]);
  const those = (wanted: boolean): Finding[] =>
    noted.filter((note) => note.checked === wanted).map(({ topic, text }) => ({ topic, text }));
  return { checked: those(true), unchecked: those(false) };
}
