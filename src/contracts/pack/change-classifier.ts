import { changedLocation, type ChangeClassifier } from '../../core/diff/describe.ts';

export const classifyChange: ChangeClassifier = (delta) => {
  const { kind, before, after } = delta;
  const [section, , member] = changedLocation(delta).path;
  if (section === 'budget')
    return { loosens: kind === 'removed' || Number(after.value) > Number(before.value) };
  // The listed files are those that the model may write.
  if (section === 'relevant_files')
    return { loosens: member === undefined ? kind === 'added' : member === 'create' && after.value === true };
  return {
    loosens: kind === 'removed' && ['constraints', 'repo_rules', 'test_commands'].includes(String(section)),
  };
};
