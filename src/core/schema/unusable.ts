import { stoppingCode, type DiagnosticCode } from '../contract/codes.ts';

export const unusableSchema: DiagnosticCode = stoppingCode(
  'schema/unusable',
  'Your own schema is invalid, has an unresolved reference, or has a pattern that takes too long.',
);
