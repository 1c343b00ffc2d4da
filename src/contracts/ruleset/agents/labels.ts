/** The words that begin a step's labelled paragraphs, which importing knows them by. */
export const labels = {
  trigger: 'Begins when',
  intent: 'Goal',
  entryCriteria: 'Start when',
  allowedTools: 'Use only these tools',
  blockedTools: 'Do not use',
  exitCriteria: 'Done when',
  notes: 'Note',
} as const;

/** Global principles that are about one activity are listed under the first of these, and the rest under the second. */
export const groupLabels = { about: 'About', others: 'Also' } as const;
