import type { AuditedPlayer, LuckFindings } from '../engine/luck/audit.ts';
import type { Successes } from '../engine/luck/report.ts';
import { counted } from '../text/words.ts';

const LONGEST_ODDS = 1e9;

/** "1 in 250". It rounds towards the likelier, since the chance is an upper bound. */
function oddsText(probability: number): string {
  return `1 in ${Math.floor(Math.min(1 / probability, LONGEST_ODDS)).toLocaleString('en')}`;
}

const againstDue = ({ actual, expected }: Successes): string =>
  `${actual} where ${expected.toFixed(1)} were due`;

function playerLines(player: AuditedPlayer): string[] {
  const { playerId, bot, games, opponents, adjustedProbability, flagged } = player;
  const name = bot === null ? `Player ${playerId}` : `The bot ${bot}`;
  const verdict =
    adjustedProbability > 1 / 2
      ? 'nothing unusual'
      : `${flagged ? 'FLAGGED, with ' : ''}a chance of at most ${oddsText(adjustedProbability)}`;
  return [
    `  ${name}: ${verdict}.`,
    `    Successes in ${counted(games, 'game')}: ${againstDue(player)}. Against them: ${againstDue(opponents)}.`,
  ];
}

/** Nothing for fewer than two games, since a game's own luck report says more. */
export function luckLines({ games, threshold, players }: LuckFindings): string[] {
  if (games < 2) return [];
  const flagged = players.filter((player) => player.flagged).length;
  return [
    '',
    `Luck in ${counted(games, 'seeded game')}. Each chance is that of such luck for anyone among ${counted(players.length, 'honest player')}:`,
    ...players.flatMap(playerLines),
    flagged === 0
      ? `Nobody's luck is as unlikely as ${oddsText(threshold)}.`
      : `${counted(flagged, 'player has', 'players have')} luck of ${oddsText(threshold)} or rarer. That is evidence of foresight, unless these games were picked for their luck.`,
  ];
}
