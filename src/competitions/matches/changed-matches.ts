import type { Competition } from '../competition.ts';

type Matches = Competition['matches'];

/** Several parts of one commit ask about the same change. */
const known = new WeakMap<Matches, WeakMap<Matches, readonly string[]>>();

/** True if something has changed that any match could depend on. */
function touchesAll(before: Competition, after: Competition): boolean {
  const { status, settings, organisers, entrants } = after;
  if (
    before.status !== status ||
    before.settings.rated !== settings.rated ||
    before.organisers !== organisers
  )
    return true;
  for (const was of before.entrants.values()) {
    const now = entrants.get(was.id);
    if (now?.player !== was.player || now.status !== was.status) return true;
  }
  return false;
}

function compare(before: Competition, after: Competition): string[] {
  const changed: string[] = [];
  let kept = 0;
  // A fold replaces each match that it changes, and shares the rest. It keeps their order, so few need looking up.
  const inOrder = before.matches.values();
  for (const match of after.matches.values()) {
    const earlier = inOrder.next().value === match ? match : before.matches.get(match.id);
    if (earlier) kept++;
    if (earlier !== match) changed.push(match.id);
  }
  if (kept < before.matches.size)
    for (const id of before.matches.keys()) if (!after.matches.has(id)) changed.push(id);
  return changed;
}

/** The ids of the matches that a change added, removed or may have affected, so that no work is spent on the rest. */
export function changedMatches(before: Competition | undefined, after: Competition): readonly string[] {
  if (!before) return [...after.matches.keys()];
  if (touchesAll(before, after)) return [...new Set([...before.matches.keys(), ...after.matches.keys()])];
  const since = known.get(after.matches) ?? new WeakMap<Matches, readonly string[]>();
  const changed = since.get(before.matches) ?? compare(before, after);
  known.set(after.matches, since.set(before.matches, changed));
  return changed;
}
