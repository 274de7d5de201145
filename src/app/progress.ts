/** Told how far a long task has come: "Checking games and competitions", 120, of 4,000. */
export type Progress = (stage: string, done: number, total?: number) => void;
