import { errorCode } from '../../core/contract/codes.ts';
import type { Finding } from '../../core/contract/diagnostic.ts';
import { setTo } from '../../core/schema/fixes.ts';
import { locationAt, type SchemaLocation } from '../../core/schema/location.ts';
import { about } from '../../core/schema/subject.ts';
import { isList } from '../../core/document/value.ts';

export const unsupportedCodes = {
  newerLoader: errorCode('catalog/newer-loader', '`shadow` or a list of makers needs a later ai-decision.'),
  mergeKey: errorCode('catalog/merge-key', 'YAML 1.2 does not merge `<<`. Among labels this is a warning.'),
};

/** Some of what the schema rejects is no slip, and deserves its real cause. */
export function rewordUnsupported(finding: Finding, root: SchemaLocation): Finding {
  const location = locationAt(root, finding.path);
  const { parent = root, value } = location;
  const name = finding.path.at(-1);
  if (finding.code === 'schema/unknown-key' && name === '<<') {
    return {
      ...finding,
      code: unsupportedCodes.mergeKey.id,
      message: about(parent, '"<<" merges nothing in YAML 1.2, which the loader reads. Write the keys out.'),
    };
  }
  if (finding.code === 'schema/unknown-key' && name === 'shadow') {
    return {
      ...finding,
      code: unsupportedCodes.newerLoader.id,
      message: about(parent, 'only newer loaders accept "shadow", and this contract rejects it.'),
    };
  }
  if (finding.code !== 'schema/wrong-type' || name !== 'maker' || !isList(value)) return finding;
  const fixes = value.filter((maker) => typeof maker === 'string').map((maker) => setTo(location, maker));
  return {
    ...finding,
    code: unsupportedCodes.newerLoader.id,
    message: about(location, 'only newer loaders accept a list of makers, and this contract takes one.'),
    fixes,
  };
}
