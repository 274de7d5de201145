import { listed } from '../../text/words.ts';
import { isEvent, type LoggedEvent } from '../game/events.ts';
import { hasEnded, type Game } from '../game/game.ts';
import { checked, drawsIn, isDraw, unchecked, type Evidence, type Noted } from './evidence.ts';

/** The events that one seed dealt. Each deal but a game's first starts with its `deal-renewed`. */
type Deal = readonly LoggedEvent[];

/** A fork's first deal starts after `forked`. */
function dealsIn(events: readonly LoggedEvent[]): Deal[] {
  const deals: LoggedEvent[][] = [[]];
  for (const event of events.slice(events.findIndex(({ type }) => type === 'forked') + 1)) {
    if (event.type === 'deal-renewed') deals.push([]);
    deals.at(-1)?.push(event);
  }
  return deals;
}

function lostItsSeed(event: LoggedEvent): boolean {
  return isEvent(event, 'deal-renewed') && event.data.maskedSeed === null;
}

/** The renewal before which no card can be checked, if there is one. */
function lastLoss(events: readonly LoggedEvent[]): LoggedEvent | undefined {
  return events.findLast(lostItsSeed);
}

/** What a report's summary must add about restores. It is empty, or starts with a space. */
export function restoresIn(events: readonly LoggedEvent[]): string {
  const seqs = events.filter(({ type }) => type === 'deal-renewed').map(({ seq }) => String(seq));
  if (seqs.length === 0) return '';
  const loss = lastLoss(events);
  const caveat = loss ? ` The deal before seq ${loss.seq} cannot be checked.` : '';
  return ` The deal was renewed after a restore, at seq ${listed(seqs)}.${caveat}`;
}

function* ofSeeds({ game, events }: Evidence, deals: readonly Deal[]): Generator<Noted> {
  const lostBefore = lastLoss(events)?.seq ?? 0;
  const own = deals.flat();
  if (!hasEnded(game))
    yield unchecked(
      'deal',
      'The seed is revealed only when the game ends, so the deal cannot be checked yet.',
    );
  else if (deals.length === 1) {
    yield checked('seed', 'The seed matches the commitment that was published when the game was made.');
    yield checked('deal', `The seed deals exactly the recorded ${drawsIn(own)}.`);
  } else {
    const dealt = drawsIn(own.filter(({ seq }) => seq > lostBefore));
    yield checked(
      'seed',
      'Each seed that is revealed matches the commitment that was published before it dealt.',
    );
    yield checked('deal', `Those seeds deal exactly the recorded ${dealt}.`);
  }
  if (lostBefore > 0) {
    const undealt = drawsIn(own.filter(({ seq }) => seq < lostBefore));
    yield unchecked(
      'deal',
      `The service says that its backup held no seed, so the ${undealt} before seq ${lostBefore} are checked only for being possible. It could have chosen them.`,
    );
  }
}

function giverOf(game: Game, event: LoggedEvent): string | undefined {
  return isEvent(event, 'declared') && event.data.entropy !== undefined
    ? game.ruleset.sideName(game.scenario, event.data.side)
    : undefined;
}

function giversIn(game: Game, deal: Deal): string[] {
  return deal.flatMap((event) => giverOf(game, event) ?? []);
}

function* ofEntropy({ game }: Evidence, deal: Deal): Generator<Noted> {
  const renewal = deal.find(({ type }) => type === 'deal-renewed');
  const names = [...new Set(giversIn(game, deal))];
  if (names.length === 0) {
    const when = renewal ? ` to the deal that starts at seq ${renewal.seq}` : '';
    yield unchecked(
      'entropy',
      `No player gave entropy${when}, so nothing shows that the service did not choose its seed for the cards that it deals.`,
    );
    return;
  }
  const commitment = renewal ? `the new commitment at seq ${renewal.seq}` : 'the commitment';
  if (hasEnded(game))
    yield checked('entropy', `Entropy from ${listed(names)} went into the deal, after ${commitment}.`);
  const early = deal.slice(
    0,
    deal.findIndex((event) => giverOf(game, event) !== undefined),
  );
  if (early.some(isDraw))
    yield unchecked(
      'entropy',
      `After ${commitment}, ${drawsIn(early)} came before any entropy, so the service could have chosen its seed for them.`,
    );
}

function* ofRestore(deal: Deal): Generator<Noted> {
  const [first] = deal;
  if (first?.type === 'deal-renewed')
    yield unchecked(
      'restore',
      `At seq ${first.seq} the service says that a backup was restored, and deals the rest from a new seed. Any play after that backup is gone, and only a receipt can show what it was.`,
    );
}

function ofTrust({ game }: Evidence, deals: readonly Deal[]): Noted {
  const last = [...new Set(deals.flatMap((deal) => giversIn(game, deal).slice(-1)))];
  const choice =
    last.length === 0 ? '' : `, and choose them by giving the last entropy, as ${listed(last)} did here`;
  return unchecked(
    'trust',
    `The operator is trusted to have kept the seed from every player. Anyone who knew it could foresee the cards${choice}.`,
  );
}

/** What the record shows of how its cards and dice were dealt, and what must be taken on trust. */
export function* ofDeal(evidence: Evidence): Generator<Noted> {
  if (evidence.game.setup.chance === 'reported') {
    yield unchecked(
      'deal',
      'The players reported the cards and dice from a real table, so there is no deal to check.',
    );
    return;
  }
  const deals = dealsIn(evidence.events);
  const lostBefore = lastLoss(evidence.events)?.seq ?? 0;
  yield* ofSeeds(evidence, deals);
  for (const deal of deals) {
    yield* ofRestore(deal);
    const mattered = deal === deals.at(-1) || deal.some(isDraw);
    if (mattered && (deal[0]?.seq ?? 0) >= lostBefore) yield* ofEntropy(evidence, deal);
  }
  yield ofTrust(evidence, deals);
}
