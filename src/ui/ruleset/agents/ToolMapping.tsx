import { useId, type ReactNode } from 'react';
import type { ToolNames } from '../../../contracts/ruleset/agents/target.ts';
import { claudeTools, namesIn } from '../../../contracts/ruleset/agents/tool-names.ts';
import { putValue } from '../../../state/editing.ts';

/** The names are kept in the ruleset, so that the command line exports the same files. */
export function ToolMapping({ tools }: { readonly tools: ToolNames }): ReactNode {
  const listId = useId();
  const apply = (tool: string, typed: string): void => {
    const names = namesIn(typed).join(', ');
    if (names !== tools.get(tool)?.join(', ')) putValue(['metadata', 'toolNames', tool], names);
  };
  if (tools.size === 0) return null;
  return (
    <fieldset className="tool-mapping">
      <legend>Each tool’s names in Claude Code. Changes are kept in the ruleset’s metadata.</legend>
      {[...tools].map(([tool, names]) => (
        <label key={tool}>
          <span className="mono clip">{tool}</span>
          <input
            className="input mono"
            list={listId}
            placeholder="Not mapped"
            aria-invalid={names.length === 0}
            defaultValue={names.join(', ')}
            onBlur={({ target }) => apply(tool, target.value)}
            onKeyDown={({ key, currentTarget }) => key === 'Enter' && apply(tool, currentTarget.value)}
          />
        </label>
      ))}
      <datalist id={listId}>
        {claudeTools.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </fieldset>
  );
}
