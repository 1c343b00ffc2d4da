// One chunk, loaded when the first repository opens. If it were split, the local server might have stopped before the rest was fetched.

export { closeRepository } from '../../state/repository/session.ts';
export { AgentsPane } from './agents/AgentsPane.tsx';
export { RepositoryList } from './list/RepositoryList.tsx';
export { openExample, openFolder, type FolderSource } from './open-folder.ts';
export { OtherProblems } from './OtherProblems.tsx';
export { showFile } from './show-file.ts';
