export const rule = (id, more = {}) => ({ id, summary: `Keep to ${id}.`, severity: 'required', ...more });
export const step = (id, more = {}) => ({ id, title: `Do ${id}`, rules: [rule(`rule.${id}`)], ...more });
export const phase = (id, steps, more = {}) => ({ id, label: `In ${id}`, steps, ...more });

/** A sound ruleset of one phase with these steps. */
export const rulesetOf = (steps, more = {}) => ({
  contractVersion: '1.0.0',
  profile: 'baker',
  version: '3',
  phases: [phase('phase.one', steps)],
  ...more,
});
