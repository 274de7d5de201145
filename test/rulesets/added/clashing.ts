import { highCard } from './high-card.ts';

/** High Card, with its event under a name that another game has. */
export const clashing = {
  ...highCard,
  schemas: { ...highCard.schemas, events: { 'unit-moved': highCard.schemas.events['card-scored'] } },
};
