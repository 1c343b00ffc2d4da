import { memo, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { promptBlocks } from '../../../contracts/ruleset/prompt.ts';
import { toPointer } from '../../../core/document/path.ts';
import type { Value } from '../../../core/document/value.ts';
import { CopyButton } from '../../kit/CopyButton.tsx';
import { TokenCount } from '../../kit/TokenCount.tsx';
import { useDocument, useSettledValue } from '../../kit/use-studio.ts';
import { useTokenCounts } from '../../kit/use-token-counts.ts';
import { useSelectedIndex } from '../../kit/use-selected-index.ts';
import { StepInForce } from './StepInForce.tsx';
import './agent-view.css';

/** Past this many phases and steps, those out of view are not laid out. */
const manyBlocks = 200;

/** The agent's prompt, beside the rules and tools in force at the selected step. */
export default function AgentView(): ReactNode {
  const root = useSettledValue();
  if (root === undefined)
    return <p className="empty-state">The prompt appears once the text in Source can be read.</p>;
  return (
    <div className="agent-view">
      <Prompt root={root} />
      <StepInForce />
    </div>
  );
}

function Prompt({ root }: { readonly root: Value }): ReactNode {
  const blocks = useMemo(() => promptBlocks(root), [root]);
  const prompt = useMemo(() => blocks.map(({ text }) => text).join(''), [blocks]);
  const counted = useTokenCounts(useMemo(() => [prompt], [prompt]));
  const hasErrors = useDocument(({ problems }) => (problems?.counts.error ?? 0) > 0);
  const current = useSelectedIndex(blocks);

  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const block = scroller.current?.children[current];
    if (block instanceof HTMLElement) scroller.current?.scrollTo({ top: block.offsetTop - 24 });
  }, [current]);

  return (
    <div className="agent-column">
      <div className="agent-head">
        <TokenCount counted={counted} />
        {hasErrors && (
          <span
            className="badge"
            data-tone="error"
            title="The program that loads this ruleset may reject it, or print it differently."
          >
            Has errors
          </span>
        )}
        <span className="spacer" />
        <CopyButton noun="prompt" text={prompt} />
      </div>
      <div
        ref={scroller}
        className="prompt mono"
        data-long={blocks.length > manyBlocks}
        role="region"
        aria-label="Prompt"
        tabIndex={0}
      >
        {blocks.map((block, index) => (
          <Block key={toPointer(block.path)} text={block.text} current={index === current && index > 0} />
        ))}
      </div>
    </div>
  );
}

const Block = memo(function Block({
  text,
  current,
}: Readonly<{ text: string; current: boolean }>): ReactNode {
  // Every other part is a heading word or a severity.
  const parts = text.split(/(?<=^ *(?:- )?)(PHASE|STEP|GLOBAL PRINCIPLES:|\[[A-Z]+\])/m);
  return (
    <div data-current={current}>
      {parts.map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          // oxlint-disable-next-line react/no-array-index-key -- parts of a text have no other identity
          <b key={index} data-tone={part.startsWith('[') ? part.slice(1, -1).toLowerCase() : undefined}>
            {part}
          </b>
        ),
      )}
    </div>
  );
});
