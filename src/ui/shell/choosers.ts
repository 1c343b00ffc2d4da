export { Palette } from './Palette.tsx';
export { Question } from './Question.tsx';
