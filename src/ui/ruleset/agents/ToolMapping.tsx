import { useId, useState, type ReactNode } from 'react';
import type { ToolNames } from '../../../contracts/ruleset/agents/target.ts';
import { namesIn, rejectedNames } from '../../../contracts/ruleset/agents/tool-names.ts';
import { allOf, quote } from '../../../core/text/format.ts';
import { claudeTools } from '../../../repository/agents/claude.ts';

interface Props {
  readonly tools: ToolNames;
  readonly onChange: (tool: string, names: readonly string[]) => void;
}

export function ToolMapping({ tools, onChange }: Props): ReactNode {
  const listId = useId();
  const [typed, setTyped] = useState<ReadonlyMap<string, string>>(new Map());
  if (tools.size === 0) return null;
  const rejected = [...typed.values()].flatMap(rejectedNames);
  return (
    <fieldset className="tool-mapping">
      <legend>
        Each tool’s names in Claude Code. Downloading also saves them in the ruleset’s metadata.
      </legend>
      {[...tools].map(([tool, names]) => (
        <label key={tool}>
          <span className="mono">{tool}</span>
          <input
            className="input mono"
            list={listId}
            placeholder="Not mapped"
            aria-invalid={names.length === 0 || rejectedNames(typed.get(tool) ?? '').length > 0}
            defaultValue={names.join(', ')}
            onChange={({ target }) => {
              setTyped(new Map([...typed, [tool, target.value]]));
              onChange(tool, namesIn(target.value));
            }}
          />
        </label>
      ))}
      {rejected.length > 0 && (
        <p className="field-problem" data-tone="warning" role="status">
          {allOf(rejected.map(quote))} {rejected.length > 1 ? 'are' : 'is'} left out. A name looks like Read
          or Bash(git push:*).
        </p>
      )}
      <datalist id={listId}>
        {claudeTools.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </fieldset>
  );
}
