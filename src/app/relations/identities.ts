/** What makes two objects of a GraphQL type the same thing, for a client's cache. */
export interface Identity {
  /** One that the type lacks is added to it, from the input of the operation that gave the object. */
  readonly key: readonly string[];
  /** The type that has all of this one's fields, and more, for the same thing. */
  readonly partOf?: string;
  /** An input that asks for the thing as it once was. That answer must not replace the thing as it is. */
  readonly rewoundBy?: string;
}

const ID = ['id'];
/** A cut keeps its entrants' ids, and they have another seed and status there. */
const IN_COMPETITION = ['competitionId', 'id'];

/** By type. A cache keeps an object of any other type inside its parent. */
export const identities: Readonly<Record<string, Identity>> = {
  Game: { key: ID, rewoundBy: 'at' },
  GameSummary: { key: ID, partOf: 'Game' },
  StoredScenario: { key: ID },
  ScenarioSummary: { key: ID },
  Me: { key: ID },
  PlayerRef: { key: ID, partOf: 'PlayerProfile' },
  PlayerProfile: { key: ID },
  Token: { key: ID },
  Passkey: { key: ID },
  SignInCode: { key: ID },
  SignUpInvitation: { key: ID },
  AdminAct: { key: ID },
  AdminContent: { key: ID },
  AdminPlayer: { key: ID },
  Webhook: { key: ID },
  WebhookDelivery: { key: ID },
  PushSubscription: { key: ID },
  Competition: { key: ID },
  CompetitionSummary: { key: ID, partOf: 'Competition' },
  Entrant: { key: IN_COMPETITION },
  EntrantRef: { key: IN_COMPETITION, partOf: 'Entrant' },
  Round: { key: ['competitionId', 'number'] },
  Match: { key: ID },
  Attempt: { key: ID },
};
