const defaultQuery = `# Press the play button, and choose an operation. The book at the top left lists them all.
#
# To act as a player, run SignUp and put its token under Headers, below:
#   { "authorization": "Bearer umpire_token_…" }
# Subscriptions use the same headers.

query Lobby {
  scenarios {
    items { id name }
  }
  games(limit: 10) {
    items { id scenarioName status toAct }
  }
}

mutation SignUp {
  createPlayer(input: { name: "Your name" }) { id token }
}

subscription Watch {
  gameEvents(gameId: "the id of a game") {
    seq
    type
    ... on CardFlipped { card }
  }
}
`;

const url = new URL('/graphql', location.href).href;

/** A socket authenticates only once, so each run opens a new one with the current headers. */
function fetcher(params, options) {
  const wsClient = graphqlWs.createClient({
    url: url.replace(/^http/, 'ws'),
    connectionParams: options?.headers,
  });
  return GraphiQL.createFetcher({ url, wsClient, enableIncrementalDelivery: false })(params, options);
}

ReactDOM.createRoot(document.getElementById('graphiql')).render(
  React.createElement(GraphiQL, { fetcher, defaultQuery, defaultEditorToolsVisibility: 'headers' }),
);
