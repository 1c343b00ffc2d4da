import './catalog.css';

export { AnswerRow, AnswerTable, Outcomes } from './Answers.tsx';
export { DecisionRow, DecisionTable } from './Decisions.tsx';
export { EnumValues } from './EnumValues.tsx';
export { ParameterRow, ParameterTable } from './Parameters.tsx';
export { Inherited, TypeSwitch } from './Settings.tsx';
