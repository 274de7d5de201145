// Made by `npm run generate:schemas`. Do not edit.
export const routes = {
  /** Sign up. A name that could be mistaken for another player, a bot or `me` is refused. The token is shown only here. A repeat within a day, with the same Idempotency-Key of 32 characters or more, gives a new token for the same player. */
  createPlayer: { kind: 'mutation', method: 'POST', path: '/v1/players', consumes: 'application/json' },
  /** See who may sign up. */
  signUpPolicy: { kind: 'query', method: 'GET', path: '/v1/sign-up' },
  /** Find players by name. Use it to find whom to invite. Give `name` or `startsWith`. Both ignore case and spacing, and matches come in the order of their names. */
  players: { kind: 'query', method: 'GET', path: '/v1/players' },
  /** Get a player's results by scenario, side and opponent, and their luck. It covers their finished games, rated or not, except forks. A private game counts only for those who may see it. A game with real cards has a result and no luck, and one where they held both seats has luck and no result. */
  playerStatistics: { kind: 'query', method: 'GET', path: '/v1/players/{playerId}/statistics' },
  /** Who the token belongs to. */
  me: { kind: 'query', method: 'GET', path: '/v1/me' },
  /** Change my name. Every game and competition shows the new name, and the old one is free for others. A name that could be mistaken for another player, a bot or `me` is refused, and so is a change that undoes an operator's. */
  updateMe: { kind: 'mutation', method: 'PATCH', path: '/v1/me', consumes: 'application/json' },
  /** Erase my name. Also deletes my tokens, passkeys, sign-in codes, webhooks and plans. It drops me from competitions, concedes my running games and cancels my open ones. Events hold ids and never names, so every record still verifies. The only organiser of a competition must first hand it over, or archive it. */
  eraseMe: { kind: 'mutation', method: 'DELETE', path: '/v1/me' },
  /** Make a token. For a bot or another program. Its secret is shown only here, and a repeat replaces it. It cannot last longer than the token that makes it. */
  createToken: { kind: 'mutation', method: 'POST', path: '/v1/me/tokens', consumes: 'application/json' },
  /** List my tokens. */
  tokens: { kind: 'query', method: 'GET', path: '/v1/me/tokens' },
  /** Revoke a token. It stops working at once, and its streams, its plans and its own webhooks end. Any token may revoke itself, and over REST it may do so even while its player is suspended. To revoke another needs `read`, `play` and `organise`. */
  revokeToken: { kind: 'mutation', method: 'DELETE', path: '/v1/me/tokens/{tokenId}' },
  /** Make a ticket for streams. A browser's EventSource cannot send a header, so streams take `?ticket=`. It opens streams for five minutes, and does nothing else. */
  createTicket: { kind: 'mutation', method: 'POST', path: '/v1/me/tickets' },
  /** Make a sign-in link or a recovery code. Each signs in once. A new recovery code replaces the last, and a repeat replaces the secret. A token that expires cannot make one, except that one from an operator's link can make a recovery code. */
  createSignInCode: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/me/sign-in-codes',
    consumes: 'application/json',
  },
  /** List my unused sign-in links and recovery code. */
  signInCodes: { kind: 'query', method: 'GET', path: '/v1/me/sign-in-codes' },
  /** Revoke a sign-in link or a recovery code. */
  revokeSignInCode: { kind: 'mutation', method: 'DELETE', path: '/v1/me/sign-in-codes/{codeId}' },
  /** See whose a sign-in link is, without using it. */
  signInLinkOwner: {
    kind: 'query',
    method: 'POST',
    path: '/v1/sign-in/link-owner',
    consumes: 'application/json',
  },
  /** Sign in with a link or a recovery code. It uses the code up, and gives a new token. So that a lost reply does not lose both, send an Idempotency-Key of 32 characters or more: a repeat within a day then replaces that token. The token from an operator's link is labelled as such, and lasts 7 days. */
  signInWithCode: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/sign-in/code',
    consumes: 'application/json',
  },
  /** Get the challenge for adding a passkey. Give it to `navigator.credentials.create`. A token that expires cannot add one, unless it came from an operator's link. */
  beginPasskey: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/me/passkey-challenges',
    consumes: 'application/json',
  },
  /** Add a passkey. It answers the challenge that this token was given, and its authenticator must verify the user. A player may have 20. */
  addPasskey: { kind: 'mutation', method: 'POST', path: '/v1/me/passkeys', consumes: 'application/json' },
  /** List my passkeys. */
  passkeys: { kind: 'query', method: 'GET', path: '/v1/me/passkeys' },
  /** Delete a passkey. Browsers that signed in with it stay signed in. */
  deletePasskey: { kind: 'mutation', method: 'DELETE', path: '/v1/me/passkeys/{passkeyId}' },
  /** Get the challenge for signing in with a passkey. Give it to `navigator.credentials.get`. */
  beginPasskeySignIn: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/sign-in/passkey-challenges',
    consumes: 'application/json',
  },
  /** Sign in with a passkey. It gives a new token. A repeat within a day, with the same Idempotency-Key of 32 characters or more, replaces that token. */
  signInWithPasskey: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/sign-in/passkey',
    consumes: 'application/json',
  },
  /** List scenarios. The built-in ones, and then the latest version of each that players stored, newest first. */
  scenarios: { kind: 'query', method: 'GET', path: '/v1/scenarios' },
  /** Get a scenario. */
  scenario: { kind: 'query', method: 'GET', path: '/v1/scenarios/{id}' },
  /** Check a scenario, and see its picture. It is refused exactly as storing it would be. Nothing is stored. */
  checkScenario: {
    kind: 'query',
    method: 'POST',
    path: '/v1/scenarios/check',
    consumes: 'application/json',
    body: 'scenario',
  },
  /** Store a scenario. It is checked fully, and each fault is reported with its pointer. Anyone can then see it and play it. */
  createScenario: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/scenarios',
    consumes: 'application/json',
    body: 'scenario',
  },
  /** Publish a new version of my scenario. It has a new id, and takes the place of the last in lists. Games and competitions keep the version that they began with. If it is the same as the latest version, and that is not withdrawn, no version is made and the answer is the latest. */
  reviseScenario: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/scenarios/{id}/versions',
    consumes: 'application/json',
    body: 'scenario',
  },
  /** Withdraw my scenario. No version so far can be chosen again. Games and competitions that have one play on, and a new version brings it back. */
  withdrawScenario: { kind: 'mutation', method: 'POST', path: '/v1/scenarios/{id}/withdraw' },
  /** Get the JSON Schema of a scenario. Name this URL in a scenario's `$schema`, and an editor will complete it. */
  scenarioFormat: { kind: 'query', method: 'GET', path: '/v1/scenario.schema.json' },
  /** Make a game. It is `open` until every seat is taken, and then `active`. */
  createGame: { kind: 'mutation', method: 'POST', path: '/v1/games', consumes: 'application/json' },
  /** List games, newest first. Private games are listed only for their own players. `joinable=true` is the lobby. */
  games: { kind: 'query', method: 'GET', path: '/v1/games' },
  /** Get a game. As the caller may see it. A private game is not found by outsiders. */
  game: { kind: 'query', method: 'GET', path: '/v1/games/{id}' },
  /** Follow a whole game. Sent at once, and again after each command or other change, as the caller may see it. It ends with the game. */
  liveGame: {
    kind: 'subscription',
    method: 'GET',
    path: '/v1/games/{id}/live',
    produces: 'text/event-stream',
  },
  /** Take a seat, or accept an invitation. The last seat to be taken starts the game. */
  takeSeat: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/games/{gameId}/seats/{side}',
    consumes: 'application/json',
  },
  /** Give a key to a seat that I hold. For a seat that was taken without one, as in a competition. Giving the same key again changes nothing. */
  addSeatKey: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/games/{gameId}/seats/{side}/key',
    consumes: 'application/json',
  },
  /** Decline an invitation. That cancels the game. */
  declineSeat: { kind: 'mutation', method: 'POST', path: '/v1/games/{gameId}/seats/{side}/decline' },
  /** Cancel an open game, or stop a game between bots. Only its creator may. To leave a game that you have started to play, concede. */
  cancelGame: { kind: 'mutation', method: 'POST', path: '/v1/games/{gameId}/cancel' },
  /** Play an ended game again, with sides swapped. The terms are the same, and the rematch of a try is a try. The caller is seated, and their opponent is invited. A game has one rematch: asking again gives the same game, and when the opponent asks, they accept it. Only one that was declined or withdrawn is replaced. That one has no rematch of its own, so asking for one is the same as asking the game before it. */
  rematch: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/games/{gameId}/rematch',
    consumes: 'application/json',
  },
  /** Play on from any command of a game, or try that command again. The fork is a new, unrated game with its parent's visibility, and a new seed if it is seeded. It leaves out the commands that had been taken back. A fork of a try is a try. */
  forkGame: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/games/{gameId}/forks',
    consumes: 'application/json',
  },
  /** Make a command. All of a command's events are stored, or none. A refusal carries its `code` and `rule`, and changes nothing. */
  play: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/games/{gameId}/commands',
    consumes: 'application/json',
  },
  /** What may a side do now? Every legal command that can be listed, ready to send, with `concede` last. `forms` describes the rest. Where they could show a hand, they need the seat. */
  options: { kind: 'query', method: 'GET', path: '/v1/games/{gameId}/options' },
  /** List the cards that remain in each deck. Use it to make up real decks for a fork. Cards are sorted by suit and rank, which says nothing of the order that they will come in. */
  decks: { kind: 'query', method: 'GET', path: '/v1/games/{gameId}/decks' },
  /** Try a command without making it. Gives its odds, or the refusal that it would get. Nothing is stored. In a reported game, sending `cards` or `dice`, even empty, checks those too, so that they can be shown to the player before the command is made. */
  preview: {
    kind: 'query',
    method: 'POST',
    path: '/v1/games/{gameId}/preview',
    consumes: 'application/json',
  },
  /** Play commands for either side, with supposed cards. Nothing is stored. It starts from what you may see, so the other side's standing pass is left out, and a solo game needs its seat until it is over. A refusal, such as `chance-needed`, has the `commandIndex` that it is about. */
  whatIf: { kind: 'query', method: 'POST', path: '/v1/games/{gameId}/what-if', consumes: 'application/json' },
  /** Try a plan without leaving it. Gives the warnings that it would have, or the problem that it would get. Nothing is stored. */
  previewPlan: {
    kind: 'query',
    method: 'POST',
    path: '/v1/games/{gameId}/plan/preview',
    consumes: 'application/json',
  },
  /** Take back the last command at a real table. Only in an active, reported game, and it can be repeated. A player who holds every seat needs nobody else. Between two people, the first call asks, as the game's `undo.requestedBy` shows, and the other's call agrees. The request lapses if a command is made first. */
  undo: { kind: 'mutation', method: 'POST', path: '/v1/games/{gameId}/undo', consumes: 'application/json' },
  /** Decline a request to take back, or withdraw my own. */
  declineUndo: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/games/{gameId}/undo/decline',
    consumes: 'application/json',
  },
  /** Leave a plan for the turn. For play by post, in a seeded game. The service plays its steps as ordinary commands, passes in between, and skips a step that is refused. `warnings` names the steps that would be refused as things stand. It replaces any earlier plan, and ends if the token that left it is revoked or expires. */
  leavePlan: {
    kind: 'mutation',
    method: 'PUT',
    path: '/v1/games/{gameId}/plan',
    consumes: 'application/json',
  },
  /** Get my plan. There is none once it has stopped. `planReport` still has it then. */
  plan: { kind: 'query', method: 'GET', path: '/v1/games/{gameId}/plan' },
  /** What became of my plan? What became of each step of my latest plan, and why it stopped. It is kept until I leave another, and stays secret after the game. */
  planReport: { kind: 'query', method: 'GET', path: '/v1/games/{gameId}/plan/report' },
  /** Withdraw my plan. What it has already played stands, and `planReport` keeps its steps. */
  withdrawPlan: { kind: 'mutation', method: 'DELETE', path: '/v1/games/{gameId}/plan' },
  /** Page through a game's events. */
  events: { kind: 'query', method: 'GET', path: '/v1/games/{gameId}/events' },
  /** Follow a game. What is stored and then what is new: each event once, in order. It ends after the game's last event. */
  gameEvents: {
    kind: 'subscription',
    method: 'GET',
    path: '/v1/games/{gameId}/stream',
    produces: 'text/event-stream',
  },
  /** Get a game's whole record. `umpire verify` checks it. An ended game's has every secret, the seed and an `ETag`, and a running game's what the caller may see. While a fork holds the secrets of a running game, a spectator's record of it stops before its last event. */
  record: { kind: 'query', method: 'GET', path: '/v1/games/{gameId}/record' },
  /** Download finished games' records. Newest first, one to a line, as `umpire verify` reads them. Private games are there only for their own players. A download that fails is cut off, but a proxy may end it cleanly. It is whole once `games`, with the same filters, `status=finished` and the last `gameId` as `after`, lists nothing. */
  records: { kind: 'subscription', method: 'GET', path: '/v1/records', produces: 'application/x-ndjson' },
  /** Get a signed receipt for a game as it stands. A command brings its own. This one is for a spectator, or for a seat that you have just taken. */
  receipt: { kind: 'query', method: 'GET', path: '/v1/games/{gameId}/receipt' },
  /** Page through commentary on each event. */
  commentary: { kind: 'query', method: 'GET', path: '/v1/games/{gameId}/commentary' },
  /** Draw the table as SVG. As a spectator sees it, with the last action marked. */
  board: { kind: 'query', method: 'GET', path: '/v1/games/{gameId}/board.svg', produces: 'image/svg+xml' },
  /** Draw the table as PNG. The same picture as the SVG, for chat apps and link previews. GraphQL gives it in base64. */
  boardPng: {
    kind: 'query',
    method: 'GET',
    path: '/v1/games/{gameId}/board.png',
    produces: 'image/png',
    binary: true,
  },
  /** How lucky was each side of a finished game? */
  luck: { kind: 'query', method: 'GET', path: '/v1/games/{gameId}/luck' },
  /** Was it the cards, or the choices? Review a finished game. The first request starts the work, so ask again until `status` is `ready`. The chances come from bots' games. So that nobody is coached, a game that is not finished gets 409, and so does a fork of one that is still running. */
  review: { kind: 'query', method: 'GET', path: '/v1/games/{gameId}/review' },
  /** Get the service's public keys. They check receipts and records, and `umpire verify --keys` reads them. The first is in use, and the rest are old. */
  keys: { kind: 'query', method: 'GET', path: '/v1/keys' },
  /** List my notices, oldest first. They are kept for 90 days, or for as long as they wait for me. Only the latest turn of each game is kept, and the latest pairing, report or dispute of each match. `waiting` looks in up to 200 competitions that are not archived. */
  myNotices: { kind: 'query', method: 'GET', path: '/v1/me/notices' },
  /** Be told when a game or a competition needs me, or has news for me. With `after`, it sends every notice since that one, once and in order. Without, it starts with those that wait for me now. A turn is told when the move comes to me, and not while a plan is playing it. */
  notices: { kind: 'subscription', method: 'GET', path: '/v1/me/stream', produces: 'text/event-stream' },
  /** Follow what happens in public: games, rounds and results. Each happening comes once and in order, from any instance. It starts from now, unless `after` or `last` is given. Happenings are kept for 90 days. Filters narrow each other. */
  feed: { kind: 'subscription', method: 'GET', path: '/v1/feed', produces: 'text/event-stream' },
  /** List what has happened in public, newest first. It has the items of the feed, with current names, less those that have since been hidden or withdrawn. */
  happenings: { kind: 'query', method: 'GET', path: '/v1/happenings' },
  /** Have my notices posted to a URL. Each is posted as a `Notice`, signed as Standard Webhooks with the secret that is shown only here. A player may have 10. One that is made by a narrow or expiring token ends with that token. */
  createWebhook: { kind: 'mutation', method: 'POST', path: '/v1/me/webhooks', consumes: 'application/json' },
  /** List my webhooks. A narrow token sees only those that it made. */
  webhooks: { kind: 'query', method: 'GET', path: '/v1/me/webhooks' },
  /** Delete a webhook. Its log goes with it, and nothing more is sent or retried. */
  deleteWebhook: { kind: 'mutation', method: 'DELETE', path: '/v1/me/webhooks/{webhookId}' },
  /** Page through a webhook's log, newest first. The latest 200 attempts are kept. */
  webhookDeliveries: { kind: 'query', method: 'GET', path: '/v1/me/webhooks/{webhookId}/deliveries' },
  /** Get the key with which a browser subscribes to Web Push. */
  pushKey: { kind: 'query', method: 'GET', path: '/v1/push-key' },
  /** Have a browser told when a game needs me. Send the JSON of a browser's `PushSubscription`, made with `pushKey`. It replaces any that has the same endpoint, and ends with the token that makes it. A player may have 20. */
  createPushSubscription: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/me/push-subscriptions',
    consumes: 'application/json',
  },
  /** List my push subscriptions. A narrow token sees only those that it made. */
  pushSubscriptions: { kind: 'query', method: 'GET', path: '/v1/me/push-subscriptions' },
  /** Delete a push subscription. Nothing more is sent or retried. */
  deletePushSubscription: {
    kind: 'mutation',
    method: 'DELETE',
    path: '/v1/me/push-subscriptions/{subscriptionId}',
  },
  /** Make a competition. The caller is its organiser. `games` defaults to `seeded` with a scenario, and otherwise to `none`. */
  createCompetition: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions',
    consumes: 'application/json',
  },
  /** List competitions. Newest first. */
  competitions: { kind: 'query', method: 'GET', path: '/v1/competitions' },
  /** Get a competition. */
  competition: { kind: 'query', method: 'GET', path: '/v1/competitions/{id}' },
  /** Change the name, the description or the settings. What is left out stays as it is, except that byes worth a win or a draw keep pace with them. The standings follow at once. `rated` can change until a match has a result. */
  updateCompetition: {
    kind: 'mutation',
    method: 'PATCH',
    path: '/v1/competitions/{competitionId}',
    consumes: 'application/json',
  },
  /** Add an organiser. An app also needs the `appoint` scope. */
  addOrganiser: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/organisers',
    consumes: 'application/json',
  },
  /** Remove an organiser. An app also needs the `appoint` scope. */
  removeOrganiser: {
    kind: 'mutation',
    method: 'DELETE',
    path: '/v1/competitions/{competitionId}/organisers/{player}',
  },
  /** Archive a competition. It leaves the lists, and can be read but not changed. Its ratings stand, and a game that is running still gives its result. */
  archiveCompetition: { kind: 'mutation', method: 'POST', path: '/v1/competitions/{competitionId}/archive' },
  /** Take a competition out of the archive. */
  reopenCompetition: { kind: 'mutation', method: 'DELETE', path: '/v1/competitions/{competitionId}/archive' },
  /** Delete a competition that has no results. It is hidden everywhere, for good. Its games are cancelled, and its own and its guests' names are erased. */
  deleteCompetition: { kind: 'mutation', method: 'DELETE', path: '/v1/competitions/{competitionId}' },
  /** Cut the top of the standings to a new knockout or double elimination. It is seeded by rank, leaves out those who have dropped, and keeps the organisers, the terms and the ids of its entrants. From groups it takes the winners first, then the runners-up and so on, and keeps two of one group apart in the first round. A tie across the cut is `tied-cut` until `through` settles it. A competition is cut once: delete its knockout to cut again. */
  cutToKnockout: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/cut',
    consumes: 'application/json',
  },
  /** Page through a competition's history. Oldest first. A correction adds to it, and overwrites nothing. */
  history: { kind: 'query', method: 'GET', path: '/v1/competitions/{competitionId}/history' },
  /** Follow a competition's history. What is stored and then what is new: each entry once, in order. */
  liveHistory: {
    kind: 'subscription',
    method: 'GET',
    path: '/v1/competitions/{competitionId}/history/stream',
    produces: 'text/event-stream',
  },
  /** Get a competition's whole record, signed. `umpire verify` works the standings out again from it, and lists every ruling with its author. */
  competitionRecord: { kind: 'query', method: 'GET', path: '/v1/competitions/{competitionId}/record' },
  /** List the entrants. In order of seeding. */
  entrants: { kind: 'query', method: 'GET', path: '/v1/competitions/{competitionId}/entrants' },
  /** Enter a guest or a player. An organiser enters a guest by `name`, or invites a `player`. A player can send `me` to enter, which also accepts an invitation. Entry order is the seeding. An organiser needs the `organise` scope, and an entrant the `play` scope. */
  addEntrant: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/entrants',
    consumes: 'application/json',
  },
  /** Tie a guest to a player. The guest's results become the player's once they accept. */
  linkGuest: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/entrants/{entrant}/link',
    consumes: 'application/json',
  },
  /** Accept an invitation, or a guest's place. */
  acceptPlace: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/entrants/{entrant}/accept',
  },
  /** Decline an invitation, or a guest's place. An organiser takes one back in the same way. An organiser needs the `organise` scope, and an entrant the `play` scope. */
  declinePlace: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/entrants/{entrant}/decline',
  },
  /** Take out an entrant who has no matches. An organiser needs the `organise` scope, and an entrant the `play` scope. */
  removeEntrant: {
    kind: 'mutation',
    method: 'DELETE',
    path: '/v1/competitions/{competitionId}/entrants/{entrant}',
  },
  /** Change an entrant's club or group, or a guest's name. An organiser needs the `organise` scope, and an entrant the `play` scope. */
  updateEntrant: {
    kind: 'mutation',
    method: 'PATCH',
    path: '/v1/competitions/{competitionId}/entrants/{entrant}',
    consumes: 'application/json',
  },
  /** Erase a guest's name. Their clubs and the reasons for their adjustments go with it, here and in any competition that they were cut to or from. Their results stay. For a player who has erased their account, it erases what has been written since. */
  eraseGuestName: {
    kind: 'mutation',
    method: 'DELETE',
    path: '/v1/competitions/{competitionId}/entrants/{entrant}/name',
  },
  /** Drop out. The entrant keeps their results and is no longer paired. A match already published stands. An organiser needs the `organise` scope, and an entrant the `play` scope. */
  dropEntrant: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/entrants/{entrant}/drop',
  },
  /** Return after dropping. Missed rounds score nothing. An entrant whom an organiser dropped needs an organiser to return, and with a cap on entries a place must be free. An organiser needs the `organise` scope, and an entrant the `play` scope. */
  returnEntrant: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/entrants/{entrant}/return',
  },
  /** Ask for a bye in a Swiss round to come. It scores `points.requestedBye` when that round is published. Beyond `maxRequestedByes`, it is `no-byes-left`. An organiser needs the `organise` scope, and an entrant the `play` scope. */
  requestBye: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/entrants/{entrant}/byes',
    consumes: 'application/json',
  },
  /** Take back a request for a bye. An organiser needs the `organise` scope, and an entrant the `play` scope. */
  withdrawBye: {
    kind: 'mutation',
    method: 'DELETE',
    path: '/v1/competitions/{competitionId}/entrants/{entrant}/byes/{round}',
  },
  /** Merge a guest into another entrant. The entrant who stays takes the guest's matches, attempts and adjustments, and a results file may call them by either name. It cannot be undone. */
  mergeEntrants: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/entrants/{entrant}/merge',
    consumes: 'application/json',
  },
  /** Pair a round, as a draft. The same competition gives the same draft. Asking again pairs it again, and replaces any edits. */
  pairRound: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/rounds',
    consumes: 'application/json',
  },
  /** Pair a round by hand, or edit its draft. It replaces the whole draft, and tables follow its order. A rematch or a second bye is allowed, with a warning. */
  editDraft: {
    kind: 'mutation',
    method: 'PUT',
    path: '/v1/competitions/{competitionId}/rounds/{number}',
    consumes: 'application/json',
  },
  /** Publish a draft. It makes and seats a game for each match of two players. However often it is sent, a round is published once. A draft older than a result or a change of entrants is `stale-draft`. */
  publishRound: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/rounds/{number}/publish',
  },
  /** Withdraw a round that has no results, or discard a draft. Its games are cancelled, and it can be paired again. In a Swiss or a knockout, later rounds must go first. */
  withdrawRound: {
    kind: 'mutation',
    method: 'DELETE',
    path: '/v1/competitions/{competitionId}/rounds/{number}',
  },
  /** List the rounds, drafts included. In order. `Accept: text/csv` gives the results file. */
  rounds: { kind: 'query', method: 'GET', path: '/v1/competitions/{competitionId}/rounds' },
  /** Get a round. `Accept: text/csv` gives a sheet to fill in and import. */
  round: { kind: 'query', method: 'GET', path: '/v1/competitions/{competitionId}/rounds/{number}' },
  /** Follow the latest published round. Sent at once, and again when a round is published or one of its matches changes. */
  livePairings: {
    kind: 'subscription',
    method: 'GET',
    path: '/v1/competitions/{competitionId}/rounds/stream',
    produces: 'text/event-stream',
  },
  /** Get the bracket of a knockout or a double elimination. */
  bracket: { kind: 'query', method: 'GET', path: '/v1/competitions/{competitionId}/bracket' },
  /** Follow the bracket. Sent at once, and again whenever it changes. */
  liveBracket: {
    kind: 'subscription',
    method: 'GET',
    path: '/v1/competitions/{competitionId}/bracket/stream',
    produces: 'text/event-stream',
  },
  /** Give a round a date, or a scenario of its own. What is left out stays, and null clears it. The round need not be paired yet. Its scenario is fixed once it has a game. */
  scheduleRound: {
    kind: 'mutation',
    method: 'PATCH',
    path: '/v1/competitions/{competitionId}/schedule/{number}',
    consumes: 'application/json',
  },
  /** Get the scenario that a round is played on. Its own, or else the competition's. With neither, it is not found. */
  roundScenario: {
    kind: 'query',
    method: 'GET',
    path: '/v1/competitions/{competitionId}/schedule/{number}/scenario',
  },
  /** List matches. In the order that they were made. Drafts are left out. */
  matches: { kind: 'query', method: 'GET', path: '/v1/competitions/{competitionId}/matches' },
  /** Get a match. */
  match: { kind: 'query', method: 'GET', path: '/v1/competitions/{competitionId}/matches/{match}' },
  /** Add a match. In a league, a player adds their own: the opponent is invited to its game, or must confirm its `result`. An organiser adds any, and in other formats adds one to a published round, where it takes the place of a bye, or the table of a match that was removed. An organiser needs the `organise` scope, and an entrant the `play` scope. */
  addMatch: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/matches',
    consumes: 'application/json',
  },
  /** Replay a drawn knockout match. The replay is a new match at the same table, with the sides swapped. */
  replayMatch: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/matches/{match}/replay',
  },
  /** Remove a match or a bye. It no longer counts, and its unfinished game is cancelled. The history keeps it. A player can withdraw a league match that they added, until its game starts, it has a result, or their opponent reports or disputes one. An organiser needs the `organise` scope, and an entrant the `play` scope. */
  removeMatch: {
    kind: 'mutation',
    method: 'DELETE',
    path: '/v1/competitions/{competitionId}/matches/{match}',
  },
  /** Give an unplayed match a new game. For a match whose game was declined or cancelled, or whose result was cleared. An organiser's seats both players, and a player's invites their opponent. An organiser needs the `organise` scope, and an entrant the `play` scope. */
  newMatchGame: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/matches/{match}/game',
  },
  /** Report, rule on or correct a result. An organiser's is a ruling: it is final, and cancels the match's unfinished game. Rounds already published stand, except that an unplayed knockout match takes the right entrant. A player's waits for the opponent, whose own report confirms or disputes it. An organiser needs the `organise` scope, and an entrant the `play` scope. */
  setResult: {
    kind: 'mutation',
    method: 'PUT',
    path: '/v1/competitions/{competitionId}/matches/{match}/result',
    consumes: 'application/json',
  },
  /** Make a match unplayed again. */
  clearResult: {
    kind: 'mutation',
    method: 'DELETE',
    path: '/v1/competitions/{competitionId}/matches/{match}/result',
  },
  /** Confirm the opponent's report. An organiser who confirms one makes it a ruling. Only an organiser can confirm for a guest. An organiser needs the `organise` scope, and an entrant the `play` scope. */
  confirmResult: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/matches/{match}/confirm',
    consumes: 'application/json',
  },
  /** Dispute the opponent's report. The match then waits for an organiser. Send `outcome`, and `scores` if you have them, to give your own result as the match's `claim`. */
  disputeResult: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/matches/{match}/dispute',
    consumes: 'application/json',
  },
  /** Get the standings. All on one page, and group by group if there are groups. `Accept: text/csv` gives a spreadsheet. */
  standings: { kind: 'query', method: 'GET', path: '/v1/competitions/{competitionId}/standings' },
  /** Follow the standings. Sent at once, and again whenever they change. */
  liveStandings: {
    kind: 'subscription',
    method: 'GET',
    path: '/v1/competitions/{competitionId}/standings/stream',
    produces: 'text/event-stream',
  },
  /** Give a penalty or a bonus. It is left out of tie-breaks. To undo one, give its opposite. */
  adjustPoints: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/adjustments',
    consumes: 'application/json',
  },
  /** List the penalties and bonuses. Oldest first. */
  adjustments: { kind: 'query', method: 'GET', path: '/v1/competitions/{competitionId}/adjustments' },
  /** Start an attempt, or record one from a real table. An entrant sends no fields, and gets a game, which nobody may fork while it runs. An organiser records an attempt with `entrant` and `score`. An organiser needs the `organise` scope, and an entrant the `play` scope. */
  startAttempt: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/attempts',
    consumes: 'application/json',
  },
  /** Rule on an attempt's score. It cancels the unfinished game. */
  scoreAttempt: {
    kind: 'mutation',
    method: 'PUT',
    path: '/v1/competitions/{competitionId}/attempts/{attempt}/score',
    consumes: 'application/json',
  },
  /** Remove an attempt that was made by mistake. The entrant has it to use again. It cancels the unfinished game. */
  removeAttempt: {
    kind: 'mutation',
    method: 'DELETE',
    path: '/v1/competitions/{competitionId}/attempts/{attempt}',
  },
  /** List a ladder's attempts. Oldest first. */
  attempts: { kind: 'query', method: 'GET', path: '/v1/competitions/{competitionId}/attempts' },
  /** Import a results file. CSV or `.xlsx`, whole or not at all. The same file twice adds nothing, and a changed result is a correction. A file with two readings gets a 400 with a `question` and its `answers`, and the competition remembers what is chosen. Each error has the pointer `/rows/{row}/{column}`. */
  importResults: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/competitions/{competitionId}/results',
    consumes: 'text/csv',
    body: 'file',
  },
  /** Export every match as a results file. It imports again to the same standings. An entrant with no match has a row as `absent`, and each adjustment has a row. */
  resultsCsv: {
    kind: 'query',
    method: 'GET',
    path: '/v1/competitions/{competitionId}/results',
    produces: 'text/csv',
  },
  /** Export a round as a results file. */
  roundCsv: {
    kind: 'query',
    method: 'GET',
    path: '/v1/competitions/{competitionId}/rounds/{number}/matches.csv',
    produces: 'text/csv',
  },
  /** Export the standings. */
  standingsCsv: {
    kind: 'query',
    method: 'GET',
    path: '/v1/competitions/{competitionId}/standings.csv',
    produces: 'text/csv',
  },
  /** Export the standings as a workbook. GraphQL gives it in base64. */
  standingsXlsx: {
    kind: 'query',
    method: 'GET',
    path: '/v1/competitions/{competitionId}/standings.xlsx',
    produces: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    binary: true,
  },
  /** Get a player's rating, its history and their record. */
  player: { kind: 'query', method: 'GET', path: '/v1/players/{id}' },
  /** Page through all of a player's rated results. Newest first. A private game is shown only to those who may see it. */
  ratingHistory: { kind: 'query', method: 'GET', path: '/v1/players/{playerId}/ratings' },
  /** List players by rating. Provisional ratings are left out, and a rating becomes provisional again if its player is idle for long. */
  leaderboard: { kind: 'query', method: 'GET', path: '/v1/leaderboard' },
  /** See what an app asks for. For a consent page. It changes nothing, and refuses a request whose `redirect_uri` cannot be used. */
  appRequest: { kind: 'query', method: 'POST', path: '/v1/app-requests', consumes: 'application/json' },
  /** Agree to an app's request. For a consent page. A repeat replaces the code, unless it has been used. A token that expires cannot agree. */
  approveApp: { kind: 'mutation', method: 'POST', path: '/v1/me/apps', consumes: 'application/json' },
  /** List the apps that can act for me. */
  apps: { kind: 'query', method: 'GET', path: '/v1/me/apps' },
  /** Revoke an app. All its tokens stop working at once, with their streams, webhooks and plans. */
  revokeApp: { kind: 'mutation', method: 'DELETE', path: '/v1/me/apps' },
  /** Find players. Newest first. */
  adminPlayers: { kind: 'query', method: 'GET', path: '/v1/admin/players' },
  /** Rename a player. The rules for any new name hold, and the log keeps both names. The player cannot change it for 30 days, and can never take back the old one. */
  renamePlayer: {
    kind: 'mutation',
    method: 'PATCH',
    path: '/v1/admin/players/{playerId}',
    consumes: 'application/json',
  },
  /** Suspend a player. Their tokens, streams, sockets and webhooks stop at once, and they cannot sign in. Their games and competitions stay as they are, and their clocks run. They leave the leaderboard, and waiting lists pass them over. */
  suspendPlayer: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/admin/players/{playerId}/suspend',
    consumes: 'application/json',
  },
  /** End a player's suspension. The tokens and webhooks that they had work again. */
  restorePlayer: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/admin/players/{playerId}/restore',
    consumes: 'application/json',
  },
  /** Make a sign-in link for a player. For one who is locked out. It works once, within a day, and the player gets a notice of it. Its token is labelled, lasts 7 days, and never has the `admin` scope. A repeat replaces its secret. */
  createSignInLinkFor: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/admin/players/{playerId}/sign-in-links',
    consumes: 'application/json',
  },
  /** Find scenarios, hidden ones too. Newest first. */
  adminScenarios: { kind: 'query', method: 'GET', path: '/v1/admin/scenarios' },
  /** Hide a scenario. It hides every version. Nobody can find, read or revise it, or make a game or competition with it. Those that have it play on, and their games are listed only for their own players. */
  hideScenario: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/admin/scenarios/{id}/hide',
    consumes: 'application/json',
  },
  /** Show a hidden scenario again. It comes back whole. */
  restoreScenario: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/admin/scenarios/{id}/restore',
    consumes: 'application/json',
  },
  /** Find competitions, hidden ones too. Newest first. */
  adminCompetitions: { kind: 'query', method: 'GET', path: '/v1/admin/competitions' },
  /** Hide a competition. Nobody can find, read or change it, not even its organisers. Its games play on, still give their results, and are listed only for their own players. */
  hideCompetition: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/admin/competitions/{id}/hide',
    consumes: 'application/json',
  },
  /** Show a hidden competition again. It comes back whole. */
  restoreCompetition: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/admin/competitions/{id}/restore',
    consumes: 'application/json',
  },
  /** Appoint an organiser. For a competition whose organisers have gone, even one that is archived or hidden. It shows in the competition's history. */
  appointOrganiser: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/admin/competitions/{competitionId}/organisers',
    consumes: 'application/json',
  },
  /** Make an invitation to sign up. For when `SIGNUP` is `invite`. Its code is shown only here, and a repeat replaces it. */
  createSignUpInvitation: {
    kind: 'mutation',
    method: 'POST',
    path: '/v1/admin/invitations',
    consumes: 'application/json',
  },
  /** List the invitations that can still be used. Newest first. */
  signUpInvitations: { kind: 'query', method: 'GET', path: '/v1/admin/invitations' },
  /** Revoke an invitation. Those who have signed up with it stay. */
  revokeSignUpInvitation: { kind: 'mutation', method: 'DELETE', path: '/v1/admin/invitations/{id}' },
  /** Take an export. What `umpire export` writes, gzipped, less the service's private signing key and the seeds of running games, which get a new deal when it is imported. It holds players' secrets, so keep it safe. The limit is 100 MB. */
  adminExport: {
    kind: 'query',
    method: 'POST',
    path: '/v1/admin/export',
    produces: 'application/gzip',
    binary: true,
  },
  /** Read the log of what operators have done. Newest first. A request that changed nothing is not in it. */
  adminLog: { kind: 'query', method: 'GET', path: '/v1/admin/log' },
} as const;
