import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInScenarios } from '../../src/app/scenarios/built-in.ts';
import { FULL_DECK } from '../../src/engine/chance/cards.ts';
import { fairDeal, pick, quickChance, quickRandom, reported } from '../../src/engine/chance/chance.ts';
import { commentOn } from '../../src/engine/commentary/commentary.ts';
import { moments } from '../../src/engine/commentary/history.ts';
import { decide } from '../../src/engine/game/decide.ts';
import { commonEvents } from '../../src/engine/game/events.ts';
import { fold } from '../../src/engine/game/game.ts';
import { choicesOf } from '../../src/engine/game/options.ts';
import { chain, firstFlaw, NO_EVENTS } from '../../src/engine/record/chain.ts';
import { sha256 } from '../../src/engine/record/digest.ts';
import { botGame, playOut } from '../../src/engine/simulation/playout.ts';
import { playSimulated } from '../../src/engine/simulation/simulation.ts';
import { findRuleset, rulesets } from '../../src/rulesets/index.ts';
import { checkScenario } from '../../src/rulesets/scenarios.ts';
import { NOON } from '../support/cases.ts';

const MAX_COMMANDS = 50_000;

/** Plays at random to the end. Each decision's game is the one that the next was made in. */
function randomGame(ruleset, scenario, seed) {
  const decisions = [botGame(ruleset, scenario, [])];
  for (const decision of playOut(decisions[0].game, fairDeal(sha256(seed)), quickRandom(seed))) {
    if (decisions.push(decision) > MAX_COMMANDS) throw new Error('The game does not end.');
  }
  const facts = decisions.flatMap((decision) => decision.facts);
  const events = JSON.parse(JSON.stringify(chain('playout', NO_EVENTS, facts, NOON, () => '0'.repeat(32))));
  return { decisions, events };
}

function truthOf({ ruleset, seats, state, decks, draws, status, toAct, result }) {
  const view = ruleset.view(
    { state, decks },
    seats.map(({ side }) => side),
  );
  return { view, decks, draws, status, toAct, result };
}

function declarationOf({ facts: [{ data, secret }] }) {
  return { side: data.side, command: { ...data.command, ...secret } };
}

/** About twenty of a game's decisions, each with the game that it was made in. */
function sampled({ decisions }) {
  const stride = Math.ceil(decisions.length / 20);
  return decisions
    .slice(1)
    .flatMap((decision, index) => (index % stride ? [] : [{ before: decisions[index].game, decision }]));
}

for (const ruleset of rulesets) {
  // A new game brings its own generator of scenarios, and is then held to all of this.
  const { scenarios, houseRuled } = await import(`./${ruleset.id}/generated.ts`);

  describe(`${ruleset.title}, version ${ruleset.version}, played at random`, () => {
    const builtIn = [...builtInScenarios.values()]
      .map(({ scenario }) => scenario)
      .filter((each) => ruleset.schemas.scenario.safeParse(each).success);
    const varied = houseRuled ? fc.sample(houseRuled, { seed: 2015, numRuns: 10 }) : [];
    const games = [...builtIn, ...fc.sample(scenarios, { seed: 2015, numRuns: 12 }), ...varied].map(
      (scenario, index) => randomGame(ruleset, scenario, `${ruleset.id} ${index}`),
    );

    test('every game ends with a result, and nothing follows it', () => {
      for (const { decisions, events } of games) {
        expect(decisions.at(-1).game).toMatchObject({ status: 'finished', toAct: [] });
        expect(events.findIndex(({ type }) => type === 'game-finished')).toBe(events.length - 1);
      }
    });

    test.runIf(houseRuled).each(['greedy', 'tactician'])(
      'the %s bot plays any house rules to the end',
      (bot) => {
        for (const scenario of varied) {
          expect(checkScenario(scenario).faults).toBeUndefined();
          expect(
            playSimulated(ruleset, { scenario, bots: [bot], seed: 'house' }, 0).result.scores,
          ).not.toEqual([]);
        }
      },
    );

    test('every command starts with its declaration, and ends by saying who is to act', () => {
      for (const { facts, game } of games.flatMap(({ decisions }) => decisions.slice(1))) {
        expect([facts[0].type, facts.at(-1).type]).toEqual([
          'declared',
          game.result ? 'game-finished' : 'to-act',
        ]);
      }
    });

    test('no card is lost or doubled', () => {
      for (const { decisions } of games) {
        const whole = FULL_DECK.slice(0, 52 + (decisions[0].game.scenario.houseRules?.jokers ?? 2));
        const out = Object.fromEntries(ruleset.decks.map((deck) => [deck, []]));
        for (const { facts, game } of decisions) {
          for (const { type, data, secret } of facts) {
            if (type === 'deck-shuffled') out[data.deck] = [];
            if (type === 'card-flipped') out[data.deck].push(data.card ?? secret.card);
          }
          for (const deck of ruleset.decks) {
            expect([...out[deck], ...game.decks[deck]].sort().join()).toBe(whole.toSorted().join());
          }
        }
      }
    });

    test('folding the stored log gives the live state, at any command', () => {
      for (const game of games) {
        expect(firstFlaw('playout', NO_EVENTS, game.events)).toBeUndefined();
        const chosen = new Set([...sampled(game).map(({ decision }) => decision), game.decisions.at(-1)]);
        let seq = 0;
        for (const decision of game.decisions) {
          seq += decision.facts.length;
          if (chosen.has(decision))
            expect(truthOf(fold('playout', game.events.slice(0, seq), findRuleset))).toEqual(
              truthOf(decision.game),
            );
        }
      }
    });

    test('a refusal names its rule and changes nothing', () => {
      const random = quickRandom('refusals');
      let refusals = 0;
      for (const game of games) {
        const declarations = game.decisions.slice(1).map(declarationOf);
        for (const { before } of sampled(game)) {
          const untouched = JSON.stringify(truthOf(before));
          for (let tries = 0; tries < 10; tries++) {
            const { refusal } = decide(before, pick(declarations, random()), quickChance(random), NOON);
            if (!refusal) continue;
            refusals++;
            expect(`${refusal.code} ${refusal.rule} ${refusal.detail}`).toMatch(/^[a-z-]+ [A-Z]\d+ \S.*\.$/s);
          }
          expect(JSON.stringify(truthOf(before))).toBe(untouched);
        }
      }
      expect(refusals).toBeGreaterThan(100);
    });

    test('the same cards and dice, reported from a table, give the same events', () => {
      for (const { before, decision } of games.flatMap(sampled)) {
        const cards = decision.facts
          .filter(({ type }) => type === 'card-flipped')
          .map(({ data, secret }) => data.card ?? secret.card);
        const dice = decision.facts.filter(({ type }) => type === 'die-rolled').map(({ data }) => data.face);
        const { facts } = decide(before, declarationOf(decision), reported(cards, dice), NOON);
        expect(facts.slice(0, -1)).toEqual(decision.facts.slice(0, -1));
      }
    });

    test('every listed option is accepted, and what was played was listed or has a form', () => {
      const random = quickRandom('options');
      for (const { before, decision } of games.flatMap(sampled)) {
        const { side, command } = declarationOf(decision);
        const { options, forms } = choicesOf(before, side);
        const refused = options.filter((option) => {
          const sent = ruleset.schemas.command.parse(option.command);
          return decide(before, { side, command: sent }, quickChance(random), NOON).refusal;
        });
        expect(refused).toEqual([]);
        if (!forms.some(({ type }) => type === command.type))
          expect(options.map((option) => option.command)).toContainEqual(command);
      }
    });

    test('every event fits its schema and has commentary', () => {
      const schemas = { ...commonEvents, ...ruleset.schemas.events };
      for (const { events } of games) {
        const faulty = [...moments(fold('playout', events.slice(0, 1), findRuleset), events)].filter(
          (moment) =>
            !schemas[moment.event.type].safeParse(moment.event.data).success ||
            !/\S/.test(commentOn(moment, [])),
        );
        expect(faulty.map(({ event }) => event)).toEqual([]);
      }
    });
  });
}
