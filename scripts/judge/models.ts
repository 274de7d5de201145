// For each game: how its judge is fitted, and the guesses that the fit starts from.
import { winningChance } from '../../src/engine/analysis/winning-chance.ts';
import type { Game } from '../../src/engine/game/game.ts';
import { chanceFrom as countdownChance } from '../../src/rulesets/countdown/judge/judge.ts';
import { surveyOf as countdownSurvey } from '../../src/rulesets/countdown/judge/survey.ts';
import { chanceFrom as soloChance } from '../../src/rulesets/grasshoppers/judge/judge.ts';
import { surveyOf as soloSurvey } from '../../src/rulesets/grasshoppers/judge/survey.ts';
import type { Draws } from './draws.ts';

const countdown = {
  games: 4000,
  /** The share of positions that are kept. Those of one game are much alike. */
  kept: 0.06,
  chanceFrom: countdownChance,
  example: ({ state }: Game, end: Game) => ({
    survey: countdownSurvey(state),
    outcome: winningChance(end, end.seats[0].side),
  }),
  guesses: {
    fireNow: 5,
    fireLater: 1,
    evasion: 0.5,
    redeployment: 2,
    forestalled: 1,
    move: 1,
    initiative: 0.3,
    fireAtLarge: 0.3,
    lastWord: 0.2,
    remoteness: 0.5,
    shelter: 1,
    distance: 0.5,
    pace: 0.4,
    paceSpread: 0.25,
    reluctance: 0.3,
    longWay: 2,
    wandering: 0.03,
    lastRun: 2,
    contest: 0.5,
    activation: 0.08,

    answering: 0.05,
    deploying: 0.03,
    deathVariance: 0.8,
    knockOnVariance: 2,
    prizeVariance: 0.8,
    contestVariance: 0.5,
    laterPrizeVariance: 0.2,
    wipeOut: 1,
  },
};

const grasshoppers = {
  games: 3000,
  kept: 0.15,
  chanceFrom: soloChance,
  /** The tactician plays for points whatever par is, so each position can be tried against a par of its own. */
  example({ state }: Game, { result, scenario }: Game, draws: Draws) {
    const survey = soloSurvey(state);
    const raised = draws.whole(-6, 6) * Math.max(survey.killPoints, 1);
    const won = result.reason === 'points' && result.scores[0].points >= scenario.par + raised;
    return { survey: { ...survey, lead: survey.lead - raised }, outcome: Number(won) };
  },
  guesses: {
    fireNow: 4,
    harmNow: 0.7,
    evasion: 0.3,
    fire: 1.2,
    orders: 0.7,
    reach: 1,
    reloading: 0.3,
    scarcity: 2,
    approach: 1,
    assault: 1.5,
    spareAction: 0.5,
    theirCover: 0.3,
    ourCover: 0.4,
    harm: 0.4,
    theirReach: 3,
    theirApproach: 2,
    shelling: 0.03,
    contacts: 0.45,
    reinforcing: 1,
    healing: 0.7,
    strikeNow: 0.5,
    strikeLater: 0.5,
    pace: 2,
    paceSpread: 0.8,
    longWay: 0.1,
    attrition: 1,
    guarded: 1,
    killNowVariance: 0.5,
    killVariance: 0.5,
    lossVariance: 2,
    prizeVariance: 1,
    errorVariance: 0.02,
    contactVariance: 0.1,
    wipeOutVariance: 1.5,
  },
};

export const MODELS = { countdown, grasshoppers };
