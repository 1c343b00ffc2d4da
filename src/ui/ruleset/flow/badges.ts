import { ruleSeverities, type RuleSeverity } from '../../../contracts/ruleset/structure.ts';
import { textsOf, type Value } from '../../../core/document/value.ts';
import type { Badge } from '../../graph/model.ts';

/** Each severity has its own symbol, so that colour is never the only difference. */
const symbols: Readonly<Record<RuleSeverity, string>> = { critical: '!', required: 'R', recommended: '~' };

const maxToolBadges = 4;

export function severityBadge(severity: string): Badge {
  const known = ruleSeverities.find((one) => one === severity);
  return known
    ? { text: symbols[known], label: known, tone: known }
    : { text: '?', label: 'not set', tone: 'plain' };
}

export function toolBadges(step: Value): Badge[] {
  const listed = (list: string, symbol: string, verb: string, tone: string): Badge[] => {
    const tools = textsOf(step, list);
    const shown = tools.length > maxToolBadges ? tools.slice(0, maxToolBadges - 1) : tools;
    const rest = tools.slice(shown.length);
    const badge = (text: string, names = text): Badge => ({
      text: `${symbol} ${text}`,
      label: `${verb} ${names}`,
      tone,
    });
    const more = rest.length > 0 ? [badge(`${rest.length} more`, rest.join(', '))] : [];
    return [...shown.map((tool) => badge(tool)), ...more];
  };
  return [...listed('allowedTools', '✓', 'allows', 'good'), ...listed('blockedTools', '✗', 'blocks', 'bad')];
}
