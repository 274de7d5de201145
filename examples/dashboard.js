// Shows your competitions, each with its standings and your next match, from one query in Apollo Client. It shows them
// again whenever one of those games moves: `liveGame` writes to the cache, and the cache updates the query.
//   UMPIRE_TOKEN=... node examples/dashboard.js
import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { createClient } from 'graphql-ws';
import { possibleTypes, typePolicies } from 'skirmish-umpire/apollo';
import WebSocket from 'ws';

const { UMPIRE_URL: url = 'http://127.0.0.1:4000', UMPIRE_TOKEN: token } = process.env;
if (!token) {
  console.error('Set UMPIRE_TOKEN to the token of a player who has entered a competition.');
  process.exit(1);
}

const headers = { authorization: `Bearer ${token}` };
const socket = createClient({
  url: `${url.replace(/^http/, 'ws')}/graphql`,
  // Node 20 has no WebSocket of its own. In a browser, leave this out.
  webSocketImpl: WebSocket,
  connectionParams: headers,
});
const apollo = new ApolloClient({
  cache: new InMemoryCache({ typePolicies, possibleTypes }),
  link: ApolloLink.split(
    ({ operationType }) => operationType === 'subscription',
    new GraphQLWsLink(socket),
    new HttpLink({ uri: `${url}/graphql`, headers }),
  ),
});

const POSITION = gql`
  fragment Position on Game {
    id
    status
    toAct
    state {
      ... on CountdownState {
        turn
      }
      ... on GrasshoppersState {
        turn
      }
    }
  }
`;

const DASHBOARD = gql`
  query Dashboard {
    me {
      id
      competitions(limit: 20) {
        items {
          id
          name
          standings {
            items {
              rank
              points
              entrant {
                cacheId
                name
              }
            }
          }
          myNextMatch {
            id
            home {
              cacheId
              name
            }
            away {
              cacheId
              name
            }
            linkedGame {
              ...Position
            }
          }
        }
      }
    }
  }
  ${POSITION}
`;

const LIVE_GAME = gql`
  subscription Live($id: String!) {
    liveGame(id: $id) {
      ...Position
    }
  }
  ${POSITION}
`;

function positionOf({ status, state, toAct }) {
  return status === 'ACTIVE' ? `turn ${state.turn}, ${toAct.join(' and ')} to act` : status.toLowerCase();
}

function show({ name, standings, myNextMatch: match }) {
  console.log(`\n${name}`);
  for (const { rank, entrant, points } of standings.items)
    console.log(`  ${rank}. ${entrant.name}: ${points}`);
  if (!match) return console.log('  You have no match to play.');
  const position = match.linkedGame ? ` (${positionOf(match.linkedGame)})` : '';
  console.log(`  Next: ${match.home.name} v ${match.away.name}${position}`);
}

const followed = new Set();

apollo.watchQuery({ query: DASHBOARD }).subscribe(({ data, error, loading }) => {
  if (error) {
    console.error(error.message);
    process.exit(1);
  }
  if (loading) return;
  const { items } = data.me.competitions;
  if (items.length === 0) console.log('You have entered no competition.');
  for (const competition of items) {
    show(competition);
    const id = competition.myNextMatch?.linkedGame?.id;
    if (!id || followed.has(id)) continue;
    followed.add(id);
    apollo.subscribe({ query: LIVE_GAME, variables: { id } }).subscribe();
  }
});
