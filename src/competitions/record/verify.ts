import { z } from 'zod';
import { hasEnded } from '../../engine/game/game.ts';
import { isObject, RECORD_FORMAT } from '../../engine/record/record.ts';
import { readKeys } from '../../engine/signing/keys.ts';
import { linksOf } from '../../engine/verify/links.ts';
import { faultText } from '../../engine/verify/quoting.ts';
import {
  unreadable,
  unsound,
  unusable,
  type Finding,
  type VerifyOptions,
} from '../../engine/verify/report.ts';
import type { Read } from '../../text/read.ts';
import { counted } from '../../text/words.ts';
import { parse } from '../../validation/faults.ts';
import { textIn, withText } from '../entrants/texts.ts';
import { standings } from '../standings/table.ts';
import { namesSchema, type Names } from './envelope.ts';
import { flawInClaim, type PlayedGame } from './games.ts';
import { replayCompetition, type Replayed } from './replay.ts';
import type { CompetitionReport, ListedRuling, VerifiedCompetition } from './report.ts';
import { rulingKindOf, rulingText } from './rulings.ts';
import { rejectionByReceipt, signerOf } from './signatures.ts';

const recordSchema = z.strictObject({
  format: z.literal(RECORD_FORMAT),
  competitionId: z.string(),
  names: namesSchema,
  events: z.array(z.unknown()).min(1),
  signature: z.unknown().optional(),
});

export function isCompetitionRecord(document: unknown): boolean {
  return isObject(document) && 'competitionId' in document && !('gameId' in document);
}

function finder(list: Names['players']): (id: string) => { id: string; name: string | null } {
  const names = new Map(list.map(({ id, name }) => [id, name]));
  return (id) => ({ id, name: names.get(id) ?? null });
}

function findingsOf(
  { seq, signedBy }: VerifiedCompetition,
  { claims }: Replayed,
  matched: number,
  hasReceipt: boolean,
): Pick<CompetitionReport, 'checked' | 'unchecked'> {
  const checked: Finding[] = [
    { topic: 'chain', text: `The chain of ${counted(seq, 'event')} holds, and time never goes back.` },
    {
      topic: 'rules',
      text: 'Each ruling was made by an organiser, and each agreed result by its two players.',
    },
  ];
  const unchecked: Finding[] = [
    { topic: 'rules', text: "Pairings are the organiser's choice, and nobody signs their own acts." },
  ];
  if (matched > 0)
    checked.push({
      topic: 'games',
      text: `${counted(matched, 'result agrees', 'results agree')} with the sound record of its game.`,
    });
  if (matched < claims.size)
    unchecked.push({
      topic: 'games',
      text: `${counted(claims.size - matched, 'result')} came from a game whose whole record was not given.`,
    });
  if (signedBy)
    checked.push({
      topic: 'signature',
      text: `The service signed this very record, with its key ${signedBy}.`,
    });
  else
    unchecked.push({
      topic: 'signature',
      text: "The service's keys were not given, so nothing shows that it made this record.",
    });
  if (hasReceipt)
    checked.push({ topic: 'receipt', text: 'The record holds the earlier one that was given, unedited.' });
  else
    unchecked.push({
      topic: 'receipt',
      text: "No earlier record's signature was given, so an edit of the service's own would not show.",
    });
  return { checked, unchecked };
}

/** Judges a competition's parsed record, and works out its standings. `games` are from records that were found sound. */
export function verifyCompetition(
  document: unknown,
  options: VerifyOptions,
  games: readonly PlayedGame[],
): CompetitionReport {
  const keys = options.keys === undefined ? undefined : readKeys(options.keys);
  if (keys?.why !== undefined) return unusable(`The set of keys cannot be read, as ${keys.why}`);
  const record = parse(recordSchema, document);
  if (record.faults) return unreadable(faultText(record.faults));
  const { competitionId: id, names } = record.value;
  const { events, broken } = linksOf({ format: RECORD_FORMAT, gameId: id, events: record.value.events });
  const last = events.at(-1);
  if (!last) return unsound(broken ?? { seq: 1, why: 'it holds no events' });

  const [entrant, player] = [finder(names.entrants), finder(names.players)];
  const namer = {
    entrant: (entrantId: string) => entrant(entrantId).name ?? `Entrant ${entrantId.slice(1, 9)}`,
    player: (playerId: string) => player(playerId).name ?? 'An erased player',
  };
  const texts = new Map(names.texts?.map(({ seq, text }) => [seq, text]));
  const rulings: ListedRuling[] = [];
  const replayed = replayCompetition(id, events, (before, event) => {
    const { seq, at, data } = event;
    const kind = rulingKindOf(before, event);
    // A reason that an older release put in the chain stands, whatever is beside it.
    const told = withText(event, textIn(event)?.text || (texts.get(seq) ?? ''));
    if (kind)
      rulings.push({
        seq,
        at,
        kind,
        by: data.by === null ? null : player(data.by),
        text: rulingText(before, told, namer),
      });
  });
  if (replayed.flaw) return unsound(replayed.flaw);
  if (broken) return unsound(broken);

  const signer: Read<string | null> = keys ? signerOf(record.value, last, keys.value) : { value: null };
  if (signer.why !== undefined) return unsound({ seq: null, why: signer.why });
  const { head, receipt } = options;
  const rejection = receipt !== undefined && rejectionByReceipt(receipt, id, events, keys?.value);
  if (rejection) return rejection;
  if (head !== undefined && !events.some(({ hash }) => hash === head.trim().toLowerCase()))
    return unsound({
      seq: null,
      why: "no event has the receipt's hash, so the record was edited or cut short",
    });

  const matched = new Set<string>();
  for (const game of games) {
    const claim = replayed.claims.get(game.id);
    const flaw = claim && flawInClaim(id, claim, game);
    if (flaw) return unsound(flaw);
    if (claim && hasEnded(game)) matched.add(game.id);
  }

  const table = standings(replayed.competition).map(
    ({ group, rank, entrant: { id }, points, played, won, drawn, lost }) => ({
      group,
      rank,
      entrant: entrant(id),
      points,
      played,
      won,
      drawn,
      lost,
    }),
  );
  const competition = {
    id,
    name: names.competition,
    seq: last.seq,
    hash: last.hash,
    signedBy: signer.value,
    standings: table,
    rulings,
  };
  return {
    verdict: 'sound',
    summary: `Sound: ${names.competition}, as of seq ${last.seq}, at ${last.at}.`,
    flaw: null,
    game: null,
    competition,
    ...findingsOf(competition, replayed, matched.size, (head ?? receipt) !== undefined),
  };
}
