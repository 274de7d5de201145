import { playedGame, type PlayedGame } from '../../competitions/record/games.ts';
import type { CompetitionReport } from '../../competitions/record/report.ts';
import { isCompetitionRecord, verifyCompetition } from '../../competitions/record/verify.ts';
import { LuckAudit } from '../../engine/luck/audit.ts';
import type { Audit } from '../../engine/verify/index.ts';
import { unsound, unusable, type Report, type VerifyOptions } from '../../engine/verify/report.ts';
import { auditRecord } from '../../rulesets/audit.ts';
import { parseJson } from '../../text/json.ts';

export type { CompetitionReport };

/** Judges the text of a game's or a competition's record, with no database. A competition is checked against the games added. */
export class RecordVerifier {
  /** Of every game that it has found sound. */
  readonly luck = new LuckAudit();
  private readonly games: PlayedGame[] = [];

  constructor(private readonly options: VerifyOptions) {}

  /** Gives a report only if that game's record is not sound. `place` says where it came from. */
  addGame(text: string, place: string): Report | undefined {
    const { report, replayed } = this.audit(text, { keys: this.options.keys });
    if (replayed) return void this.games.push(playedGame(replayed.game));
    const { seq = null, why = '' } = report.flaw ?? {};
    if (report.verdict === 'unreadable')
      return unusable(`${place} is not a game's record that can be verified: ${why}`);
    return unsound({
      seq: null,
      why: `${place} is a game that is not sound${seq === null ? '' : ` at its seq ${seq}`}, as ${why}`,
    });
  }

  verify(text: string): CompetitionReport {
    const document = parseJson(text);
    if (document.why === undefined && isCompetitionRecord(document.value))
      return verifyCompetition(document.value, this.options, this.games);
    if (this.games.length > 0)
      return unusable(
        "Only a competition's record is followed by others. Put several games in one file, one to a line",
      );
    return this.audit(
      document.why === undefined && typeof document.value !== 'string' ? document.value : text,
      this.options,
    ).report;
  }

  private audit(record: unknown, options: VerifyOptions): Audit {
    const audit = auditRecord(record, options);
    if (audit.replayed) this.luck.addRecord(audit.replayed.game, audit.events);
    return audit;
  }
}
