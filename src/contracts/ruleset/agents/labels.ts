/** The labels of a step's paragraphs. Importing recognizes the paragraphs by them. */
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

/** The label that opens a rule's bullet. */
export const severityLabel = /^\*\*(Critical|Required|Recommended):\*\* ?/;
