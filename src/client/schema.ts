// Made by `npm run generate:schemas`. Do not edit.
export interface paths {
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find players by name
         * @description Use it to find whom to invite. Give `name` or `startsWith`. Both ignore case and spacing, and matches come in the order of their names.
         *
         *     Needs no token.
         */
        get: operations["players"];
        put?: never;
        /**
         * Sign up
         * @description A name that could be mistaken for another player, a bot or `me` is refused. The token is shown only here. A repeat within a day, with the same Idempotency-Key of 32 characters or more, gives a new token for the same player.
         *
         *     Needs no token.
         */
        post: operations["createPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-up": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See who may sign up
         * @description Needs no token.
         */
        get: operations["signUpPolicy"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/statistics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a player's results by scenario, side and opponent, and their luck
         * @description It covers their finished games, rated or not, except forks. A private game counts only for those who may see it. A game with real cards has a result and no luck, and one where they held both seats has luck and no result.
         *
         *     Needs no token.
         */
        get: operations["playerStatistics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Who the token belongs to
         * @description Needs a token.
         */
        get: operations["me"];
        put?: never;
        post?: never;
        /**
         * Erase my name
         * @description Also deletes my tokens, passkeys, sign-in codes, webhooks and plans. It drops me from competitions, concedes my running games and cancels my open ones. Events hold ids and never names, so every record still verifies. The only organiser of a competition must first hand it over, or archive it.
         *
         *     Needs a token with `read`, `play` and `organise`.
         */
        delete: operations["eraseMe"];
        options?: never;
        head?: never;
        /**
         * Change my name
         * @description Every game and competition shows the new name, and the old one is free for others. A name that could be mistaken for another player, a bot or `me` is refused, and so is a change that undoes an operator's.
         *
         *     Needs a token with `read`, `play` and `organise`.
         */
        patch: operations["updateMe"];
        trace?: never;
    };
    "/v1/me/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my tokens
         * @description Needs a token with `read`, `play` and `organise`.
         */
        get: operations["tokens"];
        put?: never;
        /**
         * Make a token
         * @description For a bot or another program. Its secret is shown only here, and a repeat replaces it. It cannot last longer than the token that makes it.
         *
         *     Needs a token with `read`, `play` and `organise`.
         */
        post: operations["createToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a token
         * @description It stops working at once, and its streams, its plans and its own webhooks end. Any token may revoke itself, and over REST it may do so even while its player is suspended. To revoke another needs `read`, `play` and `organise`.
         *
         *     Needs a token.
         */
        delete: operations["revokeToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tickets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a ticket for streams
         * @description A browser's EventSource cannot send a header, so streams take `?ticket=`. It opens streams for five minutes, and does nothing else.
         *
         *     Needs a token.
         */
        post: operations["createTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/sign-in-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my unused sign-in links and recovery code
         * @description Needs a token with `read`, `play` and `organise`.
         */
        get: operations["signInCodes"];
        put?: never;
        /**
         * Make a sign-in link or a recovery code
         * @description Each signs in once. A new recovery code replaces the last, and a repeat replaces the secret. A token that expires cannot make one, except that one from an operator's link can make a recovery code.
         *
         *     Needs a token with `read`, `play` and `organise`.
         */
        post: operations["createSignInCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/sign-in-codes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a sign-in link or a recovery code
         * @description Needs a token with `read`, `play` and `organise`.
         */
        delete: operations["revokeSignInCode"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/link-owner": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See whose a sign-in link is, without using it
         * @description Needs no token.
         */
        post: operations["signInLinkOwner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in with a link or a recovery code
         * @description It uses the code up, and gives a new token. So that a lost reply does not lose both, send an Idempotency-Key of 32 characters or more: a repeat within a day then replaces that token. The token from an operator's link is labelled as such, and lasts 7 days.
         *
         *     Needs no token.
         */
        post: operations["signInWithCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/passkey-challenges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get the challenge for adding a passkey
         * @description Give it to `navigator.credentials.create`. A token that expires cannot add one, unless it came from an operator's link.
         *
         *     Needs a token with `read`, `play` and `organise`.
         */
        post: operations["beginPasskey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/passkeys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my passkeys
         * @description Needs a token with `read`, `play` and `organise`.
         */
        get: operations["passkeys"];
        put?: never;
        /**
         * Add a passkey
         * @description It answers the challenge that this token was given, and its authenticator must verify the user. A player may have 20.
         *
         *     Needs a token with `read`, `play` and `organise`.
         */
        post: operations["addPasskey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/passkeys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a passkey
         * @description Browsers that signed in with it stay signed in.
         *
         *     Needs a token with `read`, `play` and `organise`.
         */
        delete: operations["deletePasskey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/passkey-challenges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get the challenge for signing in with a passkey
         * @description Give it to `navigator.credentials.get`.
         *
         *     Needs no token.
         */
        post: operations["beginPasskeySignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sign-in/passkey": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in with a passkey
         * @description It gives a new token. A repeat within a day, with the same Idempotency-Key of 32 characters or more, replaces that token.
         *
         *     Needs no token.
         */
        post: operations["signInWithPasskey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/scenarios": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List scenarios
         * @description The built-in ones, and then the latest version of each that players stored, newest first.
         *
         *     Needs no token.
         */
        get: operations["scenarios"];
        put?: never;
        /**
         * Store a scenario
         * @description It is checked fully, and each fault is reported with its pointer. Anyone can then see it and play it.
         *
         *     Needs a token with the `play` scope.
         */
        post: operations["createScenario"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/scenarios/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a scenario
         * @description Needs no token.
         */
        get: operations["scenario"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/scenarios/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check a scenario, and see its picture
         * @description It is refused exactly as storing it would be. Nothing is stored.
         *
         *     Needs no token.
         */
        post: operations["checkScenario"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/scenarios/{id}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Publish a new version of my scenario
         * @description It has a new id, and takes the place of the last in lists. Games and competitions keep the version that they began with. If it is the same as the latest version, and that is not withdrawn, no version is made and the answer is the latest.
         *
         *     Needs a token with the `play` scope.
         */
        post: operations["reviseScenario"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/scenarios/{id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Withdraw my scenario
         * @description No version so far can be chosen again. Games and competitions that have one play on, and a new version brings it back.
         *
         *     Needs a token with the `play` scope.
         */
        post: operations["withdrawScenario"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/scenario.schema.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the JSON Schema of a scenario
         * @description Name this URL in a scenario's `$schema`, and an editor will complete it.
         *
         *     Needs no token.
         */
        get: operations["scenarioFormat"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List games, newest first
         * @description Private games are listed only for their own players. `joinable=true` is the lobby.
         *
         *     Needs no token.
         */
        get: operations["games"];
        put?: never;
        /**
         * Make a game
         * @description It is `open` until every seat is taken, and then `active`.
         *
         *     Needs a token with the `play` scope.
         */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a game
         * @description As the caller may see it. A private game is not found by outsiders.
         *
         *     Needs no token.
         */
        get: operations["game"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a whole game
         * @description Sent at once, and again after each command or other change, as the caller may see it. It ends with the game.
         *
         *     Needs no token.
         */
        get: operations["liveGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/seats/{side}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a seat, or accept an invitation
         * @description The last seat to be taken starts the game.
         *
         *     Needs a token with the `play` scope.
         */
        post: operations["takeSeat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/seats/{side}/key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give a key to a seat that I hold
         * @description For a seat that was taken without one, as in a competition. Giving the same key again changes nothing.
         *
         *     Needs a token with the `play` scope.
         */
        post: operations["addSeatKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/seats/{side}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline an invitation
         * @description That cancels the game.
         *
         *     Needs a token with the `play` scope.
         */
        post: operations["declineSeat"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel an open game, or stop a game between bots
         * @description Only its creator may. To leave a game that you have started to play, concede.
         *
         *     Needs a token with the `play` scope.
         */
        post: operations["cancelGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play an ended game again, with sides swapped
         * @description The terms are the same, and the rematch of a try is a try. The caller is seated, and their opponent is invited. A game has one rematch: asking again gives the same game, and when the opponent asks, they accept it. Only one that was declined or withdrawn is replaced. That one has no rematch of its own, so asking for one is the same as asking the game before it.
         *
         *     Needs a token with the `play` scope.
         */
        post: operations["rematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/forks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play on from any command of a game, or try that command again
         * @description The fork is a new, unrated game with its parent's visibility, and a new seed if it is seeded. It leaves out the commands that had been taken back. A fork of a try is a try.
         *
         *     Needs a token with the `play` scope.
         */
        post: operations["forkGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/commands": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a command
         * @description All of a command's events are stored, or none. A refusal carries its `code` and `rule`, and changes nothing.
         *
         *     Needs a token with the `play` scope.
         */
        post: operations["play"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What may a side do now?
         * @description Every legal command that can be listed, ready to send, with `concede` last. `forms` describes the rest. Where they could show a hand, they need the seat.
         *
         *     Needs no token.
         */
        get: operations["options"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/decks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the cards that remain in each deck
         * @description Use it to make up real decks for a fork. Cards are sorted by suit and rank, which says nothing of the order that they will come in.
         *
         *     Needs no token.
         */
        get: operations["decks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try a command without making it
         * @description Gives its odds, or the refusal that it would get. Nothing is stored. In a reported game, sending `cards` or `dice`, even empty, checks those too, so that they can be shown to the player before the command is made.
         *
         *     Needs no token.
         */
        post: operations["preview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/what-if": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play commands for either side, with supposed cards
         * @description Nothing is stored. It starts from what you may see, so the other side's standing pass is left out, and a solo game needs its seat until it is over. A refusal, such as `chance-needed`, has the `commandIndex` that it is about.
         *
         *     Needs no token.
         */
        post: operations["whatIf"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/plan/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try a plan without leaving it
         * @description Gives the warnings that it would have, or the problem that it would get. Nothing is stored.
         *
         *     Needs a token.
         */
        post: operations["previewPlan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take back the last command at a real table
         * @description Only in an active, reported game, and it can be repeated. A player who holds every seat needs nobody else. Between two people, the first call asks, as the game's `undo.requestedBy` shows, and the other's call agrees. The request lapses if a command is made first.
         *
         *     Needs a token with the `play` scope.
         */
        post: operations["undo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/undo/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline a request to take back, or withdraw my own
         * @description Needs a token with the `play` scope.
         */
        post: operations["declineUndo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/plan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get my plan
         * @description There is none once it has stopped. `planReport` still has it then.
         *
         *     Needs a token.
         */
        get: operations["plan"];
        /**
         * Leave a plan for the turn
         * @description For play by post, in a seeded game. The service plays its steps as ordinary commands, passes in between, and skips a step that is refused. `warnings` names the steps that would be refused as things stand. It replaces any earlier plan, and ends if the token that left it is revoked or expires.
         *
         *     Needs a token with the `play` scope.
         */
        put: operations["leavePlan"];
        post?: never;
        /**
         * Withdraw my plan
         * @description What it has already played stands, and `planReport` keeps its steps.
         *
         *     Needs a token with the `play` scope.
         */
        delete: operations["withdrawPlan"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/plan/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What became of my plan?
         * @description What became of each step of my latest plan, and why it stopped. It is kept until I leave another, and stays secret after the game.
         *
         *     Needs a token.
         */
        get: operations["planReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Page through a game's events
         * @description Needs no token.
         */
        get: operations["events"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a game
         * @description What is stored and then what is new: each event once, in order. It ends after the game's last event.
         *
         *     Needs no token.
         */
        get: operations["gameEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a game's whole record
         * @description `umpire verify` checks it. An ended game's has every secret, the seed and an `ETag`, and a running game's what the caller may see. While a fork holds the secrets of a running game, a spectator's record of it stops before its last event.
         *
         *     Needs no token.
         */
        get: operations["record"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download finished games' records
         * @description Newest first, one to a line, as `umpire verify` reads them. Private games are there only for their own players. A download that fails is cut off, but a proxy may end it cleanly. It is whole once `games`, with the same filters, `status=finished` and the last `gameId` as `after`, lists nothing.
         *
         *     Needs no token.
         */
        get: operations["records"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/receipt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a signed receipt for a game as it stands
         * @description A command brings its own. This one is for a spectator, or for a seat that you have just taken.
         *
         *     Needs no token.
         */
        get: operations["receipt"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/commentary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Page through commentary on each event
         * @description Needs no token.
         */
        get: operations["commentary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/board.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Draw the table as SVG
         * @description As a spectator sees it, with the last action marked.
         *
         *     Needs no token.
         */
        get: operations["board"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/board.png": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Draw the table as PNG
         * @description The same picture as the SVG, for chat apps and link previews. GraphQL gives it in base64.
         *
         *     Needs no token.
         */
        get: operations["boardPng"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/luck": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How lucky was each side of a finished game?
         * @description Needs no token.
         */
        get: operations["luck"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Was it the cards, or the choices? Review a finished game
         * @description The first request starts the work, so ask again until `status` is `ready`. The chances come from bots' games. So that nobody is coached, a game that is not finished gets 409, and so does a fork of one that is still running.
         *
         *     Needs no token.
         */
        get: operations["review"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the service's public keys
         * @description They check receipts and records, and `umpire verify --keys` reads them. The first is in use, and the rest are old.
         *
         *     Needs no token.
         */
        get: operations["keys"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/notices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my notices, oldest first
         * @description They are kept for 90 days, or for as long as they wait for me. Only the latest turn of each game is kept, and the latest pairing, report or dispute of each match. `waiting` looks in up to 200 competitions that are not archived.
         *
         *     Needs a token.
         */
        get: operations["myNotices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Be told when a game or a competition needs me, or has news for me
         * @description With `after`, it sends every notice since that one, once and in order. Without, it starts with those that wait for me now. A turn is told when the move comes to me, and not while a plan is playing it.
         *
         *     Needs a token.
         */
        get: operations["notices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/feed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow what happens in public: games, rounds and results
         * @description Each happening comes once and in order, from any instance. It starts from now, unless `after` or `last` is given. Happenings are kept for 90 days. Filters narrow each other.
         *
         *     Needs no token.
         */
        get: operations["feed"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/happenings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what has happened in public, newest first
         * @description It has the items of the feed, with current names, less those that have since been hidden or withdrawn.
         *
         *     Needs no token.
         */
        get: operations["happenings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my webhooks
         * @description A narrow token sees only those that it made.
         *
         *     Needs a token.
         */
        get: operations["webhooks"];
        put?: never;
        /**
         * Have my notices posted to a URL
         * @description Each is posted as a `Notice`, signed as Standard Webhooks with the secret that is shown only here. A player may have 10. One that is made by a narrow or expiring token ends with that token.
         *
         *     Needs a token.
         */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a webhook
         * @description Its log goes with it, and nothing more is sent or retried.
         *
         *     Needs a token.
         */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/webhooks/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Page through a webhook's log, newest first
         * @description The latest 200 attempts are kept.
         *
         *     Needs a token.
         */
        get: operations["webhookDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/push-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the key with which a browser subscribes to Web Push
         * @description Needs a token.
         */
        get: operations["pushKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/push-subscriptions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List my push subscriptions
         * @description A narrow token sees only those that it made.
         *
         *     Needs a token.
         */
        get: operations["pushSubscriptions"];
        put?: never;
        /**
         * Have a browser told when a game needs me
         * @description Send the JSON of a browser's `PushSubscription`, made with `pushKey`. It replaces any that has the same endpoint, and ends with the token that makes it. A player may have 20.
         *
         *     Needs a token.
         */
        post: operations["createPushSubscription"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/push-subscriptions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a push subscription
         * @description Nothing more is sent or retried.
         *
         *     Needs a token.
         */
        delete: operations["deletePushSubscription"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List competitions
         * @description Newest first.
         *
         *     Needs no token.
         */
        get: operations["competitions"];
        put?: never;
        /**
         * Make a competition
         * @description The caller is its organiser. `games` defaults to `seeded` with a scenario, and otherwise to `none`.
         *
         *     Needs a token with the `organise` scope.
         */
        post: operations["createCompetition"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a competition
         * @description Needs no token.
         */
        get: operations["competition"];
        put?: never;
        post?: never;
        /**
         * Delete a competition that has no results
         * @description It is hidden everywhere, for good. Its games are cancelled, and its own and its guests' names are erased.
         *
         *     Needs a token with the `organise` scope.
         */
        delete: operations["deleteCompetition"];
        options?: never;
        head?: never;
        /**
         * Change the name, the description or the settings
         * @description What is left out stays as it is, except that byes worth a win or a draw keep pace with them. The standings follow at once. `rated` can change until a match has a result.
         *
         *     Needs a token with the `organise` scope.
         */
        patch: operations["updateCompetition"];
        trace?: never;
    };
    "/v1/competitions/{id}/organisers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add an organiser
         * @description An app also needs the `appoint` scope.
         *
         *     Needs a token with the `organise` scope.
         */
        post: operations["addOrganiser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/organisers/{player}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove an organiser
         * @description An app also needs the `appoint` scope.
         *
         *     Needs a token with the `organise` scope.
         */
        delete: operations["removeOrganiser"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Archive a competition
         * @description It leaves the lists, and can be read but not changed. Its ratings stand, and a game that is running still gives its result.
         *
         *     Needs a token with the `organise` scope.
         */
        post: operations["archiveCompetition"];
        /**
         * Take a competition out of the archive
         * @description Needs a token with the `organise` scope.
         */
        delete: operations["reopenCompetition"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/cut": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cut the top of the standings to a new knockout or double elimination
         * @description It is seeded by rank, leaves out those who have dropped, and keeps the organisers, the terms and the ids of its entrants. From groups it takes the winners first, then the runners-up and so on, and keeps two of one group apart in the first round. A tie across the cut is `tied-cut` until `through` settles it. A competition is cut once: delete its knockout to cut again.
         *
         *     Needs a token with the `organise` scope.
         */
        post: operations["cutToKnockout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Page through a competition's history
         * @description Oldest first. A correction adds to it, and overwrites nothing.
         *
         *     Needs no token.
         */
        get: operations["history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/history/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a competition's history
         * @description What is stored and then what is new: each entry once, in order.
         *
         *     Needs no token.
         */
        get: operations["liveHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/record": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a competition's whole record, signed
         * @description `umpire verify` works the standings out again from it, and lists every ruling with its author.
         *
         *     Needs no token.
         */
        get: operations["competitionRecord"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/entrants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the entrants
         * @description In order of seeding.
         *
         *     Needs no token.
         */
        get: operations["entrants"];
        put?: never;
        /**
         * Enter a guest or a player
         * @description An organiser enters a guest by `name`, or invites a `player`. A player can send `me` to enter, which also accepts an invitation. Entry order is the seeding. An organiser needs the `organise` scope, and an entrant the `play` scope.
         *
         *     Needs a token.
         */
        post: operations["addEntrant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/entrants/{entrant}/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Tie a guest to a player
         * @description The guest's results become the player's once they accept.
         *
         *     Needs a token with the `organise` scope.
         */
        post: operations["linkGuest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/entrants/{entrant}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept an invitation, or a guest's place
         * @description Needs a token with the `play` scope.
         */
        post: operations["acceptPlace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/entrants/{entrant}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline an invitation, or a guest's place
         * @description An organiser takes one back in the same way. An organiser needs the `organise` scope, and an entrant the `play` scope.
         *
         *     Needs a token.
         */
        post: operations["declinePlace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/entrants/{entrant}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Take out an entrant who has no matches
         * @description An organiser needs the `organise` scope, and an entrant the `play` scope.
         *
         *     Needs a token.
         */
        delete: operations["removeEntrant"];
        options?: never;
        head?: never;
        /**
         * Change an entrant's club or group, or a guest's name
         * @description An organiser needs the `organise` scope, and an entrant the `play` scope.
         *
         *     Needs a token.
         */
        patch: operations["updateEntrant"];
        trace?: never;
    };
    "/v1/competitions/{id}/entrants/{entrant}/name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Erase a guest's name
         * @description Their clubs and the reasons for their adjustments go with it, here and in any competition that they were cut to or from. Their results stay. For a player who has erased their account, it erases what has been written since.
         *
         *     Needs a token with the `organise` scope.
         */
        delete: operations["eraseGuestName"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/entrants/{entrant}/drop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Drop out
         * @description The entrant keeps their results and is no longer paired. A match already published stands. An organiser needs the `organise` scope, and an entrant the `play` scope.
         *
         *     Needs a token.
         */
        post: operations["dropEntrant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/entrants/{entrant}/return": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Return after dropping
         * @description Missed rounds score nothing. An entrant whom an organiser dropped needs an organiser to return, and with a cap on entries a place must be free. An organiser needs the `organise` scope, and an entrant the `play` scope.
         *
         *     Needs a token.
         */
        post: operations["returnEntrant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/entrants/{entrant}/byes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for a bye in a Swiss round to come
         * @description It scores `points.requestedBye` when that round is published. Beyond `maxRequestedByes`, it is `no-byes-left`. An organiser needs the `organise` scope, and an entrant the `play` scope.
         *
         *     Needs a token.
         */
        post: operations["requestBye"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/entrants/{entrant}/byes/{round}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Take back a request for a bye
         * @description An organiser needs the `organise` scope, and an entrant the `play` scope.
         *
         *     Needs a token.
         */
        delete: operations["withdrawBye"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/entrants/{entrant}/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Merge a guest into another entrant
         * @description The entrant who stays takes the guest's matches, attempts and adjustments, and a results file may call them by either name. It cannot be undone.
         *
         *     Needs a token with the `organise` scope.
         */
        post: operations["mergeEntrants"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/rounds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the rounds, drafts included
         * @description In order. `Accept: text/csv` gives the results file.
         *
         *     Needs no token.
         */
        get: operations["rounds"];
        put?: never;
        /**
         * Pair a round, as a draft
         * @description The same competition gives the same draft. Asking again pairs it again, and replaces any edits.
         *
         *     Needs a token with the `organise` scope.
         */
        post: operations["pairRound"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/rounds/{number}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a round
         * @description `Accept: text/csv` gives a sheet to fill in and import.
         *
         *     Needs no token.
         */
        get: operations["round"];
        /**
         * Pair a round by hand, or edit its draft
         * @description It replaces the whole draft, and tables follow its order. A rematch or a second bye is allowed, with a warning.
         *
         *     Needs a token with the `organise` scope.
         */
        put: operations["editDraft"];
        post?: never;
        /**
         * Withdraw a round that has no results, or discard a draft
         * @description Its games are cancelled, and it can be paired again. In a Swiss or a knockout, later rounds must go first.
         *
         *     Needs a token with the `organise` scope.
         */
        delete: operations["withdrawRound"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/rounds/{number}/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Publish a draft
         * @description It makes and seats a game for each match of two players. However often it is sent, a round is published once. A draft older than a result or a change of entrants is `stale-draft`.
         *
         *     Needs a token with the `organise` scope.
         */
        post: operations["publishRound"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/rounds/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow the latest published round
         * @description Sent at once, and again when a round is published or one of its matches changes.
         *
         *     Needs no token.
         */
        get: operations["livePairings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/bracket": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the bracket of a knockout or a double elimination
         * @description Needs no token.
         */
        get: operations["bracket"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/bracket/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow the bracket
         * @description Sent at once, and again whenever it changes.
         *
         *     Needs no token.
         */
        get: operations["liveBracket"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/schedule/{number}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Give a round a date, or a scenario of its own
         * @description What is left out stays, and null clears it. The round need not be paired yet. Its scenario is fixed once it has a game.
         *
         *     Needs a token with the `organise` scope.
         */
        patch: operations["scheduleRound"];
        trace?: never;
    };
    "/v1/competitions/{id}/schedule/{number}/scenario": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the scenario that a round is played on
         * @description Its own, or else the competition's. With neither, it is not found.
         *
         *     Needs no token.
         */
        get: operations["roundScenario"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List matches
         * @description In the order that they were made. Drafts are left out.
         *
         *     Needs no token.
         */
        get: operations["matches"];
        put?: never;
        /**
         * Add a match
         * @description In a league, a player adds their own: the opponent is invited to its game, or must confirm its `result`. An organiser adds any, and in other formats adds one to a published round, where it takes the place of a bye, or the table of a match that was removed. An organiser needs the `organise` scope, and an entrant the `play` scope.
         *
         *     Needs a token.
         */
        post: operations["addMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/matches/{match}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a match
         * @description Needs no token.
         */
        get: operations["match"];
        put?: never;
        post?: never;
        /**
         * Remove a match or a bye
         * @description It no longer counts, and its unfinished game is cancelled. The history keeps it. A player can withdraw a league match that they added, until its game starts, it has a result, or their opponent reports or disputes one. An organiser needs the `organise` scope, and an entrant the `play` scope.
         *
         *     Needs a token.
         */
        delete: operations["removeMatch"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/matches/{match}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replay a drawn knockout match
         * @description The replay is a new match at the same table, with the sides swapped.
         *
         *     Needs a token with the `organise` scope.
         */
        post: operations["replayMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/matches/{match}/game": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give an unplayed match a new game
         * @description For a match whose game was declined or cancelled, or whose result was cleared. An organiser's seats both players, and a player's invites their opponent. An organiser needs the `organise` scope, and an entrant the `play` scope.
         *
         *     Needs a token.
         */
        post: operations["newMatchGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/matches/{match}/result": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Report, rule on or correct a result
         * @description An organiser's is a ruling: it is final, and cancels the match's unfinished game. Rounds already published stand, except that an unplayed knockout match takes the right entrant. A player's waits for the opponent, whose own report confirms or disputes it. An organiser needs the `organise` scope, and an entrant the `play` scope.
         *
         *     Needs a token.
         */
        put: operations["setResult"];
        post?: never;
        /**
         * Make a match unplayed again
         * @description Needs a token with the `organise` scope.
         */
        delete: operations["clearResult"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/matches/{match}/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Confirm the opponent's report
         * @description An organiser who confirms one makes it a ruling. Only an organiser can confirm for a guest. An organiser needs the `organise` scope, and an entrant the `play` scope.
         *
         *     Needs a token.
         */
        post: operations["confirmResult"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/matches/{match}/dispute": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Dispute the opponent's report
         * @description The match then waits for an organiser. Send `outcome`, and `scores` if you have them, to give your own result as the match's `claim`.
         *
         *     Needs a token with the `play` scope.
         */
        post: operations["disputeResult"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the standings
         * @description All on one page, and group by group if there are groups. `Accept: text/csv` gives a spreadsheet.
         *
         *     Needs no token.
         */
        get: operations["standings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/standings/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow the standings
         * @description Sent at once, and again whenever they change.
         *
         *     Needs no token.
         */
        get: operations["liveStandings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/adjustments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the penalties and bonuses
         * @description Oldest first.
         *
         *     Needs no token.
         */
        get: operations["adjustments"];
        put?: never;
        /**
         * Give a penalty or a bonus
         * @description It is left out of tie-breaks. To undo one, give its opposite.
         *
         *     Needs a token with the `organise` scope.
         */
        post: operations["adjustPoints"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a ladder's attempts
         * @description Oldest first.
         *
         *     Needs no token.
         */
        get: operations["attempts"];
        put?: never;
        /**
         * Start an attempt, or record one from a real table
         * @description An entrant sends no fields, and gets a game, which nobody may fork while it runs. An organiser records an attempt with `entrant` and `score`. An organiser needs the `organise` scope, and an entrant the `play` scope.
         *
         *     Needs a token.
         */
        post: operations["startAttempt"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/attempts/{attempt}/score": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Rule on an attempt's score
         * @description It cancels the unfinished game.
         *
         *     Needs a token with the `organise` scope.
         */
        put: operations["scoreAttempt"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/attempts/{attempt}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove an attempt that was made by mistake
         * @description The entrant has it to use again. It cancels the unfinished game.
         *
         *     Needs a token with the `organise` scope.
         */
        delete: operations["removeAttempt"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export every match as a results file
         * @description It imports again to the same standings. An entrant with no match has a row as `absent`, and each adjustment has a row.
         *
         *     Needs no token.
         */
        get: operations["resultsCsv"];
        put?: never;
        /**
         * Import a results file
         * @description CSV or `.xlsx`, whole or not at all. The same file twice adds nothing, and a changed result is a correction. A file with two readings gets a 400 with a `question` and its `answers`, and the competition remembers what is chosen. Each error has the pointer `/rows/{row}/{column}`.
         *
         *     Needs a token with the `organise` scope.
         */
        post: operations["importResults"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/rounds/{number}/matches.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export a round as a results file
         * @description Needs no token.
         */
        get: operations["roundCsv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/standings.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export the standings
         * @description Needs no token.
         */
        get: operations["standingsCsv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/competitions/{id}/standings.xlsx": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export the standings as a workbook
         * @description GraphQL gives it in base64.
         *
         *     Needs no token.
         */
        get: operations["standingsXlsx"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a player's rating, its history and their record
         * @description Needs no token.
         */
        get: operations["player"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/ratings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Page through all of a player's rated results
         * @description Newest first. A private game is shown only to those who may see it.
         *
         *     Needs no token.
         */
        get: operations["ratingHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leaderboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List players by rating
         * @description Provisional ratings are left out, and a rating becomes provisional again if its player is idle for long.
         *
         *     Needs no token.
         */
        get: operations["leaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/app-requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See what an app asks for
         * @description For a consent page. It changes nothing, and refuses a request whose `redirect_uri` cannot be used.
         *
         *     Needs no token.
         */
        post: operations["appRequest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/apps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the apps that can act for me
         * @description Needs a token with `read`, `play` and `organise`.
         */
        get: operations["apps"];
        put?: never;
        /**
         * Agree to an app's request
         * @description For a consent page. A repeat replaces the code, unless it has been used. A token that expires cannot agree.
         *
         *     Needs a token with `read`, `play` and `organise`.
         */
        post: operations["approveApp"];
        /**
         * Revoke an app
         * @description All its tokens stop working at once, with their streams, webhooks and plans.
         *
         *     Needs a token with `read`, `play` and `organise`.
         */
        delete: operations["revokeApp"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find players
         * @description Newest first.
         *
         *     Needs a token with the `admin` scope.
         */
        get: operations["adminPlayers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Rename a player
         * @description The rules for any new name hold, and the log keeps both names. The player cannot change it for 30 days, and can never take back the old one.
         *
         *     Needs a token with the `admin` scope.
         */
        patch: operations["renamePlayer"];
        trace?: never;
    };
    "/v1/admin/players/{id}/suspend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Suspend a player
         * @description Their tokens, streams, sockets and webhooks stop at once, and they cannot sign in. Their games and competitions stay as they are, and their clocks run. They leave the leaderboard, and waiting lists pass them over.
         *
         *     Needs a token with the `admin` scope.
         */
        post: operations["suspendPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a player's suspension
         * @description The tokens and webhooks that they had work again.
         *
         *     Needs a token with the `admin` scope.
         */
        post: operations["restorePlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/players/{id}/sign-in-links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a sign-in link for a player
         * @description For one who is locked out. It works once, within a day, and the player gets a notice of it. Its token is labelled, lasts 7 days, and never has the `admin` scope. A repeat replaces its secret.
         *
         *     Needs a token with the `admin` scope.
         */
        post: operations["createSignInLinkFor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/scenarios": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find scenarios, hidden ones too
         * @description Newest first.
         *
         *     Needs a token with the `admin` scope.
         */
        get: operations["adminScenarios"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/scenarios/{id}/hide": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hide a scenario
         * @description It hides every version. Nobody can find, read or revise it, or make a game or competition with it. Those that have it play on, and their games are listed only for their own players.
         *
         *     Needs a token with the `admin` scope.
         */
        post: operations["hideScenario"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/scenarios/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Show a hidden scenario again
         * @description It comes back whole.
         *
         *     Needs a token with the `admin` scope.
         */
        post: operations["restoreScenario"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/competitions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find competitions, hidden ones too
         * @description Newest first.
         *
         *     Needs a token with the `admin` scope.
         */
        get: operations["adminCompetitions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/competitions/{id}/hide": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hide a competition
         * @description Nobody can find, read or change it, not even its organisers. Its games play on, still give their results, and are listed only for their own players.
         *
         *     Needs a token with the `admin` scope.
         */
        post: operations["hideCompetition"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/competitions/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Show a hidden competition again
         * @description It comes back whole.
         *
         *     Needs a token with the `admin` scope.
         */
        post: operations["restoreCompetition"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/competitions/{id}/organisers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Appoint an organiser
         * @description For a competition whose organisers have gone, even one that is archived or hidden. It shows in the competition's history.
         *
         *     Needs a token with the `admin` scope.
         */
        post: operations["appointOrganiser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the invitations that can still be used
         * @description Newest first.
         *
         *     Needs a token with the `admin` scope.
         */
        get: operations["signUpInvitations"];
        put?: never;
        /**
         * Make an invitation to sign up
         * @description For when `SIGNUP` is `invite`. Its code is shown only here, and a repeat replaces it.
         *
         *     Needs a token with the `admin` scope.
         */
        post: operations["createSignUpInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/invitations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke an invitation
         * @description Those who have signed up with it stay.
         *
         *     Needs a token with the `admin` scope.
         */
        delete: operations["revokeSignUpInvitation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take an export
         * @description What `umpire export` writes, gzipped, less the service's private signing key and the seeds of running games, which get a new deal when it is imported. It holds players' secrets, so keep it safe. The limit is 100 MB.
         *
         *     Needs a token with the `admin` scope.
         */
        post: operations["adminExport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/admin/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the log of what operators have done
         * @description Newest first. A request that changed nothing is not in it.
         *
         *     Needs a token with the `admin` scope.
         */
        get: operations["adminLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check that the process lives
         * @description Needs no token, and is never rate limited.
         */
        get: operations["health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/readyz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check that the database answers, and can store a move
         * @description Needs no token, and is never rate limited.
         */
        get: operations["readiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    notice: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A notice, posted to each of your webhooks
         * @description It can come twice, late or out of order. `POST /v1/me/webhooks` adds a receiver.
         */
        post: operations["receiveNotice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        /** @description The body of `POST /v1/competitions/{id}/entrants`. */
        AddEntrantRequest: {
            /** @description A guest's name. */
            name?: string;
            /** @description A player's id, or `me`. */
            player?: string;
            /** @description A Swiss keeps those of one club apart where it can. */
            club?: string | null;
        };
        /** @description The body of `POST /v1/competitions/{id}/matches`. */
        AddMatchRequest: {
            /** @description An entrant's id. */
            home: string;
            /** @description Null for a bye, which only an organiser can add. */
            away: string | null;
            /** @description An organiser's result in their own match is a player's report, unless this is true. */
            ruling?: boolean;
            round?: number;
            /** Format: date */
            date?: string;
            /** @description For an organiser: an unplayed match to remove, whose round, date and table this one takes. */
            replaces?: string;
            result?: components["schemas"]["PlayedResultInput"];
        };
        /** @description The body of `POST /v1/competitions/{id}/organisers`. */
        AddOrganiserRequest: {
            /** @description A player's id, or `me`. */
            player: string;
        };
        /** @description The body of `POST /v1/me/passkeys`. */
        AddPasskeyRequest: {
            /** @description The page's origin, so that a page where passkeys cannot work is told why. They work only at `PUBLIC_URL`, or at `localhost` if that is not set. */
            origin?: string;
            /** @description The browser's answer, as `PublicKeyCredential.toJSON()` gives it. */
            credential: {
                [key: string]: unknown;
            };
            /** @description To tell it from the others. */
            label?: string;
        };
        /** @description The body of `POST /v1/games/{id}/seats/{side}/key`. */
        AddSeatKeyRequest: {
            /** @description An Ed25519 public key, in base64url. Each of the seat's commands must then be signed. It cannot be changed or removed, so an app needs the `sign` scope to give one. */
            publicKey: string;
        };
        /** @description The body of `POST /v1/competitions/{id}/adjustments`. */
        AdjustPointsRequest: {
            entrant: string;
            /** @description Negative for a penalty. */
            points: number;
            /** @description Public. It is erased with this entrant's name, so name nobody else in it. */
            reason: string;
        };
        /** @description A penalty or a bonus. `seq` is its event in the history. */
        Adjustment: {
            seq: number;
            at: components["schemas"]["Time"];
            entrant: components["schemas"]["EntrantRef"];
            points: number;
            /** @description Once the entrant's name is erased, it is "(erased)". */
            reason: string;
        };
        /** @description One page of a list. */
        AdjustmentPage: {
            items: components["schemas"]["Adjustment"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description An entry in the log of operators' acts. */
        AdminAct: {
            id: string;
            at: components["schemas"]["Time"];
            action: components["schemas"]["AdminAction"];
            /** @description The operator. Null for the command line. */
            by: components["schemas"]["PlayerRef"] | null;
            /** @description The player whom it concerned. */
            player: components["schemas"]["PlayerRef"] | null;
            /** @description The scenario, competition or invitation that it concerned. */
            subjectId: string | null;
            /** @description That scenario's or competition's name, as it is now. */
            subjectName: string | null;
            reason: string | null;
            /** @description The name that a renamed player had. */
            formerName: string | null;
            /** @description The name that the operator gave them. */
            newName: string | null;
        };
        /** @description One page of a list. */
        AdminActPage: {
            items: components["schemas"]["AdminAct"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /**
         * @description What an operator did.
         * @enum {string}
         */
        AdminAction: "admin-token-made" | "player-renamed" | "player-suspended" | "player-restored" | "sign-in-link-made" | "scenario-hidden" | "scenario-restored" | "competition-hidden" | "competition-restored" | "organiser-appointed" | "invitation-made" | "invitation-revoked" | "export-taken";
        /** @description A scenario or a competition, as an operator sees it. */
        AdminContent: {
            id: string;
            name: string;
            /** @description A scenario's author, or a competition's organisers. */
            owners: components["schemas"]["PlayerRef"][];
            hiddenAt: components["schemas"]["Time"] | null;
        };
        /** @description One page of a list. */
        AdminContentPage: {
            items: components["schemas"]["AdminContent"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description A player, as an operator sees them. */
        AdminPlayer: {
            id: string;
            name: string;
            createdAt: components["schemas"]["Time"];
            /** @description When one of their tokens was last used, to the minute. */
            lastSeenAt: components["schemas"]["Time"] | null;
            suspendedAt: components["schemas"]["Time"] | null;
            /** @description Whether they have a token with the `admin` scope. */
            operator: boolean;
        };
        /** @description One page of a list. */
        AdminPlayerPage: {
            items: components["schemas"]["AdminPlayer"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description A player's consent, on its way to the app. */
        AppApproval: {
            /** @description Send the player here. Its code works once, for two minutes. */
            redirectUrl: string;
        };
        /**
         * @description Where an app's code is sent: to a `web` site over HTTPS, to an `unencrypted` one, or to a program on the player's own `device`.
         * @enum {string}
         */
        AppKind: "web" | "unencrypted" | "device";
        /** @description The body of `POST /v1/app-requests`. */
        AppRequestRequest: {
            /** @description The whole address at `/oauth/authorize` to which the app sent the player. */
            url: string;
        };
        /** @description The body of `POST /v1/admin/competitions/{id}/organisers`. */
        AppointOrganiserRequest: {
            /** @description A player's id, or `me`. */
            player: string;
            /** @description For the log, which only operators read. */
            reason?: string;
        };
        /** @description The body of `POST /v1/me/apps`. */
        ApproveAppRequest: {
            /** @description The whole address at `/oauth/authorize` to which the app sent the player. */
            url: string;
        };
        /** @description An app that holds one or more of my tokens. */
        ApprovedApp: {
            /** @description A loopback address has no port, since all its ports count as one app. */
            origin: string;
            /** @description All that any of its tokens has. */
            scopes: components["schemas"]["Scope"][];
            /** @description When it was last given a token. */
            approvedAt: components["schemas"]["Time"];
            /** @description It ends sooner if it goes unused for 90 days. */
            expiresAt: components["schemas"]["Time"];
            lastUsedAt: components["schemas"]["Time"] | null;
        };
        /** @description One page of a list. */
        ApprovedAppPage: {
            items: components["schemas"]["ApprovedApp"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description One go at a ladder's scenario. */
        Attempt: {
            id: string;
            entrant: components["schemas"]["EntrantRef"];
            game: string | null;
            status: components["schemas"]["AttemptStatus"];
            score: number | null;
            /** @description True when an organiser gave the score. */
            ruled: boolean;
        };
        /** @description One page of a list. */
        AttemptPage: {
            items: components["schemas"]["Attempt"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description An attempt no longer counts, and the entrant has it to use again. */
        AttemptRemoved: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attempt-removed";
            at: components["schemas"]["Time"];
            /** @description An attempt no longer counts, and the entrant has it to use again. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                attempt: string;
                entrant: string;
                /** @description The game that is made for it, if any. */
                game: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description What an attempt came to. Null when it was abandoned. */
        AttemptScored: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attempt-scored";
            at: components["schemas"]["Time"];
            /** @description What an attempt came to. Null when it was abandoned. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                attempt: string;
                score: number | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description An entrant used one of their attempts at a ladder. */
        AttemptStarted: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "attempt-started";
            at: components["schemas"]["Time"];
            /** @description An entrant used one of their attempts at a ladder. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                attempt: string;
                entrant: string;
                /** @description The game that is made for it, if any. */
                game: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /**
         * @description A game that is conceded or timed out is abandoned: it uses an attempt, and has no score.
         * @enum {string}
         */
        AttemptStatus: "playing" | "scored" | "abandoned";
        /** @description The body of `POST /v1/me/passkey-challenges`. */
        BeginPasskeyRequest: {
            /** @description The page's origin, so that a page where passkeys cannot work is told why. They work only at `PUBLIC_URL`, or at `localhost` if that is not set. */
            origin?: string;
        };
        /** @description The body of `POST /v1/sign-in/passkey-challenges`. */
        BeginPasskeySignInRequest: {
            /** @description The page's origin, so that a page where passkeys cannot work is told why. They work only at `PUBLIC_URL`, or at `localhost` if that is not set. */
            origin?: string;
        };
        /**
         * @description A player that the service runs.
         * @enum {string}
         */
        Bot: "random" | "greedy" | "tactician" | "master";
        /** @description Every round up to the final, as far as it is known. */
        Bracket: {
            rounds: components["schemas"]["BracketRound"][];
            /** @description Null until the final is decided. */
            champion: components["schemas"]["EntrantRef"] | null;
        };
        /**
         * @description A format that has a bracket.
         * @enum {string}
         */
        BracketFormat: "knockout" | "double-elimination";
        /**
         * @description One of the two brackets of a double elimination, or its final.
         * @enum {string}
         */
        BracketPart: "upper" | "lower" | "final";
        /** @description One round of one bracket. The upper and the lower can share a number. */
        BracketRound: {
            number: number;
            /** @description Null in a knockout. */
            part: components["schemas"]["BracketPart"] | null;
            ties: components["schemas"]["BracketTie"][];
        };
        /** @description In a knockout, its winner goes to table ⌈table / 2⌉ of the next round. */
        BracketTie: {
            table: number;
            /** @description Null for a place that is empty, or not yet won. */
            home: components["schemas"]["EntrantRef"] | null;
            /** @description Null for a place that is empty, or not yet won. */
            away: components["schemas"]["EntrantRef"] | null;
            /** @description Null for a place that is empty, or not yet won. */
            winner: components["schemas"]["EntrantRef"] | null;
            /** @description True when one of its places is known to stay empty. */
            bye: boolean;
            /** @description The match and its replays. Empty until the round is published. */
            matches: components["schemas"]["Match"][];
        };
        /**
         * @description A round with no opponent: given by the pairing, asked for, or missed.
         * @enum {string}
         */
        ByeKind: "bye" | "half-bye" | "absent";
        /** @description An entrant asked to sit out a round. */
        ByeRequested: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bye-requested";
            at: components["schemas"]["Time"];
            /** @description An entrant asked to sit out a round. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
                number: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description An entrant will play that round after all. */
        ByeWithdrawn: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bye-withdrawn";
            at: components["schemas"]["Time"];
            /** @description An entrant will play that round after all. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
                number: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /**
         * @description Its creator withdrew it, an invited player declined it, or an organiser ruled on its match.
         * @enum {string}
         */
        CancelReason: "withdrawn" | "declined" | "ruling";
        /**
         * @description Rank then suit, or `XR` and `XB` for the jokers. Input also takes lower case, `T` for ten and suit symbols.
         * @example QH
         */
        Card: string;
        /** @description One card left a deck. */
        CardFlipped: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card-flipped";
            at: components["schemas"]["Time"];
            /** @description One card left a deck. */
            data: {
                deck: string;
                purpose: string;
                /** @description Absent when the card went to a hand: it is then in the secret. */
                card?: components["schemas"]["Card"];
                /** @description The side whose hand it went to. */
                holder?: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The card that an action needs, and why. */
        CardNeeded: {
            /** @description The lowest rank that succeeds, after leeway, pins and wounds. Null if not even an ace does. */
            rank: string | null;
            suits: components["schemas"]["SuitsNeeded"];
            /** @description How many cards are flipped. One success among them is enough (C20). */
            flips: number;
            /** @description Null unless it is a shot. */
            cover: components["schemas"]["TargetCover"] | null;
            /** @description Whether the target is the closest enemy. Null unless it is a shot. */
            closest: boolean | null;
        };
        /** @description A card left the hand, and is now public. */
        CardSpent: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card-spent";
            at: components["schemas"]["Time"];
            /** @description A card left the hand, and is now public. */
            data: {
                spent: components["schemas"]["Card"];
                /** @description The type of the command that it paid for. */
                cause: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The next card of this deck. */
        CardToReport: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "card";
            deck: string;
        };
        /** @description A unit lost men. */
        CasualtiesTaken: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "casualties-taken";
            at: components["schemas"]["Time"];
            /** @description A unit lost men. */
            data: {
                /** @description The unit's id. */
                unit: string;
                side: string;
                /** @description How many men it lost. At least 1. */
                men: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /**
         * @description `seeded`: the service deals, provably. `reported`: the players flip real cards and say what came.
         * @enum {string}
         */
        Chance: "seeded" | "reported";
        /** @description With `chance-needed`: what a reported command must supply next. */
        ChanceToReport: components["schemas"]["CardToReport"] | components["schemas"]["DieToReport"];
        /** @description A scenario that can be played. */
        CheckedScenario: {
            /** @description Its seats, in order. */
            sides: string[];
            /** @description In plain words, what its scenario changes in the rulebook. Empty if it is played by the book. */
            houseRules: components["schemas"]["HouseRule"][];
            /** @description The table before the first move, as SVG. */
            picture: string;
        };
        /** @description A side that takes longer than this over one move loses. */
        Clock: {
            secondsPerMove: number;
        };
        /** @description A side that takes longer than this over one move loses. */
        ClockInput: {
            secondsPerMove: number;
        };
        /** @description An entrant's club was changed. */
        ClubChanged: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "club-changed";
            at: components["schemas"]["Time"];
            /** @description An entrant's club was changed. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
                /** @description Null for none, and otherwise empty. It is kept beside the events, so that it can be erased. Before 0.3.0 it was here. */
                club: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A command of the game's ruleset. */
        Command: components["schemas"]["CountdownCommand"] | components["schemas"]["GrasshoppersCommand"];
        /** @description A command of the game's ruleset. */
        CommandInput: components["schemas"]["CountdownCommandInput"] | components["schemas"]["GrasshoppersCommandInput"];
        /** @description A command was taken back, and the table and decks are as they were before it. `side` gave the last word. `to-act` follows. */
        CommandUndone: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "command-undone";
            at: components["schemas"]["Time"];
            /** @description A command was taken back, and the table and decks are as they were before it. `side` gave the last word. `to-act` follows. */
            data: {
                side: string;
                /** @description The `seq` of the command's `declared`. */
                commandSeq: number;
                /** @description Only from a seat with a key: its player's signature, as a compact JWS. */
                signature?: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A league, a tournament or a ladder. */
        Competition: {
            id: string;
            name: string;
            format: components["schemas"]["CompetitionFormat"];
            rated: boolean;
            archived: boolean;
            /** @description How many are playing: not those who have dropped, wait or are only invited. */
            entrantCount: number;
            /** @description The competition whose standings seeded this one. */
            cutFrom: string | null;
            createdAt: components["schemas"]["Time"];
            /** @description The id of the scenario that it began with. Null if that was sent whole, or there is none. */
            scenarioId: string | null;
            /** @description From 1. Null with no `scenarioId`. */
            scenarioVersion: number | null;
            /** @description The player who stored that scenario, if any did. */
            scenarioAuthor: components["schemas"]["PlayerRef"] | null;
            /** @description True only for a scenario that comes with the service. */
            scenarioBuiltIn: boolean;
            /** @description Plain text. */
            description: string | null;
            /** @description The last round that can be paired. Null for no set number. */
            rounds: number | null;
            /** @description How often each pair meets in a round robin. */
            legs: number | null;
            /** @description How many groups a round robin has. Null for none. */
            groups: number | null;
            /** @description How many attempts each entrant has in a ladder. */
            attempts: number | null;
            points: components["schemas"]["MatchPoints"];
            tieBreaks: components["schemas"]["TieBreak"][];
            games: components["schemas"]["CompetitionGames"];
            clock: components["schemas"]["Clock"] | null;
            entry: components["schemas"]["CompetitionEntry"];
            /** @description Null for no limit on requested byes. */
            maxRequestedByes: number | null;
            /** @description Null for no cap on entries. */
            maxEntrants: number | null;
            margins: components["schemas"]["VictoryMargin"][];
            forfeitPoints: components["schemas"]["ForfeitPoints"];
            tieBreakRules: components["schemas"]["TieBreakRules"];
            headToHead: components["schemas"]["HeadToHeadRule"];
            /** @description False once any result is recorded or reported. */
            deletable: boolean;
            entryStatus: components["schemas"]["EntryStatus"];
            /** @description Null with no `maxEntrants`. */
            placesLeft: number | null;
            schedule: components["schemas"]["ScheduledRound"][];
            /** @description The rounds whose scenario can no longer change. */
            roundsWithGames: number[];
            /** @description Once it has, `rated` can no longer change. */
            hasResults: boolean;
            organisers: components["schemas"]["PlayerRef"][];
            scenario: components["schemas"]["Scenario"] | null;
            /** @description In plain words, what its scenario changes in the rulebook. Empty if it is played by the book. */
            houseRules: components["schemas"]["HouseRule"][];
            /** @description The version of the rules that all its games are played by. Null with no scenario. */
            rulesVersion: number | null;
            /** @description The highest round that is published. */
            currentRound: number | null;
            /** @description `rounds`, or else how many the bracket has, or a round robin needs for everyone to meet. */
            plannedRounds: number | null;
            /** @description Null in a league or a ladder, and in the archive. */
            nextStep: components["schemas"]["NextStep"] | null;
            warnings: components["schemas"]["CompetitionWarning"][];
            /** @description Its latest event. */
            seq: number;
        };
        /** @description It can be read, and not changed. */
        CompetitionArchived: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "competition-archived";
            at: components["schemas"]["Time"];
            /** @description It can be read, and not changed. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The first event of every competition. Whoever made it is its first organiser. */
        CompetitionCreated: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "competition-created";
            at: components["schemas"]["Time"];
            /** @description The first event of every competition. Whoever made it is its first organiser. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                settings: components["schemas"]["CompetitionSettings"];
                /** @description Its own copy of the scenario, or null. */
                scenario: unknown;
                /** @description The version of the scenario's rules that its games are played by. 1 if left out. */
                rulesVersion?: number;
                /** @description The competition whose standings seeded it. */
                cutFrom: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description It is hidden everywhere. Nothing follows. */
        CompetitionDeleted: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "competition-deleted";
            at: components["schemas"]["Time"];
            /** @description It is hidden everywhere. Nothing follows. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The description kept beside the events was changed or erased. */
        CompetitionDescribed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "competition-described";
            at: components["schemas"]["Time"];
            /** @description The description kept beside the events was changed or erased. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /**
         * @description `open`: any player may enter. `invitation`: only those whom an organiser invites.
         * @enum {string}
         */
        CompetitionEntry: "open" | "invitation";
        /** @description An event of a competition, chained as a game's are. None has a secret. */
        CompetitionEvent: components["schemas"]["CompetitionCreated"] | components["schemas"]["SettingsChanged"] | components["schemas"]["CompetitionRenamed"] | components["schemas"]["CompetitionDescribed"] | components["schemas"]["CompetitionArchived"] | components["schemas"]["CompetitionReopened"] | components["schemas"]["CompetitionDeleted"] | components["schemas"]["OrganiserAdded"] | components["schemas"]["OrganiserAppointed"] | components["schemas"]["OrganiserRemoved"] | components["schemas"]["EntrantAdded"] | components["schemas"]["EntrantInvited"] | components["schemas"]["EntrantWaitlisted"] | components["schemas"]["EntrantAdmitted"] | components["schemas"]["LinkOffered"] | components["schemas"]["InvitationAccepted"] | components["schemas"]["LinkDeclined"] | components["schemas"]["EntrantRemoved"] | components["schemas"]["EntrantDropped"] | components["schemas"]["EntrantReturned"] | components["schemas"]["EntrantRenamed"] | components["schemas"]["NameErased"] | components["schemas"]["EntrantsMerged"] | components["schemas"]["ClubChanged"] | components["schemas"]["GroupChanged"] | components["schemas"]["ByeRequested"] | components["schemas"]["ByeWithdrawn"] | components["schemas"]["PointsAdjusted"] | components["schemas"]["RoundScheduled"] | components["schemas"]["RoundDrafted"] | components["schemas"]["RoundPublished"] | components["schemas"]["RoundWithdrawn"] | components["schemas"]["RoundNamed"] | components["schemas"]["ResultsImported"] | components["schemas"]["MatchAdded"] | components["schemas"]["MatchAmended"] | components["schemas"]["MatchReseated"] | components["schemas"]["GameChanged"] | components["schemas"]["MatchRemoved"] | components["schemas"]["ResultReported"] | components["schemas"]["ResultDisputed"] | components["schemas"]["ResultRecorded"] | components["schemas"]["AttemptStarted"] | components["schemas"]["AttemptRemoved"] | components["schemas"]["AttemptScored"];
        /**
         * @description How entrants are paired.
         * @enum {string}
         */
        CompetitionFormat: "league" | "round-robin" | "swiss" | "knockout" | "ladder" | "double-elimination";
        /**
         * @description The chance of the games made for matches between two players, or `none` to make no games.
         * @enum {string}
         */
        CompetitionGames: "seeded" | "reported" | "none";
        /** @description One page of a list. */
        CompetitionPage: {
            items: components["schemas"]["CompetitionSummary"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description A competition's whole log, as `umpire verify` reads it. */
        CompetitionRecord: {
            format: number;
            competitionId: string;
            names: components["schemas"]["RecordedNames"];
            events: components["schemas"]["CompetitionEvent"][];
            /** @description The service's signature over the last hash and the names, as a compact JWS. */
            signature: string;
        };
        /** @description The name kept beside the events was changed. */
        CompetitionRenamed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "competition-renamed";
            at: components["schemas"]["Time"];
            /** @description The name kept beside the events was changed. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description It was taken out of the archive. */
        CompetitionReopened: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "competition-reopened";
            at: components["schemas"]["Time"];
            /** @description It was taken out of the archive. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The rules of a competition, with every default filled in. */
        CompetitionSettings: {
            format: components["schemas"]["CompetitionFormat"];
            /** @description The last round that can be paired. Null for no set number. */
            rounds: number | null;
            /** @description How often each pair meets in a round robin. */
            legs: number | null;
            /** @description How many groups a round robin has. Null for none. */
            groups?: number | null;
            /** @description How many attempts each entrant has in a ladder. */
            attempts: number | null;
            points: components["schemas"]["MatchPoints"];
            tieBreaks: components["schemas"]["TieBreak"][];
            games: components["schemas"]["CompetitionGames"];
            clock: components["schemas"]["Clock"] | null;
            rated: boolean;
            entry: components["schemas"]["CompetitionEntry"];
            /** @description How many byes each entrant of a Swiss may ask for. Null, or left out, for no limit. */
            maxRequestedByes?: number | null;
            /** @description How many can be playing. Any more join the waiting list. Null for no cap. */
            maxEntrants?: number | null;
            /** @description Major wins. The widest margin that a win reaches takes the place of `points`. */
            margins?: components["schemas"]["VictoryMargin"][];
            forfeitPoints?: components["schemas"]["ForfeitPoints"];
            tieBreakRules?: components["schemas"]["TieBreakRules"];
            headToHead?: components["schemas"]["HeadToHeadRule"];
        };
        /** @description A competition, as a list shows it. */
        CompetitionSummary: {
            id: string;
            name: string;
            format: components["schemas"]["CompetitionFormat"];
            rated: boolean;
            archived: boolean;
            /** @description How many are playing: not those who have dropped, wait or are only invited. */
            entrantCount: number;
            /** @description The competition whose standings seeded this one. */
            cutFrom: string | null;
            createdAt: components["schemas"]["Time"];
            /** @description The id of the scenario that it began with. Null if that was sent whole, or there is none. */
            scenarioId: string | null;
            /** @description From 1. Null with no `scenarioId`. */
            scenarioVersion: number | null;
            /** @description The player who stored that scenario, if any did. */
            scenarioAuthor: components["schemas"]["PlayerRef"] | null;
            /** @description True only for a scenario that comes with the service. */
            scenarioBuiltIn: boolean;
        };
        /** @description Something for an organiser to look at. It stops nothing. */
        CompetitionWarning: {
            code: components["schemas"]["CompetitionWarningCode"];
            detail: string;
        };
        /**
         * @description `cut-outdated`: someone in a knockout no longer qualifies by the standings that it was cut from.
         * @enum {string}
         */
        CompetitionWarningCode: "cut-outdated";
        /** @description Give the game up. It is legal at any time in an active game. */
        Concede: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "concede";
        };
        /** @description Give the game up. It is legal at any time in an active game. */
        ConcedeInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "concede";
        };
        /** @description The body of `POST /v1/competitions/{id}/matches/{match}/confirm`. */
        ConfirmResultRequest: {
            /** @description With it, the request is `stale-version` unless that is the match's `version`. */
            expectedVersion?: number;
            /** @description An organiser's result in their own match is a player's report, unless this is true. */
            ruling?: boolean;
        };
        /** @description A new enemy unit came on. */
        ContactArrived: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "contact-arrived";
            at: components["schemas"]["Time"];
            /** @description A new enemy unit came on. */
            data: {
                /** @description The unit's id. */
                unit: string;
                profile: string;
                men: number;
                square: components["schemas"]["Square"];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description No enemy unit came on after all. */
        ContactFailed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "contact-failed";
            at: components["schemas"]["Time"];
            /** @description No enemy unit came on after all. */
            data: {
                /** @description `joker`, or `no-room` when neither square was free. */
                cause: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A command that activates a soldier. */
        CountdownActivation: components["schemas"]["CountdownRun"] | components["schemas"]["CountdownShoot"] | components["schemas"]["CountdownCharge"] | components["schemas"]["CountdownUnjam"] | components["schemas"]["CountdownRally"];
        /** @description A command that activates a soldier. */
        CountdownActivationInput: components["schemas"]["CountdownRunInput"] | components["schemas"]["CountdownShootInput"] | components["schemas"]["CountdownChargeInput"] | components["schemas"]["CountdownUnjamInput"] | components["schemas"]["CountdownRallyInput"];
        /** @description Charge an enemy. A charger who fails the test is killed (C21). */
        CountdownCharge: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "charge";
            /** @description The id of the soldier to activate. */
            soldier: string;
            /** @description The id of a living enemy. */
            target: string;
        };
        /** @description Charge an enemy. A charger who fails the test is killed (C21). */
        CountdownChargeInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "charge";
            /** @description The id of the soldier to activate. */
            soldier: string;
            /** @description The id of a living enemy. */
            target: string;
        };
        /** @description What a side may declare in Countdown. */
        CountdownCommand: components["schemas"]["CountdownDeploy"] | components["schemas"]["CountdownRun"] | components["schemas"]["CountdownShoot"] | components["schemas"]["CountdownCharge"] | components["schemas"]["CountdownUnjam"] | components["schemas"]["CountdownRally"] | components["schemas"]["CountdownPass"] | components["schemas"]["CountdownPlace"] | components["schemas"]["Concede"];
        /** @description What a side may declare in Countdown. */
        CountdownCommandInput: components["schemas"]["CountdownDeployInput"] | components["schemas"]["CountdownRunInput"] | components["schemas"]["CountdownShootInput"] | components["schemas"]["CountdownChargeInput"] | components["schemas"]["CountdownUnjamInput"] | components["schemas"]["CountdownRallyInput"] | components["schemas"]["CountdownPassInput"] | components["schemas"]["CountdownPlaceInput"] | components["schemas"]["ConcedeInput"];
        /** @description How many cards are left. */
        CountdownDeck: {
            remaining: number;
        };
        /** @description Set any of your soldiers in your zone. The rest stay where the scenario put them (C4). */
        CountdownDeploy: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deploy";
            positions?: components["schemas"]["SoldierPosition"][];
        };
        /** @description Where soldiers may deploy, outside solid terrain (C4). */
        CountdownDeployForm: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deploy";
            /** @description Those who may be set. Any left out stay where they are. */
            soldiers: string[];
            zones: components["schemas"]["DeploymentZone"][];
            /** @description The least distance between two centres, in inches. */
            spacing: number;
        };
        /** @description Set any of your soldiers in your zone. The rest stay where the scenario put them (C4). */
        CountdownDeployInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deploy";
            positions?: components["schemas"]["SoldierPositionInput"][];
        };
        /** @description A legal command that has too many variants to list. */
        CountdownForm: components["schemas"]["CountdownDeployForm"] | components["schemas"]["CountdownRunForm"] | components["schemas"]["CountdownPlaceForm"];
        /** @description Numbers that replace the rulebook's. A field that is left out keeps the rulebook's value. */
        CountdownHouseRules: {
            /**
             * Jokers
             * @description The jokers in each deck. A single one is the red (C3). By default, `2`.
             */
            jokers?: number;
            /**
             * Run
             * @description The inches that a runner moves on a success (C13). By default, `3D6`.
             */
            run?: components["schemas"]["Dice"];
            /**
             * Failed run
             * @description The inches that a runner moves on a failure (C13). By default, `D6`.
             */
            failedRun?: components["schemas"]["Dice"];
            /**
             * Charge
             * @description The inches that a charger moves. A gurkha rolls one more die of that kind (C21). By default, `2D6`.
             */
            charge?: components["schemas"]["Dice"];
            /**
             * Pins lifted
             * @description As each turn starts, every soldier loses up to this many pins. Wounds stay (C12). By default, `0`.
             */
            pinsLifted?: number;
            /**
             * Holding range
             * @description A soldier holds or contests an objective within this many inches (C23). By default, `3`.
             */
            holdingRange?: number;
            /**
             * Weapons
             * @description Weapons that are changed for everyone, or are new.
             */
            weapons?: components["schemas"]["CountdownHouseWeapon"][];
        };
        /** @description Numbers that replace the rulebook's. A field that is left out keeps the rulebook's value. */
        CountdownHouseRulesInput: {
            /**
             * Jokers
             * @description The jokers in each deck. A single one is the red (C3). By default, `2`.
             */
            jokers?: number;
            /**
             * Run
             * @description The inches that a runner moves on a success (C13). By default, `3D6`.
             */
            run?: components["schemas"]["Dice"];
            /**
             * Failed run
             * @description The inches that a runner moves on a failure (C13). By default, `D6`.
             */
            failedRun?: components["schemas"]["Dice"];
            /**
             * Charge
             * @description The inches that a charger moves. A gurkha rolls one more die of that kind (C21). By default, `2D6`.
             */
            charge?: components["schemas"]["Dice"];
            /**
             * Pins lifted
             * @description As each turn starts, every soldier loses up to this many pins. Wounds stay (C12). By default, `0`.
             */
            pinsLifted?: number;
            /**
             * Holding range
             * @description A soldier holds or contests an objective within this many inches (C23). By default, `3`.
             */
            holdingRange?: number;
            /**
             * Weapons
             * @description Weapons that are changed for everyone, or are new.
             */
            weapons?: components["schemas"]["CountdownHouseWeaponInput"][];
        };
        /** @description A change to one of the rulebook's weapons, or a new weapon, which starts as a rifle. */
        CountdownHouseWeapon: {
            /** @description One of the rulebook's weapons, or else the name of a new one. */
            id: string;
            /**
             * Cards
             * @description The cards that a shot flips. All count, and any joker jams (C20). By default, 1, or 3 for the original edition's `mg`.
             */
            cards?: number;
            /**
             * Range
             * @description The longest shot, in inches from centre to centre (C16). By default, there is no limit.
             */
            range?: number;
            /**
             * Pins
             * @description What a shot with no success and no joker gives: a number, or dice (C16). By default, one for each card, or C24's die for the revised edition's `mg`, `smg` and `semi-auto`.
             */
            pins?: number | components["schemas"]["Dice"];
            /**
             * Leeway
             * @description Added to the test when shooting, and at no other time (C11). By default, `0`.
             */
            leeway?: number;
        };
        /** @description A change to one of the rulebook's weapons, or a new weapon, which starts as a rifle. */
        CountdownHouseWeaponInput: {
            /** @description One of the rulebook's weapons, or else the name of a new one. */
            id: string;
            /**
             * Cards
             * @description The cards that a shot flips. All count, and any joker jams (C20). By default, 1, or 3 for the original edition's `mg`.
             */
            cards?: number;
            /**
             * Range
             * @description The longest shot, in inches from centre to centre (C16). By default, there is no limit.
             */
            range?: number;
            /**
             * Pins
             * @description What a shot with no success and no joker gives: a number, or dice (C16). By default, one for each card, or C24's die for the revised edition's `mg`, `smg` and `semi-auto`.
             */
            pins?: number | components["schemas"]["Dice"];
            /**
             * Leeway
             * @description Added to the test when shooting, and at no other time (C11). By default, `0`.
             */
            leeway?: number;
        };
        /** @description It scores for a side that ends the game with a soldier, and no enemy, within the holding range (C23). */
        CountdownObjective: {
            id: string;
            at: components["schemas"]["Point"];
            points: number;
        };
        /** @description It scores for a side that ends the game with a soldier, and no enemy, within the holding range (C23). */
        CountdownObjectiveInput: {
            id: string;
            at: components["schemas"]["PointInput"];
            points: number;
        };
        /** @description Exact, for the cards that remain. `success`, `failure` and `joker` sum to 1. */
        CountdownOdds: {
            /** @constant */
            ruleset: "countdown";
            success: number;
            failure: number;
            joker: number;
            /** @description The chance that the target is removed. 0 for a run. */
            kill: number;
            /** @description The chance that the acting soldier is removed. 0 unless he charges. */
            death: number;
            needs: components["schemas"]["CardNeeded"];
        };
        /** @description Activate nobody. Two passes in a row end the phase (C7). */
        CountdownPass: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pass";
            /** @description Keep passing until this lower phase, or until the enemy acts. Secret until the game ends (C9). */
            until?: components["schemas"]["Phase"];
        };
        /** @description Activate nobody. Two passes in a row end the phase (C7). */
        CountdownPassInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pass";
            /** @description Keep passing until this lower phase, or until the enemy acts. Secret until the game ends (C9). */
            until?: components["schemas"]["Phase"];
        };
        /** @description Place an enemy whose run flipped a joker (C14). */
        CountdownPlace: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "place";
            /** @description Inches along the line from his start to his counter. */
            distance: number;
        };
        /** @description The enemy runner who must be placed, and his line (C14). */
        CountdownPlaceForm: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "place";
            soldier: string;
            from: components["schemas"]["Point"];
            to: components["schemas"]["Point"];
            /** @description The length of the line. `distance` is from 0 to this. */
            maxDistance: number;
        };
        /** @description Place an enemy whose run flipped a joker (C14). */
        CountdownPlaceInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "place";
            /** @description Inches along the line from his start to his counter. */
            distance: number;
        };
        /** @description An activation, and the phase to make it in. */
        CountdownPlanStep: {
            phase: components["schemas"]["Phase"];
            command: components["schemas"]["CountdownActivation"];
        };
        /** @description An activation, and the phase to make it in. */
        CountdownPlanStepInput: {
            phase: components["schemas"]["Phase"];
            command: components["schemas"]["CountdownActivationInput"];
        };
        /** @description Spend an activation to lose all pins, if the scenario allows (C12). */
        CountdownRally: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rally";
            /** @description The id of the soldier to activate. */
            soldier: string;
        };
        /** @description Spend an activation to lose all pins, if the scenario allows (C12). */
        CountdownRallyInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "rally";
            /** @description The id of the soldier to activate. */
            soldier: string;
        };
        /** @description Which optional rules are played. */
        CountdownRuleOptions: {
            /** @description `original` by default. */
            edition?: components["schemas"]["Edition"];
            /** @description Whether a pinned soldier may rally (C12). By default, only in the revised edition. */
            rally?: boolean;
        };
        /** @description Which optional rules are played. */
        CountdownRuleOptionsInput: {
            /** @description `original` by default. */
            edition?: components["schemas"]["Edition"];
            /** @description Whether a pinned soldier may rally (C12). By default, only in the revised edition. */
            rally?: boolean;
        };
        /** @description Run towards a counter: 3D6" on a success, D6" on a failure, unless house rules differ (C13). */
        CountdownRun: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "run";
            /** @description The id of the soldier to activate. */
            soldier: string;
            to: components["schemas"]["Point"];
        };
        /** @description A soldier who may run to any point of the table, if no solid terrain is in the way (C13). */
        CountdownRunForm: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "run";
            soldier: string;
            from: components["schemas"]["Point"];
            table: components["schemas"]["CountdownTable"];
            dice: components["schemas"]["RunDice"];
            rolls: components["schemas"]["RunRolls"];
            /** @description The furthest that the dice can take him. The counter may be further. */
            maxDistance: number;
            odds: components["schemas"]["CountdownOdds"];
        };
        /** @description Run towards a counter: 3D6" on a success, D6" on a failure, unless house rules differ (C13). */
        CountdownRunInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "run";
            /** @description The id of the soldier to activate. */
            soldier: string;
            to: components["schemas"]["PointInput"];
        };
        /** @description A table, two forces and what they fight for. */
        CountdownScenario: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "countdown";
            /** @description Where an editor finds the JSON Schema. The service ignores it. */
            $schema?: string;
            name: string;
            /** @description A briefing for the players. */
            description?: string;
            table: components["schemas"]["CountdownTable"];
            /** @description The game ends after this many turns (C23). */
            turns: number;
            options?: components["schemas"]["CountdownRuleOptions"];
            houseRules?: components["schemas"]["CountdownHouseRules"];
            terrain?: components["schemas"]["CountdownTerrain"][];
            objectives?: components["schemas"]["CountdownObjective"][];
            /** @description Exactly two, in the order that they deploy. */
            sides: components["schemas"]["CountdownSide"][];
        };
        /** @description A table, two forces and what they fight for. */
        CountdownScenarioInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "countdown";
            /** @description Where an editor finds the JSON Schema. The service ignores it. */
            $schema?: string;
            name: string;
            /** @description A briefing for the players. */
            description?: string;
            table: components["schemas"]["CountdownTableInput"];
            /** @description The game ends after this many turns (C23). */
            turns: number;
            options?: components["schemas"]["CountdownRuleOptionsInput"];
            houseRules?: components["schemas"]["CountdownHouseRulesInput"];
            terrain?: components["schemas"]["CountdownTerrainInput"][];
            objectives?: components["schemas"]["CountdownObjectiveInput"][];
            /** @description Exactly two, in the order that they deploy. */
            sides: components["schemas"]["CountdownSideInput"][];
        };
        /** @description A soldier, who stands `at` his place unless his side deploys him elsewhere. */
        CountdownScenarioSoldier: {
            id: string;
            /** @description His id by default. */
            name?: string;
            at: components["schemas"]["Point"];
            /** @description One of the rulebook's weapons, or the id of one in `houseRules.weapons`. `rifle` by default. */
            weapon?: components["schemas"]["Weapon"] | string;
            /** @description Added to each card he flips (C11). 0 by default. */
            leeway?: number;
            /** @description What the enemy scores for his death (C23). 1 by default. */
            points?: number;
            traits?: components["schemas"]["Trait"][];
        };
        /** @description A soldier, who stands `at` his place unless his side deploys him elsewhere. */
        CountdownScenarioSoldierInput: {
            id: string;
            /** @description His id by default. */
            name?: string;
            at: components["schemas"]["PointInput"];
            /** @description One of the rulebook's weapons, or the id of one in `houseRules.weapons`. `rifle` by default. */
            weapon?: components["schemas"]["Weapon"] | string;
            /** @description Added to each card he flips (C11). 0 by default. */
            leeway?: number;
            /** @description What the enemy scores for his death (C23). 1 by default. */
            points?: number;
            traits?: components["schemas"]["Trait"][];
        };
        /** @description Shoot at an enemy in line of sight (C16). */
        CountdownShoot: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "shoot";
            /** @description The id of the soldier to activate. */
            soldier: string;
            /** @description The id of a living enemy. */
            target: string;
        };
        /** @description Shoot at an enemy in line of sight (C16). */
        CountdownShootInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "shoot";
            /** @description The id of the soldier to activate. */
            soldier: string;
            /** @description The id of a living enemy. */
            target: string;
        };
        /** @description One of the two forces. */
        CountdownSide: {
            id: string;
            name: string;
            /** @description The corners of the polygon that it may deploy in (C4). */
            zone: components["schemas"]["Point"][];
            soldiers: components["schemas"]["CountdownScenarioSoldier"][];
        };
        /** @description One of the two forces. */
        CountdownSideInput: {
            id: string;
            name: string;
            /** @description The corners of the polygon that it may deploy in (C4). */
            zone: components["schemas"]["PointInput"][];
            soldiers: components["schemas"]["CountdownScenarioSoldierInput"][];
        };
        /** @description A game of Countdown as the caller may see it. */
        CountdownState: {
            /** @description 0 while the sides deploy. */
            turn: number;
            phase: components["schemas"]["Phase"];
            deck: components["schemas"]["CountdownDeck"];
            /** @description In scenario order, the dead too. */
            soldiers: components["schemas"]["Soldier"][];
            edition: components["schemas"]["Edition"];
            /** @description Whether a pinned soldier may rally (C12). */
            rally: boolean;
            /** @description The side that declares first this turn. Null while deploying. */
            initiative: string | null;
            /** @description The side whose move it is, while the game is active. */
            declarer: string;
            /** @description Passes in a row in this phase. The second ends it (C7). */
            passes: number;
            placement: components["schemas"]["Placement"] | null;
            /** @description Only the caller's own, while the game runs. */
            standingPasses: components["schemas"]["StandingPass"][];
            /** @description A soldier holds or contests an objective within this many inches (C23). */
            holdingRange: number;
            /** @description One for each objective, in scenario order. */
            holdings: components["schemas"]["Holding"][];
            /** @description The points if the game ended now. */
            scores: components["schemas"]["Score"][];
        };
        /** @description In inches: `width` along x, and `depth` along y. */
        CountdownTable: {
            width: number;
            depth: number;
        };
        /** @description In inches: `width` along x, and `depth` along y. */
        CountdownTableInput: {
            width: number;
            depth: number;
        };
        /** @description One piece of terrain: a simple polygon on the table. */
        CountdownTerrain: {
            id: string;
            kind: components["schemas"]["CountdownTerrainKind"];
            /** @description Three or more corners in order. The last joins the first. */
            outline: components["schemas"]["Point"][];
        };
        /** @description One piece of terrain: a simple polygon on the table. */
        CountdownTerrainInput: {
            id: string;
            kind: components["schemas"]["CountdownTerrainKind"];
            /** @description Three or more corners in order. The last joins the first. */
            outline: components["schemas"]["PointInput"][];
        };
        /**
         * @description `light` and `heavy` are cover, `solid` blocks sight and movement, and `water` does neither (C2).
         * @enum {string}
         */
        CountdownTerrainKind: "light" | "heavy" | "solid" | "water";
        /** @description Spend an activation to clear a jam (C22). */
        CountdownUnjam: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unjam";
            /** @description The id of the soldier to activate. */
            soldier: string;
        };
        /** @description Spend an activation to clear a jam (C22). */
        CountdownUnjamInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unjam";
            /** @description The id of the soldier to activate. */
            soldier: string;
        };
        /** @description One deck, as far as the caller can count its cards. */
        CountedDeck: {
            /** @description Its name, as in `card-flipped`. */
            deck: string;
            /** @description How many cards it holds. */
            remaining: number;
            /** @description The cards that you have not seen leave it. Unless some are `hidden`, it holds exactly these. */
            cards: components["schemas"]["Card"][];
            /** @description How many of `cards` have gone to a hand that you may not see. */
            hidden: number;
            /** @description The cards that you have seen leave it since it was last shuffled. */
            drawn: components["schemas"]["Card"][];
        };
        /** @description The body of `POST /v1/competitions`. */
        CreateCompetitionRequest: {
            format: components["schemas"]["CompetitionFormat"];
            name: string;
            /** @description Plain text. Null or a blank erases it. */
            description?: string | null;
            /** @description The last round. A Swiss looks ahead to it. */
            rounds?: number | null;
            points?: components["schemas"]["MatchPointsChoiceInput"];
            /** @description In order. A Swiss defaults to buchholz-cut1, buchholz and sonneborn-berger, and the rest to score-difference, score-for and head-to-head. */
            tieBreaks?: components["schemas"]["TieBreak"][];
            /** @description For a round robin. It can change until a round is published. */
            groups?: number | null;
            entry?: components["schemas"]["CompetitionEntry"];
            /** @description How many can be playing. Any more join the waiting list. Null for no cap. */
            maxEntrants?: number | null;
            /** @description How many byes each entrant of a Swiss may ask for. Null, or left out, for no limit. */
            maxRequestedByes?: number | null;
            /** @description Major wins. The widest margin that a win reaches takes the place of `points`. */
            margins?: components["schemas"]["VictoryMarginInput"][];
            forfeitPoints?: components["schemas"]["ForfeitPoints"];
            tieBreakRules?: components["schemas"]["TieBreakRules"];
            headToHead?: components["schemas"]["HeadToHeadRule"];
            scenario?: components["schemas"]["ScenarioChoiceInput"];
            games?: components["schemas"]["CompetitionGames"];
            clock?: components["schemas"]["ClockInput"] | null;
            /** @description Whether matches between two accounts change their ratings. */
            rated?: boolean;
            /** @description For a round robin. The default is 1. */
            legs?: number | null;
            /** @description For a ladder. The default is 3. */
            attempts?: number | null;
        };
        /** @description The body of `POST /v1/games`. */
        CreateGameRequest: {
            scenario: components["schemas"]["ScenarioChoiceInput"];
            chance?: components["schemas"]["CreateGameRequestChance"];
            visibility?: components["schemas"]["CreateGameRequestVisibility"];
            rated?: components["schemas"]["CreateGameRequestRated"];
            clock?: components["schemas"]["ClockInput"] | null;
            /** @description A seat left out is open to anyone. */
            seats?: components["schemas"]["SeatRequestInput"][];
        };
        /**
         * @description The default is `"seeded"`.
         * @default seeded
         */
        CreateGameRequestChance: components["schemas"]["Chance"];
        /**
         * @description Only a seeded game between two different people can be.
         * @default false
         */
        CreateGameRequestRated: boolean;
        /**
         * @description The default is `"public"`.
         * @default public
         */
        CreateGameRequestVisibility: components["schemas"]["Visibility"];
        /** @description The body of `POST /v1/players`. */
        CreatePlayerRequest: {
            name: string;
            /** @description For the first token. */
            label?: string;
            /** @description An operator's invitation, as its code or its whole link. It is needed only where sign-up is by invitation. */
            invitation?: string;
        };
        /** @description The body of `POST /v1/me/push-subscriptions`. */
        CreatePushSubscriptionRequest: {
            /** @description The push service's URL, at a public address unless the operator allows others. */
            endpoint: string;
            /** @description Ignored, since the push service says when one is gone. */
            expirationTime?: number | null;
            keys: components["schemas"]["PushSubscriptionKeysInput"];
        };
        /** @description The body of `POST /v1/me/sign-in-codes`. */
        CreateSignInCodeRequest: {
            kind: components["schemas"]["SignInCodeKind"];
        };
        /** @description The body of `POST /v1/admin/players/{id}/sign-in-links`. */
        CreateSignInLinkForRequest: {
            /** @description For the log, which only operators read. */
            reason?: string;
        };
        /** @description The body of `POST /v1/admin/invitations`. */
        CreateSignUpInvitationRequest: {
            /** @description To tell it from the others. */
            label?: string;
            /** @description How many may sign up with it. The default is 1. */
            uses?: number;
            /** @description How long it lasts. The default is 7. */
            days?: number;
        };
        /** @description The body of `POST /v1/me/tokens`. */
        CreateTokenRequest: {
            /** @description To tell it from the others. */
            label?: string;
            /** @description The default is `read`, `play` and `organise`. */
            scopes?: components["schemas"]["Scope"][];
            /** @description When it stops working, in ISO 8601. The default is when the token that makes it does, if ever. */
            expiresAt?: string | null;
        };
        /** @description The body of `POST /v1/me/webhooks`. */
        CreateWebhookRequest: {
            /** @description An http or https URL, at a public address unless the operator allows others. */
            url: string;
            /** @description The notices to send. The default is every type that there is today. */
            types?: components["schemas"]["NoticeType"][];
            /** @description Leave out whatever is about a game that has any of these marks. */
            exclude?: components["schemas"]["GameMark"][];
        };
        /** @description The body of `POST /v1/competitions/{id}/cut`. */
        CutToKnockoutRequest: {
            /** @description How many go through. It is required without `perGroup`. */
            size?: number;
            /** @description How many go through from each group. The best of the next place fill any more of `size`. */
            perGroup?: number;
            /** @description The default is `knockout`. */
            format?: components["schemas"]["BracketFormat"];
            /** @description Of those who are level across the cut, the ones who go through. */
            through?: string[];
            /** @description Cuts although results are outstanding. */
            force?: boolean;
            name?: string;
            scenario?: components["schemas"]["ScenarioChoiceInput"];
            games?: components["schemas"]["CompetitionGames"];
            clock?: components["schemas"]["ClockInput"] | null;
            /** @description Whether matches between two accounts change their ratings. */
            rated?: boolean;
        };
        /**
         * @description Whether the day or the month comes first in 1/2/2026.
         * @enum {string}
         */
        DateOrder: "dmy" | "mdy";
        /** @description A backup was restored, so the rest of the game is dealt from a new seed. In an active game, `to-act` follows. */
        DealRenewed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deal-renewed";
            at: components["schemas"]["Time"];
            /** @description A backup was restored, so the rest of the game is dealt from a new seed. In an active game, `to-act` follows. */
            data: {
                /** @description The SHA-256 of the new seed. It is never null. */
                commitment: string | null;
                /** @description The seed before, which only the new one unmasks. Null if the backup did not hold it. */
                maskedSeed: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description Every card went back into a deck. */
        DeckShuffled: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deck-shuffled";
            at: components["schemas"]["Time"];
            /** @description Every card went back into a deck. */
            data: {
                deck: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A game's decks, as the caller may know them. */
        Decks: {
            /** @description The event after which they were counted. */
            seq: number;
            decks: components["schemas"]["CountedDeck"][];
        };
        /** @description The first event of every command. It holds the command less its secret parts. */
        Declared: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "declared";
            at: components["schemas"]["Time"];
            /** @description The first event of every command. It holds the command less its secret parts. */
            data: {
                side: string;
                command: components["schemas"]["Command"];
                entropy?: string;
                /** @description Only from a seat with a key: its player's signature, as a compact JWS. */
                signature?: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The body of `POST /v1/games/{id}/undo/decline`. */
        DeclineUndoRequest: {
            /** @description Refuse this unless it is the game's latest `seq`. */
            expectedSeq?: number;
        };
        /**
         * @description Only a 2xx reply is `delivered`.
         * @enum {string}
         */
        DeliveryOutcome: "delivered" | "rejected" | "timed-out" | "unreachable" | "forbidden-address";
        /** @description A side's zone, or water that its commandos may land from. */
        DeploymentZone: {
            outline: components["schemas"]["Point"][];
            /** @description Those who may be set in it, or on its edge. */
            soldiers: string[];
        };
        /**
         * @description 1 to 6 dice of 2 to 20 sides, and perhaps 1 to 20 more, in either letter case.
         * @example D6
         * @example 3D6
         * @example 2D4+1
         */
        Dice: string;
        /** @description One die was rolled. */
        DieRolled: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "die-rolled";
            at: components["schemas"]["Time"];
            /** @description One die was rolled. */
            data: {
                sides: number;
                purpose: string;
                face: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A roll of a die with so many sides. */
        DieToReport: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "die";
            sides: number;
        };
        /** @description The result as the player who disputes a report gives it. */
        DisputeClaim: {
            outcome: components["schemas"]["MatchOutcome"];
            scores: components["schemas"]["MatchScores"] | null;
        };
        /** @description The body of `POST /v1/competitions/{id}/matches/{match}/dispute`. */
        DisputeResultRequest: {
            /** @description With it, the request is `stale-version` unless that is the match's `version`. */
            expectedVersion?: number;
            outcome?: components["schemas"]["MatchOutcome"];
            scores?: components["schemas"]["MatchScoresInput"] | null;
        };
        /** @description Something to know before publishing a draft. It stops nothing. */
        DraftWarning: {
            code: components["schemas"]["DraftWarningCode"];
            detail: string;
            entrants: components["schemas"]["EntrantRef"][];
        };
        /**
         * @description What may be amiss with a draft.
         * @enum {string}
         */
        DraftWarningCode: "results-missing" | "rematch" | "second-bye" | "unpaired" | "bye-requested" | "knocked-out" | "suspended";
        /** @description The body of `PUT /v1/competitions/{id}/rounds/{number}`. */
        EditDraftRequest: {
            matches: components["schemas"]["HandPairingInput"][];
        };
        /**
         * @description `revised` plays the designer's later weapons and wounds (C24 and C25).
         * @enum {string}
         */
        Edition: "original" | "revised";
        /** @description A guest or a player in a competition. */
        Entrant: {
            id: string;
            /** @description Null once it is erased. */
            name: string | null;
            /** @description Their place in the order of entry, from 1. */
            seed: number;
            status: components["schemas"]["EntrantStatus"];
            /** @description From 1. Null without groups, and while invited or waiting. */
            group: number | null;
            /** @description True while an organiser can change their `group`. */
            movable: boolean;
            club: string | null;
            /** @description Null for a guest, and until an invitation is accepted. */
            player: components["schemas"]["PlayerRef"] | null;
            /** @description The player who may accept this place. */
            invitee: components["schemas"]["PlayerRef"] | null;
            /** @description The rounds that they have asked to sit out. */
            requestedByes: number[];
            /** @description Their place on the waiting list, from 1. */
            waitingPosition: number | null;
            /** @description If so, only an organiser can bring them back. */
            droppedByOrganiser: boolean;
            /** @description True while an operator has suspended their account. */
            suspended: boolean;
            /** @description False once they have a match, an attempt or an adjustment. */
            removable: boolean;
        };
        /** @description A guest or a player entered. */
        EntrantAdded: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "entrant-added";
            at: components["schemas"]["Time"];
            /** @description A guest or a player entered. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
                player: string | null;
                /** @description Null for none, and otherwise empty. It is kept beside the events, so that it can be erased. Before 0.3.0 it was here. */
                club: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The first on the waiting list took a place that had come free. */
        EntrantAdmitted: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "entrant-admitted";
            at: components["schemas"]["Time"];
            /** @description The first on the waiting list took a place that had come free. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description An entrant is no longer paired. */
        EntrantDropped: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "entrant-dropped";
            at: components["schemas"]["Time"];
            /** @description An entrant is no longer paired. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A player was asked to enter. They are not paired until they accept. */
        EntrantInvited: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "entrant-invited";
            at: components["schemas"]["Time"];
            /** @description A player was asked to enter. They are not paired until they accept. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
                player: string | null;
                /** @description Null for none, and otherwise empty. It is kept beside the events, so that it can be erased. Before 0.3.0 it was here. */
                club: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description One page of a list. */
        EntrantPage: {
            items: components["schemas"]["Entrant"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description An entrant, with their current name. */
        EntrantRef: {
            id: string;
            /** @description Null once it is erased. */
            name: string | null;
        };
        /** @description An entrant who had no matches was taken out. */
        EntrantRemoved: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "entrant-removed";
            at: components["schemas"]["Time"];
            /** @description An entrant who had no matches was taken out. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A guest's name was changed. */
        EntrantRenamed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "entrant-renamed";
            at: components["schemas"]["Time"];
            /** @description A guest's name was changed. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description An entrant who dropped is paired again. */
        EntrantReturned: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "entrant-returned";
            at: components["schemas"]["Time"];
            /** @description An entrant who dropped is paired again. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /**
         * @description Only an active entrant is paired. One who is `waiting` is on the waiting list.
         * @enum {string}
         */
        EntrantStatus: "invited" | "active" | "dropped" | "waiting";
        /** @description A guest or a player entered, or accepted an invitation, when every place was taken. */
        EntrantWaitlisted: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "entrant-waitlisted";
            at: components["schemas"]["Time"];
            /** @description A guest or a player entered, or accepted an invitation, when every place was taken. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
                player: string | null;
                /** @description Null for none, and otherwise empty. It is kept beside the events, so that it can be erased. Before 0.3.0 it was here. */
                club: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A guest's record became another entrant's, and the guest was taken out. */
        EntrantsMerged: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "entrants-merged";
            at: components["schemas"]["Time"];
            /** @description A guest's record became another entrant's, and the guest was taken out. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
                into: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /**
         * @description What comes of entering now. `open`: a place. `waiting-list`: every place is taken. `invitation`: only an organiser can enter or invite anyone. `last-round`: the last planned round is published, so a newcomer has none to play unless more are added. `closed`: every entry is refused.
         * @enum {string}
         */
        EntryStatus: "open" | "waiting-list" | "invitation" | "last-round" | "closed";
        /** @description What the turn's event card brings. */
        EventDrawn: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "event-drawn";
            at: components["schemas"]["Time"];
            /** @description What the turn's event card brings. */
            data: {
                incident: components["schemas"]["GrasshoppersIncident"];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description One thing wrong with a request. `pointer` is a JSON Pointer. */
        Fault: {
            pointer: string;
            detail: string;
        };
        /** @description A column of a results file. */
        FileColumn: {
            /** @description What to call it in `columns`: its heading, or its position if that is blank or repeated. */
            ref: string;
            heading: string;
            /** @description Its first value. */
            example: string;
        };
        /**
         * @description What forfeiting is worth. `worst-loss`, the default: the least that any loss is worth, by `points` or `margins`. `loss`: `points.loss`.
         * @enum {string}
         */
        ForfeitPoints: "loss" | "worst-loss";
        /** @description The body of `POST /v1/games/{id}/forks`. */
        ForkGameRequest: {
            /** @description Any event of a command. The fork starts from the end of that command. */
            at: number;
            /** @description Makes a try, from a finished game: it starts before that command, and is private. Unless `seats` says otherwise, you play the command's side and the strongest bot plays the other. A try is in no statistics, and is listed only with `tryOf`. */
            try?: boolean;
            /** @description A seat left out is open to anyone. */
            seats?: components["schemas"]["SeatRequestInput"][];
            chance?: components["schemas"]["ForkGameRequestChance"];
            clock?: components["schemas"]["ClockInput"] | null;
        };
        /**
         * @description The default is `"seeded"`.
         * @default seeded
         */
        ForkGameRequestChance: components["schemas"]["Chance"];
        /** @description The event of another game that a fork plays on from. */
        ForkParent: {
            gameId: string;
            seq: number;
            hash: string;
        };
        /** @description The events before this one were another game's. */
        Forked: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "forked";
            at: components["schemas"]["Time"];
            /** @description The events before this one were another game's. */
            data: {
                parent: components["schemas"]["ForkParent"];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A command that cannot be listed: who may make it, and within what bounds. */
        Form: components["schemas"]["CountdownForm"] | components["schemas"]["GrasshoppersDeployForm"];
        /** @description A game as the caller may see it. */
        Game: {
            id: string;
            ruleset: string;
            /** @description The version of the rules that it is played by, for good. */
            rulesVersion: number;
            scenarioName: string;
            /** @description The id of the scenario that it began with. Null if that was sent whole, or there is none. */
            scenarioId: string | null;
            /** @description From 1. Null with no `scenarioId`. */
            scenarioVersion: number | null;
            /** @description The player who stored that scenario, if any did. */
            scenarioAuthor: components["schemas"]["PlayerRef"] | null;
            /** @description True only for a scenario that comes with the service. */
            scenarioBuiltIn: boolean;
            /** @description In plain words, what its scenario changes in the rulebook. Empty if it is played by the book. */
            houseRules: components["schemas"]["HouseRule"][];
            chance: components["schemas"]["Chance"];
            /** @description The SHA-256 of the seed that deals now. Null in a reported game. */
            commitment: string | null;
            visibility: components["schemas"]["Visibility"];
            /** @description Whether its result moves its players' ratings. */
            rated: boolean;
            clock: components["schemas"]["Clock"] | null;
            /** @description The id of the competition that made it. */
            competition: string | null;
            /** @description Where it was forked from. */
            parent: components["schemas"]["ForkParent"] | null;
            /** @description Null unless it is a try. */
            tryOf: components["schemas"]["TryOf"] | null;
            /** @description A player's id. */
            createdBy: string;
            createdAt: components["schemas"]["Time"];
            updatedAt: components["schemas"]["Time"];
            /** @description The number of the latest event. */
            seq: number;
            /** @description Its hash. Keep it as a receipt: nothing before it can then be changed unseen. */
            hash: string;
            status: components["schemas"]["GameStatus"];
            /** @description The sides whose move it is. Empty unless the game is active. */
            toAct: string[];
            seats: components["schemas"]["Seat"][];
            /** @description When the side to act loses on time. */
            deadline: components["schemas"]["Time"] | null;
            result: components["schemas"]["Result"] | null;
            /** @description Null unless it is cancelled. */
            cancelReason: components["schemas"]["CancelReason"] | null;
            /** @description The id of its rematch, once a player has asked for one. */
            rematch: string | null;
            scenario: components["schemas"]["Scenario"];
            state: components["schemas"]["GameState"];
            /** @description After a restore has renewed the deal, the sides that may give `entropy` with their next command. */
            entropyWanted: string[];
            /** @description Null unless a command can be taken back. */
            undo: components["schemas"]["Undo"] | null;
        } & ({
            /** @constant */
            ruleset: "countdown";
            state: components["schemas"]["CountdownState"];
            scenario: components["schemas"]["CountdownScenario"];
        } | {
            /** @constant */
            ruleset: "grasshoppers";
            state: components["schemas"]["GrasshoppersState"];
            scenario: components["schemas"]["GrasshoppersScenario"];
        });
        /** @description The game ended with no result. Nothing follows. */
        GameCancelled: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game-cancelled";
            at: components["schemas"]["Time"];
            /** @description The game ended with no result. Nothing follows. */
            data: {
                reason: components["schemas"]["CancelReason"];
                /** @description The seed of the deal, now public. Null in a reported game. */
                seed: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A match has a new game, or with null has none, since its game was cancelled. */
        GameChanged: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game-changed";
            at: components["schemas"]["Time"];
            /** @description A match has a new game, or with null has none, since its game was cancelled. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                match: string;
                /** @description The game that is made for it, if any. */
                game: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The first event of every game. */
        GameCreated: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game-created";
            at: components["schemas"]["Time"];
            /** @description The first event of every game. */
            data: {
                ruleset: string;
                rulesVersion: number;
                scenario: components["schemas"]["Scenario"];
                chance: components["schemas"]["Chance"];
                /** @description The SHA-256 of the seed. Null in a reported game. */
                commitment: string | null;
                visibility: components["schemas"]["Visibility"];
                rated: boolean;
                clock: components["schemas"]["Clock"] | null;
                competition: string | null;
                createdBy: string;
                reservations: components["schemas"]["Reservation"][];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description One thing that happened in a game. */
        GameEvent: components["schemas"]["GameCreated"] | components["schemas"]["SeatTaken"] | components["schemas"]["SeatDeclined"] | components["schemas"]["KeyAdded"] | components["schemas"]["Declared"] | components["schemas"]["CardFlipped"] | components["schemas"]["DieRolled"] | components["schemas"]["DeckShuffled"] | components["schemas"]["TurnStarted"] | components["schemas"]["ToAct"] | components["schemas"]["UndoRequested"] | components["schemas"]["UndoDeclined"] | components["schemas"]["CommandUndone"] | components["schemas"]["TimedOut"] | components["schemas"]["Forked"] | components["schemas"]["DealRenewed"] | components["schemas"]["GameFinished"] | components["schemas"]["GameCancelled"] | components["schemas"]["SoldierDeployed"] | components["schemas"]["SideDeployed"] | components["schemas"]["PinsLifted"] | components["schemas"]["InitiativeWon"] | components["schemas"]["PhaseStarted"] | components["schemas"]["SidePassed"] | components["schemas"]["SoldierActivated"] | components["schemas"]["SoldierMoved"] | components["schemas"]["PlacementOwed"] | components["schemas"]["SoldierPinned"] | components["schemas"]["SoldierWounded"] | components["schemas"]["SoldierUnharmed"] | components["schemas"]["SoldierKilled"] | components["schemas"]["SoldierJammed"] | components["schemas"]["SoldierUnjammed"] | components["schemas"]["SoldierRallied"] | components["schemas"]["PhasesEnded"] | components["schemas"]["CardSpent"] | components["schemas"]["HandDiscarded"] | components["schemas"]["UnitActivated"] | components["schemas"]["UnitMoved"] | components["schemas"]["UnitDugIn"] | components["schemas"]["UnitStayed"] | components["schemas"]["UnitRanLow"] | components["schemas"]["UnitReloaded"] | components["schemas"]["UnitOrdered"] | components["schemas"]["ManRecovered"] | components["schemas"]["ReserveArrived"] | components["schemas"]["VolleyBegun"] | components["schemas"]["VolleyMisfired"] | components["schemas"]["HitsScored"] | components["schemas"]["HitsSaved"] | components["schemas"]["CasualtiesTaken"] | components["schemas"]["UnitRemoved"] | components["schemas"]["UnitMeltedAway"] | components["schemas"]["EventDrawn"] | components["schemas"]["ContactArrived"] | components["schemas"]["ContactFailed"] | components["schemas"]["MortarCalled"] | components["schemas"]["StrikeFell"] | components["schemas"]["StrikeFailed"];
        /** @description One page of a list. */
        GameEventPage: {
            items: components["schemas"]["GameEvent"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: number | null;
        };
        /** @description The game has a result. Nothing follows. */
        GameFinished: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "game-finished";
            at: components["schemas"]["Time"];
            /** @description The game has a result. Nothing follows. */
            data: {
                result: components["schemas"]["Result"];
                /** @description The seed of the deal, now public. Null in a reported game. */
                seed: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /**
         * @description What sets a game apart. In `self-play` one player holds both sides, a `fork` began from a position of another game, `bots-only` has a built-in bot in every seat, `against-bot` sets a player against one, and a `try` plays a reviewed move again. More may be added.
         * @enum {string}
         */
        GameMark: "self-play" | "fork" | "bots-only" | "against-bot" | "try";
        /** @description One page of a list. */
        GamePage: {
            items: components["schemas"]["GameSummary"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description A game's whole log, as `umpire verify` reads it. */
        GameRecord: {
            format: number;
            gameId: string;
            events: components["schemas"]["GameEvent"][];
            /** @description Once the game has ended, the service's signature over its last hash, as a compact JWS. */
            signature?: string;
        };
        /** @description The table, as the caller may see it. */
        GameState: components["schemas"]["CountdownState"] | components["schemas"]["GrasshoppersState"];
        /**
         * @description `open` until every seat is taken, then `active`, then `finished` or `cancelled`.
         * @enum {string}
         */
        GameStatus: "open" | "active" | "finished" | "cancelled";
        /** @description A game, less its scenario and state. */
        GameSummary: {
            id: string;
            ruleset: string;
            /** @description The version of the rules that it is played by, for good. */
            rulesVersion: number;
            scenarioName: string;
            /** @description The id of the scenario that it began with. Null if that was sent whole, or there is none. */
            scenarioId: string | null;
            /** @description From 1. Null with no `scenarioId`. */
            scenarioVersion: number | null;
            /** @description The player who stored that scenario, if any did. */
            scenarioAuthor: components["schemas"]["PlayerRef"] | null;
            /** @description True only for a scenario that comes with the service. */
            scenarioBuiltIn: boolean;
            /** @description In plain words, what its scenario changes in the rulebook. Empty if it is played by the book. */
            houseRules: components["schemas"]["HouseRule"][];
            chance: components["schemas"]["Chance"];
            /** @description The SHA-256 of the seed that deals now. Null in a reported game. */
            commitment: string | null;
            visibility: components["schemas"]["Visibility"];
            /** @description Whether its result moves its players' ratings. */
            rated: boolean;
            clock: components["schemas"]["Clock"] | null;
            /** @description The id of the competition that made it. */
            competition: string | null;
            /** @description Where it was forked from. */
            parent: components["schemas"]["ForkParent"] | null;
            /** @description Null unless it is a try. */
            tryOf: components["schemas"]["TryOf"] | null;
            /** @description A player's id. */
            createdBy: string;
            createdAt: components["schemas"]["Time"];
            updatedAt: components["schemas"]["Time"];
            /** @description The number of the latest event. */
            seq: number;
            /** @description Its hash. Keep it as a receipt: nothing before it can then be changed unseen. */
            hash: string;
            status: components["schemas"]["GameStatus"];
            /** @description The sides whose move it is. Empty unless the game is active. */
            toAct: string[];
            seats: components["schemas"]["Seat"][];
            /** @description When the side to act loses on time. */
            deadline: components["schemas"]["Time"] | null;
            result: components["schemas"]["Result"] | null;
            /** @description Null unless it is cancelled. */
            cancelReason: components["schemas"]["CancelReason"] | null;
            /** @description The id of its rematch, once a player has asked for one. */
            rematch: string | null;
        };
        /**
         * @description What a volley is. Only `fire` can be returned, and a `mortar` never misfires.
         * @enum {string}
         */
        GrasshoppersAttack: "fire" | "return-fire" | "mortar";
        /** @description A command in Grasshoppers and Elephants. */
        GrasshoppersCommand: components["schemas"]["GrasshoppersDeploy"] | components["schemas"]["GrasshoppersMove"] | components["schemas"]["GrasshoppersFire"] | components["schemas"]["GrasshoppersDigIn"] | components["schemas"]["GrasshoppersReload"] | components["schemas"]["GrasshoppersReinforce"] | components["schemas"]["GrasshoppersOrder"] | components["schemas"]["GrasshoppersMedic"] | components["schemas"]["GrasshoppersMortar"] | components["schemas"]["GrasshoppersEndTurn"] | components["schemas"]["Concede"];
        /** @description A command in Grasshoppers and Elephants. */
        GrasshoppersCommandInput: components["schemas"]["GrasshoppersDeployInput"] | components["schemas"]["GrasshoppersMoveInput"] | components["schemas"]["GrasshoppersFireInput"] | components["schemas"]["GrasshoppersDigInInput"] | components["schemas"]["GrasshoppersReloadInput"] | components["schemas"]["GrasshoppersReinforceInput"] | components["schemas"]["GrasshoppersOrderInput"] | components["schemas"]["GrasshoppersMedicInput"] | components["schemas"]["GrasshoppersMortarInput"] | components["schemas"]["GrasshoppersEndTurnInput"] | components["schemas"]["ConcedeInput"];
        /** @description One row of the contact table. */
        GrasshoppersContactRow: {
            /** @description The highest card value that this row takes. An ace is 14. */
            upTo: number;
            /** @description The id of one of the `profiles`. */
            profile: string;
        };
        /** @description One row of the contact table. */
        GrasshoppersContactRowInput: {
            /** @description The highest card value that this row takes. An ace is 14. */
            upTo: number;
            /** @description The id of one of the `profiles`. */
            profile: string;
        };
        /** @description The enemy that the cards bring on (G21). */
        GrasshoppersContacts: {
            /** @description Cards flipped for contacts at `deploy`, from 0 (if left out) to 20. */
            atStart?: number;
            /** @description A card takes the first row that reaches its value. */
            table: components["schemas"]["GrasshoppersContactRow"][];
        };
        /** @description The enemy that the cards bring on (G21). */
        GrasshoppersContactsInput: {
            /** @description Cards flipped for contacts at `deploy`, from 0 (if left out) to 20. */
            atStart?: number;
            /** @description A card takes the first row that reaches its value. */
            table: components["schemas"]["GrasshoppersContactRowInput"][];
        };
        /** @description How many cards a deck has left. */
        GrasshoppersDeck: {
            remaining: number;
        };
        /** @description Start the game: the first contacts, then turn 1 (G7). */
        GrasshoppersDeploy: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deploy";
        };
        /** @description `deploy` has no fields to fill in, so it is listed as an option too. */
        GrasshoppersDeployForm: {
            /** @constant */
            type: "deploy";
        };
        /** @description Start the game: the first contacts, then turn 1 (G7). */
        GrasshoppersDeployInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deploy";
        };
        /** @description Gain a defence card until the unit moves (G9). */
        GrasshoppersDigIn: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dig-in";
            /** @description The id of a squad unit on the table. */
            unit: string;
        };
        /** @description Gain a defence card until the unit moves (G9). */
        GrasshoppersDigInInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dig-in";
            /** @description The id of a squad unit on the table. */
            unit: string;
        };
        /** @description Discard the hand. The enemy acts, one event follows, and the next turn is dealt (G12). */
        GrasshoppersEndTurn: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end-turn";
        };
        /** @description Discard the hand. The enemy acts, one event follows, and the next turn is dealt (G12). */
        GrasshoppersEndTurnInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "end-turn";
        };
        /** @description An enemy unit that starts on the table. */
        GrasshoppersEnemyUnit: {
            id: string;
            /** @description The id of one of the `profiles`. */
            profile: string;
            square: components["schemas"]["Square"];
            /** @description It never advances or melts away (G19). False if left out. */
            holds?: boolean;
        };
        /** @description An enemy unit that starts on the table. */
        GrasshoppersEnemyUnitInput: {
            id: string;
            /** @description The id of one of the `profiles`. */
            profile: string;
            square: components["schemas"]["Square"];
            /** @description It never advances or melts away (G19). False if left out. */
            holds?: boolean;
        };
        /** @description Fire a volley (G13 to G18). */
        GrasshoppersFire: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "fire";
            /** @description The id of a squad unit on the table. */
            unit: string;
            /** @description The id of an enemy unit in range and in sight. */
            target: string;
            /** @description A red card or a joker from the hand, for more fire cards (G10). */
            boost?: components["schemas"]["Card"];
        };
        /** @description Fire a volley (G13 to G18). */
        GrasshoppersFireInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "fire";
            /** @description The id of a squad unit on the table. */
            unit: string;
            /** @description The id of an enemy unit in range and in sight. */
            target: string;
            /** @description A red card or a joker from the hand, for more fire cards (G10). */
            boost?: components["schemas"]["Card"];
        };
        /** @description Cover by terrain, for defence (G15), the enemy's advance (G19) and a contact's square (G21). */
        GrasshoppersHouseCover: {
            /**
             * Open
             * @description The cover of open ground (G2). By default, `0`.
             */
            open?: number;
            /**
             * Grass
             * @description The cover of grass (G2). By default, `1`.
             */
            grass?: number;
            /**
             * Paddy
             * @description The cover of a paddy (G2). By default, `0`.
             */
            paddy?: number;
            /**
             * Jungle
             * @description The cover of jungle (G2). By default, `1`.
             */
            jungle?: number;
            /**
             * Village
             * @description The cover of a village (G2). By default, `2`.
             */
            village?: number;
            /**
             * Bunker
             * @description The cover of a bunker (G2). By default, `3`.
             */
            bunker?: number;
        };
        /** @description Cover by terrain, for defence (G15), the enemy's advance (G19) and a contact's square (G21). */
        GrasshoppersHouseCoverInput: {
            /**
             * Open
             * @description The cover of open ground (G2). By default, `0`.
             */
            open?: number;
            /**
             * Grass
             * @description The cover of grass (G2). By default, `1`.
             */
            grass?: number;
            /**
             * Paddy
             * @description The cover of a paddy (G2). By default, `0`.
             */
            paddy?: number;
            /**
             * Jungle
             * @description The cover of jungle (G2). By default, `1`.
             */
            jungle?: number;
            /**
             * Village
             * @description The cover of a village (G2). By default, `2`.
             */
            village?: number;
            /**
             * Bunker
             * @description The cover of a bunker (G2). By default, `3`.
             */
            bunker?: number;
        };
        /** @description A strike by either side's mortar (G22). */
        GrasshoppersHouseMortar: {
            /**
             * Cards
             * @description The fire cards against a unit in the strike's row (G22). By default, `6`.
             */
            cards?: number;
            /**
             * Cards a row away
             * @description The fire cards against a unit a row from the strike (G22). By default, `3`.
             */
            nearCards?: number;
            /**
             * Hits on
             * @description The lowest red card that hits (G22). By default, `5`.
             */
            hitOn?: number;
        };
        /** @description A strike by either side's mortar (G22). */
        GrasshoppersHouseMortarInput: {
            /**
             * Cards
             * @description The fire cards against a unit in the strike's row (G22). By default, `6`.
             */
            cards?: number;
            /**
             * Cards a row away
             * @description The fire cards against a unit a row from the strike (G22). By default, `3`.
             */
            nearCards?: number;
            /**
             * Hits on
             * @description The lowest red card that hits (G22). By default, `5`.
             */
            hitOn?: number;
        };
        /** @description Numbers that replace the rulebook's. A field that is left out keeps the rulebook's value. */
        GrasshoppersHouseRules: {
            /**
             * Jokers
             * @description The jokers in each deck. A single one is the red (G5). By default, `2`.
             */
            jokers?: number;
            /**
             * Hand
             * @description The command cards that are dealt each turn. The game lasts until the command deck is gone (G8). By default, `5`.
             */
            hand?: number;
            /**
             * Higher cards save faces
             * @description Any black card of equal or higher value saves a red jack, queen or king (G16). By default, `false`.
             */
            higherSavesFaces?: boolean;
            /**
             * Aces can be saved
             * @description A black ace saves a red ace (G16). By default, `false`.
             */
            acesSaved?: boolean;
            /**
             * Least card for a reserve
             * @description The least heart that pays for a reserve. An ace is 14 (G11). By default, `7`.
             */
            reinforceOn?: number;
            /**
             * Least card for the medic
             * @description The least club that pays for the medic. An ace is 14 (G11). By default, `10`.
             */
            medicOn?: number;
            /**
             * Points for a kill
             * @description Gained for each enemy man killed (G23). By default, `1`.
             */
            killPoints?: number;
            /**
             * Points for a loss
             * @description Taken off for each own man lost (G23). By default, `2`.
             */
            lossPoints?: number;
            /** Cover */
            cover?: components["schemas"]["GrasshoppersHouseCover"];
            /** Mortar */
            mortar?: components["schemas"]["GrasshoppersHouseMortar"];
        };
        /** @description Numbers that replace the rulebook's. A field that is left out keeps the rulebook's value. */
        GrasshoppersHouseRulesInput: {
            /**
             * Jokers
             * @description The jokers in each deck. A single one is the red (G5). By default, `2`.
             */
            jokers?: number;
            /**
             * Hand
             * @description The command cards that are dealt each turn. The game lasts until the command deck is gone (G8). By default, `5`.
             */
            hand?: number;
            /**
             * Higher cards save faces
             * @description Any black card of equal or higher value saves a red jack, queen or king (G16). By default, `false`.
             */
            higherSavesFaces?: boolean;
            /**
             * Aces can be saved
             * @description A black ace saves a red ace (G16). By default, `false`.
             */
            acesSaved?: boolean;
            /**
             * Least card for a reserve
             * @description The least heart that pays for a reserve. An ace is 14 (G11). By default, `7`.
             */
            reinforceOn?: number;
            /**
             * Least card for the medic
             * @description The least club that pays for the medic. An ace is 14 (G11). By default, `10`.
             */
            medicOn?: number;
            /**
             * Points for a kill
             * @description Gained for each enemy man killed (G23). By default, `1`.
             */
            killPoints?: number;
            /**
             * Points for a loss
             * @description Taken off for each own man lost (G23). By default, `2`.
             */
            lossPoints?: number;
            /** Cover */
            cover?: components["schemas"]["GrasshoppersHouseCoverInput"];
            /** Mortar */
            mortar?: components["schemas"]["GrasshoppersHouseMortarInput"];
        };
        /**
         * @description What a turn's event card brings (G20).
         * @enum {string}
         */
        GrasshoppersIncident: "contact" | "mortar" | "quiet";
        /** @description Spend a club, by the rulebook of 10 or more, to give a unit one lost man back (G11). */
        GrasshoppersMedic: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "medic";
            /** @description The id of a squad unit on the table. */
            unit: string;
            card: components["schemas"]["Card"];
        };
        /** @description Spend a club, by the rulebook of 10 or more, to give a unit one lost man back (G11). */
        GrasshoppersMedicInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "medic";
            /** @description The id of a squad unit on the table. */
            unit: string;
            card: components["schemas"]["Card"];
        };
        /** @description Spend a spade and a fire mission on a square that a squad unit sees (G11). */
        GrasshoppersMortar: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mortar";
            at: components["schemas"]["Square"];
            card: components["schemas"]["Card"];
        };
        /** @description Spend a spade and a fire mission on a square that a squad unit sees (G11). */
        GrasshoppersMortarInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mortar";
            at: components["schemas"]["Square"];
            card: components["schemas"]["Card"];
        };
        /** @description Move a unit one step, or more with a boost (G9). */
        GrasshoppersMove: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move";
            /** @description The id of a squad unit on the table. */
            unit: string;
            to: components["schemas"]["Square"];
            /** @description A black card or a joker from the hand, for more steps (G10). */
            boost?: components["schemas"]["Card"];
        };
        /** @description Move a unit one step, or more with a boost (G9). */
        GrasshoppersMoveInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "move";
            /** @description The id of a squad unit on the table. */
            unit: string;
            to: components["schemas"]["Square"];
            /** @description A black card or a joker from the hand, for more steps (G10). */
            boost?: components["schemas"]["Card"];
        };
        /** @description A square that scores while a squad unit stands on it. */
        GrasshoppersObjective: {
            square: components["schemas"]["Square"];
            /** @description From -1000 to 1000. */
            points: number;
        };
        /** @description A square that scores while a squad unit stands on it. */
        GrasshoppersObjectiveInput: {
            square: components["schemas"]["Square"];
            /** @description From -1000 to 1000. */
            points: number;
        };
        /** @description The odds of a volley, from the combat cards that remain. */
        GrasshoppersOdds: {
            /** @constant */
            ruleset: "grasshoppers";
            /** @description The chance that the target loses no men, one man, and so on up to all. They sum to 1. */
            casualties: number[];
            /** @description The chance of the black joker. It is part of the chance of no casualties. */
            misfire: number;
            /** @description True when every possible deal was counted. */
            exact: boolean;
        };
        /** @description Spend a diamond to let a unit that has acted act again, once a turn (G11). */
        GrasshoppersOrder: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order";
            /** @description The id of a squad unit on the table. */
            unit: string;
            card: components["schemas"]["Card"];
        };
        /** @description Spend a diamond to let a unit that has acted act again, once a turn (G11). */
        GrasshoppersOrderInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "order";
            /** @description The id of a squad unit on the table. */
            unit: string;
            card: components["schemas"]["Card"];
        };
        /** @description A kind of unit (G4). */
        GrasshoppersProfile: {
            id: string;
            /** @description Its full strength, from 1 to 50. */
            men: number;
            /** @description The fire cards that it deals at full strength, from 1 to 24. */
            fireRate: number;
            /** @description The lowest red card that hits, from 2 to 10. */
            hitOn: number;
            /** @description How far it fires, in king's moves. At least 1. */
            range: number;
            /** @description The defence cards that it deals in the open, from 0 to 24. */
            defence: number;
        };
        /** @description A kind of unit (G4). */
        GrasshoppersProfileInput: {
            id: string;
            /** @description Its full strength, from 1 to 50. */
            men: number;
            /** @description The fire cards that it deals at full strength, from 1 to 24. */
            fireRate: number;
            /** @description The lowest red card that hits, from 2 to 10. */
            hitOn: number;
            /** @description How far it fires, in king's moves. At least 1. */
            range: number;
            /** @description The defence cards that it deals in the open, from 0 to 24. */
            defence: number;
        };
        /** @description Spend a heart, by the rulebook of 7 or more, to bring a reserve on to a free square of row 1 (G11). */
        GrasshoppersReinforce: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reinforce";
            /** @description The id of a unit in reserve. */
            reserve: string;
            to: components["schemas"]["Square"];
            card: components["schemas"]["Card"];
        };
        /** @description Spend a heart, by the rulebook of 7 or more, to bring a reserve on to a free square of row 1 (G11). */
        GrasshoppersReinforceInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reinforce";
            /** @description The id of a unit in reserve. */
            reserve: string;
            to: components["schemas"]["Square"];
            card: components["schemas"]["Card"];
        };
        /** @description Reload a unit that is low on ammunition (G9). */
        GrasshoppersReload: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reload";
            /** @description The id of a squad unit on the table. */
            unit: string;
        };
        /** @description Reload a unit that is low on ammunition (G9). */
        GrasshoppersReloadInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reload";
            /** @description The id of a squad unit on the table. */
            unit: string;
        };
        /** @description A unit that `reinforce` can bring on (G11). */
        GrasshoppersReserve: {
            id: string;
            /** @description The id of one of the `profiles`. */
            profile: string;
        };
        /** @description A unit that `reinforce` can bring on (G11). */
        GrasshoppersReserveInput: {
            id: string;
            /** @description The id of one of the `profiles`. */
            profile: string;
        };
        /** @description A red card that hit, and the black card that saved it. */
        GrasshoppersSave: {
            hit: components["schemas"]["Card"];
            savedBy: components["schemas"]["Card"];
        };
        /** @description A scenario for Grasshoppers and Elephants. */
        GrasshoppersScenario: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "grasshoppers";
            /** @description Where an editor finds the JSON Schema. The service ignores it. */
            $schema?: string;
            name: string;
            /** @description A briefing for the players. */
            description?: string;
            houseRules?: components["schemas"]["GrasshoppersHouseRules"];
            terrain?: components["schemas"]["GrasshoppersTerrain"][];
            profiles: components["schemas"]["GrasshoppersProfile"][];
            squad: components["schemas"]["GrasshoppersSquadUnit"][];
            reserves?: components["schemas"]["GrasshoppersReserve"][];
            enemy?: components["schemas"]["GrasshoppersEnemyUnit"][];
            contacts: components["schemas"]["GrasshoppersContacts"];
            /** @description How many times `mortar` may be called. 0 if left out. */
            fireMissions?: number;
            objectives?: components["schemas"]["GrasshoppersObjective"][];
            /** @description The score that wins (G23). */
            par: number;
        };
        /** @description A scenario for Grasshoppers and Elephants. */
        GrasshoppersScenarioInput: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            ruleset: "grasshoppers";
            /** @description Where an editor finds the JSON Schema. The service ignores it. */
            $schema?: string;
            name: string;
            /** @description A briefing for the players. */
            description?: string;
            houseRules?: components["schemas"]["GrasshoppersHouseRulesInput"];
            terrain?: components["schemas"]["GrasshoppersTerrainInput"][];
            profiles: components["schemas"]["GrasshoppersProfileInput"][];
            squad: components["schemas"]["GrasshoppersSquadUnitInput"][];
            reserves?: components["schemas"]["GrasshoppersReserveInput"][];
            enemy?: components["schemas"]["GrasshoppersEnemyUnitInput"][];
            contacts: components["schemas"]["GrasshoppersContactsInput"];
            /** @description How many times `mortar` may be called. 0 if left out. */
            fireMissions?: number;
            objectives?: components["schemas"]["GrasshoppersObjectiveInput"][];
            /** @description The score that wins (G23). */
            par: number;
        };
        /** @description The points that add up to the score (G23). */
        GrasshoppersScoreParts: {
            /** @description For enemy men killed. */
            kills: number;
            /** @description For squad men lost: 0 or less. */
            losses: number;
            /** @description For the objectives that squad units stand on. */
            objectives: number;
        };
        /** @description One of the player's units that starts on the table. */
        GrasshoppersSquadUnit: {
            id: string;
            /** @description The id of one of the `profiles`. */
            profile: string;
            square: components["schemas"]["Square"];
        };
        /** @description One of the player's units that starts on the table. */
        GrasshoppersSquadUnitInput: {
            id: string;
            /** @description The id of one of the `profiles`. */
            profile: string;
            square: components["schemas"]["Square"];
        };
        /** @description A game of Grasshoppers and Elephants, as the caller may see it. */
        GrasshoppersState: {
            /** @description 0 until `deploy`. */
            turn: number;
            lastTurn: number;
            /** @description The unspent cards, in the order dealt. Null when they are secret from the caller. */
            hand: components["schemas"]["Card"][] | null;
            handSize: number;
            /** @description How many are left. */
            fireMissions: number;
            commandDeck: components["schemas"]["GrasshoppersDeck"];
            combatDeck: components["schemas"]["GrasshoppersDeck"];
            /** @description The scenario's units, then the rest as they arrived. */
            units: components["schemas"]["GrasshoppersUnit"][];
            /** @description Those that have not yet arrived. */
            reserves: components["schemas"]["GrasshoppersReserve"][];
            contactsArrived: number;
            /** @description Enemy men killed, by whatever cause. */
            enemyKilled: number;
            /** @description Squad men lost, less those that the medic gave back. */
            menLost: number;
            /** @description The score if the game ended now, objectives included. */
            score: number;
            scoreParts: components["schemas"]["GrasshoppersScoreParts"];
        };
        /** @description Squares of one kind. A square left out is open. */
        GrasshoppersTerrain: {
            kind: components["schemas"]["GrasshoppersTerrainKind"];
            squares: components["schemas"]["Square"][];
        };
        /** @description Squares of one kind. A square left out is open. */
        GrasshoppersTerrainInput: {
            kind: components["schemas"]["GrasshoppersTerrainKind"];
            squares: components["schemas"]["Square"][];
        };
        /**
         * @description What fills a square (G2).
         * @enum {string}
         */
        GrasshoppersTerrainKind: "open" | "grass" | "paddy" | "jungle" | "village" | "bunker" | "river";
        /** @description A unit on the table. */
        GrasshoppersUnit: {
            id: string;
            /** @description `squad` or `enemy`. */
            side: string;
            /** @description The id of one of the scenario's profiles. */
            profile: string;
            square: components["schemas"]["Square"];
            men: number;
            dugIn: boolean;
            lowAmmo: boolean;
            /** @description An enemy unit that never advances or melts away. */
            holds: boolean;
            /** @description It has used its action this turn. */
            acted: boolean;
            /** @description It has had its one `order` of this turn. */
            ordered: boolean;
            /** @description The cards that it would fire now, with no boost. */
            fireCards: number;
            /** @description The cards that it would defend with now. */
            defenceCards: number;
            /** @description How far it fires, in king's moves, at a unit that it can see. */
            range: number;
            /** @description A mortar strike that is aimed at one of these squares, and is on target, attacks this unit. */
            exposedTo: components["schemas"]["Square"][];
        };
        /** @description An entrant was moved to another group. Everyone else stays in the one that they are in. */
        GroupChanged: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "group-changed";
            at: components["schemas"]["Time"];
            /** @description An entrant was moved to another group. Everyone else stays in the one that they are in. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
                group: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The player's turn is over. The discards stay secret until the game ends. */
        HandDiscarded: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hand-discarded";
            at: components["schemas"]["Time"];
            /** @description The player's turn is over. The discards stay secret until the game ends. */
            data: {
                /** @description How many cards were unspent. */
                discarded: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A match or a bye, as an organiser chooses it. */
        HandPairingInput: {
            /** @description An entrant's id. */
            home: string;
            /** @description Null, or left out, for a bye. */
            away?: string | null;
            /** @description The kind of bye. The default is `bye`. */
            bye?: components["schemas"]["ByeKind"] | null;
        };
        /** @description Something public that happened, with current names. */
        Happening: {
            /** @description Pass this as `after` to resume. */
            cursor: string;
            type: components["schemas"]["HappeningType"];
            at: components["schemas"]["Time"];
            /** @description It all in one English sentence. It holds users' names, so escape it. */
            text: string;
            gameId: string | null;
            /** @description The game's scenario. */
            scenarioName: string | null;
            /** @description Empty unless it is about a game. */
            seats: components["schemas"]["Seat"][];
            /** @description What sets its game apart. Empty if nothing does, or there is none. */
            marks: components["schemas"]["GameMark"][];
            /** @description With `game-ended`, unless the game was cancelled. */
            result: components["schemas"]["Result"] | null;
            competitionId: string | null;
            competitionName: string | null;
            round: number | null;
            /** @description A published or withdrawn round's matches, or the one that has a result. */
            matches: components["schemas"]["HappeningMatch"][];
        };
        /** @description A match as it stood at the time. */
        HappeningMatch: {
            competitionId: string;
            matchId: string;
            /** @description An entrant's id. */
            home: string;
            homeName: string;
            /** @description Null for a bye. */
            away: string | null;
            awayName: string | null;
            bye: components["schemas"]["ByeKind"] | null;
            gameId: string | null;
            result: components["schemas"]["MatchResult"] | null;
        };
        /** @description One page of a list. */
        HappeningPage: {
            items: components["schemas"]["Happening"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /**
         * @description `game-ended` is also for a started game that is cancelled, and `match-result` for a result that is corrected, cleared or removed.
         * @enum {string}
         */
        HappeningType: "game-started" | "game-ended" | "competition-created" | "round-published" | "match-result" | "results-imported" | "round-withdrawn";
        /**
         * @description When `head-to-head` counts in a Swiss. `all-met`: only if all who are level have met. `beaten-all`, the default: also for one who has beaten all the others.
         * @enum {string}
         */
        HeadToHeadRule: "all-met" | "beaten-all";
        /** @description All is well. */
        Health: {
            /** @constant */
            status: "ok";
        };
        /** @description The body of `POST /v1/admin/competitions/{id}/hide`. */
        HideCompetitionRequest: {
            /** @description For the log, which only operators read. */
            reason?: string;
        };
        /** @description The body of `POST /v1/admin/scenarios/{id}/hide`. */
        HideScenarioRequest: {
            /** @description For the log, which only operators read. */
            reason?: string;
        };
        /** @description Who changed what in a competition. */
        HistoryEntry: {
            seq: number;
            type: string;
            at: components["schemas"]["Time"];
            /** @description Null when the service did it. */
            by: components["schemas"]["PlayerRef"] | null;
            /** @description What happened, with names, clubs and reasons unless they are erased. */
            text: string;
            event: components["schemas"]["CompetitionEvent"];
        };
        /** @description One page of a list. */
        HistoryPage: {
            items: components["schemas"]["HistoryEntry"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: number | null;
        };
        /** @description The defence cards were matched to the hits. */
        HitsSaved: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hits-saved";
            at: components["schemas"]["Time"];
            /** @description The defence cards were matched to the hits. */
            data: {
                /** @description The id of the unit under fire. */
                target: string;
                saves: components["schemas"]["GrasshoppersSave"][];
                unsaved: components["schemas"]["Card"][];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The fire cards that hit. If there are any, the defence cards are flipped next. */
        HitsScored: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hits-scored";
            at: components["schemas"]["Time"];
            /** @description The fire cards that hit. If there are any, the defence cards are flipped next. */
            data: {
                /** @description The id of the unit under fire. */
                target: string;
                hits: components["schemas"]["Card"][];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description Who holds an objective now. `side` is null if neither does (C23). */
        Holding: {
            objective: string;
            side: string | null;
        };
        /** @description One way in which a scenario departs from the rulebook. */
        HouseRule: {
            /** @description The number of the rulebook's rule that it changes. */
            rule: string;
            /** @description A sentence, such as "Runs are 2D6, not 3D6." */
            text: string;
        };
        /**
         * @description What an import does to a match.
         * @enum {string}
         */
        ImportAction: "added" | "recorded" | "corrected" | "kept" | "missing";
        /** @description One way to read a file that has several. */
        ImportAnswer: {
            label: string;
            /** @description The whole query to send the file again with: this request's, and the answer. */
            query: string;
            options: components["schemas"]["ImportOptions"];
            /** @description The first of the rows in question. */
            readings: components["schemas"]["RowReading"][];
        };
        /** @description One difference between a file and the competition. */
        ImportChange: {
            action: components["schemas"]["ImportAction"];
            /** @description Its row in the file. Null for one that is missing. */
            row: number | null;
            match: components["schemas"]["ImportedMatch"];
            before: components["schemas"]["ImportedResult"] | null;
            after: components["schemas"]["ImportedResult"] | null;
        };
        /** @description The column that holds each thing: its heading, or its position, such as `#3`. */
        ImportColumns: {
            /** @description The first side. */
            home?: string;
            /** @description The second side. */
            away?: string;
            /** @description The winner's name. */
            winner?: string;
            /** @description The loser's name. With `winner`, it takes the place of `home` and `away`. */
            loser?: string;
            /** @description A score such as 2-1, or H, D or A. */
            result?: string;
            /** @description The first side's score, or the winner's. */
            homeScore?: string;
            /** @description The second side's score, or the loser's. */
            awayScore?: string;
            /** @description An outcome that overrules the score. */
            outcome?: string;
            /** @description The round's number or name. */
            round?: string;
            /** @description The group, in a round robin that has them. */
            group?: string;
            /** @description The round's name, beside its number. */
            roundName?: string;
            /** @description The day of the match. */
            date?: string;
            /** @description What the row is known by. */
            id?: string;
            /** @description A penalty or a bonus. */
            points?: string;
            /** @description The reason for a penalty or a bonus. */
            reason?: string;
        };
        /** @description The column that holds each thing: its heading, or its position, such as `#3`. */
        ImportColumnsInput: {
            /** @description The first side. */
            home?: string;
            /** @description The second side. */
            away?: string;
            /** @description The winner's name. */
            winner?: string;
            /** @description The loser's name. With `winner`, it takes the place of `home` and `away`. */
            loser?: string;
            /** @description A score such as 2-1, or H, D or A. */
            result?: string;
            /** @description The first side's score, or the winner's. */
            homeScore?: string;
            /** @description The second side's score, or the loser's. */
            awayScore?: string;
            /** @description An outcome that overrules the score. */
            outcome?: string;
            /** @description The round's number or name. */
            round?: string;
            /** @description The group, in a round robin that has them. */
            group?: string;
            /** @description The round's name, beside its number. */
            roundName?: string;
            /** @description The day of the match. */
            date?: string;
            /** @description What the row is known by. */
            id?: string;
            /** @description A penalty or a bonus. */
            points?: string;
            /** @description The reason for a penalty or a bonus. */
            reason?: string;
        };
        /** @description How a results file is read, in the fields that `importResults` takes. */
        ImportOptions: {
            /** @description Overrules the choice of columns, as in `columns[home]=Attacker`, or `columns[home]=2` for the second. An empty heading means none. */
            columns?: components["schemas"]["ImportColumns"];
            /** @description Whether the first row of the table is headings. */
            header?: boolean;
            /** @description Which of a workbook's sheets to read. */
            sheet?: string;
            /** @description Reads every sheet that holds results. */
            allSheets?: boolean;
            /** @description The file's text encoding, such as `windows-1252`, when its names come out wrong without it. */
            encoding?: string;
            dateOrder?: components["schemas"]["DateOrder"];
            /** @description The year of dates that have none. For a season that runs past December, the year in which it starts. */
            year?: number;
            scoreOrder?: components["schemas"]["ScoreOrder"];
            /** @description Whether a score such as 1.250 is over a thousand. */
            thousands?: boolean;
            /** @description Which column counts where two disagree: `Winner>Score`, or `Winner` against any other. An empty one forgets those that are remembered. */
            trust?: string[];
            /** @description Whether a row that repeats another from the other side is the same match. */
            mergeMirrored?: boolean;
            /** @description Whether `Red (1)` and `Red (2)` are one entrant. */
            dropCounters?: boolean;
            /** @description Whether a name that has changed hands stands for the entrant whom it did in earlier files. */
            formerNames?: boolean;
            /** @description With `true`, each row in `doubles` corrects its match. With `false`, both count. */
            replace?: boolean;
            /** @description Removes the matches from earlier files that this one lacks. */
            removeMissing?: boolean;
        };
        /** @description What a results file did, or in a dry run would do. */
        ImportReport: {
            dryRun: boolean;
            rows: number;
            /** @description Rows that are new matches. */
            added: number;
            /** @description Rows that give a known match its first result. */
            recorded: number;
            /** @description Rows that change a known match. */
            corrected: number;
            unchanged: number;
            /** @description Rows that are blank or as they were, whose match has since had a result from elsewhere. That result stays. */
            kept: number;
            /** @description Matches from earlier files that this one lacks. They stay, unless `removeMissing`. */
            missing: number;
            /** @description The missing matches that `removeMissing` takes out. */
            removed: number;
            /** @description Rows that are probably matches already here, each with that match as it stood. `replace` has said whether they are. */
            doubles: components["schemas"]["ImportRow"][];
            /** @description Guests whom the file leaves with no record. They are taken out. */
            removedGuests: components["schemas"]["EntrantRef"][];
            mendedNames: components["schemas"]["MendedName"][];
            /** @description The rows that were left out, each with the reason. */
            skipped: components["schemas"]["SkippedRow"][];
            /** @description The first 5 matches, as they are read. */
            firstRows: components["schemas"]["ImportRow"][];
            /** @description Rows whose date has no year. They are left undated, unless `year` is given. */
            yearless: number;
            /** @description All the rows that are left with no date, for that reason or another. */
            undated: number;
            /** @description The new names. */
            guests: components["schemas"]["NewGuest"][];
            /** @description The new penalties and bonuses. */
            adjustments: components["schemas"]["ImportedAdjustment"][];
            /** @description All the file's headings. */
            headings: string[];
            allColumns: components["schemas"]["FileColumn"][];
            columns: components["schemas"]["ImportColumns"];
            ignoredColumns: string[];
            /** @description The sheet of a workbook that was read, or the first of them. */
            sheet: string | null;
            /** @description All of a workbook's sheets that can be seen. */
            sheets: string[];
            /** @description Those that were given, with those that the competition remembers for this layout. */
            options: components["schemas"]["ImportOptions"];
            /** @description All but the unchanged rows. Only the first 200 that are added are listed. */
            changes: components["schemas"]["ImportChange"][];
        };
        /** @description A row of a file, with a match and its result. */
        ImportRow: {
            row: number;
            match: components["schemas"]["ImportedMatch"];
            result: components["schemas"]["ImportedResult"] | null;
        };
        /** @description A penalty or a bonus in a file. */
        ImportedAdjustment: {
            row: number;
            entrant: components["schemas"]["EntrantRef"];
            points: number;
            reason: string;
        };
        /** @description The match that a row stands for. */
        ImportedMatch: {
            id: string;
            round: number | null;
            /** @description Its round's name, such as Semi-final, if it has one. */
            roundName: string | null;
            /** @description As 2026-03-14. */
            date: string | null;
            home: components["schemas"]["EntrantRef"];
            /** @description Null for a bye. */
            away: components["schemas"]["EntrantRef"] | null;
            bye: components["schemas"]["ByeKind"] | null;
        };
        /** @description A result, before or after an import. */
        ImportedResult: {
            outcome: components["schemas"]["MatchOutcome"];
            scores: components["schemas"]["MatchScores"] | null;
        };
        /** @description This side declares first in every phase of the turn (C6). */
        InitiativeWon: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "initiative-won";
            at: components["schemas"]["Time"];
            /** @description This side declares first in every phase of the turn (C6). */
            data: {
                side: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The invited player took the place. */
        InvitationAccepted: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "invitation-accepted";
            at: components["schemas"]["Time"];
            /** @description The invited player took the place. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A notice, with whether it still waits for me. */
        KeptNotice: {
            type: components["schemas"]["NoticeType"];
            /** @description Empty in a notice about a competition or the account. */
            gameId: string;
            /** @description My side: the one to act, the one reserved for me, or the one that I had. Empty if none. */
            side: string;
            /** @description The latest event of the game or competition when the notice was made. 0 in a notice about the account. */
            seq: number;
            at: components["schemas"]["Time"];
            /** @description The competition that it is about, or that its game is in. */
            competitionId: string | null;
            /** @description In a notice about a competition, the match, if any. */
            matchId: string | null;
            /** @description That match's round, if it has one. */
            round: number | null;
            /** @description Pass this as `after`, here or to the stream. */
            cursor: string;
            /** @description True while it needs something of me. */
            waiting: boolean;
            /** @description It all in one English sentence. It holds users' names, so escape it. */
            text: string;
        };
        /** @description A seat's player gave it a key. From here on, its commands and take-backs are signed. */
        KeyAdded: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "key-added";
            at: components["schemas"]["Time"];
            /** @description A seat's player gave it a key. From here on, its commands and take-backs are signed. */
            data: {
                side: string;
                /** @description An Ed25519 public key, in base64url. */
                publicKey: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /**
         * @description Two columns, named by a suit: clubs A–B, diamonds C–D, hearts E–F and spades G–H.
         * @enum {string}
         */
        Lane: "clubs" | "diamonds" | "hearts" | "spades";
        /** @description One line of the leaderboard. */
        Leader: {
            rank: number;
            player: components["schemas"]["PlayerRef"];
            rating: number;
            /** @description How unsure the rating is. It grows for each week without a result. */
            deviation: number;
            volatility: number;
            /** @description True while the deviation is above 110. */
            provisional: boolean;
            record: components["schemas"]["RatedRecord"];
        };
        /** @description One page of a list. */
        LeaderPage: {
            items: components["schemas"]["Leader"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description The body of `PUT /v1/games/{id}/plan`. */
        LeavePlanRequest: {
            /** @description Needed only by a player who holds both seats. */
            side?: string;
            /** @description Refuse the plan unless this is the game's latest `seq`. */
            expectedSeq?: number;
            /** @description In order, from high phases to low. A step is skipped if it is refused when its moment comes. */
            steps: components["schemas"]["CountdownPlanStepInput"][];
            /** @description Soldiers of either side. The plan stops if one of them is pinned, wounded or killed. */
            handBackIf?: string[];
        };
        /** @description The guest stays a guest. */
        LinkDeclined: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "link-declined";
            at: components["schemas"]["Time"];
            /** @description The guest stays a guest. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The body of `POST /v1/competitions/{id}/entrants/{entrant}/link`. */
        LinkGuestRequest: {
            /** @description A player's id, or `me`. */
            player: string;
        };
        /** @description A player was offered a guest's place. */
        LinkOffered: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "link-offered";
            at: components["schemas"]["Time"];
            /** @description A player was offered a guest's place. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
                player: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description How the cards fell in a game, against the odds. */
        Luck: {
            sides: components["schemas"]["SideLuck"][];
            /** @description The five least likely outcomes, the rarest first. */
            leastLikely: components["schemas"]["Trial"][];
            /** @description Every attempt and follow-up, in order. */
            trials: components["schemas"]["Trial"][];
            /** @description The initiative, the enemy's actions, events, contacts and where mortars fell. `sides` leaves them out. */
            circumstances: components["schemas"]["Trial"][];
        };
        /** @description The medic gave a unit one lost man back. */
        ManRecovered: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "man-recovered";
            at: components["schemas"]["Time"];
            /** @description The medic gave a unit one lost man back. */
            data: {
                /** @description The unit's id. */
                unit: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /**
         * @description How bad a choice was. Only a cost that stands clear of the judge's own noise is marked.
         * @enum {string}
         */
        Mark: "inaccuracy" | "mistake" | "blunder";
        /** @description A meeting of two entrants, or a bye. */
        Match: {
            id: string;
            round: number | null;
            /** @description Its round's name, such as Semi-final, if it has one. */
            roundName: string | null;
            /** @description As 2026-03-14. */
            date: string | null;
            home: components["schemas"]["EntrantRef"];
            /** @description Null for a bye. */
            away: components["schemas"]["EntrantRef"] | null;
            bye: components["schemas"]["ByeKind"] | null;
            table: number | null;
            /** @description Its game's id. Home takes the scenario's first side. */
            game: string | null;
            status: components["schemas"]["MatchStatus"];
            result: components["schemas"]["MatchResult"] | null;
            report: components["schemas"]["MatchReport"] | null;
            /** @description The result that the opponent gave in disputing the report. */
            claim: components["schemas"]["MatchReport"] | null;
            /** @description Those of its entrants who have dropped out while it is unplayed. */
            dropouts: components["schemas"]["EntrantRef"][];
            /** @description A latecomer who is free to take a dropout's place. Add that match with `replaces`. */
            substitute: components["schemas"]["EntrantRef"] | null;
            /** @description The id of the player who added it, while they may withdraw it if its game has not started. */
            withdrawableBy: string | null;
            /** @description If so, and its `game` is null or cancelled, it can be given a new one. */
            canHaveGame: boolean;
            /** @description True in a bracket once someone whom it sent on has played again. Only its scores can then be corrected. */
            winnerLocked: boolean;
            /** @description Goes up with each change. Send it as `expectedVersion`. */
            version: number;
        };
        /** @description A match that no draft made. */
        MatchAdded: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match-added";
            at: components["schemas"]["Time"];
            /** @description A match that no draft made. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                match: string;
                round: number | null;
                table: number | null;
                date: string | null;
                home: string;
                away: string | null;
                bye: components["schemas"]["ByeKind"] | null;
                /** @description The game that is made for it, if any. */
                game: string | null;
                imported: boolean;
                /** @description Its `id` in the results file. */
                rowId: string | null;
                result: components["schemas"]["MatchResult"] | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A results file changed when a match is, or who is in it. */
        MatchAmended: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match-amended";
            at: components["schemas"]["Time"];
            /** @description A results file changed when a match is, or who is in it. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                match: string;
                round: number | null;
                table: number | null;
                date: string | null;
                home: string;
                away: string | null;
                bye: components["schemas"]["ByeKind"] | null;
                /** @description Its `id` in the results file from now on. */
                rowId?: string | null;
                /** @description True when an organiser said that a row stands for it. */
                inFile?: boolean;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The game that is made for a match. */
        MatchGame: {
            match: string;
            game: string;
        };
        /**
         * @description Who won a match, or who did not turn up.
         * @enum {string}
         */
        MatchOutcome: "home" | "away" | "draw" | "home-forfeits" | "away-forfeits" | "both-forfeit";
        /** @description One page of a list. */
        MatchPage: {
            items: components["schemas"]["Match"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description What each outcome is worth in the standings. */
        MatchPoints: {
            win: number;
            draw: number;
            loss: number;
            bye: number;
            requestedBye: number;
        };
        /** @description What each outcome is worth. Give only those that are to change. */
        MatchPointsChoiceInput: {
            /** @description The default is 3. */
            win?: number;
            /** @description The default is 1. */
            draw?: number;
            /** @description The default is 0. */
            loss?: number;
            /** @description The default is a win, and in a round robin 0. */
            bye?: number;
            /** @description The default is a draw. */
            requestedBye?: number;
        };
        /** @description A match no longer counts. */
        MatchRemoved: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match-removed";
            at: components["schemas"]["Time"];
            /** @description A match no longer counts. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                match: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A result that one player has given, and that does not count yet. */
        MatchReport: {
            outcome: components["schemas"]["MatchOutcome"];
            scores: components["schemas"]["MatchScores"] | null;
            by: components["schemas"]["EntrantRef"];
        };
        /** @description A correction in the round before changed who is in an unplayed match of a bracket. */
        MatchReseated: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match-reseated";
            at: components["schemas"]["Time"];
            /** @description A correction in the round before changed who is in an unplayed match of a bracket. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                match: string;
                home: string;
                away: string | null;
                bye: components["schemas"]["ByeKind"] | null;
                /** @description The game that is made for it, if any. */
                game: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A result that counts, and where it came from. */
        MatchResult: {
            outcome: components["schemas"]["MatchOutcome"];
            scores: components["schemas"]["MatchScores"] | null;
            source: components["schemas"]["ResultSource"];
        };
        /** @description What each side scored on the table. */
        MatchScores: {
            home: number;
            away: number;
        };
        /** @description What each side scored on the table. */
        MatchScoresInput: {
            home: number;
            away: number;
        };
        /**
         * @description A `reported` match waits for the opponent, and a `disputed` one for an organiser. A published bye is `finished`.
         * @enum {string}
         */
        MatchStatus: "draft" | "scheduled" | "reported" | "disputed" | "finished";
        /** @description The caller, and the token that they sent. */
        Me: {
            id: string;
            name: string;
            createdAt: components["schemas"]["Time"];
            /** @description The token that asked. */
            tokenId: string;
            scopes: components["schemas"]["Scope"][];
            /** @description Null if the token lasts until it is revoked. */
            tokenExpiresAt: components["schemas"]["Time"] | null;
        };
        /** @description A new name in a file that is taken for an entrant who was here already. */
        MendedName: {
            /** @description As they were called before the import. */
            entrant: components["schemas"]["EntrantRef"];
            name: string;
            /** @description True for a guest, who takes the new name. */
            renames: boolean;
        };
        /** @description The body of `POST /v1/competitions/{id}/entrants/{entrant}/merge`. */
        MergeEntrantsRequest: {
            /** @description The entrant who stays. */
            into: string;
        };
        /** @description The squad spent a fire mission. */
        MortarCalled: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "mortar-called";
            at: components["schemas"]["Time"];
            /** @description The squad spent a fire mission. */
            data: {
                square: components["schemas"]["Square"];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A guest's name was erased. */
        NameErased: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "name-erased";
            at: components["schemas"]["Time"];
            /** @description A guest's name was erased. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A name in a file that no entrant had. */
        NewGuest: {
            id: string;
            name: string;
            /** @description Another name that this may be a slip for. */
            closeTo: string | null;
        };
        /** @description A player and their first token, which is shown only here. */
        NewPlayer: {
            id: string;
            name: string;
            token: string;
        };
        /** @description A secret that signs in once. It is shown only here. */
        NewSignInCode: {
            id: string;
            kind: components["schemas"]["SignInCodeKind"];
            createdAt: components["schemas"]["Time"];
            expiresAt: components["schemas"]["Time"] | null;
            /** @description The web client takes it at `/sign-in#CODE`. */
            code: string;
        };
        /** @description An invitation with its code, which is shown only here. */
        NewSignUpInvitation: {
            id: string;
            label: string | null;
            usesLeft: number;
            createdAt: components["schemas"]["Time"];
            expiresAt: components["schemas"]["Time"];
            /** @description The `invitation` of a sign-up. The web client takes it at `/join#CODE`. */
            code: string;
        };
        /** @description A token with its secret, which is shown only here. */
        NewToken: {
            id: string;
            label: string | null;
            scopes: components["schemas"]["Scope"][];
            createdAt: components["schemas"]["Time"];
            /** @description Null if it lasts until it is revoked. */
            expiresAt: components["schemas"]["Time"] | null;
            /** @description To within a minute. Null if no use is known. */
            lastUsedAt: components["schemas"]["Time"] | null;
            token: string;
        };
        /** @description A webhook with its signing secret, which is shown only here. */
        NewWebhook: {
            id: string;
            url: string;
            /** @description The notices that it is sent. */
            types: components["schemas"]["NoticeType"][];
            /** @description It is sent nothing about a game that has any of these marks. */
            exclude: components["schemas"]["GameMark"][];
            createdAt: components["schemas"]["Time"];
            secret: string;
        };
        /**
         * @description `pair-by-hand`: every pairing of a Swiss has a rematch or a second bye. `pair-again` and `discard-draft`: the draft is stale. `settle-dropouts`: someone has dropped out of an open match. More may be added.
         * @enum {string}
         */
        NextAction: "add-entrants" | "pair" | "pair-by-hand" | "pair-again" | "discard-draft" | "publish" | "settle-disputes" | "settle-dropouts" | "enter-results" | "decide-draws" | "finish";
        /** @description What an organiser should do next. */
        NextStep: {
            action: components["schemas"]["NextAction"];
            /** @description The round that has a draft, or else the next one to pair. */
            round: number;
            /** @description How many disputes, dropouts or results the action is about. */
            matchCount: number;
            /** @description Whether `round` can be paired now, even if results are still to come. */
            canPair: boolean;
        };
        /** @description A game or a competition needs me, or there is news of one or of my account. */
        Notice: {
            type: components["schemas"]["NoticeType"];
            /** @description Empty in a notice about a competition or the account. */
            gameId: string;
            /** @description My side: the one to act, the one reserved for me, or the one that I had. Empty if none. */
            side: string;
            /** @description The latest event of the game or competition when the notice was made. 0 in a notice about the account. */
            seq: number;
            at: components["schemas"]["Time"];
            /** @description The competition that it is about, or that its game is in. */
            competitionId: string | null;
            /** @description In a notice about a competition, the match, if any. */
            matchId: string | null;
            /** @description That match's round, if it has one. */
            round: number | null;
            /** @description Pass this as `after` to resume. Null in what a webhook is sent. */
            cursor: string | null;
        };
        /** @description One page of a list. */
        NoticePage: {
            items: components["schemas"]["KeptNotice"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /**
         * @description `game-ended` is for a game that has finished or been cancelled. Those from `competition-invitation` to `ruling` are about a competition, and those after them about the account. More may be added.
         * @enum {string}
         */
        NoticeType: "your-turn" | "invited" | "game-ended" | "game-declined" | "undo-requested" | "undo-agreed" | "undo-declined" | "undo-lapsed" | "competition-invitation" | "paired" | "result-to-confirm" | "result-disputed" | "admitted" | "place-changed" | "match-dropout" | "match-withdrawn" | "result-changed" | "cut-outdated" | "ruling" | "sign-in-link-made" | "sign-in-method-added" | "operator-token-made" | "recovery-code-used" | "service-restored";
        /** @description From the cards that remain, and never from the seed. */
        Odds: components["schemas"]["CountdownOdds"] | components["schemas"]["GrasshoppersOdds"];
        /**
         * @description Another person, one of the bots, or the cards of a solo game.
         * @enum {string}
         */
        OpponentKind: "person" | "random" | "greedy" | "tactician" | "master" | "solo";
        /** @description What the odds promised their opponents, and what came. */
        OpponentLuck: {
            trials: number;
            /** @description The successes that the odds promised. Each casualty of a volley is one. */
            expected: number;
            /** @description Those that came. */
            actual: number;
        };
        /** @description A player's results against one kind of opponent. */
        OpponentResults: {
            opponent: components["schemas"]["OpponentKind"];
            played: number;
            won: number;
            drawn: number;
            lost: number;
        };
        /** @description A legal command, ready to send, and its odds. */
        Option: {
            command: components["schemas"]["Command"];
            /** @description Null where no card is flipped. */
            odds: components["schemas"]["Odds"] | null;
        };
        /** @description All that a side may do now. */
        Options: {
            /** @description Send it as `expectedSeq`. */
            seq: number;
            side: string;
            options: components["schemas"]["Option"][];
            forms: components["schemas"]["Form"][];
            /** @description After a restore has renewed the deal, the sides that may give `entropy` with their next command. */
            entropyWanted: string[];
        };
        /** @description A player became an organiser. */
        OrganiserAdded: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "organiser-added";
            at: components["schemas"]["Time"];
            /** @description A player became an organiser. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                organiser: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description An operator of the service made a player an organiser. */
        OrganiserAppointed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "organiser-appointed";
            at: components["schemas"]["Time"];
            /** @description An operator of the service made a player an organiser. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                organiser: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A player stopped being an organiser. */
        OrganiserRemoved: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "organiser-removed";
            at: components["schemas"]["Time"];
            /** @description A player stopped being an organiser. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                organiser: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The body of `POST /v1/competitions/{id}/rounds`. */
        PairRoundRequest: {
            number: number;
        };
        /** @description One line of a draft, by ids. */
        Pairing: {
            match: string;
            table: number;
            home: string;
            away: string | null;
            bye: components["schemas"]["ByeKind"] | null;
        };
        /** @description The latest published round, if there is one. */
        Pairings: {
            /** @description Null until a round is published. */
            round: components["schemas"]["Round"] | null;
        };
        /** @description A passkey that signs in to my account. */
        Passkey: {
            id: string;
            label: string | null;
            createdAt: components["schemas"]["Time"];
            lastUsedAt: components["schemas"]["Time"] | null;
        };
        /** @description A challenge for the browser. It can be answered once, within five minutes. */
        PasskeyOptions: {
            /** @description WebAuthn's options, in their JSON form. */
            publicKey: {
                [key: string]: unknown;
            };
        };
        /** @description One page of a list. */
        PasskeyPage: {
            items: components["schemas"]["Passkey"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /**
         * @description One of the 13 phases of a turn, as a rank: `A`, `K`, `Q`, `J`, then `10` down to `2`.
         * @example 9
         */
        Phase: string;
        /** @description The countdown reached a new phase (C5). */
        PhaseStarted: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "phase-started";
            at: components["schemas"]["Time"];
            /** @description The countdown reached a new phase (C5). */
            data: {
                phase: components["schemas"]["Phase"];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A turn's countdown is over (C8). The next turn or the result follows. */
        PhasesEnded: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "phases-ended";
            at: components["schemas"]["Time"];
            /** @description A turn's countdown is over (C8). The next turn or the result follows. */
            data: {
                turn: number;
                /** @description `twos-passed`, or `nobody-left` when every soldier has acted. */
                cause: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description By a house rule, pins wore off as a turn started (C12). */
        PinsLifted: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pins-lifted";
            at: components["schemas"]["Time"];
            /** @description By a house rule, pins wore off as a turn started (C12). */
            data: {
                /** @description Each living soldier lost this many, or all that he had. */
                pins: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A runner whom `side` must `place` between two points (C14). */
        Placement: {
            side: string;
            soldier: string;
            from: components["schemas"]["Point"];
            to: components["schemas"]["Point"];
        };
        /** @description A run flipped a joker, so the opponent places the runner between these points (C14). */
        PlacementOwed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "placement-owed";
            at: components["schemas"]["Time"];
            /** @description A run flipped a joker, so the opponent places the runner between these points (C14). */
            data: {
                /** @description The side that must `place` him. */
                side: string;
                soldier: string;
                from: components["schemas"]["Point"];
                to: components["schemas"]["Point"];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description What the service plays for a side until the turn ends. Only that side can see it. */
        Plan: {
            /** @description In order, from high phases to low. A step is skipped if it is refused when its moment comes. */
            steps: components["schemas"]["CountdownPlanStep"][];
            /** @description Soldiers of either side. The plan stops if one of them is pinned, wounded or killed. */
            handBackIf?: string[];
            side: string;
            /** @description The game's latest event when it was left. */
            seq: number;
            /** @description At most one for each step, judged on the table as it stood at `seq`. */
            warnings: components["schemas"]["PlanWarning"][];
        };
        /** @description The warnings of a plan that would be accepted. */
        PlanPreview: {
            /** @description The game's latest event. */
            seq: number;
            /** @description At most one for each step, judged on the table as it stood at `seq`. */
            warnings: components["schemas"]["PlanWarning"][];
        };
        /** @description What became of a side's latest plan. Only that side can see it. */
        PlanReport: {
            plan: components["schemas"]["Plan"];
            /** @description One for each of the plan's steps, in order. */
            steps: components["schemas"]["PlanStepReport"][];
            /** @description Null while the plan is in force. */
            stop: components["schemas"]["PlanStop"] | null;
        };
        /**
         * @description A step is `waiting` until its moment, and is `dropped` if the plan stops first.
         * @enum {string}
         */
        PlanStepOutcome: "waiting" | "played" | "skipped" | "dropped";
        /** @description What became of one step of a plan. */
        PlanStepReport: {
            outcome: components["schemas"]["PlanStepOutcome"];
            /** @description The event at which that happened. Null while it waits. */
            seq: number | null;
            /** @description For a skipped step: its refusal's, `phase-gone` or `moved-by-hand`. */
            code?: string;
            rule?: string;
            /** @description What came of it, in words. */
            detail: string;
        };
        /** @description Why a plan stopped. */
        PlanStop: {
            /** @description `withdrawn`, `game-ended`, `turn-ended`, `placement-owed`, `soldier-pinned`, `soldier-wounded` or `soldier-killed`. */
            code: string;
            /** @description The event at which it stopped. */
            seq: number;
            detail: string;
        };
        /** @description Why a step would be skipped, unless the table changes. */
        PlanWarning: {
            /** @description Its index in `steps`, from 0. */
            step: number;
            /** @description The refusal that it would get, or `phase-gone` or `standing-pass`. */
            code: string;
            rule?: string;
            detail: string;
        };
        /** @description The body of `POST /v1/games/{id}/commands`. */
        PlayRequest: {
            side: string;
            /** @description Refuse the command unless this is the game's latest `seq`. */
            expectedSeq?: number;
            command: components["schemas"]["CommandInput"];
            /** @description Unguessable text, mixed into the deal so that the service cannot choose it. It goes with `deploy`, or with any command of a side that is in `entropyWanted`. */
            entropy?: string;
            /** @description In a reported game, the cards flipped, in the rulebook's order of chance. */
            cards?: components["schemas"]["Card"][];
            /** @description In a reported game, the dice rolled, in that order. */
            dice?: number[];
            /** @description From a seat with a key: a compact JWS, as docs/audit.md has it. */
            signature?: string;
            /** @description With `signature`: the random salt of what was signed. */
            salt?: string;
        };
        /** @description What a command did. Its events are durable. */
        Played: {
            /** @description The number of the latest event. */
            seq: number;
            /** @description Its hash. Keep it as a receipt: nothing before it can then be changed unseen. */
            hash: string;
            status: components["schemas"]["GameStatus"];
            /** @description The sides whose move it is. Empty unless the game is active. */
            toAct: string[];
            /** @description After a restore has renewed the deal, the sides that may give `entropy` with their next command. */
            entropyWanted: string[];
            /** @description The service's signed statement of the game, `seq` and `hash`, as a compact JWS. `umpire verify --receipt` checks it. */
            receipt: string;
            events: components["schemas"]["GameEvent"][];
        };
        /** @description The result of a match that needs no game. */
        PlayedResultInput: {
            outcome: components["schemas"]["MatchOutcome"];
            scores?: components["schemas"]["MatchScoresInput"] | null;
        };
        /** @description The sum of a player's side of each game's luck report. */
        PlayerLuck: {
            /** @description The seeded games that these figures cover. */
            games: number;
            /** @description Seeded games that are not yet counted. Each request counts some hundreds, so ask again until it is 0. */
            pending: number;
            trials: number;
            /** @description The successes that the odds promised. Each casualty of a volley is one. */
            expected: number;
            /** @description Those that came. */
            actual: number;
            opponents: components["schemas"]["OpponentLuck"];
            /** @description A fair deal gives a player this much luck with at most this chance. It is 1 for ordinary or bad luck. */
            probability: number;
        };
        /** @description One page of a list. */
        PlayerPage: {
            items: components["schemas"]["PlayerRef"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description A player and their Glicko-2 rating. */
        PlayerProfile: {
            id: string;
            /** @description Null once the player has erased it. */
            name: string | null;
            createdAt: components["schemas"]["Time"];
            rating: number;
            /** @description How unsure the rating is. It grows for each week without a result. */
            deviation: number;
            volatility: number;
            /** @description True while the deviation is above 110. */
            provisional: boolean;
            record: components["schemas"]["RatedRecord"];
            /** @description Their latest 100 rated results, oldest first. A private game is shown only to those who may see it. */
            history: components["schemas"]["RatingChange"][];
        };
        /** @description A player, with their current name. */
        PlayerRef: {
            id: string;
            /** @description Null once the player has erased it. */
            name: string | null;
        };
        /** @description A player's results and luck. */
        PlayerStatistics: {
            total: components["schemas"]["ResultTally"];
            /** @description The most played first, up to 100. */
            byScenario: components["schemas"]["ScenarioResults"][];
            /** @description Across scenarios, by the side's id. The most played first, up to 100. */
            bySide: components["schemas"]["SideResults"][];
            /** @description The most played first. */
            byOpponent: components["schemas"]["OpponentResults"][];
            luck: components["schemas"]["PlayerLuck"];
        };
        /** @description A place on the table, in inches from the corner at (0, 0). */
        Point: {
            x: number;
            y: number;
        };
        /** @description A place on the table, in inches from the corner at (0, 0). */
        PointInput: {
            x: number;
            y: number;
        };
        /** @description A penalty or a bonus. */
        PointsAdjusted: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "points-adjusted";
            at: components["schemas"]["Time"];
            /** @description A penalty or a bonus. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                entrant: string;
                points: number;
                /** @description Empty. It is kept beside the events, so that it can be erased. Before 0.3.0 it was here. */
                reason: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The odds of a command that the rules allow. */
        Preview: {
            /** @description Null where no card is flipped. */
            odds: components["schemas"]["Odds"] | null;
            /** @description True when the `cards` and `dice` that were sent would end the game, which cannot be taken back. Otherwise absent. */
            endsGame?: boolean;
        };
        /** @description The body of `POST /v1/games/{id}/plan/preview`. */
        PreviewPlanRequest: {
            /** @description Needed only by a player who holds both seats. */
            side?: string;
            /** @description In order, from high phases to low. A step is skipped if it is refused when its moment comes. */
            steps: components["schemas"]["CountdownPlanStepInput"][];
            /** @description Soldiers of either side. The plan stops if one of them is pinned, wounded or killed. */
            handBackIf?: string[];
        };
        /** @description The body of `POST /v1/games/{id}/preview`. */
        PreviewRequest: {
            side: string;
            command: components["schemas"]["CommandInput"];
            /** @description In a reported game, the cards flipped, in the rulebook's order of chance. */
            cards?: components["schemas"]["Card"][];
            /** @description In a reported game, the dice rolled, in that order. */
            dice?: number[];
        };
        /** @description An error, as in RFC 9457. */
        Problem: {
            /** @description The status's phrase. */
            title: string;
            status: number;
            /** @description Stable, for programs. New codes may be added. */
            code: string;
            /** @description A sentence that a player could read. */
            detail: string;
            /** @description Each fault. A path or query parameter is pointed at as if it were a field. */
            errors?: components["schemas"]["Fault"][];
            /** @description The number of the rule that refuses a command. */
            rule?: string;
            /** @description With `stale-seq`: the latest `seq`. */
            seq?: number;
            /** @description From `whatIf`: which of its commands this is about, from 0. */
            commandIndex?: number;
            needs?: components["schemas"]["ChanceToReport"];
            /** @description With `chance-needed`: what the card or die is for. */
            purpose?: string;
            /** @description With `chance-needed`: a sentence that says whose it is, and against whom. */
            occasion?: string;
            /** @description With `chance-needed`: the decks to shuffle first, each with all its cards. Absent when there are none. */
            shuffle?: string[];
            /** @description With `tied-cut`, `invalid-pairing` or `round-unfinished`: the ids of those concerned. */
            entrants?: string[];
            /** @description With `sole-organiser`: the ids of those to hand over or archive. */
            competitions?: string[];
            /**
             * @description From an import: the file has more than one reading, and this is in doubt.
             * @enum {string}
             */
            question?: "columns" | "date-order" | "header" | "sheet" | "result" | "thousands" | "mirrored" | "counters" | "former-names" | "doubles";
            /** @description With `question`: the first rows that raise it. */
            rows?: number[];
            /** @description With `question`: the readings to choose from. */
            answers?: components["schemas"]["ImportAnswer"][];
            /** @description With the question `doubles`: the match that each row may be. */
            doubles?: components["schemas"]["ImportRow"][];
            /** @description All the file's headings. */
            headings?: string[];
            allColumns?: components["schemas"]["FileColumn"][];
            columns?: components["schemas"]["ImportColumns"];
            ignoredColumns?: string[];
            /** @description The sheet of a workbook that was read, or the first of them. */
            sheet?: string | null;
            /** @description All of a workbook's sheets that can be seen. */
            sheets?: string[];
            /** @description Those that were given, with those that the competition remembers for this layout. */
            options?: components["schemas"]["ImportOptions"];
            /** @description Seconds to wait, as in the `Retry-After` header. */
            retryAfter?: number;
        } & {
            [key: string]: unknown;
        };
        /** @description The service's VAPID key. */
        PushKey: {
            /** @description In base64url. It is a browser's `applicationServerKey`. */
            publicKey: string;
        };
        /** @description A browser that is told when a game needs me. */
        PushSubscription: {
            id: string;
            endpoint: string;
            createdAt: components["schemas"]["Time"];
        };
        /** @description What a browser's messages are encrypted with. */
        PushSubscriptionKeysInput: {
            /** @description The browser's public key, in base64url with no padding. */
            p256dh: string;
            /** @description The browser's secret, in base64url with no padding. */
            auth: string;
        };
        /** @description One page of a list. */
        PushSubscriptionPage: {
            items: components["schemas"]["PushSubscription"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description A player's rated results. */
        RatedRecord: {
            played: number;
            won: number;
            drawn: number;
            lost: number;
        };
        /** @description One rated result, and the rating after it. */
        RatingChange: {
            at: components["schemas"]["Time"];
            opponent: components["schemas"]["PlayerRef"];
            /** @description 1 for a win, 0.5 for a draw and 0 for a loss. */
            score: number;
            /** @description The game, outside a competition. */
            game: string | null;
            competition: string | null;
            match: string | null;
            rating: number;
            /** @description How unsure the rating is. It grows for each week without a result. */
            deviation: number;
            volatility: number;
        };
        /** @description One page of a list. */
        RatingChangePage: {
            items: components["schemas"]["RatingChange"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description A finished game, split into luck and choices. */
        ReadyReview: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            status: "ready";
            /** @description In order, less any that were taken back. */
            commands: components["schemas"]["ReviewedCommand"][];
            /** @description In scenario order. */
            sides: components["schemas"]["SideReview"][];
            /** @description What decided the game, in a sentence or two. */
            summary: string;
        };
        /** @description The name that an id had when the record was taken. */
        RecordedName: {
            id: string;
            name: string;
        };
        /** @description Names are signed beside the chain and are not in it, so that one can be erased. */
        RecordedNames: {
            /** @description Its own name. */
            competition: string;
            entrants: components["schemas"]["RecordedName"][];
            players: components["schemas"]["RecordedName"][];
            /** @description Left out when there are none. */
            texts?: components["schemas"]["RecordedText"][];
        };
        /** @description An event's club or reason, unless it has been erased. */
        RecordedText: {
            seq: number;
            text: string;
        };
        /** @description One event in words. Those from one `startsPassage` to the next read as a paragraph. */
        Remark: {
            seq: number;
            /** @description The event's type. */
            type: string;
            text: string;
            /** @description True if the commentary reads better without it, as for `to-act` or an automatic pass. */
            routine: boolean;
            /** @description True if it begins a passage: a command, or a separate part of a long one. */
            startsPassage: boolean;
        };
        /** @description One page of a list. */
        RemarkPage: {
            items: components["schemas"]["Remark"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: number | null;
        };
        /** @description The body of `POST /v1/games/{id}/rematch`. */
        RematchRequest: {
            /** @description An Ed25519 public key, in base64url. Each of the seat's commands must then be signed. It cannot be changed or removed, so an app needs the `sign` scope to give one. */
            publicKey?: string;
        };
        /** @description The body of `PATCH /v1/admin/players/{id}`. */
        RenamePlayerRequest: {
            /** @description For the log, which only operators read. */
            reason?: string;
            name: string;
        };
        /** @description The body of `POST /v1/competitions/{id}/entrants/{entrant}/byes`. */
        RequestByeRequest: {
            round: number;
        };
        /** @description An app's request to act for a player. */
        RequestedAccess: {
            /** @description Of the `redirect_uri`. */
            origin: string;
            kind: components["schemas"]["AppKind"];
            scopes: components["schemas"]["Scope"][];
            /** @description Why the request cannot be approved. It then has no scopes. */
            fault: string | null;
            /** @description Tells the app of the fault, or else that the player declined. */
            declineUrl: string;
        };
        /** @description A seat that is kept for one player. */
        Reservation: {
            side: string;
            playerId: string;
        };
        /** @description A squad unit came on from the reserve. */
        ReserveArrived: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "reserve-arrived";
            at: components["schemas"]["Time"];
            /** @description A squad unit came on from the reserve. */
            data: {
                /** @description The unit's id. */
                unit: string;
                profile: string;
                men: number;
                square: components["schemas"]["Square"];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The body of `POST /v1/admin/competitions/{id}/restore`. */
        RestoreCompetitionRequest: {
            /** @description For the log, which only operators read. */
            reason?: string;
        };
        /** @description The body of `POST /v1/admin/players/{id}/restore`. */
        RestorePlayerRequest: {
            /** @description For the log, which only operators read. */
            reason?: string;
        };
        /** @description The body of `POST /v1/admin/scenarios/{id}/restore`. */
        RestoreScenarioRequest: {
            /** @description For the log, which only operators read. */
            reason?: string;
        };
        /** @description How a game ended. Scores are in scenario order. */
        Result: {
            /** @description The winning side, or null in a draw. */
            winner: string | null;
            reason: components["schemas"]["ResultReason"];
            scores: components["schemas"]["Score"][];
        };
        /** @description The opponent disagreed, so the match waits for an organiser. */
        ResultDisputed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "result-disputed";
            at: components["schemas"]["Time"];
            /** @description The opponent disagreed, so the match waits for an organiser. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                match: string;
                entrant: string;
                claim?: components["schemas"]["DisputeClaim"];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /**
         * @description How a game was decided.
         * @enum {string}
         */
        ResultReason: "points" | "wiped-out" | "conceded" | "timed-out";
        /** @description The result that counts from now on. Null makes the match unplayed again. */
        ResultRecorded: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "result-recorded";
            at: components["schemas"]["Time"];
            /** @description The result that counts from now on. Null makes the match unplayed again. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                match: string;
                result: components["schemas"]["MatchResult"] | null;
                correction: boolean;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A player gave a result, which waits for their opponent. */
        ResultReported: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "result-reported";
            at: components["schemas"]["Time"];
            /** @description A player gave a result, which waits for their opponent. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                match: string;
                entrant: string;
                outcome: components["schemas"]["MatchOutcome"];
                scores: components["schemas"]["MatchScores"] | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /**
         * @description A finished game, a report that the opponent confirmed, an organiser's ruling, or a results file.
         * @enum {string}
         */
        ResultSource: "game" | "players" | "ruling" | "import";
        /** @description How some games ended for a player. */
        ResultTally: {
            played: number;
            won: number;
            drawn: number;
            lost: number;
        };
        /** @description A results file was read. What it changed follows. */
        ResultsImported: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "results-imported";
            at: components["schemas"]["Time"];
            /** @description A results file was read. What it changed follows. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                rows: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A game's review, or how far it has got. */
        Review: components["schemas"]["WorkingReview"] | components["schemas"]["ReadyReview"];
        /** @description One command, judged. Chances count a draw as a half, and are the scenario's first side's. */
        ReviewedCommand: {
            /** @description The `seq` of the command's `declared`. */
            seq: number;
            side: string;
            command: components["schemas"]["Command"];
            /** @description The command in a few words. */
            text: string;
            /** @description The first side's chance of winning before the command. */
            before: number;
            /** @description The first side's chance once it was chosen, before its cards and dice. */
            chosen: number;
            /** @description The first side's chance after it. Its luck is `after` less `chosen`. */
            after: number;
            /** @description The best command found. It is `command` if none was better. */
            best: components["schemas"]["Command"];
            /** @description The best command in a few words. */
            bestText: string;
            /** @description The chance of winning that `side` gave up. It is never negative. */
            cost: number;
            mark: components["schemas"]["Mark"] | null;
            /** @description Why the best command is better, in odds. Null if `cost` is 0. */
            reason: string | null;
        };
        /** @description The matches of one round, by table. */
        Round: {
            number: number;
            /** @description Such as Semi-final, if a results file named it. */
            name: string | null;
            status: components["schemas"]["RoundStatus"];
            /** @description True for a draft that must be paired again before it can be published. */
            stale: boolean;
            matches: components["schemas"]["Match"][];
            warnings: components["schemas"]["DraftWarning"][];
        };
        /** @description A round was paired. It replaces any earlier draft of that round. */
        RoundDrafted: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round-drafted";
            at: components["schemas"]["Time"];
            /** @description A round was paired. It replaces any earlier draft of that round. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                number: number;
                pairings: components["schemas"]["Pairing"][];
                byHand: boolean;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A results file gave a round a name. */
        RoundNamed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round-named";
            at: components["schemas"]["Time"];
            /** @description A results file gave a round a name. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                number: number;
                roundName: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description One page of a list. */
        RoundPage: {
            items: components["schemas"]["Round"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description The draft's pairings became matches. */
        RoundPublished: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round-published";
            at: components["schemas"]["Time"];
            /** @description The draft's pairings became matches. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                number: number;
                games: components["schemas"]["MatchGame"][];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A round's date and scenario from now on. */
        RoundScheduled: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round-scheduled";
            at: components["schemas"]["Time"];
            /** @description A round's date and scenario from now on. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                number: number;
                date: string | null;
                /** @description The round's own copy of its scenario, or null for the competition's. */
                scenario: unknown;
                /** @description The version of that scenario's rules. */
                rulesVersion?: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /**
         * @description A `draft` can still be paired again or edited. Once `published`, its matches are played.
         * @enum {string}
         */
        RoundStatus: "draft" | "published";
        /** @description A round's matches, or its draft, were taken back, so that it can be paired again. */
        RoundWithdrawn: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round-withdrawn";
            at: components["schemas"]["Time"];
            /** @description A round's matches, or its draft, were taken back, so that it can be paired again. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                number: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A row in words, as one answer would have it. */
        RowReading: {
            row: number;
            sheet?: string;
            text: string;
        };
        /** @description How many dice he rolls for inches, by the outcome of his test. */
        RunDice: {
            success: number;
            failure: number;
        };
        /** @description What he rolls for inches, by the outcome of his test. */
        RunRolls: {
            success: components["schemas"]["Dice"];
            failure: components["schemas"]["Dice"];
        };
        /** @description A table, its forces, and how the game is won. */
        Scenario: components["schemas"]["CountdownScenario"] | components["schemas"]["GrasshoppersScenario"];
        /** @description A scenario's id, or a whole scenario. */
        ScenarioChoiceInput: string | components["schemas"]["ScenarioInput"];
        /** @description A table, its forces, and how the game is won. */
        ScenarioInput: components["schemas"]["CountdownScenarioInput"] | components["schemas"]["GrasshoppersScenarioInput"];
        /** @description One page of a list. */
        ScenarioPage: {
            items: components["schemas"]["ScenarioSummary"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description A player's results in one version of a scenario. Those that were sent whole are grouped by name. */
        ScenarioResults: {
            ruleset: string;
            /** @description The id of the scenario that it began with. Null if that was sent whole, or there is none. */
            scenarioId: string | null;
            /** @description From 1. Null with no `scenarioId`. */
            scenarioVersion: number | null;
            scenarioName: string;
            played: number;
            won: number;
            drawn: number;
            lost: number;
            bySide: components["schemas"]["SideResults"][];
        };
        /** @description A scenario, less its document. */
        ScenarioSummary: {
            /** @description Each version has its own. */
            id: string;
            ruleset: string;
            name: string;
            description: string | null;
            /** @description Null for a built-in scenario. */
            createdBy: string | null;
            /** @description The same player, with their name. */
            author: components["schemas"]["PlayerRef"] | null;
            /** @description True only for a scenario that comes with the service. */
            builtIn: boolean;
            /** @description From 1. */
            version: number;
            /** @description The id of its latest version, which may be its own. */
            latestVersion: string;
            /** @description If so, it can still be read, and no new game or competition can choose it. */
            withdrawn: boolean;
            /** @description If not, it is in no list but its author's own, and is open to whoever has its id. */
            listed: boolean;
        };
        /** @description The body of `PATCH /v1/competitions/{id}/schedule/{number}`. */
        ScheduleRoundRequest: {
            date?: string | null;
            scenario?: components["schemas"]["ScenarioChoiceInput"] | null;
        };
        /** @description A round that has a date, or a scenario of its own. */
        ScheduledRound: {
            number: number;
            /** @description As 2026-03-14. */
            date: string | null;
            /** @description Null if it is played on the competition's scenario. */
            scenarioName: string | null;
            /** @description The id of the scenario that it began with. Null if that was sent whole, or there is none. */
            scenarioId: string | null;
            /** @description From 1. Null with no `scenarioId`. */
            scenarioVersion: number | null;
            /** @description The player who stored that scenario, if any did. */
            scenarioAuthor: components["schemas"]["PlayerRef"] | null;
            /** @description True only for a scenario that comes with the service. */
            scenarioBuiltIn: boolean;
            /** @description Those that it is played by: its own scenario's, or else the competition's. */
            houseRules: components["schemas"]["HouseRule"][];
        };
        /**
         * @description Every token may `read`. `play` makes and plays games, and `organise` runs competitions. Only a token with those three may manage the account. An app also needs `sign` to give a seat a key, and `appoint` to add or remove an organiser. `admin` is the operator's, and no route grants it.
         * @enum {string}
         */
        Scope: "read" | "play" | "organise" | "sign" | "appoint" | "admin";
        /** @description A side's points. */
        Score: {
            side: string;
            points: number;
        };
        /** @description The body of `PUT /v1/competitions/{id}/attempts/{attempt}/score`. */
        ScoreAttemptRequest: {
            /** @description Null for an abandoned attempt. */
            score: number | null;
        };
        /**
         * @description Whose figure comes first in 2-1. By default, that of the side whose column is first.
         * @enum {string}
         */
        ScoreOrder: "columns" | "home-first" | "winner-first";
        /** @description Who plays a side. */
        Seat: {
            side: string;
            status: components["schemas"]["SeatStatus"];
            /** @description Who holds it, or whom it is reserved for. */
            player: components["schemas"]["PlayerRef"] | null;
            bot: components["schemas"]["Bot"] | null;
            /** @description The key with which its player signs, if they gave one. */
            publicKey: string | null;
        };
        /** @description An invited player said no. `game-cancelled` follows. */
        SeatDeclined: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat-declined";
            at: components["schemas"]["Time"];
            /** @description An invited player said no. `game-cancelled` follows. */
            data: {
                side: string;
                playerId: string | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description Who is to play a side: a player or a bot. */
        SeatRequestInput: {
            side: string;
            /** @description `me` takes the seat, and another player's id reserves it for them. */
            player?: string;
            bot?: components["schemas"]["Bot"];
            /** @description An Ed25519 public key, in base64url. Each of the seat's commands must then be signed. It cannot be changed or removed, so an app needs the `sign` scope to give one. */
            publicKey?: string;
        };
        /**
         * @description `open` to anyone, `reserved` for one player, or `taken`.
         * @enum {string}
         */
        SeatStatus: "open" | "reserved" | "taken";
        /** @description A player or a bot sat down. */
        SeatTaken: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat-taken";
            at: components["schemas"]["Time"];
            /** @description A player or a bot sat down. */
            data: {
                side: string;
                playerId: string | null;
                bot: components["schemas"]["Bot"] | null;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description What an event hides until the game is over. The salt keeps its seal from being guessed. */
        Secret: {
            salt: string;
            card?: components["schemas"]["Card"];
            /** @description Keep passing until this lower phase, or until the enemy acts. Secret until the game ends (C9). */
            until?: components["schemas"]["Phase"];
        };
        /** @description A public key of the service, as a JWK (RFC 8037). */
        ServiceKey: {
            /** @description Always `OKP`. */
            kty: string;
            /** @description Always `Ed25519`. */
            crv: string;
            /** @description Always `EdDSA`. */
            alg: string;
            /** @description Always `sig`. */
            use: string;
            /** @description The key's RFC 7638 thumbprint, which each of its signatures names. */
            kid: string;
            /** @description The public key, in base64url. */
            x: string;
        };
        /** @description A JWK Set (RFC 7517). */
        ServiceKeys: {
            keys: components["schemas"]["ServiceKey"][];
        };
        /** @description The body of `PUT /v1/competitions/{id}/matches/{match}/result`. */
        SetResultRequest: {
            /** @description With it, the request is `stale-version` unless that is the match's `version`. */
            expectedVersion?: number;
            outcome: components["schemas"]["MatchOutcome"];
            scores?: components["schemas"]["MatchScoresInput"] | null;
            /** @description An organiser's result in their own match is a player's report, unless this is true. */
            ruling?: boolean;
        };
        /** @description The settings from now on. */
        SettingsChanged: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "settings-changed";
            at: components["schemas"]["Time"];
            /** @description The settings from now on. */
            data: {
                /** @description The player who did it. Null when the service did. */
                by: string | null;
                settings: components["schemas"]["CompetitionSettings"];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: {
                [key: string]: unknown;
            } | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A side finished deploying (C4). */
        SideDeployed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "side-deployed";
            at: components["schemas"]["Time"];
            /** @description A side finished deploying (C4). */
            data: {
                side: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description What the odds promised a side, and what it got. */
        SideLuck: {
            side: string;
            /** @description The successes that the odds promised. In a game of volleys, the casualties. */
            expected: number;
            /** @description Those that came. */
            actual: number;
            trials: number;
        };
        /** @description A side passed, by its own command or automatically (C7). */
        SidePassed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "side-passed";
            at: components["schemas"]["Time"];
            /** @description A side passed, by its own command or automatically (C7). */
            data: {
                side: string;
                /** @description `declared`, or for an automatic pass `nobody-left` (C8) or `standing-pass` (C9). */
                cause: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A player's results as one side. */
        SideResults: {
            ruleset: string;
            side: string;
            played: number;
            won: number;
            drawn: number;
            lost: number;
        };
        /** @description One side's luck and choices over a whole game. */
        SideReview: {
            side: string;
            /** @description What every command's cards and dice added to this side's chance of winning. */
            luck: number;
            /** @description The sum of the costs of this side's commands. */
            cost: number;
            inaccuracies: number;
            mistakes: number;
            blunders: number;
        };
        /** @description An unused sign-in link or recovery code, less its secret. */
        SignInCode: {
            id: string;
            kind: components["schemas"]["SignInCodeKind"];
            createdAt: components["schemas"]["Time"];
            expiresAt: components["schemas"]["Time"] | null;
        };
        /**
         * @description A `link` lasts a day. A `recovery` code can be written down, and lasts until it is used.
         * @enum {string}
         */
        SignInCodeKind: "link" | "recovery";
        /** @description One page of a list. */
        SignInCodePage: {
            items: components["schemas"]["SignInCode"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description The body of `POST /v1/sign-in/link-owner`. */
        SignInLinkOwnerRequest: {
            /** @description What follows the `#` of the link. */
            code: string;
        };
        /** @description The body of `POST /v1/sign-in/code`. */
        SignInWithCodeRequest: {
            /** @description A recovery code, or what follows the `#` of a link. */
            code: string;
            /** @description To tell it from the others. */
            label?: string;
        };
        /** @description The body of `POST /v1/sign-in/passkey`. */
        SignInWithPasskeyRequest: {
            /** @description The page's origin, so that a page where passkeys cannot work is told why. They work only at `PUBLIC_URL`, or at `localhost` if that is not set. */
            origin?: string;
            /** @description The browser's answer, as `PublicKeyCredential.toJSON()` gives it. */
            credential: {
                [key: string]: unknown;
            };
            /** @description To tell it from the others. */
            label?: string;
        };
        /** @description An invitation to sign up, less its secret. */
        SignUpInvitation: {
            id: string;
            label: string | null;
            usesLeft: number;
            createdAt: components["schemas"]["Time"];
            expiresAt: components["schemas"]["Time"];
        };
        /** @description One page of a list. */
        SignUpInvitationPage: {
            items: components["schemas"]["SignUpInvitation"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /**
         * @description Anyone may sign up, or whoever has an invitation, or nobody.
         * @enum {string}
         */
        SignUpMode: "open" | "invite" | "closed";
        /** @description The service's `SIGNUP` setting. */
        SignUpPolicy: {
            mode: components["schemas"]["SignUpMode"];
        };
        /** @description A player, and a new token of theirs, which is shown only here. */
        SignedIn: {
            id: string;
            name: string;
            token: string;
        };
        /** @description A game's latest event, as the service vouches for it. */
        SignedReceipt: {
            /** @description The number of the latest event. */
            seq: number;
            /** @description Its hash. Keep it as a receipt: nothing before it can then be changed unseen. */
            hash: string;
            /** @description The service's signed statement of the game, `seq` and `hash`, as a compact JWS. `umpire verify --receipt` checks it. */
            receipt: string;
        };
        /** @description A row that is no match, such as one against `TBD`. */
        SkippedRow: {
            row: number;
            sheet?: string;
            cause: string;
        };
        /** @description A soldier as he stands, or where he fell. Nothing about him is secret. */
        Soldier: {
            id: string;
            side: string;
            /** @description His name in the scenario, or else his id. */
            name: string;
            /** @description His name, with his side or id added if another soldier shares it. */
            label: string;
            /** @description A weapon that house rules add is given as `rifle`. */
            weapon: components["schemas"]["Weapon"];
            /** @description The same as `weapon`, or the id of a weapon that house rules add. */
            weaponId: string;
            /** @description Added to each card he flips. A commando's is included. */
            leeway: number;
            /** @description What the enemy scores for his death. */
            points: number;
            traits: components["schemas"]["Trait"][];
            at: components["schemas"]["Point"];
            alive: boolean;
            pins: number;
            /** @description Permanent pins, in the revised edition (C25). */
            wounds: number;
            jammed: boolean;
            /** @description True once he has acted in this turn. */
            activated: boolean;
        };
        /** @description A soldier spent his activation for the turn (C8). What came of it follows. */
        SoldierActivated: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "soldier-activated";
            at: components["schemas"]["Time"];
            /** @description A soldier spent his activation for the turn (C8). What came of it follows. */
            data: {
                side: string;
                soldier: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A soldier was set in his starting place (C4). */
        SoldierDeployed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "soldier-deployed";
            at: components["schemas"]["Time"];
            /** @description A soldier was set in his starting place (C4). */
            data: {
                soldier: string;
                position: components["schemas"]["Point"];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A joker jammed the shooter's weapon (C16). */
        SoldierJammed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "soldier-jammed";
            at: components["schemas"]["Time"];
            /** @description A joker jammed the shooter's weapon (C16). */
            data: {
                soldier: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A soldier was removed. */
        SoldierKilled: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "soldier-killed";
            at: components["schemas"]["Time"];
            /** @description A soldier was removed. */
            data: {
                soldier: string;
                /** @description The id of the enemy who killed him. */
                killer: string;
                /** @description `shot`, `wounds`, `charge`, `failed-charge` or `gurkha`. */
                cause: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A soldier moved in a straight line, perhaps by nothing at all. */
        SoldierMoved: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "soldier-moved";
            at: components["schemas"]["Time"];
            /** @description A soldier moved in a straight line, perhaps by nothing at all. */
            data: {
                soldier: string;
                from: components["schemas"]["Point"];
                to: components["schemas"]["Point"];
                /** @description Inches, to the nearest 0.01. */
                distance: number;
                /** @description `run`, `failed-run`, `placed`, `charge` or `failed-charge`. */
                cause: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A shot failed, and pinned its target (C16). */
        SoldierPinned: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "soldier-pinned";
            at: components["schemas"]["Time"];
            /** @description A shot failed, and pinned its target (C16). */
            data: {
                soldier: string;
                /** @description The pins added. */
                pins: number;
                totalPins: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description Where one soldier is to start. */
        SoldierPosition: {
            soldier: string;
            at: components["schemas"]["Point"];
        };
        /** @description Where one soldier is to start. */
        SoldierPositionInput: {
            soldier: string;
            at: components["schemas"]["PointInput"];
        };
        /** @description A soldier rallied (C12). */
        SoldierRallied: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "soldier-rallied";
            at: components["schemas"]["Time"];
            /** @description A soldier rallied (C12). */
            data: {
                soldier: string;
                /** @description The pins removed, which is all that he had. */
                pins: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A shot did nothing: the second card of a hit was a joker (C25), or a miss gave no pins. */
        SoldierUnharmed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "soldier-unharmed";
            at: components["schemas"]["Time"];
            /** @description A shot did nothing: the second card of a hit was a joker (C25), or a miss gave no pins. */
            data: {
                soldier: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A soldier cleared his jam (C22). */
        SoldierUnjammed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "soldier-unjammed";
            at: components["schemas"]["Time"];
            /** @description A soldier cleared his jam (C22). */
            data: {
                soldier: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A hit in the revised edition gave permanent pins (C25). */
        SoldierWounded: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "soldier-wounded";
            at: components["schemas"]["Time"];
            /** @description A hit in the revised edition gave permanent pins (C25). */
            data: {
                soldier: string;
                /** @description The wounds added. */
                wounds: number;
                totalWounds: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /**
         * @description Column A to H, then row 1 to 8. Row 1 is the player's edge. Input also takes lower case.
         * @example D6
         */
        Square: string;
        /** @description One line of the table. */
        Standing: {
            /** @description From 1. Null without groups. */
            group: number | null;
            /** @description Within the group, if there is one. Shared by entrants who are level on everything. */
            rank: number;
            entrant: components["schemas"]["EntrantRef"];
            club: string | null;
            status: components["schemas"]["EntrantStatus"];
            /** @description Adjustments included. In a ladder, the best score. */
            points: number;
            /** @description The part of `points` that came from penalties and bonuses. */
            adjustment: number;
            /** @description In a ladder, without adjustments. Null until an attempt has a score. */
            bestScore: number | null;
            /** @description Forfeits count, and byes do not. In a ladder, the attempts used. */
            played: number;
            won: number;
            drawn: number;
            lost: number;
            byes: number;
            for: number;
            against: number;
            /** @description The value of each of the competition's tie-breaks, by name. */
            tieBreaks: {
                [key: string]: number;
            };
        };
        /** @description A side is passing automatically until this phase (C9). */
        StandingPass: {
            side: string;
            until: components["schemas"]["Phase"];
        };
        /** @description One page of a list. */
        Standings: {
            items: components["schemas"]["Standing"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description The body of `POST /v1/competitions/{id}/attempts`. */
        StartAttemptRequest: {
            /** @description An entrant's id. */
            entrant?: string;
            /** @description Null for an abandoned attempt. */
            score?: number | null;
        };
        /** @description A scenario, and the id that games name it by. */
        StoredScenario: {
            /** @description Each version has its own. */
            id: string;
            ruleset: string;
            name: string;
            description: string | null;
            /** @description Null for a built-in scenario. */
            createdBy: string | null;
            /** @description The same player, with their name. */
            author: components["schemas"]["PlayerRef"] | null;
            /** @description True only for a scenario that comes with the service. */
            builtIn: boolean;
            /** @description From 1. */
            version: number;
            /** @description The id of its latest version, which may be its own. */
            latestVersion: string;
            /** @description If so, it can still be read, and no new game or competition can choose it. */
            withdrawn: boolean;
            /** @description If not, it is in no list but its author's own, and is open to whoever has its id. */
            listed: boolean;
            /** @description Its seats, in order. */
            sides: string[];
            /** @description In plain words, what its scenario changes in the rulebook. Empty if it is played by the book. */
            houseRules: components["schemas"]["HouseRule"][];
            scenario: components["schemas"]["Scenario"];
        };
        /** @description A joker made a mortar strike a dud. */
        StrikeFailed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "strike-failed";
            at: components["schemas"]["Time"];
            /** @description A joker made a mortar strike a dud. */
            data: {
                /** @description Whose mortar it is: `squad` or `enemy`. */
                side: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A mortar strike fell. A volley follows for each unit of that lane within one row. */
        StrikeFell: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "strike-fell";
            at: components["schemas"]["Time"];
            /** @description A mortar strike fell. A volley follows for each unit of that lane within one row. */
            data: {
                /** @description Whose mortar it is: `squad` or `enemy`. */
                side: string;
                lane: components["schemas"]["Lane"];
                row: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /**
         * @description The suits that can succeed (C16).
         * @enum {string}
         */
        SuitsNeeded: "any" | "black" | "spades";
        /** @description A command of either side, with the cards and dice that it meets. */
        SupposedCommandInput: {
            side: string;
            command: components["schemas"]["CommandInput"];
            /** @description The cards to suppose, in the rulebook's order of chance. */
            cards?: components["schemas"]["Card"][];
            /** @description The dice to suppose, in that order. */
            dice?: number[];
        };
        /** @description The body of `POST /v1/admin/players/{id}/suspend`. */
        SuspendPlayerRequest: {
            /** @description For the log, which only operators read. */
            reason?: string;
        };
        /** @description The body of `POST /v1/games/{id}/seats/{side}`. */
        TakeSeatRequest: {
            /** @description Seats a bot instead. Only the game's creator may. */
            bot?: components["schemas"]["Bot"];
            /** @description An Ed25519 public key, in base64url. Each of the seat's commands must then be signed. It cannot be changed or removed, so an app needs the `sign` scope to give one. */
            publicKey?: string;
        };
        /**
         * @description How well a target is hidden from the shooter (C17).
         * @enum {string}
         */
        TargetCover: "open" | "partial" | "heavy";
        /** @description A short-lived credential for streams. */
        Ticket: {
            ticket: string;
            expiresAt: components["schemas"]["Time"];
        };
        /**
         * @description A way to order entrants who are level on points.
         * @enum {string}
         */
        TieBreak: "score-difference" | "score-for" | "wins" | "head-to-head" | "buchholz" | "buchholz-cut1" | "sonneborn-berger" | "strength-of-schedule";
        /**
         * @description Which of FIDE's rules a Swiss follows for unplayed rounds. The default is `fide-2026`.
         * @enum {string}
         */
        TieBreakRules: "fide-2023" | "fide-2026";
        /**
         * Format: date-time
         * @description ISO 8601, in UTC.
         */
        Time: string;
        /** @description A side let its deadline pass. `game-finished` follows. */
        TimedOut: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "timed-out";
            at: components["schemas"]["Time"];
            /** @description A side let its deadline pass. `game-finished` follows. */
            data: {
                side: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description Who moves next. It follows the last seat, and ends every command that leaves the game running. */
        ToAct: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "to-act";
            at: components["schemas"]["Time"];
            /** @description Who moves next. It follows the last seat, and ends every command that leaves the game running. */
            data: {
                toAct: string[];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A token, less its secret. */
        Token: {
            id: string;
            label: string | null;
            scopes: components["schemas"]["Scope"][];
            createdAt: components["schemas"]["Time"];
            /** @description Null if it lasts until it is revoked. */
            expiresAt: components["schemas"]["Time"] | null;
            /** @description To within a minute. Null if no use is known. */
            lastUsedAt: components["schemas"]["Time"] | null;
        };
        /** @description One page of a list. */
        TokenPage: {
            items: components["schemas"]["Token"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /**
         * @description A `commando` has leeway 2 and may land from the water (C26). A `gurkha` excels in a charge (C27).
         * @enum {string}
         */
        Trait: "commando" | "gurkha";
        /** @description One moment when the cards or dice decided something. */
        Trial: {
            seq: number;
            kind: components["schemas"]["TrialKind"];
            side: string;
            /** @description The successes that the odds promised. In a game of volleys, the casualties. */
            expected: number;
            /** @description Those that came. */
            actual: number;
            /** @description The chance, beforehand, of no successes, of one, and so on. */
            chances: number[];
            /** @description The chance, beforehand, of the outcome that came. */
            probability: number;
            text: string;
        };
        /**
         * @description An `attempt` is a test, a whole charge or a volley. A `follow-up` is the dice or the second card after a test. A `circumstance` favours a side in some other way.
         * @enum {string}
         */
        TrialKind: "attempt" | "follow-up" | "circumstance";
        /** @description The command of a finished game that a try plays again. */
        TryOf: {
            gameId: string;
            /** @description The `seq` of the command's `declared`. */
            commandSeq: number;
        };
        /** @description A new turn began. */
        TurnStarted: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn-started";
            at: components["schemas"]["Time"];
            /** @description A new turn began. */
            data: {
                turn: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The command that `undo` would take back. */
        Undo: {
            /** @description The `seq` of the command's `declared`. */
            commandSeq: number;
            /** @description The side that has asked for it, and awaits an answer. */
            requestedBy: string | null;
        };
        /** @description A side declined the request to take a command back, or withdrew its own. */
        UndoDeclined: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo-declined";
            at: components["schemas"]["Time"];
            /** @description A side declined the request to take a command back, or withdrew its own. */
            data: {
                side: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The body of `POST /v1/games/{id}/undo`. */
        UndoRequest: {
            /** @description Refuse this unless it is the game's latest `seq`. */
            expectedSeq?: number;
            /** @description From a seat with a key: a compact JWS, as docs/audit.md has it. */
            signature?: string;
        };
        /** @description A side asked to take the last command back. The request lapses at the next `declared`. */
        UndoRequested: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "undo-requested";
            at: components["schemas"]["Time"];
            /** @description A side asked to take the last command back. The request lapses at the next `declared`. */
            data: {
                side: string;
                /** @description The `seq` of the command's `declared`. */
                commandSeq: number;
                /** @description Only from a seat with a key: its player's signature, as a compact JWS. */
                signature?: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A unit takes its action. An enemy unit flips its card next. */
        UnitActivated: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-activated";
            at: components["schemas"]["Time"];
            /** @description A unit takes its action. An enemy unit flips its card next. */
            data: {
                /** @description The unit's id. */
                unit: string;
                side: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A unit has one more defence card until it moves. */
        UnitDugIn: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-dug-in";
            at: components["schemas"]["Time"];
            /** @description A unit has one more defence card until it moves. */
            data: {
                /** @description The unit's id. */
                unit: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description An enemy unit flipped a joker and left the table. Its men score nothing. */
        UnitMeltedAway: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-melted-away";
            at: components["schemas"]["Time"];
            /** @description An enemy unit flipped a joker and left the table. Its men score nothing. */
            data: {
                /** @description The unit's id. */
                unit: string;
                square: components["schemas"]["Square"];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A unit moved, and is no longer dug in. */
        UnitMoved: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-moved";
            at: components["schemas"]["Time"];
            /** @description A unit moved, and is no longer dug in. */
            data: {
                /** @description The unit's id. */
                unit: string;
                fromSquare: components["schemas"]["Square"];
                /** @description The squares that it passed through, in order. */
                via: components["schemas"]["Square"][];
                square: components["schemas"]["Square"];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A unit that had acted may act again. */
        UnitOrdered: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-ordered";
            at: components["schemas"]["Time"];
            /** @description A unit that had acted may act again. */
            data: {
                /** @description The unit's id. */
                unit: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A unit is low on ammunition from its next volley on. */
        UnitRanLow: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-ran-low";
            at: components["schemas"]["Time"];
            /** @description A unit is low on ammunition from its next volley on. */
            data: {
                /** @description The unit's id. */
                unit: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A unit is no longer low on ammunition. */
        UnitReloaded: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-reloaded";
            at: components["schemas"]["Time"];
            /** @description A unit is no longer low on ammunition. */
            data: {
                /** @description The unit's id. */
                unit: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description A unit with no men left was taken off the table. */
        UnitRemoved: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-removed";
            at: components["schemas"]["Time"];
            /** @description A unit with no men left was taken off the table. */
            data: {
                /** @description The unit's id. */
                unit: string;
                square: components["schemas"]["Square"];
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description An enemy unit did nothing: it was dug in already, or it holds and flipped a joker. */
        UnitStayed: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "unit-stayed";
            at: components["schemas"]["Time"];
            /** @description An enemy unit did nothing: it was dug in already, or it holds and flipped a joker. */
            data: {
                /** @description The unit's id. */
                unit: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The body of `PATCH /v1/competitions/{id}`. */
        UpdateCompetitionRequest: {
            name?: string;
            /** @description Plain text. Null or a blank erases it. */
            description?: string | null;
            /** @description The last round. A Swiss looks ahead to it. */
            rounds?: number | null;
            points?: components["schemas"]["MatchPointsChoiceInput"];
            /** @description In order. A Swiss defaults to buchholz-cut1, buchholz and sonneborn-berger, and the rest to score-difference, score-for and head-to-head. */
            tieBreaks?: components["schemas"]["TieBreak"][];
            /** @description For a round robin. It can change until a round is published. */
            groups?: number | null;
            entry?: components["schemas"]["CompetitionEntry"];
            /** @description How many can be playing. Any more join the waiting list. Null for no cap. */
            maxEntrants?: number | null;
            /** @description How many byes each entrant of a Swiss may ask for. Null, or left out, for no limit. */
            maxRequestedByes?: number | null;
            /** @description Major wins. The widest margin that a win reaches takes the place of `points`. */
            margins?: components["schemas"]["VictoryMarginInput"][];
            forfeitPoints?: components["schemas"]["ForfeitPoints"];
            tieBreakRules?: components["schemas"]["TieBreakRules"];
            headToHead?: components["schemas"]["HeadToHeadRule"];
            /** @description Whether matches between two accounts change their ratings. */
            rated?: boolean;
        };
        /** @description The body of `PATCH /v1/competitions/{id}/entrants/{entrant}`. */
        UpdateEntrantRequest: {
            name?: string;
            club?: string | null;
            /** @description For an organiser, until round 1. A latecomer can be moved until they have a match. */
            group?: number;
        };
        /** @description The body of `PATCH /v1/me`. */
        UpdateMeRequest: {
            name: string;
        };
        /** @description What a win by a wide margin of score is worth. */
        VictoryMargin: {
            /** @description How far the winner's score must be ahead. */
            atLeast: number;
            /** @description The winner's points. */
            win: number;
            /** @description The loser's points. `points.loss` if left out. */
            loss?: number;
        };
        /** @description What a win by a wide margin of score is worth. */
        VictoryMarginInput: {
            /** @description How far the winner's score must be ahead. */
            atLeast: number;
            /** @description The winner's points. */
            win: number;
            /** @description The loser's points. `points.loss` if left out. */
            loss?: number;
        };
        /**
         * @description A private game is seen only by its creator and its players.
         * @enum {string}
         */
        Visibility: "public" | "private";
        /** @description A volley began. Its fire cards are flipped next. */
        VolleyBegun: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "volley-begun";
            at: components["schemas"]["Time"];
            /** @description A volley began. Its fire cards are flipped next. */
            data: {
                attack: components["schemas"]["GrasshoppersAttack"];
                /** @description The id of the unit that fires. Null for a mortar. */
                firer: string | null;
                /** @description The id of the unit under fire. */
                target: string;
                fireCards: number;
                hitOn: number;
                /** @description They are dealt only if there is a hit. */
                defenceCards: number;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /** @description The black joker came among the fire cards, and the whole volley is lost. */
        VolleyMisfired: {
            /** @description Counts from 1, with no gaps. */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "volley-misfired";
            at: components["schemas"]["Time"];
            /** @description The black joker came among the fire cards, and the whole volley is lost. */
            data: {
                /** @description The unit's id. */
                unit: string;
            };
            /** @description The SHA-256 of its secret, if it has one. */
            sealed: string | null;
            /** @description Null when it has none, or the caller may not see it now. */
            secret: components["schemas"]["Secret"] | null;
            /** @description Covers this event and every one before it. */
            hash: string;
        };
        /**
         * @description In the original edition only an `mg` differs (C20). In the revised, each has its own pins (C24).
         * @enum {string}
         */
        Weapon: "rifle" | "pistol" | "semi-auto" | "smg" | "mg";
        /** @description Where my notices are posted. */
        Webhook: {
            id: string;
            url: string;
            /** @description The notices that it is sent. */
            types: components["schemas"]["NoticeType"][];
            /** @description It is sent nothing about a game that has any of these marks. */
            exclude: components["schemas"]["GameMark"][];
            createdAt: components["schemas"]["Time"];
        };
        /** @description One attempt to post a notice. */
        WebhookDelivery: {
            id: string;
            /** @description The `webhook-id` header, which every attempt at one notice shares. */
            messageId: string;
            notice: components["schemas"]["Notice"];
            /** @description Counts from 1. */
            attempt: number;
            at: components["schemas"]["Time"];
            outcome: components["schemas"]["DeliveryOutcome"];
            /** @description The receiver's HTTP status, if it answered. */
            status: number | null;
            detail: string;
            /** @description When the next attempt is due. Null when this was the last. */
            retryAt: components["schemas"]["Time"] | null;
        };
        /** @description One page of a list. */
        WebhookDeliveryPage: {
            items: components["schemas"]["WebhookDelivery"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description One page of a list. */
        WebhookPage: {
            items: components["schemas"]["Webhook"][];
            /** @description Pass this as `after` for the next page. Null on the last. */
            next: string | null;
        };
        /** @description What would follow from some commands. The options are those of the side to act. */
        WhatIf: {
            /** @description The event of the real game that it started from. */
            at: number;
            status: components["schemas"]["GameStatus"];
            /** @description The sides whose move it is. Empty unless the game is active. */
            toAct: string[];
            result: components["schemas"]["Result"] | null;
            state: components["schemas"]["GameState"];
            /** @description Numbered on from `at`. Their hashes belong to no record. */
            events: components["schemas"]["GameEvent"][];
            options: components["schemas"]["Option"][];
            forms: components["schemas"]["Form"][];
        };
        /** @description The body of `POST /v1/games/{id}/what-if`. */
        WhatIfRequest: {
            /** @description As the game stood after this event, or after the command that it is part of. The default is the latest. */
            at?: number;
            commands: components["schemas"]["SupposedCommandInput"][];
        };
        /** @description A review that is not ready. Ask again in a moment. */
        WorkingReview: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            status: "working";
            /** @description The share that is done, from 0 to 1. */
            progress: number;
        };
    };
    responses: {
        /** @description `invalid-request`. `errors` names each fault, and nothing has changed. */
        InvalidRequest: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `unauthenticated`: the token is missing, unknown, expired or revoked. `suspended`: its player is. */
        Unauthenticated: {
            headers: {
                "WWW-Authenticate": string;
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `forbidden`. The token lacks a scope, or its player may not do this. A sign-up can also get `signup-closed` or `invitation-needed`. */
        Forbidden: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `not-found`. What is private is also not found, by outsiders. */
        NotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description Things do not stand as the request needs: `stale-seq`, `name-taken`, `seat-taken`, `key-taken`, `wrong-status`, `not-reported`, `nothing-to-undo`, `undo-already-requested`, `no-undo-request`, `player-erased`, `scenario-unavailable`, `sole-organiser`, `own-account`, `cursor-expired`, `export-too-large`, `too-many-passkeys`, `too-many-push-subscriptions` or `too-many-webhooks`. In a competition, also `already-cut`, `already-entered`, `already-paired`, `archived`, `entry-closed`, `has-results`, `last-organiser`, `later-match-played`, `no-attempts-left`, `no-byes-left`, `results-outstanding`, `round-unfinished`, `stale-draft`, `stale-version`, `tied-cut` or `too-few-entrants`. */
        Conflict: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `too-large`. The detail names the limit. */
        TooLarge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description A refusal by the rules, with its `rule`; `chance-needed`, `chance-unused`, `card-not-in-deck` or `die-out-of-range`; `no-plans`; `signature-needed` or `bad-signature`; or `idempotency-key-reused`. In a competition, also `invalid-pairing`, `no-pairing`, `no-such-round`, `too-many-entrants`, `too-many-matches` or `wrong-format`. */
        Refused: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `rate-limited`. The detail names the limit. */
        RateLimited: {
            headers: {
                /** @description Seconds to wait. */
                "Retry-After": number;
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `unavailable`. The outcome of a write is unknown, so send it again with the same `Idempotency-Key`. A review can also get `review-failed`. */
        Unavailable: {
            headers: {
                /** @description Seconds to wait. */
                "Retry-After": number;
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
    };
    parameters: {
        /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
        IdempotencyKey: string;
        /** @description Resume after this `seq` or `cursor`. It takes the place of `after`. */
        LastEventId: number;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    players: {
        parameters: {
            query?: {
                /** @description The whole name, which at most one player has. */
                name?: string;
                /** @description The start of the name. */
                startsWith?: string;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    createPlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreatePlayerRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    /** @description Where to read it. */
                    Location: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewPlayer"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    signUpPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignUpPolicy"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    playerStatistics: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the players. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerStatistics"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    eraseMe: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    updateMe: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UpdateMeRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    tokens: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    createToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CreateTokenRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewToken"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    revokeToken: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description A token's id, or `current` for the one that asks. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    createTicket: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ticket"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    signInCodes: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignInCodePage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    createSignInCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateSignInCodeRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewSignInCode"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    revokeSignInCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the sign-in-codes. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    signInLinkOwner: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignInLinkOwnerRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerRef"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    signInWithCode: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignInWithCodeRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedIn"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    beginPasskey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BeginPasskeyRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasskeyOptions"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    passkeys: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasskeyPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    addPasskey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AddPasskeyRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Passkey"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    deletePasskey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the passkeys. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    beginPasskeySignIn: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["BeginPasskeySignInRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasskeyOptions"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    signInWithPasskey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignInWithPasskeyRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedIn"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    scenarios: {
        parameters: {
            query?: {
                /** @description One of: countdown, grasshoppers. */
                ruleset?: string;
                /** @description A player's id, or `me`: only theirs, withdrawn ones too. Your own list also has your unlisted ones. */
                author?: string;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScenarioPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    createScenario: {
        parameters: {
            query?: {
                /** @description False keeps it out of every list but your own. Whoever has its id can still see it and play it. */
                listed?: boolean;
            };
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScenarioInput"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    /** @description Where to read it. */
                    Location: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredScenario"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    scenario: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the scenarios. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredScenario"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    checkScenario: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScenarioInput"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CheckedScenario"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    reviseScenario: {
        parameters: {
            query?: {
                /** @description Whether the scenario is in lists from now on. Left out, that stays as it is. */
                listed?: boolean;
            };
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the scenarios. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScenarioInput"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    /** @description Where to read it. */
                    Location: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredScenario"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    withdrawScenario: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the scenarios. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredScenario"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    scenarioFormat: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    games: {
        parameters: {
            query?: {
                /** @description A player's id, or `me`: games where they have a seat or an invitation. */
                player?: string;
                /** @description One of: countdown, grasshoppers. */
                ruleset?: string;
                /** @description A competition's id. */
                competition?: string;
                /** @description A scenario's id. Each version has its own. */
                scenario?: string;
                /** @description Whether it is rated. */
                rated?: boolean;
                /** @description A game's id, or `any`: your tries at its commands. Without this, tries are left out. */
                tryOf?: string;
                /** @description Games that ended, or else last changed, at or after this ISO 8601 time, or this day in UTC. */
                since?: string;
                status?: components["schemas"]["GameStatus"];
                /** @description `me`: games where it is my move. */
                toAct?: "me";
                /** @description `me`: games where a seat is reserved for me. */
                invited?: "me";
                /** @description Whether a seat is open to anyone. */
                joinable?: boolean;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GamePage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    createGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateGameRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    /** @description Where to read it. */
                    Location: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    game: {
        parameters: {
            query?: {
                /** @description As it stood after this event. The default is the latest. */
                at?: number;
            };
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    liveGame: {
        parameters: {
            query?: {
                /** @description The `seq` that you were last sent. If the game ended there, nothing more is sent. */
                after?: number;
            };
            header?: {
                /** @description Resume after this `seq` or `cursor`. It takes the place of `after`. */
                "Last-Event-ID"?: components["parameters"]["LastEventId"];
            };
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Unnamed server-sent events. The `data` of each is JSON of this schema, and its `id` is the `seq`. If the history changes, the last is named `problem`, and holds one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["Game"];
                };
            };
            /** @description Nothing is left to send, so an EventSource stops. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    takeSeat: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the games. */
                id: string;
                /** @description Which of the seats. */
                side: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["TakeSeatRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    addSeatKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the games. */
                id: string;
                /** @description Which of the seats. */
                side: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AddSeatKeyRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    declineSeat: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the games. */
                id: string;
                /** @description Which of the seats. */
                side: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    cancelGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    rematch: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RematchRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    /** @description Where to read it. */
                    Location: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    forkGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ForkGameRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    /** @description Where to read it. */
                    Location: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    play: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlayRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Played"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    options: {
        parameters: {
            query?: {
                /** @description The default is the caller's own side, or else the side to act. */
                side?: string;
                /** @description As the game stood after this event, or after the command that it is part of. The default is the latest. */
                at?: number;
            };
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Options"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    decks: {
        parameters: {
            query?: {
                /** @description As it stood after this event. The default is the latest. */
                at?: number;
            };
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Decks"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    preview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Preview"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    whatIf: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WhatIfRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WhatIf"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    previewPlan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewPlanRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlanPreview"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    undo: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["UndoRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    declineUndo: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["DeclineUndoRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    plan: {
        parameters: {
            query?: {
                /** @description Needed only by a player who holds both seats. */
                side?: string;
            };
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Plan"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    leavePlan: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LeavePlanRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Plan"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    withdrawPlan: {
        parameters: {
            query?: {
                /** @description Needed only by a player who holds both seats. */
                side?: string;
            };
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    planReport: {
        parameters: {
            query?: {
                /** @description Needed only by a player who holds both seats. */
                side?: string;
            };
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlanReport"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    events: {
        parameters: {
            query?: {
                /** @description Give what follows this `seq`. The `next` of the page before is one. */
                after?: number;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameEventPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    gameEvents: {
        parameters: {
            query?: {
                /** @description Resume after this `seq`. */
                after?: number;
                /** @description The `hash` of event `after`. If a restored backup has changed it, the answer is `stale-seq`. */
                afterHash?: string;
            };
            header?: {
                /** @description Resume after this `seq` or `cursor`. It takes the place of `after`. */
                "Last-Event-ID"?: components["parameters"]["LastEventId"];
            };
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Unnamed server-sent events. The `data` of each is JSON of this schema, and its `id` is the `seq`. If the history changes, the last is named `problem`, and holds one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["GameEvent"];
                };
            };
            /** @description Nothing is left to send, so an EventSource stops. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    record: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameRecord"];
                };
            };
            /** @description `If-None-Match` has its `ETag`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    records: {
        parameters: {
            query?: {
                /** @description A player's id, or `me`: games where they have a seat or an invitation. */
                player?: string;
                /** @description One of: countdown, grasshoppers. */
                ruleset?: string;
                /** @description A competition's id. */
                competition?: string;
                /** @description A scenario's id. Each version has its own. */
                scenario?: string;
                /** @description Whether it is rated. */
                rated?: boolean;
                /** @description A game's id, or `any`: your tries at its commands. Without this, tries are left out. */
                tryOf?: string;
                /** @description Games that ended, or else last changed, at or after this ISO 8601 time, or this day in UTC. */
                since?: string;
                /** @description Resume after the record with this `gameId`. */
                after?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each line is JSON of this schema. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": components["schemas"]["GameRecord"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    receipt: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignedReceipt"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    commentary: {
        parameters: {
            query?: {
                /** @description Give what follows this `seq`. The `next` of the page before is one. */
                after?: number;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RemarkPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    board: {
        parameters: {
            query?: {
                /** @description As it stood after this event. The default is the latest. */
                at?: number;
            };
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    boardPng: {
        parameters: {
            query?: {
                /** @description As it stood after this event. The default is the latest. */
                at?: number;
            };
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/png": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    luck: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Luck"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    review: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the games. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    keys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServiceKeys"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    myNotices: {
        parameters: {
            query?: {
                /** @description If true, only those that wait for me. */
                waiting?: boolean;
                /** @description Only these types. */
                types?: components["schemas"]["NoticeType"][];
                /** @description Leave out whatever is about a game that has any of these marks. */
                exclude?: components["schemas"]["GameMark"][];
                /** @description Lists them backwards. `after` then leads to older ones. */
                newestFirst?: boolean;
                /** @description The `next` of the page before, or any notice's `cursor`. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoticePage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    notices: {
        parameters: {
            query?: {
                /** @description Resume after this `cursor`. `0` is the beginning. */
                after?: string;
                /** @description Only these types. */
                types?: components["schemas"]["NoticeType"][];
                /** @description Leave out whatever is about a game that has any of these marks. */
                exclude?: components["schemas"]["GameMark"][];
            };
            header?: {
                /** @description Resume after this `seq` or `cursor`. It takes the place of `after`. */
                "Last-Event-ID"?: components["parameters"]["LastEventId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Unnamed server-sent events. The `data` of each is JSON of this schema, and its `id` is the `cursor`. An `id` also comes alone, to say how far a quiet stream has come. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["Notice"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    feed: {
        parameters: {
            query?: {
                /** @description A competition's id: its own happenings, and its games'. */
                competition?: string;
                /** @description A player's id, or `me`: those in which they take part. */
                player?: string;
                /** @description A scenario's id: its games, and competitions that play it. */
                scenario?: string;
                /** @description Only these types. */
                types?: components["schemas"]["HappeningType"][];
                /** @description Leave out whatever is about a game that has any of these marks. */
                exclude?: components["schemas"]["GameMark"][];
                /** @description Resume after this `cursor`. `0` is the beginning. */
                after?: string;
                /** @description With no `after`, start with this many of the latest. The default is none. */
                last?: number;
            };
            header?: {
                /** @description Resume after this `seq` or `cursor`. It takes the place of `after`. */
                "Last-Event-ID"?: components["parameters"]["LastEventId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Unnamed server-sent events. The `data` of each is JSON of this schema, and its `id` is the `cursor`. An `id` also comes alone, to say how far a quiet stream has come. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["Happening"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    happenings: {
        parameters: {
            query?: {
                /** @description A competition's id: its own happenings, and its games'. */
                competition?: string;
                /** @description A player's id, or `me`: those in which they take part. */
                player?: string;
                /** @description A scenario's id: its games, and competitions that play it. */
                scenario?: string;
                /** @description Only these types. */
                types?: components["schemas"]["HappeningType"][];
                /** @description Leave out whatever is about a game that has any of these marks. */
                exclude?: components["schemas"]["GameMark"][];
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HappeningPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    webhooks: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateWebhookRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewWebhook"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the webhooks. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    webhookDeliveries: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description Which of the webhooks. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookDeliveryPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    pushKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushKey"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    pushSubscriptions: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushSubscriptionPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    createPushSubscription: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreatePushSubscriptionRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushSubscription"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    deletePushSubscription: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the push-subscriptions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    competitions: {
        parameters: {
            query?: {
                format?: components["schemas"]["CompetitionFormat"];
                /** @description Those that a player organises: their id, or `me`. */
                organiser?: string;
                /** @description Those that this player has entered. */
                player?: string;
                /** @description With `player`: only those where they are `active`, `waiting` or `dropped`. */
                entrantStatus?: components["schemas"]["EntrantStatus"];
                /** @description Those where a place waits for this player to accept. */
                invited?: string;
                /** @description The knockouts cut from this competition. */
                cutFrom?: string;
                /** @description True lists only the archived. Otherwise they are left out, except with `cutFrom`. */
                archived?: boolean;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CompetitionPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    createCompetition: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateCompetitionRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    /** @description Where to read it. */
                    Location: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Competition"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    competition: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Competition"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    deleteCompetition: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    updateCompetition: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["UpdateCompetitionRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Competition"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    addOrganiser: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AddOrganiserRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Competition"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    removeOrganiser: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description A player's id, or `me`. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Competition"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    archiveCompetition: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Competition"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    reopenCompetition: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Competition"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    cutToKnockout: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CutToKnockoutRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    /** @description Where to read it. */
                    Location: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Competition"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    history: {
        parameters: {
            query?: {
                /** @description Give what follows this `seq`. The `next` of the page before is one. */
                after?: number;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HistoryPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    liveHistory: {
        parameters: {
            query?: {
                /** @description Resume after this `seq`. */
                after?: number;
                /** @description The `hash` of event `after`. If a restored backup has changed it, the answer is `stale-seq`. */
                afterHash?: string;
            };
            header?: {
                /** @description Resume after this `seq` or `cursor`. It takes the place of `after`. */
                "Last-Event-ID"?: components["parameters"]["LastEventId"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Unnamed server-sent events. The `data` of each is JSON of this schema, and its `id` is the `seq`. If the history changes, the last is named `problem`, and holds one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["HistoryEntry"];
                };
            };
            /** @description Nothing is left to send, so an EventSource stops. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    competitionRecord: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CompetitionRecord"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    entrants: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is all of them. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EntrantPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    addEntrant: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["AddEntrantRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entrant"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    linkGuest: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the entrants. */
                entrant: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LinkGuestRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entrant"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    acceptPlace: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the entrants. */
                entrant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entrant"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    declinePlace: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the entrants. */
                entrant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    removeEntrant: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the entrants. */
                entrant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    updateEntrant: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the entrants. */
                entrant: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["UpdateEntrantRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entrant"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    eraseGuestName: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the entrants. */
                entrant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entrant"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    dropEntrant: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the entrants. */
                entrant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entrant"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    returnEntrant: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the entrants. */
                entrant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entrant"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    requestBye: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the entrants. */
                entrant: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RequestByeRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entrant"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    withdrawBye: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the entrants. */
                entrant: string;
                /** @description Which of the byes. */
                round: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entrant"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    mergeEntrants: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the entrants. */
                entrant: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MergeEntrantsRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Entrant"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    rounds: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is all of them. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoundPage"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    pairRound: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PairRoundRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    /** @description Where to read it. */
                    Location: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Round"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    round: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the rounds. */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Round"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    editDraft: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the rounds. */
                number: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EditDraftRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Round"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    withdrawRound: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the rounds. */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    publishRound: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the rounds. */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Round"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    livePairings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Unnamed server-sent events. The `data` of each is JSON of this schema. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["Pairings"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    bracket: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Bracket"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    liveBracket: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Unnamed server-sent events. The `data` of each is JSON of this schema. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["Bracket"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    scheduleRound: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the schedule. */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ScheduleRoundRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Competition"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    roundScenario: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the schedule. */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Scenario"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    matches: {
        parameters: {
            query?: {
                /** @description A round's number. */
                round?: number;
                /** @description An entrant's id. */
                entrant?: string;
                status?: components["schemas"]["MatchStatus"];
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MatchPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    addMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AddMatchRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    match: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the matches. */
                match: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    removeMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the matches. */
                match: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    replayMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the matches. */
                match: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    newMatchGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the matches. */
                match: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    setResult: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the matches. */
                match: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SetResultRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    clearResult: {
        parameters: {
            query?: {
                /** @description With it, the request is `stale-version` unless that is the match's `version`. */
                expectedVersion?: number;
            };
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the matches. */
                match: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    confirmResult: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the matches. */
                match: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ConfirmResultRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    disputeResult: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the matches. */
                match: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["DisputeResultRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    standings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Standings"];
                    "text/csv": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    liveStandings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Unnamed server-sent events. The `data` of each is JSON of this schema. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["Standings"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    adjustments: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is all of them. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdjustmentPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    adjustPoints: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AdjustPointsRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Adjustment"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    attempts: {
        parameters: {
            query?: {
                /** @description An entrant's id. */
                entrant?: string;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AttemptPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    startAttempt: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["StartAttemptRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Attempt"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    scoreAttempt: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the attempts. */
                attempt: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScoreAttemptRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Attempt"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    removeAttempt: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the attempts. */
                attempt: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    resultsCsv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    importResults: {
        parameters: {
            query?: {
                /** @description Shows what it would do, and changes nothing. */
                dryRun?: boolean;
                /** @description Overrules the choice of columns, as in `columns[home]=Attacker`, or `columns[home]=2` for the second. An empty heading means none. */
                columns?: components["schemas"]["ImportColumnsInput"];
                /** @description Whether the first row of the table is headings. */
                header?: boolean;
                /** @description Which of a workbook's sheets to read. */
                sheet?: string;
                /** @description Reads every sheet that holds results. */
                allSheets?: boolean;
                /** @description The file's text encoding, such as `windows-1252`, when its names come out wrong without it. */
                encoding?: string;
                dateOrder?: components["schemas"]["DateOrder"];
                /** @description The year of dates that have none. For a season that runs past December, the year in which it starts. */
                year?: number;
                scoreOrder?: components["schemas"]["ScoreOrder"];
                /** @description Whether a score such as 1.250 is over a thousand. */
                thousands?: boolean;
                /** @description Which column counts where two disagree: `Winner>Score`, or `Winner` against any other. An empty one forgets those that are remembered. */
                trust?: string[];
                /** @description Whether a row that repeats another from the other side is the same match. */
                mergeMirrored?: boolean;
                /** @description Whether `Red (1)` and `Red (2)` are one entrant. */
                dropCounters?: boolean;
                /** @description Whether a name that has changed hands stands for the entrant whom it did in earlier files. */
                formerNames?: boolean;
                /** @description With `true`, each row in `doubles` corrects its match. With `false`, both count. */
                replace?: boolean;
                /** @description Removes the matches from earlier files that this one lacks. */
                removeMissing?: boolean;
            };
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        /** @description The file itself, of at most 5 MB. */
        requestBody: {
            content: {
                "text/csv": string;
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportReport"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    roundCsv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
                /** @description Which of the rounds. */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    standingsCsv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    standingsXlsx: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    player: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description Which of the players. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerProfile"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    ratingHistory: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description Which of the players. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RatingChangePage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    leaderboard: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeaderPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    appRequest: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppRequestRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RequestedAccess"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    apps: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApprovedAppPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    approveApp: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ApproveAppRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppApproval"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    revokeApp: {
        parameters: {
            query: {
                /** @description As the list of apps gives it. */
                origin: string;
            };
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    adminPlayers: {
        parameters: {
            query?: {
                /** @description Any part of a name, in any case, or a whole id. */
                search?: string;
                /** @description Only those who are suspended, or only those who are not. */
                suspended?: boolean;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminPlayerPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    renamePlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the players. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RenamePlayerRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminPlayer"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    suspendPlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the players. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["SuspendPlayerRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminPlayer"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    restorePlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the players. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RestorePlayerRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminPlayer"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    createSignInLinkFor: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the players. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CreateSignInLinkForRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewSignInCode"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    adminScenarios: {
        parameters: {
            query?: {
                /** @description Any part of a name, in any case, or a whole id. */
                search?: string;
                /** @description Only those that are hidden, or only those that are not. */
                hidden?: boolean;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminContentPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    hideScenario: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the scenarios. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["HideScenarioRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminContent"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    restoreScenario: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the scenarios. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RestoreScenarioRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminContent"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    adminCompetitions: {
        parameters: {
            query?: {
                /** @description Any part of a name, in any case, or a whole id. */
                search?: string;
                /** @description Only those that are hidden, or only those that are not. */
                hidden?: boolean;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminContentPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    hideCompetition: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["HideCompetitionRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminContent"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    restoreCompetition: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["RestoreCompetitionRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminContent"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    appointOrganiser: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the competitions. */
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppointOrganiserRequest"];
            };
        };
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminContent"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    signUpInvitations: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignUpInvitationPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    createSignUpInvitation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CreateSignUpInvitationRequest"];
            };
        };
        responses: {
            /** @description Created. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewSignUpInvitation"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    revokeSignUpInvitation: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key gets the first answer, and changes nothing. Keys are kept for 30 days, and a refusal uses none. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                /** @description Which of the invitations. */
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    adminExport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/gzip": string;
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            422: components["responses"]["Refused"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    adminLog: {
        parameters: {
            query?: {
                /** @description Only the acts that concerned this player. */
                playerId?: string;
                /** @description The `next` of the page before. */
                after?: string;
                /** @description Items on a page. The default is 100. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminActPage"];
                };
            };
            400: components["responses"]["InvalidRequest"];
            401: components["responses"]["Unauthenticated"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            429: components["responses"]["RateLimited"];
            503: components["responses"]["Unavailable"];
        };
    };
    health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It does. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            503: components["responses"]["Unavailable"];
        };
    };
    readiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It does. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
            503: components["responses"]["Unavailable"];
        };
    };
    receiveNotice: {
        parameters: {
            query?: never;
            header: {
                /** @description The same in every attempt at one notice. */
                "webhook-id": string;
                /** @description When this attempt was signed, in seconds since 1970. */
                "webhook-timestamp": string;
                /** @description As Standard Webhooks makes it, from the webhook's `secret`. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Notice"];
            };
        };
        responses: {
            /** @description No more attempts are made at this notice. */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description It is delivered. Answer within 10 seconds. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description It is tried again later, for about a day. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
