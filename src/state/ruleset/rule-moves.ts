import { gapAtEnd, stepsUnder } from '../../contracts/ruleset/structure.ts';
import { parentOf, samePath, type Path } from '../../core/document/path.ts';
import { entryCommands, type Command } from '../commands.ts';
import { locationIn } from '../document.ts';
import { sizeOf } from './add-rules.ts';
import { neighbouringPhase, onRulesetTarget, pathsOf, type RulesetTarget } from './commands.ts';
import { moveParts } from './move-entries.ts';

function moveEffect(gapFor: (found: RulesetTarget) => Path | undefined): Command['effect'] {
  return onRulesetTarget((found) => {
    const gap = found.rule && gapFor(found);
    return gap && (() => moveParts(found.open, pathsOf(found.parts), gap, found.pane));
  });
}

/** The nearer end of the previous or next list of rules in reading order. The global principles come first. */
function gapInNeighbouringList({ open, parts }: RulesetTarget, direction: 1 | -1): Path | undefined {
  const own = parentOf(parts.at(direction > 0 ? -1 : 0)?.path ?? []);
  const lists = [
    ['globalPrinciples'],
    ...stepsUnder(locationIn(open).value).map(({ path }) => [...path, 'rules']),
  ];
  const list = lists[lists.findIndex((path) => samePath(path, own)) + direction];
  return list && [...list, direction > 0 ? 0 : sizeOf(locationIn(open, list))];
}

/** The commands of any entry, except that a rule that is moved past the end of its list goes on to the next. */
export const ruleEntryCommands: readonly Command[] = entryCommands.map((command) => {
  if (command.id !== 'move-up' && command.id !== 'move-down') return command;
  const cross = moveEffect((found) => gapInNeighbouringList(found, command.id === 'move-up' ? -1 : 1));
  return { ...command, effect: (target) => command.effect(target) ?? cross(target) };
});

/** Moves rules to the end of the first step of the neighbouring phase. */
function sidewaysCommand(side: string, key: string, direction: 1 | -1): Command {
  const effect = moveEffect((found) => {
    const phase = neighbouringPhase(found, direction);
    const step = phase && locationIn(found.open, [...phase.path, 'steps', 0]);
    return step?.value === undefined ? undefined : gapAtEnd(step, 'rules');
  });
  return { id: `move-rule-${side}`, label: `Move ${side}`, keys: [key], effect };
}

export const sidewaysRuleCommands: readonly Command[] = [
  sidewaysCommand('left', 'Alt+ArrowLeft', -1),
  sidewaysCommand('right', 'Alt+ArrowRight', 1),
];
