import type { FunctionComponent } from 'preact';
import type { Schemas } from '../../client/index.ts';

export type Scenario = Schemas['StoredScenario']['scenario'];

export interface NamedFault {
  /** Where it is in the document, such as `/terrain/3/outline/0`. It is for finding the piece, and is never shown. */
  readonly pointer: string;
  /** A whole sentence, which names the piece. */
  readonly text: string;
}

export interface EditorProps<Document extends Scenario = Scenario> {
  /** The draft. It has a scenario's fields, but may break any rule or limit. */
  readonly document: Document;
  readonly faults: readonly NamedFault[];
  /** Replaces the draft. Changes in a row with the same `gesture`, such as one drag or one field's name, are undone together. */
  readonly change: (document: Document, gesture?: string) => void;
}

/** What the workshop needs to draw one game's scenarios. */
export interface GameEditor {
  readonly ruleset: Scenario['ruleset'];
  /** An empty table, with just enough on it to be played. */
  readonly blank: Scenario;
  readonly Editor: FunctionComponent<EditorProps>;
}

export interface PanelProps extends EditorProps {
  /** The id of the stored scenario that the draft was copied from, or was last published as. */
  readonly source: string | undefined;
}

/** A tab of the workshop. Once opened it stays mounted, so work that it starts goes on behind the other tabs. */
export interface WorkshopPanel {
  readonly title: string;
  readonly Panel: FunctionComponent<PanelProps>;
  /** True if it draws the table itself. Any other is put in a `.panel`, beside a picture of the draft. */
  readonly drawsTable?: boolean;
}
