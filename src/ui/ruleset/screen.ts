import { lazy } from '../kit/lazy.ts';
import type { Screen } from '../shell/screen.ts';
import { AllowedTools } from './AllowedTools.tsx';
import { AppliesTo } from './AppliesTo.tsx';
import { exportForAgentCommand, rulesetExports, moveToCommand } from './commands.tsx';
import { RuleList } from './RuleList.tsx';

export const rulesetScreen: Screen = {
  canvases: [
    { title: 'Flow', Content: lazy(() => import('./flow/FlowView.tsx')) },
    { title: 'Rules', Content: lazy(() => import('./tables/RulesView.tsx')) },
    { title: 'Tools', Content: lazy(() => import('./tables/ToolsView.tsx')) },
  ],
  preview: { title: 'Agent view', Content: lazy(() => import('./agent-view/AgentView.tsx')) },
  form: {
    editors: {
      '#/properties/globalPrinciples': RuleList,
      '#/$defs/step/properties/rules': RuleList,
      '#/$defs/step/properties/allowedTools': AllowedTools,
    },
    fieldsAfter: { '#/properties/contractVersion': AppliesTo },
    // Phases, steps and rules, and not the rows inside them.
    entryCommands: ({ shape }) => (shape.properties.has('id') ? [moveToCommand] : []),
  },
  loadCommands: async () => (await import('./flow/actions.ts')).rulesetCommands,
  handEdits: {
    List: lazy(() => import('./agents/HandEdits.tsx')),
    Banner: lazy(() => import('./agents/EditedExportBanner.tsx')),
  },
  mainAction: exportForAgentCommand,
  exports: rulesetExports,
  picture: async (open) => (await import('./flow/picture.ts')).rulesetFigure(open),
};
